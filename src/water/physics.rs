//! From metres and seconds to the integer coefficients of a pass.
//!
//! Only `+ − × ÷ √` touch floating-point numbers here. IEEE 754 fixes their last bit, so every platform gets the
//! same coefficients.

use super::scheme::FRACTION_BITS;
use super::short::Short;
use super::{METRE, Scheme};

/// Logarithms count 2⁻²³ octaves, which is the layout of an `f32`.
pub(super) const LOG_ONE: i32 = 1 << 23;
/// The power of depth in Manning's law, in 256ths, for the inertial scheme.
pub(super) const FOUR_THIRDS: i32 = 341;

/// The full scheme's differences in level count up to this many units: 128 m.
pub(super) const MAX_DROP: i32 = 128 * METRE;
/// Its gravity adds at most half a cell a pass to a velocity at once.
pub(super) const MAX_PUSH: i32 = 1 << 29;
/// Its gravity acts on each level as it will be 2⁻³ passes later. That damps ripples, and leaves steady flow alone.
pub(super) const LEAD_BITS: u32 = 3;
/// A face lies in a bore where its cells' leads add up to more than their two fractions and 2⁻¹⁰ of their depths.
pub(super) const BORE_BITS: u32 = 10;
/// Its faces stop once their difference in level and their inflow are both down to this many fractions.
pub(super) const AT_REST: i32 = 3;
/// A velocity times a depth has this many bits below a fraction.
pub(super) const FLUX_BITS: u32 = Scheme::Full.velocity_bits() - FRACTION_BITS;

/// 2³² over the golden ratio.
pub(super) const DITHER_STRIDE: u32 = 0x9E37_79B9;

const GRAVITY: f64 = 9.81;
/// (2/3)^1.5: critical flow over a broad crest, as a share of √(g·h) upstream.
pub const WEIR_FROUDE: f64 = 0.544;
/// The time step keeps g·dt²/dx²·h below this.
const STABILITY_LIMIT: f64 = 0.21;
/// The full scheme bears this much, so water that piles up during a batch still flows by its true depth.
const FULL_STABILITY_LIMIT: f64 = 0.26;
/// What cutting to twelve bits takes from friction on average, in octaves.
const FRICTION_CUT: f64 = 0.0006;

