//! A long run whose field stays with the solver: batches of passes, each with its own forcing and time step.

use super::engine::{Batch, Records, Report, SAME_STEP, World};
use super::{ARRIVAL_DEPTH, Field, Forcing, Physics, Solver, SolverError};
use crate::grid::{Grid, Pos};

/// A moment of a [`Simulation`], from which it can continue exactly.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    field: Field,
    pub(super) records: Records,
    /// Each change of time step so far.
    steps: Vec<Step>,
    passes: u32,
}

/// A stretch of passes with one time step.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    passes_before: u32,
    start_s: f64,
    dt_s: f64,
}

impl Snapshot {
    /// The cells.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Each cell's greatest depth so far, in units.
    pub fn peak(&self) -> &Grid<i32> {
        &self.records.peak
    }

    /// When a cell first held 1 cm, in seconds from the start.
    pub fn arrival_s(&self, pos: Pos) -> Option<f64> {
        (self.records.peak[pos] >= ARRIVAL_DEPTH).then(|| self.seconds_at(self.records.arrival[pos]))
    }

    /// The number of passes run so far.
    pub fn passes(&self) -> u32 {
        self.passes
    }

    fn seconds_at(&self, passes: u32) -> f64 {
        let begun = self.steps.partition_point(|step| step.passes_before <= passes);
        self.steps[..begun]
            .last()
            .map_or(0.0, |step| step.start_s + f64::from(passes - step.passes_before) * step.dt_s)
    }

    fn world(&mut self) -> World<'_> {
        World { field: &mut self.field, records: Some(&mut self.records) }
    }
}

/// A field that stays with its solver, on the graphics card if that is where it runs.
pub struct Simulation {
    solver: Solver,
    /// Its cells and records may lag behind the solver's.
    state: Snapshot,
    gauges: Vec<Pos>,
}

impl Simulation {
    /// Hands a field to a solver.
    pub fn new(solver: Solver, field: Field) -> Result<Self, SolverError> {
        let (width, height) = (field.width(), field.height());
        let records =
            Records { peak: Grid::filled(width, height, 0), arrival: Grid::filled(width, height, 0) };
        let state = Snapshot { field, records, steps: Vec::new(), passes: 0 };
        let mut simulation = Self { solver, state, gauges: Vec::new() };
        simulation.load()?;
        Ok(simulation)
    }

    /// Hands over cells that were set from outside.
    fn load(&mut self) -> Result<(), SolverError> {
        self.state.records.note(&self.state.field.depth, self.state.passes);
        self.solver.load(&mut self.state.world())
    }

    /// The solver, for its name, adapter and notices.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Names the cells that every [`Report`] reads. One that lies off the grid reads the nearest cell.
    pub fn set_gauges(&mut self, gauges: &[Pos]) {
        let field = &self.state.field;
        let nearest =
            |pos: &Pos| Pos::new(pos.x.clamp(0, field.width() - 1), pos.y.clamp(0, field.height() - 1));
        self.gauges = gauges.iter().map(nearest).collect();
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
        let (forcing, gauges) = (forcing.clone(), self.gauges.clone());
        let batch = Batch { physics: *physics, forcing, passes, passes_before, rescale, gauges };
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

    /// Returns to a moment of this simulation or of another.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SolverError> {
        self.state.clone_from(snapshot);
        self.set_gauges(&self.gauges.clone());
        self.solver.load(&mut self.state.world())
    }

    /// Changes the cells between batches, at the cost of a trip from the device and back. The field must keep its
    /// size. No ledger counts the water that `change` adds or removes. After an error, [`Self::restore`] a snapshot.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Field) -> T) -> Result<T, SolverError> {
        self.solver.fetch(&mut self.state.world())?;
        let size = (self.state.field.width(), self.state.field.height());
        let outcome = change(&mut self.state.field);
        if (self.state.field.width(), self.state.field.height()) != size {
            return Err(SolverError::OutOfRange("an edit changed the size of the grid".into()));
        }
        self.load()?;
        Ok(outcome)
    }
}
