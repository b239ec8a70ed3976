//! The language that the program speaks, and its messages: the Fluent files in `assets/text`. `docs/languages.md` says how to
//! add one.
//!
//! It is English until the window chooses another, so the command line's output is the same everywhere.

mod catalogue;
mod rows;
#[cfg(test)]
pub mod tests;

#[cfg(not(test))]
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

pub use catalogue::{MessageId, Phrase, format};
pub(crate) use catalogue::{phrase, say, variants_name_messages};
pub use rows::translated;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "nl")]
    #[value(name = "nl")]
    Dutch,
}

#[cfg(not(test))]
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

#[cfg(test)]
thread_local! {
    /// Tests run side by side, each in a language of its own.
    static SPOKEN: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Dutch];

    /// Its folder in `assets/text`.
    pub const fn tag(self) -> &'static str {
        ["en", "nl"][self as usize]
    }

    /// What its speakers call it.
    pub const fn own_name(self) -> &'static str {
        ["English", "Nederlands"][self as usize]
    }

    /// The first that we have of some locales, such as `nl-BE`, or else English.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Self {
        let of_locale = |locale: String| {
            let tag = locale.split(['-', '_', '.']).next()?.to_owned();
            Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(&tag))
        };
        locales.into_iter().find_map(of_locale).unwrap_or_default()
    }

    /// The one that messages are worded in.
    pub fn spoken() -> Self {
        #[cfg(not(test))]
        let index = SPOKEN.load(Ordering::Relaxed);
        #[cfg(test)]
        let index = SPOKEN.get();
        Self::ALL[index]
    }

    /// Has all messages worded in this one from now on.
    pub fn speak(self) {
        #[cfg(not(test))]
        SPOKEN.store(self as usize, Ordering::Relaxed);
        #[cfg(test)]
        SPOKEN.set(self as usize);
    }
}

/// A figure that Rust has written, with the language's decimal mark.
pub fn decimal(figure: impl ToString) -> String {
    figure.to_string().replace('.', &say!("decimal-mark"))
}

/// A number as it is typed in any language: with a point or a comma, and either minus sign.
pub fn typed_number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}
