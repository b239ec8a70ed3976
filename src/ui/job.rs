//! Work that goes on beside the window, so that the window never freezes.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use crate::platform::{Message, Service, Tell, Worker};

/// A computation, with all that it needs.
pub trait Task: Message {
    /// What it tells on the way.
    type News: Message;
    type Output: Message;

    fn run(self, tell: Tell<Self::News>) -> Self::Output;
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
        self.listen(drop)
    }

    /// The same, after handing over the news that has come.
    pub fn listen(&mut self, mut hear: impl FnMut(T::News)) -> Option<T::Output> {
        loop {
            match self.0.as_mut()?.poll()?.unwrap_or_else(|stopped| panic!("{stopped}")) {
                Word::News(news) => hear(news),
                Word::Done(output) => {
                    self.0 = None;
                    return Some(output);
                }
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
enum Word<News, Output> {
    News(News),
    Done(Output),
}

#[derive(Serialize, Deserialize)]
struct Runner<T>(PhantomData<T>);

impl<T: Task> Service for Runner<T> {
    type Question = T;
    type Answer = Word<T::News, T::Output>;

    fn answer(&mut self, task: T, tell: Tell<Self::Answer>) -> Self::Answer {
        Word::Done(task.run(&|news| tell(Word::News(news))))
    }
}
