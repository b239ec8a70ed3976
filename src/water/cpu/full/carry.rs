//! The first step: water crosses a row's faces at the velocities that they have.

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u64x8};

use super::Terms;
use crate::water::cpu::mask::Mask;
use crate::water::cpu::plan::Plan;
use crate::water::cpu::row::{Row, from_east, from_west, load};
use crate::water::physics::{FLUX_BITS, LEAD_BITS};
use crate::water::scheme::FRACTION_BITS;

/// Moves a row's water, in place. The row above has had this step and the row below has not.
///
/// Every block with a velocity is active, so no other can gain or lose anything unless it is next to one.
#[inline(always)]
pub fn carry<S: Simd>(simd: S, [above, row, below]: [&mut Row; 3], plan: &Plan, terms: &Terms, dither: u32) {
    row.was_active = row.active;
    if (row.active | above.active).is_empty() {
        return;
    }
    let awake = row.active.widened() | above.active;
    row.active = Mask::default();
    let (max_depth, dither) = (i32x16::splat(simd, terms.max_depth), u64x8::splat(simd, dither.into()));
    // A run that does not go on from the last begins beside a block that is asleep, and the last one ended in such.
    let mut west_flux = i32x16::splat(simd, 0);
    for run in awake.groups(plan.blocks.len(), 32) {
        let (start, length, mut active) = (run.start, run.len(), 0);
        let (above, below) = (&above.details[start..][..length], &below.blocks[start..][..length]);
        let (blocks, details) = (&mut row.blocks[start..][..length + 1], &mut row.details[start..][..length]);
        let plans = &plan.blocks[start..][..length];
        for at in 0..length {
            let (block, next, detail) = (&blocks[at], &blocks[at + 1], &mut details[at]);
            let (bed, level) = (load(simd, &block.bed), load(simd, &block.level));
            let (east, south) = (load(simd, &block.east), load(simd, &block.south));
            let mut east_sill = bed.max(from_east(bed, load(simd, &next.bed)));
            let mut south_sill = bed.max(load(simd, &below[at].bed));
            if let Some(barriers) = &plans[at].barriers {
                let [east_crests, south_crests] = [&barriers[0].crests, &barriers[1].crests];
                east_sill =
                    east_sill.max(upwind(east, load(simd, &east_crests[0]), load(simd, &east_crests[1])));
                south_sill =
                    south_sill.max(upwind(south, load(simd, &south_crests[0]), load(simd, &south_crests[1])));
            }
            let east_depth = upwind(east, level, from_east(level, load(simd, &next.level))) - east_sill;
            let south_depth = upwind(south, level, load(simd, &below[at].level)) - south_sill;
            let east_flux = flux(east, east_depth.min(max_depth).max(0), dither);
            let south_flux = flux(south, south_depth.min(max_depth).max(0), dither);

            let (from_the_west, from_the_north) =
                (from_west(west_flux, east_flux), load(simd, &above[at].south_flux));
            let gain = from_the_west + from_the_north - east_flux - south_flux;
            let fractions = load(simd, &detail.fraction) + gain;
            let fraction = fractions & ((1 << FRACTION_BITS) - 1);
            (level + (fractions >> FRACTION_BITS)).store_array(&mut blocks[at].level);
            (detail.fraction, detail.lead) =
                (fraction.to_array(), (fraction + (gain >> LEAD_BITS)).to_array());
            (detail.east_flux, detail.south_flux) = (east_flux.to_array(), south_flux.to_array());
            west_flux = east_flux;
            active |= u64::from((east | south | from_the_west | from_the_north).simd_ne(0).any_true()) << at;
        }
        row.active.insert_bits(start, active);
    }
}

#[inline(always)]
fn upwind<S: Simd>(velocity: i32x16<S>, first: i32x16<S>, second: i32x16<S>) -> i32x16<S> {
    velocity.simd_lt(0).select(second, first)
}

/// `velocity·depth` in fractions. The products take 50 bits, so even and odd lanes go apart.
#[inline(always)]
fn flux<S: Simd>(velocity: i32x16<S>, depth: i32x16<S>, dither: u64x8<S>) -> i32x16<S> {
    const LOW: u64 = u32::MAX as u64;
    let (speeds, depths): (u64x8<S>, u64x8<S>) = (velocity.abs().bitcast(), depth.bitcast());
    let even = ((speeds & LOW) * (depths & LOW) + dither) >> FLUX_BITS;
    let odd = ((speeds >> 32) * (depths >> 32) + dither) << (32 - FLUX_BITS);
    let flux: i32x16<S> = (even | (odd & !LOW)).bitcast();
    velocity.simd_lt(0).select(-flux, flux)
}
