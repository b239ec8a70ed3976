//! A game in progress at this screen: whose view is shown, undo, and passing the turn in the background.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::ai;
use crate::game::{
    Command, Controller, Event, Flood, Game, Happening, NationId, Refusal, TurnReport, View, WaterFrame,
};
use crate::save::{SaveError, Shelf};
use crate::ui::job::{Job, Task};
use crate::water::{Solver, SolverChoice, SolverError};

/// Each step holds a whole game.
const UNDO_STEPS: usize = 40;

/// The water of one turn, with the game that it moved over.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    pub before: Game,
    pub flood: Option<Flood>,
    pub frames: Vec<WaterFrame>,
}

/// The rivals' moves and then the water's, as background work.
#[derive(Serialize, Deserialize)]
struct Passing {
    game: Game,
    solver: Solver,
}

impl Task for Passing {
    type Output = Result<Passage, SolverError>;

    fn run(self) -> Self::Output {
        pass(self.game, self.solver)
    }
}

/// What the background work hands back.
#[derive(Serialize, Deserialize)]
struct Passage {
    game: Game,
    solver: Solver,
    events: Vec<Event>,
    /// None if a battle awaits a person first.
    recording: Option<Recording>,
    troubles: Vec<String>,
}

pub struct Session {
    game: Rc<Game>,
    view: Rc<View>,
    /// Counts the changes of the view, so that what is derived from it knows when it is stale.
    version: u64,
    undo: Vec<Rc<Game>>,
    /// Away while the background work has it.
    solver: Option<Solver>,
    solver_name: String,
    passing: Option<Job<Passing>>,
    /// What each person has not been told yet.
    inboxes: BTreeMap<NationId, Vec<Happening>>,
    /// What went wrong outside the game, to tell the player.
    pub troubles: Vec<String>,
}

