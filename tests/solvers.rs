//! The `gpu`, `cpu` and `reference` solvers give the same bits. These tests use the public library alone.

use std::io::Write;

use polder_age::{Area, Direction, Field, Forcing, Scheme, Simulation, Solver, first_difference};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const SCHEMES: [Scheme; 2] = [Scheme::Full, Scheme::Inertial];

/// The solvers that can run here beside `cpu`. A missing adapter is said loudly, and is a failure in CI.
fn with_gpu(others: &[Solver]) -> Vec<Solver> {
    let gpu = Solver::Gpu.check().inspect_err(|error| {
        assert!(std::env::var_os("CI").is_none(), "{error}");
        // Written directly, since the test harness hides what `eprintln!` prints.
        let notice = format!("SKIPPED a test of the gpu solver: {error}\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    });
    others.iter().copied().chain(gpu.ok().map(|()| Solver::Gpu)).collect()
}

/// Runs a field on each solver beside `cpu`, and returns the run on `cpu`.
fn assert_agree(field: &Field, solvers: &[Solver], until_s: f64, label: &str) -> Simulation {
    let start = |solver| Simulation::new(field, solver).unwrap();
    let mut cpu = start(Solver::Cpu);
    for &solver in solvers {
        cpu = start(Solver::Cpu);
        if let Some(difference) = first_difference([&mut cpu, &mut start(solver)], until_s).unwrap() {
            panic!("{label}: {difference}");
        }
    }
    cpu.run_until(until_s).unwrap();
    assert_eq!(cpu.mass_error(), Ok(0), "{label}");
    cpu
}

/// Rough ground with walls, a pool that is let go, and every kind of forcing. Returns it with the side of its cells.
fn random_field(seed: u64) -> (Field, f64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let [columns, rows] = [(); 2].map(|()| rng.random_range(12..60_usize));
    let cell_m = 2.0_f64.powi(rng.random_range(-1..7));
    let (width, height, datum_m) =
        (columns as f64 * cell_m, rows as f64 * cell_m, rng.random_range(-50.0..3000.0));
    let bumps = Vec::from_iter((0..columns * rows).map(|_| rng.random_range(0.0_f64..1.0).powi(4)));
    let ground_m = |[x, y]: [f64; 2]| {
        let (column, row) = ((x / cell_m) as usize, (y / cell_m) as usize);
        let is_wall = column == columns / 3 && row % 5 == 1;
        if is_wall { f64::NAN } else { datum_m + bumps[row * columns + column] - x / width }
    };
    let mut field = Field::new(columns, rows, cell_m, ground_m).unwrap();
    field.set_scheme(SCHEMES[seed as usize % 2]);
    field.set_manning(rng.random_range(0.01..0.1)).unwrap();
    let pool_m = datum_m + rng.random_range(0.0..6.0);
    field.fill(|[x, y]| if x < width / 2.0 && y < height / 2.0 { pool_m } else { f64::MIN }).unwrap();

    let part = |[x0, y0, x1, y1]: Area| [x0 * width, y0 * height, x1 * width, y1 * height];
    let mut series = |base: f64, most: f64| {
        Vec::from_iter([0.0, 3.0, 11.0].map(|at| [at * cell_m, base + rng.random_range(0.0..most)]))
    };
    for forcing in [
        Forcing::Sea([0.0, 0.0, cell_m, height], series(datum_m, 3.0)),
        Forcing::Drain(part([0.8, 0.0, 1.0, 0.1])),
        Forcing::Outflow([width - cell_m, 0.3 * height, width, height], 0.01),
        Forcing::Inflow(part([0.7, 0.7, 0.9, 0.9]), series(0.0, 2.0 * cell_m)),
        Forcing::Rain(part([0.4, 0.0, 1.0, 0.8]), series(0.0, 900.0)),
        Forcing::Infiltration(part([0.1, 0.4, 0.9, 1.0]), 200.0),
        Forcing::Roughness(part([0.2, 0.2, 0.7, 0.5]), 0.15),
        Forcing::Dike(vec![[0.5 * width, 0.0], [0.65 * width, height]], datum_m + 1.0),
        Forcing::Sluice(part([0.45, 0.1, 0.7, 0.2]), Direction::East),
        Forcing::Pump(part([0.5, 0.8, 0.7, 0.9]), Direction::West, series(0.0, cell_m)),
        Forcing::Breach {
            area: part([0.45, 0.35, 0.7, 0.65]),
            sill_m: datum_m,
            at_s: cell_m,
            grows_s: 4.0 * cell_m,
        },
        Forcing::Section(vec![[0.75 * width, 0.0], [0.7 * width, height]]),
    ] {
        field.add(forcing).unwrap();
    }
    (field, cell_m)
}

#[test]
fn every_kind_of_forcing_on_rough_ground() {
    let solvers = with_gpu(&[Solver::Reference]);
    for seed in 0..16 {
        let (field, cell_m) = random_field(seed);
        let run = assert_agree(&field, &solvers, 12.0 * cell_m, &format!("seed {seed}"));
        assert_ne!(run.crossed_m3(), [0.0]);
    }
}

/// Here most blocks and tiles sleep, and water wakes them from every side and across the words of a row's mask.
#[test]
fn water_that_spreads_over_sleeping_ground() {
    let solvers = with_gpu(&[Solver::Reference]);
    let grids = [(110, 105, [495.0, 545.0]), (1100, 3, [10_205.0, 15.0]), (2100, 2, [20_525.0, 15.0])];
    for (scheme, (columns, rows, [x, y])) in SCHEMES.into_iter().flat_map(|it| grids.map(|grid| (it, grid))) {
        // Dry ground to the west of a spring, and a lake at rest to its east.
        let mut field =
            Field::new(columns, rows, 10.0, |at| if at[0] > x + 80.0 { -1.0 } else { 0.0 }).unwrap();
        field.set_scheme(scheme);
        field.fill(|_| 0.0).unwrap();
        field.add(Forcing::Inflow([x, y, x, y], vec![[0.0, 80.0]])).unwrap();
        let mut run = assert_agree(&field, &solvers, 150.0, &format!("{scheme:?} on {columns} × {rows}"));
        assert!(run.arrival_s([x - 100.0, y]).unwrap().is_some() && run.depth_m([0.0; 2]) == Ok(0.0));
    }
}

/// Large enough to travel to a card in several strips, and to be shared among threads.
#[test]
fn a_large_grid() {
    for scheme in SCHEMES {
        let mut field = Field::new(700, 400, 2.0, |[x, y]| (x / 9.0).sin() * (y / 7.0).cos()).unwrap();
        field.set_scheme(scheme);
        field.fill(|[x, y]| (x / 31.0 + y / 23.0).sin() + 0.5).unwrap();
        assert_agree(&field, &with_gpu(&[]), 2.0, scheme.name());
    }
}

#[test]
fn a_difference_is_found_in_its_cell() {
    let start = |puddle_m: f64| {
        let mut field = Field::new(9, 7, 10.0, |_| 0.0).unwrap();
        field.fill(|at| if at == [55.0, 45.0] { puddle_m } else { 0.0 }).unwrap();
        Simulation::new(&field, Solver::Cpu).unwrap()
    };
    let difference = first_difference([&mut start(0.1), &mut start(0.2)], 60.0).unwrap();
    assert_eq!(difference.and_then(|it| it.cell()), Some([5, 2]));
}
