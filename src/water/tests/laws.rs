//! The schemes behave as water does. `lab::validation` holds the full scheme against the textbooks.

use rand::RngExt;

use super::scenes::Dice;
use super::{SCHEMES, flat, metres, physics, run, solvers, units};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::water::{Area, CellKind, Field, Forcing, Gate, METRE, Physics, Sea, Source};

#[test]
fn a_lake_at_rest_does_not_change_by_a_bit() {
    for mut solver in solvers() {
        for (scheme, datum) in SCHEMES.into_iter().flat_map(|it| [(it, 0), (it, 3000 * METRE)]) {
            let mut dice = Dice::new(5, 41, 35);
            let mut lake =
                Field::new(Grid::from_fn(41, 35, |_| datum + dice.rng.random_range(-3 * METRE..METRE)));
            lake.depth = lake.bed.map(|bed| (datum - bed).max(0));
            lake.set_scheme(scheme);
            let mut field = lake.clone();
            solver.run(&mut field, &physics(10.0, 0.03, 3.0), &Forcing::default(), 50).unwrap();
            assert!(field == lake, "{}, {scheme:?}, at {datum}", solver.name());
        }
    }
}

/// Runs until a pass changes nothing, and returns how many it took.
fn settle(field: &mut Field, physics: &Physics) -> u32 {
    const STRETCH: u32 = 2000;
    for stretches in 1..=100 {
        run(field, physics, &Forcing::default(), STRETCH - 1);
        let before = field.clone();
        run(field, physics, &Forcing::default(), 1);
        if *field == before {
            return stretches * STRETCH;
        }
    }
    panic!("the water still moves after {} passes", 100 * STRETCH);
}

#[test]
fn a_dam_break_on_rough_ground_comes_to_a_complete_and_level_rest() {
    for (seed, cell_m, manning) in [(0, 66.7, 0.06), (1, 10.0, 0.03), (2, 2.0, 0.02)] {
        let mut dice = Dice::new(seed, 32, 24);
        let mut field = Field::new(Grid::from_fn(32, 24, |_| dice.rng.random_range(0..METRE / 2)));
        field.depth = Grid::from_fn(32, 24, |pos| if pos.x < 12 { 3 * METRE } else { 0 });
        let passes = settle(&mut field, &physics(cell_m, manning, 4.0));
        let levels = || field.bed.positions().map(|pos| field.level(pos));
        let spread = metres(levels().max().unwrap() - levels().min().unwrap());
        assert!(spread < 0.001, "levels differ by {spread} m after {passes} passes");
    }
}

#[test]
fn the_scheme_has_no_favourite_direction() {
    for scheme in SCHEMES {
        let mut field = flat(31, 31, 0);
        field.set_scheme(scheme);
        field.depth[Pos::new(15, 15)] = 40 * METRE;
        run(&mut field, &physics(10.0, 0.03, 4.0), &Forcing::default(), 60);
        assert!(field.depth[Pos::new(9, 15)] > 0);
        for (Pos { x, y }, &depth) in field.depth.iter() {
            assert_eq!([field.depth[Pos::new(y, x)], field.depth[Pos::new(30 - x, y)]], [depth; 2]);
        }
    }
}

/// The steady discharge along a channel whose two ends are held, in m²/s.
fn discharge(field: &mut Field, cell_m: f64, manning: f64, h_max_m: f64, levels: [i32; 2]) -> f64 {
    field.set_kind(Pos::new(0, 0), CellKind::Sea(0));
    field.set_kind(Pos::new(field.width() - 1, 0), CellKind::Sea(1));
    let forcing = Forcing { seas: levels.map(|level| Sea::new(level, 0, 1)).into(), ..Forcing::default() };
    let physics = physics(cell_m, manning, h_max_m);
    run(field, &physics, &forcing, 20_000);
    run(field, &physics, &forcing, 1000).removed as f64 / f64::from(METRE) * cell_m
        / (1000.0 * physics.dt_s())
}

