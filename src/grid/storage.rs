//! A rectangle of values, stored row by row.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Dir, Pos};

/// One value for each square of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

/// A grid as read from a file, whose length may not match its size.
#[derive(Deserialize)]
struct Unchecked<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = &'static str;

    fn try_from(grid: Unchecked<T>) -> Result<Self, Self::Error> {
        Self::from_values(grid.width, grid.height, grid.values)
            .ok_or("a grid's size does not match its values")
    }
}

impl<T> Grid<T> {
    /// A grid with `value` in every square.
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, values: vec![value; width as usize * height as usize] }
    }

    /// A grid whose values `make` computes, row by row.
    pub fn from_fn(width: i32, height: i32, make: impl FnMut(Pos) -> T) -> Self {
        Self { width, height, values: positions(width, height).map(make).collect() }
    }

    /// A grid of `values` given row by row, or `None` if they do not fill it exactly.
    pub fn from_values(width: i32, height: i32, values: Vec<T>) -> Option<Self> {
        let fits = width >= 0 && height >= 0 && i64::from(width) * i64::from(height) == values.len() as i64;
        fits.then_some(Self { width, height, values })
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The width and the height.
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// Whether `pos` lies on the grid.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    /// How far `pos` lies from the outermost squares, which are ring 0.
    pub fn ring(&self, pos: Pos) -> i32 {
        pos.x.min(pos.y).min(self.width - 1 - pos.x).min(self.height - 1 - pos.y)
    }

    /// The value at `pos`, or `None` off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.width, self.height)
    }

    /// Every position with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.values)
    }

    /// The squares on the grid that share a side with `pos`.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Dir, Pos)> + use<T> {
        let (columns, rows) = (0..self.width, 0..self.height);
        Dir::ALL
            .into_iter()
            .map(move |dir| (dir, pos.step(dir)))
            .filter(move |(_, next)| columns.contains(&next.x) && rows.contains(&next.y))
    }

    /// The values, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values, row by row, to change.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// A grid of the same size with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, height: self.height, values: self.values.iter().map(convert).collect() }
    }

    /// A copy of the rectangle of some size whose north-west square is `corner`.
    pub fn part(&self, corner: Pos, (width, height): (i32, i32)) -> Self
    where
        T: Copy,
    {
        let row = |y| &self.values[self.offset(Pos::new(corner.x, corner.y + y))..][..width as usize];
        Self { width, height, values: (0..height).flat_map(row).copied().collect() }
    }

    /// The inverse of [`Self::part`].
    pub fn paste(&mut self, corner: Pos, part: &Self)
    where
        T: Copy,
    {
        for (y, row) in (corner.y..).zip(part.values.chunks(part.width.max(1) as usize)) {
            let start = self.offset(Pos::new(corner.x, y));
            self.values[start..][..row.len()].copy_from_slice(row);
        }
    }

    /// Where `pos` lies in [`Self::values`].
    #[inline]
    pub fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos), "{pos:?} is off the grid");
        pos.y as usize * self.width as usize + pos.x as usize
    }
}

fn positions(width: i32, height: i32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.values[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.values[offset]
    }
}
