//! The momentum equation for sixteen faces at once.
//!
//! Integers below 2²⁴ convert to `f32` exactly, and the bits of the result are a first guess at their logarithm. That,
//! its inverse and a correctly rounded square root are the only uses of floating point, and each has one exact answer.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};

use super::prefetch::Upcoming;
use super::row::{Lanes, load};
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

/// Sixteen faces on their way through the steps below.
///
/// From levels to flux is a chain of some fifty operations, each of which waits for the last. Taking many faces through
/// one short step at a time keeps all of the processor's vector units busy.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Crossing {
    /// 256 times the velocity before friction; in the end, the new velocity.
    pub velocity: Lanes,
    /// The difference in level; in the end, the flux.
    pub flux: Lanes,
    depth: Lanes,
    log_x: Lanes,
    /// The logarithm of the speed, then of its share, then the speed after friction.
    speed: Lanes,
}

impl Crossing {
    /// The first step: gravity, and the depth of the flow.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, faces: Faces<S>, physics: &Physics) {
        let Faces { levels: [first, second], sills, velocity, in_line, friction } = faces;
        let drop = (first - second).min(physics.max_drop).max(-physics.max_drop);
        let pushed = velocity * 248 + (in_line << 2) + drop * physics.gravity;
        let depth = pushed.simd_lt(0).select(second - sills[1], first - sills[0]);
        depth.min(physics.max_depth).max(0).store_array(&mut self.depth);
        pushed.store_array(&mut self.velocity);
        drop.store_array(&mut self.flux);
        friction.store_array(&mut self.log_x);
    }

    #[inline(always)]
    fn take_logarithms<S: Simd>(&mut self, simd: S) {
        // Cancels the two biases.
        const REBIAS: i32 = (BIAS >> 8).wrapping_mul(FOUR_THIRDS).wrapping_sub(BIAS);
        let log_speed = biased_log2((load(simd, &self.velocity).abs() >> 8).max(1));
        let log_power = (biased_log2(load(simd, &self.depth)) >> 8) * FOUR_THIRDS;
        (load(simd, &self.log_x) + REBIAS + log_speed - log_power).store_array(&mut self.log_x);
        log_speed.store_array(&mut self.speed);
    }

    /// Finds the share of the speed that light friction takes, or that heavy friction leaves.
    #[inline(always)]
    fn find_share<S: Simd>(&mut self, simd: S) {
        let log_x = load(simd, &self.log_x);
        let octaves = log_x >> 16;
        let nearness = (octaves + (1024 - 128)).min((octaves >> 2) - octaves + (1024 + 96)).max(0);
        let cubic = (nearness * nearness * nearness) >> 7;
        let log_speed = load(simd, &self.speed);
        let taken = log_speed + log_x - LOG_ONE / 32 - (cubic + cubic);
        let left = log_speed - ((log_x + cubic) >> 1);
        log_x.simd_lt(LOG_ONE).select(taken, left).store_array(&mut self.speed);
    }

    #[inline(always)]
    fn slow_down<S: Simd>(&mut self, simd: S, physics: &Physics) {
        let (share, speed) = (biased_exp2(load(simd, &self.speed)), load(simd, &self.velocity).abs() >> 8);
        let slowed = load(simd, &self.log_x).simd_lt(LOG_ONE).select(speed - share, share);
        let root = i32x16::truncate_from(load(simd, &self.depth).to_float::<f32x16<S>>().sqrt());
        // Where a face is dry `slowed` is meaningless, perhaps negative, and the critical speed is zero.
        slowed
            .cast_unsigned()
            .min((root * physics.weir).cast_unsigned())
            .cast_signed()
            .store_array(&mut self.speed);
    }

    #[inline(always)]
    fn carry<S: Simd>(&mut self, simd: S) {
        let (speed, drop) = (load(simd, &self.speed), load(simd, &self.flux));
        let flux = flux(speed.cast_unsigned(), load(simd, &self.depth).cast_unsigned()).cast_signed();
        let moves = (flux | drop.abs()).simd_gt(1);
        let zero = i32x16::splat(simd, 0);
        let (speed, flux) = (moves.select(speed, zero), moves.select(flux, zero));
        let backwards = load(simd, &self.velocity).simd_lt(0);
        backwards.select(-speed, speed).store_array(&mut self.velocity);
        backwards.select(-flux, flux).store_array(&mut self.flux);
    }
}

/// Takes the faces of some blocks, which have had [`Crossing::push`], through the other steps.
#[inline(always)]
pub fn finish<S: Simd>(simd: S, crossings: &mut [[Crossing; 2]], physics: &Physics, upcoming: Upcoming) {
    for (at, [east, south]) in crossings.iter_mut().enumerate() {
        upcoming.fetch::<0>(at);
        east.take_logarithms(simd);
        south.take_logarithms(simd);
    }
    for (at, [east, south]) in crossings.iter_mut().enumerate() {
        upcoming.fetch::<1>(at);
        east.find_share(simd);
        south.find_share(simd);
    }
    for (at, [east, south]) in crossings.iter_mut().enumerate() {
        upcoming.fetch::<2>(at);
        east.slow_down(simd, physics);
        south.slow_down(simd, physics);
    }
    for (at, [east, south]) in crossings.iter_mut().enumerate() {
        upcoming.fetch::<3>(at);
        east.carry(simd);
        south.carry(simd);
    }
}

/// `speed·depth` to the nearest unit. The whole product takes 42 bits, so it is made in two parts.
#[inline(always)]
fn flux<S: Simd>(speed: u32x16<S>, depth: u32x16<S>) -> u32x16<S> {
    ((speed >> 10) * depth + (((speed & 1023) * depth) >> 10) + (1 << (VELOCITY_BITS - 11)))
        >> (VELOCITY_BITS - 10)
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
