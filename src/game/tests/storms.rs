//! Storms with a direction: the slope of the surge, and waves.

use super::*;
use crate::game::types::{Flood, FloodKind, Quarter, Severity};
use crate::grid::{Dir, Edge, Pos};

pub(super) fn storm(peak_cm: i32, from: Quarter) -> Flood {
    Flood { kind: FloodKind::Sea, severity: Severity::TenYear, peak_cm, from: Some(from) }
}

/// A town with a new ring, behind two tiles of something, and then the sea to the west.
fn ringed_town_behind(foreland: &str) -> Scene {
    let rows = ["1", "C"].map(|middle| format!("~~={foreland}{middle}1^^^^"));
    let mut drawing = [rows[0].as_str(); 11];
    drawing[5] = &rows[1];
    let mut scene = Scene::on(&Scene::map(&drawing), &[]).rich();
    scene.plan_ring(&block(at(5, 5), at(5, 5)));
    scene.finish_plans();
    scene
}

#[test]
fn marsh_or_woods_in_front_of_a_dike_save_it_where_bare_water_does_not() {
    let breaches = ["==", "00", "ff"].map(|foreland| {
        let mut scene = ringed_town_behind(foreland);
        scene.expect(storm(185, Quarter::West));
        scene.end_turns(1);
        scene.last_flood().breaches.clone()
    });
    assert_eq!(breaches, [vec![Edge::of(at(5, 5), Dir::West)], vec![], vec![]]);
}

#[test]
fn the_same_dike_holds_when_the_storm_comes_from_behind() {
    let mut scene = ringed_town_behind("==");
    scene.expect(storm(300, Quarter::East));
    scene.end_turns(1);
    assert!(scene.last_flood().is_harmless(rules()), "{:?}", scene.last_flood());
}

#[test]
fn the_sea_stands_about_half_as_high_in_the_lee_from_every_quarter() {
    let mut rows = ["~~~~~~~~~~~"; 11];
    rows[4..7].copy_from_slice(&["~~~~^^^~~~~", "~~~~^C^~~~~", "~~~~^^^~~~~"]);
    for from in Quarter::ALL {
        let mut scene = Scene::on(&Scene::map(&rows), &[]);
        let water = scene.game.move_water(Some(storm(265, from)), &mut scene.solver).unwrap();
        let (dx, dy) = from.upwind();
        let rise_cm = |tile: Pos| water.peak_cm[tile] - water.before_cm[tile];
        let [windward, lee] = [5, -5].map(|far| rise_cm(at(5 + far * dx, 5 + far * dy)));
        assert!(
            (220..=260).contains(&windward) && (105..=145).contains(&lee),
            "{from:?}: {windward} and {lee}"
        );
    }
}

#[test]
fn waves_grow_with_fetch_and_a_dike_along_the_wind_takes_less() {
    let mut rows = ["^^^^^^^^^^^"; 11];
    (rows[4], rows[8]) = ("^LLLLLLLLL^", "^^^^^C^^^^^");
    let game = Scene::on(&Scene::map(&rows), &[]).game;
    let wave_cm = |x, side| {
        game.surge().crest_needed(&[storm(200, Quarter::West)], at(x, 4), side).unwrap().waves.height_cm
    };
    for tiles in [1, 4, 9] {
        let expected = 0.0016 * 30.0 * (f64::from(tiles) * 400.0 / 9.81).sqrt() * 100.0;
        assert!((f64::from(wave_cm(tiles, Dir::East)) - expected).abs() < 5.0, "{tiles}");
    }
    assert_eq!(
        [wave_cm(9, Dir::North), wave_cm(9, Dir::West)],
        [crate::game::types::percent_of(wave_cm(9, Dir::East), 40), 0]
    );
}

#[test]
fn the_crest_that_a_dike_is_said_to_need_is_near_its_true_load() {
    for foreland in ["==", "00"] {
        let mut scene = ringed_town_behind(foreland);
        let (flood, edge) = (storm(185, Quarter::West), Edge::of(at(5, 5), Dir::West));
        let said_cm = scene.game.surge().crest_needed(&[flood], at(4, 5), Dir::East).unwrap().crest_cm();
        let true_cm = scene.game.move_water(Some(flood), &mut scene.solver).unwrap().loads[&edge].crest_cm();
        assert!((said_cm - true_cm).abs() <= 20, "{foreland}: {said_cm} and {true_cm}");
    }
}
