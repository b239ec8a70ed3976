//! A scene in motion on one solver: its time, its ledger and its gauges.

mod compare;
mod drive;
mod history;
mod snapshot;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

pub use compare::Race;
pub use history::History;
use serde::{Deserialize, Serialize};
pub use snapshot::{Sample, Snapshot};

use self::drive::{Batch, Drive};
use self::snapshot::Reliefs;
use super::limits::to_metres;
use super::problem::{Problem, Result, require};
use super::scene::{Edit, Scene, Setup, Works};
use crate::platform::Instant;
use crate::water::{
    self, Field, Forcing, Ledger, Physics, Report, Simulation, Solver, SolverChoice, SolverError,
};

/// `auto` takes a graphics card from this many cells on.
const CELLS_FOR_A_CARD: usize = 1 << 16;
/// A gauge's curve has at most about this many points over the duration.
const CURVE_POINTS: f64 = 2000.0;

impl From<SolverError> for Problem {
    fn from(error: SolverError) -> Self {
        Self::new(error)
    }
}

/// The ledger in cubic metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Volumes {
    /// At the start.
    pub initial: f64,
    /// From inflows, rain and the sea.
    pub added: f64,
    /// To the sea and the drains.
    pub removed: f64,
    /// On the grid now, summed afresh.
    pub present: f64,
    /// What the ledger fails to explain, in the solver's integer units.
    pub error: i64,
}

/// What a gauge has seen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GaugeLog {
    /// The gauge's name.
    pub name: String,
    /// When it first stood in 1 cm of water.
    pub arrival_s: Option<f64>,
    /// Its greatest depth in any pass.
    pub peak_depth_m: f64,
    /// Its depth now.
    pub final_depth_m: f64,
    /// Its level now: the ground's, where it is dry.
    pub final_level_m: f64,
    /// Time, depth and level.
    pub curve: Vec<[f64; 3]>,
    bed: i32,
}

/// A scene on a solver.
pub struct Run {
    /// What stays the same. Its duration may be extended.
    pub setup: Setup,
    works: Arc<Works>,
    simulation: Simulation,
    drive: Drive,
    /// That of the last batch.
    physics: Physics,
    time_s: f64,
    passes: u64,
    solving: Duration,
    /// How many entries of the timetable have happened.
    happened: usize,
    initial: i64,
    ledger: Ledger,
    /// The last batch's, or the last edit's.
    report: Report,
    logs: Vec<GaugeLog>,
    reliefs: Reliefs,
    too_deep: bool,
    notices: Vec<String>,
}

impl Run {
    /// Hands a scene to a solver.
    pub fn start(Scene { setup, field, works, notices }: Scene, choice: SolverChoice) -> Result<Self> {
        let physics = Physics::new(setup.frame.cell_m, f64::INFINITY, setup.manning, 0.0);
        require!(
            setup.duration_s / physics.dt_s() < f64::from(u32::MAX),
            "{} s on cells of {} m would take more than four billion passes. Shorten the run, or use larger cells",
            setup.duration_s,
            setup.frame.cell_m
        );
        let solver = Solver::new(choice, setup.frame.cell_count() >= CELLS_FOR_A_CARD)?;
        let mut run = Self {
            setup,
            works: Arc::new(works),
            initial: field.volume(),
            simulation: Simulation::new(solver, field)?,
            drive: Drive::default(),
            physics,
            time_s: 0.0,
            passes: 0,
            solving: Duration::ZERO,
            happened: 0,
            ledger: Ledger::default(),
            report: Report::default(),
            logs: Vec::new(),
            reliefs: Reliefs::default(),
            too_deep: false,
            notices,
        };
        run.take_stock()?;
        run.keep_timetable()?;
        Ok(run)
    }

    /// Runs one batch, which never passes the duration.
    pub fn step(&mut self) -> Result<()> {
        let batch = self.plan();
        self.solve(&batch)?;
        self.keep_timetable()
    }

    /// Runs to the end, and calls `watch` after each batch.
    pub fn finish(&mut self, mut watch: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        while !self.is_finished() {
            self.step()?;
            watch(self)?;
        }
        Ok(())
    }

    fn plan(&mut self) -> Batch {
        let event_s = self.setup.timetable.get(self.happened).map_or(f64::INFINITY, |(at_s, _)| *at_s);
        let stop_s = event_s.min(self.setup.duration_s);
        self.drive.next(&self.setup, &self.works, self.time_s, stop_s, self.report.deepest)
    }

    fn solve(&mut self, batch: &Batch) -> Result<()> {
        let started = Instant::now();
        self.report = self.simulation.advance(&batch.physics, &batch.forcing, batch.passes)?;
        self.solving += started.elapsed();
        self.ledger += self.report.ledger;
        self.passes += u64::from(batch.passes);
        (self.physics, self.time_s) = (batch.physics, batch.end_s);
        self.read_report();
        Ok(())
    }

    fn keep_timetable(&mut self) -> Result<()> {
        let due = self.setup.timetable.partition_point(|(at_s, _)| *at_s <= self.time_s);
        let edits: Vec<_> =
            self.setup.timetable[self.happened..due].iter().map(|(_, edit)| edit.clone()).collect();
        self.happened = due;
        self.edit(&edits)
    }

