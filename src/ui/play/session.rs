//! A game in progress at this screen: whose view is shown, undo, and passing the turn in the background.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::passing::{OmensJob, TurnJob, WaterNews};
use crate::game::{Command, Event, Game, Happening, NationId, Refusal, View};
use crate::game_match::{Checkpoint, Match};
use crate::language::{Language, say};
use crate::save::Sitting;
use crate::ui::job::Job;
use crate::ui::open_game::OpenGame;
use crate::water::{Solver, SolverError};

/// Each step holds a whole game, but shares the cells that it has not changed.
const UNDO_STEPS: usize = 40;

pub struct Session {
    game_match: Rc<Match>,
    sitting: Rc<Sitting>,
    view: Rc<View>,
    /// Counts the changes of the view, so that what is derived from it knows when it is stale.
    version: u64,
    /// Of the words that have been derived from this version.
    language: Language,
    undo: Vec<Checkpoint>,
    /// Away while the background work has it.
    solver: Option<Solver>,
    solver_name: String,
    /// Of the same choice, for forecasts to take their twins from.
    spare_solver: Solver,
    passing: Option<Job<TurnJob>>,
    /// With the version that it looks ahead from.
    foretelling: Option<(u64, Job<OmensJob>)>,
    /// What each person has not been told yet.
    inboxes: BTreeMap<NationId, Vec<Happening>>,
    /// What went wrong outside the game, to tell the player.
    pub troubles: Vec<String>,
}

impl Session {
    pub fn new(game_match: Match, solver: Solver) -> Self {
        Self {
            view: game_match.game().view(game_match.lead()).into(),
            sitting: Sitting::begin(&game_match).into(),
            game_match: game_match.into(),
            version: 0,
            language: Language::spoken(),
            undo: Vec::new(),
            troubles: Vec::new(),
            solver_name: describe(&solver),
            spare_solver: solver.twin(),
            solver: Some(solver),
            passing: None,
            foretelling: None,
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

    /// What is derived from the view holds words, so another language makes it stale too.
    pub fn follow_language(&mut self) {
        if std::mem::replace(&mut self.language, Language::spoken()) != self.language {
            self.version += 1;
        }
    }

    pub fn solver_name(&self) -> &str {
        &self.solver_name
    }

    pub fn spare_solver(&self) -> &Solver {
        &self.spare_solver
    }

    pub fn is_passing(&self) -> bool {
        self.passing.is_some() || self.foretelling.is_some() && self.awaited().is_none()
    }

    /// Whether the omens of a watch are being read again.
    pub fn is_foretelling(&self) -> bool {
        self.game().wants_omens()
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

    /// Has the omens read when they are wanted, and lets the rivals and the water have their turn once no person is
    /// awaited. Returns what has been heard of the water.
    pub fn update(&mut self) -> Vec<WaterNews> {
        if self.game().wants_omens() {
            if let Some(solver) = self.solver.take() {
                self.foretelling =
                    Some((self.version, Job::start(OmensJob { game: self.game().clone(), solver })));
            }
        } else if self.awaited().is_none()
            && !self.is_over()
            && let Some(solver) = self.solver.take()
        {
            self.passing = Some(Job::start(TurnJob { game_match: Match::clone(&self.game_match), solver }));
        }
        let mut news = Vec::new();
        if let Err(error) = self.take_omens().and_then(|()| self.take_turn(&mut news)) {
            news.push(WaterNews::Stops { at_watch: false });
            self.troubles.push(say!("play-turn-failed", error = error.to_string()));
        }
        news
    }

    fn take_omens(&mut self) -> Result<(), SolverError> {
        let Some((version, result)) =
            self.foretelling.as_mut().and_then(|(version, job)| Some((*version, job.poll()?)))
        else {
            return Ok(());
        };
        self.foretelling = None;
        let (omens, solver, troubles) = result?;
        self.take_back(solver, troubles);
        if version == self.version {
            Rc::make_mut(&mut self.game_match).read_omens(omens);
            self.seat(self.view.viewer());
        }
        Ok(())
    }

    fn take_turn(&mut self, news: &mut Vec<WaterNews>) -> Result<(), SolverError> {
        let Some(result) = self.passing.as_mut().and_then(|job| job.listen(|heard| news.push(heard))) else {
            return Ok(());
        };
        self.passing = None;
        let result = result?;
        self.game_match = result.game_match.into();
        self.take_back(result.solver, result.troubles);
        if let Some(Err(error)) = result.packed.map(|packed| self.open_game().autosave(packed)) {
            self.troubles.push(say!("play-autosave-failed", error = error.to_string()));
        }
        self.deliver(result.events);
        Ok(())
    }

    fn take_back(&mut self, solver: Solver, troubles: Vec<String>) {
        (self.solver_name, self.spare_solver) = (describe(&solver), solver.twin());
        self.solver = Some(solver);
        self.troubles.extend(troubles);
    }
}

fn describe(solver: &Solver) -> String {
    solver.adapter().map_or(solver.name().into(), |adapter| format!("{} ({adapter})", solver.name()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at};
    use crate::game::{StormOrder, TileWork, UnitKind, Work};

    #[test]
    fn orders_in_a_watch_do_not_wait_for_the_omens_which_follow_the_last_of_them() {
        let (scene, dike) = crate::game::tests::at_a_failing_dike();
        let mut session = Session::new(Match::new(scene.game), scene.solver);
        let fails = |session: &Session| session.view().failing_dikes(ME).any(|edge| edge == dike);
        let settle = |session: &mut Session| {
            while session.is_foretelling() || session.foretelling.is_some() {
                assert!(session.update().is_empty() && session.troubles.is_empty());
            }
        };
        let man = [Command::from(StormOrder::Man(dike))];
        session.order(&man).unwrap();
        session.update();
        assert!(session.view().watch().unwrap().is_manned(dike) && !session.is_passing());
        // What is foretold of an order that has been taken back must not count.
        session.undo();
        settle(&mut session);
        assert!(fails(&session));

        session.order(&man).unwrap();
        assert!(fails(&session) && session.is_foretelling());
        settle(&mut session);
        assert!(!fails(&session));
        let mut replay = crate::game_match::Replay::new(&session.game_match).unwrap();
        assert!(!replay.play_turn(&mut session.spare_solver.twin()).unwrap());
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
