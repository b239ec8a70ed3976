//! A match in a file at any path.

use std::path::Path;

use super::summary::{Slot, Summary};
use super::{Packed, SaveError, format, store};
use crate::game_match::Match;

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
