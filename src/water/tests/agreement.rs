//! The three solvers give one answer, however they go about it.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use rand::RngExt;

use super::scenes::Dice;
use crate::grid::Pos;
use crate::water::cpu::{Cpu, Tuning};
use crate::water::{Simulation, Solver, SolverChoice, first_difference};

fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let narrower = [best.as_avx2().map(Simd::level), best.as_sse4_2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let narrower: [Option<Level>; 0] = [];
    narrower.into_iter().flatten().chain([best, Level::baseline()]).collect()
}

/// Runs batches with changing physics and forcing on a solver and on the reference, and compares them after each.
pub fn assert_agrees(solver: Solver, mut dice: Dice, label: &str) {
    let field = dice.field();
    let gauges = [Pos::new(0, 0), Pos::new(field.width() / 2, field.height() - 1)];
    let mut volume = field.volume();
    let mut pair = [Solver::new(SolverChoice::Reference, false).unwrap(), solver].map(|solver| {
        let mut simulation = Simulation::new(solver, field.clone()).unwrap();
        simulation.set_gauges(&gauges);
        simulation
    });
    for _ in 0..4 {
        let passes = dice.rng.random_range(0..40);
        let (physics, forcing) = (dice.physics(), dice.forcing(passes));
        let start = pair[0].snapshot().unwrap().clone();
        let [expected, report] = pair.each_mut().map(|one| one.advance(&physics, &forcing, passes).unwrap());
        let [reference, other] = &mut pair;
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
        let solver = Solver::with(Box::new(Cpu::new(tuning)), SolverChoice::Cpu);
        assert_agrees(solver, Dice::of_odd_size(seed as u64), &format!("seed {seed}, {tuning:?}"));
    }
}
