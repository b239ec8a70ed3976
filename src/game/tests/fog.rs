//! Nothing leaks through the fog.

use super::*;
use crate::game::Scope;
use crate::game::messages::{Command, Happening, Refusal};
use crate::game::state::Sight;
use crate::game::types::{FloodKind, NationId, Severity, TileWork, UnitKind, Work};

fn two_nations(far_east: &'static str, seed: u64) -> Scene {
    let mut rows = ["~-0011111^^"; 11];
    (rows[1], rows[9], rows[10]) = ("~-C011111^^", "~-001111C^^", far_east);
    let mut map = Scene::map(&rows);
    map.settings.seed = seed;
    Scene::on(&map, &[])
}

#[test]
fn a_view_is_the_same_whatever_lies_in_the_fog() {
    let (mut one, mut other) = (two_nations("~-0011111^^", 1), two_nations("~-00VLLl0R^", 2));
    let rival = NationId(1);
    other.game.nation_mut(rival).goods.money = 999;
    other.game.apply(rival, &Command::Plan(Work::Tile(TileWork::Embankment, at(8, 9)))).unwrap();
    // The wind is known to all.
    other.game.outlook = one.game.outlook.clone();
    assert!(one.game != other.game);
    assert!(one.game.view(ME) == other.game.view(ME));

    let forecast = |scene: &mut Scene| {
        crate::game::tests::forecast(
            &scene.game.view(ME),
            FloodKind::Sea,
            Severity::FiftyYear,
            Scope::LikeliestStorm,
        )
    };
    assert!(forecast(&mut one).unwrap() == forecast(&mut other).unwrap());
}

#[test]
fn no_path_or_plan_reaches_into_the_unknown() {
    let scene = two_nations("~-0011111^^", 1);
    let (view, unit) = (scene.game.view(ME), scene.unit(UnitKind::Worker));
    let routes = view.routes(&view.units()[&unit]);
    assert!(view.land().plots.positions().all(|tile| view.knows(ME, tile) || routes.cost_to(tile).is_none()));
    assert_eq!(scene.game.check(ME, &Command::Move { unit, to: at(8, 9) }), Err(Refusal::Unexplored));
}

#[test]
fn land_out_of_sight_is_remembered_as_it_was() {
    let mut scene = two_nations("~-0011111^^", 1);
    let (unit, far) = (scene.unit(UnitKind::Worker), at(4, 7));
    assert_eq!(scene.game.view(ME).sight(far), Sight::Unknown);
    scene.order(Command::Move { unit, to: at(4, 5) });
    scene.until(3, |game| game.view(ME).sight(far) == Sight::Seen);
    assert!(scene.news.contains(&Happening::Revealed));
    scene.order(Command::Move { unit, to: at(2, 1) });
    scene.until(3, |game| game.view(ME).sight(far) == Sight::Remembered);
    scene.game.finish(NationId(1), Work::Tile(TileWork::Embankment, far));
    scene.end_turns(1);
    assert_eq!((scene.game.plot(far).earthwork, scene.game.view(ME).plot(far).earthwork), (1, 0));
}

#[test]
fn the_forecast_floods_foreign_land_whose_town_is_unknown() {
    let mut rows = ["~-0011111^^"; 11];
    (rows[1], rows[9]) = ("~-C011111^^", "~-C011111^^");
    let mut scene = Scene::on(&Scene::map(&rows), &[]);
    let (border, town) = (at(2, 7), at(2, 9));
    scene.game.reveal(ME, border, 0);
    let view = scene.game.view(ME);
    assert!(view.plot(border).owner() == Some(NationId(1)) && !view.knows(ME, town));
    let forecast =
        crate::game::tests::forecast(&view, FloodKind::Sea, Severity::FiftyYear, Scope::LikeliestStorm)
            .unwrap();
    assert!(forecast.flooding[border] == 100);
}

#[test]
fn only_nations_that_have_met_know_each_others_score() {
    let (mut scene, rival) = (two_nations("~-0011111^^", 1), NationId(1));
    assert_eq!(scene.game.view(ME).standings_by_score(), [(ME, scene.game.score(ME))]);
    scene.game.reveal(ME, at(5, 5), 60);
    scene.end_turns(1);
    assert!(scene.game.view(ME).standings_by_score().contains(&(rival, scene.game.score(rival))));
    assert_eq!(scene.game.view(ME).nation(rival).history[0].money, 0);
}

#[test]
fn a_town_that_is_given_up_out_of_sight_is_not_remembered_as_ones_own() {
    let (mut scene, far) = (two_nations("~-0011111^^", 1), at(3, 8));
    scene.game.found(ME, far, 0, 1);
    scene.game.look_around(ME);
    scene.end_turns(1);
    let view = scene.game.view(ME);
    assert_eq!((view.sight(far), view.settlement_at(far)), (Sight::Remembered, None));
    assert_eq!(view.population(ME), scene.game.population(ME));
    assert_eq!(view.territory(ME).count(), scene.game.territory(ME).count());
}
