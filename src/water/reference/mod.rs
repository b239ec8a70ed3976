//! The schemes as the formulas state them: one face and one cell at a time, with no thought for speed.
//!
//! The other two solvers are tested against this one, and share no arithmetic with it.

mod force;
mod full;
mod inertial;
mod speeds;

use std::collections::BTreeMap;

use super::engine::{Batch, Engine, Report, SAME_STEP, World};
use super::field::ROUGHNESS_STEP;
use super::records::PASSES_A_SPEED;
use super::{CEILING, CellKind, Field, Pump, Scheme, SolverError};
use crate::grid::{Dir, Edge, Grid, Pos};

pub(super) struct Reference;

impl Engine for Reference {
    fn describe(&self) -> String {
        "scalar code, 1 thread".into()
    }

    fn load(&mut self, _world: &World) -> Result<(), SolverError> {
        Ok(())
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        if let Some(phase) = &batch.phase {
            return world.play_phase(self, batch, phase);
        }
        let field = &mut *world.field;
        let most = i64::from(field.scheme().max_velocity());
        for velocity in field.east.values_mut().iter_mut().chain(field.south.values_mut()) {
            let scaled = i64::from(*velocity) * i64::from(batch.rescale) / i64::from(SAME_STEP);
            *velocity = scaled.clamp(-most, most) as i32;
        }
        let (mut report, pumps) = (batch.blank_report(), batch.forcing.working_pumps(field));
        for pass in 0..batch.passes {
            run_pass(world, batch, &pumps, pass, &mut report);
        }
        let Field { depth, east, south, .. } = &*world.field;
        report.deepest = depth.values().iter().copied().max().unwrap_or(0);
        report.fastest = east.values().iter().chain(south.values()).map(|it| it.abs()).max().unwrap_or(0);
        report.gauges = world.read(&batch.gauges, |pos| depth[pos]);
        Ok(report)
    }
}

/// What crosses a face in a pass, positive to the east or the south.
#[derive(Clone, Copy, Default)]
struct Crossing {
    velocity: i32,
    flux: i32,
}

/// What crosses each cell's east face and its south face.
struct Crossings([Grid<Crossing>; 2]);

impl Crossings {
    /// What crosses a face, which is nothing off the grid.
    fn at(&self, edge: Edge) -> Crossing {
        let faces = &self.0[usize::from(edge.forward() == Dir::South)];
        faces.get(edge.sides()[0]).copied().unwrap_or_default()
    }

    /// What leaves a cell on one side.
    fn out_of(&self, pos: Pos, dir: Dir) -> i32 {
        let edge = Edge::of(pos, dir);
        self.at(edge).flux * if dir == edge.forward() { 1 } else { -1 }
    }
}

fn run_pass(world: &mut World, batch: &Batch, pumps: &BTreeMap<Edge, Pump>, pass: u32, report: &mut Report) {
    let (field, physics, passes_before) = (&mut *world.field, &batch.physics, batch.passes_before + pass);
    let is_free = |field: &Field, edge: Edge| {
        edge.sides().iter().all(|&side| field.kind(side) != CellKind::Wall) && !pumps.contains_key(&edge)
    };
    let crossings = Crossings(each_face(field, |edge| match field.scheme() {
        Scheme::Inertial if is_free(field, edge) => inertial::cross(field, &physics.inertial, edge),
        Scheme::Inertial => Crossing { velocity: 0, flux: pumped(field, pumps.get(&edge)) },
        Scheme::Full if is_free(field, edge) => full::carry(field, &physics.full, edge, passes_before),
        Scheme::Full => Crossing { velocity: velocity(field, edge), flux: pumped(field, pumps.get(&edge)) },
    }));

    let before = Grid::from_fn(field.width(), field.height(), |pos| field.water(pos));
    for (pos, water) in before.iter() {
        let outflow: i32 = Dir::ALL.into_iter().map(|dir| crossings.out_of(pos, dir)).sum();
        field.set_water(pos, water - i64::from(outflow));
    }
    force::apply(field, &batch.forcing, pass, report);

    for meter in batch.meters_on(field) {
        report.metered[meter.section] += i64::from(crossings.out_of(meter.from, meter.dir));
    }
    if let Some(records) = &mut world.records {
        records.note(field, 0..field.height(), passes_before + 1);
        if records.recording.speeds && (passes_before + 1) % PASSES_A_SPEED == 0 {
            speeds::note(records, field, &crossings, physics);
        }
    }

    [field.east, field.south] = match field.scheme() {
        Scheme::Inertial => crossings.0.map(|faces| faces.map(|face| face.velocity)),
        Scheme::Full => {
            let leads = full::leads(field, &before, &batch.forcing);
            each_face(field, |edge| {
                if is_free(field, edge) {
                    full::push(field, &physics.full, &crossings, &leads, edge)
                } else {
                    0
                }
            })
        }
    };
}

/// A value for each cell's east face, and one for its south face.
fn each_face<T>(field: &Field, value: impl Fn(Edge) -> T) -> [Grid<T>; 2] {
    [Edge::EastOf, Edge::SouthOf]
        .map(|face| Grid::from_fn(field.width(), field.height(), |pos| value(face(pos))))
}

fn velocity(field: &Field, edge: Edge) -> i32 {
    match edge {
        Edge::EastOf(pos) => field.east[pos],
        Edge::SouthOf(pos) => field.south[pos],
    }
}

/// What a face's two cells add to the logarithm of friction.
fn roughness(field: &Field, edge: Edge) -> i32 {
    edge.sides().map(|side| field.roughness_steps(field.bed.offset(side))).iter().sum::<i32>()
        * ROUGHNESS_STEP
}

/// What a pump moves to the east or the south.
fn pumped(field: &Field, pump: Option<&Pump>) -> i32 {
    let Some(pump) = pump else { return 0 };
    let outside = field.level(pump.from.step(pump.dir));
    let runs = outside - field.level(pump.from) < pump.lift && outside < CEILING;
    let units = if runs { pump.capacity.min(field.depth[pump.from] / 4) } else { 0 };
    let moved = units << field.scheme().fraction_bits();
    if matches!(pump.dir, Dir::East | Dir::South) { moved } else { -moved }
}
