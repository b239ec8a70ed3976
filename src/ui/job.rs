//! Work that goes on beside the window, so that the window never freezes.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::platform::{Message, Service, Worker};

/// A computation, with all that it needs.
pub trait Task: Message {
    type Output: Message;

    fn run(self) -> Self::Output;
}

/// A task under way, whose result is asked for once a frame.
pub struct Job<T: Task>(Option<Worker<Runner<T>>>);

impl<T: Task> Job<T> {
    pub fn start(task: T) -> Self {
        let worker = Worker::start(Runner(PhantomData));
        worker.ask(task);
        Self(Some(worker))
    }

    /// The result, on the first call after it is ready. A panic in the work is passed on.
    pub fn poll(&mut self) -> Option<T::Output> {
        let result = self.0.as_mut()?.poll()?;
        self.0 = None;
        Some(result.unwrap_or_else(|stopped| panic!("{stopped}")))
    }
}

#[derive(Serialize, Deserialize)]
struct Runner<T>(PhantomData<T>);

impl<T: Task> Service for Runner<T> {
    type Question = T;
    type Answer = T::Output;

    fn answer(&mut self, task: T) -> T::Output {
        task.run()
    }
}
