//! Patches that spread from seeds over a noisy ground: the shape of every continent, island and lake.
//!
//! A patch never touches another, not even at a corner, and never closes round a hole. So lakes leave
//! all the land in one piece, and islands leave all the sea joined to the map's edge.

use super::dice::Dice;
use super::frontier::Frontier;
use super::tileset::TileSet;
use crate::grid::{Dir, Grid, Pos};

/// What one tile of distance from its seed costs a patch. Resistance is in the same unit.
pub const TILE_COST: i32 = 16;

/// The eight neighbours, in order round a tile.
pub const COMPASS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

struct Patch {
    seed: Pos,
    tiles: TileSet,
    size: usize,
    /// Tiles taken in each round.
    pace: usize,
    frontier: Frontier,
}

/// Some patches and the ground that they grow on.
pub struct Growth {
    allowed: TileSet,
    resistance: Grid<i32>,
    patches: Vec<Patch>,
    /// Every patch's tiles.
    pub taken: TileSet,
}

/// Ground that bends a patch's outline by up to about `sway` tiles, in bays some `spacing` tiles wide.
pub fn rough_ground(dice: &mut Dice, width: i32, spacing: i32, sway: i32) -> Grid<i32> {
    let mut ground = dice.noise(width, spacing, sway * TILE_COST);
    let detail = dice.noise(width, 2, (sway + 1) * TILE_COST / 4);
    ground.values_mut().iter_mut().zip(detail.values()).for_each(|(broad, fine)| *broad += fine);
    ground
}

/// The cost of a straight distance, given its square in tiles.
pub fn length(distance_squared: i32) -> i32 {
    (distance_squared * TILE_COST * TILE_COST).isqrt()
}

impl Growth {
    pub fn new(allowed: TileSet, resistance: Grid<i32>) -> Self {
        let taken = TileSet::empty(resistance.width());
        Self { allowed, resistance, patches: Vec::new(), taken }
    }

    /// Starts a patch of `seed` and the tiles `beside` it, which will take `pace` tiles a round.
    pub fn plant(&mut self, seed: Pos, beside: impl IntoIterator<Item = Pos>, pace: usize) {
        let tiles = TileSet::empty(self.resistance.width());
        self.patches.push(Patch { seed, tiles, size: 0, pace, frontier: Frontier::default() });
        for pos in beside.into_iter().chain([seed]) {
            self.take(self.patches.len() - 1, pos);
        }
    }

    /// Where a new patch could start.
    pub fn room(&self) -> TileSet {
        self.allowed - self.taken.grown(1)
    }

    /// Starts a patch in `area`, well away from the others.
    pub fn plant_apart(&mut self, dice: &mut Dice, area: TileSet, pace: usize) {
        const DRAWS: usize = 6;
        let clearance = |pos: Pos| self.patches.iter().map(|patch| patch.seed.distance_squared(pos)).min();
        if let Some(seed) = dice.best_of(DRAWS, area & self.room(), |pos| clearance(pos).unwrap_or(0)) {
            self.plant(seed, [], pace);
        }
    }

    /// Grows the patches in turn, each to `largest` at most, until they cover `total` tiles or are stuck.
    pub fn grow(&mut self, total: usize, largest: usize) {
        let mut covered = self.taken.len();
        loop {
            let before = covered;
            for index in 0..self.patches.len() {
                for _ in 0..self.patches[index].pace {
                    if covered < total && self.patches[index].size < largest && self.advance(index) {
                        covered += 1;
                    }
                }
            }
            if covered == before {
                return;
            }
        }
    }

    /// Gives a patch the cheapest tile that it may take.
    fn advance(&mut self, index: usize) -> bool {
        while let Some((_, pos)) = self.patches[index].frontier.pop() {
            if !self.taken.contains(pos) && self.fits(&self.patches[index], pos) {
                self.take(index, pos);
                return true;
            }
        }
        false
    }

    /// Whether the taken neighbours of `pos` are all this patch's, and form one unbroken arc.
    fn fits(&self, patch: &Patch, pos: Pos) -> bool {
        let own = neighbourhood(&patch.tiles, pos);
        own == neighbourhood(&self.taken, pos) && (own & !own.rotate_left(1)).count_ones() <= 1
    }

    fn take(&mut self, index: usize, pos: Pos) {
        let patch = &mut self.patches[index];
        patch.tiles.insert(pos);
        patch.size += 1;
        self.taken.insert(pos);
        for next in Dir::ALL.map(|dir| pos.step(dir)) {
            if self.allowed.contains(next) && !self.taken.contains(next) {
                let distance = length(next.distance_squared(patch.seed));
                patch.frontier.push(distance + self.resistance[next], next);
            }
        }
    }
}

/// One bit for each neighbour of `pos` that is in `tiles`, in the order of [`COMPASS`].
fn neighbourhood(tiles: &TileSet, pos: Pos) -> u8 {
    COMPASS
        .iter()
        .fold(0, |bits, (dx, dy)| bits << 1 | u8::from(tiles.contains(Pos::new(pos.x + dx, pos.y + dy))))
}
