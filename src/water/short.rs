//! *Short* numbers: an integer of twelve bits times a power of two. The full scheme's momentum is computed in them.
//!
//! They span the thirty orders of magnitude that friction does, and the product of two fits an `f32` exactly. So the
//! `cpu` and `gpu` solvers can use floating-point units without ever depending on how those round. This file defines
//! each operation in plain integers.

use std::ops::{Add, Div, Mul};

use super::physics::LOG_ONE;

/// The significant bits of a short number.
pub const SHORT_BITS: u32 = 12;

/// `mantissa·2^exponent`. The mantissa has exactly [`SHORT_BITS`] bits, unless it is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Short {
    mantissa: i64,
    exponent: i32,
}

impl Short {
    /// Cuts a number to twelve bits, toward zero.
    pub fn new(mantissa: i64, exponent: i32) -> Self {
        let Some(top) = mantissa.abs().checked_ilog2() else { return Self { mantissa, exponent: 0 } };
        let excess = top as i32 + 1 - SHORT_BITS as i32;
        Self { mantissa: shifted(mantissa, -excess), exponent: exponent + excess }
    }

    /// An integer, rounded to 24 bits as a conversion to `f32` rounds it, and then cut.
    pub fn of(number: i32) -> Self {
        let number = i64::from(number);
        let half = number.abs().checked_ilog2().map_or(0, |top| 1 << top >> 24);
        Self::new(number + number.signum() * half, 0)
    }

    /// The nearest to a positive coefficient. Between 2⁻⁶⁰ and 2⁶⁰, no product of the scheme leaves an `f32`'s range.
    pub fn nearest(value: f64) -> Self {
        const LIMIT: f64 = (1_u64 << 60) as f64;
        let bits = (value.clamp(1.0 / LIMIT, LIMIT) as f32).to_bits() + (1 << (23 - SHORT_BITS));
        Self::from_rough_log2(bits as i32 - 127 * LOG_ONE)
    }

    /// The same number as an `f32`, which holds it exactly.
    pub fn to_f32(self) -> f32 {
        (self.mantissa as f64 * f64::from_bits(((1023 + self.exponent) as u64) << 52)) as f32
    }

    /// The whole part of its product with another, without a cut between, and at most `limit` either way.
    pub fn times(self, other: Self, limit: i32) -> i32 {
        let product = shifted(self.mantissa * other.mantissa, (self.exponent + other.exponent).min(32));
        product.clamp((-limit).into(), limit.into()) as i32
    }

    /// This times a power of two.
    pub fn scaled(self, octaves: i32) -> Self {
        Self::new(self.mantissa, self.exponent + octaves)
    }

    /// The root of a number that is not negative.
    pub fn sqrt(self) -> Self {
        let shift = 32 + self.exponent.rem_euclid(2);
        Self::new((self.mantissa << shift).isqrt(), (self.exponent - shift) / 2)
    }

    /// √(self² + other²).
    pub fn hypot(self, other: Self) -> Self {
        (self * self + other * other).sqrt()
    }

    /// log₂ of the magnitude, as a straight line within each octave. Zero counts as 2⁻¹²⁷.
    pub fn rough_log2(self) -> i32 {
        let fraction = ((self.mantissa.abs() as i32) << (24 - SHORT_BITS)) - LOG_ONE;
        let octave = self.exponent + SHORT_BITS as i32 - 1;
        if self.mantissa == 0 { -127 * LOG_ONE } else { octave * LOG_ONE + fraction }
    }

    /// The inverse of [`Self::rough_log2`].
    pub fn from_rough_log2(log: i32) -> Self {
        Self::new((LOG_ONE + log.rem_euclid(LOG_ONE)).into(), log.div_euclid(LOG_ONE) - 23)
    }

    /// The smaller of two that are not negative.
    pub fn min(self, other: Self) -> Self {
        if self.rough_log2() < other.rough_log2() { self } else { other }
    }
}

impl Mul for Short {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for Short {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new((self.mantissa << 32) / other.mantissa, self.exponent - 32 - other.exponent)
    }
}

/// For numbers that are not negative.
impl Add for Short {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let [small, large] = if self.min(other) == self { [self, other] } else { [other, self] };
        let aligned = shifted(small.mantissa, (small.exponent - large.exponent).min(0));
        Self::new(large.mantissa + aligned, large.exponent)
    }
}

/// `number·2^bits`, toward zero.
fn shifted(number: i64, bits: i32) -> i64 {
    if bits >= 0 { number << bits } else { number.signum() * (number.abs() >> (-bits).min(63)) }
}
