//! What the three solvers have in common: the work that they are given and the report that they return.

use std::ops::Range;
use std::sync::Arc;

use super::patch::Patch;
use super::readout::{Overview, Picture};
use super::{Area, Field, Forcing, Ledger, Physics, Records, SolverError};
use crate::grid::{Dir, Edge, Pos};

/// A velocity factor that changes nothing.
pub(super) const SAME_STEP: u32 = 1 << 16;

/// A field, and what is recorded about it if anything is.
pub(super) struct World<'a> {
    pub field: &'a mut Field,
    pub records: Option<&'a mut Records>,
}

/// A face whose flow is summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meter {
    /// What leaves this cell…
    pub from: Pos,
    /// …on this side counts as positive.
    pub dir: Dir,
    /// The entry of [`Report::metered`] that it adds to.
    pub section: usize,
}

impl Meter {
    pub(super) fn edge(&self) -> Edge {
        Edge::of(self.from, self.dir)
    }

    /// What a flux to the east or the south counts for.
    pub(super) fn sign(&self) -> i32 {
        if self.dir == self.edge().forward() { 1 } else { -1 }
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
    pub meters: Arc<[Meter]>,
    pub phase: Option<Phase>,
}

/// What makes a batch a phase of a [`Stretch`](super::Stretch). The records note only the end of such a batch.
#[derive(Clone, Debug)]
pub(super) struct Phase {
    /// The areas whose levels are read after the passes.
    pub staffs: Arc<[Area]>,
    /// It is taken before the passes, so that a card hands it over while it runs them.
    pub picture: Option<Picture>,
}

impl Batch {
    /// Passes on a field that has no past, and on which nothing is measured.
    pub fn plain(physics: &Physics, forcing: &Forcing, passes: u32) -> Self {
        let (physics, forcing, gauges, meters) = (*physics, forcing.clone(), Vec::new(), Arc::default());
        Self { physics, forcing, passes, passes_before: 0, rescale: SAME_STEP, gauges, meters, phase: None }
    }

    /// The meters whose faces lie on a field.
    pub fn meters_on<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = &'a Meter> {
        self.meters.iter().filter(|meter| meter.edge().sides().iter().all(|&side| field.bed.contains(side)))
    }

    /// A report in which nothing has happened yet.
    pub fn blank_report(&self) -> Report {
        let sections = self.meters.iter().map(|meter| meter.section + 1).max().unwrap_or(0);
        Report { metered: vec![0; sections], ..Report::default() }
    }
}

/// The outcome of a batch of passes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// What came and went in this batch.
    pub ledger: Ledger,
    /// The part of what was removed that the sinks took.
    pub infiltrated: i64,
    /// What crossed each section's [`Meter`]s, in the ledger's unit.
    pub metered: Vec<i64>,
    /// The greatest depth of any cell at its end, in units.
    pub deepest: i32,
    /// The greatest velocity of any face at its end.
    pub fastest: i32,
    /// One reading for each gauge.
    pub gauges: Vec<GaugeReading>,
    /// One for each of a phase's staffs.
    pub(super) levels_cm: Vec<Option<i32>>,
    /// A phase's picture, row by row.
    pub(super) picture: Vec<u32>,
}

/// A cell at the end of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GaugeReading {
    /// Its depth now.
    pub depth: i32,
    /// Its greatest depth in any pass so far.
    pub peak: i32,
    /// Its greatest speed so far, in units a second, if speeds are kept.
    pub speed: i32,
    /// The number of passes after which the water arrived, for [`Simulation::seconds_at`](super::Simulation::seconds_at).
    pub arrival: Option<u32>,
}

impl World<'_> {
    /// The readings of records that are up to date in memory.
    pub fn read(&self, gauges: &[Pos], depth_at: impl Fn(Pos) -> i32) -> Vec<GaugeReading> {
        let Some(records) = &self.records else { return Vec::new() };
        let reading = |&pos| GaugeReading {
            depth: depth_at(pos),
            peak: records.peak[pos],
            speed: records.speed.get(pos).copied().unwrap_or(0),
            arrival: records.arrival(pos),
        };
        gauges.iter().map(reading).collect()
    }

    /// Runs a phase on an engine that works in main memory. The world is up to date before it and after.
    pub fn play_phase(
        &mut self,
        engine: &mut impl Engine,
        batch: &Batch,
        phase: &Phase,
    ) -> Result<Report, SolverError> {
        let picture = phase.picture.map(|picture| self.picture(picture)).unwrap_or_default();
        let bare = &mut World { field: self.field, records: None };
        let report = engine.advance(bare, &Batch { phase: None, ..batch.clone() })?;
        engine.fetch(bare)?;
        if let Some(records) = &mut self.records {
            records.note(self.field, 0..self.field.height(), batch.passes_before + batch.passes);
        }
        Ok(Report {
            levels_cm: phase.staffs.iter().map(|&staff| self.level_cm(staff)).collect(),
            picture,
            ..report
        })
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

    /// Brings the world up to date. If a graphics card fails meanwhile, the world is as it was.
    fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.fetch_rows(world, 0..world.field.height())
    }

    /// The same for some rows only.
    fn fetch_rows(&mut self, _world: &mut World, _rows: Range<i32>) -> Result<(), SolverError> {
        Ok(())
    }

    /// Takes in some rows that were fetched and then changed.
    fn load_rows(&mut self, _world: &World, _rows: Range<i32>) -> Result<(), SolverError> {
        Ok(())
    }

    /// The same, given how those rows stood when they were fetched.
    fn load_changes(&mut self, world: &World, before: &Patch) -> Result<(), SolverError> {
        self.load_rows(world, before.rows.clone())
    }

    /// Takes in what stands on some faces now.
    fn load_barriers(&mut self, _world: &World, _faces: &[Edge]) -> Result<(), SolverError> {
        Ok(())
    }

    /// Keeps the world that was just fetched, in case the same water is loaded again.
    fn bookmark(&mut self, _world: &World) -> Result<(), SolverError> {
        Ok(())
    }

    /// An overview, if it can give one without a fetch.
    fn overview(&mut self, _world: &World, _stride: i32) -> Result<Option<Overview>, SolverError> {
        Ok(None)
    }

    /// What has crossed between the processor and a card.
    fn traffic(&self) -> Traffic {
        Traffic::default()
    }
}

/// What has crossed between the processor and a graphics card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Traffic {
    /// Uploads and downloads of a whole field.
    pub field_transfers: u64,
    /// The cells whose state went up.
    pub cells_up: u64,
    /// All that came down.
    pub bytes_down: u64,
    /// The times that the processor waited with nothing more queued.
    pub round_trips: u64,
    /// Compute dispatches.
    pub dispatches: u64,
}

impl std::ops::Add for Traffic {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            field_transfers: self.field_transfers + other.field_transfers,
            cells_up: self.cells_up + other.cells_up,
            bytes_down: self.bytes_down + other.bytes_down,
            round_trips: self.round_trips + other.round_trips,
            dispatches: self.dispatches + other.dispatches,
        }
    }
}
