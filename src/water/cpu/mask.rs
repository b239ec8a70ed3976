//! A set of the blocks of one row.

use std::ops::{BitOr, BitOrAssign};

use super::row::LANES;
use crate::water::MAX_SIDE;

const WORDS: usize = MAX_SIDE as usize / LANES / 64;

/// One bit for each block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask([u64; WORDS]);

impl Mask {
    #[inline(always)]
    pub fn insert_if(&mut self, block: usize, wanted: bool) {
        self.0[block / 64 % WORDS] |= u64::from(wanted) << (block % 64);
    }

    #[inline(always)]
    pub fn contains(&self, block: usize) -> bool {
        self.0[block / 64 % WORDS] >> (block % 64) & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Sixty-four blocks, the westernmost in the lowest bit.
    #[inline(always)]
    pub fn word(&self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }

    #[inline(always)]
    pub fn set_word(&mut self, at: usize, bits: u64) {
        self.0[at] = bits;
    }

    /// A word of these blocks and their neighbours to the west and the east.
    #[inline(always)]
    pub fn widened_word(&self, at: usize) -> u64 {
        let bits = self.word(at);
        bits | bits << 1 | bits >> 1 | self.word(at.wrapping_sub(1)) >> 63 | self.word(at + 1) << 63
    }

    /// The blocks, from the west.
    #[inline(always)]
    pub fn blocks(self) -> Blocks {
        Blocks { bits: self.0[0], word: 0, mask: self }
    }
}

/// See [`Mask::blocks`].
pub struct Blocks {
    mask: Mask,
    word: usize,
    bits: u64,
}

impl Iterator for Blocks {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.mask.0.get(self.word)?;
        }
        let block = self.word * 64 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(block)
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitOrAssign for Mask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
