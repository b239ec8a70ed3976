//! What becomes of the cells that an elevation file leaves blank, and where the sea comes in around them.

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Grid, Pos};
use crate::lab::raster::{Block, NODATA};
use crate::water::{CellKind, Field, MAX_ELEVATION, METRE};

/// The depth that is assumed for water whose bed was not surveyed.
const ASSUMED_DEPTH: i32 = METRE;

/// What a cell without data is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Nodata {
    /// A wall.
    #[default]
    Wall,
    /// Ground, grown inwards from the cells around the gap.
    Fill,
    /// A metre of water, level with the lowest cell around the gap.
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

/// Turns the gap that holds `start` into a pond.
fn flood_gap(field: &mut Field, start: Pos) {
    let mut level = MAX_ELEVATION;
    let mut gap = vec![start];
    // Depth marks the cells that have been found.
    field.depth[start] = ASSUMED_DEPTH;
    let mut searched = 0;
    while let Some(&pos) = gap.get(searched) {
        searched += 1;
        for (_, next) in field.bed.neighbours(pos) {
            if field.bed[next] != NODATA {
                level = level.min(field.bed[next]);
            } else if std::mem::replace(&mut field.depth[next], ASSUMED_DEPTH) == 0 {
                gap.push(next);
            }
        }
    }
    for pos in gap {
        field.bed[pos] = (level - ASSUMED_DEPTH).max(-MAX_ELEVATION);
    }
}

/// The cells below `level` that touch the outside: the grid's edge, or walls that are joined to it.
pub fn shore_below(field: &Field, level: i32) -> Vec<Block> {
    let is_wall = |pos| field.kind(pos) == CellKind::Wall;
    let mut outside = Grid::filled(field.width(), field.height(), false);
    let mut front: Vec<_> =
        outside.positions().filter(|&pos| outside.ring(pos) == 0 && is_wall(pos)).collect();
    front.iter().for_each(|&pos| outside[pos] = true);
    while !front.is_empty() {
        let neighbours = front.iter().flat_map(|&pos| field.bed.neighbours(pos)).map(|(_, next)| next);
        front =
            neighbours.filter(|&pos| is_wall(pos) && !std::mem::replace(&mut outside[pos], true)).collect();
    }
    let touches = |pos: Pos| Dir::ALL.into_iter().any(|dir| outside.get(pos.step(dir)) != Some(&false));
    let low = outside.positions().filter(|&pos| field.bed[pos] < level && !is_wall(pos));
    low.filter(|&pos| touches(pos)).map(Block::cell).collect()
}
