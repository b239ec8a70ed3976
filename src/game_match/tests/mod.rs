mod golden;
mod replays;

use super::*;
use crate::water::SolverChoice;

pub const BUILDER: Autopilot =
    Autopilot { policy: Policy::Builder, skill: Difficulty::Normal, watch_policy: Policy::Builder };

pub fn cpu() -> Solver {
    Solver::new(SolverChoice::Cpu, false).unwrap()
}

/// The match after the computer has played some more turns for everyone.
pub fn played(mut game_match: Match, turns: u32) -> Match {
    let mut solver = cpu();
    for _ in 0..turns {
        game_match.autoplay_turn(BUILDER, &mut solver).unwrap();
    }
    game_match
}

/// Lets a test that holds a bare game use the order of play.
fn in_a_match<R>(game: &mut Game, play: impl FnOnce(&mut Match) -> R) -> R {
    let mut game_match = Match::new(game.clone());
    let result = play(&mut game_match);
    *game = game_match.game;
    result
}

pub fn play_turn(game: &mut Game, nation: NationId, policy: Policy, skill: Difficulty) -> Vec<Event> {
    in_a_match(game, |it| it.play_for(nation, policy, skill))
}

pub fn play_rivals(game: &mut Game) -> Vec<Event> {
    in_a_match(game, Match::play_rivals)
}

pub fn autoplay_turn(
    mut game: Game,
    policy: Policy,
    skill: Difficulty,
    solver: &mut Solver,
) -> Result<Game, SolverError> {
    in_a_match(&mut game, |it| it.autoplay_turn(Autopilot { policy, skill, watch_policy: policy }, solver))
        .map(|()| game)
}
