//! Ships on real water.

use super::*;
use crate::game::messages::{
    AccountLine, Command, CommerceCommand, CommerceNews, CommerceRefusal, DiplomacyCommand, Happening,
};
use crate::game::state::{DikeGate, Errand, RouteEnding, Sight};
use crate::game::tests::rules::rules;
use crate::game::types::{DikeWork, NationId, Reason, TileWork, Treaty, Work};
use crate::grid::{Edge, Pos};

const HOME: Pos = Pos::new(1, 0);
const SECOND: Pos = Pos::new(1, 3);
const ABROAD: Pos = Pos::new(1, 10);

/// A channel one tile wide down the west side, with two ports of ours and one of the rival's.
fn strait() -> Scene {
    let mut rows = ["-2222222222"; 11];
    (rows[1], rows[10]) = ("-2C22222222", "-2C22222222");
    let mut scene = Scene::on(&Scene::map(&rows), &[]);
    for (nation, port) in [(ME, HOME), (ME, SECOND), (RIVAL, ABROAD)] {
        scene.game.finish(nation, Work::Tile(TileWork::Port, port));
        scene.set_stores(nation, STORES);
    }
    scene.game.look_around(RIVAL);
    scene.game.reveal(ME, at(5, 5), 20);
    scene.game.introduce(ME, RIVAL);
    scene
}

fn lay(from: Pos, to: Pos) -> Command {
    Command::Commerce(CommerceCommand::LayRoute { from, to })
}

fn line(scene: &Scene, nation: NationId, name: AccountLine) -> i32 {
    scene.game.budget(nation).lines.iter().find(|line| line.0 == name).map_or(0, |line| line.1.money)
}

fn trading_abroad() -> Scene {
    let mut scene = strait();
    assert_eq!(scene.game.check(ME, &lay(HOME, ABROAD)), Err(CommerceRefusal::NoPact.into()));
    scene.agree(ME, RIVAL, signing(Treaty::TradePact));
    scene.order(lay(HOME, ABROAD));
    scene.end_turns(1);
    scene
}

fn ended(scene: &Scene, why: RouteEnding) -> bool {
    let news = Happening::Commerce(CommerceNews::RouteEnded { from: HOME, errand: Errand::Trade, why });
    scene.game.sea_routes(ME).is_empty() && scene.news.contains(&news)
}

#[test]
fn a_route_between_own_ports_pays_from_the_next_turn() {
    let mut scene = strait();
    scene.order(lay(HOME, SECOND));
    assert_eq!(
        (scene.stores(ME), line(&scene, ME, AccountLine::SeaRoutes)),
        (STORES - Errand::Trade.cost(rules()), 0)
    );
    assert_eq!(scene.game.check(ME, &lay(SECOND, HOME)), Err(CommerceRefusal::Served.into()));
    scene.end_turns(1);
    assert_eq!(
        line(&scene, ME, AccountLine::SeaRoutes),
        scene.game.route_yield(ME, HOME, SECOND).total().money
    );
    assert_eq!(scene.game.sea_routes(ME)[0].way, [HOME, at(0, 0), at(0, 1), at(0, 2), at(0, 3), SECOND]);
    for wild in [at(-1, 0), at(i32::MAX, i32::MIN), at(5, 5), SECOND] {
        assert!(
            scene.game.check(ME, &lay(SECOND, wild)).is_err()
                && scene.game.check(ME, &lay(wild, HOME)).is_err()
        );
    }
}

#[test]
fn a_foreign_route_pays_both_and_ends_with_the_pact() {
    let mut scene = trading_abroad();
    assert!(line(&scene, ME, AccountLine::SeaRoutes) > line(&scene, RIVAL, AccountLine::HarbourDues));
    assert!(line(&scene, RIVAL, AccountLine::HarbourDues) > 0);
    scene.end_turns(1);
    assert!(scene.felt(RIVAL, ME, Reason::Trade) > 0);
    scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(ME)).unwrap();
    scene.end_turns(1);
    assert!(ended(&scene, RouteEnding::TermsChanged) && line(&scene, RIVAL, AccountLine::HarbourDues) == 0);
}

