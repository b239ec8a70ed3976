//! Workers and farmers.

use serde::{Deserialize, Serialize};

use crate::game::types::{NationId, UnitKind};
use crate::grid::Pos;

/// What a unit does by itself when its nation ends the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Orders {
    /// Carries out plans.
    Plans,
    /// Walks there, and then goes back to carrying out plans.
    GoTo(Pos),
    /// Seeks out villages, ruins and unknown land until none is in reach.
    Explore,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub kind: UnitKind,
    pub owner: NationId,
    pub pos: Pos,
    /// Whether it is in a boat.
    pub aboard: bool,
    pub moves: i32,
    /// A unit does one job a turn.
    pub has_worked: bool,
    /// A unit that was moved by hand is not walked away again in the same turn.
    pub steered: bool,
    pub orders: Orders,
}
