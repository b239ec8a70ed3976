//! The desktop: threads, the system's clocks and its files.

pub mod files;
mod worker;

use std::path::PathBuf;
pub use std::time::Instant;
use std::time::SystemTime;

pub use worker::Worker;

pub fn now() -> SystemTime {
    SystemTime::now()
}

/// The user's locales, the preferred one first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The platform's data folder for the game, or `POLDER_AGE_DATA` if that is set.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("POLDER_AGE_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| {
        directories::ProjectDirs::from("", "", "polder-age").map(|dirs| dirs.data_dir().to_owned())
    })
}
