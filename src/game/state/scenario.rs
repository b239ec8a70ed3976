//! What a game keeps of a scenario, or of the tutorial.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::{Flood, Modifier, NationId, RegimentKind, Turn};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Goal {
    /// So many of these tiles are dry.
    Dry { tiles: Vec<Pos>, least: u32 },
    /// No more of the player's people have drowned.
    Drowned { most: u32 },
    /// None of these towns is lost.
    Hold(Vec<Pos>),
    /// So many regiments have reached a town, where none can be raised.
    Relieve { town: Pos, regiments: u32 },
    /// The player has so much in the chest.
    Money { least: u32 },
    /// The victory comes no later than this turn.
    By(Turn),
}

impl Goal {
    /// The tiles that it is about.
    pub fn tiles(&self) -> &[Pos] {
        match self {
            Self::Dry { tiles, .. } | Self::Hold(tiles) => tiles,
            Self::Drowned { .. } | Self::Money { .. } | Self::By(_) => &[],
            Self::Relieve { town, .. } => std::slice::from_ref(town),
        }
    }
}

pub(in crate::game) const PLAYER: NationId = NationId::FIRST;

pub(in crate::game) const MAX_REGIMENTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub story: Story,
    pub first_turn: Turn,
    pub last_turn: Turn,
    /// Whether it is won as soon as every goal is met. Otherwise they must be met when the last turn has passed.
    pub ends_early: bool,
    /// Rules that are bent for the player.
    pub modifiers: Vec<Modifier>,
    /// Names to write on the map.
    pub places: Vec<(String, Pos)>,
    /// The briefing foretells them, so the player may know them all.
    pub floods: Vec<(Turn, Flood)>,
    pub(in crate::game) goals: Vec<(String, Goal)>,
    pub(in crate::game) wind: Vec<(Turn, i32)>,
    pub(in crate::game) ice: Vec<Turn>,
    pub(in crate::game) armies: Vec<Army>,
    /// What earns a better medal.
    #[serde(default)]
    pub(in crate::game) feats: Vec<(String, Goal)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub title: String,
    /// One line for the list of scenarios.
    pub summary: String,
    /// Paragraphs.
    pub briefing: Vec<String>,
    #[serde(default)]
    pub hints: Vec<String>,
    pub won: String,
    pub lost: String,
}

/// From a turn on, a town's garrison is these regiments. Each turn they march on the first target that they can reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Army {
    pub(in crate::game) from: Turn,
    pub(in crate::game) town: Pos,
    pub(in crate::game) regiments: Vec<RegimentKind>,
    pub(in crate::game) targets: Vec<Pos>,
}

impl Scenario {
    pub fn turns(&self) -> u32 {
        self.last_turn.0 - self.first_turn.0 + 1
    }

    /// What the state's hash takes in. No rule reads the feats, and a record without them must keep its hashes.
    pub(super) fn hashed(&self) -> impl Serialize {
        let Self {
            story,
            first_turn,
            last_turn,
            ends_early,
            modifiers,
            places,
            floods,
            goals,
            wind,
            ice,
            armies,
            feats: _,
        } = self;
        (story, first_turn, last_turn, ends_early, modifiers, places, floods, goals, wind, ice, armies)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// How far the tutorial's game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// The weather is calm until a polder is farmed.
    Polder,
    /// The storm strikes at the end of this turn.
    Storm(Turn),
    /// For the one turn after the storm. From then on it is a game like any other.
    Aftermath,
}
