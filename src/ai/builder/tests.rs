//! The builder at work on drawn maps. `benches/balance.py` measures it on generated ones.

use crate::ai::Policy;
use crate::game::tests::rules;
use crate::game::tests::{COAST, ME, Scene, at, block, settings};
use crate::game::{Difficulty, DikeGate, FloodKind, Game, Plot, Ruleset, Severity, TileWork};
use crate::game_match::tests::autoplay_turn;
use crate::mapgen::{MapSize, MapType};

/// Lets the computer play until something is so.
#[track_caller]
fn play_until(scene: &mut Scene, policy: Policy, most: u32, is_so: impl Fn(&Game) -> bool) {
    for _ in 0..most {
        scene.game =
            autoplay_turn(scene.game.clone(), policy, Difficulty::Normal, &mut scene.solver).unwrap();
        assert_eq!(scene.game.verify(), Ok(()));
        if is_so(&scene.game) {
            return;
        }
    }
    panic!("it was still not so after {most} turns");
}

fn play(scene: &mut Scene, policy: Policy, turns: u32) {
    let end = scene.game.turn().after(turns);
    play_until(scene, policy, turns, |game| game.turn() == end);
}

fn count(game: &Game, is_counted: impl Fn(&Plot) -> bool) -> usize {
    game.land().plots.values().iter().filter(|plot| is_counted(plot)).count()
}

#[test]
fn it_drains_a_polder_in_two_years_and_farms_it_in_the_third() {
    let is_polder_farm = |plot: &Plot| plot.is_polder() && plot.farm().is_some();
    let mut scene = Scene::by(&Ruleset::base(), &Scene::map(&COAST), &[]);
    play_until(&mut scene, Policy::Builder, 8, |game| game.reclaimed_tiles(ME) >= 4);
    play_until(&mut scene, Policy::Builder, 4, |game| count(game, is_polder_farm) > 0);
}

#[test]
fn it_keeps_its_town_dry_in_a_flood_that_drowns_the_reckless() {
    let drowned = |policy| {
        let mut scene = Scene::coast(&[(18, FloodKind::Sea, Severity::TenYear)]);
        play(&mut scene, policy, 19);
        (scene.game.nation(ME).drowned, scene.game.plot(at(5, 5)).salt_turns > 0)
    };
    let [(careful, careful_town_was_under), (reckless, reckless_town_was_under)] =
        [Policy::Builder, Policy::Reckless].map(drowned);
    assert!(!careful_town_was_under && reckless_town_was_under);
    assert!(3 * careful < reckless, "{careful} and {reckless}");
}

#[test]
fn the_reckless_farm_and_grow_but_build_no_water_works() {
    let mut scene = Scene::coast(&[]).rich();
    play(&mut scene, Policy::Reckless, 20);
    let game = &scene.game;
    assert!(
        count(game, |plot| plot.farm().is_some()) >= 3 && game.population(ME) > 3 * rules().start.people / 2
    );
    assert_eq!(count(game, |plot| plot.mill().is_some() || plot.earthwork != 0), 0);
    assert!(game.land().dikes.is_empty());
}

#[test]
fn the_townsman_rings_its_town_and_drains_nothing() {
    let mut scene = Scene::coast(&[(18, FloodKind::Sea, Severity::TenYear)]).rich();
    play_until(&mut scene, Policy::Townsman, 40, |game| game.best_level(ME) > 1);
    assert!(!scene.game.land().dikes.is_empty());
    assert_eq!((scene.game.reclaimed_tiles(ME), count(&scene.game, |plot| plot.mill().is_some())), (0, 0));
}

#[test]
fn it_closes_a_breach_and_wins_the_polder_back() {
    let mut scene = Scene::coast(&[(2, FloodKind::Sea, Severity::FiftyYear)]).rich();
    scene.plan(TileWork::Embankment, at(5, 5));
    scene.polder(at(3, 3), at(4, 4));
    scene.end_turns(3);
    assert!(!scene.last_flood().breaches.is_empty());
    let is_whole = |game: &Game| {
        block(at(3, 3), at(4, 4)).iter().all(|&tile| game.plot(tile).is_dry())
            && game.land().dikes.values().all(|dike| !dike.is_breached() && dike.gate == DikeGate::Closed)
    };
    play_until(&mut scene, Policy::Builder, 12, is_whole);
}

#[test]
fn it_chains_mills_to_drain_a_deep_lake() {
    let mut rows = ["^^^^^^^^^^^"; 11];
    (rows[4], rows[5]) = ("~~-llLL^^^^", "^^^1C1^^^^^");
    let mut scene = Scene::by(&Ruleset::base(), &Scene::map(&rows), &[]).rich();
    play_until(&mut scene, Policy::Builder, 40, |game| game.plot(at(6, 4)).is_dry());
    assert!(count(&scene.game, |plot| plot.mill().is_some()) >= 2);
}

#[test]
fn it_builds_a_port_and_sails_to_a_village() {
    let mut rows = ["~~~~~~~~~~~"; 11];
    (rows[4], rows[5], rows[6]) = ("~-11-~~~-~~", "~-1C-~~-V-~", "~-11-~~~-~~");
    let mut scene = Scene::on(&Scene::map(&rows), &[]);
    play_until(&mut scene, Policy::Builder, 24, |game| game.settlement_at(at(8, 5)).is_some());
}

#[test]
fn it_grows_on_every_type_of_map() {
    for kind in MapType::ALL {
        let mut scene = Scene::of(Game::new(&settings(MapSize::Tiny, kind, 1)).unwrap());
        play_until(&mut scene, Policy::Builder, 30, |game| game.population(ME) >= 2 * rules().start.people);
    }
}
