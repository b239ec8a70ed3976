//! Tests of the scheme and of its three solvers.

mod agreement;
mod fallback;
mod forcing;
mod laws;
mod ranges;
mod resident;
mod scenes;

pub use fallback::failing_solvers;

use super::engine::{Batch, World};
use super::gpu::Card;
use super::{
    Area, Field, Forcing, Ledger, METRE, Physics, Recording, Scheme, Simulation, Solver, SolverChoice,
};
use crate::grid::{Grid, Pos};

const SCHEMES: [Scheme; 2] = [Scheme::Inertial, Scheme::Full];

impl Area {
    fn contains(self, pos: Pos) -> bool {
        (self.first.x..=self.last.x).contains(&pos.x) && (self.first.y..=self.last.y).contains(&pos.y)
    }
}

impl Solver {
    /// Runs one batch on a field, from its upload to its download.
    fn run(
        &mut self,
        field: &mut Field,
        physics: &Physics,
        forcing: &Forcing,
        passes: u32,
    ) -> Result<Ledger, super::SolverError> {
        field.check()?;
        let world = &mut World { field, records: None };
        self.load(world)?;
        let report = self.advance(world, &Batch::plain(physics, forcing, passes))?;
        self.fetch(world)?;
        Ok(report.ledger)
    }
}

/// An adapter, or a loud word that the test is skipped. In CI there must be one.
fn card() -> Option<Card> {
    use std::io::Write;
    Card::find()
        .inspect_err(|error| {
            assert!(std::env::var_os("CI").is_none(), "{error}");
            // Written directly, since the test harness hides what `eprintln!` prints.
            writeln!(std::io::stderr(), "SKIPPED a test of the gpu solver: {error}").unwrap();
        })
        .ok()
}

fn solver(choice: SolverChoice) -> Solver {
    Solver::new(choice, false).unwrap()
}

fn units(metres: f64) -> i32 {
    (metres * f64::from(METRE)).round() as i32
}

fn metres(units: i32) -> f64 {
    f64::from(units) / f64::from(METRE)
}

/// Physics with the longest stable time step.
fn physics(cell_m: f64, manning: f64, h_max_m: f64) -> Physics {
    Physics::new(cell_m, f64::INFINITY, manning, h_max_m)
}

/// Level ground at zero, under water of one depth.
fn flat(width: i32, height: i32, depth: i32) -> Field {
    let mut field = Field::new(Grid::filled(width, height, 0));
    field.depth.values_mut().fill(depth);
    field
}

/// Runs the cpu solver, and checks its ledger.
fn run(field: &mut Field, physics: &Physics, forcing: &Forcing, passes: u32) -> Ledger {
    let before = field.volume();
    let ledger = solver(SolverChoice::Cpu).run(field, physics, forcing, passes).unwrap();
    assert_eq!(before + ledger.added - ledger.removed, field.volume());
    ledger
}

/// Every solver that this machine can run, the reference first.
pub fn solvers() -> Vec<Solver> {
    let available = |&choice: &SolverChoice| choice != SolverChoice::Gpu || card().is_some();
    SolverChoice::SOLVERS.into_iter().filter(available).map(solver).collect()
}

fn simulation(choice: SolverChoice, field: Field) -> Simulation {
    on(solver(choice), field)
}

/// A simulation that records all that there is.
fn on(solver: Solver, field: Field) -> Simulation {
    Simulation::new(solver, field, Recording { speeds: true, ..Recording::default() }).unwrap()
}
