//! Tests of the scheme and of its three solvers.

mod agreement;
mod scenes;

use super::gpu::find_adapter;
use super::{Field, Simulation, Solver, SolverChoice};

/// An adapter, or a loud word that the test is skipped. In CI there must be one.
fn adapter() -> Option<wgpu::Adapter> {
    use std::io::Write;
    find_adapter()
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

fn simulation(choice: SolverChoice, field: Field) -> Simulation {
    Simulation::new(solver(choice), field).unwrap()
}
