//! Mills, groundwater and the other improvements, each by its effect on the water or the economy.

use super::*;
use crate::game::messages::{Command, Happening, Refusal};
use crate::game::rules::MillWork;
use crate::game::state::{DikeGate, Game, Wetness};
use crate::game::types::{DikeWork, Goods, TileWork, UnitKind, Work, WorkId};
use crate::grid::{Dir, Edge};

fn all_dry(game: &Game, first: (i32, i32), last: (i32, i32)) -> bool {
    block(at(first.0, first.1), at(last.0, last.1)).iter().all(|&tile| game.plot(tile).is_dry())
}

#[test]
fn a_polder_without_its_mill_is_marsh_again_in_three_turns() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 2), at(4, 3));
    scene.until(2, |game| all_dry(game, (3, 2), (4, 3)));
    scene.until(4, |game| game.plot(at(4, 3)).depth_cm == 0);
    scene.plan(TileWork::Demolish, at(3, 2));
    scene.finish_plans();
    assert_eq!(scene.until(5, |game| game.plot(at(4, 3)).wetness() == Wetness::Marsh), 3);
}

#[test]
fn a_mill_in_an_open_ring_pumps_nothing_and_shows_the_leak() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 2), at(4, 3));
    scene.order(Command::SetGate { edge: Edge::of(at(3, 3), Dir::West), gate: DikeGate::Open });
    scene.end_turns(3);
    let mill = scene.game.plot(at(3, 2)).mill().unwrap();
    assert_eq!(mill.pumped_tile_cm, 0);
    let way = vec![at(3, 2), at(3, 3), at(2, 3), at(1, 3), at(0, 3)];
    assert_eq!(scene.game.land().mill_work(rules(), at(3, 2), mill), MillWork::Open { way });
}

#[test]
fn a_mill_draws_nothing_from_a_dry_basin() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(7, 7), at(7, 7));
    scene.end_turns(2);
    assert_eq!(scene.game.plot(at(7, 7)).mill().unwrap().pumped_tile_cm, 0);
    assert!(scene.game.land().cells_of(at(7, 7)).iter().all(|cell| cell.depth == 0));
}

#[test]
fn a_deep_lake_needs_a_chain_of_mills() {
    let mut rows = ["~~-00011111"; 11];
    (rows[4], rows[5]) = ("~~-0lL11111", "~~-011C1111");
    let (rim, deep) = (at(4, 4), at(5, 4));
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    scene.polder(rim, deep);
    scene.end_turns(16);
    assert!(scene.game.plot(rim).is_dry());
    assert_eq!(scene.game.plot(deep).wetness(), Wetness::Flooded, "one mill lifts only 1.5 m");

    scene.polder(deep, deep);
    assert_eq!(scene.game.plot(deep).mill().unwrap().outlet, Dir::West);
    scene.until(8, |game| game.plot(deep).is_dry() && game.plot(rim).is_dry());
}

#[test]
fn a_new_mill_pumps_into_the_open_rather_than_into_the_next_polder() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 1), at(4, 1));
    scene.polder(at(5, 1), at(5, 2));
    scene.polder(at(4, 2), at(4, 3));
    assert_eq!(scene.game.plot(at(4, 2)).mill().unwrap().outlet, Dir::West);
}

#[test]
fn a_new_mill_does_not_pump_into_the_ring_round_a_town() {
    let mut rows = ["~~-11111111"; 11];
    (rows[4], rows[5]) = ("~~-11211111", "~~-1C021111");
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    scene.plan_ring(&block(at(4, 5), at(4, 6)));
    scene.finish_plans();
    scene.plan_ring(&block(at(5, 6), at(5, 6)));
    scene.finish_plans();
    scene.plan(TileWork::Farm, at(5, 6));
    scene.finish_plans();
    scene.polder(at(5, 5), at(5, 5));
    let outlet = scene.game.plot(at(5, 5)).mill().unwrap().outlet;
    assert!([Dir::North, Dir::East].contains(&outlet), "{outlet:?}");
}

