//! Where a grid lies on the map.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::lab::problem::{Result, require};
use crate::water::MAX_SIDE;

/// A place on the map, `[x, y]` in metres, with `y` to the north.
pub type Point = [f64; 2];

/// Lengths that differ by less than this share of a cell are the same length, written with other rounding.
pub const SAME: f64 = 1e-4;

/// The size and position of a grid of square cells. Row 0 is the northernmost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
    /// The side of a cell.
    pub cell_m: f64,
    /// The outer corner of the south-western cell.
    pub origin: Point,
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    /// Its columns.
    pub columns: Range<i32>,
    /// Its rows.
    pub rows: Range<i32>,
}

impl Block {
    /// One cell.
    pub fn cell(pos: Pos) -> Self {
        Self { columns: pos.x..pos.x + 1, rows: pos.y..pos.y + 1 }
    }

    /// Whether it holds a cell.
    pub fn contains(&self, pos: Pos) -> bool {
        self.columns.contains(&pos.x) && self.rows.contains(&pos.y)
    }

    /// Whether it shares a cell with another.
    pub fn overlaps(&self, other: &Self) -> bool {
        let meet = |one: &Range<i32>, other: &Range<i32>| one.start < other.end && other.start < one.end;
        meet(&self.columns, &other.columns) && meet(&self.rows, &other.rows)
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }
}

impl Frame {
    /// Refuses a grid that is too large, before anything is allocated for it.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        require!(
            width > 0 && height > 0,
            "lab-raster-no-cells",
            width = width.to_string(),
            height = height.to_string()
        );
        require!(
            width.max(height) <= MAX_SIDE as u64,
            "lab-raster-too-large",
            width = width.to_string(),
            height = height.to_string(),
            limit = MAX_SIDE
        );
        Ok(())
    }

    /// The number of cells.
    pub fn cell_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The width and the height in metres.
    pub fn size_m(&self) -> [f64; 2] {
        [self.width, self.height].map(|cells| f64::from(cells) * self.cell_m)
    }

    /// The outer edges: west, south, east and north.
    pub fn extent(&self) -> [f64; 4] {
        let ([west, south], [width, height]) = (self.origin, self.size_m());
        [west, south, west + width, south + height]
    }

    /// A point as a column and a row with fractions, from the north-western corner.
    pub fn to_cells(self, [x, y]: Point) -> [f64; 2] {
        [(x - self.origin[0]) / self.cell_m, f64::from(self.height) - (y - self.origin[1]) / self.cell_m]
    }

    /// The inverse of [`Self::to_cells`].
    pub fn to_point(self, [column, row]: [f64; 2]) -> Point {
        [self.origin[0] + column * self.cell_m, self.origin[1] + (f64::from(self.height) - row) * self.cell_m]
    }

    /// The centre of a cell.
    pub fn centre(&self, pos: Pos) -> Point {
        self.to_point([f64::from(pos.x) + 0.5, f64::from(pos.y) + 0.5])
    }

    /// The cell that holds a point. A point between two cells belongs to the eastern or southern one, and one on
    /// the grid's outline to the cell inside.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let index = |along: f64, count: i32| {
            (-SAME..=f64::from(count) + SAME).contains(&along).then(|| ((along + SAME) as i32).min(count - 1))
        };
        let [column, row] = self.to_cells(point);
        Some(Pos::new(index(column, self.width)?, index(row, self.height)?))
    }

    /// The cell that holds a point, or else the one nearest to it.
    pub fn nearest_cell(&self, point: Point) -> Pos {
        let [column, row] = self.to_cells(point);
        Pos::new((column as i32).clamp(0, self.width - 1), (row as i32).clamp(0, self.height - 1))
    }

    /// The cells whose centres lie in or on the rectangle between two opposite corners.
    pub fn block(&self, [x0, y0, x1, y1]: [f64; 4]) -> Block {
        let (from, to) = (self.to_cells([x0, y0]), self.to_cells([x1, y1]));
        let centres = |axis: usize, count| Self::centres_between(from[axis], to[axis], count);
        Block { columns: centres(0, self.width), rows: centres(1, self.height) }
    }

    /// Of so many columns or rows, those whose centres lie between two places or on them.
    pub fn centres_between(one: f64, other: f64, count: i32) -> Range<i32> {
        let first = (one.min(other) - 0.5 - SAME).ceil().clamp(0.0, f64::from(count));
        let end = ((one.max(other) - 0.5 + SAME).floor() + 1.0).clamp(0.0, f64::from(count));
        first as i32..end as i32
    }
}
