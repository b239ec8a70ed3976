//! The kinds and sizes of flood.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
pub enum Severity {
    Common,
    TenYear,
    FiftyYear,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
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
