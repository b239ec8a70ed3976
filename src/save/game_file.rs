//! A match in a file at any path.

use std::io::Read;
use std::path::Path;

use super::summary::{Slot, Summary};
use super::{Packed, SaveError, format, store};
use crate::game_match::Match;
use crate::platform::files;

/// Opens the save at a path.
pub fn read_match(path: &Path) -> Result<Match, SaveError> {
    format::decode(&store::read(path)?)
        .map_err(|fault| SaveError::Unreadable { place: path.display().to_string(), fault })
}

/// Saves to a path, in place of whatever is there.
pub fn write_match(path: &Path, game_match: &Match) -> Result<(), SaveError> {
    let slot = Slot::Named(path.file_stem().unwrap_or_default().to_string_lossy().into());
    store::write(path, &format::encode(Packed::of(game_match), &Summary::of(game_match, slot))?)
}

/// The bytes of a save that the user brings from elsewhere, if it opens. In a browser, only a worker can read it.
pub fn read_for_import(path: &Path) -> Result<Vec<u8>, SaveError> {
    let (place, mut bytes) = (path.file_name().unwrap_or_default().display().to_string(), Vec::new());
    let read =
        files::open(path).and_then(|file| file.take(format::MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|source| SaveError::Read { place: place.clone(), source })?;
    format::decode(&bytes).map(|_| bytes).map_err(|fault| SaveError::Unreadable { place, fault })
}

/// Copies one of the player's saves to a file of the user's, which in a browser is a download.
pub fn export(save: &Path, to: &Path) -> Result<(), SaveError> {
    let bytes = store::read(save)?;
    files::write(to, |out| out.write_all(&bytes))
        .map_err(|source| SaveError::Write { place: to.display().to_string(), source })
}