#[test]
fn a_dike_or_new_land_cuts_a_route_and_an_open_gate_does_not() {
    let dam = Edge::SouthOf(at(0, 7));
    let after = |work: Work, gate: Option<DikeGate>| {
        let mut scene = trading_abroad();
        scene.game.finish(RIVAL, work);
        gate.map(|gate| scene.game.apply(RIVAL, &Command::SetGate { edge: dam, gate }).unwrap());
        scene.end_turns(1);
        scene
    };
    assert!(ended(&after(Work::Dike(DikeWork::Build, dam), None), RouteEnding::Cut));
    assert!(ended(&after(Work::Tile(TileWork::Embankment, at(0, 7)), None), RouteEnding::Cut));
    assert!(ended(&after(Work::Tile(TileWork::Demolish, ABROAD), None), RouteEnding::PortLost));
    assert_eq!(after(Work::Dike(DikeWork::Build, dam), Some(DikeGate::Open)).game.sea_routes(ME).len(), 1);
}

#[test]
fn ships_follow_a_river_and_do_not_cross_its_banks() {
    let mut rows = ["-2222222222"; 11];
    (rows[1], rows[3], rows[4], rows[5]) = ("-2C22222222", "-rrrrrr2222", "-222l222222", "-222l222222");
    let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
    let (upriver, on_the_lake) = (at(6, 2), at(4, 6));
    for port in [HOME, upriver, on_the_lake] {
        scene.game.finish(ME, Work::Tile(TileWork::Port, port));
        scene.game.claim_tile(ME, port);
    }
    scene.game.look_around(ME);
    assert_eq!(scene.game.check(ME, &lay(HOME, on_the_lake)), Err(CommerceRefusal::NoWater.into()));
    scene.order(lay(HOME, upriver));
    scene.end_turns(1);
    assert!((1..=6).all(|x| scene.game.sea_routes(ME)[0].way.contains(&at(x, 3))));
}

#[test]
fn ice_stops_the_ships_until_the_thaw() {
    let mut scene = trading_abroad();
    scene.game.outlook.ice = true;
    scene.game.sail();
    assert_eq!(
        (line(&scene, ME, AccountLine::SeaRoutes), line(&scene, RIVAL, AccountLine::HarbourDues)),
        (0, 0)
    );
    assert_eq!(scene.game.lanes().count(), 0);
    scene.end_turns(1);
    assert!(line(&scene, ME, AccountLine::SeaRoutes) > 0);
}

#[test]
fn a_blockade_shuts_a_port_and_its_routes_until_peace() {
    let mut scene = strait();
    scene.order(lay(HOME, SECOND));
    scene.game.reveal(RIVAL, at(5, 5), 20);
    scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(ME)).unwrap();
    scene.game.apply(RIVAL, &lay(ABROAD, SECOND)).unwrap();
    scene.end_turns(1);
    assert!(scene.news.contains(&Happening::Commerce(CommerceNews::Blockaded { port: SECOND, by: RIVAL })));
    assert_eq!(line(&scene, ME, AccountLine::SeaRoutes), 0);
    assert_eq!(2 * line(&scene, ME, AccountLine::PortsBlockaded), -line(&scene, ME, AccountLine::Ports));
    assert!(line(&scene, RIVAL, AccountLine::Squadrons) < 0 && scene.game.war_fortune(RIVAL, ME) > 0);
    scene.agree(ME, RIVAL, signing(Treaty::Peace));
    scene.end_turns(1);
    assert!(line(&scene, ME, AccountLine::SeaRoutes) > 0 && scene.game.sea_routes(RIVAL).is_empty());
}

#[test]
fn a_dike_in_the_fog_is_found_only_by_sailing_into_it() {
    let mut scene = strait();
    scene.agree(ME, RIVAL, signing(Treaty::TradePact));
    scene.game.finish(RIVAL, Work::Dike(DikeWork::Build, Edge::SouthOf(at(0, 8))));
    scene.order(lay(HOME, ABROAD));
    scene.end_turns(1);
    assert!(ended(&scene, RouteEnding::Cut));
    assert_eq!(scene.game.check(ME, &lay(HOME, ABROAD)), Err(CommerceRefusal::NoWater.into()));
}

#[test]
fn foreign_ships_show_only_where_they_are_in_sight() {
    let scene = trading_abroad();
    let view = scene.game.view(RIVAL);
    let tiles: Vec<Pos> = view.lanes().flat_map(|lane| lane.way).collect();
    assert!(view.sea_routes(ME).is_empty() && tiles.contains(&ABROAD) && !tiles.contains(&HOME));
    assert!(tiles.iter().all(|&tile| view.sight(tile) == Sight::Seen));
}
