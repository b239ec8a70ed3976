//! Several passes in one trip down a band of rows.
//!
//! A pass of the inertial scheme is one *step*, and one of the full scheme is two. Each step trails the one before it
//! by a row, so a row gets all of them while it is in the cache.

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::force::{PassForcing, Tally, force};
use super::mask::Mask;
use super::measure::{RowRecords, meter};
use super::plan::Plan;
use super::row::{LANES, Lanes, Row, load};
use super::{full, inertial, pumps};
use crate::water::engine::{Batch, Report, SAME_STEP};
use crate::water::physics::dither;
use crate::water::records::PASSES_A_SPEED;
use crate::water::scheme::FRACTION_BITS;
use crate::water::{Physics, Scheme};

/// The rows that one thread works on.
pub struct Band<'a> {
    /// The first and the last are only read.
    pub rows: Vec<&'a mut Row>,
    /// One for each of `rows`.
    pub plans: &'a [Plan],
    /// The rows that count. The others are wall, or copies that go wrong from the outside in, a row each step.
    pub own: Range<usize>,
    /// One for each of its own rows, or none.
    pub records: Vec<RowRecords<'a>>,
}

/// Some of a batch's passes.
pub struct Sweep {
    pub scheme: Scheme,
    passes: Vec<PassForcing>,
    physics: Physics,
    passes_before: u32,
    /// The batch's factor for velocities, if this is its first sweep.
    opening: Option<u32>,
    /// Whether this is the batch's last sweep.
    closing: bool,
    blank_report: Report,
}

/// What a block leaves for the one below it in a pass. Each scheme has its own use for it.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Trail(pub [Lanes; 2]);

impl Sweep {
    pub fn new(scheme: Scheme, batch: &Batch, passes: Range<u32>) -> Self {
        Self {
            scheme,
            physics: batch.physics,
            passes_before: batch.passes_before + passes.start,
            opening: (passes.start == 0).then_some(batch.rescale),
            closing: passes.end == batch.passes,
            passes: passes.map(|pass| PassForcing::new(&batch.forcing, pass)).collect(),
            blank_report: batch.blank_report(),
        }
    }

    fn steps(&self) -> usize {
        self.passes.len() * if self.scheme == Scheme::Full { 2 } else { 1 }
    }

    /// The rows that a band borrows from above and below to get its own rows right.
    pub fn halo(&self) -> [usize; 2] {
        [self.steps() + 2, self.steps()]
    }

    /// The work that a row is about to take, roughly: its blocks, times the steps of a pass.
    pub fn load_of(&self, row: &Row) -> usize {
        let blocks = if self.opening.is_some() { row.wet.len() } else { row.active.len() };
        blocks * if self.scheme == Scheme::Full { 2 } else { 1 }
    }

