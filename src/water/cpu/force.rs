//! What follows the flow in a pass over one row: sources, seas, drains and the records.

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, i64x8, mask32x16};

use super::row::{LANES, Plan, Row, cells_of, lanes, lanes_in, load, put};
use crate::water::{ARRIVAL_DEPTH, CEILING, CLOSED, Forcing, Ledger};

/// The forcing of one pass, in whole units.
pub struct PassForcing {
    /// Each sea's level, and whether it may differ from the last pass's.
    seas: Vec<(i32, bool)>,
    sources: Vec<i32>,
    first_of_batch: bool,
}

impl PassForcing {
    pub fn new(forcing: &Forcing, pass: u32) -> Self {
        let seas = forcing
            .seas
            .iter()
            .map(|sea| (sea.level(pass), sea.level(pass) != sea.level(pass.saturating_sub(1))));
        let sources = forcing.sources.iter().map(|source| source.units(pass));
        Self { seas: seas.collect(), sources: sources.collect(), first_of_batch: pass == 0 }
    }
}

/// A ledger kept lane by lane.
#[derive(Clone, Copy)]
pub struct Tally<S: Simd> {
    added: i64x8<S>,
    removed: i64x8<S>,
}

impl<S: Simd> Tally<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { added: i64x8::splat(simd, 0), removed: i64x8::splat(simd, 0) }
    }

    #[inline(always)]
    pub fn ledger(self) -> Ledger {
        Ledger { added: self.added.reduce_sum(), removed: self.removed.reduce_sum() }
    }
}

/// Adds what the sources give to a row's land.
#[inline(always)]
pub fn pour<S: Simd>(simd: S, row: &mut Row, plan: &Plan, forcing: &PassForcing, tally: &mut Tally<S>) {
    for (source, columns) in &plan.sources {
        let units = forcing.sources[*source];
        if units == 0 {
            continue;
        }
        for index in columns.start / LANES..columns.end.div_ceil(LANES) {
            let from = u64::from(u16::MAX) << columns.start.saturating_sub(index * LANES);
            let to = u64::from(u16::MAX) >> ((index + 1) * LANES).saturating_sub(columns.end);
            let wetted = from & to & u64::from(plan.blocks[index].land);
            let level = load(simd, &row.blocks[index].level);
            let room = (CEILING - level).min(units).max(0);
            let given = mask32x16::from_bitmask(simd, wetted).select(room, i32x16::splat(simd, 0));
            (level + given).store_array(&mut row.blocks[index].level);
            tally.added += given.pairwise_widening_add();
            row.active.insert_if(index, wetted != 0);
        }
    }
}

/// Holds a row's sea cells to their levels, and empties its drains.
#[inline(always)]
pub fn hold<S: Simd>(simd: S, row: &mut Row, plan: &Plan, forcing: &PassForcing, tally: &mut Tally<S>) {
    for hold in &plan.holds {
        let held = hold.sea.map_or(Some(&(-CLOSED, false)), |sea| forcing.seas.get(usize::from(sea)));
        let Some(&(target, moved)) = held else { continue };
        if !(moved || forcing.first_of_batch || row.active.contains(hold.block)) {
            continue;
        }
        let block = &mut row.blocks[hold.block];
        let level = load(simd, &block.level);
        let target = load(simd, &block.bed).max(target);
        let forced = mask32x16::from_bitmask(simd, hold.lanes.into()).select(target, level);
        forced.store_array(&mut block.level);
        tally.added += (forced - level).max(0).pairwise_widening_add();
        tally.removed += (level - forced).max(0).pairwise_widening_add();
        row.active.insert_if(hold.block, forced.simd_ne(level).any_true());
    }
}

/// One row of the records.
pub struct RowRecords<'a> {
    pub peak: &'a mut [i32],
    pub arrival: &'a mut [u32],
}

/// Enters the depths of a row's active blocks after `passes` passes.
#[inline(always)]
pub fn record<S: Simd>(simd: S, row: &Row, records: &mut RowRecords, passes: u32) {
    for index in row.active.blocks() {
        let block = &row.blocks[index];
        let depth = load(simd, &block.level) - load(simd, &block.bed);
        let cells = cells_of(index, 0, records.peak.len());
        let peaks = &mut records.peak[cells];
        let peak = i32x16::load_array(simd, lanes(peaks, 0));
        put(peaks, &peak.max(depth).to_array());
        let arrived = peak.simd_lt(ARRIVAL_DEPTH) & depth.simd_ge(ARRIVAL_DEPTH);
        for lane in lanes_in(arrived.to_bitmask() as u16) {
            records.arrival[index * LANES + lane] = passes;
        }
    }
}
