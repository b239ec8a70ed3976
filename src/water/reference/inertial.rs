//! The local-inertial scheme's momentum equation.

use super::Crossing;
use crate::grid::{Dir, Edge};
use crate::water::physics::{FOUR_THIRDS, InertialTerms, LOG_ONE};
use crate::water::{Field, Scheme};

const VELOCITY_BITS: u32 = Scheme::Inertial.velocity_bits();

/// A face's new velocity, and the flux that it carries.
pub fn cross(field: &Field, physics: &InertialTerms, edge: Edge) -> Crossing {
    let [first, second] = edge.sides();
    let forward = edge.forward();
    let velocities = if forward == Dir::East { &field.east } else { &field.south };
    let before = velocities.get(first.step(forward.opposite())).copied().unwrap_or(0);
    let (own, after) = (velocities[first], velocities[second]);

    let max_drop = physics.max_drop.min(field.barrier(edge).max_drop);
    let drop = (field.level(first) - field.level(second)).clamp(-max_drop, max_drop);
    let pushed = (256 * own + 4 * (before + after - 2 * own) + physics.gravity * drop) / 256;
    let (upwind, dir) = if pushed > 0 { (first, forward) } else { (second, forward.opposite()) };
    let depth = (field.level(upwind) - field.sill(upwind, dir)).min(physics.max_depth);
    if pushed == 0 || depth <= 0 {
        return Crossing::default();
    }

    let slowed = after_friction(pushed.abs(), depth, physics.friction + super::roughness(field, edge));
    let critical = physics.weir * depth.isqrt();
    let speed = slowed.min(critical);
    let flux = ((i64::from(speed) * i64::from(depth) + (1 << (VELOCITY_BITS - 1))) >> VELOCITY_BITS) as i32;
    if flux <= 1 && drop.abs() <= 1 {
        // Otherwise the last units of a lake would be handed to and fro for ever.
        return Crossing::default();
    }
    Crossing { velocity: pushed.signum() * speed, flux: pushed.signum() * flux }
}

/// Implicit Manning friction: `speed·F`, where F = 2 / (1 + √(1 + 4x)) and x = friction·speed / depth^(4/3).
///
/// Of F and 1 − F = x·F², the smaller is computed, so that a small error in it stays a small error in the friction.
fn after_friction(speed: i32, depth: i32, log_friction: i32) -> i32 {
    let log_x = log_friction + log2(speed) - (log2(depth) >> 8) * FOUR_THIRDS;
    // F is ½ at x = 2. Away from there log F bends onto its asymptotes, 0 and −½·log x, much as a cubic does.
    let octaves = (log_x - LOG_ONE) >> 16;
    let cubic = |distance: i32| (8 * 128 - distance).max(0).pow(3) >> 7;
    if octaves < 0 {
        speed - exp2(log2(speed) + log_x - 2 * cubic(-octaves) - LOG_ONE / 32)
    } else {
        exp2(log2(speed) - (log_x + cubic(octaves - octaves / 4)) / 2)
    }
}

/// log₂ of a number from 1 to 2²⁴, within 0.014.
fn log2(number: i32) -> i32 {
    let octave = number.ilog2() as i32;
    let fraction = (number << (23 - octave)) - LOG_ONE;
    octave * LOG_ONE + fraction + bulge(fraction)
}

/// The inverse of [`log2`], rounded down.
fn exp2(log: i32) -> i32 {
    let (octave, fraction) = (log.div_euclid(LOG_ONE), log.rem_euclid(LOG_ONE));
    if octave < 0 { 0 } else { (LOG_ONE + fraction - bulge(fraction)) >> (23 - octave) }
}

/// How far log₂(1 + f) lies above f, as a trapezium.
fn bulge(fraction: i32) -> i32 {
    (fraction.min(LOG_ONE - fraction) / 4).min(LOG_ONE / 25 * 2)
}