impl Session {
    pub fn new(game: Game, mut solver: Solver) -> Self {
        let is_person = |&nation: &NationId| game.nation(nation).controller == Controller::Person;
        let viewer = game.waiting_for().find(is_person).unwrap_or(NationId::FIRST);
        Self {
            view: game.view(viewer).into(),
            game: game.into(),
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
        &self.game
    }

    /// The whole game, to hold while the session changes.
    pub fn shared_game(&self) -> Rc<Game> {
        Rc::clone(&self.game)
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

    fn people(&self) -> impl Iterator<Item = NationId> {
        self.game.nation_ids().filter(|&nation| self.game.nation(nation).controller == Controller::Person)
    }

    /// The people whose nations have fallen while others play on.
    pub fn fallen(&self) -> impl Iterator<Item = NationId> {
        self.people().filter(|&nation| !self.game.nation(nation).is_playing())
    }

    /// Whether no person plays any more.
    pub fn is_over(&self) -> bool {
        !self.people().any(|nation| self.game.nation(nation).is_playing())
    }

    /// The person whom the game awaits.
    pub fn awaited(&self) -> Option<NationId> {
        self.game.waiting_for().find(|&nation| self.game.nation(nation).controller == Controller::Person)
    }

    /// Shows the game as another person knows it.
    pub fn seat(&mut self, viewer: NationId) {
        self.view = self.game.view(viewer).into();
        self.version += 1;
    }

    /// Gives some commands as one step of undo. Those that are refused are skipped; if all are, the first says why.
    pub fn order(&mut self, commands: &[Command]) -> Result<(), Refusal> {
        if self.is_passing() {
            return Err(Refusal::TurnEnded);
        }
        let (before, viewer) = (self.shared_game(), self.view.viewer());
        let game = Rc::make_mut(&mut self.game);
        let results: Vec<_> = commands.iter().map(|command| game.apply(viewer, command)).collect();
        if results.iter().all(Result::is_err) {
            return results.into_iter().next().map_or(Ok(()), |first| first.map(drop));
        }
        let events: Vec<Event> = results.into_iter().flatten().flatten().collect();
        if self.game.nation(viewer).has_ended_turn
            || events.iter().any(|event| event.what == Happening::Revealed)
        {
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
            self.game = earlier;
            self.seat(self.view.viewer());
        }
    }

    /// What has happened to the viewer since the last call.
    pub fn take_news(&mut self) -> Vec<Happening> {
        self.inboxes.remove(&self.view.viewer()).unwrap_or_default()
    }

    fn deliver(&mut self, events: Vec<Event>) {
        for event in
            events.into_iter().filter(|event| self.game.nation(event.nation).controller == Controller::Person)
        {
            self.inboxes.entry(event.nation).or_default().push(event.what);
        }
        self.seat(self.view.viewer());
    }

    /// Lets the rivals and the water have their turn once no person is awaited. Returns the water when a turn has passed.
    pub fn update(&mut self) -> Option<Recording> {
        if self.awaited().is_none()
            && !self.is_over()
            && let Some(solver) = self.solver.take()
        {
            self.passing = Some(Job::start(Passing { game: self.game().clone(), solver }));
        }
        let result = self.passing.as_mut()?.poll()?;
        self.passing = None;
        match result {
            Ok(passage) => {
                (self.game, self.solver_name) = (passage.game.into(), describe(&passage.solver));
                self.solver = Some(passage.solver);
                self.troubles.extend(passage.troubles);
                // Here, since a browser's worker cannot reach the store.
                if passage.recording.is_some()
                    && let Err(error) = autosave(&self.game)
                {
                    self.troubles.push(format!("The autosave failed: {error}."));
                }
                self.deliver(passage.events);
                passage.recording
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

fn pass(mut game: Game, mut solver: Solver) -> Result<Passage, SolverError> {
    let mut events = ai::play_rivals(&mut game);
    if game.waiting_for().next().is_some() {
        return Ok(Passage { game, solver, events, recording: None, troubles: Vec::new() });
    }
    let (after, report, troubles) = advance(&game, &mut solver)?;
    events.extend(report.events);
    let recording = Recording { before: game, flood: report.flood, frames: report.frames };
    Ok(Passage { game: after, solver, events, recording: Some(recording), troubles })
}

/// The next turn, with what the player should hear of the solver.
fn advance(game: &Game, solver: &mut Solver) -> Result<(Game, TurnReport, Vec<String>), SolverError> {
    let mut troubles = Vec::new();
    let (after, report) = match game.advance(solver, true) {
        // Even a solver that was asked for by name gives way rather than lose the game. The result is the same.
        Err(SolverError::Device(reason)) => {
            troubles.push(format!("The graphics device failed ({reason}). The cpu solver has taken over."));
            *solver = Solver::new(SolverChoice::Cpu, false)?;
            game.advance(solver, true)?
        }
        result => result?,
    };
    troubles.extend(solver.take_notice());
    Ok((after, report, troubles))
}

pub fn autosave(game: &Game) -> Result<(), SaveError> {
    Shelf::of_user()?.autosave(game)
}

fn describe(solver: &Solver) -> String {
    solver.adapter().map_or(solver.name().into(), |adapter| format!("{} ({adapter})", solver.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at};
    use crate::game::{FloodKind, GameSettings, Severity, TileWork, UnitKind, Work};
    use crate::mapgen::{MapSize, MapType};
    use crate::platform::copied;

    #[test]
    fn a_turn_and_a_forecast_come_out_the_same_in_a_browsers_worker() {
        let settings = GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 3) };
        let mut here = Passing { game: Game::new(&settings).unwrap(), solver: Scene::coast(&[]).solver };
        for _ in 0..8 {
            ai::play_turn(&mut here.game, ME, ai::Policy::Builder, settings.difficulty);
            let there = copied(&copied(&here).run()).unwrap();
            let Passage { game, solver, events, recording, .. } = here.run().unwrap();
            assert!(game == there.game && events == there.events);
            assert!(recording.map(|it| it.frames) == there.recording.map(|it| it.frames));
            here = Passing { game, solver };
        }
        let view = here.game.view(ME);
        let mut forecast = |view: &View| view.forecast(FloodKind::Sea, Severity::FiftyYear, &mut here.solver);
        assert!(copied(&forecast(&copied(&view))) == forecast(&view));
    }

    #[test]
    fn a_graphics_card_that_is_lost_in_a_flood_costs_nothing_and_is_reported() {
        let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::TenYear)]);
        scene.order(Command::EndTurn);
        let expected = scene.game.advance(&mut scene.solver, true).unwrap();
        for mut solver in crate::water::failing_solvers(3) {
            let (after, report, troubles) = advance(&scene.game, &mut solver).unwrap();
            assert!((after, report) == expected);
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
        let mut session = Session::new(scene.game, scene.solver);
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
