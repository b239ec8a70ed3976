//! From true heights to the game's half-metre levels: what is water, and how far the relief is stretched or flattened.

use std::ops::RangeInclusive;

use super::Unfit;
use super::survey::Survey;
use crate::grid::{Grid, Pos};
use crate::mapgen::tileset::TileSet;

const LEVEL_CM: i32 = 50;
/// Three quarters of a generated map's land lies below a height in this range. Ground that does too is left as it is.
const UPLAND_CM: RangeInclusive<i32> = 90..=160;
const AIMED_UPLAND_CM: i32 = 130;
const MOST_STRETCH_PERCENT: i32 = 2000;
/// Ground whose tiles differ by less has no shape to play on.
const LEAST_RANGE_MM: i32 = 30;
const LEAST_LAND_PERCENT: usize = 15;
/// Less water than this at the map's rim is no sea, and becomes marsh.
const LEAST_SEA_TILES: usize = 4;

/// Beyond any ground on Earth.
const FARTHEST_SEA_CM: i32 = 2_000_000;

const HIGHEST: i32 = 10;
const DEEPEST_LAKE: i32 = -5;
const DEEPEST_SEA: i32 = -10;

pub struct Levels {
    pub altitude: Grid<i8>,
    pub land: TileSet,
    pub sea: TileSet,
    pub stretch_percent: i32,
}

impl Levels {
    pub fn of(survey: &Survey, sea_cm: i32) -> Result<Self, Unfit> {
        let width = survey.tiles.width();
        let sea_mm = 10 * sea_cm.clamp(-FARTHEST_SEA_CM, FARTHEST_SEA_CM);
        let over_sea_mm = survey.tiles.map(|it| it.map(|it| it.median_mm - sea_mm));
        let mut known = Vec::from_iter(over_sea_mm.values().iter().flatten().copied());
        known.sort_unstable();
        let (lowest, highest) = known.first().zip(known.last()).ok_or(Unfit::Blank)?;
        let dry = &known[known.partition_point(|&mm| mm <= 0)..];
        let land_percent = 100 * dry.len() / over_sea_mm.values().len();
        if highest - lowest < LEAST_RANGE_MM {
            return Err(Unfit::Flat);
        } else if land_percent < LEAST_LAND_PERCENT {
            return Err(Unfit::Drowned { land_percent });
        }
        let upland_mm = dry[dry.len() * 3 / 4];
        let stretch_percent = match UPLAND_CM.contains(&(upland_mm / 10)) {
            true => 100,
            false => (AIMED_UPLAND_CM * 1000 / upland_mm).clamp(1, MOST_STRETCH_PERCENT),
        };

        let all = TileSet::inset(width, 0);
        let (water, rim) =
            (all.filter(|it| over_sea_mm[it].is_none_or(|mm| mm <= 0)), !TileSet::inset(width, 1));
        let is_open = |piece: &TileSet| piece.len() >= if piece.meets(rim) { LEAST_SEA_TILES } else { 2 };
        let water = water.pieces().filter(is_open).fold(TileSet::empty(width), |water, piece| water | piece);
        let (land, sea) = (!water, water.joined_to(rim));
        let mut levels = Self { altitude: survey.tiles.map(|_| 0), land, sea, stretch_percent };
        let offshore = land.steps(8);
        let level_of = |tile: Pos| {
            let level = over_sea_mm[tile].map(|mm| levels.stretched_cm(mm).div_euclid(LEVEL_CM));
            let deepest = if sea.contains(tile) { DEEPEST_SEA } else { DEEPEST_LAKE };
            // Water is never steeper than off a generated coast, so that every shore has shallows to dike.
            let shelf = (1 - 3 * offshore[tile]).max(deepest);
            match level {
                _ if land.contains(tile) => level.unwrap_or(0).clamp(0, HIGHEST),
                Some(level) => level.clamp(shelf, -1),
                None => (1 - 2 * offshore[tile]).max(deepest),
            }
        };
        levels.altitude = Grid::from_fn(width, width, |tile| level_of(tile) as i8);
        Ok(levels)
    }

    /// A true difference in height, as the game has it.
    pub fn stretched_cm(&self, mm: i32) -> i32 {
        (i64::from(mm) * i64::from(self.stretch_percent) / 1000) as i32
    }
}
