//! The watches of a great flood, and their orders.

use super::storms::storm;
use super::*;
use crate::ai::Policy;
use crate::game::messages::{Command, Happening, Refusal, WatchCommand, WatchRefusal};
use crate::game::state::{Game, StormOrder, Watch};
use crate::game::types::{Difficulty, NationId, Quarter, Reason, TileWork, Turn};
use crate::game::{GameSettings, Length};
use crate::game_match::Match;
use crate::game_match::tests::{BUILDER, cpu};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{MapSize, MapType};

const TOWN: Pos = Pos::new(4, 5);
const SEA_DIKE: Edge = Edge::of(TOWN, Dir::West);

/// A ringed town on an open coast with a port, and a neighbour's to the south, on the eve of a storm.
fn on_the_eve(peak_cm: i32) -> Scene {
    let mut rows = ["~~==111^^^^"; 11];
    (rows[5], rows[9]) = ("~~==C11^^^^", "~~==11C^^^^");
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    scene.plan_ring(&block(TOWN, TOWN));
    scene.plan(TileWork::Port, at(4, 4));
    scene.finish_plans();
    scene.expect(storm(peak_cm, Quarter::West));
    scene
}

fn until_failing(scene: &mut Scene) -> Vec<Edge> {
    while scene.game.failing_dikes(ME).next().is_none() {
        scene.go_on();
        assert!(scene.game.watch().is_some(), "nothing failed");
    }
    scene.game.failing_dikes(ME).collect()
}

pub fn at_a_failing_dike() -> (Scene, Edge) {
    let mut scene = on_the_eve(175);
    until_failing(&mut scene);
    (scene, SEA_DIKE)
}

fn refusal(scene: &Scene, order: StormOrder) -> Option<Refusal> {
    let verdict = scene.game.check(ME, &order.into());
    assert_eq!(verdict, scene.game.view(ME).check(ME, &order.into()), "the view must agree");
    verdict.err()
}

#[test]
fn a_crew_holds_the_failing_stretch_and_its_sandbags_go_afterwards() {
    let mut scene = on_the_eve(175);
    assert_eq!(until_failing(&mut scene), [SEA_DIKE]);
    let mut left_alone = Scene::of(scene.game.clone());
    scene.order(StormOrder::Man(SEA_DIKE).into());
    assert_eq!(scene.game.failing_dikes(ME).count(), 0, "the omens follow an order");
    assert_eq!(refusal(&scene, StormOrder::Man(SEA_DIKE)), Some(WatchRefusal::Manned.into()));
    [&mut scene, &mut left_alone].into_iter().for_each(|scene| scene.end_turns(1));
    assert!(scene.last_flood().drowned.is_empty() && !left_alone.last_flood().drowned.is_empty());
    assert_eq!(scene.game.land.dikes[&SEA_DIKE].crest_cm, rules().dikes.first_crest_cm);
    let tally = scene.game.nation(ME).storms;
    assert_eq!([tally.great_floods, tally.great_floods_at_risk, tally.storm_orders], [1; 3]);
}

#[test]
fn a_crew_drowns_with_its_dike_and_there_are_too_few() {
    let mut scene = on_the_eve(330);
    until_failing(&mut scene);
    let [first, second, third] =
        [Dir::West, Dir::North, Dir::South].map(|side| StormOrder::Man(Edge::of(TOWN, side)));
    [first, second].into_iter().for_each(|order| scene.order(order.into()));
    assert_eq!(refusal(&scene, third), Some(WatchRefusal::NoCrew.into()));
    scene.end_turns(1);
    assert!(scene.last_flood().crews_drowned > 0 || scene.game.population(ME) == 0);
    assert!(scene.last_flood().breaches.contains(&SEA_DIKE));
}

#[test]
fn an_evacuation_saves_the_people_and_costs_the_next_yield() {
    let mut scene = on_the_eve(260);
    until_failing(&mut scene);
    let (town, mut too_late) = (scene.province(TOWN), Scene::of(scene.game.clone()));
    scene.order(StormOrder::Evacuate(town).into());
    scene.end_turns(1);
    assert!(scene.last_flood().drowned.is_empty() && scene.last_flood().rescued > 20);
    let cost = |scene: &Scene| scene.game.budget(ME).line(crate::game::AccountLine::Evacuation).production;
    assert!(cost(&scene) < 0);
    scene.end_turns(1);
    assert_eq!(cost(&scene), 0);

    too_late.go_on();
    let refusal = too_late.game.check_storm_order(ME, StormOrder::Evacuate(town));
    assert_eq!(refusal, Err(WatchRefusal::TooLate.into()));
}

