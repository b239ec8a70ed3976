//! What crosses to a card and back while a field stays there.

use super::scenes::Dice;
use super::{card, flat, physics, simulation, solver, solvers};
use crate::grid::{Edge, Grid, Pos};
use crate::water::{
    Area, Drive, Forcing, Gate, METRE, Peak, Pixel, Sea, Solver, SolverChoice, Start, Stretch,
};

#[test]
fn a_picture_brings_down_only_its_samples_and_an_edit_sends_up_only_what_it_changed() {
    let Some(_) = card() else { return };
    let (side, cells) = (256, 256 * 256);
    let mut lab = simulation(SolverChoice::Gpu, flat(side, side, 0));
    let run = |lab: &mut crate::water::Simulation| {
        lab.advance(&physics(10.0, 0.03, 2.0), &Forcing::default(), 3).unwrap()
    };
    run(&mut lab);
    let line = (10..250).map(|y| Pos::new(y, y));
    lab.edit(10..250, |field, _| line.for_each(|cell| field.depth[cell] = METRE)).unwrap();
    lab.edit(40..60, |field, _| field.set_barrier(Edge::EastOf(Pos::new(3, 50)), METRE, Gate::Shut)).unwrap();
    run(&mut lab);
    let before = lab.solver().traffic();
    assert!((240..=240 * 16).contains(&(before.cells_up - cells)), "{before:?}");

    let overview = lab.overview(8).unwrap();
    assert!(
        overview.volume == 240 * i64::from(METRE) && overview.flooded_cells > 240,
        "{}",
        overview.flooded_cells
    );
    let after = lab.solver().traffic();
    assert_eq!((after.bytes_down - before.bytes_down, after.field_transfers), (4 + 32 * 32 * 20, 1));
}

/// Each flood's levels and picture in each phase, and then its peaks.
type Course = (Vec<(Vec<Option<i32>>, Grid<Pixel>)>, Grid<Peak>);

/// Random floods side by side, in each of which a barrier changes.
fn play(solver: &mut Solver, seeds: &[u64]) -> Vec<Course> {
    let mut dice = Vec::from_iter(seeds.iter().map(|&seed| Dice::new(seed, 33, 27)));
    let fields = Vec::from_iter(dice.iter_mut().map(Dice::field));
    let staffs =
        Vec::from_iter((0..27).map(|y| Area { first: Pos::new(y, y / 2), last: Pos::new(y + 5, y) }));
    let starts = fields.iter().map(|field| Start {
        peaks: field.depth.clone().into(),
        field: field.clone(),
        staffs: staffs.clone(),
    });
    let mut stretch = Stretch::begin(solver, physics(30.0, 0.04, 4.0), starts, (100, METRE / 10)).unwrap();
    let mut courses = vec![Vec::new(); seeds.len()];
    for phase in 0..3 {
        let drive = |(dice, field): (&mut Dice, &crate::water::Field)| {
            let mut sources = dice.forcing(10).sources;
            sources.retain(|source| source.area.within(field) == Some(source.area));
            Drive {
                seas: (0..3).map(|sea| Sea::new(field.bed[Pos::new(sea, 0)], METRE, 10)).collect(),
                sources,
            }
        };
        let readings = stretch.play(dice.iter_mut().zip(&fields).map(drive).collect(), 10, true).unwrap();
        for (flood, seen) in readings.levels_cm.into_iter().zip(readings.pictures).enumerate() {
            courses[flood].push(seen);
            let barrier = (phase == 0).then_some((i32::MAX, Gate::Shut));
            stretch
                .set_barriers(
                    flood,
                    &Vec::from_iter((0..27).map(|y| (Edge::EastOf(Pos::new(16, y)), barrier))),
                )
                .unwrap();
        }
    }
    courses.into_iter().zip(stretch.peaks().unwrap()).collect()
}

#[test]
fn floods_side_by_side_run_on_every_solver_as_each_does_alone() {
    let seeds = [1, 2, 3, 4, 5];
    let alone = seeds.map(|seed| play(&mut solver(SolverChoice::Reference), &[seed])).concat();
    assert!(alone.iter().all(|(phases, _)| phases[0].0 != phases[2].0 && phases[0].1 != phases[2].1));
    for mut solver in solvers() {
        assert!(play(&mut solver, &seeds) == alone, "{}", solver.name());
        assert!(solver.traffic().field_transfers <= 1);
    }
}
