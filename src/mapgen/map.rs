//! A finished map.

use serde::{Deserialize, Serialize};

use super::names::named_enum;
use super::{MapSettings, Tribe};
use crate::grid::{Grid, Pos};

/// The world at the start of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    pub settings: MapSettings,
    pub tiles: Grid<Tile>,
    /// In the order of `settings.tribes`.
    pub capitals: Vec<Pos>,
    pub rivers: Vec<River>,
}

/// One square of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub terrain: Terrain,
    /// Whose land profile the tile follows.
    pub tribe: Tribe,
    pub resource: Option<Resource>,
    pub site: Option<Site>,
    /// For a village, the step that placed it.
    pub origin: Option<Origin>,
    /// Half-metre levels above mean sea level.
    pub altitude: i8,
    pub soil: Soil,
    /// For a water tile, what it is part of.
    pub waters: Option<Waters>,
    /// Whether this is land with a river's channel in it.
    pub river: bool,
}

impl Tile {
    /// The altitude in metres above mean sea level.
    pub fn altitude_m(&self) -> f64 {
        f64::from(self.altitude) / 2.0
    }
}

named_enum! {
    /// What covers a tile.
    Terrain, "terrain" {
        Field = "field",
        Forest = "forest",
        /// High ground: a dune or a sand ridge.
        Mountain = "mountain",
        /// Water that shares a side with land.
        Shallow = "shallow",
        /// All other water, the middle of a lake included.
        Ocean = "ocean",
    }
}

impl Terrain {
    /// Whether this is shallow or ocean.
    pub const fn is_water(self) -> bool {
        matches!(self, Self::Shallow | Self::Ocean)
    }
}

named_enum! {
    /// Something to gather on a tile.
    Resource, "resource" {
        Fruit = "fruit",
        Crop = "crop",
        Spores = "spores",
        Animal = "animal",
        Metal = "metal",
        Fish = "fish",
        Whale = "whale",
        Starfish = "starfish",
        /// Grows only around a Lost City, so no new map has it.
        Aquacrop = "aquacrop",
    }
}

named_enum! {
    /// Something built on a tile.
    Site, "site" {
        Capital = "capital",
        Village = "village",
        Ruin = "ruin",
        Lighthouse = "lighthouse",
    }
}

impl Site {
    /// Whether people live here.
    pub const fn is_settlement(self) -> bool {
        matches!(self, Self::Capital | Self::Village)
    }
}

named_enum! {
    /// The step that placed a village.
    Origin, "village origin" {
        Suburb = "suburb",
        PreTerrain = "pre-terrain",
        PostTerrain = "post-terrain",
        TinyIsland = "tiny-island",
    }
}

named_enum! {
    /// What the ground, or the bed under the water, is made of.
    Soil, "soil" {
        Peat = "peat",
        Clay = "clay",
        Sand = "sand",
    }
}

named_enum! {
    /// A kind of open water.
    Waters, "waters" {
        /// Joined to the map's edge.
        Sea = "sea",
        /// Enclosed by land.
        Lake = "lake",
    }
}

/// A river, from its source to its mouth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct River {
    /// Tiles that share sides, starting on land. Those of a lake on the way are included.
    pub course: Vec<Pos>,
    pub mouth: Mouth,
}

/// How a river ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mouth {
    /// The course's last tile is sea.
    Sea,
    /// The course's last tile is land on the map's edge, where the water leaves.
    Drain,
}
