//! From metres and seconds to the integer coefficients of a pass.
//!
//! Only `+ − × ÷ √` touch floating-point numbers here. IEEE 754 fixes their last bit, so every platform gets the
//! same coefficients.

use super::METRE;

/// Velocities count 2⁻²² cells a pass.
pub(super) const VELOCITY_BITS: u32 = 22;
/// A quarter of a cell a pass, so that four faces together cannot overdraw a cell.
pub(super) const MAX_VELOCITY: i32 = 1 << (VELOCITY_BITS - 2);
/// Logarithms count 2⁻²³ octaves, which is the layout of an `f32`.
pub(super) const LOG_ONE: i32 = 1 << 23;

/// The power of depth in Manning's law, in 256ths.
pub(super) const FOUR_THIRDS: i32 = 341;

const GRAVITY: f64 = 9.81;
/// The scheme is stable while g·dt²/dx²·h stays below this.
const STABILITY_LIMIT: f64 = 0.21;
/// (2/3)^1.5: critical flow over a broad crest, as a share of √(g·h) upstream.
const WEIR_FROUDE: f64 = 0.544;

/// The coefficients of a pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    dt_s: f64,
    /// 256 times the velocity that one unit of difference in level adds in a pass.
    pub(super) gravity: i32,
    /// Differences in level count up to this, which keeps their product with `gravity` in range.
    pub(super) max_drop: i32,
    /// A face's flow depth counts up to this.
    pub(super) max_depth: i32,
    /// log₂ of g·n²·dx, in the scheme's units.
    pub(super) friction: i32,
    /// The critical velocity at a depth of one unit. At `max_depth` it stays just under [`MAX_VELOCITY`].
    pub(super) weir: i32,
}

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
        let per_unit = alpha / f64::from(METRE);
        let cell_a_pass = f64::from(1 << VELOCITY_BITS);
        let gravity = (per_unit * cell_a_pass * 256.0).round() as i32;
        let friction = precise_log2(GRAVITY * manning * manning * cell_size_m / cell_a_pass)
            + precise_log2(f64::from(METRE)) * f64::from(FOUR_THIRDS) / 256.0;
        Self {
            dt_s,
            gravity,
            max_drop: (i32::MAX - 256 * MAX_VELOCITY) / gravity.max(1),
            max_depth: (h_max_m * f64::from(METRE)) as i32,
            friction: (friction.clamp(-48.0, 24.0) * f64::from(LOG_ONE)).round() as i32,
            weir: (WEIR_FROUDE * per_unit.sqrt() * cell_a_pass).round() as i32,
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

    /// A velocity of [`Field`](super::Field), in cells a second.
    pub fn cells_a_second(&self, velocity: i32) -> f64 {
        f64::from(velocity) / f64::from(1 << VELOCITY_BITS) / self.dt_s
    }

    fn flow_depth(h_max_m: f64) -> f64 {
        h_max_m.max(*Self::FLOW_DEPTHS_M.start()).min(*Self::FLOW_DEPTHS_M.end())
    }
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
