//! The records of speed and hazard.

use super::Crossings;
use crate::grid::{Dir, Edge, Pos};
use crate::water::physics::FLUX_BITS;
use crate::water::records::MAX_RECORD;
use crate::water::short::Short;
use crate::water::{Field, Physics, Records, Scheme};

/// Enters each cell's speed and hazard in this pass.
pub fn note(records: &mut Records, field: &Field, crossings: &Crossings, physics: &Physics) {
    for (pos, &depth) in field.depth.iter().filter(|(_, depth)| **depth >= records.recording.arrival_depth) {
        let [east, south] = [Dir::East, Dir::South].map(|dir| discharge(field, crossings, pos, dir));
        let hazard = east.hypot(south);
        let speed = (hazard / Short::of(depth)).scaled(16);
        records.hazard[pos] = records.hazard[pos].max(hazard.times(physics.discharge, MAX_RECORD));
        records.speed[pos] = records.speed[pos].max(speed.times(physics.discharge, MAX_RECORD));
    }
}

/// Twice what passes through a cell along one axis, in fractions.
///
/// The faces' velocities overstate it in a deep cell beside a crest, and their fluxes in a cell that is just filling.
fn discharge(field: &Field, crossings: &Crossings, pos: Pos, dir: Dir) -> Short {
    let [ahead, behind] = [dir, dir.opposite()].map(|side| crossings.at(Edge::of(pos, side)));
    let finer = |bits: fn(Scheme) -> u32| bits(Scheme::Full) - bits(field.scheme());
    let flux = (ahead.flux + behind.flux).abs() << finer(Scheme::fraction_bits);
    let velocity = (ahead.velocity + behind.velocity).abs() << finer(Scheme::velocity_bits);
    Short::of(flux).min((Short::of(velocity) * Short::of(field.depth[pos])).scaled(-(FLUX_BITS as i32)))
}