#[test]
fn an_evacuation_calls_in_the_farm_hands_of_a_town_that_stays_dry() {
    let mut rows = ["~~==111^^^^"; 11];
    rows[5] = "~~==1C1^^^^";
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    let town = at(5, 5);
    scene.game.land.plots[town].earthwork = 8;
    scene.game.land = crate::game::state::Land::at_rest(scene.game.land.plots.clone(), scene.game.detail());
    (4..=6).for_each(|y| scene.plan(TileWork::Farm, at(4, y)));
    scene.finish_plans();
    scene.expect(storm(260, Quarter::West));
    while scene.game.outlying_toll(scene.province(town)).is_none() {
        scene.go_on();
        assert!(scene.game.watch().is_some(), "no watch warned of the farms");
    }
    let mut left_alone = Scene::of(scene.game.clone());
    let orders = crate::ai::plan_turn(scene.game.view(ME), Policy::Builder, Difficulty::Normal);
    assert_eq!(orders[0], StormOrder::Evacuate(scene.province(town)).into());
    scene.order(orders[0].clone());
    [&mut scene, &mut left_alone].into_iter().for_each(|scene| scene.end_turns(1));
    let drowned: i32 = left_alone.last_flood().drowned.values().sum();
    assert!(drowned >= 3 && scene.last_flood().drowned.is_empty());
    assert_eq!(scene.last_flood().rescued, drowned);
}

#[test]
fn a_ship_stops_a_gap_and_a_port_has_only_one() {
    let mut scene = on_the_eve(175);
    until_failing(&mut scene);
    let side = Edge::of(TOWN, Dir::South);
    assert_eq!(refusal(&scene, StormOrder::StopGap(side)), Some(WatchRefusal::NoGap.into()));
    [SEA_DIKE, side].into_iter().for_each(|edge| scene.order(StormOrder::LetIn(edge).into()));
    let goods = scene.game.nation(ME).goods;
    scene.order(StormOrder::StopGap(SEA_DIKE).into());
    assert!(!scene.game.land.dikes[&SEA_DIKE].is_breached());
    assert_eq!(scene.game.nation(ME).goods, goods - rules().storms.ship);
    assert_eq!(refusal(&scene, StormOrder::StopGap(side)), Some(WatchRefusal::NoShip.into()));
}

#[test]
fn cutting_a_neighbours_dike_is_resented_and_a_second_cut_is_war() {
    let (mut scene, them) = (on_the_eve(175), NationId(1));
    let theirs = [Dir::North, Dir::West].map(|side| Edge::of(at(6, 8), side));
    for edge in theirs {
        scene.game.finish(them, crate::game::Work::Dike(crate::game::DikeWork::Build, edge));
    }
    scene.game.turn = Turn(60);
    scene.expect(storm(175, Quarter::West));
    until_failing(&mut scene);
    assert_eq!(refusal(&scene, StormOrder::CutTheirs(SEA_DIKE)), Some(WatchRefusal::OwnDike.into()));
    let events = scene.game.apply(ME, &StormOrder::CutTheirs(theirs[0]).into()).unwrap();
    assert!(
        events.iter().any(|it| it.nation == them && matches!(it.what, Happening::CutInFlood { by: ME, .. }))
    );
    assert!(
        scene.game.reasons(them, ME).iter().any(|it| it.0 == Reason::DikeCut) && !scene.game.at_war(ME, them)
    );
    scene.order(StormOrder::CutTheirs(theirs[1]).into());
    assert!(scene.game.at_war(ME, them) && theirs.iter().all(|it| scene.game.land.dikes[it].is_breached()));
}

#[test]
fn the_dike_reeve_mans_the_dike_as_a_rival_would() {
    let mut scene = on_the_eve(175);
    until_failing(&mut scene);
    scene.order(Command::Watch(WatchCommand::Delegate));
    let mut game_match = Match::new(scene.game);
    while game_match.game().watch().is_some() {
        assert_ne!(game_match.awaited_person(), Some(ME));
        game_match.play_rivals();
        while let Some(other) = game_match.awaited_person() {
            game_match.apply(other, &Command::Watch(WatchCommand::Pass)).unwrap();
        }
        game_match.advance(&mut cpu()).unwrap();
    }
    let game = game_match.game();
    assert!(game.nation(ME).drowned == 0 && !game.land.dikes[&SEA_DIKE].is_breached());
}

