//! A long run whose field stays with the solver: batches of passes, each with its own forcing and time step.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::engine::{Batch, Meter, Report, SAME_STEP, World};
use super::{CellKind, Field, Forcing, Overview, Physics, Recording, Records, Scheme, Solver, SolverError};
use crate::grid::{Grid, Pos};

/// A moment of a [`Simulation`], from which it can continue exactly.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    field: Field,
    records: Records,
    /// Each change of time step so far.
    steps: Vec<Step>,
    passes: u32,
}

/// A stretch of passes with one time step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Step {
    passes_before: u32,
    start_s: f64,
    dt_s: f64,
}

/// What a file keeps of a [`Snapshot`]: all that the passes have changed, without the ground and the works.
#[derive(Serialize, Deserialize)]
pub struct Moment<'a> {
    scheme: Scheme,
    /// Depths, then velocities to the east and to the south.
    water: [Cow<'a, Grid<i32>>; 3],
    fractions: Cow<'a, Grid<u8>>,
    records: Cow<'a, Records>,
    steps: Cow<'a, [Step]>,
    passes: u32,
}

impl Snapshot {
    /// The cells.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// What each cell has been through.
    pub fn records(&self) -> &Records {
        &self.records
    }

    /// When the water arrived in a cell, in seconds from the start.
    pub fn arrival_s(&self, pos: Pos) -> Option<f64> {
        self.records.arrival(pos).map(|passes| self.seconds_at(passes))
    }

    /// The number of passes run so far.
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// What to store, to [resume](Simulation::resume) from later.
    pub fn moment(&self) -> Moment<'_> {
        let Self { field, records, steps, passes } = self;
        Moment {
            scheme: field.scheme(),
            water: [&field.depth, &field.east, &field.south].map(Cow::Borrowed),
            fractions: Cow::Borrowed(&field.fractions),
            records: Cow::Borrowed(records),
            steps: Cow::Borrowed(steps),
            passes: *passes,
        }
    }

    fn seconds_at(&self, passes: u32) -> f64 {
        let begun = self.steps.partition_point(|step| step.passes_before <= passes);
        self.steps[..begun].last().map_or(0.0, |step| {
            step.start_s + f64::from(passes.saturating_sub(step.passes_before)) * step.dt_s
        })
    }

    fn world(&mut self) -> World<'_> {
        World { field: &mut self.field, records: Some(&mut self.records) }
    }
}

/// A field that stays with its solver, on the graphics card if that is where it runs.
pub struct Simulation {
    solver: Solver,
    /// Its water and records may lag behind the solver's.
    state: Snapshot,
    gauges: Vec<Pos>,
    meters: Arc<[Meter]>,
}

impl Simulation {
    /// Hands a field to a solver.
    pub fn new(solver: Solver, field: Field, recording: Recording) -> Result<Self, SolverError> {
        let records = Records::new(&field, recording);
        let state = Snapshot { field, records, steps: Vec::new(), passes: 0 };
        let mut simulation = Self { solver, state, gauges: Vec::new(), meters: Arc::default() };
        simulation.load()?;
        Ok(simulation)
    }

    /// Hands over cells that were set from outside.
    fn load(&mut self) -> Result<(), SolverError> {
        let Snapshot { field, records, passes, .. } = &mut self.state;
        field.check()?;
        records.note(field, 0..field.height(), *passes);
        self.solver.load(&mut self.state.world())
    }

    /// The solver, for its name, adapter and notices.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// The same simulation at the same moment, on another solver.
    pub fn fork(&mut self, solver: Solver) -> Result<Self, SolverError> {
        let state = self.snapshot()?.clone();
        let mut fork = Self { solver, state, gauges: self.gauges.clone(), meters: self.meters.clone() };
        fork.load()?;
        Ok(fork)
    }

    /// Names the cells that every [`Report`] reads. One that lies off the grid reads the nearest cell.
    pub fn set_gauges(&mut self, gauges: &[Pos]) {
        let field = &self.state.field;
        let nearest =
            |pos: &Pos| Pos::new(pos.x.clamp(0, field.width() - 1), pos.y.clamp(0, field.height() - 1));
        self.gauges = gauges.iter().map(nearest).collect();
    }

    /// Names the faces whose flow every [`Report`] sums up.
    pub fn set_meters(&mut self, meters: impl IntoIterator<Item = Meter>) {
        self.meters = meters.into_iter().collect();
    }

