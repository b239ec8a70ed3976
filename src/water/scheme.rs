//! The two sets of equations, and the integers in which each counts.

use serde::{Deserialize, Serialize};

/// Which equations move the water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scheme {
    /// The shallow-water equations, whole. They hold for torrents, jumps and bores too.
    #[default]
    Full,
    /// The game's faster, local-inertial form: no advection, and a Froude number of at most 0.544.
    Inertial,
}

/// The full scheme splits a unit of depth into 2⁶ *fractions*.
pub(super) const FRACTION_BITS: u32 = 6;

impl Scheme {
    /// The name as the command line and scene files have it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Inertial => "inertial",
        }
    }

    /// Volumes and fluxes count this many bits below a unit.
    pub(crate) const fn fraction_bits(self) -> u32 {
        match self {
            Self::Full => FRACTION_BITS,
            Self::Inertial => 0,
        }
    }

    /// A velocity of one cell a pass is 2 to this power.
    pub(crate) const fn velocity_bits(self) -> u32 {
        match self {
            Self::Full => 30,
            Self::Inertial => 22,
        }
    }

    /// A quarter of a cell a pass, so that four faces together cannot overdraw a cell.
    pub(crate) const fn max_velocity(self) -> i32 {
        // One less leaves the `gpu` solver three spare bits beside each velocity, for the fractions.
        (1 << (self.velocity_bits() - 2)) - matches!(self, Self::Full) as i32
    }
}
