//! A scene in motion on one solver: its time, its ledger and its gauges.

mod caps;
mod checkpoint;
mod compare;
mod drive;
mod governor;
mod history;
mod logs;
mod pace;
mod snapshot;
#[cfg(test)]
mod tests;
mod timetable;

use std::sync::Arc;
use std::time::Duration;

pub use caps::Capped;
pub use checkpoint::{Checkpoint, STATE_FILE};
pub use compare::Race;
pub use history::History;
pub use logs::{GaugeLog, Logs, SectionLog};
pub use pace::Pace;
use serde::{Deserialize, Serialize};
pub use snapshot::{Change, Sample, Snapshot};

use self::caps::CapWatch;
use self::drive::{Batch, Drive};
use self::snapshot::Reliefs;
use self::timetable::Timetable;
use super::limits::to_metres;
use super::problem::{Problem, Result, require};
use super::scene::{Edit, Scene, Setup, Works};
use crate::grid::Pos;
use crate::language::{decimal, say};
use crate::platform::Instant;
use crate::water::{
    self, Field, Forcing, Meter, Physics, Recording, Report, Simulation, Solver, SolverChoice, SolverError,
};

/// `auto` tries a graphics card from this many cells on.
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
    /// To the sea, the drains, the outflows and the soil.
    pub removed: f64,
    /// The soil's part of that.
    pub infiltrated: f64,
    /// On the grid now, summed afresh.
    pub present: f64,
    /// What the ledger fails to explain, in the solver's integers.
    pub error: i64,
}

/// The ledger, in the unit of the field's volume, and the passes so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Account {
    initial: i128,
    added: i128,
    removed: i128,
    infiltrated: i128,
    passes: u64,
}

/// A scene on a solver.
pub struct Run {
    /// What stays the same. Its duration may be extended.
    pub setup: Setup,
    first_duration_s: f64,
    works: Arc<Works>,
    timetable: Timetable,
    simulation: Simulation,
    drive: Drive,
    /// That of the last batch.
    physics: Physics,
    time_s: f64,
    /// The passes that this solver has run, and the time that they took.
    timed: (u64, Duration),
    account: Account,
    /// The last batch's, or the last edit's.
    report: Report,
    logs: Logs,
    caps: CapWatch,
    reliefs: Reliefs,
    too_deep: bool,
    notices: Vec<String>,
}

impl Run {
    /// Hands a scene to a solver.
    pub fn start(
        Scene { setup, field, works, timetable, notices, .. }: Scene,
        choice: SolverChoice,
    ) -> Result<Self> {
        let physics = Physics::new(setup.frame.cell_m, f64::INFINITY, setup.manning, 0.0);
        require!(
            setup.duration_s / physics.dt_s() < f64::from(u32::MAX),
            "lab-run-too-long",
            duration = decimal(setup.duration_s),
            side = decimal(setup.frame.cell_m)
        );
        let arrival_depth = (setup.arrival_depth_m / to_metres(1)) as i32;
        let mut run = Self {
            first_duration_s: setup.duration_s,
            works: Arc::new(works),
            timetable: Timetable::new(timetable),
            account: Account { initial: field.volume().into(), ..Account::default() },
            simulation: Simulation::new(
                solver_for(&setup, choice)?,
                field,
                Recording { arrival_depth, speeds: true },
            )?,
            setup,
            drive: Drive::default(),
            physics,
            time_s: 0.0,
            timed: Default::default(),
            report: Report::default(),
            logs: Logs::default(),
            caps: CapWatch::default(),
            reliefs: Reliefs::default(),
            too_deep: false,
            notices,
        };
        run.keep_timetable()?;
        run.take_stock()?;
        Ok(run)
    }

    /// The same run at the same moment, on another solver whose clock starts now.
    pub fn fork(&mut self, choice: SolverChoice) -> Result<Self> {
        Ok(Self {
            simulation: self.simulation.fork(solver_for(&self.setup, choice)?)?,
            setup: self.setup.clone(),
            works: self.works.clone(),
            timetable: self.timetable.clone(),
            drive: self.drive.clone(),
            timed: Default::default(),
            report: self.report.clone(),
            logs: self.logs.clone(),
            caps: self.caps.clone(),
            reliefs: self.reliefs.clone(),
            notices: Vec::new(),
            ..*self
        })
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

    /// The first time for an output after `time_s`, if the user chose them.
    fn output_after(&self, time_s: f64) -> Option<f64> {
        let interval_s = self.setup.output_interval_s?;
        let passed = (time_s / interval_s).floor();
        [passed + 1.0, passed + 2.0]
            .map(|count| count * interval_s)
            .into_iter()
            .find(|&next_s| next_s > time_s)
    }

    fn plan(&mut self) -> Batch {
        let stop_s = self.timetable.next_s().min(self.setup.duration_s);
        let stop_s = self.output_after(self.time_s).map_or(stop_s, |output_s| output_s.min(stop_s));
        self.drive.next(&self.setup, &self.works, self.time_s, stop_s, self.report.deepest)
    }

    fn solve(&mut self, batch: &Batch) -> Result<()> {
        let started = Instant::now();
        self.report = self.simulation.advance(&batch.physics, &batch.forcing, batch.passes)?;
        self.timed = (self.timed.0 + u64::from(batch.passes), self.timed.1 + started.elapsed());
        let (account, Report { ledger, infiltrated, .. }) = (&mut self.account, &self.report);
        account.added += i128::from(ledger.added);
        account.removed += i128::from(ledger.removed);
        account.infiltrated += i128::from(*infiltrated);
        account.passes += u64::from(batch.passes);

        let is_output = self.output_after(self.time_s).is_none_or(|output_s| batch.end_s >= output_s);
        (self.physics, self.time_s) = (batch.physics, batch.end_s);
        self.drive.memory.governor.observe(self.fastest_m_s(), batch.passes);
        self.logs.read_sections(&self.report, self.unit_m3(), f64::from(batch.passes) * batch.physics.dt_s());
        self.read_report(is_output);
        let now = (self.time_s, self.account.passes);
        if self.caps.is_due(&self.setup, &self.report, batch.passes, now) {
            let field = self.simulation.snapshot()?.field();
            self.notices.extend(self.caps.look(&self.setup, field, &self.physics, now));
        }
        Ok(())
    }

    /// Changes the scene between two batches. Water that is poured in or taken out enters the ledger.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<()> {
        for edit in edits {
            if let Edit::Breach(breach) = edit {
                self.begin(breach, self.time_s)?;
                continue;
            }
            let (rows, works) = (self.works.rows_of(edit), Arc::make_mut(&mut self.works));
            if rows.is_some() {
                self.reliefs.outdate();
                self.drive.memory.governor.startle();
            }
            let poured = self.simulation.edit(rows.unwrap_or(0..0), |field, _| works.apply(edit, field))?;
            self.account.added += i128::from(poured.max(0));
            self.account.removed -= i128::from(poured.min(0));
        }
        if edits.is_empty() { Ok(()) } else { self.take_stock() }
    }

