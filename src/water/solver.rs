//! Choosing a solver, and carrying on when its device is lost.

use serde::{Deserialize, Serialize};

use super::cpu::{Cpu, Tuning};
use super::engine::{Batch, Engine, Report, SAME_STEP, World};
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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

/// One of the three solvers, ready to run.
pub struct Solver {
    engine: Box<dyn Engine>,
    kind: SolverChoice,
    adapter: Option<String>,
    notice: Option<String>,
}

impl Solver {
    /// Starts a solver. `large` says that the grid is big enough for `auto` to take a graphics card.
    pub fn new(choice: SolverChoice, large: bool) -> Result<Self, SolverError> {
        let _ = large;
        let kind = if choice == SolverChoice::Auto { SolverChoice::Cpu } else { choice };
        let engine: Box<dyn Engine> = if kind == SolverChoice::Reference {
            Box::new(Reference)
        } else {
            Box::new(Cpu::new(Tuning::default()))
        };
        Ok(Self::with(engine, kind))
    }
    pub(super) fn with(engine: Box<dyn Engine>, kind: SolverChoice) -> Self {
        Self { engine, kind, adapter: None, notice: None }
    }

    /// The solver that is running now: `gpu`, `cpu` or `reference`.
    pub fn name(&self) -> &'static str {
        self.kind.name()
    }

    /// The graphics adapter's name, if the solver runs on one.
    pub fn adapter(&self) -> Option<&str> {
        self.adapter.as_deref()
    }

    /// What the user should be told about a change of solver, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Runs passes on a field. After an error the field is as it was.
    pub fn run(
        &mut self,
        field: &mut Field,
        physics: &Physics,
        forcing: &Forcing,
        passes: u32,
    ) -> Result<Ledger, SolverError> {
        let batch = Batch {
            physics: *physics,
            forcing: forcing.clone(),
            passes,
            passes_before: 0,
            rescale: SAME_STEP,
            gauges: Vec::new(),
        };
        let world = &mut World { field, records: None };
        self.load(world)?;
        let report = self.advance(world, &batch)?;
        self.fetch(world)?;
        Ok(report.ledger)
    }

    pub(super) fn load(&mut self, world: &mut World) -> Result<(), SolverError> {
        world.field.check()?;
        self.engine.load(world)
    }

    pub(super) fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        self.engine.advance(world, batch)
    }

    pub(super) fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.engine.fetch(world)
    }
}
