//! The queue of tiles, cheapest first, that growing land and tracing rivers share.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::grid::Pos;

/// The bits of one coordinate.
const BITS: u32 = 5;
const MASK: i32 = (1 << BITS) - 1;

/// Tiles with costs. Each entry is one word, as comparing them is the generator's hottest work.
#[derive(Default)]
pub struct Frontier(BinaryHeap<Reverse<i32>>);

impl Frontier {
    pub fn push(&mut self, cost: i32, pos: Pos) {
        self.0.push(Reverse((cost * (1 << (2 * BITS))) | (pos.x << BITS) | pos.y));
    }

    /// The cheapest tile, with its cost.
    pub fn pop(&mut self) -> Option<(i32, Pos)> {
        let Reverse(entry) = self.0.pop()?;
        Some((entry >> (2 * BITS), Pos::new((entry >> BITS) & MASK, entry & MASK)))
    }
}
