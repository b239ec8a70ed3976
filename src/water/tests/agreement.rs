//! The three solvers give one answer, however they go about it.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use rand::RngExt;

use super::scenes::Dice;
use super::{adapter, flat, physics, simulation, solver, solvers};
use crate::grid::Pos;
use crate::water::cpu::Tuning;
use crate::water::engine::{Batch, Engine, Report, World};
use crate::water::reference::Reference;
use crate::water::{
    Area, Forcing, Ledger, METRE, Simulation, Solver, SolverChoice, SolverError, Source, first_difference,
};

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
    Simulation::new(solver, flat(1, 1, 0)).unwrap()
}

#[test]
fn gpu_agrees() {
    let Some(_) = adapter() else { return };
    let mut gpu = empty(solver(SolverChoice::Gpu));
    for seed in 1000..1050 {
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

/// Here most blocks and tiles sleep, and water wakes them from every side and across the words of a row's mask.
#[test]
fn solvers_agree_where_water_spreads_over_sleeping_ground() {
    let mut others =
        vec![empty(Solver::cpu(Tuning { bands: Some(3), blocks_a_band: 1, ..Tuning::default() }))];
    others.extend(adapter().map(|_| empty(solver(SolverChoice::Gpu))));
    for (width, height, spring) in
        [(110, 105, Pos::new(49, 50)), (1100, 3, Pos::new(1020, 1)), (2100, 2, Pos::new(2052, 0))]
    {
        // Dry ground to the west of the spring, and a lake at rest to the east.
        let mut field = flat(width, height, 0);
        for pos in field.bed.positions().filter(|pos| pos.x > spring.x + 8) {
            (field.bed[pos], field.depth[pos]) = (-METRE, METRE);
        }
        let forcing = Forcing {
            sources: vec![Source::new(Area::cell(spring), 200 * METRE, 160)],
            ..Forcing::default()
        };
        let (physics, reference) =
            (physics(10.0, 0.02, 1.0), &mut simulation(SolverChoice::Reference, field));
        let start = reference.snapshot().unwrap().clone();
        for other in &mut others {
            assert_eq!(first_difference([reference, other], &start, &physics, &forcing, 160), Ok(None));
        }
        let end = reference.snapshot().unwrap();
        assert!(
            end.arrival_s(Pos::new(spring.x - 10, spring.y)).is_some()
                && end.field().depth[Pos::new(0, 0)] == 0
        );
    }
}

#[test]
fn a_run_in_pieces_equals_the_unbroken_run() {
    for mut solver in solvers() {
        for seed in 0..6 {
            let mut dice = Dice::new(seed, 37, 29);
            let (mut whole, physics, mut forcing) = (dice.field(), dice.physics(), dice.forcing(60));
            let mut pieces = whole.clone();
            let expected = solver.run(&mut whole, &physics, &forcing, 60).unwrap();
            let mut ledger = Ledger::default();
            for passes in [1, 0, 17, 2, 40] {
                ledger += solver.run(&mut pieces, &physics, &forcing, passes).unwrap();
                forcing.advance(passes);
            }
            assert!(pieces == whole && ledger == expected, "{}, seed {seed}", solver.name());
        }
    }
}

/// Long enough for several submissions, and large enough to travel in several strips.
#[test]
fn gpu_agrees_on_long_batches_and_large_grids() {
    let Some(_) = adapter() else { return };
    let pair = &mut [SolverChoice::Cpu, SolverChoice::Gpu].map(|choice| empty(solver(choice)));
    for (width, height, passes) in [(40, 30, 1600), (700, 400, 7)] {
        let mut dice = Dice::new(3, width, height);
        let start = simulation(SolverChoice::Cpu, dice.field()).snapshot().unwrap().clone();
        assert_eq!(
            first_difference(pair.each_mut(), &start, &dice.physics(), &dice.forcing(passes), passes),
            Ok(None)
        );
    }
}

/// Fixes the arithmetic on every platform: saved games and published hashes depend on it.
#[test]
fn a_known_scene_has_a_known_hash() {
    let mut dice = Dice::new(7, 40, 40);
    let (mut field, forcing) = (dice.field(), dice.forcing(200));
    solver(SolverChoice::Cpu).run(&mut field, &physics(66.7, 0.06, 4.0), &forcing, 200).unwrap();
    assert_eq!(field.state_hash(), 5_943_473_128_439_439_386);
}

/// The reference, except that a drop appears in pass 23.
struct Faulty;

impl Engine for Faulty {
    fn describe(&self) -> String {
        Reference.describe()
    }

    fn load(&mut self, world: &World) -> Result<(), SolverError> {
        Reference.load(world)
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        let report = Reference.advance(world, batch);
        world.field.depth[Pos::new(5, 2)] += i32::from(batch.passes_before + batch.passes >= 23);
        report
    }
}

#[test]
fn a_failed_comparison_names_the_first_cell_and_pass() {
    let (physics, calm) = (physics(10.0, 0.03, 1.0), Forcing::default());
    let sound = &mut simulation(SolverChoice::Reference, flat(8, 8, 100));
    sound.advance(&physics, &calm, 10).unwrap();
    let start = sound.snapshot().unwrap().clone();
    let faulty = &mut empty(Solver::with(Faulty, SolverChoice::Cpu));
    let difference = first_difference([sound, faulty], &start, &physics, &calm, 50).unwrap().unwrap();
    assert_eq!(
        difference.to_string(),
        "reference and cpu first differ in pass 23 at cell (5, 2): depth 100 against 101"
    );
}
