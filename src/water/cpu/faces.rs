//! The momentum equation for sixteen faces at once.
//!
//! Integers below 2²⁴ convert to `f32` exactly, and the bits of the result are a first guess at their logarithm. That,
//! its inverse and a correctly rounded square root are the only uses of floating point, and each has one exact answer.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use crate::water::Physics;
use crate::water::physics::{FOUR_THIRDS, LOG_ONE, VELOCITY_BITS};

/// What the bits of an `f32` add to its logarithm.
const BIAS: i32 = 127 * LOG_ONE;

/// Faces as they stand before a pass. Each lies between a first cell and a second, to its east or south.
#[derive(Clone, Copy)]
pub struct Faces<S: Simd> {
    /// The levels of the two cells.
    pub levels: [i32x16<S>; 2],
    /// The sills for water that leaves the first cell and the second.
    pub sills: [i32x16<S>; 2],
    /// The face's own velocity.
    pub velocity: i32x16<S>,
    /// The sum of the velocities of the faces before and after it.
    pub in_line: i32x16<S>,
    /// [`Physics::friction`] with the face's roughness.
    pub friction: i32x16<S>,
}

/// What crosses the faces in a pass, positive from the first cell to the second.
#[derive(Clone, Copy)]
pub struct Crossing<S: Simd> {
    pub velocity: i32x16<S>,
    pub flux: i32x16<S>,
}

#[inline(always)]
pub fn cross<S: Simd>(faces: Faces<S>, physics: &Physics) -> Crossing<S> {
    let Faces { levels: [first, second], sills, velocity, in_line, friction } = faces;
    let zero = i32x16::splat(first.token(), 0);

    let drop = (first - second).min(physics.max_drop).max(-physics.max_drop);
    let pushed = velocity * 248 + (in_line << 2) + drop * physics.gravity;
    let backwards = pushed.simd_lt(0);
    let depth = backwards.select(second - sills[1], first - sills[0]).min(physics.max_depth).max(0);

    let slowed = after_friction(pushed.abs() >> 8, depth, friction);
    let critical = i32x16::truncate_from(depth.to_float::<f32x16<S>>().sqrt()) * physics.weir;
    // Where a face is dry `slowed` is meaningless, perhaps negative, and `critical` is zero.
    let speed = slowed.cast_unsigned().min(critical.cast_unsigned());
    let flux = flux(speed, depth.cast_unsigned()).cast_signed();
    let stopped = flux.simd_eq(0) & (drop + 1).cast_unsigned().simd_le(2);
    let speed = stopped.select(zero, speed.cast_signed());
    Crossing { velocity: backwards.select(-speed, speed), flux: backwards.select(-flux, flux) }
}

#[inline(always)]
fn after_friction<S: Simd>(speed: i32x16<S>, depth: i32x16<S>, friction: i32x16<S>) -> i32x16<S> {
    // Cancels the two biases in `log_x`.
    const REBIAS: i32 = (BIAS >> 8).wrapping_mul(FOUR_THIRDS).wrapping_sub(BIAS);
    let log_speed = biased_log2(speed.max(1));
    let log_x = log_speed + (friction + REBIAS) - (biased_log2(depth) >> 8) * FOUR_THIRDS;
    let octaves = (log_x >> 16) - 128;
    let nearness = (octaves + 1024).min((octaves >> 2) - octaves + 1024).max(0);
    let cubic = (nearness * nearness * nearness) >> 7;
    let light = octaves.simd_lt(0);
    let log_share = light.select(log_x - (cubic + cubic) - LOG_ONE / 32, -((log_x + cubic) >> 1));
    let share = biased_exp2(log_speed + log_share);
    light.select(speed - share, share)
}

/// `speed·depth` without its fraction. The whole product takes 42 bits, so it is made in two parts.
#[inline(always)]
fn flux<S: Simd>(speed: u32x16<S>, depth: u32x16<S>) -> u32x16<S> {
    ((speed >> 10) * depth + (((speed & 1023) * depth) >> 10)) >> (VELOCITY_BITS - 10)
}

#[inline(always)]
fn biased_log2<S: Simd>(number: i32x16<S>) -> i32x16<S> {
    let bits: i32x16<S> = number.to_float::<f32x16<S>>().bitcast();
    bits + bulge(bits)
}

#[inline(always)]
fn biased_exp2<S: Simd>(log: i32x16<S>) -> i32x16<S> {
    i32x16::truncate_from((log - bulge(log)).bitcast::<f32x16<S>>())
}

/// Read as a signed number, a fraction's magnitude is its distance from the nearest whole octave.
#[inline(always)]
fn bulge<S: Simd>(log: i32x16<S>) -> i32x16<S> {
    ((log << 9).unsigned_abs() >> 11).cast_signed().min(LOG_ONE / 25 * 2)
}
