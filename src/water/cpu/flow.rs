//! One pass over one row: water crosses its faces.

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::faces::{Crossing, Faces, finish};

use super::prefetch::Upcoming;
use super::row::{Block, BlockPlan, LANES, Lanes, Plan, Row, SpecialFaces, load};
use crate::grid::{Dir, Edge, Pos};
use crate::water::{CEILING, Physics, Pump};

/// The most blocks that go through the steps together. Their crossings stay in the nearest cache.
const GROUP: usize = 8;

/// Room for the work on one row.
#[derive(Default)]
pub struct Scratch {
    /// The east and the south faces of a group of blocks.
    crossings: [[Crossing; 2]; GROUP],
    pumped: Vec<i32>,
}

/// Runs a pass on a row, in place. The row above has had this pass and the row below has not.
///
/// A block is left asleep if neither it nor a neighbour was active in the last pass: it would stay as it is.
#[inline(always)]
pub fn flow<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    physics: &Physics,
    scratch: &mut Scratch,
) {
    if !plan.pumps.is_empty() {
        scratch.pumped.clear();
        scratch.pumped.extend(plan.pumps.iter().map(|pump| pump_flux(pump, row, below)));
    }
    row.was_active = row.active;
    let mut west = West::default();
    let count = plan.blocks.len();
    for word in 0..count.div_ceil(64) {
        let around = above.was_active.word(word) | above.active.word(word) | below.active.word(word);
        let on_the_grid = u64::MAX >> ((word + 1) * 64).saturating_sub(count);
        let (mut awake, mut active) = ((row.was_active.widened_word(word) | around) & on_the_grid, 0);
        while awake != 0 {
            let first = awake.trailing_zeros() as usize;
            let length = ((awake >> first).trailing_ones() as usize).min(GROUP);
            awake ^= ((1 << length) - 1) << first;
            let blocks = word * 64 + first..word * 64 + first + length;
            let crossings = &mut scratch.crossings[..length];
            active |=
                flow_freely(simd, [above, row, below], plan, physics, blocks, &mut west, crossings) << first;
        }
        row.active.set_word(word, active);
    }
    for (pump, &flux) in plan.pumps.iter().zip(&scratch.pumped).filter(|(_, flux)| **flux != 0) {
        apply_pump(pump, flux, row);
    }
}

/// The east faces of the block before `next`.
#[derive(Default)]
struct West {
    next: usize,
    old_velocity: Lanes,
    flux: Lanes,
}

/// Runs a pass on some neighbouring blocks. Returns a bit for each that was active.
#[inline(always)]
fn flow_freely<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    physics: &Physics,
    run: Range<usize>,
    west: &mut West,
    crossings: &mut [[Crossing; 2]],
) -> u64 {
    let (mut west_velocity, mut west_flux) = if west.next == run.start {
        (load(simd, &west.old_velocity), load(simd, &west.flux))
    } else {
        (load(simd, &row.blocks[run.start - 1].east), i32x16::splat(simd, 0))
    };
    let length = crossings.len();
    let (above, below) = (&above.blocks[run.start..][..length], &below.blocks[run.start..][..length]);
    let (blocks, plans) = (&mut row.blocks[run.start..][..length + 1], &plan.blocks[run.start..][..length]);
    let physics = &{ *physics };
    for at in 0..length {
        push(
            [&above[at], &blocks[at], &blocks[at + 1], &below[at]],
            west_velocity,
            &plans[at],
            physics,
            &mut crossings[at],
        );
        west_velocity = load(simd, &blocks[at].east);
    }
    finish(simd, crossings, physics, Upcoming::after([above, &blocks[..length], below]));
    let mut active = 0;
    for at in 0..length {
        active |= u64::from(gather(&mut blocks[at], &above[at], west_flux, &crossings[at])) << at;
        west_flux = load(simd, &crossings[at][0].flux);
    }
    *west = West { next: run.end, old_velocity: west_velocity.to_array(), flux: west_flux.to_array() };
    active
}

