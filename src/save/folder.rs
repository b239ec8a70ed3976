//! The player's own saves, in the platform's data folder.
//!
//! A file is named `GAME-SLOT-TURN-HASH.polder`, so saves of two games, or of two moments, never share a name. A new save
//! is whole before an old one goes, and only saves of its own game and slot go.

use std::cell::Cell;
use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::listing::{Entry, Listing};
use super::summary::{Slot, Summary};
use super::{Packed, SaveError, format, store};
use crate::game::Turn;
use crate::game_match::{GameId, Match};
use crate::platform;

pub const EXTENSION: &str = "polder";
/// How many autosaves each game keeps.
const AUTOSAVES: usize = 3;

#[derive(Clone, Debug)]
pub struct SaveFolder {
    path: PathBuf,
}

/// One window's time with one game, from when it was begun or loaded.
#[derive(Debug)]
pub struct Sitting {
    began: SystemTime,
    /// The hash of the state that needs no autosave.
    saved_hash: Cell<u64>,
}

impl Sitting {
    pub fn begin(game_match: &Match) -> Self {
        Self { began: platform::now(), saved_hash: game_match.game().state_hash().into() }
    }
}

/// A save of one game, as far as its file's name tells.
struct SaveFile {
    path: PathBuf,
    slot: String,
    turn: Turn,
    modified: SystemTime,
}

impl SaveFolder {
    pub const LONGEST_NAME: usize = 60;

    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self::at(store::data_folder()?.join("saves")))
    }

    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// Saves a match. A named save replaces the game's save of that name. The other slots keep their newest saves, and
    /// every save of a later turn. A game that has not changed adds no autosave.
    pub fn save(&self, game_match: &Match, sitting: &Sitting, slot: Slot) -> Result<(), SaveError> {
        self.save_packed(game_match, Packed::of(game_match), sitting, slot)
    }

    /// The same for a match that has been packed already.
    pub fn save_packed(
        &self,
        game_match: &Match,
        packed: Packed,
        sitting: &Sitting,
        slot: Slot,
    ) -> Result<(), SaveError> {
        let (id, turn, hash) = (game_match.id(), game_match.game().turn(), packed.state_hash);
        let mut others = self.files_of(id);
        let was_never_saved = game_match.is_new() && others.is_empty();
        match &slot {
            Slot::Named(name) if !(1..=Self::LONGEST_NAME).contains(&name.chars().count()) => {
                return Err(SaveError::BadName);
            }
            Slot::Auto if hash == sitting.saved_hash.get() && !was_never_saved => return Ok(()),
            _ => {}
        }
        let is_overtaken = others.iter().any(|other| other.turn > turn && other.modified > sitting.began);
        let summary = Summary { is_overtaken, ..Summary::of(game_match, slot.clone()) };
        let label = label(&slot);
        let path = self.path.join(format!("{id}-{label}-{:04}-{hash:016x}.{EXTENSION}", turn.0));
        store::write(&path, &format::encode(packed, &summary)?)?;
        if slot == Slot::Auto {
            sitting.saved_hash.set(hash);
        }

        let is_named = matches!(slot, Slot::Named(_));
        others.retain(|other| other.slot == label && other.path != path && (is_named || other.turn <= turn));
        others.sort_by_key(|other| Reverse((other.turn, other.modified)));
        let kept = if slot == Slot::Auto { AUTOSAVES - 1 } else { 0 };
        others.iter().skip(kept).try_for_each(|other| remove(&other.path))
    }

    /// Keeps a save from elsewhere, byte for byte. It replaces no other save, and no later save replaces it.
    pub fn import(&self, bytes: &[u8]) -> Result<Summary, SaveError> {
        let name = format!("imported-{:016x}.{EXTENSION}", xxhash_rust::xxh3::xxh3_64(bytes));
        let summary =
            format::summary(bytes).map_err(|fault| SaveError::Unreadable { place: name.clone(), fault })?;
        store::write(&self.path.join(name), bytes).map(|()| summary)
    }

    /// Whether a game has a save of this name, which [`Self::save`] would replace.
    pub fn has(&self, id: GameId, name: &str) -> bool {
        let label = label(&Slot::Named(name.into()));
        self.files_of(id).iter().any(|file| file.slot == label)
    }

    pub fn list(&self) -> Listing {
        let (mut entries, mut unreadable) = (Vec::new(), Vec::new());
        for path in self.files() {
            let place = path.file_name().unwrap_or_default().display().to_string();
            let refused = |fault| SaveError::Unreadable { place, fault };
            let modified = store::modified(&path).unwrap_or(SystemTime::UNIX_EPOCH);
            match store::read(&path).and_then(|bytes| format::summary(&bytes).map_err(refused)) {
                Ok(summary) => entries.push(Entry { path, modified, contents: summary }),
                Err(error) => unreadable.push(Entry { path, modified, contents: error }),
            }
        }
        Listing::new(entries, unreadable)
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        store::files_in(&self.path)
            .into_iter()
            .filter(|path| path.extension().is_some_and(|it| it == EXTENSION))
    }

    fn files_of(&self, id: GameId) -> Vec<SaveFile> {
        let read_name = |path: PathBuf| {
            let mut parts = path.file_stem()?.to_str()?.strip_prefix(&format!("{id}-"))?.rsplitn(3, '-');
            // A copy that the player has made, such as “… (2).polder”, is theirs to keep.
            u64::from_str_radix(parts.next()?, 16).ok()?;
            let (turn, slot) = (Turn(parts.next()?.parse().ok()?), parts.next()?.to_owned());
            Some(SaveFile { modified: store::modified(&path)?, path, slot, turn })
        };
        self.files().filter_map(read_name).collect()
    }
}

/// Deletes a save. One that another window has just deleted is no failure.
pub fn remove(path: &Path) -> Result<(), SaveError> {
    match store::remove(path) {
        Err(source) if source.kind() != ErrorKind::NotFound => {
            Err(SaveError::Delete { place: path.display().to_string(), source })
        }
        _ => Ok(()),
    }
}

/// A name is text, never a path: the file takes its plain letters, and a digest that tells similar names apart.
fn label(slot: &Slot) -> String {
    let plain = |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '-' };
    match slot {
        Slot::Auto => "auto".into(),
        Slot::Quick => "quick".into(),
        Slot::Rescue => "rescue".into(),
        Slot::Named(name) => format!(
            "save-{}-{:08x}",
            String::from_iter(name.chars().map(plain)),
            crc32fast::hash(name.as_bytes())
        ),
    }
}
