//! Each kind of forcing and barrier does what it says.

use super::{flat, metres, on, physics, run, simulation, solvers, units};
use crate::grid::{Dir, Edge, Pos};
use crate::water::{
    Area, CLOSED, CellKind, Field, Forcing, Gate, Ledger, METRE, Physics, Pump, Sea, Simulation,
    SolverChoice, Source,
};

const WEST: Pos = Pos::new(0, 0);
const EAST: Pos = Pos::new(1, 0);

/// In the lowland, a film this thin on a crest moves less than half a unit a pass, and so stays.
const FILM_M: f64 = 0.004;

fn lowland() -> Physics {
    physics(66.7, 0.06, 4.0)
}

/// Two cells with a barrier of 1 m between them.
fn parted(depths: [f64; 2], gate: Gate) -> Field {
    let mut field = flat(2, 1, 0);
    [field.depth[WEST], field.depth[EAST]] = depths.map(units);
    field.set_barrier(Edge::EastOf(WEST), METRE, gate);
    field
}

fn assert_ends_at(mut field: Field, forcing: &Forcing, expected: [f64; 2], tolerance: f64) {
    run(&mut field, &lowland(), forcing, 3000);
    let depths = [WEST, EAST].map(|pos| metres(field.depth[pos]));
    assert!(
        depths.iter().zip(expected).all(|(depth, expected)| (depth - expected).abs() <= tolerance),
        "{depths:?}, not {expected:?}"
    );
}

fn pumping(capacity: i32, lift: i32) -> Forcing {
    Forcing { pumps: vec![Pump { from: WEST, dir: Dir::East, capacity, lift }], ..Forcing::default() }
}

#[test]
fn a_dike_holds_water_up_to_its_crest() {
    assert_ends_at(parted([1.0, 0.0], Gate::Shut), &Forcing::default(), [1.0, 0.0], 0.0);
    assert_ends_at(parted([1.4, 0.0], Gate::Shut), &Forcing::default(), [1.0, 0.4], FILM_M);
}

#[test]
fn a_sluice_opens_one_way_and_can_be_overtopped_from_the_other() {
    let (gate, calm) = (Gate::OpenTowards(Dir::East), Forcing::default());
    assert_ends_at(parted([0.4, 0.2], gate), &calm, [0.25, 0.35], 0.05);
    assert_ends_at(parted([0.0, 0.75], gate), &calm, [0.0, 0.75], 0.0);
    assert_ends_at(parted([0.0, 1.4], gate), &calm, [0.4, 1.0], FILM_M);
    let field = parted([0.0; 2], gate);
    assert_eq!(
        [field.sill(WEST, Dir::East), field.sill(EAST, Dir::West), field.sill(WEST, Dir::North)],
        [0, METRE, CLOSED]
    );
}

#[test]
fn a_pump_is_bounded_by_capacity_lift_and_the_water_there_is() {
    let mut field = parted([0.5, 0.0], Gate::Shut);
    run(&mut field, &lowland(), &pumping(10, METRE), 100);
    assert_eq!(field.depth[EAST], 1000);
    assert_ends_at(parted([0.4, 0.4], Gate::Shut), &pumping(20, METRE / 5), [0.3, 0.5], 0.001);
    assert_ends_at(parted([0.4, 0.1], Gate::Shut), &pumping(i32::MAX, i32::MAX), [0.0, 0.5], 0.0001);
    assert_ends_at(parted([0.0, 0.5], Gate::Shut), &pumping(i32::MAX, i32::MAX), [0.0, 0.5], 0.0);
}

#[test]
fn rain_too_slow_for_one_pass_is_not_rounded_away() {
    let mut field = flat(3, 3, 0);
    field.set_kind(WEST, CellKind::Wall);
    let mut forcing = Forcing { sources: vec![Source::new(Area::EVERYWHERE, 7, 1000)], ..Forcing::default() };
    for _ in 0..100 {
        run(&mut field, &lowland(), &forcing, 10);
        forcing.advance(10);
    }
    assert_eq!(field.volume(), 7 * 8);
}

#[test]
fn each_sea_follows_its_own_level_and_a_drain_swallows() {
    let mut field = parted([0.0; 2], Gate::Shut);
    field.set_kind(WEST, CellKind::Sea(0));
    field.set_kind(EAST, CellKind::Sea(1));
    let seas = vec![Sea::new(1000, 777, 31), Sea::new(1000, -2000, 31)];
    let ledger = run(&mut field, &lowland(), &Forcing { seas, ..Forcing::default() }, 31);
    assert_eq!((field.depth[WEST], field.depth[EAST]), (1777, 0));
    assert_eq!(ledger, Ledger { added: 1777 + 935, removed: 935 });

    let mut field = flat(5, 1, METRE);
    field.set_kind(WEST, CellKind::Drain);
    let ledger = run(&mut field, &lowland(), &Forcing::default(), 5000);
    assert_eq!((ledger.added, field.depth[WEST]), (0, 0));
    assert!(field.depth.values().iter().all(|&depth| depth < units(0.025)), "{:?}", field.depth);
}

#[test]
fn an_edit_between_batches_reaches_every_solver() {
    for solver in solvers() {
        let mut simulation = on(solver, parted([0.5, 0.0], Gate::Shut));
        simulation.set_gauges(&[EAST]);
        let east_after = |simulation: &mut Simulation| {
            simulation.advance(&lowland(), &Forcing::default(), 9).unwrap().gauges[0]
        };
        assert_eq!(east_after(&mut simulation).depth, 0);
        simulation.edit(0..1, |field, _| field.remove_barrier(Edge::EastOf(WEST))).unwrap();
        assert_eq!(east_after(&mut simulation).arrival, Some(10));
        simulation.edit(0..1, |field, _| field.depth[EAST] = 3 * METRE).unwrap();
        assert_eq!(east_after(&mut simulation).peak, 3 * METRE);
    }
}

#[test]
fn a_simulation_times_arrivals_and_keeps_its_speeds_when_the_step_changes() {
    let mut simulation = simulation(SolverChoice::Cpu, flat(1, 1, 0));
    simulation.set_gauges(&[WEST]);
    let rain = Forcing { sources: vec![Source::new(Area::EVERYWHERE, 100, 1)], ..Forcing::default() };
    let step = |dt_s| Physics::new(100.0, dt_s, 0.0, 1.0);
    assert_eq!(simulation.advance(&step(2.0), &rain, 4).unwrap().gauges[0].arrival, None);
    let report = simulation.advance(&step(5.0), &rain, 6).unwrap();
    assert_eq!((report.deepest, report.gauges[0].peak, report.gauges[0].arrival), (1000, 1000, Some(7)));
    assert_eq!(simulation.snapshot().unwrap().arrival_s(WEST), Some(4.0 * 2.0 + 3.0 * 5.0));

    let mut stream = flat(9, 1, METRE);
    stream.east.values_mut().fill(40_000);
    let mut simulation = super::simulation(SolverChoice::Cpu, stream);
    simulation.advance(&step(2.0), &Forcing::default(), 1).unwrap();
    simulation.advance(&step(5.0), &Forcing::default(), 1).unwrap();
    assert_eq!(simulation.snapshot().unwrap().field().east[Pos::new(4, 0)], 100_000);
}
