//! How tiles and centimetres map to the solver's cells and units.

use crate::grid::{Dir, Edge, Pos};
use crate::water::METRE;

/// Water cells along one side of a tile.
pub const TILE_CELLS: i32 = 6;

/// One altitude level.
pub const LEVEL_CM: i32 = 50;

/// The calm sea, the lakes and the water table. It lies between two levels, so that no tile flickers.
pub const CALM_SEA_CM: i32 = 25;

pub const TIDE_CM: i32 = 20;

/// Centimetres in the solver's units of height.
pub const fn units(cm: i32) -> i32 {
    (cm as i64 * METRE as i64 / 100) as i32
}

/// The solver's units of height in centimetres, to the nearest.
pub const fn centimetres(units: i32) -> i32 {
    (units as i64 * 100 + METRE as i64 / 2).div_euclid(METRE as i64) as i32
}

/// The volume, in the solver's units, that covers one tile `cm` deep.
pub const fn tile_volume(cm: i32) -> i64 {
    units(cm) as i64 * (TILE_CELLS * TILE_CELLS) as i64
}

pub fn tile_of(cell: Pos) -> Pos {
    Pos::new(cell.x.div_euclid(TILE_CELLS), cell.y.div_euclid(TILE_CELLS))
}

/// The cell of `tile` that lies `x` and `y` from its north-west corner.
pub fn cell_in(tile: Pos, x: i32, y: i32) -> Pos {
    Pos::new(tile.x * TILE_CELLS + x, tile.y * TILE_CELLS + y)
}

pub fn cells_of(tile: Pos) -> impl Iterator<Item = Pos> + Clone {
    (0..TILE_CELLS * TILE_CELLS).map(move |i| cell_in(tile, i % TILE_CELLS, i / TILE_CELLS))
}

/// The cell on one side of `tile`, counted from that side's northern or western end.
pub fn side_cell(tile: Pos, side: Dir, along: i32) -> Pos {
    match side {
        Dir::North => cell_in(tile, along, 0),
        Dir::South => cell_in(tile, along, TILE_CELLS - 1),
        Dir::West => cell_in(tile, 0, along),
        Dir::East => cell_in(tile, TILE_CELLS - 1, along),
    }
}

/// The faces between cells that make up an edge between tiles.
pub fn faces_of(edge: Edge) -> impl Iterator<Item = Edge> {
    (0..TILE_CELLS)
        .map(move |along| Edge::of(side_cell(edge.sides()[0], edge.forward(), along), edge.forward()))
}
