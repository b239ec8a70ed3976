//! What a session has done in the background: the rivals' moves and the water's, and new omens.

use serde::{Deserialize, Serialize};

use crate::game::{Event, Game, Omens, TurnReport, WaterFrame};
use crate::game_match::Match;
use crate::language::say;
use crate::platform::Tell;
use crate::save::Packed;
use crate::ui::job::Task;
use crate::water::{Solver, SolverChoice, SolverError};

/// The water on its way. A flood is told as it is solved, and a calm turn all at once.
#[derive(Serialize, Deserialize)]
pub enum WaterNews {
    /// Some first frames, with the game that they move over. After a watch, the first is the one that the flood stopped on.
    Begins(Box<Game>, Vec<WaterFrame>),
    Frame(WaterFrame),
    /// Nothing more comes for now: the turn is over, or it stands at a watch.
    Stops {
        at_watch: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub struct TurnJob {
    pub game_match: Match,
    pub solver: Solver,
}

#[derive(Serialize, Deserialize)]
pub struct TurnResult {
    pub game_match: Match,
    pub solver: Solver,
    pub events: Vec<Event>,
    /// For the autosave, if a new turn has begun. A browser's worker cannot reach the store itself.
    pub packed: Option<Packed>,
    pub troubles: Vec<String>,
}

impl Task for TurnJob {
    type News = WaterNews;
    type Output = Result<TurnResult, SolverError>;

    fn run(self, tell: Tell<WaterNews>) -> Self::Output {
        let Self { game_match, solver } = self;
        let mut turn =
            TurnResult { game_match, solver, events: Vec::new(), packed: None, troubles: Vec::new() };
        turn.play_rivals()?;
        if turn.game_match.game().waiting_for().next().is_some() {
            return Ok(turn);
        }
        let mut teller =
            Teller { before: Some(turn.game_match.game().clone().into()), held: Vec::new(), next: 0, tell };
        // A flood goes on through the watches in which no person has anything to decide.
        while turn.packed.is_none() && turn.game_match.awaited_person().is_none() {
            let TurnReport { events, .. } = turn.solve(|game_match, solver| {
                game_match.advance_before(Some(&mut |frame| teller.see(frame)), solver)
            })?;
            turn.events.extend(events);
            match turn.game_match.game().watch() {
                Some(_) => turn.play_rivals()?,
                None => turn.packed = Some(Packed::of(&turn.game_match)),
            }
        }
        teller.begin();
        tell(WaterNews::Stops { at_watch: turn.packed.is_none() });
        Ok(turn)
    }
}

impl TurnResult {
    fn play_rivals(&mut self) -> Result<(), SolverError> {
        self.events.extend(self.game_match.play_rivals());
        self.solve(Match::refresh_omens)?;
        // New omens may trouble a rival that had nothing to decide before.
        let game = self.game_match.game();
        if game.waiting_for().any(|nation| game.computer_skill(nation).is_some()) {
            self.play_rivals()
        } else {
            Ok(())
        }
    }

    fn solve<T>(
        &mut self,
        mut work: impl FnMut(&mut Match, &mut Solver) -> Result<T, SolverError>,
    ) -> Result<T, SolverError> {
        on_any_solver(&mut self.solver, &mut self.troubles, |solver| work(&mut self.game_match, solver))
    }
}

/// Even a solver that was asked for by name gives way rather than lose the game. The result is the same.
fn on_any_solver<T>(
    solver: &mut Solver,
    troubles: &mut Vec<String>,
    mut work: impl FnMut(&mut Solver) -> Result<T, SolverError>,
) -> Result<T, SolverError> {
    let outcome = match work(solver) {
        Err(SolverError::Device(reason)) => {
            troubles.push(say!("play-device-failed", reason = reason));
            *solver = Solver::new(SolverChoice::Cpu, false)?;
            work(solver)
        }
        outcome => outcome,
    };
    troubles.extend(solver.take_notice());
    outcome
}

/// Passes each frame on once, although a stretch starts with the last one's end, and is solved again if a card fails.
struct Teller<'a> {
    /// Until the first frames have been told.
    before: Option<Box<Game>>,
    held: Vec<WaterFrame>,
    /// The first phase that has not been seen.
    next: usize,
    tell: Tell<'a, WaterNews>,
}

impl Teller<'_> {
    fn see(&mut self, frame: WaterFrame) {
        if frame.phase < self.next {
            return;
        }
        self.next = frame.phase + 1;
        if self.before.is_none() {
            (self.tell)(WaterNews::Frame(frame));
            return;
        }
        let is_flood = frame.flood.is_some();
        self.held.push(frame);
        if is_flood {
            self.begin();
        }
    }

