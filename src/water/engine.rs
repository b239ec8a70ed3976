//! What the three solvers have in common: the work that they are given and the report that they return.

use super::{ARRIVAL_DEPTH, Field, Forcing, Ledger, Physics, SolverError};
use crate::grid::{Grid, Pos};

/// A velocity factor that changes nothing.
pub(super) const SAME_STEP: u32 = 1 << 16;

/// A field, and what is recorded about it if anything is.
pub(super) struct World<'a> {
    pub field: &'a mut Field,
    pub records: Option<&'a mut Records>,
}

/// What each cell has been through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Records {
    /// The greatest depth so far.
    pub peak: Grid<i32>,
    /// The number of passes after which `peak` reached [`ARRIVAL_DEPTH`]; 0 until then.
    pub arrival: Grid<u32>,
}

impl Records {
    /// Enters the depths after `passes` passes.
    pub fn note(&mut self, depths: &Grid<i32>, passes: u32) {
        let records = self.peak.values_mut().iter_mut().zip(self.arrival.values_mut());
        for ((peak, arrival), &depth) in
            records.zip(depths.values()).filter(|((peak, _), depth)| **depth > **peak)
        {
            if *peak < ARRIVAL_DEPTH && depth >= ARRIVAL_DEPTH {
                *arrival = passes;
            }
            *peak = depth;
        }
    }
}

/// A run of passes with one time step.
#[derive(Clone, Debug)]
pub(super) struct Batch {
    pub physics: Physics,
    pub forcing: Forcing,
    pub passes: u32,
    /// How many passes came before, for the records.
    pub passes_before: u32,
    /// Every velocity is first multiplied by this over [`SAME_STEP`], toward zero, and capped.
    pub rescale: u32,
    /// The cells to report on.
    pub gauges: Vec<Pos>,
}

/// The outcome of a batch of passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What came and went in this batch.
    pub ledger: Ledger,
    /// The greatest depth of any cell at its end, in units.
    pub deepest: i32,
    /// One reading for each gauge.
    pub gauges: Vec<GaugeReading>,
}

/// A cell at the end of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GaugeReading {
    /// Its depth now.
    pub depth: i32,
    /// Its greatest depth in any pass so far.
    pub peak: i32,
    /// The number of passes after which it first held 1 cm, for [`Simulation::seconds_at`](super::Simulation::seconds_at).
    pub arrival: Option<u32>,
}

impl GaugeReading {
    pub(super) fn new(depth: i32, peak: i32, arrival: u32) -> Self {
        Self { depth, peak, arrival: (peak >= ARRIVAL_DEPTH).then_some(arrival) }
    }
}

impl World<'_> {
    /// The readings of a world that is up to date in memory.
    pub fn read(&self, gauges: &[Pos]) -> Vec<GaugeReading> {
        let Some(records) = &self.records else { return Vec::new() };
        gauges
            .iter()
            .map(|&pos| GaugeReading::new(self.field.depth[pos], records.peak[pos], records.arrival[pos]))
            .collect()
    }
}

/// One way of running passes.
pub(super) trait Engine: Send {
    /// What it runs on, for people.
    fn describe(&self) -> String;

    /// Starts on a world that is new, or that was changed from outside.
    fn load(&mut self, world: &World) -> Result<(), SolverError>;

    /// Runs a batch on the loaded world, which may be out of date afterwards.
    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError>;

    /// Brings the world up to date.  If a graphics card fails meanwhile, the world is as it was.
    fn fetch(&mut self, _world: &mut World) -> Result<(), SolverError> {
        Ok(())
    }
}
