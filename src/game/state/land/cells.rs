//! The cells of each tile. Copies of a game share them until one is changed, so that views and undo cost little at
//! any detail.

use std::sync::Arc;

use super::{Land, Plot, RIVER_DEPTH_CM, bed};
use crate::game::types::scale::{CALM_SEA_CM, centimetres, units};
use crate::grid::{Grid, Pos};
use crate::water::Ledger;

/// One cell, as the solver's [`Field`](crate::water::Field) has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub bed: i32,
    pub depth: i32,
    pub east: i32,
    pub south: i32,
}

impl Cell {
    pub fn level(&self) -> i32 {
        self.bed + self.depth
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TileCells {
    /// Row by row.
    Shaped(Arc<[Cell]>),
    /// Water at rest at a level, whose cells are worked out only if someone asks. A view has it where it does not see.
    Still { level_cm: i32 },
}

impl Plot {
    /// The level of its water if that stands still. A dry tile's hollows reach down to the water table.
    pub(super) fn level_at_rest_cm(&self) -> i32 {
        // The median of its floor lies half a hummock up.
        match self.surface_cm() + bed::HUMMOCK_CM / 2 {
            _ if self.is_dry() => self.ground_cm().min(CALM_SEA_CM),
            level_cm if (level_cm - CALM_SEA_CM).abs() <= bed::HUMMOCK_CM / 2 => CALM_SEA_CM,
            level_cm => level_cm,
        }
    }

    /// The water that is imagined on it while it is out of sight.
    pub(in crate::game) fn remembered_water(&self) -> TileCells {
        let level_cm = match self.is_dry() {
            true if self.channel.is_some() || self.pool.is_some() => self.ground_cm(),
            true => self.level_at_rest_cm(),
            false => self.surface_cm(),
        };
        TileCells::Still { level_cm }
    }

    /// A level on it, raised in its channel to that of a calm river.
    fn with_river(&self, level_cm: i32) -> i32 {
        let river = self.channel.filter(|_| self.has_river());
        units(river.map_or(level_cm, |channel| level_cm.max(channel.bed_cm + RIVER_DEPTH_CM)))
    }
}

impl Land {
    /// What it holds of a tile's cells. While that stays equal, and the tiles around it do, so do the cells.
    pub fn tile_cells(&self, tile: Pos) -> &TileCells {
        &self.cells[tile]
    }

    /// A tile's cells, row by row.
    pub fn cells_of(&self, tile: Pos) -> Arc<[Cell]> {
        match self.cells[tile] {
            TileCells::Shaped(ref cells) => cells.clone(),
            TileCells::Still { level_cm } => {
                let level = self.plots[tile].with_river(level_cm);
                let cell = |bed: i32| Cell { bed, depth: (level - bed).max(0), ..Cell::default() };
                bed::tile_bed(self, tile).into_iter().map(cell).collect()
            }
        }
    }

    /// The mean bed and depth of the cells that make up one coarse cell, counted from the map's corner.
    pub fn coarse_cell(&self, at: Pos) -> (i32, i32) {
        let (side, split) = (self.detail.cells(), self.detail.split());
        let first = Pos::new(at.x * split, at.y * split);
        let cells = self.cells_of(self.detail.tile_of(first));
        let part = (0..split * split)
            .map(|i| cells[((first.y % side + i / split) * side + first.x % side + i % split) as usize]);
        let (bed, depth) = part.fold((0, 0), |(bed, depth), cell| (bed + cell.bed, depth + cell.depth));
        (bed / (split * split), depth / (split * split))
    }

    /// Changes a tile's cells outside the solver, and enters the change of their water in the ledger.
    pub(in crate::game) fn change_cells(&mut self, tile: Pos, mut change: impl FnMut(&mut Cell)) {
        self.shape(tile);
        let TileCells::Shaped(cells) = &mut self.cells[tile] else { return };
        for cell in Arc::make_mut(cells) {
            let before = cell.depth;
            change(cell);
            let gain = i64::from(cell.depth - before);
            self.ledger += Ledger { added: gain.max(0), removed: (-gain).max(0) };
        }
    }

    fn shape(&mut self, tile: Pos) {
        if matches!(self.cells[tile], TileCells::Still { .. }) {
            let cells = self.cells_of(tile);
            self.ledger.added += volume(&cells);
            self.cells[tile] = TileCells::Shaped(cells);
        }
    }

    /// Works out all the cells that are not yet.
    pub(in crate::game) fn shape_cells(&mut self) {
        self.plots.positions().for_each(|tile| self.shape(tile));
    }

    /// Fills a tile to a level, and its channel as a calm river would.
    pub(in crate::game) fn fill(&mut self, tile: Pos, level_cm: i32) {
        let level = self.plots[tile].with_river(level_cm);
        self.change_cells(tile, |cell| cell.depth = (level - cell.bed).max(0));
    }

    /// Rebuilds a tile's cells after its ground has moved. Earth that is heaped into water takes its place.
    pub(in crate::game) fn reshape(&mut self, tile: Pos) {
        let mut beds = bed::tile_bed(self, tile).into_iter();
        self.change_cells(tile, |cell| {
            let bed = beds.next().unwrap_or(cell.bed);
            (cell.depth, cell.bed) = ((cell.depth - (bed - cell.bed).max(0)).max(0), bed);
        });
        self.measure_depth(tile);
    }

    /// The same for a tile that has been dug out by water, which then stands as high as before.
    pub(in crate::game) fn lower_under_water(&mut self, tile: Pos) {
        let levels = Vec::from_iter(self.cells_of(tile).iter().map(Cell::level));
        self.reshape(tile);
        let mut levels = levels.into_iter();
        self.change_cells(tile, |cell| {
            if let Some(level) = levels.next().filter(|_| cell.depth > 0) {
                cell.depth = (level - cell.bed).max(0);
            }
        });
        self.measure_depth(tile);
    }

    pub(in crate::game) fn measure_depth(&mut self, tile: Pos) {
        if let TileCells::Shaped(cells) = &self.cells[tile] {
            self.plots[tile].depth_cm =
                self.median(tile, cells.iter().map(|cell| cell.depth)).map_or(0, centimetres);
        }
    }

    pub(in crate::game) fn measure_depths(&mut self) {
        self.plots.positions().for_each(|tile| self.measure_depth(tile));
    }

    /// The median over a tile's floor, given a value for each of its cells.
    pub(in crate::game) fn median<T: Ord + Copy>(
        &self,
        tile: Pos,
        values: impl Iterator<Item = T>,
    ) -> Option<T> {
        let (floor, cells) = (bed::floor_heights(&self.plots[tile]), self.cells_of(tile));
        let mut found = Vec::with_capacity(cells.len());
        found.extend(
            values.zip(&*cells).filter(|(_, cell)| floor.contains(&cell.bed)).map(|(value, _)| value),
        );
        let middle = found.len() / 2;
        (!found.is_empty()).then(|| *found.select_nth_unstable(middle).1)
    }

    /// That median for each tile, or 0 where it has no floor.
    pub(in crate::game) fn medians(&self, value: impl Fn(Pos) -> i32) -> Grid<i32> {
        let median = |tile| self.median(tile, self.detail.cells_of(tile).map(&value)).unwrap_or(0);
        Grid::from_fn(self.plots.width(), self.plots.height(), median)
    }

    /// Whether the ledger accounts for every unit of water.
    pub fn is_balanced(&self) -> bool {
        let present = self.plots.positions().map(|tile| volume(&self.cells_of(tile))).sum();
        self.ledger.added.checked_sub(self.ledger.removed) == Some(present)
    }
}

fn volume(cells: &[Cell]) -> i64 {
    cells.iter().map(|cell| i64::from(cell.depth)).sum()
}
