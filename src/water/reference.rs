//! The scheme as the formulas state it: one face and one cell at a time, with no thought for speed.
//!
//! The other two solvers are tested against this one, and share no arithmetic with it.

use super::engine::{Batch, Engine, Report, SAME_STEP, World};
use super::field::ROUGHNESS_STEP;
use super::forcing::MAX_RATE;
use super::physics::{FOUR_THIRDS, LOG_ONE, MAX_VELOCITY, VELOCITY_BITS};
use super::{ARRIVAL_DEPTH, CEILING, CellKind, Field, Forcing, Ledger, Physics, Pump, SolverError};
use crate::grid::{Dir, Edge, Grid};

pub(super) struct Reference;

impl Engine for Reference {
    fn describe(&self) -> String {
        "scalar code, 1 thread".into()
    }

    fn load(&mut self, _world: &World) -> Result<(), SolverError> {
        Ok(())
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        let field = &mut *world.field;
        for velocity in field.east.values_mut().iter_mut().chain(field.south.values_mut()) {
            let scaled = i64::from(*velocity) * i64::from(batch.rescale) / i64::from(SAME_STEP);
            *velocity = scaled.clamp((-MAX_VELOCITY).into(), MAX_VELOCITY.into()) as i32;
        }
        let mut ledger = Ledger::default();
        for pass in 0..batch.passes {
            flow(field, &batch.physics, &batch.forcing);
            ledger += force(field, &batch.forcing, pass);
            if let Some(records) = &mut world.records {
                for (pos, &depth) in field.depth.iter() {
                    if records.peak[pos] < ARRIVAL_DEPTH && depth >= ARRIVAL_DEPTH {
                        records.arrival[pos] = batch.passes_before + pass + 1;
                    }
                    records.peak[pos] = records.peak[pos].max(depth);
                }
            }
        }
        let deepest = field.depth.values().iter().copied().max().unwrap_or(0);
        Ok(Report { ledger, deepest, gauges: world.read(&batch.gauges) })
    }
}

/// What crosses a face in a pass, positive to the east or the south.
#[derive(Clone, Copy, Default)]
struct Crossing {
    velocity: i32,
    flux: i32,
}

/// Moves water across every face at once.
fn flow(field: &mut Field, physics: &Physics, forcing: &Forcing) {
    let cross = |edge: Edge| {
        if edge.sides().iter().any(|&side| field.kind(side) == CellKind::Wall) {
            return Crossing::default();
        }
        match forcing.pumps.iter().rfind(|pump| Edge::of(pump.from, pump.dir) == edge) {
            Some(pump) => pumped(field, pump, edge),
            None => free_flow(field, physics, edge),
        }
    };
    let east = Grid::from_fn(field.width(), field.height(), |pos| cross(Edge::EastOf(pos)));
    let south = Grid::from_fn(field.width(), field.height(), |pos| cross(Edge::SouthOf(pos)));
    let flux = |faces: &Grid<Crossing>, pos| faces.get(pos).map_or(0, |face| face.flux);
    for pos in east.positions() {
        field.depth[pos] += flux(&east, pos.step(Dir::West)) - east[pos].flux;
        field.depth[pos] += flux(&south, pos.step(Dir::North)) - south[pos].flux;
        field.east[pos] = east[pos].velocity;
        field.south[pos] = south[pos].velocity;
    }
}

fn pumped(field: &Field, pump: &Pump, edge: Edge) -> Crossing {
    let outside = field.level(pump.from.step(pump.dir));
    let runs = outside - field.level(pump.from) < pump.lift && outside < CEILING;
    let moved = if runs { pump.capacity.clamp(0, MAX_RATE).min(field.depth[pump.from] / 4) } else { 0 };
    Crossing { velocity: 0, flux: if pump.dir == edge.forward() { moved } else { -moved } }
}

