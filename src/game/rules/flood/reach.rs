//! How high the water must stand to reach each tile: what rivals and advisers go by, without running the solver.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::types::CALM_SEA_CM;
use crate::grid::{Dir, Grid, Pos};

/// The lowest level at which water from `sources` reaches each tile of a map, or `i32::MAX` where none does. `sill_cm` is
/// the height that water must pass to leave a tile by one side.
pub fn flood_levels_cm<T>(
    map: &Grid<T>,
    sources: impl IntoIterator<Item = Pos>,
    sill_cm: impl Fn(Pos, Dir) -> i32,
) -> Grid<i32> {
    let mut levels_cm = map.map(|_| i32::MAX);
    let mut frontier: BinaryHeap<_> = sources.into_iter().map(|tile| (Reverse(CALM_SEA_CM), tile)).collect();
    frontier.iter().for_each(|&(_, tile)| levels_cm[tile] = CALM_SEA_CM);
    while let Some((Reverse(level_cm), tile)) = frontier.pop() {
        for (side, next) in map.neighbours(tile) {
            let next_cm = level_cm.max(sill_cm(tile, side));
            if next_cm < levels_cm[next] {
                levels_cm[next] = next_cm;
                frontier.push((Reverse(next_cm), next));
            }
        }
    }
    levels_cm
}