/// Grown games of four nations on the eve of a great flood.
fn grown_games() -> impl Iterator<Item = Game> {
    (1..5).map(|seed| {
        let settings = GameSettings {
            rivals: 3,
            length: Length::Endless,
            ..settings(MapSize::Tiny, MapType::Continents, seed)
        };
        let mut game_match = Match::new(Game::new(&settings).unwrap());
        (0..14).for_each(|_| game_match.autoplay_turn(BUILDER, &mut cpu()).unwrap());
        let mut scene = Scene::of(game_match.game().clone());
        scene.expect(storm(300, scene.game.prevailing_wind()));
        scene.game
    })
}

#[test]
fn what_a_watch_foretells_comes_true_and_its_stops_change_nothing() {
    let mut failures = 0;
    for game in grown_games() {
        let mut scene = Scene::of(game);
        for nation in scene.game.nation_ids() {
            scene.game.apply(nation, &Command::EndTurn).unwrap();
        }
        let mut unbroken = scene.game.clone();
        unbroken.each_nation(Game::harvest);
        let whole = unbroken.move_water(unbroken.flood_of_this_turn(), &mut cpu()).unwrap();
        let mut foretold = Vec::new();
        for number in 1..=Watch::LAST {
            scene.go_on();
            let watch = scene.game.watch().unwrap();
            let broken = watch.water.as_ref().unwrap().strain.breaches.iter().map(|it| it.0);
            assert_eq!((watch.number, broken.collect::<Vec<_>>()), (number, foretold.clone()));
            foretold.extend(&watch.omens.failing);
        }
        assert_eq!(scene.game.watch().unwrap().omens.depth_cm, whole.peak_cm);
        assert_eq!(foretold, whole.breaches.iter().map(|it| it.0).collect::<Vec<_>>());
        failures += foretold.len();
    }
    assert!(failures >= 8, "{failures}");
}

#[test]
fn a_save_in_a_watch_goes_on_exactly_and_replays() {
    let mut scene = on_the_eve(175);
    let mut game_match = Match::new(scene.game.clone());
    while game_match.game().failing_dikes(ME).next().is_none() {
        let awaited = game_match.game().waiting_for().next();
        match awaited {
            Some(nation) => drop(game_match.play_for(nation, Policy::Idle, Difficulty::Normal)),
            None => drop(game_match.advance(&mut scene.solver).unwrap()),
        }
    }
    game_match.apply(ME, &StormOrder::Man(SEA_DIKE).into()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("watch.polder");
    crate::save::write_match(&path, &game_match).unwrap();
    let mut loaded = crate::save::read_match(&path).unwrap();
    for it in [&mut game_match, &mut loaded] {
        it.autoplay_turn(BUILDER, &mut scene.solver).unwrap();
    }
    assert!(game_match == loaded && loaded.game().watch().is_none());
    let mut replay = crate::game_match::Replay::new(&loaded).unwrap();
    assert!(replay.play_turn(&mut scene.solver).unwrap() && replay.game() == loaded.game());
}

#[test]
fn a_watch_tells_nothing_of_what_is_out_of_sight() {
    let mut hidden = 0;
    for mut scene in grown_games().map(Scene::of) {
        scene.go_on();
        let (view, all) = (scene.game.view(ME), &scene.game.watch().unwrap().omens);
        let (omens, is_seen) =
            (&view.watch().unwrap().omens, |tile| view.sight(tile) == crate::game::Sight::Seen);
        assert!(omens.loads.keys().chain(&omens.failing).all(|edge| edge.sides().into_iter().any(is_seen)));
        assert!(omens.depth_cm.iter().all(|(tile, &depth_cm)| depth_cm == 0 || is_seen(tile)));
        hidden += all.loads.len() - omens.loads.len();
    }
    assert!(hidden > 0);
}

#[test]
fn water_that_only_runs_over_a_crest_still_rings_the_bell() {
    let mut scene = on_the_eve(0);
    scene.expect(crate::game::Flood { from: None, ..storm(190, Quarter::West) });
    scene.game.land.dikes.values_mut().for_each(|dike| (dike.crest_cm, dike.stone) = (190, true));
    (0..Watch::LAST).for_each(|_| scene.go_on());
    assert!(scene.game.failing_dikes(ME).next().is_none() && scene.game.dikes_awash(ME).next().is_some());
    assert!(scene.game.waiting_for().any(|nation| nation == ME));
}
