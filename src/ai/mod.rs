//! Computer players. Each looks only at its nation's [`View`], and gives the commands that a person could.

mod builder;
mod commerce;
mod court;
mod diplomacy;
mod war;

use crate::game::{Command, Controller, Difficulty, Event, Game, NationId, View};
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

/// One nation's turn as the computer thinks it through.
pub struct Planner {
    /// What it knows, with the commands so far tried out on it.
    view: View,
    policy: Policy,
    difficulty: Difficulty,
    commands: Vec<Command>,
}

impl Planner {
    /// Gives a command if the view allows it, and says whether it did.
    fn give(&mut self, command: Command) -> bool {
        let allowed = self.view.imagine(&command).is_ok();
        self.commands.extend(allowed.then_some(command));
        allowed
    }
}

/// Makes the moves that the game awaits from one nation: a whole turn, or the rest of a battle.
pub fn play_turn(game: &mut Game, nation: NationId, policy: Policy, difficulty: Difficulty) -> Vec<Event> {
    let mut planner = Planner { view: game.view(nation), policy, difficulty, commands: Vec::new() };
    if game.battle_awaits() == Some(nation) {
        planner.commands.push(war::battle_move(difficulty));
    } else {
        if policy != Policy::Idle {
            for part in [court::play, diplomacy::play, war::play, commerce::play, builder::play] {
                part(&mut planner);
            }
        }
        planner.commands.push(Command::EndTurn);
    }
    // What looked possible through the fog may still be refused, and is then left undone.
    planner.commands.iter().flat_map(|command| game.apply(nation, command).unwrap_or_default()).collect()
}

/// Plays for the computer's nations until the game awaits only people, or no one.
pub fn play_rivals(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    loop {
        let rival = game.waiting_for().find_map(|nation| match game.nation(nation).controller {
            Controller::Computer(difficulty) => Some((nation, difficulty)),
            Controller::Person => None,
        });
        let Some((nation, difficulty)) = rival else { return events };
        events.extend(play_turn(game, nation, Policy::Builder, difficulty));
    }
}

/// The game one turn on, with `policy` in every person's seat.
pub fn autoplay_turn(
    mut game: Game,
    policy: Policy,
    skill: Difficulty,
    solver: &mut Solver,
) -> Result<Game, SolverError> {
    loop {
        let Some(nation) = game.waiting_for().next() else { return Ok(game.advance(solver, false)?.0) };
        match game.nation(nation).controller {
            Controller::Person => play_turn(&mut game, nation, policy, skill),
            Controller::Computer(difficulty) => play_turn(&mut game, nation, Policy::Builder, difficulty),
        };
    }
}
