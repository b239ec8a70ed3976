//! [Short numbers](crate::water::short), sixteen at a time, held in `f32`s.
//!
//! A product of two is exact. A sum, quotient or root may round, but never across what [`cut`] keeps.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16};

use crate::water::physics::LOG_ONE;
use crate::water::short::SHORT_BITS;

/// What the bits of an `f32` add to its logarithm.
pub const BIAS: i32 = 127 * LOG_ONE;

#[inline(always)]
pub fn bits<S: Simd>(number: f32x16<S>) -> i32x16<S> {
    number.bitcast()
}

/// Keeps twelve bits.
#[inline(always)]
pub fn cut<S: Simd>(number: f32x16<S>) -> f32x16<S> {
    (bits(number) & (-1 << (24 - SHORT_BITS))).bitcast()
}

#[inline(always)]
pub fn short<S: Simd>(number: i32x16<S>) -> f32x16<S> {
    cut(number.to_float())
}

/// Toward zero.
#[inline(always)]
pub fn whole<S: Simd>(number: f32x16<S>) -> i32x16<S> {
    i32x16::truncate_from(number)
}

#[inline(always)]
pub fn hypot<S: Simd>(one: f32x16<S>, other: f32x16<S>) -> f32x16<S> {
    cut(cut(cut(one * one) + cut(other * other)).sqrt())
}

/// The low sixteen bits of `one`, with their sign, times `other`, which is from 0 to 2¹⁵ − 1.
///
/// It takes half the time of a full product.
#[inline(always)]
pub fn short_product<S: Simd>(one: i32x16<S>, other: i32x16<S>) -> i32x16<S> {
    one.bitcast::<i16x32<S>>().pairwise_dot_product(other.bitcast::<i16x32<S>>())
}
