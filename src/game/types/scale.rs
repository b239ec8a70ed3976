//! How tiles and centimetres map to the solver's cells and units.

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Edge, Pos};
pub use crate::water::centimetres;
use crate::water::{Area, METRE};

pub const TILE_SIZE_M: f64 = 400.0;

/// One altitude level.
pub const LEVEL_CM: i32 = 50;

/// The calm sea, the lakes and the water table. It lies between two levels, so that no tile flickers.
pub const CALM_SEA_CM: i32 = 25;

pub const TIDE_CM: i32 = 20;

/// Centimetres in the solver's units of height.
pub const fn units(cm: i32) -> i32 {
    (cm as i64 * METRE as i64 / 100) as i32
}

/// The volume that covers one tile `cm` deep, in the solver's units on one cell of [`Detail::Coarse`].
pub const fn tile_volume(cm: i32) -> i64 {
    units(cm) as i64 * Detail::Coarse.cell_count() as i64
}

/// How finely a game's water is solved: the cells along one side of a tile.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Detail {
    #[default]
    #[value(name = "6")]
    Coarse = 6,
    #[value(name = "12")]
    Fine = 12,
    #[value(name = "24")]
    Finest = 24,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Coarse, Self::Fine, Self::Finest];

    /// The cells along one side of a tile.
    pub const fn cells(self) -> i32 {
        self as i32
    }

    /// The cells of a tile.
    pub const fn cell_count(self) -> usize {
        (self.cells() * self.cells()) as usize
    }

    /// The cells along one side of a coarse cell.
    pub const fn split(self) -> i32 {
        self.cells() / Self::Coarse.cells()
    }

    pub const fn cell_m(self) -> f64 {
        TILE_SIZE_M / self.cells() as f64
    }

    pub fn tile_of(self, cell: Pos) -> Pos {
        Pos::new(cell.x.div_euclid(self.cells()), cell.y.div_euclid(self.cells()))
    }

    /// The cell of `tile` that lies `x` and `y` from its north-west corner.
    pub fn cell_in(self, tile: Pos, x: i32, y: i32) -> Pos {
        Pos::new(tile.x * self.cells() + x, tile.y * self.cells() + y)
    }

    /// Row by row.
    pub fn cells_of(self, tile: Pos) -> impl Iterator<Item = Pos> + Clone {
        (0..self.cells()).flat_map(move |y| (0..self.cells()).map(move |x| self.cell_in(tile, x, y)))
    }

    pub fn area_of(self, tile: Pos) -> Area {
        Area { first: self.cell_in(tile, 0, 0), last: self.cell_in(tile, self.cells() - 1, self.cells() - 1) }
    }

    /// The cell on one side of `tile`, counted from that side's northern or western end.
    pub fn side_cell(self, tile: Pos, side: Dir, along: i32) -> Pos {
        match side {
            Dir::North => self.cell_in(tile, along, 0),
            Dir::South => self.cell_in(tile, along, self.cells() - 1),
            Dir::West => self.cell_in(tile, 0, along),
            Dir::East => self.cell_in(tile, self.cells() - 1, along),
        }
    }

    /// All the cells on that side.
    pub fn side_of(self, tile: Pos, side: Dir) -> Area {
        Area { first: self.side_cell(tile, side, 0), last: self.side_cell(tile, side, self.cells() - 1) }
    }

    /// The faces between cells that make up an edge between tiles, from its northern or western end.
    pub fn faces_of(self, edge: Edge) -> impl Iterator<Item = Edge> {
        (0..self.cells()).map(move |along| {
            Edge::of(self.side_cell(edge.sides()[0], edge.forward(), along), edge.forward())
        })
    }
}
