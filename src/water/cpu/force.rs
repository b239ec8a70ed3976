//! What follows the flow in a pass over one row: sources, sinks, seas and drains.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, i64x8, mask32x16};

use super::plan::Plan;
use super::row::{LANES, Row, load};
use crate::water::physics::LEAD_BITS;
use crate::water::scheme::FRACTION_BITS;
use crate::water::{CEILING, CLOSED, Forcing, Ledger, Source};

/// The forcing of one pass, in whole units.
pub struct PassForcing {
    /// Each sea's level, and whether it may differ from the last pass's.
    seas: Vec<(i32, bool)>,
    sources: Vec<i32>,
    sinks: Vec<i32>,
    first_of_batch: bool,
}

impl PassForcing {
    pub fn new(forcing: &Forcing, pass: u32) -> Self {
        let seas = forcing
            .seas
            .iter()
            .map(|sea| (sea.level(pass), sea.level(pass) != sea.level(pass.saturating_sub(1))));
        let units = |sources: &[Source]| sources.iter().map(|source| source.units(pass)).collect();
        let (sources, sinks) = (units(&forcing.sources), units(&forcing.sinks));
        Self { seas: seas.collect(), sources, sinks, first_of_batch: pass == 0 }
    }
}

/// A ledger kept lane by lane.
#[derive(Clone, Copy)]
pub struct Tally<S: Simd> {
    /// In units.
    added: i64x8<S>,
    removed: i64x8<S>,
    infiltrated: i64x8<S>,
    /// The fractions that held cells lost: where they gained water on the whole, and elsewhere.
    fractions: [i64x8<S>; 2],
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = i64x8::splat(simd, 0);
        Self { added: zero, removed: zero, infiltrated: zero, fractions: [zero; 2] }
    }

    /// The ledger, and the part that infiltrated, in volumes with so many bits below a unit.
    #[inline(always)]
    pub fn totals(self, fraction_bits: u32) -> (Ledger, i64) {
        let infiltrated = self.infiltrated.reduce_sum() << fraction_bits;
        let added = (self.added.reduce_sum() << fraction_bits) - self.fractions[0].reduce_sum();
        let removed = (self.removed.reduce_sum() << fraction_bits) + self.fractions[1].reduce_sum();
        (Ledger { added, removed: removed + infiltrated }, infiltrated)
    }
}

/// Applies all of a pass's forcing to a row. `FULL` says that the scheme is the full one.
#[inline(always)]
pub fn force<S: Simd, const FULL: bool>(
    simd: S,
    row: &mut Row,
    plan: &Plan,
    forcing: &PassForcing,
    tally: &mut Tally<S>,
) {
    for (source, columns) in plan.sources.iter().filter(|(source, _)| forcing.sources[*source] != 0) {
        for index in blocks_over(columns) {
            let room = (CEILING - load(simd, &row.blocks[index].level)).min(forcing.sources[*source]).max(0);
            tally.added +=
                raise::<S, FULL>(row, index, land(plan, index, columns), room).pairwise_widening_add();
        }
    }
    for (sink, columns) in plan.sinks.iter().filter(|(sink, _)| forcing.sinks[*sink] != 0) {
        let wet = row.wet | row.active;
        for index in blocks_over(columns).filter(|&index| wet.contains(index)) {
            let block = &row.blocks[index];
            let loss = (load(simd, &block.bed) - load(simd, &block.level)).max(-forcing.sinks[*sink]);
            tally.infiltrated -=
                raise::<S, FULL>(row, index, land(plan, index, columns), loss).pairwise_widening_add();
        }
    }
    hold::<S, FULL>(simd, row, plan, forcing, tally);
}

#[inline(always)]
fn blocks_over(columns: &Range<usize>) -> Range<usize> {
    columns.start / LANES..columns.end.div_ceil(LANES)
}

/// A bit for each lane of a block that is land and lies in some columns.
#[inline(always)]
fn land(plan: &Plan, index: usize, columns: &Range<usize>) -> u64 {
    let from = u64::from(u16::MAX) << columns.start.saturating_sub(index * LANES);
    let to = u64::from(u16::MAX) >> ((index + 1) * LANES).saturating_sub(columns.end);
    from & to & u64::from(plan.blocks[index].land)
}

/// Raises some lanes of a block, and returns by how much.
#[inline(always)]
fn raise<S: Simd, const FULL: bool>(row: &mut Row, index: usize, lanes: u64, units: i32x16<S>) -> i32x16<S> {
    let simd = units.token();
    let gain = mask32x16::from_bitmask(simd, lanes).select(units, i32x16::splat(simd, 0));
    let level = &mut row.blocks[index].level;
    (load(simd, level) + gain).store_array(level);
    if FULL {
        let lead = &mut row.details[index].lead;
        (load(simd, lead) + (gain << (FRACTION_BITS - LEAD_BITS))).store_array(lead);
    }
    row.active.insert_if(index, gain.simd_ne(0).any_true());
    gain
}

/// Holds a row's sea cells to their levels, and empties its drains.
#[inline(always)]
fn hold<S: Simd, const FULL: bool>(
    simd: S,
    row: &mut Row,
    plan: &Plan,
    forcing: &PassForcing,
    tally: &mut Tally<S>,
) {
    let zero = i32x16::splat(simd, 0);
    for hold in &plan.holds {
        let held = hold.sea.map_or(Some(&(-CLOSED, false)), |sea| forcing.seas.get(usize::from(sea)));
        let Some(&(target, moved)) = held else { continue };
        if !(moved || forcing.first_of_batch || row.active.contains(hold.block)) {
            continue;
        }
        let (block, lanes) = (&mut row.blocks[hold.block], mask32x16::from_bitmask(simd, hold.lanes.into()));
        let level = load(simd, &block.level);
        let gain = lanes.select(load(simd, &block.bed).max(target) - level, zero);
        (level + gain).store_array(&mut block.level);
        tally.added += gain.max(0).pairwise_widening_add();
        tally.removed -= gain.min(0).pairwise_widening_add();
        let mut changed = gain;
        if FULL {
            let detail = &mut row.details[hold.block];
            let lost = lanes.select(load(simd, &detail.fraction), zero);
            tally.fractions[0] += gain.simd_gt(0).select(lost, zero).pairwise_widening_add();
            tally.fractions[1] += gain.simd_gt(0).select(zero, lost).pairwise_widening_add();
            (load(simd, &detail.fraction) - lost).store_array(&mut detail.fraction);
            lanes.select(zero, load(simd, &detail.lead)).store_array(&mut detail.lead);
            changed |= lost;
        }
        row.active.insert_if(hold.block, changed.simd_ne(0).any_true());
    }
}
