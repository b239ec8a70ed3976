//! The three solvers give one answer, however they go about it.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use rand::RngExt;

use super::scenes::Dice;
use super::{adapter, simulation, solver};
use crate::grid::{Grid, Pos};
use crate::water::cpu::Tuning;
use crate::water::{Field, Simulation, Solver, SolverChoice, first_difference};

fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [best.as_avx2().map(Simd::level), best.as_sse4_2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    narrower.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

/// Runs batches with changing physics and forcing on a simulation and on the reference, and compares them after each.
fn assert_agrees(other: &mut Simulation, mut dice: Dice, label: &str) {
    let field = dice.field();
    let gauges = [Pos::new(0, 0), Pos::new(field.width() / 2, field.height() - 1)];
    let mut volume = field.volume();
    let reference = &mut simulation(SolverChoice::Reference, field);
    other.restore(reference.snapshot().unwrap()).unwrap();
    reference.set_gauges(&gauges);
    other.set_gauges(&gauges);
    for _ in 0..4 {
        let passes = dice.rng.random_range(0..40);
        let (physics, forcing) = (dice.physics(), dice.forcing(passes));
        let start = reference.snapshot().unwrap().clone();
        let [expected, report] =
            [&mut *reference, &mut *other].map(|one| one.advance(&physics, &forcing, passes).unwrap());

        if expected != report || reference.snapshot() != other.snapshot() {
            let difference =
                first_difference([reference, other], &start, &physics, &forcing, passes).unwrap();
            panic!(
                "{label}: {}",
                difference.map_or("they differ only without a reload".into(), |it| it.to_string())
            );
        }
        let field = other.snapshot().unwrap().field();
        volume += report.ledger.added - report.ledger.removed;
        assert_eq!(field.volume(), volume, "{label}: the ledger is out");
        assert!(field.depth.values().iter().all(|&depth| depth >= 0), "{label}: a depth is negative");
    }
}

fn empty(solver: Solver) -> Simulation {
    Simulation::new(solver, Field::new(Grid::filled(1, 1, 0))).unwrap()
}

#[test]
fn gpu_agrees() {
    let Some(_) = adapter() else { return };
    let mut gpu = empty(solver(SolverChoice::Gpu));
    for seed in 1000..1080 {
        assert_agrees(&mut gpu, Dice::of_odd_size(seed), &format!("seed {seed}"));
    }
}

#[test]
fn cpu_agrees_at_every_vector_width_and_in_any_bands() {
    let levels = simd_levels();
    for seed in 0..240 {
        let tuning = Tuning {
            simd: levels[seed % levels.len()],
            passes_a_sweep: [1, 3, 8][seed / 4 % 3],
            bands: Some([1, 2, 3, 7, 16][seed % 5]),
            blocks_a_band: 1,
        };
        assert_agrees(
            &mut empty(Solver::cpu(tuning)),
            Dice::of_odd_size(seed as u64),
            &format!("seed {seed}, {tuning:?}"),
        );
    }
}
