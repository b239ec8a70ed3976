//! The time step of a game's water, and the friction of its ground.

use crate::game::types::Detail;
use crate::water::Physics;

/// Reeds, hedges and ditches.
const MANNING: f64 = 0.06;

/// The deep sea flows as if it were this deep, which keeps the time step long.
const FLOW_DEPTH_M: f64 = 4.0;

/// The step shrinks with the cell, so a cell a pass is the same speed at each detail.
pub fn physics(detail: Detail) -> Physics {
    Physics::new(detail.cell_m(), Physics::stable_dt(detail.cell_m(), FLOW_DEPTH_M), MANNING, FLOW_DEPTH_M)
}

/// A phase lasts 234 s.
pub fn passes_a_phase(detail: Detail) -> u32 {
    48 * detail.split() as u32
}