    /// Runs a batch without moving the grid to or from the device. If the time step differs from the last batch's,
    /// velocities are rescaled first. A batch of no passes only reports.
    pub fn advance(
        &mut self,
        physics: &Physics,
        forcing: &Forcing,
        passes: u32,
    ) -> Result<Report, SolverError> {
        let (passes_before, dt_s) = (self.state.passes, physics.dt_s());
        let passes_after = passes_before
            .checked_add(passes)
            .ok_or_else(|| SolverError::OutOfRange("a run cannot exceed 4,294,967,295 passes".into()))?;
        let last_dt_s = self.state.steps.last().map(|step| step.dt_s);
        let step_changes = passes > 0 && last_dt_s != Some(dt_s);
        let rescale = match last_dt_s {
            Some(last) if step_changes => ((dt_s / last).min(16.0) * f64::from(SAME_STEP)).round() as u32,
            _ => SAME_STEP,
        };
        let (forcing, gauges, meters) = (forcing.clone(), self.gauges.clone(), self.meters.clone());
        let batch =
            Batch { physics: *physics, forcing, passes, passes_before, rescale, gauges, meters, phase: None };
        let report = self.solver.advance(&mut self.state.world(), &batch)?;
        if step_changes {
            self.state.steps.push(Step { passes_before, start_s: self.seconds_at(passes_before), dt_s });
        }
        self.state.passes = passes_after;
        Ok(report)
    }

    /// The time after a number of passes, in seconds from the start.
    pub fn seconds_at(&self, passes: u32) -> f64 {
        self.state.seconds_at(passes)
    }

    /// The present moment, read back from the device if need be. Clone it to return to it later.
    pub fn snapshot(&mut self) -> Result<&Snapshot, SolverError> {
        self.solver.fetch(&mut self.state.world())?;
        Ok(&self.state)
    }

    /// The present moment with one sample for each square of `stride` cells a side. A card sends only that.
    pub fn overview(&mut self, stride: i32) -> Result<Overview, SolverError> {
        let from_afar = self.solver.overview(&mut self.state.world(), stride)?;
        from_afar.map_or_else(|| self.snapshot().map(|it| Overview::of(&it.field, &it.records, stride)), Ok)
    }

    /// The field, for its beds, kinds and barriers. Its water may be out of date.
    pub fn ground(&self) -> &Field {
        &self.state.field
    }

    /// Returns to a moment of this simulation or of another.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SolverError> {
        self.state.clone_from(snapshot);
        self.set_gauges(&self.gauges.clone());
        self.solver.load(&mut self.state.world())
    }

    /// Puts stored water on this simulation's ground, which must have its size and scheme. Walls keep none.
    pub fn resume(&mut self, moment: Moment) -> Result<(), SolverError> {
        let Moment { scheme, water: [depth, east, south], fractions, records, steps, passes } = moment;
        let field = &mut self.state.field;
        let fits = scheme == field.scheme()
            && [&depth, &east, &south].iter().all(|grid| grid.size() == field.bed.size())
            && fractions.size() == field.fractions.size()
            && fractions.values().iter().all(|&fraction| fraction >> scheme.fraction_bits() == 0)
            && records.is_like(&self.state.records)
            && steps.iter().all(|step| step.dt_s.is_normal() && step.start_s.is_finite());
        if !fits {
            return Err(SolverError::OutOfRange("the stored water does not fit this grid".into()));
        }
        (field.depth, field.east, field.south) = (depth.into_owned(), east.into_owned(), south.into_owned());
        field.fractions = fractions.into_owned();
        for pos in field.bed.positions() {
            if field.kind(pos) == CellKind::Wall {
                field.set_water(pos, 0);
            }
        }
        (self.state.records, self.state.steps) = (records.into_owned(), steps.into_owned());
        self.state.passes = passes;
        self.load()
    }

    /// Changes the cells and faces of some rows between batches. Elsewhere `change` must alter nothing, and sees water
    /// that may be out of date. No ledger counts what it adds or removes. After an error, [`Self::restore`] a snapshot.
    pub fn edit<T>(
        &mut self,
        rows: Range<i32>,
        change: impl FnOnce(&mut Field, &Records) -> T,
    ) -> Result<T, SolverError> {
        // A cell's north face belongs to the row above.
        let height = self.state.field.height();
        let rows =
            if rows.is_empty() { 0..0 } else { rows.start.clamp(1, height) - 1..rows.end.clamp(0, height) };
        let passes = self.state.passes;
        self.solver.edit(&mut self.state.world(), rows.clone(), |World { field, records }| {
            let records = records.as_mut().expect("a simulation keeps records");
            let outcome = change(field, records);
            field.check_rows(rows.clone())?;
            records.note(field, rows, passes);
            Ok(outcome)
        })
    }
}
