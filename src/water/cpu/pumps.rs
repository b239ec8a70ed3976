//! Pumps. Their faces are closed to free flow, so what they move can be added afterwards.

use super::row::{LANES, Row};
use crate::grid::{Dir, Edge, Pos};
use crate::water::physics::LEAD_BITS;
use crate::water::scheme::FRACTION_BITS;
use crate::water::{CEILING, Pump};

/// The units that a pump will move in this pass, positive to the east or the south.
pub fn flux(pump: &Pump, row: &Row, below: &Row) -> i32 {
    let edge = Edge::of(pump.from, pump.dir);
    let level_and_bed = |pos: Pos| {
        let x = pos.x as usize;
        let block = &(if pos.y == edge.sides()[0].y { row } else { below }).blocks[x / LANES];
        (block.level[x % LANES], block.bed[x % LANES])
    };
    let ((inside, bed), (outside, _)) = (level_and_bed(pump.from), level_and_bed(pump.from.step(pump.dir)));
    let runs = outside.wrapping_sub(inside) < pump.lift && outside < CEILING;
    let moved = if runs { (inside.wrapping_sub(bed) >> 2).min(pump.capacity).max(0) } else { 0 };
    if pump.dir == edge.forward() { moved } else { -moved }
}

/// Moves them, as far as they stay in the row. Returns the column in which they cross to the row below, if they do.
pub fn apply(pump: &Pump, flux: i32, row: &mut Row) -> Option<usize> {
    let edge = Edge::of(pump.from, pump.dir);
    let (x, is_southward) = (edge.sides()[0].x as usize, edge.forward() == Dir::South);
    raise(row, x, -flux);
    if !is_southward {
        raise(row, x + 1, flux);
    }
    if let Some(detail) = row.details.get_mut(x / LANES) {
        let fluxes = if is_southward { &mut detail.south_flux } else { &mut detail.east_flux };
        fluxes[x % LANES] = flux << FRACTION_BITS;
    }
    is_southward.then_some(x)
}

fn raise(row: &mut Row, x: usize, units: i32) {
    let level = &mut row.blocks[x / LANES].level[x % LANES];
    *level = level.wrapping_add(units);
    if let Some(detail) = row.details.get_mut(x / LANES) {
        let lead = &mut detail.lead[x % LANES];
        *lead = lead.wrapping_add(units << (FRACTION_BITS - LEAD_BITS));
    }
    row.active.insert_if(x / LANES, true);
}
