//! What stands in for `projections.rs` in a browser, to which the table of projections would add a tenth in size.

use super::{Point, System};
use crate::language::{Phrase, phrase};

pub const WHY_UNKNOWN: Phrase = phrase!("lab-system-browser");

pub fn well_known_text(_code: u16) -> Option<&'static str> {
    None
}

pub fn unit_m(_system: &System) -> Option<f64> {
    None
}

pub fn conversion(_from: &System, _to: &System) -> Option<fn(Point) -> Option<Point>> {
    None
}
