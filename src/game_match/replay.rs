//! Plays a match's log again from its start, and checks each turn's hash.

use super::Match;
use super::log::Step;
use crate::game::{Command, Game, NationId, Turn};
use crate::language::say;
use crate::water::{Solver, SolverError};

pub struct Replay<'a> {
    record: &'a Match,
    game: Game,
    /// Where the next step begins in the log.
    byte: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("{}", difference(*turn, cause, *is_retuned))]
    Differs { turn: Turn, cause: String, is_retuned: bool },
    #[error("{}", say!("record-damaged-start", cause = .0.to_string()))]
    DamagedStart(&'static str),
    #[error(transparent)]
    Solver(#[from] SolverError),
}

fn difference(turn: Turn, cause: &str, is_retuned: bool) -> String {
    let difference = say!("record-differs", number = turn.0, turn = turn.to_string(), cause = cause);
    if is_retuned { say!("record-retuned", difference = difference) } else { difference }
}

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
        let differs = |cause: String| ReplayError::Differs { turn, cause, is_retuned };
        let expect = |game: &Game, recorded: u64| match game.state_hash() {
            hash if hash == recorded => Ok(()),
            hash => Err(differs(say!(
                "record-hash",
                found = format!("{hash:016x}"),
                recorded = format!("{recorded:016x}")
            ))),
        };
        while self.byte < record.log.bytes() {
            let (step, next) =
                record.log.step_at(self.byte).ok_or_else(|| differs(say!("record-nonsense")))?;
            self.byte = next;
            match step {
                Step::Command(nation, command) => {
                    self.apply(nation, &command).map_err(differs)?;
                    if matches!(command, Command::Watch(_)) {
                        self.refresh_omens(solver)?;
                    }
                }
                Step::Watch(nation, command) => {
                    self.apply(nation, &Command::Watch(command)).map_err(differs)?
                }
                Step::Omens => self.refresh_omens(solver)?,
                Step::PlayOn => {
                    self.game = self.game.played_on().ok_or_else(|| differs(say!("record-cannot-go-on")))?
                }
                Step::Advance { .. } if self.game.waiting_for().next().is_some() => {
                    return Err(differs(say!("record-turn-not-ended")));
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
        if is_obeyed { Ok(()) } else { Err(say!("record-refused", command = format!("{command:?}"))) }
    }

    fn refresh_omens(&mut self, solver: &mut Solver) -> Result<(), SolverError> {
        self.game
            .foretell(solver)
            .map(|omens| omens.into_iter().for_each(|omens| self.game.read_omens(omens)))
    }
}
