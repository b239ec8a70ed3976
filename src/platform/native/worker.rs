//! A service on a thread of its own.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::JoinHandle;

use crate::platform::{Service, Stopped};

/// The window's end of a service, which ends when this is dropped.
pub struct Worker<S: Service> {
    questions: Sender<S::Question>,
    answers: Receiver<S::Answer>,
    thread: Option<JoinHandle<()>>,
}

impl<S: Service> Worker<S> {
    pub fn start(mut service: S) -> Self {
        let ((questions, inbox), (outbox, answers)) = (channel(), channel());
        let serve = move || {
            let tell = |answer| outbox.send(answer).is_ok();
            for question in inbox {
                if !tell(service.answer(question, &tell)) {
                    break;
                }
            }
        };
        Self { questions, answers, thread: Some(std::thread::spawn(serve)) }
    }

    pub fn ask(&self, question: S::Question) {
        // If the thread is gone, `poll` says so.
        let _ = self.questions.send(question);
    }

    /// The next answer, if it is ready. That the service has stopped is told once.
    pub fn poll(&mut self) -> Option<Result<S::Answer, Stopped>> {
        match self.answers.try_recv() {
            Ok(answer) => Some(Ok(answer)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                let panic = self.thread.take()?.join().err()?;
                let text = panic.downcast_ref::<String>().map(String::as_str);
                Some(Err(Stopped(text.or(panic.downcast_ref().copied()).unwrap_or("a panic").into())))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(serde::Serialize, serde::Deserialize)]
    struct Purse(u8);

    impl Service for Purse {
        type Question = u8;
        type Answer = u8;

        fn answer(&mut self, price: u8, _: crate::platform::Tell<u8>) -> u8 {
            self.0 = self.0.checked_sub(price).expect("too dear");
            self.0
        }
    }

    #[test]
    fn answers_come_in_order_and_a_panic_is_told_once() {
        let mut worker = Worker::start(Purse(10));
        [3, 4, 5, 1].into_iter().for_each(|price| worker.ask(price));
        let heard: Vec<_> = std::iter::repeat_with(|| worker.poll()).flatten().take(3).collect();
        assert_eq!(heard, [Ok(7), Ok(3), Err(Stopped("too dear".into()))]);
        assert_eq!(worker.poll(), None);
    }
}
