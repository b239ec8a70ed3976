//! A field in motion, and the search for the first cell in which two solvers part.

use std::fmt;

use super::{Error, Field, Point};
use crate::grid::Pos;
use crate::lab::limits::{DURATION_S, to_metres, within};
use crate::lab::run::{Race, Run};
use crate::water::{self, SolverChoice};

/// What runs the water. All give the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Plain, slow code that the others are checked against.
    Reference,
    /// The processor's vector units and cores.
    Cpu,
    /// Compute shaders, on a software adapter if there is no graphics card.
    Gpu,
}

impl Solver {
    /// Whether it can run here, which only [`Self::Gpu`] may not: it needs a Vulkan, Metal or DirectX 12 adapter.
    pub fn check(self) -> Result<(), Error> {
        water::Solver::new(self.choice(), true).map(drop).map_err(Error::new)
    }

    fn choice(self) -> SolverChoice {
        match self {
            Self::Reference => SolverChoice::Reference,
            Self::Cpu => SolverChoice::Cpu,
            Self::Gpu => SolverChoice::Gpu,
        }
    }
}

/// A field on a solver. It chooses its own time steps.
///
/// Reading takes `&mut self` and can fail, since the water may have to come back from a graphics card.
pub struct Simulation(Run);

impl Simulation {
    /// Starts at time zero.
    pub fn new(field: &Field, solver: Solver) -> Result<Self, Error> {
        let mut scene = field.0.scene.clone();
        scene.setup.duration_s = 0.0;
        Run::start(scene, solver.choice()).map(Self).map_err(Error::new)
    }

    /// Runs until this many seconds from the start, up to 366 days. A time that has passed changes nothing.
    pub fn run_until(&mut self, time_s: f64) -> Result<(), Error> {
        self.0.setup.duration_s = end_s(time_s)?.max(self.time_s());
        self.0.finish(|_| Ok(())).map_err(Error::new)
    }

    /// The seconds since the start.
    pub fn time_s(&self) -> f64 {
        self.0.time_s()
    }

    fn at(&mut self, point: Point) -> Result<(&water::Snapshot, Pos), Error> {
        let cell = self
            .0
            .setup
            .frame
            .cell_at(point)
            .ok_or_else(|| Error::new(format!("{point:?} is off the field")))?;
        Ok((self.0.state().map_err(Error::new)?, cell))
    }

    /// The depth of the cell that holds a point.
    pub fn depth_m(&mut self, point: Point) -> Result<f64, Error> {
        self.at(point).map(|(state, cell)| to_metres(state.field().depth[cell]))
    }

    /// Its greatest depth so far.
    pub fn peak_depth_m(&mut self, point: Point) -> Result<f64, Error> {
        self.at(point).map(|(state, cell)| to_metres(state.records().peak[cell]))
    }

    /// When it first held 1 cm, if it has.
    pub fn arrival_s(&mut self, point: Point) -> Result<Option<f64>, Error> {
        self.at(point).map(|(state, cell)| state.arrival_s(cell))
    }

    /// What has crossed each [section](super::Forcing::Section), in the order of adding, positive to its right.
    pub fn crossed_m3(&self) -> Vec<f64> {
        self.0.logs().sections.iter().map(|section| section.volume_m3).collect()
    }

    /// All the water on the field.
    pub fn volume_m3(&mut self) -> Result<f64, Error> {
        self.0.volumes().map(|volumes| volumes.present).map_err(Error::new)
    }

    /// The water that the forcing does not account for, in the solver's integers. It is always zero.
    pub fn mass_error(&mut self) -> Result<i64, Error> {
        self.0.volumes().map(|volumes| volumes.error).map_err(Error::new)
    }

    /// A digest of every cell, the same on every solver and machine.
    pub fn state_hash(&mut self) -> Result<u64, Error> {
        self.0.field().map(water::Field::state_hash).map_err(Error::new)
    }
}

fn end_s(time_s: f64) -> Result<f64, Error> {
    within("the time", time_s, 0.0..=*DURATION_S.end()).map_err(Error::new)
}

/// Where two simulations first part. It displays as a sentence with both values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference(water::Difference);

impl Difference {
    /// The time step, counted from 1.
    pub fn pass(&self) -> u32 {
        self.0.pass
    }

    /// The first cell, as its column from the west and its row from the north. None if only the totals differ.
    pub fn cell(&self) -> Option<[usize; 2]> {
        self.0.cell.map(|pos| [pos.x as usize, pos.y as usize])
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Runs two simulations in step until a time, and compares every cell, its records and the ledger as they go.
///
/// Returns the first pass and cell in which they differ by a bit. If there is one, they are left somewhere near it.
pub fn first_difference(pair: [&mut Simulation; 2], until_s: f64) -> Result<Option<Difference>, Error> {
    let [Simulation(one), Simulation(other)] = pair;
    if (one.setup.frame, one.time_s()) != (other.setup.frame, other.time_s()) {
        return Err(Error::new("only simulations on one grid and at one time can be compared"));
    }
    let duration_s = end_s(until_s)?.max(one.time_s());
    (one.setup.duration_s, other.setup.duration_s) = (duration_s, duration_s);
    let mut race = Race { runs: vec![one, other] };
    let mut found = race.difference().map_err(Error::new)?;
    while found.is_none() && !race.runs[0].is_finished() {
        found = race.step().map_err(Error::new)?;
    }
    Ok(found.map(Difference))
}