/// The coefficients of a pass, for either scheme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    dt_s: f64,
    pub(super) inertial: InertialTerms,
    pub(super) full: FullTerms,
    /// From twice a flux in fractions to 2⁻¹⁶ m²/s, for the records.
    pub(super) discharge: Short,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct InertialTerms {
    /// 256 times the velocity that one unit of difference in level adds in a pass.
    pub gravity: i32,
    /// Differences in level count up to this, which keeps their product with `gravity` in range.
    pub max_drop: i32,
    /// A face's flow depth counts up to this.
    pub max_depth: i32,
    /// log₂ of g·n²·dx, in the scheme's units.
    pub friction: i32,
    /// The critical velocity at a depth of one unit. At `max_depth` it stays just under the greatest velocity.
    pub weir: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct FullTerms {
    /// The velocity that one fraction of difference in level adds in a pass.
    pub gravity: Short,
    /// A face's flow depth counts up to this.
    pub max_depth: i32,
    /// log₂ of g·n²·dx, in the scheme's units.
    pub friction: i32,
    /// The critical velocity at a head of one unit, for each part of a dike's share.
    pub weir: Short,
    /// From a velocity squared to its head in units.
    pub velocity_head: Short,
}

/// A face that stands for its own length of dike has a share of this many parts.
pub(super) const WHOLE_SHARE: i32 = 1 << 12;

impl Physics {
    /// The range of `h_max_m`.
    pub const FLOW_DEPTHS_M: std::ops::RangeInclusive<f64> = 0.1..=50.0;

    /// Coefficients for square cells, a time step, Manning's n, and the depth to which a face's flow is clamped.
    ///
    /// `h_max_m` is brought into [`Self::FLOW_DEPTHS_M`], and a `dt_s` beyond [`Self::stable_dt`] is cut to it.
    pub fn new(cell_size_m: f64, dt_s: f64, manning: f64, h_max_m: f64) -> Self {
        let h_max_m = Self::flow_depth(h_max_m);
        let dt_s = dt_s.min(Self::stable_dt(cell_size_m, h_max_m));
        let alpha = GRAVITY * dt_s * dt_s / (cell_size_m * cell_size_m);
        let friction = GRAVITY * manning * manning * cell_size_m;
        Self {
            dt_s,
            inertial: InertialTerms::new(alpha, friction, h_max_m),
            full: FullTerms::new(alpha, friction),
            discharge: Short::nearest(cell_size_m / dt_s / f64::from(2 << FRACTION_BITS)),
        }
    }

    /// The longest stable time step in water up to `h_max_m` deep.
    pub fn stable_dt(cell_size_m: f64, h_max_m: f64) -> f64 {
        cell_size_m * (STABILITY_LIMIT / (GRAVITY * Self::flow_depth(h_max_m))).sqrt()
    }

    /// The seconds that a pass stands for.
    pub fn dt_s(&self) -> f64 {
        self.dt_s
    }

    /// A velocity of a [`Field`](super::Field) with this scheme, in cells a second.
    pub fn cells_a_second(&self, scheme: Scheme, velocity: i32) -> f64 {
        f64::from(velocity) / cell_a_pass(scheme) / self.dt_s
    }

    fn flow_depth(h_max_m: f64) -> f64 {
        h_max_m.max(*Self::FLOW_DEPTHS_M.start()).min(*Self::FLOW_DEPTHS_M.end())
    }
}

impl InertialTerms {
    fn new(alpha: f64, friction: f64, h_max_m: f64) -> Self {
        let (per_unit, cell_a_pass) = (alpha / f64::from(METRE), cell_a_pass(Scheme::Inertial));
        let gravity = (per_unit * cell_a_pass * 256.0).round() as i32;
        let friction = precise_log2(friction / cell_a_pass)
            + precise_log2(f64::from(METRE)) * f64::from(FOUR_THIRDS) / 256.0;
        Self {
            gravity,
            max_drop: (i32::MAX - 256 * Scheme::Inertial.max_velocity()) / gravity.max(1),
            max_depth: (h_max_m * f64::from(METRE)) as i32,
            friction: fixed_logarithm(friction),
            weir: (WEIR_FROUDE * per_unit.sqrt() * cell_a_pass).round() as i32,
        }
    }
}

impl FullTerms {
    fn new(alpha: f64, friction: f64) -> Self {
        let (per_unit, cell_a_pass) = (alpha / f64::from(METRE), cell_a_pass(Scheme::Full));
        let friction = precise_log2(friction / cell_a_pass) + precise_log2(f64::from(METRE)) * 4.0 / 3.0;
        Self {
            gravity: Short::nearest((per_unit * cell_a_pass / f64::from(1 << FRACTION_BITS)).max(1e-9)),
            max_depth: (Physics::flow_depth(FULL_STABILITY_LIMIT / alpha) * f64::from(METRE)) as i32,
            friction: fixed_logarithm(friction + FRICTION_CUT),
            weir: Short::nearest(WEIR_FROUDE * per_unit.sqrt() * cell_a_pass / f64::from(WHOLE_SHARE)),
            velocity_head: Short::nearest(0.5 / per_unit / (cell_a_pass * cell_a_pass)),
        }
    }
}

fn cell_a_pass(scheme: Scheme) -> f64 {
    f64::from(1 << scheme.velocity_bits())
}

fn fixed_logarithm(octaves: f64) -> i32 {
    (octaves.clamp(-48.0, 24.0) * f64::from(LOG_ONE)).round() as i32
}

/// What the full scheme adds to every flux of a pass before rounding it down.
///
/// The golden ratio spreads these evenly over any run of passes, so a flux of less than a fraction still moves its due.
pub(super) fn dither(passes_before: u32) -> u32 {
    passes_before.wrapping_mul(DITHER_STRIDE) >> (32 - FLUX_BITS)
}

/// log₂ to 24 binary places, by repeated squaring. Zero gives −1023.
pub(super) fn precise_log2(value: f64) -> f64 {
    const MANTISSA_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    let bits = value.abs().to_bits();
    let mut log = (bits >> MANTISSA_BITS) as f64 - 1023.0;
    let mut mantissa = f64::from_bits(bits & ((1 << MANTISSA_BITS) - 1) | 1f64.to_bits());
    for place in 1..=24 {
        mantissa *= mantissa;
        if mantissa >= 2.0 {
            mantissa /= 2.0;
            log += 1.0 / f64::from(1 << place);
        }
    }
    log
}
