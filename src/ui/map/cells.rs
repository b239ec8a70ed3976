//! The cells of the tiles that a nation knows.
//!
//! Most of the picture is worked out on *coarse* cells, at any detail, so that its lengths are the same in metres. Finer
//! cells go only into the two textures of `fine.rs`.

use std::sync::Arc;

use crate::game::{Detail, Plot, Sight, TileCells, View};
use crate::grid::{Edge, Grid, Pos};
use crate::water::Pixel;

/// The coarse cells along one side of a tile.
pub(super) const TILE_CELLS: i32 = Detail::Coarse.cells();

/// A moment of the water.
#[derive(Clone)]
pub struct Water {
    pub(super) coarse: Grid<Pixel>,
    /// The game's own cells, if they are finer.
    pub(super) fine: Option<Grid<Pixel>>,
    /// The dikes that have given way in the flood that is being shown.
    pub breaches: Vec<Edge>,
}

impl Water {
    pub fn new(detail: Detail, cells: Grid<Pixel>, breaches: Vec<Edge>) -> Self {
        if detail == Detail::Coarse {
            return Self { coarse: cells, fine: None, breaches };
        }
        let means =
            means(&cells, detail, |pixel| [pixel.depth_cm.into(), pixel.east.into(), pixel.south.into()]);
        let coarse = means.map(|&[depth, east, south]| Pixel {
            depth_cm: depth as u16,
            east: east as i8,
            south: south as i8,
        });
        Self { coarse, fine: Some(cells), breaches }
    }
}

/// The means of some figures over each coarse cell.
fn means<T, const N: usize>(
    cells: &Grid<T>,
    detail: Detail,
    figures: impl Fn(&T) -> [i32; N],
) -> Grid<[i32; N]> {
    let (split, side) = (detail.split() as usize, cells.width() / detail.split());
    let mut sums = Grid::filled(side, side, [0; N]);
    for (y, row) in cells.values().chunks(cells.width() as usize).enumerate() {
        for (sum, part) in
            sums.values_mut()[y / split * side as usize..].iter_mut().zip(row.chunks_exact(split))
        {
            for figures in part.iter().map(&figures) {
                *sum = std::array::from_fn(|at| sum[at] + figures[at]);
            }
        }
    }
    sums.map(|sum| sum.map(|it| it >> (2 * split.ilog2())))
}

/// Keeps up with a view, and works out again only the tiles that have changed.
pub(super) struct KnownCells {
    pub(super) detail: Detail,
    /// What each tile's cells were worked out from, and whether the tile was known.
    sources: Grid<Option<(TileCells, Plot, bool)>>,
    /// The height of each of the game's cells, in the solver's units.
    pub(super) bed: Arc<Grid<i32>>,
    pub(super) coarse_bed: Grid<i32>,
    pixels: Grid<Pixel>,
    pub(super) water: Water,
}

impl KnownCells {
    pub(super) fn of(view: &View) -> Self {
        let (tiles, side) = (view.size().width(), view.cells_a_side());
        let mut cells = Self {
            detail: view.detail(),
            sources: Grid::filled(tiles, tiles, None),
            bed: Arc::new(Grid::filled(side, side, 0)),
            coarse_bed: Grid::filled(tiles * TILE_CELLS, tiles * TILE_CELLS, 0),
            pixels: Grid::filled(side, side, Pixel::default()),
            water: Water::new(Detail::Coarse, Grid::filled(0, 0, Pixel::default()), Vec::new()),
        };
        cells.follow(view);
        cells
    }

    /// Returns whether the water has changed.
    pub(super) fn follow(&mut self, view: &View) -> bool {
        let (land, detail) = (view.land(), self.detail);
        if (view.detail(), land.plots.size()) != (detail, self.sources.size()) {
            *self = Self::of(view);
            return true;
        }
        let source = |tile| {
            Some((land.tile_cells(tile).clone(), land.plots[tile], view.sight(tile) != Sight::Unknown))
        };
        let sources = Grid::from_fn(land.plots.width(), land.plots.height(), source);
        let altitude =
            |sources: &Grid<Option<(_, Plot, _)>>, tile| Some(sources.get(tile)?.as_ref()?.1.altitude);
        // A tile's skirt depends on the heights around it.
        let has_changed = |&tile: &Pos| {
            sources[tile] != self.sources[tile]
                || tile.within(1).any(|near| altitude(&sources, near) != altitude(&self.sources, near))
        };
        let changed = Vec::from_iter(sources.positions().filter(has_changed));
        for &tile in changed.iter().filter(|&&tile| view.sight(tile) != Sight::Unknown) {
            let (cells, corner, side) = (land.cells_of(tile), detail.cell_in(tile, 0, 0), detail.cells());
            let at = |pos: Pos| cells[(pos.y * side + pos.x) as usize];
            self.pixels.paste(corner, &Grid::from_fn(side, side, |pos| at(pos).pixel()));
            let bed = Grid::from_fn(side, side, |pos| at(pos).bed);
            if bed != self.bed.part(corner, (side, side)) {
                Arc::make_mut(&mut self.bed).paste(corner, &bed);
                let coarse = means(&bed, detail, |&bed| [bed]).map(|mean| mean[0]);
                self.coarse_bed.paste(Detail::Coarse.cell_in(tile, 0, 0), &coarse);
            }
        }
        self.sources = sources;
        if !changed.is_empty() {
            self.water = Water::new(detail, self.pixels.clone(), Vec::new());
        }
        !changed.is_empty()
    }
}
