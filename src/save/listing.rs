//! The saves of a folder, grouped by game.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::SystemTime;

use super::SaveError;
use super::summary::{Slot, Summary};

/// This many of the games that were played last are never old, unless they are finished.
pub const RECENT_GAMES: usize = 3;

/// One file, with its summary or the reason why it has none.
#[derive(Clone, Debug)]
pub struct Entry<T = Summary> {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub contents: T,
}

/// The saves of one game, the newest first. There is at least one.
#[derive(Debug)]
pub struct SavedGame {
    pub saves: Vec<Entry>,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// The game that was saved last comes first.
    pub games: Vec<SavedGame>,
    /// The newest first.
    pub unreadable: Vec<Entry<SaveError>>,
}

impl SavedGame {
    /// The save to go on from: the newest, unless a stale window wrote it.
    pub fn latest(&self) -> &Entry {
        self.saves.iter().find(|save| !save.contents.is_overtaken).unwrap_or(&self.saves[0])
    }

    /// The saves that the player has not named.
    pub fn unnamed(&self) -> impl Iterator<Item = &Entry> {
        self.saves.iter().filter(|save| !matches!(save.contents.slot, Slot::Named(_)))
    }
}

impl Listing {
    pub(super) fn new(mut entries: Vec<Entry>, mut unreadable: Vec<Entry<SaveError>>) -> Self {
        entries.sort_by_key(|entry| (Reverse((entry.modified, entry.contents.turn)), entry.path.clone()));
        unreadable.sort_by_key(|entry| Reverse(entry.modified));
        let mut games: Vec<SavedGame> = Vec::new();
        for entry in entries {
            match games.iter_mut().find(|game| game.saves[0].contents.id == entry.contents.id) {
                Some(game) => game.saves.push(entry),
                None => games.push(SavedGame { saves: vec![entry] }),
            }
        }
        Self { games, unreadable }
    }

    /// The games whose unnamed saves the player is offered to clear: those that are finished, and all but the recent ones.
    pub fn old_games(&self) -> impl Iterator<Item = &SavedGame> {
        let is_old =
            |(rank, game): &(usize, &SavedGame)| *rank >= RECENT_GAMES || game.latest().contents.is_over;
        self.games
            .iter()
            .enumerate()
            .filter(is_old)
            .map(|(_, game)| game)
            .filter(|game| game.unnamed().next().is_some())
    }

    /// Why the newest file of all cannot be opened, if it cannot.
    pub fn newest_fault(&self) -> Option<&SaveError> {
        let newest_good = self.games.first().map(|game| game.saves[0].modified);
        self.unreadable.first().filter(|bad| Some(bad.modified) > newest_good).map(|bad| &bad.contents)
    }
}
