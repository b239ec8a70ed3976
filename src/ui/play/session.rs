//! A game in progress at this screen: whose view is shown, undo, and passing the turn in the background.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::game::{Command, Event, Flood, Game, Happening, NationId, Refusal, TurnReport, View, WaterFrame};
use crate::game_match::{Checkpoint, Match};
use crate::save::{Sitting, Slot};
use crate::ui::job::{Job, Task};
use crate::ui::open_game::OpenGame;
use crate::water::{Solver, SolverChoice, SolverError};

/// Each step holds a whole game.
const UNDO_STEPS: usize = 40;

/// The water of one turn or of its way to a watch, with the game that it moved over.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub before: Game,
    pub flood: Option<Flood>,
    pub frames: Vec<WaterFrame>,
    /// Whether it ends at a watch.
    pub goes_on: bool,
}

impl Recording {
    /// Adds the next stretch of the same flood.
    pub fn extend(&mut self, frames: Vec<WaterFrame>, goes_on: bool) {
        // Each stretch starts with the frame that the last ended on.
        self.frames.extend(frames.into_iter().skip(usize::from(!self.frames.is_empty())));
        self.goes_on = goes_on;
    }
}

/// The rivals' moves and then the water's, as background work.
#[derive(Serialize, Deserialize)]
struct TurnJob {
    game_match: Match,
    solver: Solver,
}

impl Task for TurnJob {
    type Output = Result<TurnResult, SolverError>;

    fn run(self) -> Self::Output {
        pass(self.game_match, self.solver)
    }
}

/// What the background work hands back.
#[derive(Serialize, Deserialize)]
struct TurnResult {
    game_match: Match,
    solver: Solver,
    events: Vec<Event>,
    /// None if a battle or a watch awaits a person first.
    recording: Option<Recording>,
    troubles: Vec<String>,
}

pub struct Session {
    game_match: Rc<Match>,
    sitting: Rc<Sitting>,
    view: Rc<View>,
    /// Counts the changes of the view, so that what is derived from it knows when it is stale.
    version: u64,
    undo: Vec<Checkpoint>,
    /// Away while the background work has it.
    solver: Option<Solver>,
    solver_name: String,
    passing: Option<Job<TurnJob>>,
    /// What each person has not been told yet.
    inboxes: BTreeMap<NationId, Vec<Happening>>,
    /// What went wrong outside the game, to tell the player.
    pub troubles: Vec<String>,
}

impl Session {
    pub fn new(game_match: Match, mut solver: Solver) -> Self {
        Self {
            view: game_match.game().view(game_match.lead()).into(),
            sitting: Sitting::begin(&game_match).into(),
            game_match: game_match.into(),
            version: 0,
            undo: Vec::new(),
            troubles: Vec::from_iter(solver.take_notice()),
            solver_name: describe(&solver),
            solver: Some(solver),
            passing: None,
            inboxes: BTreeMap::new(),
        }
    }

    /// The whole game, for saving it and for when it is over. Everything else looks at [`Self::view`].
    pub fn game(&self) -> &Game {
        self.game_match.game()
    }

