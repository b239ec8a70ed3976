//! Acts and their floods, polders as the engine, and the count of quiet turns.

use super::{SHORE, unscripted, unscripted_by};
use crate::game::messages::{Command, GrowthNews, Happening};
use crate::game::state::{Game, Outcome, Victory};
use crate::game::tests::{ME, Scene, at, modded, rules, settings};
use crate::game::types::{FloodKind, Goods, Length, TileWork, Turn, Work};
use crate::mapgen::{MapSize, MapType};

#[test]
fn each_act_ends_in_a_named_flood_that_is_announced_and_no_lower_than_the_last() {
    for (seed, kind) in (0..).zip(MapType::ALL) {
        let mut game = Game::new(&settings(MapSize::Tiny, kind, seed)).unwrap();
        let (mut peaks_cm, mut names) = (Vec::new(), Vec::new());
        for turn in (1..400).map(Turn) {
            let warned = game.outlook.warnings.iter().any(|warning| warning.0 == turn);
            game.turn = turn;
            game.renew_outlook();
            let (act, great) = (game.act().unwrap(), game.flood_of_this_turn().filter(|it| it.is_great()));
            assert_eq!(great.is_some(), warned, "{kind:?} at {turn:?}");
            assert!(great.is_none() || turn.0 >= 19 && !game.outlook.ice);
            if turn == act.last_turn && game.is_threatened_by(act.flood.kind) {
                assert!((great.unwrap().peak_cm - act.flood.peak_cm).abs() <= rules().floods.spread_cm);
                peaks_cm.push(act.flood.peak_cm);
                names.push(act.flood_name);
            }
        }
        assert_eq!(peaks_cm.len(), 20, "{kind:?}");
        assert!(peaks_cm.is_sorted() && peaks_cm[..10].is_sorted_by(|a, b| a < b), "{peaks_cm:?}");
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_warning_that_an_older_save_holds_comes_true() {
    let mut scene = unscripted();
    let flood = rules().flood(FloodKind::Sea, crate::game::Severity::TenYear, Turn(1));
    scene.game.outlook.warnings = vec![(Turn(1), flood)];
    scene.end_turns(2);
    assert!(scene.last_flood().flood.unwrap().is_great());
}

#[test]
fn land_wins_the_game_only_once_it_has_stood_an_acts_flood() {
    let easy = [
        ("rules.ron", "(victory: (reclaimed_tiles: 1))"),
        ("growth.ron", "(acts: (turns: 12, surge_cm: [60]))"),
    ];
    let mut scene = unscripted_by(&modded(&easy).unwrap(), Length::FifteenYears);
    scene.polder(at(3, 3), at(4, 4));
    scene.end_turns(11);
    assert!(scene.game.reclaimed_tiles(ME) == 4 && scene.game.nation(ME).outcome == Outcome::Running);
    scene.end_turns(1);
    assert_eq!(scene.game.nation(ME).outcome, Outcome::Won(Victory::Reclamation));
    assert!(scene.last_flood().name.is_some() && scene.news.contains(&Happening::Growth(GrowthNews::Act(2))));
}

#[test]
fn money_wins_the_game_only_when_an_act_ends() {
    let easy =
        [("rules.ron", "(victory: (wealth: 100))"), ("growth.ron", "(acts: (turns: 12, surge_cm: [60]))")];
    let mut scene = unscripted_by(&modded(&easy).unwrap(), Length::FifteenYears);
    assert_eq!(scene.until(12, |game| game.nation(ME).outcome == Outcome::Won(Victory::Wealth)), 12);
}

#[test]
fn a_polder_gives_homes_settlers_production_and_money() {
    let engine = "(yields: (polder_land: (production: 1, money: 2)), people: (polder_homes: 7, polder_settlers: 2, growth_per_mille: 0))";
    let mut scene = Scene::by(&modded(&[("rules.ron", engine)]).unwrap(), &Scene::map(&SHORE), &[]).rich();
    let (town, people) = (scene.game.largest_settlement(ME).unwrap(), scene.game.population(ME));
    let homes = scene.game.homes(town);
    scene.polder(at(3, 3), at(4, 4));
    scene.until(8, |game| game.reclaimed_tiles(ME) == 4);
    assert_eq!((scene.game.homes(town) - homes, scene.game.population(ME) - people), (28, 8));
    assert_eq!(
        Goods { food: 0, ..scene.game.tile_yield(at(4, 4)).total() },
        Goods { production: 1, money: 2, ..Goods::NONE }
    );
}

#[test]
fn planning_the_same_work_again_does_not_end_a_quiet_run() {
    let mut scene = Scene::coast(&[]);
    scene.game.nation_mut(ME).goods.production = 0;
    let work = Work::Tile(TileWork::Embankment, at(5, 5));
    scene.order(Command::Plan(work));
    scene.end_turns(2);
    [Command::Unplan(work), Command::Plan(work)].into_iter().for_each(|it| scene.order(it));
    scene.end_turns(1);
    let pace = &scene.game.nation(ME).pace;
    assert_eq!((pace.quiet_turns, pace.longest_quiet), (2, 2));
}
