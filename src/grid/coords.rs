//! Positions, compass directions and the edges between neighbouring squares.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// A square of a grid. It may lie outside the grid, so that neighbours can be named before they are checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pos {
    /// Column, from the west.
    pub x: i32,
    /// Row, from the north.
    pub y: i32,
}

impl Pos {
    /// The square in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in a direction.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.offset();
        Self::new(self.x + dx, self.y + dy)
    }

    /// King's-move (Chebyshev) distance.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the straight-line distance.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Every square within a king's-move `radius`, this one included, row by row.
    #[inline]
    pub fn within(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius)
            .flat_map(move |dy| (-radius..=radius).map(move |dx| Self::new(self.x + dx, self.y + dy)))
    }
}

/// A compass direction.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantNames,
)]
pub enum Dir {
    /// Towards smaller `y`.
    North,
    /// Towards larger `x`.
    East,
    /// Towards larger `y`.
    South,
    /// Towards smaller `x`.
    West,
}

impl Dir {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change in `(x, y)` of one step.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// The direction from one square to another, if they share a side.
    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&dir| from.step(dir) == to)
    }
}

/// The side that two squares share. Both squares name it by the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Edge {
    /// The east side of a square: a line that runs north to south.
    EastOf(Pos),
    /// The south side of a square: a line that runs west to east.
    SouthOf(Pos),
}

impl Edge {
    /// The side of `pos` that faces `dir`.
    #[inline]
    pub const fn of(pos: Pos, dir: Dir) -> Self {
        match dir {
            Dir::East => Self::EastOf(pos),
            Dir::South => Self::SouthOf(pos),
            Dir::West => Self::EastOf(pos.step(dir)),
            Dir::North => Self::SouthOf(pos.step(dir)),
        }
    }

    /// The direction from the first of [`Self::sides`] to the second: east or south.
    pub const fn forward(self) -> Dir {
        match self {
            Self::EastOf(_) => Dir::East,
            Self::SouthOf(_) => Dir::South,
        }
    }

    /// The two squares that it parts, the western or northern one first.
    #[inline]
    pub const fn sides(self) -> [Pos; 2] {
        let (Self::EastOf(pos) | Self::SouthOf(pos)) = self;
        [pos, pos.step(self.forward())]
    }

    /// Its two ends, where corner `(x, y)` is the north-west corner of square `(x, y)`.
    pub const fn corners(self) -> [Pos; 2] {
        let [first, second] = self.sides();
        [second, Pos::new(first.x + 1, first.y + 1)]
    }
}
