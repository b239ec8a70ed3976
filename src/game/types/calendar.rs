//! Turns, seasons and years.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

const FIRST_YEAR: u32 = 1400;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Hash,
    IntoStaticStr,
    VariantNames,
)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];
}

/// A turn, named by how many came before it: turn 0 is spring 1400.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn(pub u32);

impl Turn {
    pub const A_YEAR: u32 = 4;

    pub fn season(self) -> Season {
        Season::ALL[(self.0 % Self::A_YEAR) as usize]
    }

    pub fn years_played(self) -> u32 {
        self.0 / Self::A_YEAR
    }

    pub fn year(self) -> u32 {
        FIRST_YEAR + self.years_played()
    }

    pub fn after(self, turns: u32) -> Self {
        Self(self.0.saturating_add(turns))
    }
}

/// How long a game lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Length {
    FifteenYears,
    #[default]
    ThirtyYears,
    /// No clock and no victory.
    Endless,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::FifteenYears, Self::ThirtyYears, Self::Endless];

    pub fn turns(self) -> Option<u32> {
        match self {
            Self::FifteenYears => Some(15 * Turn::A_YEAR),
            Self::ThirtyYears => Some(30 * Turn::A_YEAR),
            Self::Endless => None,
        }
    }
}
