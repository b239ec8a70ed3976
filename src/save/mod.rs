//! The player's files: saved games, settings, medals, mods and scenarios. `docs/saves.md` gives the format.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod folder;
mod format;
mod format_1;
mod game_file;
mod listing;
mod medals;
mod migrations;
pub mod mods;
pub mod scenario_file;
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
pub use medals::Medals;
pub use settings_file::SettingsFile;
pub use summary::{Slot, Summary};

use crate::language::say;

/// Why a game could not be saved or opened.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("{}", say!("save-error-unreadable", place = place, fault = fault.to_string()))]
    Unreadable { place: String, fault: Fault },
    #[error("{}", say!("save-error-read", place = place, cause = source.to_string()))]
    Read { place: String, source: std::io::Error },
    #[error("{}", say!("save-error-write", place = place, cause = source.to_string()))]
    Write { place: String, source: std::io::Error },
    #[error("{}", say!("save-error-unsound", cause = .0))]
    Unsound(String),
    #[error("{}", say!("save-error-delete", place = place, cause = source.to_string()))]
    Delete { place: String, source: std::io::Error },
    #[error("{}", say!("save-error-no-folder"))]
    NoFolder,
    #[error("{}", say!("save-error-name", most = SaveFolder::LONGEST_NAME))]
    BadName,
    #[error("{}", say!("save-error-settings", reason = reason, kept = kept))]
    DamagedSettings { reason: String, kept: String },
}