fn free_flow(field: &Field, physics: &Physics, edge: Edge) -> Crossing {
    let [first, second] = edge.sides();
    let forward = edge.forward();
    let velocities = if forward == Dir::East { &field.east } else { &field.south };
    let before = velocities.get(first.step(forward.opposite())).copied().unwrap_or(0);
    let (own, after) = (velocities[first], velocities[second]);

    let drop = (field.level(first) - field.level(second)).clamp(-physics.max_drop, physics.max_drop);
    let pushed = (256 * own + 4 * (before + after - 2 * own) + physics.gravity * drop) / 256;
    let (upwind, dir) = if pushed > 0 { (first, forward) } else { (second, forward.opposite()) };
    let depth = (field.level(upwind) - field.sill(upwind, dir)).min(physics.max_depth);
    if pushed == 0 || depth <= 0 {
        return Crossing::default();
    }

    let roughness = i32::from(field.roughness[first]) + i32::from(field.roughness[second]);
    let slowed = after_friction(pushed.abs(), depth, physics.friction + roughness * ROUGHNESS_STEP);
    let critical = physics.weir * depth.isqrt();
    let speed = slowed.min(critical);
    let flux = ((i64::from(speed) * i64::from(depth) + (1 << (VELOCITY_BITS - 1))) >> VELOCITY_BITS) as i32;
    if flux <= 1 && drop.abs() <= 1 {
        // Otherwise the last units of a lake would be handed to and fro for ever.
        return Crossing::default();
    }
    Crossing { velocity: pushed.signum() * speed, flux: pushed.signum() * flux }
}

/// Implicit Manning friction: `speed·F`, where F = 2 / (1 + √(1 + 4x)) and x = friction·speed / depth^(4/3).
///
/// Of F and 1 − F = x·F², the smaller is computed, so that a small error in it stays a small error in the friction.
fn after_friction(speed: i32, depth: i32, log_friction: i32) -> i32 {
    let log_x = log_friction + log2(speed) - (log2(depth) >> 8) * FOUR_THIRDS;
    // F is ½ at x = 2. Away from there log F bends onto its asymptotes, 0 and −½·log x, much as a cubic does.
    let octaves = (log_x - LOG_ONE) >> 16;
    let cubic = |distance: i32| (8 * 128 - distance).max(0).pow(3) >> 7;
    if octaves < 0 {
        speed - exp2(log2(speed) + log_x - 2 * cubic(-octaves) - LOG_ONE / 32)
    } else {
        exp2(log2(speed) - (log_x + cubic(octaves - octaves / 4)) / 2)
    }
}

/// log₂ of a number from 1 to 2²⁴, within 0.014.
fn log2(number: i32) -> i32 {
    let octave = number.ilog2() as i32;
    let fraction = (number << (23 - octave)) - LOG_ONE;
    octave * LOG_ONE + fraction + bulge(fraction)
}

/// The inverse of [`log2`], rounded down.
fn exp2(log: i32) -> i32 {
    let (octave, fraction) = (log.div_euclid(LOG_ONE), log.rem_euclid(LOG_ONE));
    if octave < 0 { 0 } else { (LOG_ONE + fraction - bulge(fraction)) >> (23 - octave) }
}

/// How far log₂(1 + f) lies above f, as a trapezium.
fn bulge(fraction: i32) -> i32 {
    (fraction.min(LOG_ONE - fraction) / 4).min(LOG_ONE / 25 * 2)
}

/// Applies sources, seas and drains.
fn force(field: &mut Field, forcing: &Forcing, pass: u32) -> Ledger {
    let mut ledger = Ledger::default();
    for pos in field.depth.positions() {
        let depth = field.depth[pos];
        let forced = match field.kind(pos) {
            CellKind::Wall => depth,
            CellKind::Drain => 0,
            CellKind::Sea(sea) => forcing
                .seas
                .get(usize::from(sea))
                .map_or(depth, |sea| (sea.level(pass) - field.bed[pos]).max(0)),
            CellKind::Land => {
                let sources = forcing.sources.iter().filter(|source| source.area.contains(pos));
                let offered: i64 = sources.map(|source| i64::from(source.units(pass))).sum();
                depth + offered.min((CEILING - field.level(pos)).max(0).into()) as i32
            }
        };
        ledger.added += i64::from((forced - depth).max(0));
        ledger.removed += i64::from((depth - forced).max(0));
        field.depth[pos] = forced;
    }
    ledger
}
