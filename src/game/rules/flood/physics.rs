//! The size of the solver's cells, and the friction of a game's ground.

use crate::game::types::scale::TILE_CELLS;
use crate::water::Physics;

pub(super) const TILE_SIZE_M: f64 = 400.0;

pub const CELL_SIZE_M: f64 = TILE_SIZE_M / TILE_CELLS as f64;

/// Reeds, hedges and ditches.
const MANNING: f64 = 0.06;

/// The deep sea flows as if it were this deep, which keeps the time step long.
const FLOW_DEPTH_M: f64 = 4.0;

/// The physics of every game.
pub fn physics() -> Physics {
    Physics::new(CELL_SIZE_M, Physics::stable_dt(CELL_SIZE_M, FLOW_DEPTH_M), MANNING, FLOW_DEPTH_M)
}
