//! Everything that a unit can build, and where.

use serde::{Deserialize, Serialize};

use super::key::WorkId;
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
    Upgrade(WorkId),
    /// Mends a wrecked building.
    Mend,
    /// Pulls down a building.
    Demolish,
    /// Any other building, such as a sawmill or a groyne. Its row says where it can stand and what it does.
    Structure(WorkId),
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
    /// The rows that every table of works must have. All further rows are upgrades or structures.
    pub const BUILT_IN: [WorkId; 13] = {
        use DikeWork::{Build, Cut, Face, Raise, Repair};
        use TileWork::{City, Demolish, Embankment, Farm, Mend, Port, Trench, Windmill};
        [
            Embankment.id(),
            Trench.id(),
            City.id(),
            Build.id(),
            Raise.id(),
            Repair.id(),
            Face.id(),
            Cut.id(),
            Farm.id(),
            Windmill.id(),
            Port.id(),
            Mend.id(),
            Demolish.id(),
        ]
    };

    /// Its row in the table of works.
    pub fn id(self) -> WorkId {
        match self {
            Self::Tile(work, _) => work.id(),
            Self::Dike(work, _) => work.id(),
        }
    }

    /// Parts a list of works into jobs: works of one kind that follow each other and lie together.
    pub fn jobs(works: &[Self]) -> Vec<Vec<Self>> {
        let alike = |a: &Self, b: &Self| a.id() == b.id() && a.sites()[0].distance(b.sites()[0]) <= 3;
        works.chunk_by(alike).map(Vec::from).collect()
    }

    /// The tiles from which a unit can build it. For work on a tile, both are that tile.
    pub fn sites(self) -> [Pos; 2] {
        match self {
            Self::Tile(_, tile) => [tile; 2],
            Self::Dike(_, edge) => edge.sides(),
        }
    }
}

impl TileWork {
    /// Its row in the table of works.
    pub const fn id(self) -> WorkId {
        match self {
            Self::Embankment => WorkId::of("embankment"),
            Self::Trench => WorkId::of("trench"),
            Self::Windmill => WorkId::WINDMILL,
            Self::Farm => WorkId::FARM,
            Self::City => WorkId::of("city"),
            Self::Port => WorkId::PORT,
            Self::Upgrade(id) | Self::Structure(id) => id,
            Self::Mend => WorkId::of("mend"),
            Self::Demolish => WorkId::of("demolish"),
        }
    }
}

impl DikeWork {
    /// Its row in the table of works.
    pub const fn id(self) -> WorkId {
        WorkId::of(match self {
            Self::Build => "dike",
            Self::Raise => "raise",
            Self::Repair => "repair",
            Self::Face => "facing",
            Self::Cut => "cut",
        })
    }
}
