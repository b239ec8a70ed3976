//! A map in the making: its land and settlements, which every later step builds on.

use super::dice::{Dice, Step};
use super::tileset::TileSet;
use super::tribes::Band;
use super::{MapSettings, Origin};
use crate::grid::Pos;

/// No settlement stands within this king's-move distance of another.
pub const SETTLEMENT_GAP: i32 = 2;

/// The outermost ring on which a capital may stand.
pub const CAPITAL_RING: i32 = 2;

/// The rule that an attempt could not keep. The next attempt draws everything afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misfit {
    Capitals,
    TinyIslands,
    Wetness,
    Landmasses,
    Villages,
    Rivers,
    FairStart,
    Terrain,
    Ruins,
    Starfish,
}

/// One attempt at a map.
pub struct Draft<'a> {
    pub settings: &'a MapSettings,
    /// How many attempts failed before this one.
    pub attempt: u32,
    pub width: i32,
    pub land: TileSet,
    /// The fish ponds of Drylands.
    pub ponds: TileSet,
    pub capitals: Vec<Pos>,
    pub villages: Vec<(Pos, Origin)>,
}

impl<'a> Draft<'a> {
    pub fn new(settings: &'a MapSettings, attempt: u32) -> Self {
        let width = settings.size.width();
        let none = TileSet::empty(width);
        Self { settings, attempt, width, land: none, ponds: none, capitals: Vec::new(), villages: Vec::new() }
    }

    pub fn dice(&self, step: Step) -> Dice {
        Dice::new(self.settings.seed, self.attempt, step)
    }

    /// The number of tiles.
    pub fn area(&self) -> usize {
        (self.width * self.width) as usize
    }

    pub fn set(&self, tiles: impl IntoIterator<Item = Pos>) -> TileSet {
        TileSet::of(self.width, tiles)
    }

    /// The tiles on `ring` and inside it.
    pub fn inset(&self, ring: i32) -> TileSet {
        TileSet::inset(self.width, ring)
    }

    /// The outermost tiles.
    pub fn rim(&self) -> TileSet {
        !self.inset(1)
    }

    /// Where the lighthouses stand.
    pub fn corners(&self) -> TileSet {
        let last = self.width - 1;
        self.set([(0, 0), (last, 0), (0, last), (last, last)].map(|(x, y)| Pos::new(x, y)))
    }

    pub fn capital_tiles(&self) -> TileSet {
        self.set(self.capitals.iter().copied())
    }

    pub fn village_tiles(&self) -> TileSet {
        self.set(self.villages.iter().map(|&(pos, _)| pos))
    }

    pub fn tiny_islands(&self) -> TileSet {
        self.set(
            self.villages.iter().filter(|(_, origin)| *origin == Origin::TinyIsland).map(|&(pos, _)| pos),
        )
    }

    pub fn settlements(&self) -> TileSet {
        self.capital_tiles() | self.village_tiles()
    }

    /// The tiles on or inside `ring` that are far enough from every settlement to take another.
    pub fn vacant(&self, ring: i32) -> TileSet {
        self.inset(ring) - self.settlements().grown(SETTLEMENT_GAP)
    }

    /// The tiles of each band. Settlements are in none.
    pub fn bands(&self) -> [(Band, TileSet); 3] {
        let settled = self.settlements();
        let (inner, outer) = (settled.grown(1), settled.grown(2));
        [(Band::Inner, inner - settled), (Band::Outer, outer - inner), (Band::Beyond, !outer)]
    }

    /// Water that is joined to the map's edge.
    pub fn sea(&self) -> TileSet {
        (!self.land).joined_to(self.rim())
    }

    /// Water that shares a side with land.
    pub fn shallows(&self) -> TileSet {
        self.land.with_sides() - self.land
    }
}
