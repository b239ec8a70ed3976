//! Plays a match's log again from its start, and checks each turn's hash.

use super::Match;
use super::log::Step;
use crate::game::{Command, Game, NationId, Turn};
use crate::water::{Solver, SolverError};

pub struct Replay<'a> {
    record: &'a Match,
    game: Game,
    /// Where the next step begins in the log.
    byte: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the replay differs from the record in turn {} ({turn}): {cause}{}", turn.0, if *is_retuned { RETUNED } else { "" })]
    Differs { turn: Turn, cause: String, is_retuned: bool },
    #[error("the record's start is damaged ({0})")]
    DamagedStart(&'static str),
    #[error(transparent)]
    Solver(#[from] SolverError),
}

const RETUNED: &str = ". It was begun with the rules of another version of Polder Age";

impl<'a> Replay<'a> {
    pub fn new(record: &'a Match) -> Result<Self, ReplayError> {
        record.start.verify().map_err(ReplayError::DamagedStart)?;
        Ok(Self { record, game: record.start.clone(), byte: 0 })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays up to the start of the next turn. Returns false once the log has ended, in the state that was saved.
    pub fn play_turn(&mut self, solver: &mut Solver) -> Result<bool, ReplayError> {
        let (record, turn) = (self.record, self.game.turn());
        let is_retuned = record.rules_digest.is_some_and(|digest| digest != self.game.rules().digest());
        let differs = |cause: &str| ReplayError::Differs { turn, cause: cause.into(), is_retuned };
        let expect = |game: &Game, recorded: u64| match game.state_hash() {
            hash if hash == recorded => Ok(()),
            hash => {
                Err(differs(&format!("the state's hash is {hash:016x}, and {recorded:016x} was recorded")))
            }
        };
        while self.byte < record.log.bytes() {
            let (step, next) =
                record.log.step_at(self.byte).ok_or_else(|| differs("the log makes no sense"))?;
            self.byte = next;
            match step {
                Step::Command(nation, command) => {
                    self.apply(nation, &command).map_err(|cause| differs(&cause))?;
                    if matches!(command, Command::Watch(_)) {
                        self.refresh_omens(solver)?;
                    }
                }
                Step::Watch(nation, command) => {
                    self.apply(nation, &Command::Watch(command)).map_err(|cause| differs(&cause))?
                }
                Step::Omens => self.refresh_omens(solver)?,
                Step::PlayOn => {
                    self.game = self.game.played_on().ok_or_else(|| differs("the game cannot go on"))?
                }
                Step::Advance { .. } if self.game.waiting_for().next().is_some() => {
                    return Err(differs("a nation has not ended its turn"));
                }
                Step::Advance { hash } => {
                    self.game = self.game.advance(solver)?.0;
                    expect(&self.game, hash)?;
                    if self.game.watch().is_none() {
                        return Ok(true);
                    }
                }
            }
        }
        expect(&self.game, record.game.state_hash()).map(|()| false)
    }

    fn apply(&mut self, nation: NationId, command: &Command) -> Result<(), String> {
        let is_seated = self.game.nation_ids().any(|id| id == nation);
        let is_obeyed = is_seated && self.game.apply(nation, command).is_ok();
        if is_obeyed { Ok(()) } else { Err(format!("the command {command:?} is refused")) }
    }

    fn refresh_omens(&mut self, solver: &mut Solver) -> Result<(), SolverError> {
        self.game
            .foretell(solver)
            .map(|omens| omens.into_iter().for_each(|omens| self.game.read_omens(omens)))
    }
}
