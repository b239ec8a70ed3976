//! Slow water: groundwater and run-off. Without them floods would linger for years and no polder would need a mill.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Land, Plot, RIVER_DEPTH_CM};
use crate::game::types::scale::{CALM_SEA_CM, units};
use crate::grid::Grid;

/// Water soaks away above the water table and seeps in below it, the faster the deeper the polder.
pub fn groundwater(rules: &Ruleset, land: &mut Land) {
    let table = units(CALM_SEA_CM);
    let soak = units(rules.soil.soak_mm) / 10;
    for tile in land.plots.positions() {
        let plot = land.plots[tile];
        let seep = units(plot.seepage_mm(rules)) / 10;
        land.change_cells(tile, |cell| {
            let is_channel = plot.has_river() && cell.bed < units(plot.ground_cm() - 1);
            if cell.level() < table {
                cell.depth = (cell.level() + seep).min(table) - cell.bed;
            } else if !is_channel {
                cell.depth = ((cell.level() - soak).max(table) - cell.bed).max(0);
            }
        });
    }
}

impl Plot {
    /// The groundwater that wells up here each turn while the tile is kept dry.
    pub fn seepage_mm(&self, rules: &Ruleset) -> i32 {
        match CALM_SEA_CM - self.ground_cm() {
            ..=0 => 0,
            below_cm => rules.soil.seep_mm + rules.soil.seep_mm_per_metre * below_cm / 100,
        }
    }
}

/// Water that has a way to the sea takes it. What is trapped stays.
pub fn run_off(land: &mut Land) {
    let spill = spill_levels(land);
    for tile in land.plots.positions() {
        let mut levels = land.detail.cells_of(tile).map(|cell| spill[cell]);
        land.change_cells(tile, |cell| {
            if let Some(level) = levels.next().filter(|&level| cell.level() > level) {
                cell.depth = (level - cell.bed).max(0);
            }
        });
    }
    land.measure_depths();
}

/// The level down to which each cell can drain: a priority flood inland from the held cells.
fn spill_levels(land: &Land) -> Grid<i32> {
    let (field, tile_of) = (land.field(), |cell| land.detail.tile_of(cell));
    let mut spill = Grid::filled(field.width(), field.height(), i32::MAX);
    let mut frontier = BinaryHeap::new();
    for (cell, _) in land.held_cells() {
        spill[cell] = units(CALM_SEA_CM);
        frontier.push((Reverse(spill[cell]), cell));
    }
    // Cells no higher than the current level need no sorting, and the open sea is most of them.
    let mut level_ground = Vec::new();
    while let Some(cell) = level_ground.pop().or_else(|| frontier.pop().map(|(_, cell)| cell)) {
        let level = spill[cell];
        for (side, next) in spill.neighbours(cell) {
            if spill[next] <= level {
                continue;
            }
            let tile = tile_of(next);
            let sill =
                if tile == tile_of(cell) { field.bed[next] } else { field.sill(next, side.opposite()) };
            // A river keeps its water: the passes of one turn are too few to fill it again.
            let river = land.plots[tile].channel.filter(|_| land.plots[tile].has_river());
            let next_level =
                level.max(sill).max(river.map_or(level, |river| units(river.bed_cm + RIVER_DEPTH_CM)));
            if next_level < spill[next] {
                spill[next] = next_level;
                if next_level == level {
                    level_ground.push(next)
                } else {
                    frontier.push((Reverse(next_level), next))
                }
            }
        }
    }
    spill
}