    /// Changes the scene between two batches. Water that is poured in or taken out enters the ledger.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<()> {
        if edits.is_empty() {
            return Ok(());
        }
        let (works, ledger) = (Arc::make_mut(&mut self.works), &mut self.ledger);
        self.simulation.edit(|field| {
            for edit in edits {
                let poured = works.apply(edit, field);
                *ledger += Ledger { added: poured.max(0), removed: (-poured).max(0) };
            }
        })?;
        self.reliefs.outdate();
        self.take_stock()
    }

    /// Brings all that is derived from the cells and the works up to date.
    fn take_stock(&mut self) -> Result<()> {
        let field = self.simulation.snapshot()?.field();
        self.drive.survey(&self.works, field, &self.setup.frame);
        let mut earlier = std::mem::take(&mut self.logs);
        for gauge in &self.works.gauges {
            let known = earlier.iter().position(|log| log.name == gauge.name);
            let log = known.map(|index| earlier.remove(index)).unwrap_or_default();
            self.logs.push(GaugeLog { name: gauge.name.clone(), bed: field.bed[gauge.cell], ..log });
        }
        self.simulation.set_gauges(&self.works.gauges.iter().map(|gauge| gauge.cell).collect::<Vec<_>>());
        self.report = self.simulation.advance(&self.physics, &Forcing::default(), 0)?;
        self.read_report();
        Ok(())
    }

    fn read_report(&mut self) {
        let (time_s, finished) = (self.time_s, self.is_finished());
        let interval_s = if finished { 0.0 } else { self.setup.duration_s / CURVE_POINTS };
        for (log, reading) in self.logs.iter_mut().zip(&self.report.gauges) {
            log.arrival_s = reading.arrival.map(|passes| self.simulation.seconds_at(passes).min(time_s));
            log.peak_depth_m = to_metres(reading.peak);
            log.final_depth_m = to_metres(reading.depth);
            log.final_level_m = to_metres(log.bed + reading.depth);
            if log.curve.last().is_none_or(|last| time_s > last[0] + interval_s) {
                log.curve.push([time_s, log.final_depth_m, log.final_level_m]);
            }
        }
        let limit_m = *Physics::FLOW_DEPTHS_M.end();
        if to_metres(self.report.deepest) > limit_m && !std::mem::replace(&mut self.too_deep, true) {
            self.notices.push(format!(
                "some water is more than {limit_m} m deep. Its volume is exact, but it flows as if it were \
                 {limit_m} m deep"
            ));
        }
    }

    /// Whether it has reached its duration.
    pub fn is_finished(&self) -> bool {
        self.time_s >= self.setup.duration_s
    }

    /// The seconds since the start.
    pub fn time_s(&self) -> f64 {
        self.time_s
    }

    /// What each gauge has seen.
    pub fn gauges(&self) -> &[GaugeLog] {
        &self.logs
    }

    /// The solver, and how it has fared.
    pub fn pace(&mut self) -> Pace {
        let solver = self.simulation.solver();
        Pace {
            solver: solver.name().into(),
            adapter: solver.adapter().map(str::to_owned),
            device: solver.describe(),
            passes: self.passes,
            solve_s: self.solving.as_secs_f64(),
            cells: self.setup.frame.cell_count(),
            dt_s: self.physics.dt_s(),
        }
    }

    /// What the user has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.extend(self.simulation.solver().take_notice());
        std::mem::take(&mut self.notices)
    }

    /// Every cell, exactly, with its peak and its time of arrival.
    pub fn state(&mut self) -> Result<&water::Snapshot> {
        Ok(self.simulation.snapshot()?)
    }

    /// The cells.
    pub fn field(&mut self) -> Result<&Field> {
        Ok(self.state()?.field())
    }

    /// The ledger, checked against a fresh sum of the grid.
    pub fn volumes(&mut self) -> Result<Volumes> {
        let (present, Ledger { added, removed }) = (self.field()?.volume(), self.ledger);
        let unit_m3 = to_metres(1) * self.setup.frame.cell_m * self.setup.frame.cell_m;
        let error = self.initial + added - removed - present;
        let [initial, added, removed, present] =
            [self.initial, added, removed, present].map(|it| it as f64 * unit_m3);
        Ok(Volumes { initial, added, removed, present, error })
    }
}

/// A solver, and how it has fared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// Its name.
    pub solver: String,
    /// The graphics adapter, if it uses one.
    pub adapter: Option<String>,
    /// What it runs on, in a few words.
    pub device: String,
    /// The passes so far.
    pub passes: u64,
    /// The wall-clock time that they took.
    pub solve_s: f64,
    /// The last time step.
    pub dt_s: f64,
    cells: usize,
}

impl Pace {
    /// Millions of cell updates a second, sleeping cells included.
    pub fn million_updates(&self) -> f64 {
        self.passes as f64 * self.cells as f64 / self.solve_s.max(1e-9) / 1e6
    }
}

impl std::fmt::Display for Pace {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { solver, device, solve_s, .. } = self;
        write!(f, "{solver} ({device}): {solve_s:.2} s, {:.1} M cell updates/s", self.million_updates())
    }
}
