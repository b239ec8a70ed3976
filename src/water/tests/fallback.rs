//! Choosing a solver, and losing its device.

use super::scenes::Dice;
use super::{adapter, on, simulation, solver};
use crate::water::engine::{Batch, Engine, Report, World};
use crate::water::gpu::{Gpu, is_software};
use crate::water::{Solver, SolverChoice, SolverError};

/// A gpu solver, and the means to destroy its device.
fn doomed(adapter: &wgpu::Adapter) -> (Solver, wgpu::Device) {
    let gpu = Gpu::new(adapter).unwrap();
    let device = gpu.device();
    (Solver::gpu(gpu, adapter), device)
}

/// A real device that is destroyed when it has run some batches.
struct Failing {
    gpu: Gpu,
    batches_left: i32,
}

impl Engine for Failing {
    fn describe(&self) -> String {
        self.gpu.describe()
    }

    fn load(&mut self, world: &World) -> Result<(), SolverError> {
        self.gpu.load(world)
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        if self.batches_left == 0 {
            self.gpu.device().destroy();
        }
        self.batches_left -= 1;
        self.gpu.advance(world, batch)
    }

    fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        self.gpu.fetch(world)
    }
}

/// Solvers that lose their device after some batches: as `gpu` makes one, and as `auto` does.
pub fn failing_solvers(batches_left: i32) -> Vec<Solver> {
    let Some(adapter) = adapter() else { return Vec::new() };
    let failing =
        || Solver::with(Failing { gpu: Gpu::new(&adapter).unwrap(), batches_left }, SolverChoice::Gpu);
    vec![failing(), failing().with_fallback()]
}

#[test]
fn auto_takes_a_card_only_for_large_grids_and_never_a_software_adapter() {
    let mut small = Solver::new(SolverChoice::Auto, false).unwrap();
    assert_eq!((small.name(), small.take_notice()), ("cpu", None));
    let Some(adapter) = adapter() else { return };
    let large = Solver::new(SolverChoice::Auto, true).unwrap();
    assert_eq!(large.name(), if is_software(&adapter) { "cpu" } else { "gpu" });
}

#[test]
fn auto_without_an_adapter_says_so_once() {
    let mut solver = Solver::on_card_or_cpu(Err(SolverError::NoAdapter("none".into())));
    assert_eq!((solver.name(), solver.adapter()), ("cpu", None));
    assert!(solver.take_notice().unwrap().starts_with("No graphics card"));
    assert_eq!(solver.take_notice(), None);
}

#[test]
fn the_cpu_takes_over_a_simulation_from_a_lost_device_with_the_same_result() {
    let Some(adapter) = adapter() else { return };
    // The loss shows in a batch, or only when the field is read back.
    for lost_after in [2, 4] {
        let (gpu, device) = doomed(&adapter);
        let mut dice = Dice::new(lost_after, 45, 38);
        let field = dice.field();
        let mut unharmed = simulation(SolverChoice::Reference, field.clone());
        let mut harmed = on(gpu.with_fallback(), field);
        for batch in 0..=4 {
            let (physics, forcing) = (dice.physics(), dice.forcing(20));
            assert_eq!(harmed.advance(&physics, &forcing, 20), unharmed.advance(&physics, &forcing, 20));
            if batch == 0 {
                assert!(harmed.snapshot() == unharmed.snapshot());
            } else if batch == lost_after {
                assert_eq!(harmed.solver().name(), "gpu");
                device.destroy();
            }
        }
        assert!(harmed.snapshot() == unharmed.snapshot());
        assert_eq!(harmed.solver().name(), "cpu");
        assert!(harmed.solver().take_notice().unwrap().starts_with("The graphics card failed"));
    }
}

#[test]
fn a_short_run_survives_a_lost_device_unless_gpu_was_demanded() {
    let Some(adapter) = adapter() else { return };
    let mut dice = Dice::new(1, 30, 30);
    let (start, physics, forcing) = (dice.field(), dice.physics(), dice.forcing(20));
    let outcome = |solver: &mut Solver| {
        let mut field = start.clone();
        (solver.run(&mut field, &physics, &forcing, 20), field)
    };
    let expected = outcome(&mut solver(SolverChoice::Reference));

    let (mut demanded, device) = doomed(&adapter);
    assert!(outcome(&mut demanded) == expected);
    device.destroy();
    let (failure, field) = outcome(&mut demanded);
    assert!(failure.unwrap_err().to_string().ends_with("use --solver cpu"));
    assert!(field == start);
    assert!(outcome(&mut demanded.with_fallback()) == expected);
}
