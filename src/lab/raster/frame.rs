//! Where a grid lies on the map.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::lab::limits::CELL_SIZE_M;
use crate::lab::problem::{Result, refuse, require};
use crate::water::MAX_SIDE;

/// A place on the map, `[x, y]` in metres, with `y` to the north.
pub type Point = [f64; 2];

/// Lengths that differ by less than this share of a cell are the same length, written with other rounding.
const SAME: f64 = 1e-4;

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
        require!(width > 0 && height > 0, "the grid is {width} × {height} cells. It needs at least one cell");
        require!(
            width.max(height) <= MAX_SIDE as u64,
            "the grid is too large: {width} × {height} cells, where the limit is {MAX_SIDE} on a side. \
             Crop it or resample it to larger cells"
        );
        Ok(())
    }

    /// A frame as a file states it, if the solver can honour it.
    pub fn checked([width, height]: [u64; 2], [dx, dy]: [f64; 2], origin: Point) -> Result<Self> {
        Self::check_size(width, height)?;
        require!(
            origin.iter().all(|side| side.abs() < 1e9),
            "the grid's corner {origin:?} is not a place on a map. Give it in metres"
        );
        require!(
            dx > 0.0 && dy > 0.0,
            "the cell size is {dx} by {dy}. It must be a positive number of metres"
        );
        let frame = Self { width: width as i32, height: height as i32, cell_m: dx, origin };
        if dx < 0.1 && frame.might_be_degrees() {
            refuse!("with cells of {dx} at {origin:?}, {}", super::IN_DEGREES);
        }
        require!(
            (dx - dy).abs() <= SAME * dx,
            "the cells are not square: {dx} by {dy}. Resample the grid to square cells, as with `gdalwarp -tr {dx} {dx}`"
        );
        require!(
            CELL_SIZE_M.contains(&dx),
            "the cell size of {dx} m is outside the range of {} to {} m. Resample the grid, and check that it is \
             in metres, not degrees",
            CELL_SIZE_M.start(),
            CELL_SIZE_M.end()
        );
        Ok(frame)
    }

    /// Whether the numbers would also make sense as longitude and latitude. A model basin starts at zero.
    pub(super) fn might_be_degrees(&self) -> bool {
        let [west, south, east, north] = self.extent().map(f64::abs);
        self.cell_m < 1.0
            && west.max(south) > self.cell_m
            && west.max(east) <= 361.0
            && south.max(north) <= 91.0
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

    /// The cells whose centres lie in or on the rectangle between two opposite corners.
    pub fn block(&self, [x0, y0, x1, y1]: [f64; 4]) -> Block {
        let centres = |a: f64, b: f64, count: i32| {
            let first = (a.min(b) - 0.5 - SAME).ceil().clamp(0.0, f64::from(count));
            let end = ((a.max(b) - 0.5 + SAME).floor() + 1.0).clamp(0.0, f64::from(count));
            first as i32..end as i32
        };
        let (from, to) = (self.to_cells([x0, y0]), self.to_cells([x1, y1]));
        Block { columns: centres(from[0], to[0], self.width), rows: centres(from[1], to[1], self.height) }
    }

    /// Whether another frame has the same cells.
    pub fn matches(&self, other: &Self) -> bool {
        let close = |(a, b): (f64, f64)| (a - b).abs() <= 0.01 * self.cell_m;
        (self.width, self.height) == (other.width, other.height)
            && self.extent().into_iter().zip(other.extent()).all(close)
    }
}

impl std::fmt::Display for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [west, south, east, north] = self.extent();
        write!(
            f,
            "{} × {} cells of {} m, x from {west} to {east} and y from {south} to {north}",
            self.width, self.height, self.cell_m
        )
    }
}
