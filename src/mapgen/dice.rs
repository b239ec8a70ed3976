//! Chance: a ChaCha stream for each step, and the integer draws that the steps make from it.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::tileset::TileSet;
use crate::grid::{Grid, Pos};

/// The steps that draw. Each has its own stream, so a change to one leaves the draws of the others alone.
#[derive(Clone, Copy)]
pub enum Step {
    Capitals,
    Islands,
    Suburbs,
    PreTerrain,
    Land,
    PostTerrain,
    Rivers,
    Lie,
    Terrain,
    Resources,
    Ruins,
    Starfish,
    Relief,
}

/// Noise lies between minus and plus its amplitude; this is its fixed-point unit.
const UNIT: i32 = 256;

/// The random stream of one step.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, attempt: u32, step: Step) -> Self {
        let mut stream = ChaCha8Rng::seed_from_u64(seed);
        stream.set_stream(u64::from(attempt) << 8 | step as u64);
        Self(stream)
    }

    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    /// A number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end as u32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// One of `tiles`, each as likely as the others.
    pub fn pick(&mut self, tiles: TileSet) -> Option<Pos> {
        tiles.iter().nth(self.below(tiles.len().max(1)))
    }

    /// The best by `score` of a few draws from `tiles`.
    pub fn best_of(&mut self, draws: usize, tiles: TileSet, score: impl Fn(Pos) -> i32) -> Option<Pos> {
        (0..draws).filter_map(|_| self.pick(tiles)).max_by_key(|&pos| score(pos))
    }

    /// Draws up to `count` of `tiles`, none within a king's-move `gap` of another.
    pub fn scatter(&mut self, mut tiles: TileSet, gap: i32, count: usize) -> Vec<Pos> {
        let draws = std::iter::from_fn(|| {
            let pos = self.pick(tiles)?;
            tiles -= tiles.near(pos, gap);
            Some(pos)
        });
        draws.take(count).collect()
    }

    /// Up to `count` of `tiles`, none touching: of a few draws, the one whose closest pair is furthest apart.
    pub fn far_apart(&mut self, tiles: TileSet, count: usize) -> Vec<Pos> {
        const DRAWS: usize = 12;
        let closest = |drawn: &Vec<Pos>| {
            let pairs = (0..drawn.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            (drawn.len(), pairs.map(|(a, b)| drawn[a].distance_squared(drawn[b])).min())
        };
        (0..DRAWS).map(|_| self.scatter(tiles, 3, count)).max_by_key(closest).unwrap_or_default()
    }

    /// Smooth value noise within `±amplitude`, whose hills lie about `spacing` tiles from its hollows.
    pub fn noise(&mut self, width: i32, spacing: i32, amplitude: i32) -> Grid<i32> {
        let knots = width / spacing + 3;
        let heights = Grid::from_fn(knots, knots, |_| self.between(-UNIT..=UNIT));
        let [columns, rows] = [(); 2].map(|()| {
            let shift = self.between(0..=spacing - 1);
            (shift..shift + width)
                .map(|at| (at / spacing, ease(at % spacing * UNIT / spacing)))
                .collect::<Vec<_>>()
        });
        let blend = |from: i32, to: i32, part: i32| from + (to - from) * part / UNIT;
        let lines = Grid::from_fn(width, knots, |Pos { x, y }| {
            let (knot, part) = columns[x as usize];
            blend(heights[Pos::new(knot, y)], heights[Pos::new(knot + 1, y)], part) * amplitude
        });
        let values = rows.iter().flat_map(|&(knot, part)| {
            let (upper, lower) = lines.values()[(knot * width) as usize..].split_at(width as usize);
            upper.iter().zip(lower).map(move |(&from, &to)| blend(from, to, part) / UNIT)
        });
        Grid::from_values(width, width, values.collect()).expect("there is a value for each tile")
    }
}

/// Smoothstep, in fixed point.
fn ease(part: i32) -> i32 {
    part * part * (3 * UNIT - 2 * part) / (UNIT * UNIT)
}
