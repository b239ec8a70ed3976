use super::*;
use crate::game::tests::{ME, settings};
use crate::game::{GameSettings, Length, Outcome, Turn};
use crate::game_match::replay::ReplayError;
use crate::mapgen::{MapSize, MapType};

fn new_match() -> Match {
    match_on(4)
}

fn match_on(seed: u64) -> Match {
    let settings = GameSettings {
        rivals: 1,
        length: Length::FifteenYears,
        ..settings(MapSize::Tiny, MapType::Continents, seed)
    };
    Match::new(Game::new(&settings).unwrap())
}

fn replayed(record: &Match) -> Result<Game, ReplayError> {
    let (mut replay, mut solver) = (Replay::new(record)?, cpu());
    while replay.play_turn(&mut solver)? {}
    Ok(replay.game().clone())
}

#[test]
fn a_replay_follows_undo_refusals_and_playing_on() {
    let whole_game = |seed| {
        let mut game_match = played(match_on(seed), 3);
        let before = game_match.checkpoint();
        game_match.play_for(ME, Policy::Reckless, Difficulty::Easy);
        assert_eq!(game_match.apply(ME, &Command::EndTurn), Err(Refusal::TurnEnded));
        game_match.rewind(before);
        while !game_match.is_over() {
            game_match = played(game_match, 1);
        }
        game_match
    };
    // Only a survivor can play on.
    let game_match =
        (4..9).map(whole_game).find(|it| it.game().nation(ME).outcome != Outcome::WipedOut).unwrap();
    let mut endless = played(game_match.played_on().unwrap(), 2);
    endless.apply(ME, &Command::SetAutoRepair(false)).unwrap();
    assert_eq!(endless.id(), game_match.id());
    assert!(replayed(&endless).unwrap() == *endless.game());
}

#[test]
fn a_part_of_a_match_replays_from_its_own_start() {
    let early = played(new_match(), 4);
    let part = played(early.clone(), 3).since(early.checkpoint());
    assert_eq!((part.start.turn(), replayed(&part).unwrap().turn()), (Turn(4), Turn(7)));
}

#[test]
fn a_replay_fails_at_the_first_turn_that_differs() {
    let mut game_match = played(new_match(), 5);
    game_match.game.apply(ME, &Command::SetAutoRepair(!game_match.game.nation(ME).auto_repair)).unwrap();
    assert!(matches!(replayed(&game_match), Err(ReplayError::Differs { turn: Turn(5), .. })));
    game_match.play_for(ME, Policy::Idle, Difficulty::Easy);
    let error = replayed(&played(game_match, 4)).unwrap_err().to_string();
    assert!(
        error.contains("in turn 5 ") && error.contains("hash") && !error.contains("another version"),
        "{error}"
    );
}

#[test]
fn a_forged_log_is_refused() {
    let forged = [Step::Command(NationId(9), Command::EndTurn), Step::Advance { hash: 0 }];
    for (step, cause) in forged.iter().zip(["is refused", "has not ended its turn"]) {
        let mut game_match = Match { rules_digest: Some(0), ..new_match() };
        game_match.log.push(step);
        let error = replayed(&game_match).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("another version"), "{error}");
    }
}

#[test]
fn two_matches_on_one_map_are_two_games() {
    assert_ne!(new_match().id(), new_match().id());
}
