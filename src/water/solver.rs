//! Choosing a solver, and carrying on when its device is lost.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cpu::{Cpu, Tuning};
use super::engine::{Batch, Engine, Report, Traffic, World};
use super::gpu::Card;
use super::journal::Journal;
use super::patch::Patch;
use super::reference::Reference;
use super::trial::Trials;
use super::{Field, Overview, Scheme};
use crate::grid::Edge;
use crate::language::say;

/// Which solver the user asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum SolverChoice {
    /// A graphics card where a short trial finds it faster, and otherwise the processor.
    #[default]
    Auto,
    /// Compute shaders, on a software adapter if there is no graphics card.
    Gpu,
    /// The processor's vector units and cores.
    Cpu,
    /// Plain, slow code that the others are checked against.
    Reference,
}

impl SolverChoice {
    /// The three solvers themselves, the reference first.
    pub const SOLVERS: [Self; 3] = [Self::Reference, Self::Cpu, Self::Gpu];

    /// Whether it is part of this program: a browser has no `gpu` solver.
    pub fn is_built_in(&self) -> bool {
        *self != Self::Gpu || cfg!(not(target_family = "wasm"))
    }

    /// The name as the command line has it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Gpu => "gpu",
            Self::Cpu => "cpu",
            Self::Reference => "reference",
        }
    }
}

/// Why water could not be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum SolverError {
    /// The `gpu` solver has nothing to run on.
    #[error("{}", say!("solver-error-no-adapter", cause = .0))]
    NoAdapter(String),
    /// The graphics device failed, ran out of memory or stopped answering.
    #[error("{}", say!("solver-error-device", cause = .0))]
    Device(String),
    /// The field lies outside the ranges in which the arithmetic is safe.
    #[error("{}", say!("solver-error-range", cause = .0))]
    OutOfRange(String),
    /// Whoever asked for it has gone.
    #[error("{}", say!("solver-error-unwanted"))]
    Unwanted,
}

/// One of the three solvers, ready to run.
pub struct Solver {
    engine: Box<dyn Engine>,
    kind: SolverChoice,
    /// The card that it runs on, or that `auto` may choose.
    card: Option<Arc<Card>>,
    /// What `auto` chooses by, while it has a card.
    trials: Option<Arc<Trials>>,
    notice: Option<String>,
    /// While the cpu stands by to take over.
    journal: Option<Journal>,
    /// Whether the world in memory is up to date.
    fetched: bool,
    /// That of the engines that it has had before.
    traffic: Traffic,
}

impl Solver {
    /// Starts a solver. `large` says that the grid is big enough for `auto` to try a graphics card.
    pub fn new(choice: SolverChoice, large: bool) -> Result<Self, SolverError> {
        match choice {
            SolverChoice::Reference => Ok(Self::with(Reference, choice)),
            SolverChoice::Gpu => Self::gpu(Arc::new(Card::find()?)),
            SolverChoice::Auto if large && SolverChoice::Gpu.is_built_in() => {
                Ok(Self::auto(Card::find_hardware(), Trials::of_user()))
            }
            SolverChoice::Auto | SolverChoice::Cpu => Ok(Self::cpu(Tuning::default())),
        }
    }

    pub(super) fn with(engine: impl Engine + 'static, kind: SolverChoice) -> Self {
        let (engine, traffic) = (Box::new(engine), Traffic::default());
        Self { engine, kind, card: None, trials: None, notice: None, journal: None, fetched: true, traffic }
    }

    pub(super) fn cpu(tuning: Tuning) -> Self {
        Self::with(Cpu::new(tuning), SolverChoice::Cpu)
    }

    pub(super) fn gpu(card: Arc<Card>) -> Result<Self, SolverError> {
        let solver = Self::with(card.engine()?, SolverChoice::Gpu);
        Ok(Self { card: Some(card), ..solver })
    }

