//! A service in a Web Worker, which has an instance of this same program and shares no memory with the page.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;

use super::host;
use crate::language::Language;
use crate::platform::{Message, Service, Stopped};

/// The window's end of a service, which ends when this is dropped.
pub struct Worker<S: Service> {
    number: u32,
    service: PhantomData<S>,
}

impl<S: Service> Worker<S> {
    pub fn start(service: S) -> Self {
        put(&(Language::spoken(), service));
        // A function's address is its place in a table that is the same in every instance.
        Self { number: host::worker_start(serve::<S>), service: PhantomData }
    }

    pub fn ask(&self, question: S::Question) {
        put(&question);
        host::worker_ask(self.number);
    }

    /// The next answer, if it is ready. That the service has stopped is told once.
    pub fn poll(&mut self) -> Option<Result<S::Answer, Stopped>> {
        match host::worker_poll(self.number) {
            0 => None,
            1 => Some(Ok(take())),
            _ => Some(Err(Stopped(host::take_text()))),
        }
    }
}

impl<S: Service> Drop for Worker<S> {
    fn drop(&mut self) {
        host::worker_end(self.number);
    }
}

/// The worker's end, called for each message: first the service, and then its questions.
extern "C" fn serve<S: Service>() {
    thread_local! {
        static SERVICE: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
    }
    SERVICE.with_borrow_mut(|held| match held.as_mut().and_then(|service| service.downcast_mut::<S>()) {
        Some(service) => {
            // A worker that no one listens to is ended by the page.
            let tell = |word| {
                put(&word);
                host::worker_tell();
                true
            };
            put(&service.answer(take(), &tell));
        }
        None => {
            host::explain_panics();
            let (language, service): (Language, S) = take();
            language.speak();
            *held = Some(Box::new(service));
        }
    });
}

fn put(message: &impl Message) {
    host::put(postcard::to_allocvec(message).expect("a message always serialises"));
}

fn take<T: Message>() -> T {
    postcard::from_bytes(&host::take()).expect("the same program wrote the message")
}