    /// The match, to hold while the session changes, and to save.
    pub fn open_game(&self) -> OpenGame {
        OpenGame { game_match: Rc::clone(&self.game_match), sitting: Rc::clone(&self.sitting) }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The view, to hold while the session changes.
    pub fn shared_view(&self) -> Rc<View> {
        Rc::clone(&self.view)
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn solver_name(&self) -> &str {
        &self.solver_name
    }

    pub fn is_passing(&self) -> bool {
        self.passing.is_some()
    }

    /// The people whose nations have fallen while others play on.
    pub fn fallen(&self) -> impl Iterator<Item = NationId> {
        self.game_match.people().filter(|&nation| !self.game().nation(nation).is_playing())
    }

    /// Whether no person plays any more.
    pub fn is_over(&self) -> bool {
        self.game_match.is_over()
    }

    /// The person whom the game awaits.
    pub fn awaited(&self) -> Option<NationId> {
        self.game_match.awaited_person()
    }

    /// Shows the game as another person knows it.
    pub fn seat(&mut self, viewer: NationId) {
        self.view = self.game().view(viewer).into();
        self.version += 1;
    }

    /// Gives some commands as one step of undo. Those that are refused are skipped; if all are, the first says why.
    pub fn order(&mut self, commands: &[Command]) -> Result<(), Refusal> {
        if self.is_passing() {
            return Err(Refusal::TurnEnded);
        }
        let (before, viewer) = (self.game_match.checkpoint(), self.view.viewer());
        let game_match = Rc::make_mut(&mut self.game_match);
        let results: Vec<_> = commands.iter().map(|command| game_match.apply(viewer, command)).collect();
        if results.iter().all(Result::is_err) {
            return results.into_iter().next().map_or(Ok(()), |first| first.map(drop));
        }
        let events: Vec<Event> = results.into_iter().flatten().flatten().collect();
        let can_still_act = self.awaited() == Some(viewer) && self.game().battle_awaits().is_none();
        if !can_still_act || events.iter().any(|event| event.what == Happening::Revealed) {
            self.undo.clear();
        } else {
            self.undo.drain(..(self.undo.len() + 1).saturating_sub(UNDO_STEPS));
            self.undo.push(before);
        }
        self.deliver(events);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            Rc::make_mut(&mut self.game_match).rewind(earlier);
            self.seat(self.view.viewer());
        }
    }

    /// What has happened to the viewer since the last call.
    pub fn take_news(&mut self) -> Vec<Happening> {
        self.inboxes.remove(&self.view.viewer()).unwrap_or_default()
    }

    fn deliver(&mut self, events: Vec<Event>) {
        for event in events.into_iter().filter(|event| self.game_match.is_person(event.nation)) {
            self.inboxes.entry(event.nation).or_default().push(event.what);
        }
        self.seat(self.view.viewer());
    }

    /// Lets the rivals and the water have their turn once no person is awaited. Returns the water once it has moved.
    pub fn update(&mut self) -> Option<Recording> {
        if self.awaited().is_none()
            && !self.is_over()
            && let Some(solver) = self.solver.take()
        {
            self.passing = Some(Job::start(TurnJob { game_match: Match::clone(&self.game_match), solver }));
        }
        let result = self.passing.as_mut()?.poll()?;
        self.passing = None;
        match result {
            Ok(result) => {
                (self.game_match, self.solver_name) = (result.game_match.into(), describe(&result.solver));
                self.solver = Some(result.solver);
                self.troubles.extend(result.troubles);
                // Here, since a browser's worker cannot reach the store.
                if result.recording.as_ref().is_some_and(|it| !it.goes_on)
                    && let Err(error) = self.open_game().save(Slot::Auto)
                {
                    self.troubles.push(format!("The autosave failed: {error}."));
                }
                self.deliver(result.events);
                result.recording
            }
            Err(error) => {
                self.troubles.push(format!(
                    "The turn could not be played: {error}. Save the game, or load an earlier one."
                ));
                None
            }
        }
    }
}

fn pass(mut game_match: Match, mut solver: Solver) -> Result<TurnResult, SolverError> {
    let mut events = game_match.play_rivals();
    if game_match.game().waiting_for().next().is_some() {
        return Ok(TurnResult { game_match, solver, events, recording: None, troubles: Vec::new() });
    }
    let mut recording =
        Recording { before: game_match.game().clone(), flood: None, frames: Vec::new(), goes_on: true };
    let mut troubles = Vec::new();
    // A flood goes on through the watches in which no person has anything to decide.
    while recording.goes_on && game_match.awaited_person().is_none() {
        let (report, told) = advance(&mut game_match, &mut solver)?;
        recording.flood = report.flood;
        recording.extend(report.frames, game_match.game().watch().is_some());
        troubles.extend(told);
        events.extend(report.events);
        if recording.goes_on {
            events.extend(game_match.play_rivals());
        }
    }
    Ok(TurnResult { game_match, solver, events, recording: Some(recording), troubles })
}

/// Passes the turn, and returns also what the player should hear of the solver.
fn advance(game_match: &mut Match, solver: &mut Solver) -> Result<(TurnReport, Vec<String>), SolverError> {
    let mut troubles = Vec::new();
    let report = match game_match.advance(solver, true) {
        // Even a solver that was asked for by name gives way rather than lose the game. The result is the same.
        Err(SolverError::Device(reason)) => {
            troubles.push(format!("The graphics device failed ({reason}). The cpu solver has taken over."));
            *solver = Solver::new(SolverChoice::Cpu, false)?;
            game_match.advance(solver, true)?
        }
        result => result?,
    };
    troubles.extend(solver.take_notice());
    Ok((report, troubles))
}

fn describe(solver: &Solver) -> String {
    solver.adapter().map_or(solver.name().into(), |adapter| format!("{} ({adapter})", solver.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at};
    use crate::game::{FloodKind, GameSettings, Scope, Severity, TileWork, UnitKind, Work};
    use crate::mapgen::{MapSize, MapType};
    use crate::platform::copied;

    #[test]
    fn a_turn_and_a_forecast_come_out_the_same_in_a_browsers_worker() {
        let settings = GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 3) };
        let mut here = TurnJob {
            game_match: Match::new(Game::new(&settings).unwrap()),
            solver: Scene::coast(&[]).solver,
        };
        for _ in 0..8 {
            here.game_match.play_for(ME, crate::ai::Policy::Builder, settings.difficulty);
            let there = copied(&copied(&here).run()).unwrap();
            let TurnResult { game_match, solver, events, recording, .. } = here.run().unwrap();
            assert!(game_match == there.game_match && events == there.events);
            assert!(recording.map(|it| it.frames) == there.recording.map(|it| it.frames));
            here = TurnJob { game_match, solver };
        }
        let view = here.game_match.game().view(ME);
        let forecast = |view: &View| view.forecast(FloodKind::Sea, Severity::FiftyYear, Scope::Whole);
        assert!(copied(&forecast(&copied(&view))) == forecast(&view));
    }

