//! Keeps a session solving in the background, in short shifts, so that the window never waits for it.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::lab::Problem;
use crate::lab::session::{Request, Session, Status};
use crate::language::say;
use crate::platform::{self, Instant, Service};

/// The least time from one update to the next.
const TICK: Duration = Duration::from_millis(30);
/// One shift waits behind the one that runs, so that the solver does not idle until the next frame.
const SHIFTS_UNDER_WAY: usize = 2;

/// What the session is to do next.
#[derive(Serialize, Deserialize)]
struct Shift {
    requests: Vec<Request>,
    /// The user's time since the shift before.
    elapsed: Duration,
}

/// What came of a shift.
#[derive(Serialize, Deserialize)]
pub struct Update {
    /// The new state of things, unless the solver could not give it.
    pub status: Option<Status>,
    /// What the user should know.
    pub notices: Vec<String>,
    /// What was refused, or went wrong.
    pub problem: Option<Problem>,
    /// Whether the session has more to do.
    is_active: bool,
}

/// The window's end of the session.
pub struct Worker {
    /// None once it has stopped.
    bench: Option<platform::Worker<Bench>>,
    waiting: Vec<Request>,
    /// How many requests each shift under way has.
    under_way: VecDeque<usize>,
    last_shift: Instant,
    is_active: bool,
}

impl Worker {
    /// Moves a session that has just been opened to the background.
    pub fn start(session: Session) -> Self {
        Self {
            bench: Some(platform::Worker::start(Bench { session, reporting: Duration::ZERO })),
            waiting: Vec::new(),
            under_way: VecDeque::new(),
            last_shift: Instant::now(),
            is_active: false,
        }
    }

    /// Passes a request on, with the next shift.
    pub fn send(&mut self, request: Request) {
        self.waiting.push(request);
    }

    /// Whether the last update took account of every request.
    pub fn is_up_to_date(&self) -> bool {
        self.bench.is_none() || self.waiting.is_empty() && self.under_way.iter().all(|&count| count == 0)
    }

    /// The next update, if one is ready. Call it every frame: a window that is hidden starts no shifts.
    pub fn poll(&mut self) -> Option<Update> {
        let update = self.bench.as_mut()?.poll().map(|answer| {
            answer.unwrap_or_else(|stopped| {
                self.bench = None;
                let problem = Problem::new(say!("lab-run-stopped", reason = stopped.to_string()));
                Update { status: None, notices: Vec::new(), problem: Some(problem), is_active: false }
            })
        });
        if let Some(update) = &update {
            self.under_way.pop_front();
            self.is_active = update.is_active;
        }
        let elapsed = self.last_shift.elapsed();
        let is_due = !self.waiting.is_empty() || self.is_active && elapsed >= TICK;
        if let Some(bench) = self.bench.as_ref().filter(|_| is_due && self.under_way.len() < SHIFTS_UNDER_WAY)
        {
            self.under_way.push_back(self.waiting.len());
            self.last_shift = Instant::now();
            bench.ask(Shift { requests: std::mem::take(&mut self.waiting), elapsed });
        }
        update
    }
}

/// The session's own end.
#[derive(Serialize, Deserialize)]
struct Bench {
    #[serde(with = "reopened")]
    session: Session,
    /// How long the last status took to make.
    reporting: Duration,
}

impl Service for Bench {
    type Question = Shift;
    type Answer = Update;

    fn answer(&mut self, Shift { requests, elapsed }: Shift, _: crate::platform::Tell<Update>) -> Update {
        let session = &mut self.session;
        let elapsed_s = if session.is_active() { elapsed.as_secs_f64() } else { 0.0 };
        let mut problem = requests.into_iter().filter_map(|request| session.handle(request).err()).last();

        // On a large grid a status is dear, so it is made less often.
        let (started, budget) = (Instant::now(), TICK.max(3 * self.reporting));
        problem = problem.or(session.work(elapsed_s, || started.elapsed() < budget).err());
        let solved = Instant::now();
        let status = session.status().map_err(|failure| problem.get_or_insert(failure)).ok();
        self.reporting = solved.elapsed();
        Update { status, notices: session.take_notices(), problem, is_active: session.is_active() }
    }
}

/// A session reaches a browser's worker as what it was opened with, and is opened again there.
mod reopened {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Session;

    pub fn serialize<S: Serializer>(session: &Session, to: S) -> Result<S::Ok, S::Error> {
        session.opened_with().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Session, D::Error> {
        let (source, overrides, solvers) = Deserialize::deserialize(from)?;
        Session::open(source, overrides, solvers).map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::scene::{BuiltIn, Source};
    use crate::lab::session::Solvers;
    use crate::platform::copied;
    use crate::water::SolverChoice;

    fn storm() -> Session {
        let solvers = Solvers { first: SolverChoice::Cpu, rival: Some(SolverChoice::Cpu) };
        Session::open(Source::BuiltIn(BuiltIn::EVERY_FORCING), Default::default(), solvers).unwrap()
    }

    #[test]
    fn a_status_loses_nothing_on_its_way_from_a_browsers_worker() {
        let mut bench = copied(&Bench { session: storm(), reporting: Duration::ZERO });
        let update =
            bench.answer(copied(&Shift { requests: vec![Request::Step; 3], elapsed: TICK }), &|_| true);
        assert!(update.status.as_ref().is_some_and(|status| status.live_s > 0.0));
        assert!(format!("{:?}", copied(&update).status) == format!("{:?}", update.status));
    }

    #[test]
    fn a_session_that_plays_runs_to_its_end_and_then_rests() {
        let mut worker = Worker::start(storm());
        worker.send(Request::Speed(f64::INFINITY));
        worker.send(Request::Play);
        assert!(!worker.is_up_to_date());
        let mut last = None;
        while last.is_none() || worker.is_active || !worker.under_way.is_empty() {
            last = worker.poll().map(|update| update.status.unwrap()).or(last);
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(last.is_some_and(|status| !status.playing && status.live_s == status.setup.duration_s));
        assert!(worker.is_up_to_date());
    }
}