    /// Reports on the band's own rows. `FULL` says that the scheme is the full one.
    #[inline(always)]
    pub fn run<S: Simd, const FULL: bool>(&self, simd: S, band: &mut Band) -> Report {
        let Band { rows, plans, own, records } = band;
        let (mut tally, mut ignored, mut report) =
            (Tally::new(simd), Tally::new(simd), self.blank_report.clone());
        let (mut crossings, mut faces, mut pumped) = (Default::default(), Default::default(), Vec::new());
        let (steps, [above, below], blocks) = (self.steps(), self.halo(), rows[0].blocks.len());
        let terms = full::Terms::from(self.physics.full);
        let mut trails = vec![Trail::default(); self.passes.len() * blocks];
        for front in 0..rows.len() + steps + 1 {
            if let (Some(rescale), Some(row)) = (self.opening, rows.get_mut(front)) {
                open(row, rescale, self.scheme.max_velocity());
            }
            for step in 0..steps.min(front) {
                let (y, pass) = (front - 1 - step, if FULL { step / 2 } else { step });
                let matters = y + above > own.start + step && y + step + 1 < own.end + below;
                let Some([north, row, south]) = rows.get_mut(y.wrapping_sub(1)..y + 2).filter(|_| matters)
                else {
                    continue;
                };
                let (plan, trails) = (&plans[y], &mut trails[pass * blocks..][..blocks]);
                if FULL && step % 2 == 1 {
                    full::push(simd, [north, row, south], plan, &terms, trails, &mut faces);
                    row.wet |= row.active;
                    continue;
                }

                let passes_before = self.passes_before + pass as u32;
                pumped.clear();
                if !plan.pumps.is_empty() {
                    pumped.extend(plan.pumps.iter().map(|pump| pumps::flux(pump, row, south)));
                }
                if FULL {
                    full::carry(simd, [north, row, south], plan, &terms, dither(passes_before));
                } else {
                    inertial::flow(
                        simd,
                        [north, row, south],
                        plan,
                        &self.physics.inertial,
                        trails,
                        &mut crossings,
                    );
                }
                for (pump, &flux) in plan.pumps.iter().zip(&pumped).filter(|(_, flux)| **flux != 0) {
                    if let (Some(x), false) = (pumps::apply(pump, flux, row), FULL) {
                        trails[x / LANES].0[1][x % LANES] = flux;
                    }
                }
                let is_own = own.contains(&y);
                force::<S, FULL>(
                    simd,
                    row,
                    plan,
                    &self.passes[pass],
                    if is_own { &mut tally } else { &mut ignored },
                );
                row.wet |= row.active;

                if is_own && !plan.meters.is_empty() {
                    meter(row, plan, &mut report.metered);
                }
                if let Some(records) = records.get_mut(y.wrapping_sub(own.start)) {
                    records.note_depths(simd, row, passes_before + 1);
                    if (passes_before + 1).is_multiple_of(PASSES_A_SPEED) {
                        records.note_speeds(simd, [north, row], self.scheme, &self.physics);
                    }
                }
            }
            let finished = front.wrapping_sub(steps + 1);
            if self.closing && own.contains(&finished) {
                close(simd, rows[finished], &mut report);
            }
        }
        (report.ledger, report.infiltrated) = tally.totals(self.scheme.fraction_bits());
        report.metered.iter_mut().for_each(|sum| *sum >>= FRACTION_BITS - self.scheme.fraction_bits());
        report
    }
}

/// Starts a batch. Its physics and pumps may be new, so all water wakes.
#[inline(always)]
fn open(row: &mut Row, rescale: u32, max_velocity: i32) {
    row.active |= row.wet;
    if rescale == SAME_STEP {
        return;
    }
    for index in row.wet.blocks() {
        let block = &mut row.blocks[index];
        for velocities in [&mut block.east, &mut block.south] {
            for velocity in velocities {
                let speed = u64::from(velocity.unsigned_abs()) * u64::from(rescale) / u64::from(SAME_STEP);
                *velocity = (speed.min(max_velocity as u64) as i32).wrapping_mul(velocity.signum());
            }
        }
    }
}

/// Ends a batch: forgets the blocks that have dried, and reports the row's greatest depth and velocity.
#[inline(always)]
fn close<S: Simd>(simd: S, row: &mut Row, report: &mut Report) {
    let zero = i32x16::splat(simd, 0);
    let (mut wet, mut deepest, mut fastest) = (Mask::default(), zero, zero);
    for index in row.wet.blocks() {
        let block = &row.blocks[index];
        let depth = load(simd, &block.level) - load(simd, &block.bed);
        let speed = load(simd, &block.east).abs().max(load(simd, &block.south).abs());
        wet.insert_if(index, (depth | speed).simd_ne(0).any_true());
        (deepest, fastest) = (deepest.max(depth), fastest.max(speed));
    }
    row.wet = wet;
    report.deepest = report.deepest.max(deepest.reduce_max());
    report.fastest = report.fastest.max(fastest.reduce_max());
}