#[test]
fn flow_down_a_slope_obeys_mannings_law_in_light_and_in_heavy_friction() {
    for cell_m in [2.0, 20.0, 200.0] {
        for depth_m in [0.04, 0.11, 0.3, 0.7, 1.9, 5.0] {
            for (manning, roughness) in [(0.03, 1.0), (0.03, 3.0), (0.2, 1.0)] {
                let (slope, depth) = (1.0 / 1024.0, units(depth_m));
                let fall = units(slope * cell_m);
                let mut field = flat(40, 1, depth);
                field.bed = Grid::from_fn(40, 1, |pos| -fall * pos.x);
                field.bed.positions().for_each(|pos| field.set_roughness(pos, roughness));
                let found = discharge(&mut field, cell_m, manning, depth_m, [depth, depth - 39 * fall]);
                // The ends cost some head, so the law is read in the middle.
                let [above, middle, below] = [15, 20, 25].map(|x| Pos::new(x, 0));
                let slope = metres(field.level(above) - field.level(below)) / (10.0 * cell_m);
                let ratio = found * manning * roughness
                    / (metres(field.depth[middle]).powf(5.0 / 3.0) * slope.sqrt());
                assert!(
                    (ratio - 1.0).abs() < 0.04,
                    "{ratio} at {cell_m} m, {depth_m} m deep, n = {manning}×{roughness}"
                );
            }
        }
    }
}

#[test]
fn flow_over_a_dike_obeys_the_weir_law() {
    for head_m in [0.05, 0.2, 0.5, 1.0] {
        let mut field = flat(2, 1, 0);
        field.set_barrier(Edge::EastOf(Pos::new(0, 0)), 2 * METRE, Gate::Shut);
        let ratio =
            discharge(&mut field, 5.0, 0.03, 3.0, [units(2.0 + head_m), 0]) / (1.705 * head_m.powf(1.5));
        assert!((ratio - 1.0).abs() < 0.02, "{ratio} at a head of {head_m} m");
    }
}

/// The whole-tile rule that the game grew from: a cell passes one step of water to its lowest neighbour while it stands
/// more than a step higher, and that neighbour does the same. A drain swallows what it gets.
fn pass_on(bed: &Grid<i32>, water: &mut Grid<i32>, drain: Option<Pos>, from: Pos) -> bool {
    let level = |pos: Pos| bed[pos] + water[pos];
    let (_, lowest): (Dir, Pos) = bed.neighbours(from).min_by_key(|&(_, pos)| level(pos)).unwrap();
    let flows = water[from] > 0 && level(from) > level(lowest) + 1;
    if flows {
        water[from] -= 1;
        if drain != Some(lowest) {
            water[lowest] += 1;
            pass_on(bed, water, drain, lowest);
        }
    }
    flows
}

#[test]
fn a_basin_fills_to_the_level_of_the_recursive_rule() {
    const STEP: i32 = METRE / 64;
    const STEPS_POURED: i32 = 2000;
    let spring = Pos::new(3, 3);
    for (seed, drain) in [(0, None), (1, None), (2, Some(Pos::new(6, 3))), (3, Some(Pos::new(3, 0)))] {
        let mut dice = Dice::new(seed, 7, 7);
        let mut bed =
            Grid::from_fn(7, 7, |pos| 12 * pos.distance(spring).pow(2) + dice.rng.random_range(0..8));
        drain.inspect(|&drain| bed[drain] = 0);
        let mut water = Grid::filled(7, 7, 0);
        for _ in 0..STEPS_POURED {
            water[spring] += 1;
            while bed.positions().any(|pos| pass_on(&bed, &mut water, drain, pos)) {}
        }

        let mut field = Field::new(bed.map(|steps| steps * STEP));
        drain.inspect(|&drain| field.set_kind(drain, CellKind::Drain));
        let poured = Forcing {
            sources: vec![Source::new(Area::cell(spring), STEPS_POURED * STEP, 4000)],
            ..Forcing::default()
        };
        let physics = physics(66.7, 0.06, 4.0);
        run(&mut field, &physics, &poured, 4000);
        run(&mut field, &physics, &Forcing::default(), 20_000);

        // The rule leaves a cone that falls by up to a step a cell, so its surface has a range; ours lies within it.
        let surface = || water.iter().filter(|(_, steps)| **steps > 0).map(|(pos, steps)| bed[pos] + steps);
        let range = (surface().min().unwrap() - 1) * STEP..=(surface().max().unwrap() + 1) * STEP;
        assert!(range.end() - range.start() <= 8 * STEP);
        assert!(
            range.contains(&field.level(spring)),
            "seed {seed}: {} outside {range:?}",
            field.level(spring)
        );
    }
}
