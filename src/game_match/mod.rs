//! A match: one game from its start, with every command that was given and the state's hash after each turn.
//!
//! It owns the order of play and needs no window. The interface and `autoplay` both drive it, a save holds it, and
//! [`Replay`] plays it again.

mod identity;
mod log;
mod replay;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

use crate::ai::{self, Policy};
use crate::game::{
    Command, Controller, Difficulty, Event, Game, NationId, Omens, Onlooker, Refusal, TurnReport,
    WatchCommand,
};
use crate::water::{Solver, SolverError};
pub use identity::GameId;
use log::{Log, Step};
pub use replay::Replay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    id: GameId,
    game: Game,
    /// The game where the log begins.
    start: Game,
    /// The digest of the ruleset when the log began, if that is known.
    rules_digest: Option<u64>,
    log: Log,
}

/// How the computer plays in a person's seat.
#[derive(Clone, Copy)]
pub struct Autopilot {
    pub policy: Policy,
    pub skill: Difficulty,
    /// How it plays in the watches of a great flood.
    pub watch_policy: Policy,
}

/// A moment of a match that it can go back to.
pub struct Checkpoint {
    game: Game,
    log_bytes: usize,
}

impl Match {
    /// Begins a match, with an identity of its own.
    pub fn new(game: Game) -> Self {
        let rules_digest = Some(game.rules().digest());
        Self { id: GameId::fresh(), start: game.clone(), game, rules_digest, log: Log::default() }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game where the log begins.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Whether it is a new game, in which nothing has been done yet.
    pub fn is_new(&self) -> bool {
        self.rules_digest.is_some() && self.log.bytes() == 0
    }

    /// The nations that people lead.
    pub fn people(&self) -> impl Iterator<Item = NationId> {
        self.game.nation_ids().filter(|&nation| self.is_person(nation))
    }

    pub fn is_person(&self, nation: NationId) -> bool {
        self.game.nation(nation).controller == Controller::Person
    }

    /// The person whose move it is.
    pub fn awaited_person(&self) -> Option<NationId> {
        self.game.waiting_for().find(|&nation| self.game.computer_skill(nation).is_none())
    }

    /// The nation that the match is shown as: the person whose move it is, or else the first who still plays.
    pub fn lead(&self) -> NationId {
        let playing = || self.people().find(|&nation| self.game.nation(nation).is_playing());
        self.awaited_person().or_else(playing).unwrap_or(NationId::FIRST)
    }

    /// Whether no person plays any more.
    pub fn is_over(&self) -> bool {
        !self.people().any(|nation| self.game.nation(nation).is_playing())
    }

    /// Carries out a command and logs it. One that is refused leaves no trace.
    pub fn apply(&mut self, nation: NationId, command: &Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(nation, command)?;
        self.log.push(&match *command {
            Command::Watch(command) => Step::Watch(nation, command),
            _ => Step::Command(nation, command.clone()),
        });
        Ok(events)
    }

    /// Takes in what [`Game::foretell`] has found of the game as it is now.
    pub fn read_omens(&mut self, omens: Option<Omens>) {
        if let Some(omens) = omens {
            self.game.read_omens(omens);
            self.log.push(&Step::Omens);
        }
    }

    /// Reads the omens again, if orders have outdated them and a person may be next.
    pub fn refresh_omens(&mut self, solver: &mut Solver) -> Result<(), SolverError> {
        self.game.foretell(solver).map(|omens| self.read_omens(omens))
    }

    /// Lets the computer end a nation's turn, or make its move in a battle or a watch.
    pub fn play_for(&mut self, nation: NationId, policy: Policy, skill: Difficulty) -> Vec<Event> {
        let commands = ai::plan_turn(self.game.view(nation), policy, skill);
        commands.iter().flat_map(|command| self.apply(nation, command).unwrap_or_default()).collect()
    }

    /// Plays the computer's nations until none of them is awaited.
    pub fn play_rivals(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            let rival =
                self.game.waiting_for().find_map(|nation| Some((nation, self.game.computer_skill(nation)?)));
            let Some((nation, skill)) = rival else { return events };
            events.extend(self.play_for(nation, Policy::Builder, skill));
        }
    }

    /// Moves the water on to the next watch or the next turn, once no one is awaited. If the solver fails, nothing has
    /// changed.
    pub fn advance(&mut self, solver: &mut Solver) -> Result<TurnReport, SolverError> {
        self.advance_before(None, solver)
    }

    /// The same before an onlooker.
    pub fn advance_before(
        &mut self,
        onlooker: Onlooker,
        solver: &mut Solver,
    ) -> Result<TurnReport, SolverError> {
        let (game, report) = self.game.advance_before(onlooker, solver)?;
        self.log.push(&Step::Advance { hash: game.state_hash() });
        self.game = game;
        Ok(report)
    }

    /// Plays on to the start of the next turn, with `pilot` in place of the people.
    pub fn autoplay_turn(&mut self, pilot: Autopilot, solver: &mut Solver) -> Result<(), SolverError> {
        self.autoplay_turn_before(None, pilot, solver)
    }

    /// The same before an onlooker.
    pub fn autoplay_turn_before(
        &mut self,
        mut onlooker: Onlooker,
        pilot: Autopilot,
        solver: &mut Solver,
    ) -> Result<(), SolverError> {
        let turn = self.game.turn();
        while self.game.turn() == turn {
            self.refresh_omens(solver)?;
            let Some(nation) = self.game.waiting_for().next() else {
                match &mut onlooker {
                    Some(onlooker) => self.advance_before(Some(onlooker), solver)?,
                    None => self.advance(solver)?,
                };
                continue;
            };
            let policy = if self.game.watch().is_some() { pilot.watch_policy } else { pilot.policy };
            // A person's omens are read again after each order, which a pilot has no use for.
            if self.game.watch().is_some() && self.game.computer_skill(nation).is_none() {
                let _ = self.apply(nation, &Command::Watch(WatchCommand::Delegate));
            }
            match self.game.nation(nation).controller {
                Controller::Computer(skill) => self.play_for(nation, Policy::Builder, skill),
                Controller::Person => self.play_for(nation, policy, pilot.skill),
            };
        }
        Ok(())
    }

    /// The match without an end, if it has ended in a way that lets it go on.
    pub fn played_on(&self) -> Option<Self> {
        let mut endless = Self { game: self.game.played_on()?, ..self.clone() };
        endless.log.push(&Step::PlayOn);
        Some(endless)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { game: self.game.clone(), log_bytes: self.log.bytes() }
    }

    /// Takes back everything since a checkpoint, in the log too.
    pub fn rewind(&mut self, to: Checkpoint) {
        self.game = to.game;
        self.log.truncate(to.log_bytes);
    }

    /// The part of the match that came after a checkpoint.
    pub fn since(&self, from: Checkpoint) -> Self {
        let (log, rules_digest) = (self.log.after(from.log_bytes), Some(self.game.rules().digest()));
        Self { id: self.id, game: self.game.clone(), start: from.game, rules_digest, log }
    }
}
