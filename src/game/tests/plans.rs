//! Units, by hand and by plans.

use super::*;
use crate::game::messages::{Command, Happening, Refusal};
use crate::game::rules::ring_around;
use crate::game::state::DikeGate;
use crate::game::types::{DikeWork, Goods, NationId, TileWork, UnitKind, Work, WorkId};
use crate::grid::{Dir, Edge};

#[test]
fn a_worker_raises_all_the_planned_edges_of_its_tile_together() {
    let mut scene = Scene::coast(&[]);
    let (worker, ring) = (scene.unit(UnitKind::Worker), ring_around(&block(at(5, 5), at(5, 5))));
    scene.plan_ring(&block(at(5, 5), at(5, 5)));
    let cost: Goods = ring.iter().map(|&edge| scene.game.cost(ME, Work::Dike(DikeWork::Build, edge))).sum();
    scene.order(Command::Build { unit: worker, work: Work::Dike(DikeWork::Build, ring[0]) });
    let built =
        ring.iter().map(|&edge| Happening::Built { unit: worker, work: Work::Dike(DikeWork::Build, edge) });
    assert_eq!(scene.news, built.collect::<Vec<_>>());
    assert_eq!(scene.game.nation(ME).goods, rules().start.goods - cost);
    let again = Command::Build { unit: worker, work: Work::Tile(TileWork::Embankment, at(5, 5)) };
    assert_eq!(scene.game.check(ME, &again), Err(Refusal::HasWorked));
}

#[test]
fn only_a_farmer_builds_a_farm_and_only_where_it_stands() {
    let mut scene = Scene::coast(&[]);
    let work = Work::Tile(TileWork::Farm, at(6, 5));
    let [worker, farmer] = [UnitKind::Worker, UnitKind::Farmer].map(|kind| scene.unit(kind));
    assert_eq!(
        scene.game.check(ME, &Command::Build { unit: worker, work }),
        Err(Refusal::NeedsUnit(UnitKind::Farmer))
    );
    assert_eq!(scene.game.check(ME, &Command::Build { unit: farmer, work }), Err(Refusal::NotThere));
    scene.order(Command::Move { unit: farmer, to: at(6, 5) });
    scene.order(Command::Build { unit: farmer, work });
    assert!(scene.game.plot(at(6, 5)).farm().is_some());
}

#[test]
fn automatic_workers_never_undo_each_other() {
    let mut scene = Scene::coast(&[]).rich();
    scene.plan(TileWork::Embankment, at(6, 5));
    assert_eq!(
        scene.game.check(ME, &Command::Plan(Work::Tile(TileWork::Trench, at(6, 5)))),
        Err(Refusal::ClashingPlan)
    );
    scene.polder(at(3, 4), at(4, 5));
    let edge = Edge::of(at(3, 5), Dir::West);
    scene.order(Command::Plan(Work::Dike(DikeWork::Cut, edge)));
    assert_eq!(
        scene.game.check(ME, &Command::Plan(Work::Dike(DikeWork::Raise, edge))),
        Err(Refusal::ClashingPlan)
    );
    scene.end_turns(8);
    assert!(!scene.game.land().dikes.contains_key(&edge), "the standing order closed a cut again");
    assert_eq!(scene.news.iter().filter(|what| matches!(what, Happening::Built { .. })).count(), 1);
}

#[test]
fn cheap_plans_do_not_starve_a_dear_one_before_them() {
    let mut scene = Scene::coast(&[]);
    scene.game.nation_mut(ME).goods.production = rules().work(WorkId::FARM).cost.production;
    scene.plan(TileWork::Embankment, at(5, 5));
    scene.plan(TileWork::Farm, at(6, 5));
    scene.until(8, |game| game.plot(at(5, 5)).earthwork == 1);
    assert_eq!(scene.game.plot(at(6, 5)).farm(), None);
    scene.until(4, |game| game.plot(at(6, 5)).farm().is_some());
}

#[test]
fn a_refused_command_changes_nothing_however_wild() {
    let mut scene = Scene::coast(&[]);
    let before = scene.game.clone();
    let unit = scene.unit(UnitKind::Worker);
    for tile in [at(-1, 0), at(11, 11), at(i32::MAX, i32::MAX), at(i32::MIN, 3), at(10, 0)] {
        let commands = [
            Command::Move { unit, to: tile },
            Command::Plan(Work::Tile(TileWork::Windmill, tile)),
            Command::Build { unit, work: Work::Tile(TileWork::Upgrade(WorkId::of("dairy")), tile) },
            Command::Plan(Work::Dike(DikeWork::Build, Edge::EastOf(tile))),
            Command::SetGate { edge: Edge::SouthOf(tile), gate: DikeGate::Open },
            Command::AimMill { mill: tile, outlet: Dir::East },
        ];
        for command in commands {
            let refusal = scene.game.apply(ME, &command).unwrap_err();
            assert!(matches!(refusal, Refusal::OffMap | Refusal::Unexplored), "{command:?}: {refusal:?}");
        }
    }
    assert_eq!(scene.game.apply(NationId(9), &Command::EndTurn), Err(Refusal::GameOver));
    assert!(scene.game == before);
}

#[test]
fn a_breach_is_mended_before_what_is_planned_and_mere_wear_after() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 2), at(4, 4));
    scene.plan(TileWork::Embankment, at(6, 6));
    let planned = scene.game.nation(ME).plans[0];
    let edges: Vec<_> = scene.game.land().dikes.keys().copied().collect();
    for (edge, condition) in [(edges[0], 1), (edges[1], 0)] {
        scene.game.land.dikes.get_mut(&edge).unwrap().condition = condition;
    }
    scene.game.review_plans(ME);
    let repair = |edge| Work::Dike(DikeWork::Repair, edge);
    assert_eq!(scene.game.nation(ME).plans, [repair(edges[1]), planned, repair(edges[0])]);
}

#[test]
fn the_dike_of_a_deep_polder_is_repaired_sooner() {
    let planned = [0, -6].map(|levels| {
        let mut scene = Scene::coast(&[]).rich();
        let (tile, edge) = (at(7, 7), Edge::of(at(7, 7), Dir::West));
        scene.order(Command::Plan(Work::Dike(DikeWork::Build, edge)));
        scene.finish_plans();
        scene.game.land.plots[tile].earthwork = levels;
        scene.game.land.dikes.get_mut(&edge).unwrap().condition = 62;
        scene.game.review_plans(ME);
        scene.game.nation(ME).plans.len()
    });
    assert_eq!(planned, [0, 1]);
}

#[test]
fn only_a_breach_in_the_dike_of_another_nation_can_be_built_over() {
    let mut rows = COAST;
    rows[9] = "~~-0011C3^^";
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    let (edge, rival) = (Edge::of(at(4, 5), Dir::West), scene.game.nation_ids().last().unwrap());
    let build = Work::Dike(DikeWork::Build, edge);
    scene.game.finish(rival, build);
    assert_eq!(scene.game.check_plan(ME, build), Err(Refusal::DikeExists));
    scene.game.land.dikes.get_mut(&edge).unwrap().condition = 0;
    scene.order(Command::Plan(build));
    scene.finish_plans();
    assert_eq!(scene.game.land.dikes[&edge], scene.game.new_dike(ME, edge));
}