    fn begin(&mut self) {
        if let Some(before) = self.before.take() {
            (self.tell)(WaterNews::Begins(before, std::mem::take(&mut self.held)));
        }
    }
}

/// Plays a flood on from a watch, after orders have changed its course.
#[derive(Serialize, Deserialize)]
pub struct OmensJob {
    pub game: Game,
    pub solver: Solver,
}

impl Task for OmensJob {
    type News = ();
    /// With the solver, and what the player should hear of it.
    type Output = Result<(Option<Omens>, Solver, Vec<String>), SolverError>;

    fn run(mut self, _: Tell<()>) -> Self::Output {
        let mut troubles = Vec::new();
        let omens = on_any_solver(&mut self.solver, &mut troubles, |solver| self.game.foretell(solver))?;
        Ok((omens, self.solver, troubles))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::game::tests::{ME, Scene, forecast};
    use crate::game::{Command, FloodKind, GameSettings, Scope, Severity, View};
    use crate::mapgen::{MapSize, MapType};
    use crate::platform::copied;

    /// The result, and the frames as they were told. Each piece of news has been through a browser's postcard.
    fn pass(job: TurnJob) -> (TurnResult, Vec<Vec<WaterFrame>>) {
        let told = Mutex::new(Vec::new());
        let hear = |news| {
            match copied(&news) {
                WaterNews::Begins(_, frames) => told.lock().unwrap().push(frames),
                WaterNews::Frame(frame) => told.lock().unwrap().push(vec![frame]),
                WaterNews::Stops { .. } => {}
            }
            true
        };
        (job.run(&hear).unwrap(), told.into_inner().unwrap())
    }

    #[test]
    fn a_turn_and_a_forecast_come_out_the_same_in_a_browsers_worker() {
        let settings = GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 3) };
        let mut here = TurnJob {
            game_match: Match::new(Game::new(&settings).unwrap()),
            solver: Scene::coast(&[]).solver,
        };
        for _ in 0..8 {
            here.game_match.play_for(ME, crate::ai::Policy::Builder, settings.difficulty);
            let (there, frames_there) = pass(copied(&here));
            let (TurnResult { game_match, solver, events, .. }, frames) = pass(here);
            assert!(
                game_match == copied(&there).game_match && events == there.events && frames == frames_there
            );
            here = TurnJob { game_match, solver };
        }
        let view = here.game_match.game().view(ME);
        let whole = |view: &View| forecast(view, FloodKind::Sea, Severity::FiftyYear, Scope::Whole);
        assert!(copied(&whole(&copied(&view))) == whole(&view));
    }

    #[test]
    fn a_flood_is_told_frame_by_frame_and_a_card_that_is_lost_in_it_costs_nothing() {
        let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::Common)]);
        scene.polder(crate::game::tests::at(3, 3), crate::game::tests::at(4, 4));
        scene.game = crate::game::tests::with_worn_dikes(scene.game, 1);
        scene.order(Command::EndTurn);
        let job = |solver| TurnJob { game_match: Match::new(scene.game.clone()), solver };
        let (expected, frames) = pass(job(scene.solver.twin()));
        let phases =
            Vec::from_iter(frames.iter().map(|told| Vec::from_iter(told.iter().map(|frame| frame.phase))));
        assert_eq!(phases, Vec::from_iter((0..=WaterFrame::LAST_OF_A_FLOOD).map(|phase| vec![phase])));
        assert!(!frames[20][0].breaches.is_empty());
        for solver in crate::water::failing_solvers(22) {
            let (TurnResult { game_match, solver, troubles, .. }, told) = pass(job(solver));
            assert!(game_match.game() == expected.game_match.game() && told == frames);
            assert!(
                matches!(&troubles[..], [told] if told.contains("failed") && told.contains("cpu")),
                "{troubles:?}"
            );
            assert_eq!(solver.name(), "cpu");
        }
    }
}
