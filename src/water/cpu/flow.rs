//! One pass over one row: water crosses its faces.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::faces::{Crossing, Faces, finish};
use super::mask::Mask;
use super::row::{Block, BlockPlan, LANES, Plan, Row, SpecialFaces, load};
use crate::grid::{Dir, Edge, Pos};
use crate::water::{CEILING, Physics, Pump};

/// The most blocks that go through the steps together. Their crossings stay in the nearest cache.
const GROUP: usize = 16;

/// Room for the work on one row.
#[derive(Default)]
pub struct Scratch {
    /// The east and the south faces of a group of blocks.
    crossings: [[Crossing; 2]; GROUP],
    /// Which blocks those are.
    blocks: [usize; GROUP],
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
    let awake = row.active.widened() | above.was_active | above.active | below.active;
    row.was_active = row.active;
    if !awake.is_empty() {
        row.active = flow_freely(simd, [above, row, below], plan, physics, awake, scratch);
    }
    for (pump, &flux) in plan.pumps.iter().zip(&scratch.pumped).filter(|(_, flux)| **flux != 0) {
        apply_pump(pump, flux, row);
    }
}

/// Returns the blocks that were active.
#[inline(always)]
fn flow_freely<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    physics: &Physics,
    awake: Mask,
    scratch: &mut Scratch,
) -> Mask {
    let count = plan.blocks.len();
    let (above, blocks, below) = (&above.blocks[..count], &mut row.blocks[..=count], &below.blocks[..count]);
    let physics = &{ *physics };
    let zero = i32x16::splat(simd, 0);
    let (mut west_velocity, mut west_flux) = (zero, zero);
    let (mut pushed, mut moved) = (0, 0);
    let mut active = Mask::default();
    let mut awake = awake.blocks();
    loop {
        let mut size = 0;
        while size < GROUP
            && let Some(index) = awake.next()
            && index < count
        {
            if index != pushed {
                west_velocity = load(simd, &blocks[index - 1].east);
            }
            let around = [&above[index], &blocks[index], &blocks[index + 1], &below[index]];
            push(around, west_velocity, &plan.blocks[index], physics, &mut scratch.crossings[size]);
            (west_velocity, pushed) = (load(simd, &blocks[index].east), index + 1);
            scratch.blocks[size] = index;
            size += 1;
        }
        finish(simd, scratch.crossings[..size].as_flattened_mut(), physics);
        for (&index, crossings) in scratch.blocks.iter().zip(&scratch.crossings[..size]) {
            if index != moved {
                west_flux = zero;
            }
            active.insert_if(index, gather(&mut blocks[index], &above[index], west_flux, crossings));
            (west_flux, moved) = (load(simd, &crossings[0].flux), index + 1);
        }
        if size < GROUP {
            return active;
        }
    }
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
