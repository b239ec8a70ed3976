//! Computer players. Each looks only at its nation's [`View`], and gives the commands that a person could.

mod builder;

use crate::game::{Command, Controller, Event, Game, NationId, View};
use crate::water::{Solver, SolverError};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Policy {
    /// Only ends turns.
    Idle,
    /// Grows, and builds no water works.
    Reckless,
    /// The rivals' own mind.
    Builder,
}

impl Policy {
    fn commands(self, view: View) -> Vec<Command> {
        match self {
            Self::Idle => Vec::new(),
            Self::Reckless => builder::commands(view, false),
            Self::Builder => builder::commands(view, true),
        }
    }
}

/// Plays one nation's turn to its end.
pub fn play_turn(game: &mut Game, nation: NationId, policy: Policy) -> Vec<Event> {
    let commands = policy.commands(game.view(nation)).into_iter().chain([Command::EndTurn]);
    // What looked possible through the fog may still be refused, and is then left undone.
    commands.flat_map(|command| game.apply(nation, &command).unwrap_or_default()).collect()
}

/// Plays the turns of all the computer's nations.
pub fn play_rivals(game: &mut Game) -> Vec<Event> {
    let is_rival = |&nation: &NationId| game.nation(nation).controller == Controller::Computer;
    let rivals: Vec<NationId> = game.waiting_for().filter(is_rival).collect();
    rivals.into_iter().flat_map(|nation| play_turn(game, nation, Policy::Builder)).collect()
}

/// The game one turn on, with `policy` in every person's seat.
pub fn autoplay_turn(mut game: Game, policy: Policy, solver: &mut Solver) -> Result<Game, SolverError> {
    let is_person = |&nation: &NationId| game.nation(nation).controller == Controller::Person;
    for nation in game.waiting_for().filter(is_person).collect::<Vec<_>>() {
        play_turn(&mut game, nation, policy);
    }
    play_rivals(&mut game);
    Ok(game.advance(solver, false)?.0)
}
