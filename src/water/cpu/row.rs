//! What moves in a row of cells, as the `cpu` solver keeps it.

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::mask::Mask;
use crate::grid::Grid;
use crate::water::{CLOSED, Field, Scheme};

/// The cells in a block.
pub const LANES: usize = 16;

/// One value for each cell of a block.
pub type Lanes = [i32; LANES];

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> i32x16<S> {
    i32x16::load_array_ref(simd, lanes)
}

/// For each cell the value of its neighbour to the east, given the block's and the next one's.
#[inline(always)]
pub fn from_east<S: Simd>(own: i32x16<S>, next: i32x16<S>) -> i32x16<S> {
    own.slide::<1>(next)
}

/// For each cell the value of its neighbour to the west, given the last block's and its own.
#[inline(always)]
pub fn from_west<S: Simd>(last: i32x16<S>, own: i32x16<S>) -> i32x16<S> {
    last.slide::<{ LANES - 1 }>(own)
}

/// Sixteen cells side by side. A wall, or a lane past the end of the row, is dry ground at [`CLOSED`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block {
    pub bed: Lanes,
    pub level: Lanes,
    pub east: Lanes,
    pub south: Lanes,
}

impl Block {
    const WALL: Self =
        Self { bed: [CLOSED; LANES], level: [CLOSED; LANES], east: [0; LANES], south: [0; LANES] };

    /// Whether it holds neither a unit of water nor velocity.
    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        (0..LANES).fold(0, |any, at| any | (self.level[at] ^ self.bed[at]) | self.east[at] | self.south[at])
            == 0
    }
}

/// More about a block, in fractions. The inertial scheme keeps only the fluxes, and only where they are measured.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Detail {
    /// What crossed the east faces in the latest pass.
    pub east_flux: Lanes,
    pub south_flux: Lanes,
    /// The water above `level`.
    pub fraction: Lanes,
    /// That, and a part of what the cell gained in the latest pass: what gravity sees above `level`.
    pub lead: Lanes,
}

/// The moving state of a row.
#[derive(Clone, Default)]
pub struct Row {
    /// The cells, then one block of wall.
    pub blocks: Vec<Block>,
    /// One for each block, or none.
    pub details: Vec<Detail>,
    /// The blocks in which the row's latest pass changed or moved anything.
    pub active: Mask,
    /// The same for the pass before.
    pub was_active: Mask,
    /// Every block that is not blank, and perhaps others.
    pub wet: Mask,
}

impl Row {
    /// Makes this a row of wall, as lies beyond the grid.
    pub fn clear(&mut self, field: &Field) {
        self.blocks.clear();
        self.blocks.resize((field.width() as usize).div_ceil(LANES) + 1, Block::WALL);
        self.details.clear();
        self.keep_details(field.scheme() == Scheme::Full);
        (self.active, self.was_active, self.wet) = Default::default();
    }

    pub fn keep_details(&mut self, wanted: bool) {
        self.details.resize(if wanted { self.blocks.len() } else { 0 }, Detail::default());
    }

    /// Becomes a copy of `other`, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.blocks.clone_from(&other.blocks);
        self.details.clone_from(&other.details);
        (self.active, self.was_active, self.wet) = (other.active, other.was_active, other.wet);
    }

    /// Copies in row `y` of a field. `walls` has a bit for each lane of each block that is one.
    pub fn load(&mut self, field: &Field, y: usize, walls: impl Iterator<Item = u16>) {
        let width = field.width() as usize;
        self.clear(field);
        for (index, (block, walls)) in self.blocks.iter_mut().zip(walls).enumerate() {
            let cells = cells_of(index, y, width);
            let read = |grid: &Grid<i32>, beyond| lanes(&grid.values()[cells.clone()], beyond);
            let (bed, depth) = (read(&field.bed, CLOSED), read(&field.depth, 0));
            (block.bed, block.level) = (bed, std::array::from_fn(|at| bed[at] + depth[at]));
            (block.east, block.south) = (read(&field.east, 0), read(&field.south, 0));
            for lane in lanes_in(walls) {
                (block.bed[lane], block.level[lane]) = (CLOSED, CLOSED);
            }
            if let Some(detail) = self.details.get_mut(index) {
                detail.fraction = lanes(&field.fractions.values()[cells], 0).map(i32::from);
                detail.lead = detail.fraction;
            }
            self.wet.insert_if(index, !block.is_blank());
        }
    }

    /// Copies this out to row `y` of a field.
    pub fn store(&self, field: &mut Field, y: usize) {
        let width = field.width() as usize;
        for (index, block) in self.blocks.iter().enumerate().take(width.div_ceil(LANES)) {
            let cells = cells_of(index, y, width);
            let depth = std::array::from_fn(|at| block.level[at] - block.bed[at]);
            for (grid, values) in
                [(&mut field.depth, &depth), (&mut field.east, &block.east), (&mut field.south, &block.south)]
            {
                put(&mut grid.values_mut()[cells.clone()], values);
            }
            if field.scheme() == Scheme::Full {
                put(
                    &mut field.fractions.values_mut()[cells],
                    &self.details[index].fraction.map(|it| it as u8),
                );
            }
        }
    }
}

/// Where a block's cells lie in a grid's values.
#[inline(always)]
pub fn cells_of(block: usize, y: usize, width: usize) -> Range<usize> {
    y * width + block * LANES..y * width + width.min((block + 1) * LANES)
}

/// Up to a block of values, filled up with `beyond`.
#[inline(always)]
pub fn lanes<T: Copy>(values: &[T], beyond: T) -> [T; LANES] {
    values.try_into().unwrap_or_else(|_| {
        let mut padded = [beyond; LANES];
        padded[..values.len()].copy_from_slice(values);
        padded
    })
}

/// The inverse of [`lanes`].
#[inline(always)]
pub fn put<T: Copy>(target: &mut [T], values: &[T; LANES]) {
    match <&mut [T; LANES]>::try_from(&mut *target) {
        Ok(whole) => *whole = *values,
        Err(_) => target.copy_from_slice(&values[..target.len()]),
    }
}

/// The lanes whose bits are set.
#[inline(always)]
pub fn lanes_in(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
