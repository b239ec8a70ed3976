//! The whole game in one test, by commands alone.

use super::*;
use crate::game::messages::{Command, Happening, Refusal};
use crate::game::state::{Farm, Wetness};
use crate::game::types::{DikeWork, FloodKind, Severity, TileWork, Turn, Work};
use crate::grid::{Dir, Edge};

#[test]
fn ring_pump_farm_and_hold_then_cut_the_dike_and_lose_the_farm() {
    const SURGE: u32 = 10;
    let mut scene = Scene::coast(&[(SURGE, FloodKind::Sea, Severity::Common)]);
    let (marsh, field, outside) = (block(at(3, 4), at(4, 5)), at(3, 5), at(3, 7));
    let farm = Command::Plan(Work::Tile(TileWork::Farm, field));
    assert_eq!(scene.game.plot(field).wetness(), Wetness::Marsh);
    assert_eq!(scene.game.check(ME, &farm), Err(Refusal::TooWet));

    scene.plan_ring(&marsh);
    scene.plan(TileWork::Windmill, at(3, 4));
    scene.order(farm);
    scene.until(SURGE, |game| game.plot(field).farm().is_some() && game.reclaimed_tiles(ME) == 4);
    assert_eq!(scene.game.land().dikes.len(), 8);

    assert!(scene.game.tile_yield(field).total().food > 10 * scene.game.tile_yield(outside).total().food);

    scene.until(SURGE + 1, |game| game.turn() > Turn(SURGE));
    let report = scene.last_flood();
    assert!(report.under.contains(&at(5, 6)), "the surge should cover the low clay outside: {report:?}");
    assert!(report.under.iter().all(|tile| !marsh.contains(tile)) && report.breaches.is_empty());
    assert_eq!(scene.game.plot(field).farm(), Some(Farm::default()));
    assert!(scene.game.plot(field).is_dry());

    scene.order(Command::Plan(Work::Dike(DikeWork::Cut, Edge::of(field, Dir::West))));
    scene.until(6, |game| game.plot(field).farm().is_none());
    assert!(scene.news.contains(&Happening::FarmLost(field)));
    assert_eq!(scene.game.plot(field).wetness(), Wetness::Marsh);
    assert_eq!(scene.game.reclaimed_tiles(ME), 0);
}
