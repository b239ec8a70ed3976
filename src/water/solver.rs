//! Choosing a solver, and carrying on when its device is lost.

use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cpu::{Cpu, Tuning};
use super::engine::{Batch, Engine, Report, World};
#[cfg(not(target_family = "wasm"))]
use super::gpu::{Gpu, find_adapter, is_software};
use super::reference::Reference;
use super::{Field, Forcing, Ledger, Physics};

/// Which solver the user asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum SolverChoice {
    /// A graphics card for large grids if there is one, and otherwise the processor.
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
    #[error(
        "the gpu solver found no usable graphics adapter ({0}); install a Vulkan, Metal or DirectX 12 driver, or use --solver cpu"
    )]
    NoAdapter(String),
    /// The graphics device failed, ran out of memory or stopped answering.
    #[error("the graphics device failed ({0}); use --solver cpu")]
    Device(String),
    /// The field lies outside the ranges in which the arithmetic is safe.
    #[error("the water cannot be solved: {0}")]
    OutOfRange(String),
}

/// The most batches that are kept for the cpu to repeat. Then the world is read back, and the list starts again.
const MAX_JOURNAL: usize = 4096;

/// One of the three solvers, ready to run.
pub struct Solver {
    engine: Box<dyn Engine>,
    kind: SolverChoice,
    adapter: Option<String>,
    notice: Option<String>,
    /// While the cpu stands by to take over: the batches since the world in memory was last up to date.
    journal: Option<Vec<Batch>>,
    /// Whether the world in memory is up to date.
    fetched: bool,
}

impl Solver {
    /// Starts a solver. `large` says that the grid is big enough for `auto` to take a graphics card.
    pub fn new(choice: SolverChoice, large: bool) -> Result<Self, SolverError> {
        match choice {
            SolverChoice::Reference => Ok(Self::with(Reference, choice)),
            SolverChoice::Gpu => Self::on_any_adapter(),
            SolverChoice::Auto if large => Ok(Self::for_a_large_grid()),
            SolverChoice::Auto | SolverChoice::Cpu => Ok(Self::cpu(Tuning::default())),
        }
    }

    pub(super) fn with(engine: impl Engine + 'static, kind: SolverChoice) -> Self {
        Self { engine: Box::new(engine), kind, adapter: None, notice: None, journal: None, fetched: true }
    }

    pub(super) fn cpu(tuning: Tuning) -> Self {
        Self::with(Cpu::new(tuning), SolverChoice::Cpu)
    }

    /// Lets the cpu take over if the device fails.
    pub(super) fn with_fallback(self) -> Self {
        Self { journal: Some(Vec::new()), ..self }
    }

    fn stand_in(cause: &str) -> Self {
        let notice = format!("{cause}, so the water runs on the cpu solver, with the same results.");
        Self { notice: Some(notice), ..Self::cpu(Tuning::default()) }
    }

    /// The solver that is running now: `gpu`, `cpu` or `reference`.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The graphics adapter's name, if the solver runs on one.
    pub fn adapter(&self) -> Option<&str> {
        self.adapter.as_deref()
    }

    /// What the solver runs on, in a few words.
    pub fn describe(&self) -> String {
        self.engine.describe()
    }

    /// What the user should be told about a change of solver, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Runs passes on a field.
    pub fn run(
        &mut self,
        field: &mut Field,
        physics: &Physics,
        forcing: &Forcing,
        passes: u32,
    ) -> Result<Ledger, SolverError> {
        field.check()?;
        let world = &mut World { field, records: None };
        self.load(world)?;
        let report = self.advance(world, &Batch::plain(physics, forcing, passes))?;
        self.fetch(world)?;
        Ok(report.ledger)
    }

    pub(super) fn load(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.mark_fetched();
        self.attempt(world, |engine, world| engine.load(world))
    }

    pub(super) fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        if self.journal.as_ref().is_some_and(|journal| journal.len() >= MAX_JOURNAL) {
            self.fetch(world)?;
        }
        let report = self.attempt(world, |engine, world| engine.advance(world, batch))?;
        self.fetched = false;
        if let Some(journal) = &mut self.journal {
            journal.push(batch.clone());
        }
        Ok(report)
    }

    pub(super) fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        if !self.fetched {
            self.attempt(world, |engine, world| engine.fetch(world))?;
            self.mark_fetched();
        }
        Ok(())
    }

    pub(super) fn fetch_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        // The cpu can only repeat batches from a world that is whole.
        if self.fetched || self.journal.is_some() {
            return self.fetch(world);
        }
        self.engine.fetch_rows(world, rows)
    }

    pub(super) fn load_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        self.attempt(world, |engine, world| engine.load_rows(world, rows.clone()))
    }

    fn mark_fetched(&mut self) {
        self.fetched = true;
        self.journal.iter_mut().for_each(Vec::clear);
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
        *self =
            Self { fetched: self.fetched, ..Self::stand_in(&format!("The graphics card failed ({cause})")) };
        self.engine.load(world)?;
        for batch in &journal {
            self.engine.advance(world, batch)?;
        }
        work(&mut *self.engine, world)
    }
}

#[cfg(not(target_family = "wasm"))]
impl Solver {
    fn on_any_adapter() -> Result<Self, SolverError> {
        find_adapter().and_then(|adapter| Ok(Self::gpu(Gpu::new(&adapter)?, &adapter)))
    }

    fn for_a_large_grid() -> Self {
        Self::on_card_or_cpu(find_adapter())
    }

    pub(super) fn gpu(gpu: Gpu, adapter: &wgpu::Adapter) -> Self {
        Self { adapter: Some(adapter.get_info().name), ..Self::with(gpu, SolverChoice::Gpu) }
    }

    pub(super) fn on_card_or_cpu(adapter: Result<wgpu::Adapter, SolverError>) -> Self {
        // A software adapter is far slower than the cpu solver on the same processor.
        let Some(card) = adapter.ok().filter(|adapter| !is_software(adapter)) else {
            return Self::stand_in("No graphics card was found");
        };
        match Gpu::new(&card) {
            Ok(gpu) => Self::gpu(gpu, &card).with_fallback(),
            Err(_) => {
                Self::stand_in(&format!("The graphics card ({}) could not be started", card.get_info().name))
            }
        }
    }
}

#[cfg(target_family = "wasm")]
impl Solver {
    fn on_any_adapter() -> Result<Self, SolverError> {
        Err(SolverError::NoAdapter("it does not run in a browser".into()))
    }

    fn for_a_large_grid() -> Self {
        Self::cpu(Tuning::default())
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
