//! A scene that a person plays with: it runs, pauses, is scrubbed back, painted on and raced.
//!
//! The *script* lists every change that the user made, with its time. The scene and the script decide the whole run,
//! so to change the past the session starts again and *catches up*, and needs no saved states. Looking at the past
//! uses the [`History`]'s pictures alone. A session has no thread or clock of its own: its owner calls
//! [`Session::work`].

mod messages;
mod script;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use messages::{Export, Kept, Request, Rival, Solvers, Status};

use self::script::{Change, Script};
use super::export::{self, RESULT_FILES};
use super::limits::{DURATION_S, within};
use super::picture::Sheet;
use super::problem::{Result, refuse};
use super::run::{History, Run, Snapshot};
use super::scene::{Edit, Overrides, Scene, Source};
use super::words;
use crate::language::say;

/// The frames of history that are kept for each solver: about 2 MB each at most.
const HISTORY_FRAMES: usize = 120;
/// The speeds on offer, in simulated seconds a second.
pub const SPEEDS: [f64; 10] = [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0, f64::INFINITY];
/// A scene opens at the speed that plays it in at most this many seconds.
const LONGEST_PLAY_S: f64 = 80.0;

/// One solver's run, with its past.
struct Lane {
    run: Run,
    history: History,
}

/// A scene that is being played with.
pub struct Session {
    source: Source,
    overrides: Overrides,
    scene: Scene,
    solvers: Solvers,
    lanes: Vec<Lane>,
    script: Script,
    /// The flood that others are compared with.
    kept: Option<Arc<Snapshot>>,
    /// How many entries of the script the runs have had.
    applied: usize,
    /// The time that the user is at. The runs are there or past it, unless they are catching up.
    cursor_s: f64,
    /// Whether the cursor has been moved into the past.
    reviewing: bool,
    catching_up: bool,
    playing: bool,
    speed: f64,
    /// Counts the scenes opened.
    opened: u64,
    notices: Vec<String>,
}

impl Session {
    /// Opens a scene, paused at its start.
    pub fn open(source: Source, overrides: Overrides, solvers: Solvers) -> Result<Self> {
        let mut scene = source.load(&overrides)?;
        let notices = std::mem::take(&mut scene.notices);
        let fast_enough = |speed: &f64| scene.setup.duration_s / speed <= LONGEST_PLAY_S;
        Ok(Self {
            speed: SPEEDS.into_iter().find(fast_enough).unwrap_or(f64::INFINITY),
            lanes: start_lanes(&scene, solvers)?,
            source,
            overrides,
            scene,
            solvers,
            script: Script::default(),
            kept: None,
            applied: 0,
            cursor_s: 0.0,
            reviewing: false,
            catching_up: false,
            playing: false,
            opened: 0,
            notices,
        })
    }

    /// What [`Self::open`] would need to start it afresh.
    pub fn opened_with(&self) -> (&Source, Overrides, Solvers) {
        (&self.source, self.overrides, self.solvers)
    }

    /// Acts on a request. One that is refused changes nothing.
    pub fn handle(&mut self, request: Request) -> Result<()> {
        if !matches!(request, Request::Edit(..)) {
            self.follow_script()?;
        }
        match request {
            Request::Open(source, overrides) => {
                let opened = Self::open(source, overrides, self.solvers)?;
                // Another design on the same ground can be compared with the one that was kept.
                let kept = self.kept.take().filter(|kept| kept.exact_frame == opened.scene.setup.frame);
                *self = Self { opened: self.opened + 1, kept, ..opened }
            }
            Request::Solve(solvers) => self.change_solvers(solvers)?,
            Request::Scheme(scheme) => {
                self.overrides.scheme = Some(scheme);
                self.scene.set_scheme(scheme);
                self.restart()?;
            }
            Request::Restart => self.restart()?,
            Request::Play => {
                self.run_on_if_finished()?;
                self.playing = true;
            }
            Request::Pause => self.playing = false,
            Request::Step => self.step_once()?,
            Request::Speed(speed) => self.speed = speed,
            Request::Seek(_) if self.catching_up => {}
            Request::Seek(time_s) => {
                self.cursor_s = time_s.clamp(0.0, self.live_s());
                (self.playing, self.reviewing) = (false, self.cursor_s < self.live_s());
            }
            Request::Edit(Edit::Outflow(outflow), _) if outflow.direction(&self.scene.field).is_none() => {
                refuse!("lab-outflow-drawn");
            }
            Request::Edit(edit, stroke) => self.change(Change::Edit(edit, stroke))?,
            Request::Undo => {
                if let Some(time_s) = self.script.undo_s() {
                    self.solve_again(time_s)?;
                    self.script.undo();
                    self.playing = false;
                }
            }
            Request::Redo => {
                if let Some(time_s) = self.script.redo_s() {
                    self.solve_again(time_s)?;
                    (self.cursor_s, self.playing) = (self.script.redo().unwrap_or(time_s), false);
                }
            }
            Request::Keep(true) => self.kept = Some(Arc::new(self.lanes[0].run.snapshot(Snapshot::SHARP)?)),
            Request::Keep(false) => self.kept = None,
            Request::Export(what) => self.export(what)?,
        }
        Ok(())
    }