    /// Brings all that is derived from the cells and the works up to date.
    fn take_stock(&mut self) -> Result<()> {
        self.drive.survey(&self.works, self.simulation.ground(), &self.setup.frame);
        self.logs.follow(&self.works);
        self.simulation.set_gauges(&Vec::from_iter(self.works.gauges.iter().map(|gauge| gauge.cell)));
        self.simulation.set_meters(self.works.sections.iter().enumerate().flat_map(|(section, line)| {
            line.steps.iter().map(move |step| Meter { from: step.left, dir: step.across, section })
        }));
        self.report = self.simulation.advance(&self.physics, &Forcing::default(), 0)?;
        self.read_report(false);
        Ok(())
    }

    /// `is_output` says that the user's interval, if there is one, has just ended.
    fn read_report(&mut self, is_output: bool) {
        self.logs.read_gauges(&self.report, &self.works, &self.simulation, self.time_s);
        let gap_s = match self.setup.output_interval_s {
            _ if self.is_finished() => 0.0,
            Some(_) if is_output => 0.0,
            Some(_) => f64::INFINITY,
            None => self.setup.duration_s / CURVE_POINTS,
        };
        self.logs.extend_curves(self.time_s, gap_s);
        let limit_m = *Physics::FLOW_DEPTHS_M.end();
        if to_metres(self.report.deepest) > limit_m && !std::mem::replace(&mut self.too_deep, true) {
            self.notices.push(say!("lab-run-too-deep", limit = decimal(limit_m)));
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

    /// The greatest velocity through any face.
    pub fn fastest_m_s(&self) -> f64 {
        self.physics.cells_a_second(self.setup.scheme, self.report.fastest) * self.setup.frame.cell_m
    }

    /// What the gauges and the sections have seen.
    pub fn logs(&self) -> &Logs {
        &self.logs
    }

    /// When and where the scheme's cap on speed has been seen to act.
    pub fn capped(&self) -> Option<Capped> {
        self.caps.capped
    }

    /// When the scene's own breaches open.
    pub fn breach_times_s(&self) -> impl Iterator<Item = f64> {
        self.timetable.breaches.iter().map(|(at_s, _)| *at_s)
    }

    /// The solver, and how it has fared.
    pub fn pace(&mut self) -> Pace {
        let solver = self.simulation.solver();
        Pace {
            solver: solver.name().into(),
            adapter: solver.adapter().map(str::to_owned),
            device: solver.describe(),
            passes: self.account.passes,
            solve_s: self.timed.1.as_secs_f64(),
            updates: self.timed.0 as f64 * self.setup.frame.cell_count() as f64,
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

    /// Every cell, and a function that gives the highest level of one that has been wet.
    pub fn state_with_levels(&mut self) -> Result<(&water::Snapshot, impl Fn(Pos) -> i32)> {
        let (state, earlier) = (self.simulation.snapshot()?, &self.timetable.earlier_levels);
        let level = move |pos| state.field().bed[pos] + state.records().peak[pos];
        Ok((state, move |pos| earlier.get(&pos).map_or(level(pos), |&earlier| earlier.max(level(pos)))))
    }

    fn unit_m3(&self) -> f64 {
        self.simulation.ground().volume_unit_m() * self.setup.frame.cell_m * self.setup.frame.cell_m
    }

    /// The ledger, checked against a fresh sum of the grid.
    pub fn volumes(&mut self) -> Result<Volumes> {
        self.field().map(Field::volume).map(|present| self.volumes_with(present))
    }

    fn volumes_with(&self, present: i64) -> Volumes {
        let (present, Account { initial, added, removed, infiltrated, .. }) = (present.into(), self.account);
        let error = (initial + added - removed - present) as i64;
        let [initial, added, removed, infiltrated, present] =
            [initial, added, removed, infiltrated, present].map(|it: i128| it as f64 * self.unit_m3());
        Volumes { initial, added, removed, infiltrated, present, error }
    }
}

fn solver_for(setup: &Setup, choice: SolverChoice) -> Result<Solver> {
    Ok(Solver::new(choice, setup.frame.cell_count() >= CELLS_FOR_A_CARD)?)
}
