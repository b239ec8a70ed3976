//! The player's own saves and autosaves, in the platform's data folder.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

use super::format::{self, Summary};
use super::{SaveError, store};
use crate::game::{Game, NationId};

const EXTENSION: &str = "polder";
/// How many autosaves each game keeps.
const AUTOSAVES: u32 = 3;

/// A folder of saves.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

/// One file on the shelf.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub summary: Result<Summary, SaveError>,
}

impl Entry {
    pub fn delete(&self) -> Result<(), SaveError> {
        store::remove(&self.path)
            .map_err(|source| SaveError::Delete { place: self.path.display().to_string(), source })
    }
}

impl Shelf {
    pub const LONGEST_NAME: usize = 60;
    /// The name of the save that is written when the program panics.
    pub const RESCUE: &str = "Rescue";

    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self::at(store::data_folder()?.join("saves")))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Saves under a name, in place of an earlier save of that name.
    pub fn save(&self, name: &str, game: &Game) -> Result<(), SaveError> {
        let name = name.trim();
        if !(1..=Self::LONGEST_NAME).contains(&name.chars().count()) {
            return Err(SaveError::BadName);
        }
        store::write(&self.path_of(name), &format::encode(game, name)?, || Ok(()))
    }

    /// Whether [`Self::save`] would replace a save.
    pub fn has(&self, name: &str) -> bool {
        store::modified(&self.path_of(name.trim())).is_some()
    }

    /// Adds an autosave, and drops this game's oldest. Other games keep theirs.
    pub fn autosave(&self, game: &Game) -> Result<(), SaveError> {
        let nation = game.nation(NationId::FIRST).kind;
        let world = format!("{nation}-{}-{}-{}", game.size(), game.map_type(), game.seed())
            .to_lowercase()
            .replace(' ', "-");
        let slot = |age: u32| self.folder.join(format!("auto{age}-{world}.{EXTENSION}"));
        let grow_older = || {
            (1..AUTOSAVES).rev().try_for_each(|age| match store::rename(&slot(age), &slot(age + 1)) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                renamed => renamed,
            })
        };
        store::write(&slot(1), &format::encode(game, "Autosave")?, grow_older)
    }

    /// Every save, the newest first. One that cannot be read is listed with the reason.
    pub fn list(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = store::files_in(&self.folder)
            .into_iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
            .map(|path| {
                let place = path.file_name().unwrap_or_default().display().to_string();
                let unreadable = |fault| SaveError::Unreadable { place, fault };
                let summary =
                    store::read(&path).and_then(|bytes| format::summary(&bytes).map_err(unreadable));
                let modified = store::modified(&path).unwrap_or(SystemTime::UNIX_EPOCH);
                Entry { path, modified, summary }
            })
            .collect();
        entries.sort_by_key(|entry| (Reverse(entry.modified), entry.path.clone()));
        entries
    }

    /// A name is text, never a path: the file takes its plain letters, and a digest that tells similar names apart.
    fn path_of(&self, name: &str) -> PathBuf {
        let plain =
            |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '-' };
        let letters: String = name.chars().map(plain).collect();
        self.folder.join(format!("save-{letters}-{:08x}.{EXTENSION}", crc32fast::hash(name.as_bytes())))
    }
}