    /// Whether [`Self::work`] has anything to do.
    pub fn is_active(&self) -> bool {
        self.playing || self.catching_up
    }

    /// Moves on by `elapsed_s` of the user's time, solving until that is done or `has_time` says no more.
    pub fn work(&mut self, elapsed_s: f64, has_time: impl Fn() -> bool) -> Result<()> {
        let outcome = self.advance(elapsed_s, has_time);
        if outcome.is_err() {
            (self.playing, self.catching_up) = (false, false);
        }
        outcome
    }

    fn advance(&mut self, elapsed_s: f64, has_time: impl Fn() -> bool) -> Result<()> {
        self.follow_script()?;
        if self.playing && !self.catching_up {
            // The past needs no solving, so at full speed it would be gone at once.
            let limit = if self.reviewing { self.lanes[0].run.setup.duration_s / 5.0 } else { f64::MAX };
            self.cursor_s += self.speed.min(limit) * elapsed_s;
            self.reviewing &= self.cursor_s < self.live_s();
        }
        while self.live_s() < self.cursor_s && !self.lanes[0].run.is_finished() {
            self.step()?;
            if !has_time() {
                break;
            }
        }
        self.catching_up &= self.live_s() < self.cursor_s;
        if !self.catching_up {
            // A solver that falls behind runs up no debt.
            self.cursor_s = self.cursor_s.min(self.live_s());
            self.playing &= self.reviewing || !self.lanes[0].run.is_finished();
        }
        Ok(())
    }

    fn live_s(&self) -> f64 {
        self.lanes[0].run.time_s()
    }

    fn step(&mut self) -> Result<()> {
        for Lane { run, history } in &mut self.lanes {
            run.step()?;
            history.record(run)?;
        }
        self.follow_script()
    }

    /// One batch on, or in the past one frame.
    fn step_once(&mut self) -> Result<()> {
        self.playing = false;
        if self.reviewing {
            let mut times = self.lanes[0].history.frames().iter().map(|frame| frame.time_s);
            self.cursor_s = times.find(|&time_s| time_s > self.cursor_s).unwrap_or(self.live_s());
            self.reviewing = self.cursor_s < self.live_s();
        } else if !self.catching_up {
            self.run_on_if_finished()?;
            self.step()?;
            self.cursor_s = self.live_s();
        }
        Ok(())
    }

    /// At the end, adds the scene's own duration once more.
    fn run_on_if_finished(&mut self) -> Result<()> {
        if self.lanes[0].run.is_finished() && !self.reviewing {
            let duration_s = self.live_s() + self.scene.setup.duration_s;
            self.change(Change::Duration(within(&say!("lab-value-duration"), duration_s, DURATION_S)?))?;
            self.follow_script()?;
        }
        Ok(())
    }

    /// Enters a change at the moment that is shown. In the past, that drops the old future.
    fn change(&mut self, change: Change) -> Result<()> {
        if self.reviewing {
            let time_s = self.lanes[0].history.at(self.cursor_s).time_s;
            self.solve_again(time_s)?;
            self.script.cut(time_s);
        }
        self.script.push(if self.catching_up { self.cursor_s } else { self.live_s() }, change);
        Ok(())
    }

    /// Starts the runs afresh, to catch up with a time. Their pictures until then stay.
    fn solve_again(&mut self, time_s: f64) -> Result<()> {
        let mut lanes = self.fresh_lanes()?;
        for (lane, old) in lanes.iter_mut().zip(self.lanes.drain(..)).filter(|_| time_s > 0.0) {
            lane.history = old.history;
            lane.history.cut(time_s);
        }
        (self.lanes, self.applied, self.cursor_s) = (lanes, 0, time_s);
        (self.reviewing, self.catching_up) = (false, true);
        Ok(())
    }

    /// Hands the first solver's run, with its past, to other solvers.
    fn change_solvers(&mut self, solvers: Solvers) -> Result<()> {
        let Lane { run, history } = &mut self.lanes[0];
        let fork = |choice| Ok(Lane { run: run.fork(choice)?, history: history.clone() });
        self.lanes = [solvers.first].into_iter().chain(solvers.rival).map(fork).collect::<Result<_>>()?;
        self.solvers = solvers;
        Ok(())
    }