    /// It chooses when it is given a field, so that the trial runs on the thread that solves.
    pub(super) fn auto(card: Option<Card>, trials: Trials) -> Self {
        let mut solver = Self::cpu(Tuning::default());
        match card {
            Some(card) => (solver.card, solver.trials) = (Some(Arc::new(card)), Some(Arc::new(trials))),
            None => solver.give_up_card(say!("solver-notice-no-card")),
        }
        solver
    }

    /// Lets the cpu take over if the device fails.
    #[cfg(test)]
    pub(super) fn with_fallback(self) -> Self {
        Self { journal: Some(Journal::default()), ..self }
    }

    /// Another solver of the same choice and on the same card, for other work beside this one's.
    pub fn twin(&self) -> Self {
        match (&self.card, &self.trials) {
            (Some(card), None) => Self::gpu(card.clone()).unwrap_or_else(|_| Self::cpu(Tuning::default())),
            _ if self.kind == SolverChoice::Reference => Self::with(Reference, self.kind),
            (card, trials) => {
                Self { card: card.clone(), trials: trials.clone(), ..Self::cpu(Tuning::default()) }
            }
        }
    }

    /// Whether it would run so many cells on a card. `auto` may hold a trial to find out, and then changes over.
    pub fn takes_card_for(&mut self, scheme: Scheme, cells: usize) -> bool {
        if let (Some(card), Some(trials)) = (self.card.clone(), &self.trials) {
            let verdict = trials.verdict(&card, scheme, cells);
            if verdict.and_then(|trial| self.change_over(&card, trial.prefers_card())).is_err() {
                self.give_up_card(say!("solver-notice-not-started", card = card.name()));
            }
        }
        self.kind == SolverChoice::Gpu
    }

    fn change_over(&mut self, card: &Card, to_card: bool) -> Result<(), SolverError> {
        match (to_card, self.kind == SolverChoice::Gpu) {
            (true, false) => {
                self.replace(Box::new(card.engine()?), SolverChoice::Gpu);
                self.journal = Some(Journal::default());
            }
            (false, true) => self.use_cpu(),
            _ => {}
        }
        Ok(())
    }

    fn replace(&mut self, engine: Box<dyn Engine>, kind: SolverChoice) {
        (self.traffic, self.engine, self.kind, self.journal) = (self.traffic(), engine, kind, None);
    }

    fn use_cpu(&mut self) {
        self.replace(Box::new(Cpu::new(Tuning::default())), SolverChoice::Cpu);
    }

    fn give_up_card(&mut self, notice: String) {
        self.use_cpu();
        (self.card, self.trials) = (None, None);
        self.notice = Some(notice);
    }

    /// The solver that is running now: `gpu`, `cpu` or `reference`.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The graphics adapter's name, if the solver runs on one.
    pub fn adapter(&self) -> Option<&str> {
        self.card.as_ref().filter(|_| self.kind == SolverChoice::Gpu).map(|card| card.name())
    }

    /// Whether its adapter is the processor in disguise.
    pub fn is_emulated(&self) -> bool {
        self.card.as_ref().is_some_and(|card| card.is_software())
    }

    /// What the solver runs on, in a few words.
    pub fn describe(&self) -> String {
        self.engine.describe()
    }

    /// What has crossed to a card and back so far.
    pub fn traffic(&self) -> Traffic {
        self.traffic + self.engine.traffic()
    }