/// Starts a block's east and south faces on their way.
#[inline(always)]
fn push<S: Simd>(
    [north, block, next, south]: [&Block; 4],
    west_velocity: i32x16<S>,
    plan: &BlockPlan,
    physics: &Physics,
    crossings: &mut [Crossing; 2],
) {
    let simd = west_velocity.token();
    let (bed, level, east) = (load(simd, &block.bed), load(simd, &block.level), load(simd, &block.east));
    let friction = i32x16::splat(simd, physics.friction);
    let mut east_faces = Faces {
        levels: [level, level.slide::<1>(load(simd, &next.level))],
        sills: [bed.max(bed.slide::<1>(load(simd, &next.bed))); 2],
        velocity: east,
        in_line: west_velocity.slide::<{ LANES - 1 }>(east) + east.slide::<1>(load(simd, &next.east)),
        friction,
    };
    let mut south_faces = Faces {
        levels: [level, load(simd, &south.level)],
        sills: [bed.max(load(simd, &south.bed)); 2],
        velocity: load(simd, &block.south),
        in_line: load(simd, &north.old_south) + load(simd, &south.south),
        friction,
    };
    if let Some(special) = &plan.faces {
        adjust(&mut east_faces, &special[0]);
        adjust(&mut south_faces, &special[1]);
    }
    crossings[0].push(east_faces, physics);
    crossings[1].push(south_faces, physics);
}

/// Gives each cell of a block its four fluxes and its new velocities. Returns whether the block is active.
#[inline(always)]
fn gather<S: Simd>(
    block: &mut Block,
    north: &Block,
    west_flux: i32x16<S>,
    [east, south]: &[Crossing; 2],
) -> bool {
    let simd = west_flux.token();
    let (east_flux, south_flux) = (load(simd, &east.flux), load(simd, &south.flux));
    let inflow = west_flux.slide::<{ LANES - 1 }>(east_flux) + load(simd, &north.south_flux);
    let east_change = load(simd, &east.velocity) ^ load(simd, &block.east);
    let south_change = load(simd, &south.velocity) ^ load(simd, &block.south);
    (load(simd, &block.level) + inflow - east_flux - south_flux).store_array(&mut block.level);
    block.old_south = block.south;
    (block.east, block.south, block.south_flux) = (east.velocity, south.velocity, south.flux);
    (inflow | east_flux | south_flux | east_change | south_change).simd_ne(0).any_true()
}

#[inline(always)]
fn adjust<S: Simd>(faces: &mut Faces<S>, special: &SpecialFaces) {
    faces.sills = [faces.sills[0].max(special.crests[0]), faces.sills[1].max(special.crests[1])];
    faces.friction += load(faces.friction.token(), &special.friction);
}

/// What a pump moves, positive to the east or the south.
fn pump_flux(pump: &Pump, row: &Row, below: &Row) -> i32 {
    let edge = Edge::of(pump.from, pump.dir);
    let level_and_bed = |pos: Pos| {
        let x = pos.x as usize;
        let block = &(if pos.y == edge.sides()[0].y { row } else { below }).blocks[x / LANES];
        (block.level[x % LANES], block.bed[x % LANES])
    };
    let ((inside, bed), (outside, _)) = (level_and_bed(pump.from), level_and_bed(pump.from.step(pump.dir)));
    let runs = outside.wrapping_sub(inside) < pump.lift && outside < CEILING;
    let moved = if runs { (inside.wrapping_sub(bed) >> 2).min(pump.capacity).max(0) } else { 0 };
    if pump.dir == edge.forward() { moved } else { -moved }
}

/// A pump's face is closed to free flow, so its flux can be added afterwards.
fn apply_pump(pump: &Pump, flux: i32, row: &mut Row) {
    let edge = Edge::of(pump.from, pump.dir);
    let x = edge.sides()[0].x as usize;
    let mut raise = |x: usize, units: i32| {
        let level = &mut row.blocks[x / LANES].level[x % LANES];
        *level = level.wrapping_add(units);
        row.active.insert_if(x / LANES, true);
    };
    raise(x, -flux);
    if edge.forward() == Dir::East {
        raise(x + 1, flux);
    } else {
        row.blocks[x / LANES].south_flux[x % LANES] = flux;
    }
}
