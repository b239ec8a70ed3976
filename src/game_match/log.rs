//! The steps of a match, in postcard.

use serde::{Deserialize, Serialize};

use crate::game::{Command, NationId, WatchCommand};

/// Postcard numbers the variants, so new steps and new commands go at the end of their enums.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Step {
    /// In a log of save format 2 this may be a command of a watch, after which the omens were read unasked.
    Command(NationId, Command),
    /// The water moved on to a watch or a new turn, with this hash of the state.
    Advance {
        hash: u64,
    },
    /// A game that had ended went on.
    PlayOn,
    Watch(NationId, WatchCommand),
    /// The omens were read again.
    Omens,
}

/// Only a replay reads the steps, so a save opens and plays on whatever its log holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Log(#[serde(with = "serde_bytes")] Vec<u8>);

impl Log {
    pub fn push(&mut self, step: &Step) {
        self.0.extend(postcard::to_allocvec(step).expect("a step always serialises"));
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, bytes: usize) {
        self.0.truncate(bytes);
    }

    pub fn after(&self, bytes: usize) -> Self {
        Self(self.0[bytes..].to_vec())
    }

    /// The step that begins at a byte, and the byte at which the next begins.
    pub fn step_at(&self, byte: usize) -> Option<(Step, usize)> {
        let (step, rest) = postcard::take_from_bytes(&self.0[byte..]).ok()?;
        Some((step, self.0.len() - rest.len()))
    }
}