#[test]
fn an_embankment_lifts_a_marsh_dry_but_farms_worse_than_a_polder() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 4), at(4, 4));
    scene.plan(TileWork::Embankment, at(4, 6));
    scene.plan(TileWork::Farm, at(4, 6));
    scene.plan(TileWork::Farm, at(4, 4));
    scene.until(8, |game| game.nation(ME).plans.is_empty());
    assert_eq!(scene.game.plot(at(4, 6)).ground_cm(), 50);
    let [embanked, polder] = [at(4, 6), at(4, 4)].map(|tile| scene.game.tile_yield(tile).total().food);
    assert!(0 < embanked && 2 * embanked < polder, "{embanked} and {polder}");
}

#[test]
fn a_trench_takes_water_carries_boats_and_drains_the_farm_beside_it() {
    let mut scene = Scene::coast(&[]).rich();
    scene.plan(TileWork::Farm, at(5, 6));
    scene.finish_plans();
    let before = scene.game.tile_yield(at(5, 6)).total().food;
    let port = Command::Plan(Work::Tile(TileWork::Port, at(4, 5)));
    assert_eq!(scene.game.check(ME, &port), Err(Refusal::NoWaterway));
    for tile in [at(3, 5), at(3, 6), at(4, 6)] {
        scene.plan(TileWork::Trench, tile);
    }
    scene.until(8, |game| game.plot(at(4, 6)).wetness() == Wetness::Flooded);
    assert_eq!(scene.game.tile_yield(at(5, 6)).total().food, before + rules().yields.drained_farm.food);
    assert_eq!(scene.game.check(ME, &port), Ok(()));
}

#[test]
fn a_port_pays_and_launches_boats_until_reclaiming_strands_it() {
    let mut scene = Scene::coast(&[]).rich();
    let (quay, worker) = (at(3, 5), scene.unit(UnitKind::Worker));
    let sail = Command::Move { unit: worker, to: at(0, 0) };
    assert_eq!(scene.game.check(ME, &sail), Err(Refusal::NoWay));
    scene.plan(TileWork::Port, quay);
    scene.finish_plans();
    assert_eq!(scene.game.tile_yield(quay).total(), rules().work(WorkId::PORT).yields);
    scene.order(sail);
    scene.until(4, |game| game.units()[&worker].pos == at(0, 0) && game.units()[&worker].aboard);

    scene.plan(TileWork::Embankment, at(2, 5));
    scene.finish_plans();
    assert_eq!(scene.game.tile_yield(quay).total(), Goods::NONE);
    scene.end_turns(1);
    assert!(scene.news.contains(&Happening::PortStranded(quay)));
}

#[test]
fn a_city_level_widens_territory_makes_tools_and_unlocks_stone() {
    let mut scene = Scene::coast(&[]).rich();
    scene.plan_ring(&block(at(5, 5), at(5, 5)));
    scene.finish_plans();
    let face = Command::Plan(Work::Dike(DikeWork::Face, Edge::of(at(5, 5), Dir::West)));
    let grow = Command::Plan(Work::Tile(TileWork::City, at(5, 5)));
    assert_eq!(scene.game.check(ME, &face), Err(Refusal::NeedsLevel(2)));
    assert_eq!(scene.game.check(ME, &grow), Err(Refusal::NeedsPeople(rules().levels[2].people_needed)));
    let tools = scene.game.income(ME).total().tools;
    assert_eq!(scene.game.territory(ME).count(), 21);

    let (capital, _) = scene.game.settlement_at(at(5, 5)).unwrap();
    scene.game.settlement_mut(capital).people = rules().levels[2].people_needed;
    scene.order(grow);
    scene.end_turns(1);
    assert_eq!(scene.game.territory(ME).count(), 37);
    assert!(scene.game.income(ME).total().tools > tools);
    assert_eq!(scene.game.check(ME, &face), Ok(()));
}

#[test]
fn drained_peat_sinks_and_wet_peat_does_not() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 4), at(4, 4));
    scene.end_turns(16);
    assert!(scene.game.plot(at(4, 4)).ground_cm() <= -3 * rules().soil.peat_sinks_cm_a_year);
    assert_eq!(scene.game.plot(at(4, 7)).ground_cm(), 0);
}
