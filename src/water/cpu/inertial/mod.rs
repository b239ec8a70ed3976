//! One pass of the inertial scheme over one row.

mod faces;

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, mask32x16};

use self::faces::{Crossing, Faces, subcritical};
use super::mask::Mask;
use super::plan::{Barriers, BlockPlan, Plan};
use super::row::{Block, Detail, Row, from_east, from_west, load};
use super::sweep::Trail;
use crate::water::physics::InertialTerms;
use crate::water::scheme::FRACTION_BITS;

/// The most blocks that go through the steps together. Their crossings stay in the nearest cache.
const GROUP: usize = 16;

/// The east and the south faces of a group of blocks.
pub type Crossings = [[Crossing; 2]; GROUP];

/// Runs a pass on a row, in place. The row above has had this pass and the row below has not.
///
/// A block is left asleep if neither it nor a neighbour was active in the last pass: it would stay as it is.
///
/// Each block leaves as its trail the bits in which its south velocities changed, and its south fluxes. If there are any
/// it is active, and so wakes the block below, which overwrites them. What a sleeping block would have left is therefore
/// there already: nothing.
#[inline(always)]
pub fn flow<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    terms: &InertialTerms,
    trails: &mut [Trail],
    crossings: &mut Crossings,
) {
    row.was_active = row.active;
    if (row.active | above.was_active | above.active | below.active).is_empty() {
        return;
    }
    let awake = row.active.widened() | above.was_active | above.active | below.active;
    row.active = Mask::default();
    let (terms, zero) = (&{ *terms }, i32x16::splat(simd, 0));
    let (mut next, mut west_velocity, mut west_flux) = (0, zero, zero);
    for run in awake.groups(plan.blocks.len(), GROUP) {
        if next != run.start {
            (west_velocity, west_flux) = (load(simd, &row.blocks[run.start - 1].east), zero);
        }
        next = run.end;
        let (start, length) = (run.start, run.len());
        let (above, below) = (&above.blocks[start..][..length], &below.blocks[start..][..length]);
        let (blocks, plans) = (&mut row.blocks[start..][..length + 1], &plan.blocks[start..][..length]);
        let (trails, crossings) = (&mut trails[start..][..length], &mut crossings[..length]);

        for at in 0..length {
            let north = load(simd, &above[at].south) ^ load(simd, &trails[at].0[0]);
            let around = [&blocks[at], &blocks[at + 1], &below[at]];
            push(around, [west_velocity, north], &plans[at], terms, &mut crossings[at]);
            west_velocity = load(simd, &blocks[at].east);
        }
        let (mut rough, subcritical) = (mask32x16::splat(simd, false), subcritical(terms));
        for [east, south] in crossings.iter_mut() {
            rough =
                rough | east.take_logarithms(simd, subcritical) | south.take_logarithms(simd, subcritical);
        }
        let details = row.details.get_mut(run).unwrap_or_default();
        let active = if rough.any_true() {
            for [east, south] in crossings.iter_mut() {
                east.slow_down(simd, terms);
                south.slow_down(simd, terms);
            }
            gather::<S, false>(blocks, details, trails, crossings, &mut west_flux)
        } else {
            gather::<S, true>(blocks, details, trails, crossings, &mut west_flux)
        };
        row.active.insert_bits(start, active);
    }
}

/// Starts a block's east and south faces on their way, given the old velocities to its west and its north.
#[inline(always)]
fn push<S: Simd>(
    [block, next, below]: [&Block; 3],
    [west, north]: [i32x16<S>; 2],
    plan: &BlockPlan,
    terms: &InertialTerms,
    crossings: &mut [Crossing; 2],
) {
    let simd = west.token();
    let (bed, level, east) = (load(simd, &block.bed), load(simd, &block.level), load(simd, &block.east));
    let (friction, max_drop) = (i32x16::splat(simd, terms.friction), i32x16::splat(simd, terms.max_drop));
    let mut east_faces = Faces {
        levels: [level, from_east(level, load(simd, &next.level))],
        sills: [bed.max(from_east(bed, load(simd, &next.bed))); 2],
        velocity: east,
        in_line: from_west(west, east) + from_east(east, load(simd, &next.east)),
        friction,
        max_drop,
    };
    let mut south_faces = Faces {
        levels: [level, load(simd, &below.level)],
        sills: [bed.max(load(simd, &below.bed)); 2],
        velocity: load(simd, &block.south),
        in_line: north + load(simd, &below.south),
        friction,
        max_drop,
    };
    if let Some(roughness) = &plan.roughness {
        east_faces.friction += load(simd, &roughness[0]);
        south_faces.friction += load(simd, &roughness[1]);
    }
    // Two copies, so that the usual one knows its sills to be the same both ways.
    if let Some(barriers) = &plan.barriers {
        crossings[0].push(behind(east_faces, &barriers[0]), terms);
        crossings[1].push(behind(south_faces, &barriers[1]), terms);
    } else {
        crossings[0].push(east_faces, terms);
        crossings[1].push(south_faces, terms);
    }
}

#[inline(always)]
fn behind<S: Simd>(faces: Faces<S>, barriers: &Barriers) -> Faces<S> {
    let sills = [faces.sills[0].max(barriers.crests[0]), faces.sills[1].max(barriers.crests[1])];
    Faces { sills, max_drop: faces.max_drop.min(barriers.max_drop), ..faces }
}

/// Gives each cell of a group its four fluxes and its new velocities. Returns a bit for each block that is active.
#[inline(always)]
fn gather<S: Simd, const GENTLE: bool>(
    blocks: &mut [Block],
    details: &mut [Detail],
    trails: &mut [Trail],
    crossings: &[[Crossing; 2]],
    west_flux: &mut i32x16<S>,
) -> u64 {
    let (simd, mut active) = (west_flux.token(), 0);
    for (at, (([east, south], block), trail)) in crossings.iter().zip(blocks).zip(trails).enumerate() {
        let [east, east_flux] = east.carry(if GENTLE { east.gentle_speed(simd) } else { east.speed(simd) });
        let [south, south_flux] =
            south.carry(if GENTLE { south.gentle_speed(simd) } else { south.speed(simd) });
        let (from_the_west, from_the_north) = (from_west(*west_flux, east_flux), load(simd, &trail.0[1]));
        let (east_change, south_change) = (east ^ load(simd, &block.east), south ^ load(simd, &block.south));
        (load(simd, &block.level) + from_the_west + from_the_north - east_flux - south_flux)
            .store_array(&mut block.level);
        (block.east, block.south) = (east.to_array(), south.to_array());
        (trail.0, *west_flux) = ([south_change.to_array(), south_flux.to_array()], east_flux);
        if let Some(detail) = details.get_mut(at) {
            (east_flux << FRACTION_BITS).store_array(&mut detail.east_flux);
            (south_flux << FRACTION_BITS).store_array(&mut detail.south_flux);
        }
        let moved = from_the_west | from_the_north | east_flux | south_flux;
        active |= u64::from((moved | east_change | south_change).simd_ne(0).any_true()) << at;
    }
    active
}