    /// What the user should be told about a change of solver, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    pub(super) fn load(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.takes_card_for(world.field.scheme(), world.field.bed.values().len());
        self.mark_fetched();
        self.attempt(world, |engine, world| engine.load(world))
    }

    pub(super) fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        if self.journal.as_ref().is_some_and(|journal| journal.is_full(world.field.bed.values().len())) {
            self.fetch(world)?;
        }
        let report = self.attempt(world, |engine, world| engine.advance(world, batch))?;
        self.fetched = false;
        self.journal.iter_mut().for_each(|journal| journal.note_batch(batch));
        Ok(report)
    }

    /// Whether the present water is on a card, and not in memory.
    pub(super) fn is_on_a_card_alone(&self) -> bool {
        self.kind == SolverChoice::Gpu && !self.fetched
    }

    pub(super) fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        if !self.fetched {
            self.attempt(world, |engine, world| engine.fetch(world))?;
            self.mark_fetched();
        }
        Ok(())
    }

    pub(super) fn fetch_and_bookmark(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.fetch(world)?;
        self.attempt(world, |engine, world| engine.bookmark(world))
    }

    pub(super) fn overview(
        &mut self,
        world: &mut World,
        stride: i32,
    ) -> Result<Option<Overview>, SolverError> {
        if self.fetched {
            Ok(None)
        } else {
            self.attempt(world, |engine, world| engine.overview(world, stride))
        }
    }

    /// Brings some rows up to date, has them changed, and takes the change in.
    pub(super) fn edit<T>(
        &mut self,
        world: &mut World,
        rows: Range<i32>,
        change: impl FnOnce(&mut World) -> Result<T, SolverError>,
    ) -> Result<T, SolverError> {
        // The journal would have to hold these rows twice.
        if self.journal.is_some() && 4 * rows.len() > world.field.height() as usize {
            self.fetch(world)?;
        }
        let overwritten = self.for_the_journal(world, &rows, &[]);
        if !self.fetched {
            self.attempt(world, |engine, world| engine.fetch_rows(world, rows.clone()))?;
        }
        let before = (self.kind == SolverChoice::Gpu).then(|| Patch::of(world, &rows, &[]));
        let outcome = change(world)?;
        self.note_edit(overwritten, world, &[]);
        self.attempt(world, |engine, world| match &before {
            Some(before) => engine.load_changes(world, before),
            None => engine.load_rows(world, rows.clone()),
        })?;
        Ok(outcome)
    }

    /// Has the barriers of some faces changed, and takes that in.
    pub(super) fn edit_barriers(
        &mut self,
        world: &mut World,
        faces: &[Edge],
        change: impl FnOnce(&mut Field),
    ) -> Result<(), SolverError> {
        let overwritten = self.for_the_journal(world, &(0..0), faces);
        change(world.field);
        self.note_edit(overwritten, world, faces);
        self.attempt(world, |engine, world| engine.load_barriers(world, faces))
    }

    /// What an edit is about to overwrite, if the journal starts from that.
    fn for_the_journal(&self, world: &World, rows: &Range<i32>, faces: &[Edge]) -> Option<Patch> {
        (self.journal.is_some() && !self.fetched).then(|| Patch::of(world, rows, faces))
    }

    fn note_edit(&mut self, overwritten: Option<Patch>, world: &World, faces: &[Edge]) {
        if let Some((journal, overwritten)) = self.journal.as_mut().zip(overwritten) {
            let left = Patch::of(world, &overwritten.rows, faces);
            journal.note_edit(overwritten, left);
        }
    }

    fn mark_fetched(&mut self) {
        self.fetched = true;
        self.journal.iter_mut().for_each(|journal| *journal = Journal::default());
    }

    /// Does some work. If the device fails and the cpu stands by, that catches up and does the work instead.
    fn attempt<T>(
        &mut self,
        world: &mut World,
        work: impl Fn(&mut dyn Engine, &mut World) -> Result<T, SolverError>,
    ) -> Result<T, SolverError> {
        let outcome = work(&mut *self.engine, world);
        let Err(SolverError::Device(cause)) = &outcome else { return outcome };
        let Some(journal) = self.journal.take() else { return outcome };
        self.give_up_card(say!("solver-notice-failed", cause = cause));
        journal.repeat(&mut *self.engine, world)?;
        work(&mut *self.engine, world)
    }
}

/// A solver reaches a browser's worker as its kind, and starts afresh there.
impl Serialize for Solver {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.kind.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Solver {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(SolverChoice::deserialize(from)?, false).map_err(serde::de::Error::custom)
    }
}
