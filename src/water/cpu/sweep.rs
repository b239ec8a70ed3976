//! Several passes in one trip down a band of rows.
//!
//! Each pass trails the one before it by a row, so a row gets all of them while it is in the cache.

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::flow::{Scratch, flow};
use super::force::{PassForcing, RowRecords, Tally, hold, pour, record};
use super::mask::Mask;
use super::row::{Plan, Row, load};
use crate::water::engine::{Batch, SAME_STEP};
use crate::water::physics::MAX_VELOCITY;
use crate::water::{Ledger, Physics};

/// The rows that a band borrows from above and below to get its own rows right through a number of passes.
pub fn halo(passes: usize) -> [usize; 2] {
    [passes + 2, passes]
}

/// The rows that one thread works on.
pub struct Band<'a> {
    /// The first and the last are only read.
    pub rows: Vec<&'a mut Row>,
    /// One for each of `rows`.
    pub plans: &'a [Plan],
    /// The rows that count. The others are wall, or copies that go wrong from the outside in, a row each pass.
    pub own: Range<usize>,
    /// One for each of its own rows, or none.
    pub records: Vec<RowRecords<'a>>,
}

/// Some of a batch's passes.
pub struct Sweep {
    pub passes: Vec<PassForcing>,
    physics: Physics,
    passes_before: u32,
    /// The batch's factor for velocities, if this is its first sweep.
    opening: Option<u32>,
    /// Whether this is the batch's last sweep.
    closing: bool,
}

impl Sweep {
    pub fn new(batch: &Batch, passes: Range<u32>) -> Self {
        Self {
            physics: batch.physics,
            passes_before: batch.passes_before + passes.start,
            opening: (passes.start == 0).then_some(batch.rescale),
            closing: passes.end == batch.passes,
            passes: passes.map(|pass| PassForcing::new(&batch.forcing, pass)).collect(),
        }
    }

    /// The number of blocks that a row is about to work on, roughly.
    pub fn load_of(&self, row: &Row) -> usize {
        if self.opening.is_some() { row.wet.len() } else { row.active.len() }
    }

    /// Returns the ledger of the band's own rows and, after a batch's last sweep, their greatest depth.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, band: &mut Band) -> (Ledger, i32) {
        let Band { rows, plans, own, records } = band;
        let (mut tally, mut ignored) = (Tally::new(simd), Tally::new(simd));
        let (mut scratch, mut deepest) = (Scratch::default(), 0);
        let passes = self.passes.len();
        let [above, below] = halo(passes);
        for front in 0..rows.len() + passes + 1 {
            if let (Some(rescale), Some(row)) = (self.opening, rows.get_mut(front)) {
                open(row, rescale);
            }
            for (pass, forcing) in self.passes.iter().enumerate().take(front) {
                let y = front - 1 - pass;
                let matters = y + above > own.start + pass && y + pass + 1 < own.end + below;
                let Some([north, row, south]) = rows.get_mut(y.wrapping_sub(1)..y + 2).filter(|_| matters)
                else {
                    continue;
                };
                flow(simd, [north, row, south], &plans[y], &self.physics, &mut scratch);
                let tally = if own.contains(&y) { &mut tally } else { &mut ignored };
                pour(simd, row, &plans[y], forcing, tally);
                hold(simd, row, &plans[y], forcing, tally);
                row.wet |= row.active;
                if let Some(records) = records.get_mut(y.wrapping_sub(own.start)) {
                    record(simd, row, records, self.passes_before + pass as u32 + 1);
                }
            }
            let finished = front.wrapping_sub(passes + 1);
            if self.closing && own.contains(&finished) {
                deepest = deepest.max(close(simd, rows[finished]));
            }
        }
        (tally.ledger(), deepest)
    }
}

/// Starts a batch. Its physics and pumps may be new, so all water wakes.
#[inline(always)]
fn open(row: &mut Row, rescale: u32) {
    row.active |= row.wet;
    if rescale == SAME_STEP {
        return;
    }
    for index in row.wet.blocks() {
        let block = &mut row.blocks[index];
        for velocities in [&mut block.east, &mut block.south] {
            for velocity in velocities {
                let speed = u64::from(velocity.unsigned_abs()) * u64::from(rescale) / u64::from(SAME_STEP);
                *velocity = (speed as i32).min(MAX_VELOCITY).wrapping_mul(velocity.signum());
            }
        }
    }
}

/// Ends a batch: forgets the blocks that have dried, and returns the row's greatest depth.
#[inline(always)]
fn close<S: Simd>(simd: S, row: &mut Row) -> i32 {
    let (mut wet, mut deepest) = (Mask::default(), i32x16::splat(simd, 0));
    for index in row.wet.blocks() {
        let block = &row.blocks[index];
        wet.insert_if(index, !block.is_blank());
        deepest = deepest.max(load(simd, &block.level) - load(simd, &block.bed));
    }
    row.wet = wet;
    deepest.reduce_max()
}
