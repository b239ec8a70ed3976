//! The best medal that the player has won in each scenario of the campaign.

use std::collections::BTreeMap;

use super::{SaveError, SettingsFile, store};
use crate::game::Medal;
use crate::game::scenario::Chapter;
use crate::game_match::Match;

pub struct Medals {
    file: SettingsFile,
    won: BTreeMap<String, Medal>,
}

impl Medals {
    pub fn of_user() -> Result<Self, SaveError> {
        Self::in_file(SettingsFile::at(store::data_folder()?.join("campaign.toml")))
    }

    pub fn in_file(file: SettingsFile) -> Result<Self, SaveError> {
        Ok(Self { won: file.read(|_| Ok(()))?.unwrap_or_default(), file })
    }

    pub fn of(&self, chapter: Chapter) -> Option<Medal> {
        self.won.get(chapter.name).copied()
    }

    /// Stores what a match has earned, if it is one of the campaign's and has done better than any before.
    pub fn enter(&mut self, game_match: &Match) -> Result<(), SaveError> {
        let earned = game_match
            .game()
            .medal()
            .and_then(|medal| Some((Chapter::started_by(game_match.start())?, medal)));
        let Some((chapter, medal)) = earned.filter(|&(chapter, medal)| self.of(chapter) < Some(medal)) else {
            return Ok(());
        };
        let before = self.won.clone();
        self.won.insert(chapter.name.into(), medal);
        self.file.write_changes(&before, &self.won)
    }
}
