//! What is measured on a row after a pass: the records, and the flow through meters.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::plan::Plan;
use super::row::{Block, LANES, Lanes, Row, from_west, lanes, lanes_in, load};
use super::short::{cut, hypot, short, whole};
use crate::grid::Edge;
use crate::water::physics::FLUX_BITS;
use crate::water::records::MAX_RECORD;
use crate::water::{METRE, Physics, Records, Scheme};

/// One row of a grid as blocks. The cells that do not fill a block are copied out, and back when it is dropped.
struct InBlocks<'a> {
    whole: &'a mut [Lanes],
    rest: &'a mut [i32],
    last: Lanes,
}

impl<'a> InBlocks<'a> {
    fn new(row: Option<&'a mut [i32]>) -> Self {
        let (whole, rest) = row.unwrap_or_default().as_chunks_mut();
        Self { whole, last: lanes(rest, 0), rest }
    }

    /// Raises a block's values to those given.
    #[inline(always)]
    fn raise<S: Simd>(&mut self, index: usize, values: i32x16<S>) {
        let block = self.whole.get_mut(index).unwrap_or(&mut self.last);
        load(values.token(), block).max(values).store_array(block);
    }
}

impl Drop for InBlocks<'_> {
    fn drop(&mut self) {
        self.rest.copy_from_slice(&self.last[..self.rest.len()]);
    }
}

/// One row of the [`Records`].
pub struct RowRecords<'a> {
    arrival_depth: i32,
    peak: InBlocks<'a>,
    arrival: &'a mut [u32],
    /// Speeds and hazards.
    speeds: Option<[InBlocks<'a>; 2]>,
}

impl<'a> RowRecords<'a> {
    /// Each row in turn.
    pub fn of(records: &'a mut Records) -> impl Iterator<Item = Self> {
        let Records { recording, peak, arrival, speed, hazard } = records;
        let width = peak.width() as usize;
        let [mut peak, mut speed, mut hazard] =
            [peak, speed, hazard].map(|it| it.values_mut().chunks_mut(width));
        arrival.values_mut().chunks_mut(width).map(move |arrival| Self {
            arrival_depth: recording.arrival_depth,
            peak: InBlocks::new(peak.next()),
            arrival,
            speeds: recording.speeds.then(|| [speed.next(), hazard.next()].map(InBlocks::new)),
        })
    }

    /// Enters the depths of a row's active blocks after `passes` passes.
    #[inline(always)]
    pub fn note_depths<S: Simd>(&mut self, simd: S, row: &Row, passes: u32) {
        let enough = i32x16::splat(simd, self.arrival_depth);
        for run in row.active.groups(row.blocks.len(), 32) {
            let whole = run.start..run.end.min(self.peak.whole.len());
            let (blocks, peaks) = (&row.blocks[whole.clone()], &mut self.peak.whole[whole.clone()]);
            for at in 0..blocks.len().min(peaks.len()) {
                let arrived = note_depth(&blocks[at], &mut peaks[at], enough);
                arrive(self.arrival, whole.start + at, arrived, passes);
            }
            if run.end > whole.end {
                let arrived = note_depth(&row.blocks[whole.end], &mut self.peak.last, enough);
                arrive(self.arrival, whole.end, arrived, passes);
            }
        }
    }

    /// Enters the speeds and hazards of a row's active blocks, if they are kept.
    #[inline(always)]
    pub fn note_speeds<S: Simd>(
        &mut self,
        simd: S,
        [above, row]: [&Row; 2],
        scheme: Scheme,
        physics: &Physics,
    ) {
        let Some([speeds, hazards]) = &mut self.speeds else { return };
        let (zero, scale) = (i32x16::splat(simd, 0), physics.discharge.to_f32());
        let finer = Scheme::Full.velocity_bits() - scheme.velocity_bits();
        for index in row.active.blocks() {
            let (block, detail) = (&row.blocks[index], &row.details[index]);
            let (west, west_flux) = match index.checked_sub(1) {
                Some(last) => (load(simd, &row.blocks[last].east), load(simd, &row.details[last].east_flux)),
                None => (zero, zero),
            };
            let (east, east_flux) = (load(simd, &block.east), load(simd, &detail.east_flux));
            let south = load(simd, &block.south) + load(simd, &above.blocks[index].south);
            let south_flux = load(simd, &detail.south_flux) + load(simd, &above.details[index].south_flux);
            let depth = load(simd, &block.level) - load(simd, &block.bed);
            let (is_wet, depth) = (depth.simd_ge(self.arrival_depth), short(depth.max(1)));
            let carried = depth * (1.0 / (1 << FLUX_BITS) as f32);
            let east = cut(short((east + from_west(west, east)).abs() << finer) * carried)
                .min(short((east_flux + from_west(west_flux, east_flux)).abs()));
            let hazard = hypot(east, cut(short(south.abs() << finer) * carried).min(short(south_flux.abs())));
            let speed = cut(hazard / depth) * (scale * METRE as f32);
            hazards.raise(index, is_wet.select(whole((hazard * scale).min(MAX_RECORD as f32)), zero));
            speeds.raise(index, is_wet.select(whole(speed.min(MAX_RECORD as f32)), zero));
        }
    }
}

/// Raises a block's peaks. Returns a bit for each cell in which the water has just arrived.
#[inline(always)]
fn note_depth<S: Simd>(block: &Block, peaks: &mut Lanes, enough: i32x16<S>) -> u16 {
    let simd = enough.token();
    let (depth, peak) = (load(simd, &block.level) - load(simd, &block.bed), load(simd, peaks));
    peak.max(depth).store_array(peaks);
    (peak.simd_lt(enough) & depth.simd_ge(enough)).to_bitmask() as u16
}

#[inline(always)]
fn arrive(arrivals: &mut [u32], block: usize, lanes: u16, passes: u32) {
    for lane in lanes_in(lanes) {
        arrivals[block * LANES + lane] = passes;
    }
}

/// Adds what crossed a row's meters to their sections, in fractions.
pub fn meter(row: &Row, plan: &Plan, sections: &mut [i64]) {
    for meter in &plan.meters {
        let x = meter.edge().sides()[0].x as usize;
        let detail = &row.details[x / LANES];
        let fluxes =
            if matches!(meter.edge(), Edge::EastOf(_)) { &detail.east_flux } else { &detail.south_flux };
        sections[meter.section] += i64::from(meter.sign() * fluxes[x % LANES]);
    }
}
