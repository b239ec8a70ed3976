//! The game's maps.

use super::Error;
use crate::grid::Pos;
use crate::mapgen::{self, MapSettings, Site, Tribe};

/// Declares a public enum with the variants of one of the generator's, which may then change by itself.
macro_rules! mirror {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$doc])* $variant,)+ }

        impl $name {
            const PAIRS: &[(Self, mapgen::$name)] = &[$((Self::$variant, mapgen::$name::$variant),)+];
        }
    };
}

mirror! {
    /// How large a map is.
    MapSize {
        /// 11 tiles a side.
        Tiny,
        /// 14.
        Small,
        /// 16.
        Normal,
        /// 18.
        Large,
        /// 20.
        Huge,
        /// 30.
        Massive,
    }
}

mirror! {
    /// How land and water are arranged.
    MapType {
        /// Hardly any water.
        Drylands,
        /// Lakes, and no sea.
        Lakes,
        /// Several large lands.
        Continents,
        /// One large land.
        Pangea,
        /// Chains of islands.
        Archipelago,
        /// Hardly any land.
        Waterworld,
    }
}

mirror! {
    /// What covers a tile.
    Terrain {
        /// Open land.
        Field,
        /// Woods.
        Forest,
        /// High ground.
        Mountain,
        /// Water along a shore.
        Shallow,
        /// Deep water.
        Ocean,
    }
}

/// A square of a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tile {
    /// What covers it.
    pub terrain: Terrain,
    /// The height of its ground above the sea.
    pub altitude_m: f64,
    /// Whether a river runs through it.
    pub has_river: bool,
    /// Whether a capital or a village stands on it.
    pub is_settled: bool,
}

/// A square map of the game.
#[derive(Clone, Debug)]
pub struct Map(mapgen::Map);

impl Map {
    /// The map that `polder-age map` makes from this size, type and seed, with up to 16 capitals if there is room.
    pub fn generate(size: MapSize, kind: MapType, seed: u64, capitals: usize) -> Result<Self, Error> {
        let Some(tribes) = Tribe::ALL.get(..capitals) else {
            return Err(Error::new("a map has at most 16 capitals"));
        };
        let (size, kind) = (MapSize::PAIRS[size as usize].1, MapType::PAIRS[kind as usize].1);
        mapgen::generate(&MapSettings::new(size, kind, seed, tribes.to_vec())).map(Self).map_err(Error::new)
    }

    /// The tiles along each side.
    pub fn width(&self) -> usize {
        self.0.tiles.width() as usize
    }

    /// The tile in a column from the west and a row from the north, if that is on the map.
    pub fn tile(&self, [column, row]: [usize; 2]) -> Option<Tile> {
        let tile = self.0.tiles.get(Pos::new(column.try_into().ok()?, row.try_into().ok()?))?;
        Some(Tile {
            terrain: Terrain::PAIRS.iter().find(|pair| pair.1 == tile.terrain)?.0,
            altitude_m: tile.altitude_m(),
            has_river: tile.river,
            is_settled: tile.site.is_some_and(Site::is_settlement),
        })
    }

    /// The column and the row of each capital.
    pub fn capitals(&self) -> Vec<[usize; 2]> {
        self.0.capitals.iter().map(|pos| [pos.x as usize, pos.y as usize]).collect()
    }
}
