//! One whole game on the ruleset of the tests, command by command. Only a change to the code of a rule can move it: no
//! tuning does, and no change to the rivals.

use std::path::{Path, PathBuf};

use super::*;
use crate::game::tests::settings;
use crate::game::{GameSettings, Length, Turn};
use crate::mapgen::{MapSize, MapType};
use crate::save::{read_match, write_match};

fn path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/golden.record")
}

#[test]
fn the_golden_game_comes_out_as_recorded() {
    const REMEDY: &str =
        "if a rule or the state was meant to change: cargo test --lib write_golden -- --ignored";
    let record = read_match(&path()).unwrap_or_else(|error| panic!("{error}; {REMEDY}"));
    let (mut replay, mut solver) = (Replay::new(&record).unwrap(), cpu());
    while replay.play_turn(&mut solver).unwrap_or_else(|error| panic!("{error}; {REMEDY}")) {}
    assert!(record.is_over() && record.start.turn() == Turn(0) && is_eventful(replay.game()));
}

fn is_eventful(game: &Game) -> bool {
    let it = game.tally();
    [it.sea_floods, it.river_floods, it.breaches, it.events, it.successions, it.trades, it.wars, it.battles]
        .iter()
        .all(|&count| count > 0)
}

#[test]
#[ignore = "rewrites tests/fixtures/golden.record: cargo test --lib write_golden -- --ignored"]
fn write_golden() {
    let whole_game = |seed| {
        let settings = GameSettings {
            rivals: 3,
            length: Length::ThirtyYears,
            ..settings(MapSize::Small, MapType::Continents, seed)
        };
        let mut game_match = Match::new(Game::new(&settings).unwrap());
        while !game_match.is_over() {
            game_match = played(game_match, 1);
        }
        game_match
    };
    write_match(&path(), &(1..50).map(whole_game).find(|it| is_eventful(it.game())).unwrap()).unwrap();
}