    #[test]
    fn a_graphics_card_that_is_lost_in_a_flood_costs_nothing_and_is_reported() {
        let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::TenYear)]);
        scene.order(Command::EndTurn);
        let expected = scene.game.advance(&mut scene.solver, true).unwrap();
        for mut solver in crate::water::failing_solvers(3) {
            let mut game_match = Match::new(scene.game.clone());
            let (report, troubles) = advance(&mut game_match, &mut solver).unwrap();
            assert!((game_match.game().clone(), report) == expected);
            assert!(
                matches!(&troubles[..], [told] if told.contains("failed") && told.contains("cpu")),
                "{troubles:?}"
            );
            assert_eq!(solver.name(), "cpu");
        }
    }

    #[test]
    fn undo_goes_back_step_by_step_until_something_hidden_is_revealed() {
        let scene = Scene::coast(&[]);
        let (unit, start) = (scene.unit(UnitKind::Worker), scene.game.clone());
        let mut session = Session::new(Match::new(scene.game), scene.solver);
        let work = Work::Tile(TileWork::Embankment, at(5, 5));
        session.order(&[Command::Plan(work)]).unwrap();
        session.order(&[Command::Build { unit, work }]).unwrap();
        assert_eq!(session.order(&[Command::Build { unit, work }]), Err(Refusal::HasWorked));
        session.undo();
        assert_eq!(session.view().own().plans, [work]);
        session.undo();
        assert!(*session.game() == start && !session.can_undo());

        session.order(&[Command::Plan(work)]).unwrap();
        session.order(&[Command::Move { unit, to: at(6, 8) }]).unwrap();
        assert!(session.game().knows(ME, at(6, 10)) && !start.knows(ME, at(6, 10)));
        assert!(!session.can_undo());
    }
}
