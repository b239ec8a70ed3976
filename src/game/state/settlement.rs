//! A village or a city.

use serde::{Deserialize, Serialize};

use crate::game::ruleset::{Level, Ruleset};
use crate::game::types::NationId;
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    pub name: String,
    pub owner: NationId,
    pub pos: Pos,
    /// 0 for a village; a city has 1 and up.
    pub level: u8,
    pub people: i32,
    /// Thousandths of a person, carried from turn to turn so that small places grow too.
    pub growth: i32,
    /// Those whom crews have brought to safety in a flood. They are back after the next harvest.
    #[serde(default)]
    pub evacuated: i32,
}

impl Settlement {
    pub fn level<'a>(&self, rules: &'a Ruleset) -> &'a Level {
        rules.level(self.level)
    }

    /// The level that it can grow to next.
    pub fn next_level<'a>(&self, rules: &'a Ruleset) -> Option<&'a Level> {
        rules.level_after(self.level)
    }
}