    /// Gives the runs the changes that are due.
    fn follow_script(&mut self) -> Result<()> {
        let due = self.script.entries.partition_point(|(at_s, _)| *at_s <= self.live_s());
        let changes = &self.script.entries[std::mem::replace(&mut self.applied, due)..due];
        for Lane { run, history } in self.lanes.iter_mut().filter(|_| !changes.is_empty()) {
            let mut edits = Vec::new();
            for (_, change) in changes {
                match change {
                    Change::Edit(edit, _) => edits.push(edit.clone()),
                    Change::Duration(duration_s) => run.setup.duration_s = *duration_s,
                }
            }
            run.edit(&edits)?;
            history.record(run)?;
        }
        Ok(())
    }

    /// Back to the start, with everything that the user has done there already.
    fn restart(&mut self) -> Result<()> {
        self.lanes = self.fresh_lanes()?;
        self.script.rewind();
        (self.applied, self.cursor_s) = (0, 0.0);
        (self.reviewing, self.catching_up, self.playing) = (false, false, false);
        self.follow_script()
    }

    /// The scene's start once more. The same solvers have nothing new to say about it.
    fn fresh_lanes(&self) -> Result<Vec<Lane>> {
        let mut lanes = start_lanes(&self.scene, self.solvers)?;
        for lane in &mut lanes {
            lane.run.take_notices();
        }
        Ok(lanes)
    }

    /// What each solver has at the cursor.
    fn shown(&mut self) -> Result<Vec<Arc<Snapshot>>> {
        let (in_the_past, cursor_s) = (self.reviewing || self.catching_up, self.cursor_s);
        let shown = |lane: &mut Lane| {
            Ok(if in_the_past {
                lane.history.at(cursor_s).clone()
            } else {
                Arc::new(lane.run.snapshot(Snapshot::SHARP)?)
            })
        };
        self.lanes.iter_mut().map(shown).collect()
    }

    fn export(&mut self, what: Export) -> Result<()> {
        let title = &words::title(&self.source, &self.scene.setup);
        let targets = match &what {
            Export::Picture(path, ..) | Export::Film(path, _) => vec![path.clone()],
            Export::Grids(folder) => RESULT_FILES.map(|name| folder.join(name)).into(),
            Export::Scene(_) => Vec::new(),
        };
        targets.iter().try_for_each(|path| export::check_spares(path, &self.scene.inputs))?;
        let path = match what {
            Export::Picture(path, viewport, scale) => {
                export::save_png(&Sheet::map(title, &self.shown()?[0], &viewport, &scale), &path)
                    .map(|()| path)
            }
            Export::Film(path, view) => {
                export::save_film(title, self.lanes[0].history.frames(), view, &path).map(|()| path)
            }
            Export::Grids(folder) => export::save_results(&mut self.lanes[0].run, &folder),
            Export::Scene(folder) => {
                let mut scene = self.scene.clone();
                scene.setup.duration_s = self.lanes[0].run.setup.duration_s;
                self.script.edits().for_each(|edit| scene.apply(edit));
                export::save_scene(&scene, &folder).inspect(|_| self.script.note_saved())
            }
        }?;
        self.notices.push(say!("lab-file-saved", path = path.display().to_string()));
        Ok(())
    }

    /// What the user has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.extend(self.lanes.iter_mut().flat_map(|lane| lane.run.take_notices()));
        self.notices.dedup();
        std::mem::take(&mut self.notices)
    }

    /// Everything that the window shows.
    pub fn status(&mut self) -> Result<Status> {
        let shown = self.shown()?;
        let rival = match &mut self.lanes[..] {
            [first, second] => Some(Rival {
                shown: shown[1].clone(),
                difference: Arc::new(shown[0].difference(&shown[1])),
                pace: second.run.pace(),
                differing_cells: first.run.differing_cells(&mut second.run)?.count(),
            }),
            _ => None,
        };
        // The past is kept in fewer samples, which cannot be set against the kept ones.
        let kept = self.kept.clone().filter(|kept| kept.frame == shown[0].frame);
        let run = &mut self.lanes[0].run;
        Ok(Status {
            overrides: self.overrides,
            kept: kept.map(|kept| Kept { change: Arc::new(shown[0].change_from(&kept)), shown: kept }),
            breach_times_s: run.breach_times_s().collect(),
            can_undo: self.script.undo_s().is_some(),
            can_redo: self.script.redo_s().is_some(),
            is_unsaved: self.script.is_unsaved(),
            opened: self.opened,
            source: self.source.label(),
            setup: run.setup.clone(),
            solvers: self.solvers,
            shown: shown[0].clone(),
            rival,
            pace: run.pace(),
            logs: run.logs().clone(),
            live_s: run.time_s(),
            reviewing: self.reviewing,
            catching_up: self.catching_up,
            playing: self.playing,
            speed: self.speed,
        })
    }
}

fn start_lanes(scene: &Scene, Solvers { first, rival }: Solvers) -> Result<Vec<Lane>> {
    let lane = |solver| {
        let mut run = Run::start(scene.clone(), solver)?;
        Ok(Lane { history: History::new(&mut run, HISTORY_FRAMES)?, run })
    };
    [first].into_iter().chain(rival).map(lane).collect()
}
