//! What a desktop and a browser do differently: clocks, background work and the user's files.
//!
//! `native` and `web` offer the same items, and one of them is compiled. `docs/web.md` lists the few other places that
//! have a version for each.

#[cfg(not(target_family = "wasm"))]
mod native;
mod text;
#[cfg(target_family = "wasm")]
mod web;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[cfg(not(target_family = "wasm"))]
pub use native::{Instant, Worker, data_folder, files, locales, now};
pub use text::decode_text;
#[cfg(target_family = "wasm")]
pub use web::{Instant, Worker, data_folder, files, host, locales, now};

use crate::language::say;

/// A page cannot quit, list a folder or use the `gpu` solver, so the interface does not offer to.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// What goes to or comes from a [`Worker`]: moved between threads, or copied as postcard in a browser.
pub trait Message: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Message for T {}

/// What a [`Worker`] runs beside the window. It gives one answer to each question, in their order.
pub trait Service: Message {
    type Question: Message;
    type Answer: Message;

    fn answer(&mut self, question: Self::Question, tell: Tell<Self::Answer>) -> Self::Answer;
}

/// Sends word ahead of an answer. Returns whether anyone still listens.
pub type Tell<'a, T> = &'a (dyn Fn(T) -> bool + Sync);

/// A [`Worker`] has panicked or run out of memory, and answers no more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("background-stopped", cause = .0))]
pub struct Stopped(String);

/// A message as a browser's worker receives it.
#[cfg(test)]
pub fn copied<T: Message>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}
