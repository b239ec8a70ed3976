//! The real ground under a game that is played on an elevation file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::plot::Plot;
use crate::game::types::scale::{Detail, units};
use crate::grid::{Grid, Pos};
use crate::mapgen::real::{RELIEF_SIDE, RELIEF_STEP_CM};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surveyed {
    /// The file's name.
    pub name: String,
    /// The side of a tile on the real ground.
    pub tile_m: i32,
    /// The game's heights, in per cent of the true ones.
    pub stretch_percent: i32,
    /// As [`RealMap::relief`](crate::mapgen::real::RealMap::relief). Coarse water has no use for it, and a view has none for
    /// what it does not know.
    pub(in crate::game) relief: Grid<Option<Arc<[i8]>>>,
}

impl Surveyed {
    /// The same without the relief of some tiles.
    pub(in crate::game) fn only_on(&self, keeps: impl Fn(Pos) -> bool) -> Self {
        let (width, height) = self.relief.size();
        let relief = Grid::from_fn(width, height, |tile| self.relief[tile].clone().filter(|_| keeps(tile)));
        Self { name: self.name.clone(), relief, ..*self }
    }

    pub(super) fn fits(&self, plots: &Grid<Plot>) -> bool {
        let mut tiles = self.relief.values().iter().flatten();
        self.relief.size() == plots.size() && tiles.all(|it| it.len() == RELIEF_SIDE.pow(2) as usize)
    }

    /// How far each cell of a tile lies over its ground, row by row, unless an earthwork has levelled that.
    pub(super) fn over_ground(&self, detail: Detail, tile: Pos, plot: &Plot) -> Option<Vec<i32>> {
        let places =
            self.relief[tile].as_ref().filter(|_| detail != Detail::Coarse && plot.earthwork == 0)?;
        let (step, last) = (RELIEF_SIDE / detail.cells(), detail.cells() - 1);
        // As with a ditch, a hollow may lead out of its tile only where the calm sea would join the tiles anyway.
        let may_leak = (-2..=0).contains(&plot.altitude) && plot.ground_cm() <= 0;
        let of_cell = |Pos { x, y }| {
            let cm = i32::from(places[((y * RELIEF_SIDE + x) * step) as usize]) * RELIEF_STEP_CM;
            let is_at_side = [x, y].iter().any(|&at| at == 0 || at == last);
            units(if is_at_side && !may_leak { cm.max(0) } else { cm })
        };
        Some(detail.cells_of(Pos::default()).map(of_cell).collect())
    }
}
