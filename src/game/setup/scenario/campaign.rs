//! The scenarios that come with the game.

use super::ScenarioFile;
use crate::game::ruleset::Ruleset;
use crate::game::state::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// As `--scenario` takes it.
    pub name: &'static str,
    /// The year that history knows it by.
    pub year: u32,
    pub text: &'static str,
}

macro_rules! chapters {
    ($($year:literal $name:literal),*) => {[$(Chapter {
        name: $name,
        year: $year,
        text: include_str!(concat!("../../../../assets/scenarios/", $name, ".ron")),
    }),*]};
}

/// In the order of history.
pub const CAMPAIGN: [Chapter; 6] = chapters![
    1421 "st-elizabeth", 1574 "leiden", 1612 "beemster", 1672 "water-line", 1852 "haarlemmermeer", 1953 "flood-of-1953"
];

impl Chapter {
    /// By its name in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        CAMPAIGN.into_iter().find(|chapter| chapter.name.eq_ignore_ascii_case(name))
    }

    /// The one that a game is the very start of: not an edited copy, and with no mod.
    pub fn started_by(start: &Game) -> Option<Self> {
        let title = &start.scenario().filter(|_| start.rules().mod_names().is_empty())?.story.title;
        let chapter = CAMPAIGN.into_iter().find(|chapter| chapter.file().story.title == *title)?;
        let own = chapter.file().start(&Ruleset::base()).ok()?.at_detail(start.detail());
        (own.state_hash() == start.state_hash() && own.scenario() == start.scenario()).then_some(chapter)
    }

    pub fn file(self) -> ScenarioFile {
        ScenarioFile::read(self.text).0.expect("the scenarios in assets/scenarios are valid")
    }
}
