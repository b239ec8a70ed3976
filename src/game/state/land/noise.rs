//! Places on the map in fixed point, and chance that depends on the place alone, so that the look of a known tile says
//! nothing about the seed.

use crate::game::types::Detail;
use crate::grid::Pos;

/// One coarse cell, which is 67 m; and the whole of a fraction.
pub const ONE: i32 = 256;

/// One tile.
pub const TILE: i32 = ONE * Detail::Coarse.cells();

/// The middle of a cell.
pub fn middle_of(detail: Detail, cell: Pos) -> Pos {
    let middle = |along: i32| (2 * along + 1) * (ONE / 2 / detail.split());
    Pos::new(middle(cell.x), middle(cell.y))
}

/// The place that lies `x` and `y` from a tile's north-west corner.
pub fn place_in(tile: Pos, x: i32, y: i32) -> Pos {
    Pos::new(tile.x * TILE + x, tile.y * TILE + y)
}

/// Smooth noise from 0 to [`ONE`] over one tile, with hills some coarse cells apart.
pub struct Noise {
    spacing: i32,
    first: Pos,
    hills: [[i32; 5]; 5],
}

impl Noise {
    /// The spacing is 3 or more.
    pub fn over(tile: Pos, spacing: i32, salt: u32) -> Self {
        let hill = |along: i32| (along * TILE - ONE / 2).div_euclid(spacing * ONE);
        let first = Pos::new(hill(tile.x), hill(tile.y));
        let height =
            |x: usize, y: usize| roll(Pos::new(first.x + x as i32, first.y + y as i32), salt, 0..=ONE);
        Self { spacing, first, hills: std::array::from_fn(|y| std::array::from_fn(|x| height(x, y))) }
    }

    pub fn at(&self, place: Pos) -> i32 {
        let split = |along: i32, first: i32| {
            let past_first = along - ONE / 2 - first * self.spacing * ONE;
            (
                (past_first / (self.spacing * ONE)) as usize,
                ease(past_first % (self.spacing * ONE) / self.spacing),
            )
        };
        let ((x, east), (y, south)) = (split(place.x, self.first.x), split(place.y, self.first.y));
        let mix = |from: i32, to: i32, share: i32| from + (to - from) * share / ONE;
        let [north, below] = [y, y + 1].map(|y| mix(self.hills[y][x], self.hills[y][x + 1], east));
        mix(north, below, south)
    }
}

pub fn ease(fraction: i32) -> i32 {
    fraction * fraction * (3 * ONE - 2 * fraction) / (ONE * ONE)
}

/// One of some numbers.
pub fn roll(pos: Pos, salt: u32, range: std::ops::RangeInclusive<i32>) -> i32 {
    let place = (u64::from(pos.x as u32) << 32) | u64::from(pos.y as u32);
    let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&place.to_le_bytes(), salt.into()) as u32;
    range.start() + (hash % (range.end() - range.start() + 1) as u32) as i32
}
