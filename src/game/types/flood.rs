//! The kinds, sizes and directions of flood.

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

/// Where a wind blows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Quarter {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    #[default]
    NorthWest,
}

impl Quarter {
    pub const ALL: [Self; 8] = {
        use Quarter::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// One tile's step into the wind.
    pub const fn upwind(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// The quarter some steps further clockwise.
    pub fn veered(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).rem_euclid(8) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flood {
    pub kind: FloodKind,
    pub severity: Severity,
    /// The highest level of the sea to windward, or of a river at its outfall, which also sets its discharge.
    pub peak_cm: i32,
    /// The storm's quarter. A flood without one raises no waves, and stands equally high all round the map.
    #[serde(default)]
    pub from: Option<Quarter>,
}

impl Flood {
    pub fn is_great(self) -> bool {
        self.severity > Severity::Common
    }
}
