//! One nation that plays: its stores, its plans, its memory of the map and how its game stands.

use serde::{Deserialize, Serialize};

use super::growth::{Growth, Pace};
use super::land::{Dike, Plot};
use super::settlement::Settlement;
use crate::game::types::{Difficulty, Goods, NationKind, Work};
use crate::grid::{Grid, Pos};

/// Who gives a nation's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    Person,
    Computer(Difficulty),
}

impl Controller {
    /// None for a person.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Person => None,
            Self::Computer(difficulty) => Some(difficulty),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nation {
    pub kind: NationKind,
    pub controller: Controller,
    pub goods: Goods,
    /// Works that idle units carry out, the oldest first.
    pub plans: Vec<Work>,
    /// The standing order to plan repairs of worn dikes and wrecked buildings.
    pub auto_repair: bool,
    /// Whether last turn's upkeep went unpaid.
    pub in_arrears: bool,
    pub has_ended_turn: bool,
    pub outcome: Outcome,
    /// The lighthouses that it has reached.
    pub lighthouses: Vec<Pos>,
    pub drowned: i32,
    #[serde(default)]
    pub storms: StormTally,
    #[serde(default)]
    pub growth: Growth,
    #[serde(default)]
    pub pace: Pace,
    /// How it stood at the start of each turn.
    pub history: Vec<TurnStats>,
    pub(in crate::game) towns_named: u32,
    /// What it knows of each tile.
    pub(in crate::game) memory: Grid<Option<Memory>>,
}

/// The great floods that a nation has lived through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StormTally {
    pub great_floods: u32,
    /// Those in which a watch showed one of its dikes failing.
    pub great_floods_at_risk: u32,
    pub storm_orders: u32,
}

impl Nation {
    pub(in crate::game) fn new(kind: NationKind, controller: Controller, map_width: i32) -> Self {
        Self {
            kind,
            controller,
            goods: Goods::NONE,
            plans: Vec::new(),
            auto_repair: true,
            in_arrears: false,
            has_ended_turn: false,
            outcome: Outcome::Running,
            lighthouses: Vec::new(),
            drowned: 0,
            storms: StormTally::default(),
            growth: Growth::default(),
            pace: Pace::default(),
            history: Vec::new(),
            towns_named: 0,
            memory: Grid::filled(map_width, map_width, None),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.outcome == Outcome::Running
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Unknown,
    Remembered,
    Seen,
}

/// A tile as a nation last saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub plot: Plot,
    /// In the order of [`Dir::ALL`].
    pub dikes: [Option<Dike>; 4],
    pub settlement: Option<Settlement>,
    pub in_sight: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Victory {
    Reclamation,
    Wealth,
    Conquest,
    Score,
    /// The goals of a scenario.
    Scenario,
}

/// How a nation's game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Running,
    WipedOut,
    Won(Victory),
    /// Another nation won, or time ran out with too low a score.
    Lost,
}

/// How a nation stood at the start of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnStats {
    pub population: i32,
    pub reclaimed_tiles: i32,
    pub money: i32,
    pub score: i32,
}
