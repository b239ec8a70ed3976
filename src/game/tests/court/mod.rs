//! Tests of the court.

mod events;
mod lives;
mod traits;

use std::sync::Arc;

use super::rules::rules;
use crate::game::messages::{Command, CourtCommand, CourtNews, Event, Happening};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Game, PendingEvent, Post};
use crate::game::tests::{ME, Scene, at};
use crate::game::types::{EventId, NationId, SettlementId, TileWork, Turn};

const NEIGHBOUR: NationId = NationId(1);
const FARM: crate::grid::Pos = crate::grid::Pos { x: 4, y: 3 };
const MILL: crate::grid::Pos = crate::grid::Pos { x: 3, y: 2 };
const PORT: crate::grid::Pos = crate::grid::Pos { x: 3, y: 5 };

fn capital(game: &Game) -> SettlementId {
    game.settlements_of(ME).next().unwrap().0
}

/// A governed town with a farmed peat polder, mills, a port and a village, and a neighbour to the east.
fn realm() -> Scene {
    realm_by(rules())
}

/// The same by the rules that players get, for tests of every event and trait that they hold.
fn base_realm() -> Scene {
    realm_by(&Ruleset::base())
}

fn realm_by(rules: &Arc<Ruleset>) -> Scene {
    let mut rows = ["~~-000123^^"; 11];
    (rows[4], rows[5], rows[9]) = ("~~-00C123^^", "~~-100123^^", "~~-00012C^^");
    let mut scene = Scene::by(rules, &Scene::map(&rows), &[]).rich();
    let town = capital(&scene.game);
    scene.game.settlement_mut(town).level = 3;
    scene.game.claim_territory(town);
    scene.game.found(ME, at(7, 0), 0, 20);
    scene.polder(at(3, 1), at(5, 3));
    scene.plan(TileWork::Windmill, MILL);
    scene.plan(TileWork::Windmill, at(3, 3));
    scene.plan(TileWork::Port, PORT);
    scene.finish_plans();
    scene.until(12, |game| game.plot(FARM).is_dry());
    for tile in [FARM, at(4, 2), at(5, 2), at(5, 3), at(6, 3), at(6, 4)] {
        scene.plan(TileWork::Farm, tile);
    }
    scene.finish_plans();
    scene.order(Command::Court(CourtCommand::Appoint { town, candidate: 0 }));
    let game = &mut scene.game;
    game.settlement_mut(town).people = 100;
    game.nation_mut(ME).goods.food = 300;
    game.land.dikes.values_mut().for_each(|dike| dike.condition = 70);
    [FARM, at(4, 2)].into_iter().for_each(|tile| game.land.plots[tile].salt_turns = 4);
    for post in [Post::Heir, Post::Governor(town)] {
        game.house_mut(ME).holder_mut(post).unwrap().traits.clear();
    }
    game.introduce(ME, NEIGHBOUR);
    game.look_around(ME);
    scene
}

/// Lays an event before the first nation.
fn lay(game: &mut Game, event: EventId) {
    let (town, scale_percent) = (capital(game), game.scale_percent(ME));
    game.house_mut(ME).pending =
        Some(PendingEvent { event, town, neighbour: Some(NEIGHBOUR), scale_percent });
}

/// Leaves the court to chance, as in a game whose floods are not scripted.
fn unscripted(mut game: Game, seed: u64) -> Game {
    (game.climate.script, game.climate.seed) = (None, seed);
    game.turn = Turn(0);
    game.start_court();
    game
}

/// Passes one turn at court alone, with the default taken and no water moved.
fn pass(game: &mut Game, earlier: &[Event]) -> Vec<CourtNews> {
    for nation in game.nation_ids() {
        game.let_event_lapse(nation);
    }
    game.turn = game.turn.after(1);
    let own = game.advance_court(earlier).into_iter().filter(|event| event.nation == ME);
    own.filter_map(|event| if let Happening::Court(news) = event.what { Some(news) } else { None }).collect()
}
