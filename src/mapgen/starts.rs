//! Fair starts: the ground that is set aside round each capital before the terrain is dealt.
//!
//! A capital gets a *polder* (a 2×2 block of marsh or flats, and more low tiles beside it) to reclaim,
//! a few dry tiles to farm at once, and a *floodway*: low ground by which the sea or a river reaches it.

use super::draft::{Draft, Misfit};
use super::tileset::TileSet;
use crate::grid::{Grid, Pos};

/// The most steps from a capital to the sea or a river.
pub const FLOOD_REACH: i32 = 4;

/// The king's-move radius of a capital's own ground.
pub const HOME_RADIUS: i32 = 2;

const WET_TILES: usize = 6;

/// A capital with no more land than this stands on an islet.
const ISLET_TILES: usize = 13;

/// The dry tiles of a capital with land to spare, and of one without.
const DRY_TILES: usize = 3;
const LEAST_DRY_TILES: usize = 2;

/// The land, flats and rivers that starts are cut from.
#[derive(Clone, Copy)]
pub struct Ground {
    pub sea: TileSet,
    /// Land with a river in it.
    pub rivers: TileSet,
    /// Land with no settlement or river.
    pub free: TileSet,
    shallows: TileSet,
    width: i32,
}

/// The ground set aside for all the capitals. Neighbours may share tiles.
pub struct Starts {
    /// Marsh, or flats one level under water.
    pub wet: TileSet,
    /// Land at level 1.
    pub dry: TileSet,
    /// Land at level 1 or lower.
    pub floodways: TileSet,
}

impl Ground {
    pub fn new(draft: &Draft) -> Self {
        let (free, width) = (draft.land - draft.settlements(), draft.width);
        Self { sea: draft.sea(), rivers: TileSet::empty(width), free, shallows: draft.shallows(), width }
    }

    pub fn with_river(self, banks: TileSet) -> Self {
        Self { rivers: self.rivers | banks, free: self.free - banks, ..self }
    }

    /// What a flood from the sea and the rivers covers after each step over free land, from none on.
    pub fn flood_fronts(&self) -> [TileSet; FLOOD_REACH as usize] {
        let mut fronts = [self.sea | self.rivers; FLOOD_REACH as usize];
        for step in 1..fronts.len() {
            fronts[step] = fronts[step - 1] | (fronts[step - 1].with_sides() & self.free);
        }
        fronts
    }

    /// The tiles within [`FLOOD_REACH`] of the sea or a river.
    pub fn floodable(&self) -> TileSet {
        let [.., furthest] = self.flood_fronts();
        furthest.with_sides()
    }

    /// Whether each of `capitals`, taken alone, could have a fair start.
    pub fn has_room(&self, capitals: TileSet) -> bool {
        capitals.iter().all(|capital| {
            let land = self.free.near(capital, HOME_RADIUS);
            let low = land | self.shallows.near(capital, HOME_RADIUS);
            low.len() >= WET_TILES + LEAST_DRY_TILES
                && self.blocks(capital, low).any(|block| (land - block).len() >= LEAST_DRY_TILES)
        })
    }

    /// The 2×2 blocks of `low` tiles near `capital`.
    fn blocks(&self, capital: Pos, low: TileSet) -> impl Iterator<Item = TileSet> {
        let whole = move |&Pos { x, y }: &Pos| {
            [(x + 1, y), (x, y + 1), (x + 1, y + 1)].into_iter().all(|(x, y)| low.contains(Pos::new(x, y)))
        };
        let block = |Pos { x, y }| TileSet::rectangle(self.width, x..=x + 1, y..=y + 1);
        low.near(capital, HOME_RADIUS).iter().filter(whole).map(block)
    }
}

/// Sets aside every capital's start, with its polder where the `lie` of the land is lowest.
pub fn set_aside(draft: &Draft, ground: &Ground, lie: &Grid<i32>) -> Result<Starts, Misfit> {
    let none = draft.set([]);
    let mut starts = Starts { wet: none, dry: none, floodways: none };
    for &capital in &draft.capitals {
        starts.add_polder(ground, lie, capital).ok_or(Misfit::FairStart)?;
    }
    let fronts = ground.flood_fronts();
    for &capital in &draft.capitals {
        starts.add_floodway(draft, &fronts, capital).ok_or(Misfit::FairStart)?;
    }
    for &capital in &draft.capitals {
        starts.add_low_tiles(ground, lie, capital).ok_or(Misfit::FairStart)?;
    }
    Ok(starts)
}

/// Outweighs any difference in the lie of the land.
const STRONG: i32 = 1000;

impl Starts {
    /// Every tile set aside.
    pub fn tiles(&self) -> TileSet {
        self.wet | self.dry | self.floodways
    }

    /// Chooses the 2×2 block, sharing a neighbour's where it can, and the dry tiles that must be left.
    fn add_polder(&mut self, ground: &Ground, lie: &Grid<i32>, capital: Pos) -> Option<()> {
        let land = ground.free.near(capital, HOME_RADIUS);
        let low = (land | ground.shallows.near(capital, HOME_RADIUS)) - self.dry;
        let block = ground.blocks(capital, low).min_by_key(|&block| {
            let lacking = DRY_TILES.saturating_sub((land - self.wet - block).len());
            // On an islet the block lies as far out on the flats as it can, which leaves room for dunes.
            let ashore = if land.len() <= ISLET_TILES { (block & land).len() } else { 0 };
            (lacking, ashore, (block - self.wet).len(), block.iter().map(|pos| lie[pos]).sum::<i32>())
        })?;
        self.wet |= block;
        let dry = (land - self.wet).lowest(LEAST_DRY_TILES, |pos| self.dry_rank(lie, pos));
        self.dry |= dry;
        (dry.len() == LEAST_DRY_TILES).then_some(())
    }

    /// Dry tiles are shared where they can be, and otherwise take the highest ground.
    fn dry_rank(&self, lie: &Grid<i32>, pos: Pos) -> i32 {
        let unshared = i32::from(!self.dry.contains(pos));
        STRONG * unshared - lie[pos]
    }

    /// Walks from the capital down the flood's `fronts` to the water.
    fn add_floodway(&mut self, draft: &Draft, fronts: &[TileSet], capital: Pos) -> Option<()> {
        let mut at = draft.set([capital]);
        let steps = fronts.iter().position(|front| front.meets(at.with_sides()))?;
        for &front in fronts[1..=steps].iter().rev() {
            let choices = at.with_sides() & front;
            at = draft.set((choices & self.tiles()).or_else(choices).iter().next());
            self.floodways |= at;
        }
        Some(())
    }

    /// Widens the polder to its full size, and adds a dry tile where that leaves land over.
    fn add_low_tiles(&mut self, ground: &Ground, lie: &Grid<i32>, capital: Pos) -> Option<()> {
        let land = ground.free.near(capital, HOME_RADIUS);
        let low = (land | ground.shallows.near(capital, HOME_RADIUS)) - self.dry;
        while (low & self.wet).len() < WET_TILES {
            let open = low - self.wet;
            let joined = (open - land).or_else(open & self.wet.with_sides()).or_else(open);
            self.wet.insert(joined.iter().min_by_key(|&pos| (!self.floodways.contains(pos), lie[pos]))?);
        }
        if (land - self.tiles()).len() > DRY_TILES {
            self.dry |= (land - self.wet).lowest(DRY_TILES, |pos| self.dry_rank(lie, pos));
        }
        Some(())
    }
}
