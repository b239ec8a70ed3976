//! What a player asks for, and the reasons why a request is refused.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Tribe;
use super::names::named_enum;
use super::real::Unfit;
use crate::language::{phrase, say};

named_enum! {
    /// How large the square map is.
    MapSize, "map size" {
        Tiny = "tiny",
        Small = "small",
        Normal = "normal",
        Large = "large",
        Huge = "huge",
        Massive = "massive",
    }
}

impl MapSize {
    /// The number of tiles along a side.
    pub const fn width(self) -> i32 {
        [11, 14, 16, 18, 20, 30][self as usize]
    }

    /// What a menu calls it.
    pub fn label(self) -> String {
        say!("map-size", size = self.name())
    }

    /// One line for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Tiny => phrase!("map-size-tiny"),
            Self::Small => phrase!("map-size-small"),
            Self::Normal => phrase!("map-size-normal"),
            Self::Large => phrase!("map-size-large"),
            Self::Huge => phrase!("map-size-huge"),
            Self::Massive => phrase!("map-size-massive"),
        }
        .words()
    }

    /// The number of ruins.
    pub const fn ruins(self) -> usize {
        [4, 5, 7, 9, 11, 23][self as usize]
    }
}

named_enum! {
    /// How land and water are arranged.
    MapType, "map type" {
        Drylands = "drylands",
        Lakes = "lakes",
        Continents = "continents",
        Pangea = "pangea",
        Archipelago = "archipelago",
        Waterworld = "waterworld",
    }
}

impl MapType {
    /// What a menu calls it.
    pub fn label(self) -> String {
        say!("map-type", kind = self.name())
    }

    /// One line for a menu.
    pub fn description(self) -> &'static str {
        match self {
            Self::Drylands => phrase!("map-type-drylands"),
            Self::Lakes => phrase!("map-type-lakes"),
            Self::Continents => phrase!("map-type-continents"),
            Self::Pangea => phrase!("map-type-pangea"),
            Self::Archipelago => phrase!("map-type-archipelago"),
            Self::Waterworld => phrase!("map-type-waterworld"),
        }
        .words()
    }

    /// The percentage of tiles that are water.
    pub const fn wetness(self) -> RangeInclusive<usize> {
        match self {
            Self::Drylands => 0..=10,
            Self::Lakes => 25..=30,
            Self::Continents => 40..=70,
            Self::Pangea => 40..=60,
            Self::Archipelago => 60..=80,
            Self::Waterworld => 90..=100,
        }
    }

    /// The number of villages on islands of one tile.
    pub const fn tiny_islands(self, size: MapSize) -> usize {
        match self {
            Self::Continents | Self::Pangea | Self::Waterworld => [0, 1, 2, 3, 4, 9][size as usize],
            Self::Drylands | Self::Lakes | Self::Archipelago => 0,
        }
    }

    /// The most capitals that every seed can seat under all the rules.
    pub const fn capacity(self, size: MapSize) -> usize {
        let by_size = match self {
            Self::Drylands | Self::Archipelago => [9, 16, 16, 16, 16, 16],
            Self::Lakes => [7, 13, 15, 16, 16, 16],
            Self::Continents => [6, 9, 13, 16, 16, 16],
            Self::Pangea => [7, 11, 14, 16, 16, 16],

            Self::Waterworld => [9, 15, 15, 16, 16, 16],
        };
        by_size[size as usize]
    }
}

/// Everything that decides a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapSettings {
    pub size: MapSize,
    pub kind: MapType,
    pub seed: u64,
    /// One capital is seated for each entry. A tribe may appear more than once.
    pub tribes: Vec<Tribe>,
    /// The outermost ring on which post-terrain villages may stand: 1 or 2.
    pub village_margin: i32,
}

impl MapSettings {
    /// The village margin unless another is asked for.
    pub const DEFAULT_VILLAGE_MARGIN: i32 = 2;

    /// Settings with the default village margin.
    pub fn new(size: MapSize, kind: MapType, seed: u64, tribes: Vec<Tribe>) -> Self {
        Self { size, kind, seed, tribes, village_margin: Self::DEFAULT_VILLAGE_MARGIN }
    }

    /// Refuses what no seed could give.
    pub fn check(&self) -> Result<(), MapError> {
        let Self { size, kind, .. } = *self;
        match self.tribes.len() {
            0 => Err(MapError::NoTribes),
            asked if asked > kind.capacity(size) => Err(MapError::TooManyTribes { size, kind, asked }),
            _ if !(1..=2).contains(&self.village_margin) => Err(MapError::VillageMargin(self.village_margin)),
            _ => Ok(()),
        }
    }
}

/// Why no map was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MapError {
    #[error("a map needs a capital; name at least one tribe")]
    NoTribes,
    #[error(
        "a {size} {kind} map seats at most {} capitals, not {asked}; {}",
        kind.capacity(*size), remedy(*kind, *asked)
    )]
    TooManyTribes { size: MapSize, kind: MapType, asked: usize },
    #[error("the village margin must be 1 or 2, not {0}")]
    VillageMargin(i32),
    #[error("{}", say!("map-no-layout", seed = .seed.to_string()))]
    NoLayout { seed: u64 },
    #[error(transparent)]
    Unfit(#[from] Unfit),
}

fn remedy(kind: MapType, asked: usize) -> String {
    match MapSize::ALL.into_iter().find(|&size| kind.capacity(size) >= asked) {
        Some(size) => format!("ask for fewer, or for a {size} map"),
        None => format!("ask for fewer (no map seats more than {})", kind.capacity(MapSize::Massive)),
    }
}

/// The seed that a number or a word stands for. Letter case and surrounding spaces do not matter.
pub fn seed_from_text(text: &str) -> u64 {
    let text = text.trim();
    // A word gives ten digits at most, which people can copy and JSON readers keep exact.
    text.parse().unwrap_or_else(|_| xxhash_rust::xxh3::xxh3_64(text.to_lowercase().as_bytes()) >> 32)
}
