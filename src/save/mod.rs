//! Saved games: their bytes, and the folder that keeps them. `docs/saves.md` gives the format.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod folder;
mod format;
mod format_1;
mod game_file;
mod listing;
mod migrations;
mod settings_file;
mod summary;
#[cfg(test)]
pub mod tests;

#[cfg(target_family = "wasm")]
use browser as store;
#[cfg(not(target_family = "wasm"))]
use disk as store;
#[cfg(not(target_family = "wasm"))]
pub use disk::check_writable;
pub use folder::{EXTENSION, SaveFolder, Sitting, remove};
pub use format::Fault;
pub use format::Packed;
pub use game_file::{export, read_for_import, read_match, write_match};
pub use listing::{Entry, Listing, RECENT_GAMES, SavedGame};
pub use settings_file::SettingsFile;
pub use summary::{Slot, Summary};

/// Why a game could not be saved or opened.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot open {place}: {fault}")]
    Unreadable { place: String, fault: Fault },
    #[error("cannot read {place}: {source}")]
    Read { place: String, source: std::io::Error },
    #[error("cannot save to {place}: {source}. Earlier saves are unharmed")]
    Write { place: String, source: std::io::Error },
    #[error("cannot save this game, since it would not open again ({0}). Earlier saves are unharmed")]
    Unsound(String),
    #[error("cannot delete {place}: {source}")]
    Delete { place: String, source: std::io::Error },
    #[error("there is no folder to keep saves in; set HOME or POLDER_AGE_DATA")]
    NoFolder,
    #[error("a save needs a name of 1 to {} letters", SaveFolder::LONGEST_NAME)]
    BadName,
    #[error("the settings file is damaged ({reason}), and has been kept as {kept}")]
    DamagedSettings { reason: String, kept: String },
}
