//! An elevation file for the game to be played on.

use std::path::Path;

use super::limits::to_metres;
use super::problem::{Problem, Result};
use super::raster::{Hints, NODATA, Raster};
use crate::mapgen::real::Elevation;

/// Reads any file that the lab reads. What the user should know about it goes to `notices`.
pub fn read_elevation(path: &Path, hints: Hints, notices: &mut Vec<String>) -> Result<Elevation> {
    hints.check()?;
    let Raster { frame, heights, .. } = Raster::open(path, hints, notices)?;
    let cm = |&it: &i32| if it == NODATA { Elevation::BLANK } else { (to_metres(it) * 100.0).round() as i32 };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into();
    Elevation::new(name, (frame.cell_m * 1000.0).round() as i64, heights.map(cm))
        .map_err(|unfit| Problem::new(unfit).within(path.display()))
}
