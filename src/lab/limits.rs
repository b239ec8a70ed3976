//! What the lab accepts, and the step between metres and the solver's units.

use std::ops::RangeInclusive;

use super::problem::{Result, require};
use super::units::HOUR_S;
use crate::water::{MAX_ELEVATION, METRE};

/// Heights of ground, crests and water levels.
pub const ELEVATION_M: RangeInclusive<f64> = -to_metres(MAX_ELEVATION)..=to_metres(MAX_ELEVATION);
/// The side of a cell.
pub const CELL_SIZE_M: RangeInclusive<f64> = 0.01..=10_000.0;
/// The length of a run: up to a year.
pub const DURATION_S: RangeInclusive<f64> = 0.001..=366.0 * 24.0 * HOUR_S;
/// Manning's n, in s/m^⅓.
pub const MANNING: RangeInclusive<f64> = 0.0..=2.0;
/// The depth at which water has arrived.
pub const ARRIVAL_DEPTH_M: RangeInclusive<f64> = 0.0001..=100.0;
/// An inflow or a pump, in m³/s: up to five Amazons.
pub const DISCHARGE: RangeInclusive<f64> = 0.0..=1e6;
/// Rain in mm/h.
pub const RAIN: RangeInclusive<f64> = 0.0..=100_000.0;

/// A height or a depth in the solver's units.
pub fn to_height(metres: f64) -> i32 {
    (metres * f64::from(METRE)).round() as i32
}

/// A height or a depth in metres.
pub const fn to_metres(height: i32) -> f64 {
    height as f64 / METRE as f64
}

/// The value, if it lies in its range. `name` is what the user called it.
pub fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    let (least, greatest) = (range.start(), range.end());
    require!(
        range.contains(&value),
        "lab-value-out-of-range",
        name = name,
        value = value.to_string(),
        least = least.to_string(),
        greatest = greatest.to_string()
    );
    Ok(value)
}
