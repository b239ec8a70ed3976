//! Sets of tiles, one bit each, so that a rule over the whole map costs a few machine words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not, RangeInclusive, Sub, SubAssign};

use crate::grid::{Grid, Pos};

/// The rows of the widest map, and an empty one on either side.
const ROWS: usize = 32;

/// Some of the tiles of a square map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileSet {
    /// Bit `x` of entry `y + 1` is tile `(x, y)`.
    rows: [u32; ROWS],
    width: i32,
}

impl TileSet {
    /// No tiles of a map `width` wide.
    pub fn empty(width: i32) -> Self {
        Self { rows: [0; ROWS], width }
    }

    /// The given tiles, as far as they lie on the map.
    pub fn of(width: i32, tiles: impl IntoIterator<Item = Pos>) -> Self {
        let mut set = Self::empty(width);
        tiles.into_iter().for_each(|pos| set.insert(pos));
        set
    }

    /// A rectangle, as far as it lies on the map.
    pub fn rectangle(width: i32, columns: RangeInclusive<i32>, rows: RangeInclusive<i32>) -> Self {
        let below = |x: i32| (1u32 << x.clamp(0, width)) - 1;
        let bits = below(columns.end() + 1) & !below(*columns.start());
        Self {
            rows: std::array::from_fn(|row| {
                let y = row as i32 - 1;
                if y >= 0.max(*rows.start()) && y <= (width - 1).min(*rows.end()) { bits } else { 0 }
            }),
            width,
        }
    }

    /// The tiles on `ring` and inside it.
    pub fn inset(width: i32, ring: i32) -> Self {
        Self::rectangle(width, ring..=width - 1 - ring, ring..=width - 1 - ring)
    }

    /// The tiles within a king's-move `radius` of `centre`.
    pub fn around(width: i32, centre: Pos, radius: i32) -> Self {
        Self::rectangle(width, centre.x - radius..=centre.x + radius, centre.y - radius..=centre.y + radius)
    }

    /// The members within a king's-move `radius` of `centre`.
    pub fn near(self, centre: Pos, radius: i32) -> Self {
        self & Self::around(self.width, centre, radius)
    }

    fn on_map(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.width).contains(&pos.y)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.on_map(pos) && self.rows[pos.y as usize + 1] >> pos.x & 1 == 1
    }

    /// Adds `pos`, unless it is off the map.
    pub fn insert(&mut self, pos: Pos) {
        if self.on_map(pos) {
            self.rows[pos.y as usize + 1] |= 1 << pos.x;
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        if self.on_map(pos) {
            self.rows[pos.y as usize + 1] &= !(1 << pos.x);
        }
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones()).fold(0, u32::wrapping_add) as usize
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Whether the two sets share a tile.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// This set, or `fallback` if it is empty.
    pub fn or_else(self, fallback: Self) -> Self {
        if self.is_empty() { fallback } else { self }
    }

    /// The members, row by row.
    pub fn iter(self) -> Tiles {
        Tiles { rows: self.rows, row: 0 }
    }

    /// The members that pass a test.
    pub fn filter(self, keep: impl Fn(Pos) -> bool) -> Self {
        Self::of(self.width, self.iter().filter(|&pos| keep(pos)))
    }

    /// The `count` members with the lowest keys, or all of them if there are fewer.
    pub fn lowest(self, count: usize, key: impl Fn(Pos) -> i32) -> Self {
        if count == 0 {
            return Self::empty(self.width);
        }
        let mut ranked: Vec<_> = self.iter().map(|pos| (key(pos), pos)).collect();
        if count < ranked.len() {
            ranked.select_nth_unstable(count);
        }
        Self::of(self.width, ranked.into_iter().take(count).map(|(_, pos)| pos))
    }

    /// The set with every tile that shares a side with a member.
    pub fn with_sides(self) -> Self {
        self.widened() | self.heightened()
    }

    /// The set with every tile within a king's-move `radius` of a member.
    pub fn grown(self, radius: i32) -> Self {
        (0..radius).fold(self, |set, _| set.widened().heightened())
    }

    fn widened(self) -> Self {
        let on_map = (1 << self.width) - 1;
        Self { rows: self.rows.map(|row| (row | row << 1 | row >> 1) & on_map), ..self }
    }

    fn heightened(self) -> Self {
        let mut rows = [0; ROWS];
        for (row, three) in rows[1..].iter_mut().zip(self.rows.windows(3)) {
            *row = three[0] | three[1] | three[2];
        }
        rows[self.width as usize + 1] = 0;
        Self { rows, ..self }
    }

    /// The members that a walk over shared sides reaches from those in `start`.
    pub fn joined_to(self, start: Self) -> Self {
        let mut reached = start & self;
        loop {
            let further = reached.with_sides() & self;
            if (further - reached).is_empty() {
                return reached;
            }
            reached = further;
        }
    }

    /// The pieces that hang together by their sides.
    pub fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.joined_to(Self::of(self.width, [self.iter().next()?]));
            self -= piece;
            Some(piece)
        })
    }

    /// For every tile, the steps over shared sides to the nearest member, up to `limit`.
    pub fn steps(self, limit: i32) -> Grid<i32> {
        let mut steps = Grid::filled(self.width, self.width, limit);
        let (mut reached, mut front) = (self, self);
        for step in 0..limit {
            front.iter().for_each(|pos| steps[pos] = step);
            front = reached.with_sides() - reached;
            reached |= front;
        }
        steps
    }

    fn combined(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            *row = combine(*row, other);
        }
        self
    }
}

/// The members of a [`TileSet`], row by row.
pub struct Tiles {
    rows: [u32; ROWS],
    row: usize,
}

impl Iterator for Tiles {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        while *self.rows.get(self.row)? == 0 {
            self.row += 1;
        }
        let bits = &mut self.rows[self.row];
        let x = bits.trailing_zeros() as i32;
        *bits &= *bits - 1;
        Some(Pos::new(x, self.row as i32 - 1))
    }

    /// Skips whole rows by their counts, which makes a random draw cheap.
    fn nth(&mut self, mut skipped: usize) -> Option<Pos> {
        while let Some(rest) = skipped.checked_sub(self.rows.get(self.row)?.count_ones() as usize) {
            (skipped, self.row) = (rest, self.row + 1);
        }
        (0..skipped).for_each(|_| _ = self.next());
        self.next()
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl Sub for TileSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}

impl Not for TileSet {
    type Output = Self;

    fn not(self) -> Self {
        Self::inset(self.width, 0) - self
    }
}

impl BitOrAssign for TileSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for TileSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
