//! A game in a file at any path.

use std::path::Path;

use super::{SaveError, format, store};
use crate::game::Game;

/// Opens the save at a path.
pub fn read_game(path: &Path) -> Result<Game, SaveError> {
    format::decode(&store::read(path)?)
        .map_err(|fault| SaveError::Unreadable { place: path.display().to_string(), fault })
}

/// Saves to a path, in place of whatever is there.
pub fn write_game(path: &Path, game: &Game) -> Result<(), SaveError> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    store::write(path, &format::encode(game, &name)?, || Ok(()))
}
