//! A set of the blocks of one row.

use std::ops::{BitOr, BitOrAssign, Range};

use super::row::LANES;
use crate::water::MAX_SIDE;

const WORDS: usize = MAX_SIDE as usize / LANES / 64;

/// One bit for each block. Its operations are spelled out word by word, since they run for every row in every pass.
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

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Adds the blocks from `first` on whose bits are set. They must lie within one word, as a [group](Self::groups) does.
    #[inline(always)]
    pub fn insert_bits(&mut self, first: usize, bits: u64) {
        self.0[first / 64 % WORDS] |= bits << (first % 64);
    }

    /// These blocks and their neighbours to the west and the east.
    #[inline(always)]
    pub fn widened(self) -> Self {
        let [a, b, c, d] = self.0;
        let widened = |west: u64, own: u64, east: u64| own | own << 1 | own >> 1 | west >> 63 | east << 63;
        Self([widened(0, a, b), widened(a, b, c), widened(b, c, d), widened(c, d, 0)])
    }

    /// The blocks before `end` in runs of neighbours, from the west. A run has at most `longest`, up to 32.
    #[inline(always)]
    pub fn groups(self, end: usize, longest: usize) -> Groups {
        Groups { mask: self, word: 0, bits: self.0[0], end, longest }
    }

    /// The blocks, from the west.
    #[inline(always)]
    pub fn blocks(self) -> impl Iterator<Item = usize> {
        self.groups(usize::MAX, 32).flatten()
    }
}

/// See [`Mask::groups`].
pub struct Groups {
    mask: Mask,
    word: usize,
    bits: u64,
    end: usize,
    longest: usize,
}

impl Iterator for Groups {
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        while self.bits == 0 {
            self.word += 1;
            self.bits = *self.mask.0.get(self.word)?;
        }
        let first = self.bits.trailing_zeros() as usize;
        let length = ((self.bits >> first).trailing_ones() as usize).min(self.longest);
        self.bits ^= ((1 << length) - 1) << first;
        let start = self.word * 64 + first;
        (start < self.end).then(|| start..self.end.min(start + length))
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        let (one, other) = (self.0, other.0);
        Self([one[0] | other[0], one[1] | other[1], one[2] | other[2], one[3] | other[3]])
    }
}

impl BitOrAssign for Mask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
