//! The thread on which a session solves, so that the window never waits for it.
//!
//! This is the lab's only thread. Without threads, the loop's body could be called once a frame instead.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, TryRecvError, channel, sync_channel};
use std::time::{Duration, Instant};

use crate::lab::Problem;
use crate::lab::session::{Request, Session, Status};

/// The least time from one update to the next.
const TICK: Duration = Duration::from_millis(30);

/// What came of a turn of the session's work.
pub struct Update {
    /// The new state of things, unless the solver could not give it.
    pub status: Option<Status>,
    /// What the user should know.
    pub notices: Vec<String>,
    /// What was refused, or went wrong.
    pub problem: Option<Problem>,
    /// How many requests it answers.
    answered: usize,
}

/// The window's end of the thread, which ends when this is dropped.
pub struct Worker {
    requests: Sender<Request>,
    updates: Receiver<Update>,
    unanswered: usize,
    stopped: bool,
}

impl Worker {
    /// Moves a session to a thread of its own.
    pub fn start(session: Session) -> Self {
        let (requests, inbox) = channel();
        // With room for one update only, a window that is hidden piles none up.
        let (outbox, updates) = sync_channel(1);
        std::thread::spawn(move || serve(session, &inbox, &outbox));
        Self { requests, updates, unanswered: 0, stopped: false }
    }

    /// Passes a request on.
    pub fn send(&mut self, request: Request) {
        self.unanswered += usize::from(self.requests.send(request).is_ok());
    }

    /// Whether the last update took account of every request.
    pub fn is_up_to_date(&self) -> bool {
        self.unanswered == 0
    }

    /// The next update, if one is ready.
    pub fn poll(&mut self) -> Option<Update> {
        let update = match self.updates.try_recv() {
            Ok(update) => update,
            Err(TryRecvError::Disconnected) if !std::mem::replace(&mut self.stopped, true) => Update {
                status: None,
                notices: Vec::new(),
                problem: Some(Problem::new(
                    "the solver stopped unexpectedly. Close the lab and open it again",
                )),
                answered: self.unanswered,
            },
            Err(_) => return None,
        };
        self.unanswered -= update.answered;
        Some(update)
    }
}

fn serve(mut session: Session, inbox: &Receiver<Request>, outbox: &SyncSender<Update>) {
    let (mut last_turn, mut reporting) = (Instant::now(), Duration::ZERO);
    loop {
        let was_active = session.is_active();
        let first = match inbox.recv_timeout(if was_active {
            TICK.saturating_sub(last_turn.elapsed())
        } else {
            Duration::MAX
        }) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let requests: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
        let answered = requests.len();
        let elapsed = if was_active { last_turn.elapsed() } else { Duration::ZERO };
        let mut problem = requests.into_iter().filter_map(|request| session.handle(request).err()).last();

        last_turn = Instant::now();
        // On a large grid a status is dear, so it is made less often.
        let budget = TICK.max(3 * reporting);
        problem = problem.or(session.work(elapsed.as_secs_f64(), || last_turn.elapsed() < budget).err());
        let solved = Instant::now();
        let status = session.status().map_err(|failure| problem.get_or_insert(failure)).ok();
        reporting = solved.elapsed();
        if outbox.send(Update { status, notices: session.take_notices(), problem, answered }).is_err() {
            return;
        }
    }
}
