//! What is wrong with a scenario, in words for its author.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gravity {
    /// It cannot be played.
    Fatal,
    /// It plays, but not as its author can have meant.
    Flaw,
    /// It is read as it was meant.
    Notice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub struct Problem {
    pub gravity: Gravity,
    pub cause: String,
    /// The way to its entry in the file, such as `nations/0/towns/2`.
    pub entry: String,
    /// Known if the scenario came from a text.
    pub line: Option<usize>,
    /// Where it lies on the map.
    pub tiles: Vec<Pos>,
}

impl Problem {
    pub(super) fn on_line(gravity: Gravity, line: usize, cause: String) -> Self {
        Self { gravity, cause, entry: String::new(), line: Some(line), tiles: Vec::new() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&say!("scenario-on-line", line = line, cause = &self.cause)),
            None => f.write_str(&self.cause),
        }
    }
}
