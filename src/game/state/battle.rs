//! A battle for a town or a camp, and the ground that it is fought on.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::position::{BattleEnding, BattleEvent, Position, Side};
use crate::game::types::{Difficulty, NationId};
use crate::grid::{Edge, Grid, Pos};

/// Squares along one side of a tile.
pub(in crate::game) const TILE_SQUARES: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub ground_cm: i32,
    pub depth_cm: i32,
    pub wood: bool,
    /// Whether it is part of a farm. That changes no rule.
    pub tilled: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battlefield {
    pub squares: Grid<Square>,
    /// The edges between squares on which a dike stands.
    pub dikes: BTreeSet<Edge>,
    pub ice: bool,
}

impl Battlefield {
    pub const COLUMNS: i32 = 3 * TILE_SQUARES;

    pub const ROWS: i32 = 10;

    /// The columns and the rows of the defenders' own tile: their town, or their camp.
    pub const TOWN: (Range<i32>, Range<i32>) = (8..12, 3..7);

    pub fn is_town(square: Pos) -> bool {
        Self::TOWN.0.contains(&square.x) && Self::TOWN.1.contains(&square.y)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    /// How many battles the game had before it.
    pub number: u32,
    /// The town that it is fought for, or the nearest.
    pub town: String,
    /// Whether the defenders are an army in the field.
    #[serde(default)]
    pub is_afield: bool,
    pub at: Pos,
    /// The attacker and the defender.
    pub nations: [NationId; 2],
    pub ground: Battlefield,
    pub(in crate::game) generals: [Option<Difficulty>; 2],
    pub(in crate::game) opening: Position,
    pub(in crate::game) log: Vec<BattleEvent>,
    /// The opening, with every event of the log enacted.
    pub(in crate::game) now: Position,
}

impl Battle {
    pub fn opening(&self) -> &Position {
        &self.opening
    }

    pub fn log(&self) -> &[BattleEvent] {
        &self.log
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn nation_of(&self, side: Side) -> NationId {
        self.nations[side as usize]
    }

    pub fn winner(&self) -> Option<Side> {
        self.now.ending.map(BattleEnding::winner)
    }

    /// The nation whose person must make the next move.
    pub fn awaits(&self) -> Option<NationId> {
        let side = self.now.active_troop().side;
        (self.now.ending.is_none() && self.generals[side as usize].is_none()).then(|| self.nation_of(side))
    }
}
