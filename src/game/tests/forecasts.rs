//! The forecast's odds, and the dates of plans.

use super::*;
use crate::game::messages::{Command, FloodReport, Happening};
use crate::game::rules::ring_around;
use crate::game::types::{DikeWork, Flood, FloodKind, RegimentKind, Severity, TileWork, Turn, Work};
use crate::game::view::{Forecast, Scope};
use crate::game::{Game, GameSettings};
use crate::mapgen::{MapSize, MapType};

const CAPITAL: crate::grid::Pos = crate::grid::Pos::new(5, 5);

fn forecast(scene: &Scene) -> Forecast {
    crate::game::tests::forecast(&scene.game.view(ME), FloodKind::Sea, Severity::TenYear, Scope::Whole)
        .unwrap()
}

#[test]
fn the_forecast_is_right_when_that_very_flood_comes() {
    let mut scene = Scene::coast(&[(6, FloodKind::Sea, Severity::FiftyYear)]).rich();
    scene.polder(at(3, 2), at(4, 4));
    scene.plan(TileWork::Farm, at(4, 4));
    scene.end_turns(6);
    scene.plan_ring(&block(CAPITAL, CAPITAL));
    scene.game.reveal(ME, CAPITAL, 60);
    let forecast = crate::game::tests::forecast(
        &scene.game.view(ME),
        FloodKind::Sea,
        Severity::FiftyYear,
        Scope::LikeliestStorm,
    )
    .unwrap();
    scene.end_turns(1);
    let (said, came) = (&forecast.report, scene.last_flood());
    assert!(!came.breaches.is_empty() && came.farms_destroyed == 1, "{came:?}");
    let tiles =
        |report: &FloodReport| report.under.iter().copied().collect::<std::collections::BTreeSet<_>>();
    assert_eq!(tiles(said), tiles(came));
    assert_eq!((said.breaches[0], said.farms_destroyed), (came.breaches[0], came.farms_destroyed));
    // A season's births come between the forecast and the flood.
    assert!((said.lives_lost(rules()) - came.lives_lost(rules())).abs() <= 3, "{said:?} and {came:?}");
}

#[test]
fn the_forecast_names_a_town_that_would_be_given_up_and_counts_its_garrison() {
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::FiftyYear)]).rich();
    scene.station(CAPITAL, &[RegimentKind::Pike]);
    let capital = scene.province(CAPITAL);
    scene.game.settlement_mut(capital).people = rules().people.fewest;
    scene.game.reveal(ME, CAPITAL, 60);
    let view = scene.game.view(ME);
    let said =
        crate::game::tests::forecast(&view, FloodKind::Sea, Severity::FiftyYear, Scope::LikeliestStorm)
            .unwrap()
            .report;
    scene.end_turns(1);
    assert!(said.soldiers_drowned > 0 && !scene.game.settlements().contains_key(&capital), "{said:?}");
    assert_eq!(said.given_up, [view.settlements()[&capital].name.clone()]);
    assert_eq!(said.soldiers_drowned, scene.last_flood().soldiers_drowned);
    assert_eq!(scene.game.nation(ME).drowned, scene.last_flood().lives_lost(rules()));
}

#[test]
fn every_great_flood_is_one_of_those_that_its_warning_allows() {
    let mut came = Vec::new();
    for seed in 0..12 {
        let mut game =
            Game::new(&GameSettings { seed, ..settings(MapSize::Tiny, MapType::Continents, 0) }).unwrap();
        for turn in (0..200).map(Turn) {
            (game.turn, game.outlook) = (turn, game.climate.outlook(rules(), turn));
            let Some(flood) = game.flood_of_this_turn().filter(|flood| flood.is_great()) else {
                continue;
            };
            let (when, possible) = game.view(ME).possible_floods(flood.kind, flood.severity);
            assert_eq!(when, Some(turn));
            let index = possible.iter().position(|it| it.0 == flood).expect("the forecast plays it");
            came.extend((flood.kind == FloodKind::Sea).then_some(index));
        }
    }
    assert!((0..6).all(|index| came.contains(&index)), "{came:?}");
}

#[test]
fn the_odds_are_the_share_of_the_possible_storms_that_flood_a_tile() {
    let mut scene = Scene::coast(&[]).rich();
    scene.game.climate.prevailing = crate::game::Quarter::West;
    scene.polder(at(3, 3), at(4, 6));
    scene.end_turns(6);
    scene.game.land.dikes.values_mut().for_each(|dike| dike.crest_cm = 250);
    scene.game.look_around(ME);
    let said = forecast(&scene);
    let (tile, (_, possible)) =
        (at(4, 5), scene.game.view(ME).possible_floods(FloodKind::Sea, Severity::TenYear));
    let floods_it = |&&(flood, _): &&(Flood, i32)| {
        let mut trial = Scene::of(scene.game.clone());
        trial.expect(flood);
        trial.end_turns(1);
        trial.last_flood().under.contains(&tile)
    };
    let weight: i32 = possible.iter().filter(floods_it).map(|it| it.1).sum();
    assert!(possible.len() == 9 && (1..12).contains(&weight), "{weight}");
    assert_eq!(said.flooding[tile], 100 * weight / 12);
    let weakest = said.weakest[0];
    assert!(weakest.load.crest_cm() > weakest.crest_cm && weakest.load.wave_cm > 0, "{weakest:?}");
}

#[test]
fn the_forecast_says_what_each_job_saves() {
    let mut scene = Scene::coast(&[]).rich();
    (scene.game.turn, scene.game.climate.prevailing) = (Turn(100), crate::game::Quarter::West);
    scene.plan_ring(&block(CAPITAL, CAPITAL));
    scene.finish_plans();
    for edge in ring_around(&block(CAPITAL, CAPITAL)) {
        scene.order(Command::Plan(Work::Dike(DikeWork::Raise, edge)));
    }
    scene.plan(TileWork::Embankment, at(7, 9));
    let said = forecast(&scene);
    let [(_, raising), (_, mound)] = said.jobs_save[..] else { panic!("{:?}", said.jobs_save) };
    assert!(
        raising.people > 500 && mound.people == 0 && said.plans_save == Some(raising),
        "{raising:?} {mound:?}"
    );
}

#[test]
fn work_that_will_be_late_never_counts() {
    let mut scene = Scene::coast(&[(1, FloodKind::Sea, Severity::TenYear)]).rich();
    scene.plan_ring(&block(at(3, 1), at(6, 8)));
    let said = forecast(&scene);
    scene.end_turns(2);
    let unbuilt =
        scene.game.nation(ME).plans.iter().filter(|plan| matches!(plan, Work::Dike(DikeWork::Build, _)));
    assert_eq!(said.late, unbuilt.copied().collect::<Vec<_>>());
    assert!(!said.late.is_empty() && said.report.under.contains(&CAPITAL));
    assert_eq!(said.most_drowned, scene.last_flood().lives_lost(rules()));
}

#[test]
fn plans_are_done_when_the_schedule_says() {
    let mut scene = Scene::coast(&[]);
    scene.plan_ring(&block(at(3, 3), at(4, 6)));
    scene.plan(TileWork::Windmill, at(3, 4));
    let schedule = scene.game.view(ME).schedule();
    assert_eq!(schedule.len(), scene.game.nation(ME).plans.len());
    while !scene.game.nation(ME).plans.is_empty() {
        let turn = scene.game.turn;
        scene.news.clear();
        scene.end_turns(1);
        for what in &scene.news {
            assert!(!matches!(what, Happening::Built { work, .. } if schedule[work] != turn), "{what:?}");
        }
    }
    assert!(scene.game.turn > Turn(2));
}
