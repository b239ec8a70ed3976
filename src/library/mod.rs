//! The public library: floods on any solver, and maps. What is public here stays for good, so it is small.

mod field;
mod map;
mod simulation;

pub use field::{Area, Direction, Field, Forcing, Point};
pub use map::{Map, MapSize, MapType, Terrain, Tile};
pub use simulation::{Difference, Simulation, Solver, first_difference};

pub use crate::water::Scheme;

/// Why something cannot be done, in a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
