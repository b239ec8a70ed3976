//! Scour pools, new marsh and eaten shores.

use super::storms::storm;
use super::*;
use crate::game::messages::{Command, Happening, Refusal};
use crate::game::state::{Basin, Wetness};
use crate::game::types::{DikeWork, Quarter, TileWork, Work};
use crate::grid::{Dir, Edge};

#[test]
fn a_breach_scours_a_pool_that_the_mended_dike_goes_round() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 1), at(5, 3));
    scene.end_turns(8);
    scene.expect(storm(205, Quarter::West));
    scene.end_turns(1);
    let pool =
        scene.news.iter().find_map(|it| if let Happening::Scoured(tile) = it { Some(*tile) } else { None });
    let pool = pool.expect("a pool is scoured");
    let old_line = Edge::of(pool, scene.game.plot(pool).pool.unwrap());
    assert!(scene.last_flood().breaches.contains(&old_line));
    for work in [Work::Dike(DikeWork::Build, old_line), Work::Tile(TileWork::Embankment, pool)] {
        assert_eq!(scene.game.check(ME, &Command::Plan(work)), Err(Refusal::ScourPool));
    }
    scene.until(10, |game| game.land.dikes.values().all(|dike| !dike.is_breached()));
    assert!(matches!(scene.game.land.basin(at(5, 2)), Basin::Closed(basin) if !basin.contains(&pool)));
    let cells = scene.game.land.cells_of(pool);
    let depths = cells.iter().map(|cell| cell.depth);
    assert!(depths.max().unwrap() > crate::game::scale::units(200));
}

#[test]
fn shallows_silt_up_into_marsh_in_the_lee_and_not_to_windward() {
    let mut rows = ["~~-^^^^^-~~"; 11];
    rows[5] = "~~-^^^^C-~~";
    let mut scene = Scene::on(&Scene::map(&rows), &[]);
    scene.game.climate.prevailing = Quarter::West;
    scene.until(40, |game| game.plot(at(8, 5)).wetness() == Wetness::Marsh);
    scene.end_turns(4);
    assert!(
        scene.news.iter().any(|it| matches!(it, Happening::MarshGrown(tiles) if tiles.contains(&at(8, 5))))
    );
    assert_eq!(scene.game.plot(at(2, 5)).sunk_cm, 0);
}

#[test]
fn a_lake_eats_its_lee_shore_of_peat_unless_a_dike_stands_between() {
    let mut rows = ["^^^^^^^^^^^"; 11];
    (rows[4], rows[5]) = ("^^0LL00^^^^", "^^0LL0C^^^^");
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    scene.order(Command::Plan(Work::Dike(DikeWork::Build, Edge::of(at(5, 5), Dir::West))));
    scene.finish_plans();
    for _ in 0..3 {
        scene.expect(storm(100, Quarter::West));
        scene.end_turns(1);
    }
    assert!(scene.news.contains(&Happening::ShoreLost(at(5, 4))));
    let sunk = [at(5, 4), at(6, 4), at(5, 5), at(2, 4)].map(|tile| scene.game.plot(tile).sunk_cm > 0);
    assert_eq!(sunk, [true, true, false, false]);
}
