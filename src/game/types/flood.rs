//! The kinds and sizes of flood.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    Common,
    TenYear,
    FiftyYear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FloodKind {
    Sea,
    River,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flood {
    pub kind: FloodKind,
    pub severity: Severity,
    /// The highest level of the sea, or of a river.
    pub peak_cm: i32,
}

impl Flood {
    pub fn is_great(self) -> bool {
        self.severity > Severity::Common
    }
}

impl fmt::Display for Flood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.severity {
            Severity::Common => "",
            Severity::TenYear => "ten-year ",
            Severity::FiftyYear => "fifty-year ",
        })?;
        f.write_str(match self.kind {
            FloodKind::Sea => "sea flood",
            FloodKind::River => "river flood",
        })
    }
}
