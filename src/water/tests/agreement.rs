//! The solvers give one answer from any state and however they are tuned, which the public library cannot set up.
//! `tests/solvers.rs` compares them on floods.

use fearless_simd::Level;
use fearless_simd::prelude::*;
use rand::RngExt;

use super::scenes::Dice;
use super::{SCHEMES, card, flat, on, physics, simulation, solver, solvers};
use crate::grid::Pos;
use crate::water::cpu::Tuning;
use crate::water::engine::{Batch, Engine, Report, World};
use crate::water::reference::Reference;
use crate::water::{
    Forcing, Ledger, Scheme, Simulation, Solver, SolverChoice, SolverError, first_difference,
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
    let mut field = dice.field();
    let meters = dice.furnish(&mut field);
    let gauges = [Pos::new(0, 0), Pos::new(field.width() / 2, field.height() - 1)];
    let mut volume = field.volume();
    let reference = &mut simulation(SolverChoice::Reference, field);
    other.restore(reference.snapshot().unwrap()).unwrap();
    reference.set_gauges(&gauges);
    other.set_gauges(&gauges);
    reference.set_meters(meters.clone());
    other.set_meters(meters);
    for batch in 0..4 {
        let passes = dice.rng.random_range(0..40);
        let (physics, forcing) =
            (dice.physics(), Forcing { sinks: dice.sinks(passes), ..dice.forcing(passes) });
        if batch == 2 {
            // An edit of some rows, while the rest of the field is with the solver.
            let (rows, change) = dice.edit();
            for one in [&mut *reference, &mut *other] {
                one.advance(&physics, &forcing, 2).unwrap();
                one.edit(rows.clone(), |field, _| change(field)).unwrap();
            }
            volume = reference.snapshot().unwrap().field().volume();
        }
        let start = reference.snapshot().unwrap().clone();
        let [expected, report] =
            [&mut *reference, &mut *other].map(|one| one.advance(&physics, &forcing, passes).unwrap());

        let stride = 1 + batch;
        let overview = other.overview(stride);
        if expected != report || reference.snapshot() != other.snapshot() {
            let difference =
                first_difference([reference, other], &start, &physics, &forcing, passes).unwrap();
            panic!(
                "{label}: {}",
                difference.map_or("they differ only without a reload".into(), |it| it.to_string())
            );
        }
        assert!(overview == reference.overview(stride), "{label}: the overviews differ");
        let field = other.snapshot().unwrap().field();
        volume += report.ledger.added - report.ledger.removed;
        assert_eq!(field.volume(), volume, "{label}: the ledger is out");
        assert!(field.depth.values().iter().all(|&depth| depth >= 0), "{label}: a depth is negative");
    }
}

fn empty(solver: Solver) -> Simulation {
    on(solver, flat(1, 1, 0))
}

#[test]
fn the_shaders_follow_the_reference_from_any_state() {
    let Some(_) = card() else { return };
    let mut gpu = empty(solver(SolverChoice::Gpu));
    for seed in 1000..1100 {
        assert_agrees(
            &mut gpu,
            Dice::of_odd_size(seed).with(SCHEMES[seed as usize % 2]),
            &format!("seed {seed}"),
        );
    }
}

#[test]
fn so_do_those_for_an_adapter_that_rounds_integers_another_way() {
    let Some(engine) = card().map(|card| card.engine().unwrap()) else { return };
    engine.distrust_rounding();
    let mut gpu = empty(Solver::with(engine, SolverChoice::Gpu));
    for seed in 2000..2012 {
        assert_agrees(&mut gpu, Dice::of_odd_size(seed).with(Scheme::Full), &format!("seed {seed}"));
    }
}

#[test]
fn cpu_agrees_at_every_vector_width_and_in_any_bands() {
    let levels = simd_levels();
    for seed in 0..480 {
        let tuning = Tuning {
            simd: levels[seed % levels.len()],
            passes_a_sweep: [1, 3, 8][seed / 4 % 3],
            bands: Some([1, 2, 3, 7, 16][seed % 5]),
            blocks_a_band: 1,
        };
        assert_agrees(
            &mut empty(Solver::cpu(tuning)),
            Dice::of_odd_size(seed as u64).with(SCHEMES[seed / 240]),
            &format!("seed {seed}, {tuning:?}"),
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

/// Long enough for several submissions to a card.
#[test]
fn a_long_batch_is_not_cut_short() {
    let reference = &mut empty(solver(SolverChoice::Reference));
    for (scheme, solver) in
        SCHEMES.into_iter().flat_map(|it| solvers().into_iter().skip(1).map(move |s| (it, s)))
    {
        let mut dice = Dice::new(3, 40, 30).with(scheme);
        let start = simulation(SolverChoice::Cpu, dice.field()).snapshot().unwrap().clone();
        let pair = [&mut *reference, &mut empty(solver)];
        assert_eq!(first_difference(pair, &start, &dice.physics(), &dice.forcing(1600), 1600), Ok(None));
    }
}

/// Fixes the arithmetic on every platform: saved games and published hashes depend on it.
#[test]
fn a_known_scene_has_a_known_hash() {
    let hashes = SCHEMES.map(|scheme| {
        let mut dice = Dice::new(7, 40, 40).with(scheme);
        let (mut field, forcing) = (dice.field(), dice.forcing(200));
        solver(SolverChoice::Cpu).run(&mut field, &physics(66.7, 0.06, 4.0), &forcing, 200).unwrap();
        field.state_hash()
    });
    assert_eq!(hashes, [5_943_473_128_439_439_386, 7_673_854_480_074_800_717]);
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
