//! The lab's one error type: a sentence for the user that names the cause and the remedy.

use std::fmt::Display;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::language::say;

/// Why a file or a request cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{0}")]
pub struct Problem(String);

/// The result of anything in the lab that depends on the user's input.
pub type Result<T> = std::result::Result<T, Problem>;

impl Problem {
    /// A problem that `message` describes.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A file that could not be opened or read.
    pub fn unreadable(path: &Path, error: &std::io::Error) -> Self {
        Self(say!("lab-file-unreadable", path = path.display().to_string(), error = error.to_string()))
    }

    /// A file or folder that could not be written.
    pub fn unwritable(path: &Path, error: impl Display) -> Self {
        Self(say!("lab-file-unwritable", path = path.display().to_string(), error = error.to_string()))
    }

    /// Several problems as one, a line each.
    pub fn all(problems: Vec<Self>) -> Self {
        Self(Vec::from_iter(problems.into_iter().map(|problem| problem.0.replace('\n', " "))).join("\n"))
    }

    /// The same, with the file or the entry in which it was found put before each line.
    pub fn within(self, place: impl Display) -> Self {
        Self(Vec::from_iter(self.0.lines().map(|line| format!("{place}: {line}"))).join("\n"))
    }
}

/// Returns a [`Problem`] unless the condition holds. Its message is given as to `say!`.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::lab::problem::refuse!($($message)+);
        }
    };
}

/// Returns a [`Problem`] whose message is given as to `say!`.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::lab::Problem::new($crate::language::say!($($message)+)))
    };
}

pub(super) use {refuse, require};

/// The known word that a mistyped one most resembles, if any comes close.
pub(super) fn likeliest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const CLOSE_ENOUGH: f64 = 0.75;
    let typed = typed.to_lowercase();
    known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word))
        .filter(|&(likeness, _)| likeness >= CLOSE_ENOUGH)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}
