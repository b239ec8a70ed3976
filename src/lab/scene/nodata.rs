//! What becomes of the cells that an elevation file leaves blank.

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, Pos};
use crate::lab::raster::NODATA;
use crate::water::{CellKind, Field, MAX_ELEVATION, METRE};

/// The depth that is assumed for water whose bed was not surveyed.
const ASSUMED_DEPTH: i32 = METRE;
/// A gap slopes if the lowest bank of each third of its length lies this far above that of the third before.
const SLOPING: i32 = METRE / 4;

/// What a cell without data is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Nodata {
    /// A wall.
    #[default]
    Wall,
    /// Ground, grown inwards from the cells around the gap.
    Fill,
    /// A metre of water, level with the lowest cell around the gap, or with its banks if they slope.
    Water,
}

impl Nodata {
    /// The cells of an elevation grid, dry but for gaps that are water. Some cell must have data.
    pub fn field(self, heights: Grid<i32>) -> Field {
        let mut field = Field::new(heights);
        if self == Self::Fill {
            fill(&mut field.bed);
        }
        for pos in field.bed.positions() {
            if field.bed[pos] != NODATA {
                continue;
            }
            if self == Self::Water {
                flood_gap(&mut field, pos);
            } else {
                field.bed[pos] = 0;
                field.set_kind(pos, CellKind::Wall);
            }
        }
        field
    }
}

/// Gives each gap's outermost cells the mean of their known neighbours, ring by ring.
fn fill(bed: &mut Grid<i32>) {
    let mean_around = |bed: &Grid<i32>, pos| {
        let known = || bed.neighbours(pos).map(|(_, next)| bed[next]).filter(|&height| height != NODATA);
        known().map(i64::from).sum::<i64>().checked_div(known().count() as i64).map(|mean| (pos, mean as i32))
    };
    let mut ring: Vec<_> =
        bed.positions().filter(|&pos| bed[pos] == NODATA).filter_map(|pos| mean_around(bed, pos)).collect();
    while !ring.is_empty() {
        for &(pos, height) in &ring {
            bed[pos] = height;
        }
        let neighbours = ring.iter().flat_map(|&(pos, _)| bed.neighbours(pos)).map(|(_, next)| next);
        let mut next: Vec<_> = neighbours.filter(|&pos| bed[pos] == NODATA).collect();
        next.sort_unstable();
        next.dedup();
        ring = next.into_iter().filter_map(|pos| mean_around(bed, pos)).collect();
    }
}

/// Turns the gap that holds `start` into a pond, or into a brook if its banks slope.
fn flood_gap(field: &mut Field, start: Pos) {
    let bank = |bed: &Grid<i32>, pos| {
        bed.neighbours(pos)
            .map(|(_, next)| bed[next])
            .filter(|&height| height != NODATA)
            .min()
            .unwrap_or(MAX_ELEVATION)
    };
    let whole = rings(field, start, 1);
    let mouth = whole.iter().flatten().copied().min_by_key(|&pos| bank(&field.bed, pos)).unwrap_or(start);
    let rings = rings(field, mouth, ASSUMED_DEPTH);
    let mut levels =
        Vec::from_iter(rings.iter().filter_map(|ring| ring.iter().map(|&pos| bank(&field.bed, pos)).min()));
    let thirds =
        Vec::from_iter(levels.chunks(levels.len().div_ceil(3)).filter_map(|third| third.iter().min()));
    let slopes = thirds.len() == 3 && thirds.windows(2).all(|pair| pair[1] - pair[0] >= SLOPING);
    // Water stands no higher than any bank upstream of it.
    for index in (1..levels.len()).rev() {
        levels[index - 1] = levels[index - 1].min(levels[index]);
    }
    for (ring, &level) in rings.iter().zip(&levels) {
        let level = if slopes { level } else { levels[0] };
        ring.iter().for_each(|&pos| field.bed[pos] = (level - ASSUMED_DEPTH).max(-MAX_ELEVATION));
    }
}

/// The cells of a gap by their steps from one of them. It gives each the depth `mark`, by which it knows them.
fn rings(field: &mut Field, from: Pos, mark: i32) -> Vec<Vec<Pos>> {
    field.depth[from] = mark;
    let Field { bed, depth, .. } = field;
    let next = |ring: &Vec<Pos>| {
        let beside = ring.iter().flat_map(|&pos| bed.neighbours(pos)).map(|(_, next)| next);
        let new =
            beside.filter(|&pos| bed[pos] == NODATA && std::mem::replace(&mut depth[pos], mark) != mark);
        Some(Vec::from_iter(new)).filter(|ring| !ring.is_empty())
    };
    std::iter::successors(Some(vec![from]), next).collect()
}
