//! One pass over one row: water crosses its faces.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::faces::{Faces, cross};
use super::mask::Mask;
use super::row::{LANES, Plan, Row, SpecialFaces, load};
use crate::grid::{Dir, Edge, Pos};
use crate::water::{CEILING, Physics, Pump};

/// Runs a pass on a row, in place. The row above has had this pass and the row below has not.
///
/// A block is left asleep if neither it nor a neighbour was active in the last pass: it would stay as it is.
/// `pumped` is scratch space.
#[inline(always)]
pub fn flow<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    physics: &Physics,
    pumped: &mut Vec<i32>,
) {
    pumped.clear();
    pumped.extend(plan.pumps.iter().map(|pump| pump_flux(pump, row, below)));
    let awake = row.active.widened() | above.was_active | above.active | below.active;
    row.was_active = std::mem::take(&mut row.active);
    if !awake.is_empty() {
        row.active = flow_freely(simd, [above, row, below], plan, physics, awake);
    }
    for (pump, &flux) in plan.pumps.iter().zip(&*pumped).filter(|(_, flux)| **flux != 0) {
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
) -> Mask {
    let count = plan.blocks.len();
    let (above, blocks, below) = (&above.blocks[..count], &mut row.blocks[..=count], &below.blocks[..count]);
    let physics = &{ *physics };
    let (zero, friction) = (i32x16::splat(simd, 0), i32x16::splat(simd, physics.friction));
    let (mut west_velocity, mut west_flux, mut follows) = (zero, zero, 0);
    let mut active = Mask::default();
    for index in awake.blocks() {
        if index >= count {
            break;
        }
        if index != follows {
            (west_velocity, west_flux) = (load(simd, &blocks[index - 1].east), zero);
        }
        let (north, block, next, south) = (&above[index], &blocks[index], &blocks[index + 1], &below[index]);
        let (bed, level) = (load(simd, &block.bed), load(simd, &block.level));
        let (old_east, old_south) = (load(simd, &block.east), load(simd, &block.south));
        let mut east_faces = Faces {
            levels: [level, level.slide::<1>(load(simd, &next.level))],
            sills: [bed.max(bed.slide::<1>(load(simd, &next.bed))); 2],
            velocity: old_east,
            in_line: west_velocity.slide::<{ LANES - 1 }>(old_east)
                + old_east.slide::<1>(load(simd, &next.east)),
            friction,
        };
        let mut south_faces = Faces {
            levels: [level, load(simd, &south.level)],
            sills: [bed.max(load(simd, &south.bed)); 2],
            velocity: old_south,
            in_line: load(simd, &north.old_south) + load(simd, &south.south),
            friction,
        };
        if let Some(special) = &plan.blocks[index].faces {
            adjust(&mut east_faces, &special[0]);
            adjust(&mut south_faces, &special[1]);
        }
        let (east, south) = (cross(east_faces, physics), cross(south_faces, physics));
        let inflow = west_flux.slide::<{ LANES - 1 }>(east.flux) + load(simd, &north.south_flux);

        let block = &mut blocks[index];
        (level + inflow - east.flux - south.flux).store_array(&mut block.level);
        east.velocity.store_array(&mut block.east);
        south.velocity.store_array(&mut block.south);
        old_south.store_array(&mut block.old_south);
        south.flux.store_array(&mut block.south_flux);
        let stirred =
            inflow | east.flux | south.flux | (east.velocity ^ old_east) | (south.velocity ^ old_south);
        active.insert_if(index, stirred.simd_ne(0).any_true());
        (west_velocity, west_flux, follows) = (old_east, east.flux, index + 1);
    }
    active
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
