//! The corners of the stated ranges. Tests are built with overflow checks, so the reference would panic.

use rand::RngExt;

use super::scenes::Dice;
use super::{SCHEMES, flat, physics, solver, solvers};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::water::physics::precise_log2;
use crate::water::{
    Area, CEILING, CellKind, Field, Forcing, Gate, MAX_ELEVATION, MAX_SIDE, Physics, Pump, Scheme, Sea,
    SolverChoice, SolverError, Source,
};

const MAX_VELOCITY: i32 = Scheme::Inertial.max_velocity();

fn extreme_field(dice: &mut Dice, scheme: Scheme) -> Field {
    let mut pick = |values: &[i32]| values[dice.rng.random_range(0..values.len())];
    let mut field = Field::new(Grid::from_fn(19, 9, |_| pick(&[-MAX_ELEVATION, 0, MAX_ELEVATION])));
    field.set_scheme(scheme);
    let most = scheme.max_velocity();
    for pos in field.bed.positions() {
        field.depth[pos] = pick(&[0, 1, 4, CEILING - field.bed[pos]]);
        field.east[pos] = pick(&[-most, 0, most]);
        field.south[pos] = pick(&[-most, 1, most]);
        field.set_roughness(pos, f64::from(pick(&[0, 1, 1000])));
        match pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
            0 => field.set_kind(pos, CellKind::Wall),
            1 => field.set_kind(pos, CellKind::Drain),
            2 => field.set_kind(pos, CellKind::Sea(pick(&[0, 1, 255]) as u16)),
            3 => field.set_barrier(
                Edge::SouthOf(pos),
                pick(&[i32::MIN, i32::MAX]),
                Gate::OpenTowards(Dir::North),
            ),
            4 => field.set_barrier(Edge::EastOf(pos), pick(&[0, MAX_ELEVATION]), Gate::Shut),
            5 => field.set_outlet(Edge::EastOf(pos), f64::from(pick(&[0, i32::MAX]))),
            _ => {}
        }
    }
    field
}

fn extreme_forcing() -> Forcing {
    let pump = |(x, dir)| Pump {
        from: Pos::new(x, 4),
        dir,
        capacity: [i32::MAX, i32::MIN][x as usize / 12],
        lift: i32::MAX,
    };
    Forcing {
        seas: vec![Sea::new(i32::MAX, i32::MIN, 3), Sea::new(i32::MIN, i32::MAX, 1)],
        sources: vec![
            Source::new(
                Area { first: Pos::new(i32::MIN, 3), last: Pos::new(9, i32::MAX) },
                i32::MAX,
                0
            );
            40
        ],
        sinks: vec![Source::new(Area::cell(Pos::new(12, 2)), i32::MAX, 0)],
        pumps: (0..20).zip(Dir::ALL.into_iter().cycle()).map(pump).collect(),
    }
}

#[test]
fn nothing_overflows_at_the_corners() {
    let (mut dice, mut solvers) = (Dice::new(0, 1, 1), solvers());
    for (scheme, cell_m) in SCHEMES.into_iter().flat_map(|scheme| [(scheme, 0.001), (scheme, 100_000.0)]) {
        for manning in [0.0, 0.03, 100.0] {
            for (h_max_m, dt_s) in [(0.0, f64::INFINITY), (4.0, 1e-9), (1e9, f64::INFINITY)] {
                let (start, physics) =
                    (extreme_field(&mut dice, scheme), Physics::new(cell_m, dt_s, manning, h_max_m));
                let mut outcomes = solvers.iter_mut().map(|solver| {
                    let mut field = start.clone();
                    (solver.run(&mut field, &physics, &extreme_forcing(), 12).unwrap(), field)
                });
                let (ledger, field) = outcomes.next().unwrap();
                assert_eq!(field.check(), Ok(()));
                assert_eq!(start.volume() + ledger.added - ledger.removed, field.volume());
                assert!(outcomes.all(|other| other.0 == ledger && other.1 == field), "{physics:?}");
            }
        }
    }
}

#[test]
fn the_critical_velocity_never_exceeds_a_quarter_of_a_cell() {
    for centimetres in 10..=5000 {
        let physics = physics(10.0, 0.03, f64::from(centimetres) / 100.0);
        assert!(physics.inertial.weir * physics.inertial.max_depth.isqrt() <= MAX_VELOCITY, "{physics:?}");
    }
}

#[test]
fn our_logarithm_is_the_platforms() {
    for value in [1e-30, 0.004, 1.0, 1.5, 65_536.0, 3e20] {
        assert!((precise_log2(value) - value.log2()).abs() < 1e-7);
    }
}

#[test]
fn a_field_out_of_range_is_refused_by_name() {
    const CELL: Pos = Pos::new(2, 1);
    let refusal = |spoil: fn(&mut Field)| {
        let mut field = flat(4, 3, 0);
        spoil(&mut field);
        match solver(SolverChoice::Cpu).run(&mut field, &physics(10.0, 0.03, 1.0), &Forcing::default(), 1) {
            Err(SolverError::OutOfRange(cause)) => cause,
            other => panic!("{other:?}"),
        }
    };
    assert!(refusal(|field| field.depth[CELL] = -1).contains("(2, 1)"));
    assert!(refusal(|field| field.depth[CELL] = i32::MAX).contains("(2, 1)"));
    assert!(refusal(|field| field.bed[CELL] = i32::MIN).contains("(2, 1)"));
    assert!(refusal(|field| field.south[CELL] = -MAX_VELOCITY - 1).contains("(2, 1)"));
    assert!(refusal(|field| field.east = Grid::filled(3, 4, 0)).contains("differ in size"));
    assert!(refusal(|field| *field = flat(MAX_SIDE + 1, 1, 0)).contains("1 to 4096"));
    assert!(refusal(|field| *field = flat(0, 0, 0)).contains("1 to 4096"));
}

#[test]
#[ignore = "takes 3 GB and half a minute on a software adapter"]
fn the_largest_grid_runs_on_the_gpu() {
    let mut dice = Dice::new(2, MAX_SIDE, MAX_SIDE);
    let (field, physics, forcing) = (dice.field(), dice.physics(), dice.forcing(7));
    let start = super::simulation(SolverChoice::Cpu, field).snapshot().unwrap().clone();
    let pair =
        &mut [SolverChoice::Cpu, SolverChoice::Gpu].map(|choice| super::simulation(choice, flat(1, 1, 0)));
    assert_eq!(crate::water::first_difference(pair.each_mut(), &start, &physics, &forcing, 7), Ok(None));
}
