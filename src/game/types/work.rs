//! Everything that a unit can build, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::{Edge, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TileWork {
    Embankment,
    Trench,
    Windmill,
    Farm,
    /// Founds a town, or lets a settlement grow by one level.
    City,
    Port,
    /// Makes a great mill, a dairy farm or a harbour.
    Upgrade,
    /// Mends a wrecked mill or port.
    Mend,
    /// Pulls down a farm, a mill or a port.
    Demolish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DikeWork {
    Build,
    /// By half a metre.
    Raise,
    Repair,
    /// With stone.
    Face,
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Work {
    Tile(TileWork, Pos),
    Dike(DikeWork, Edge),
}

impl Work {
    /// The tiles from which a unit can build it. For work on a tile, both are that tile.
    pub fn sites(self) -> [Pos; 2] {
        match self {
            Self::Tile(_, tile) => [tile; 2],
            Self::Dike(_, edge) => edge.sides(),
        }
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(work, _) => fmt::Debug::fmt(work, f),
            Self::Dike(work, _) => f.write_str(match work {
                DikeWork::Build => "Dike",
                DikeWork::Raise => "Raise dike",
                DikeWork::Repair => "Repair dike",
                DikeWork::Face => "Face with stone",
                DikeWork::Cut => "Cut dike",
            }),
        }
    }
}
