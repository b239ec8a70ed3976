//! Elevation files: ESRI ASCII grids and GeoTIFF.
//!
//! A [`Raster`] is a [`Frame`] on the map and a height for each cell, in the solver's own unit so that nothing is
//! rounded twice. The readers check the size before they allocate, and stream the values.

mod ascii;
mod frame;
mod geotiff;
#[cfg(test)]
mod tests;
mod words;

use std::io::{BufRead, BufReader, Read, Seek};
use std::path::Path;

pub use ascii::write_ascii;
pub use frame::{Block, Frame, Point};

use super::limits::{ELEVATION_M, to_height};
use super::problem::{Problem, Result, refuse, require};
use crate::grid::Grid;
use crate::platform::files;

/// The height of a cell that has no data.
pub const NODATA: i32 = i32::MIN;

/// The value that marks missing data in a file that names none.
const USUAL_NODATA: f64 = -9999.0;

const IN_DEGREES: &str = "the grid is in degrees of longitude and latitude. Reproject it to metres, as with \
                          `gdalwarp -t_srs EPSG:28992` for the Netherlands";
const NOT_IN_METRES: &str = "the grid's coordinates are in feet or another unit than metres. Reproject it with \
                             `gdalwarp -t_srs` to a system in metres";
const MERCATOR: &str = "the grid is in Web Mercator, which stretches lengths away from the equator: areas and \
                        volumes come out too large. Reproject it to a local system for true figures";

/// A height for each cell of a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    /// Where the cells lie.
    pub frame: Frame,
    /// Heights in the solver's unit, or [`NODATA`].
    pub heights: Grid<i32>,
}

/// The small text files that describe an elevation file from beside it.
#[derive(Default)]
struct Sidecars {
    /// The `.prj` file: the coordinate system as well-known text.
    projection: Option<String>,
    /// The `.tfw` file: six numbers that place a plain TIFF on the map.
    world: Option<String>,
}

impl Raster {
    /// Reads a file of either format, whatever its name. What the user should know about it goes to `notices`.
    pub fn open(path: &Path, notices: &mut Vec<String>) -> Result<Self> {
        let mut file =
            files::open(path).map(BufReader::new).map_err(|error| Problem::unreadable(path, &error))?;
        file.fill_buf().map_err(|error| Problem::unreadable(path, &error))?;
        let sidecars = Sidecars { projection: sidecar(path, "prj"), world: sidecar(path, "tfw") };
        Self::read(file, &sidecars, notices).map_err(|problem| problem.within(path.display()))
    }

    fn read(mut file: impl BufRead + Seek, sidecars: &Sidecars, notices: &mut Vec<String>) -> Result<Self> {
        if let Some(projection) = &sidecars.projection {
            check_projection(projection, notices)?;
        }
        match file.fill_buf().map_err(Problem::new)? {
            [] => refuse!("the file is empty. Save the grid again"),
            [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => {
                geotiff::read(file, sidecars.world.as_deref(), notices)
            }
            [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] => refuse!("the file is an archive. Unpack it first"),
            _ => ascii::read(file, notices),
        }
    }

    /// A raster whose height in metres `height_at` gives at each cell's centre.
    pub fn from_fn(frame: Frame, height_at: impl Fn(Point) -> f64) -> Self {
        let heights = Grid::from_fn(frame.width, frame.height, |pos| to_height(height_at(frame.centre(pos))));
        Self { frame, heights }
    }

    /// The lowest and the highest height, unless no cell has data.
    pub fn range(&self) -> Option<[i32; 2]> {
        let known = || self.heights.values().iter().copied().filter(|&height| height != NODATA);
        Some([known().min()?, known().max()?])
    }

    /// How many cells have no data.
    pub fn nodata_cells(&self) -> usize {
        self.heights.values().iter().filter(|&&height| height == NODATA).count()
    }
}

/// The start of the file beside `path` that has this extension, in either case.
fn sidecar(path: &Path, extension: &str) -> Option<String> {
    const LONGEST: u64 = 1 << 16;
    let file = [extension.to_owned(), extension.to_uppercase()]
        .into_iter()
        .find_map(|extension| files::open(&path.with_extension(extension)).ok())?;
    let mut bytes = Vec::new();
    file.take(LONGEST).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

fn check_projection(text: &str, notices: &mut Vec<String>) -> Result<()> {
    let text = text.to_uppercase();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let geographic = has(&["GEOGCS", "GEOGCRS", "GEOGRAPHIC"]) && !has(&["PROJCS", "PROJCRS"]);
    require!(!geographic, "its .prj file says that {IN_DEGREES}");
    require!(!has(&["FOOT", "FEET"]), "its .prj file says that {NOT_IN_METRES}");
    if has(&["WEB_MERCATOR", "PSEUDO-MERCATOR"]) {
        notices.push(MERCATOR.to_owned());
    }
    Ok(())
}

/// Whether a stored value marks missing data: the declared mark, NaN, or about the largest 32-bit float.
fn is_nodata(value: f64, mark: f64) -> bool {
    // A mark is often written with fewer digits than the values that it matches.
    value.is_nan() || value.abs() >= 1e38 || value as f32 == mark as f32
}

/// A height in the solver's unit, if it is within the range that the solver supports.
fn checked_height(metres: f64) -> Result<i32> {
    require!(
        ELEVATION_M.contains(&metres),
        "the value {metres} is outside the range of {} to {} m. If it marks missing data, declare it as the \
         file's nodata value; if the unit is not metres, convert it",
        ELEVATION_M.start(),
        ELEVATION_M.end()
    );
    Ok(to_height(metres))
}
