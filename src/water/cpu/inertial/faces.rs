//! The inertial momentum equation for sixteen faces at once.
//!
//! Integers below 2²⁴ convert to `f32` exactly, and the bits of the result are a first guess at their logarithm. That,
//! its inverse and a correctly rounded square root are the only uses of floating point, and each has one exact answer.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u32x16};

use crate::water::Scheme;
use crate::water::cpu::row::{Lanes, load};
use crate::water::cpu::short::{BIAS, short_product};
use crate::water::physics::{FOUR_THIRDS, InertialTerms, LOG_ONE};

const VELOCITY_BITS: u32 = Scheme::Inertial.velocity_bits();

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
    /// [`InertialTerms::friction`] with the face's roughness.
    pub friction: i32x16<S>,
    /// The difference in level counts up to this.
    pub max_drop: i32x16<S>,
}

/// Sixteen faces on their way through the steps below.
///
/// From levels to flux is a chain of some fifty operations, each of which waits for the last. Taking many faces through
/// one short step at a time keeps all of the processor's vector units busy.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Crossing {
    /// 256 times the velocity before friction.
    pushed: Lanes,
    drop: Lanes,
    depth: Lanes,
    /// The logarithm of the speed times friction's x.
    log_taken: Lanes,
    /// The logarithm of the speed, and then the speed after friction.
    speed: Lanes,
}

/// Below this logarithm of x, friction takes just x times the speed.
const LIGHT: i32 = -7 * LOG_ONE;

/// The logarithms of speed² over depth stay below this where flow is surely slower than critical.
#[inline(always)]
pub fn subcritical(terms: &InertialTerms) -> i32 {
    // The bits are at most a tenth of an octave low. An octave more covers the whole root of a depth of three units.
    2 * ((terms.weir as f32).to_bits() as i32 - BIAS) + (BIAS - 2 * LOG_ONE)
}

impl Crossing {
    /// The first step: gravity, and the depth of the flow.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, faces: Faces<S>, terms: &InertialTerms) {
        let Faces { levels: [first, second], sills, velocity, in_line, friction, max_drop } = faces;
        let drop = (first - second).min(max_drop).max(-max_drop);
        let pushed = (((velocity << 6) + in_line - (velocity + velocity)) << 2) + drop * terms.gravity;
        let depth = pushed.simd_lt(0).select(second - sills[1], first - sills[0]);
        depth.min(terms.max_depth).store_array(&mut self.depth);
        pushed.store_array(&mut self.pushed);
        drop.store_array(&mut self.drop);
        friction.store_array(&mut self.log_taken);
    }

    /// Returns the faces that are not *gentle*: whose friction is not light, or whose flow may be critical.
    #[inline(always)]
    pub fn take_logarithms<S: Simd>(&mut self, simd: S, subcritical: i32) -> mask32x16<S> {
        // Cancels the two biases.
        const REBIAS: i32 = (BIAS >> 8).wrapping_mul(FOUR_THIRDS).wrapping_sub(BIAS);
        let depth = load(simd, &self.depth);
        let log_speed = biased_log2((load(simd, &self.pushed).abs() >> 8).max(1));
        let log_depth = biased_log2(depth);
        let log_x = load(simd, &self.log_taken) + REBIAS + log_speed - (log_depth >> 8) * FOUR_THIRDS;
        (log_speed + log_x).store_array(&mut self.log_taken);
        log_speed.store_array(&mut self.speed);
        depth.simd_gt(0) & (log_x.simd_ge(LIGHT) | (log_speed - log_depth + log_speed).simd_ge(subcritical))
    }

    /// The speed after friction, if all the faces are gentle.
    #[inline(always)]
    pub fn gentle_speed<S: Simd>(&self, simd: S) -> i32x16<S> {
        (load(simd, &self.pushed).abs() >> 8) - biased_exp2(load(simd, &self.log_taken) - LOG_ONE / 32)
    }

    /// Finds the speed after friction for any faces, from the share that light friction takes or heavy friction leaves.
    #[inline(always)]
    pub fn slow_down<S: Simd>(&mut self, simd: S, terms: &InertialTerms) {
        let (log_taken, log_speed) = (load(simd, &self.log_taken), load(simd, &self.speed));
        let log_x = log_taken - log_speed;
        let octaves = log_x >> 16;
        let nearness = (octaves + (1024 - 128)).min((octaves >> 2) - octaves + (1024 + 96)).max(0);
        let cubic = (short_product(nearness, nearness) * nearness) >> 7;
        let (taken, left) = (log_taken - LOG_ONE / 32 - (cubic + cubic), log_speed - ((log_x + cubic) >> 1));
        let is_light = log_x.simd_lt(LOG_ONE);
        let share = biased_exp2(is_light.select(taken, left));
        let slowed = is_light.select((load(simd, &self.pushed).abs() >> 8) - share, share);
        let root = i32x16::truncate_from(load(simd, &self.depth).to_float::<f32x16<S>>().sqrt());
        slowed.min(root * terms.weir).store_array(&mut self.speed);
    }

    /// What [`Self::slow_down`] found.
    #[inline(always)]
    pub fn speed<S: Simd>(&self, simd: S) -> i32x16<S> {
        load(simd, &self.speed)
    }

    /// The last step: the new velocity and the flux. Where a face is dry, all since the first step was meaningless.
    #[inline(always)]
    pub fn carry<S: Simd>(&self, speed: i32x16<S>) -> [i32x16<S>; 2] {
        let simd = speed.token();
        let (depth, zero) = (load(simd, &self.depth), i32x16::splat(simd, 0));
        let flux = flux(speed.cast_unsigned(), depth.cast_unsigned()).cast_signed();
        let moves = (flux | load(simd, &self.drop).abs()).simd_gt(1) & depth.simd_gt(0);
        let (speed, flux) = (moves.select(speed, zero), moves.select(flux, zero));
        let backwards = load(simd, &self.pushed).simd_lt(0);
        [backwards.select(-speed, speed), backwards.select(-flux, flux)]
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
