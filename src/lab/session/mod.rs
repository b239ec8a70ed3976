//! A scene that a person plays with: it runs, pauses, is scrubbed back, painted on and raced.
//!
//! The *script* lists every change that the user made, with its time. The scene and the script decide the whole run,
//! so to change the past the session starts again and *catches up*, and needs no saved states. Looking at the past
//! uses the [`History`]'s pictures alone. A session has no thread or clock of its own: its owner calls
//! [`Session::work`].

mod messages;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use messages::{Export, Request, Rival, Solvers, Status};

use super::export;
use super::limits::{DURATION_S, within};
use super::picture::Sheet;
use super::problem::Result;
use super::run::{History, Run, Snapshot};
use super::scene::{Edit, Scene, Source};

/// The frames of history that are kept, shared among the solvers: about 2 MB each at most.
const HISTORY_FRAMES: usize = 120;
/// The speeds on offer, in simulated seconds a second.
pub const SPEEDS: [f64; 10] = [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1000.0, 3000.0, 10_000.0, f64::INFINITY];
/// A scene opens at the speed that plays it in at most this many seconds.
const LONGEST_PLAY_S: f64 = 80.0;

/// An entry of the script.
#[derive(Clone, Debug)]
enum Change {
    Edit(Edit),
    /// The run goes on until this time.
    Duration(f64),
}

/// One solver's run, with its past.
struct Lane {
    run: Run,
    history: History,
}

/// A scene that is being played with.
pub struct Session {
    source: Source,
    scene: Scene,
    solvers: Solvers,
    lanes: Vec<Lane>,
    script: Vec<(f64, Change)>,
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
    pub fn open(source: Source, solvers: Solvers) -> Result<Self> {
        let mut scene = source.load()?;
        let notices = std::mem::take(&mut scene.notices);
        let fast_enough = |speed: &f64| scene.setup.duration_s / speed <= LONGEST_PLAY_S;
        Ok(Self {
            speed: SPEEDS.into_iter().find(fast_enough).unwrap_or(f64::INFINITY),
            lanes: start_lanes(&scene, solvers)?,
            source,
            scene,
            solvers,
            script: Vec::new(),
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
    pub fn opened_with(&self) -> (&Source, Solvers) {
        (&self.source, self.solvers)
    }

    /// Acts on a request. One that is refused changes nothing.
    pub fn handle(&mut self, request: Request) -> Result<()> {
        if !matches!(request, Request::Edit(_)) {
            self.follow_script()?;
        }
        match request {
            Request::Open(source) => {
                *self = Self { opened: self.opened + 1, ..Self::open(source, self.solvers)? }
            }
            Request::Solve(solvers) => self.restart(solvers)?,
            Request::Restart => self.restart(self.solvers)?,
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
            Request::Edit(edit) => self.change(Change::Edit(edit))?,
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
            self.change(Change::Duration(within("the duration", duration_s, DURATION_S)?))?;
            self.follow_script()?;
        }
        Ok(())
    }

    /// Enters a change at the moment that is shown. In the past, that drops the old future.
    fn change(&mut self, change: Change) -> Result<()> {
        if self.reviewing {
            let time_s = self.lanes[0].history.at(self.cursor_s).time_s;
            let mut lanes = self.fresh_lanes(self.solvers)?;
            for (lane, old) in lanes.iter_mut().zip(self.lanes.drain(..)) {
                lane.history = old.history;
                lane.history.cut(time_s);
            }
            self.script.retain(|(at_s, _)| *at_s <= time_s);
            (self.lanes, self.applied, self.cursor_s) = (lanes, 0, time_s);
            (self.reviewing, self.catching_up) = (false, true);
        }
        self.script.push((if self.catching_up { self.cursor_s } else { self.live_s() }, change));
        Ok(())
    }

    /// Gives the runs the changes that are due, all in one trip to the solver.
    fn follow_script(&mut self) -> Result<()> {
        let due = self.script.partition_point(|(at_s, _)| *at_s <= self.live_s());
        let changes = &self.script[std::mem::replace(&mut self.applied, due)..due];
        for Lane { run, history } in self.lanes.iter_mut().filter(|_| !changes.is_empty()) {
            let mut edits = Vec::new();
            for (_, change) in changes {
                match change {
                    Change::Edit(edit) => edits.push(edit.clone()),
                    Change::Duration(duration_s) => run.setup.duration_s = *duration_s,
                }
            }
            run.edit(&edits)?;
            history.record(run)?;
        }
        Ok(())
    }

    /// Back to the start, with everything that the user has done there already.
    fn restart(&mut self, solvers: Solvers) -> Result<()> {
        self.lanes = self.fresh_lanes(solvers)?;
        self.script.iter_mut().for_each(|(at_s, _)| *at_s = 0.0);
        (self.solvers, self.applied, self.cursor_s) = (solvers, 0, 0.0);
        (self.reviewing, self.catching_up, self.playing) = (false, false, false);
        self.follow_script()
    }

    /// The scene's start once more. The same solvers have nothing new to say about it.
    fn fresh_lanes(&self, solvers: Solvers) -> Result<Vec<Lane>> {
        let mut lanes = start_lanes(&self.scene, solvers)?;
        for lane in lanes.iter_mut().filter(|_| solvers == self.solvers) {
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
        let title = &self.scene.setup.title.clone();
        let path = match what {
            Export::Picture(path, viewport, scale) => {
                export::save_png(&Sheet::map(title, &self.shown()?[0], &viewport, &scale), &path)
                    .map(|()| path)
            }
            Export::Film(path, view) => {
                export::save_film(title, self.lanes[0].history.frames(), view, &path).map(|()| path)
            }
            Export::Grids(folder) => export::save_results(&mut self.lanes[0].run, &folder),
        }?;
        self.notices.push(format!("saved {}", path.display()));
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
        let run = &mut self.lanes[0].run;
        Ok(Status {
            opened: self.opened,
            source: self.source.clone(),
            setup: run.setup.clone(),
            solvers: self.solvers,
            shown: shown[0].clone(),
            rival,
            pace: run.pace(),
            gauges: run.gauges().to_vec(),
            live_s: run.time_s(),
            reviewing: self.reviewing,
            catching_up: self.catching_up,
            playing: self.playing,
            speed: self.speed,
        })
    }
}

fn start_lanes(scene: &Scene, Solvers { first, rival }: Solvers) -> Result<Vec<Lane>> {
    let frames = if rival.is_some() { HISTORY_FRAMES / 2 } else { HISTORY_FRAMES };
    let lane = |solver| {
        let mut run = Run::start(scene.clone(), solver)?;
        Ok(Lane { history: History::new(&mut run, frames)?, run })
    };
    [first].into_iter().chain(rival).map(lane).collect()
}
