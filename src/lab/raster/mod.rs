//! Elevation files, as people have them, and the grids that go back to them.
//!
//! A reader gives a *scan*: the file's own cells in the file's own [`System`]. A [`Raster`] is that on a [`Frame`] of
//! square cells in true metres, and its [`Georef`] knows the way back. Heights are in the solver's own unit, so that
//! nothing is rounded twice. The readers check the size before they allocate, and stream the values.

mod ascii;
mod frame;
mod geokeys;
mod georef;
mod geotiff;
mod heightmap;
mod mask;
#[cfg_attr(target_family = "wasm", path = "no_projections.rs")]
mod projections;
mod reading;
mod sidecars;
mod system;
#[cfg(test)]
pub mod tests;
mod words;
mod write;
mod xyz;

use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

pub use frame::{Block, Frame, Point, SAME};
pub use georef::Georef;
pub use reading::Hints;
pub use system::System;
pub use write::{Precision, write_ascii, write_geotiff};

use self::georef::Layout;
use self::reading::Reading;
use self::sidecars::Sidecars;
use super::limits::to_height;
use super::problem::{Problem, Result, refuse, require};
use crate::grid::Grid;
use crate::language::say;
use crate::platform::files;

/// The height of a cell that has no data.
pub const NODATA: i32 = i32::MIN;

/// The value that marks missing data in a file that names none.
const USUAL_NODATA: f64 = -9999.0;
/// The largest grid takes this much as 64-bit numbers, with its overviews and room to spare.
const LARGEST_UNPACKED: u64 = 256 << 20;

/// A height for each cell of a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    /// Where the cells lie.
    pub frame: Frame,
    /// Heights in the solver's unit, or [`NODATA`].
    pub heights: Grid<i32>,
    /// How the frame lies in the file's own coordinates.
    pub georef: Georef,
}

/// A file's own cells.
pub struct Scan {
    values: Grid<i32>,
    layout: Layout,
    system: System,
}

impl Scan {
    /// Reads a file of any format. What the user should know about it goes to `notices`.
    pub fn open(path: &Path, hints: Hints, notices: &mut Vec<String>) -> Result<Self> {
        let mut file =
            files::open(path).map(BufReader::new).map_err(|error| Problem::unreadable(path, &error))?;
        file.fill_buf().map_err(|error| Problem::unreadable(path, &error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Sidecars::beside(path)
            .and_then(|sidecars| Self::read(file, &mut Reading { name: &name, sidecars, hints, notices }))
            .map_err(|problem| problem.within(path.display()))
    }

    fn read(mut file: impl BufRead + Seek, reading: &mut Reading) -> Result<Self> {
        let mut unpacked: Box<dyn BufRead> = match file.fill_buf().map_err(Problem::new)? {
            head if needs_seeking(head) => return Self::read_image(file, reading),
            [0x1f, 0x8b, ..] => Box::new(BufReader::new(flate2::bufread::MultiGzDecoder::new(file))),
            #[cfg(not(target_family = "wasm"))]
            [0x28, 0xb5, 0x2f, 0xfd, ..] => {
                Box::new(BufReader::new(zstd::Decoder::with_buffer(file).map_err(Problem::new)?))
            }
            [b'P', b'K', 3, 4, ..] | [0x28, 0xb5, 0x2f, ..] => {
                refuse!("lab-raster-archive")
            }
            _ => Box::new(file),
        };
        let head = unpacked.fill_buf().map_err(damaged)?;
        require!(!head.is_empty(), "lab-raster-empty");
        if needs_seeking(head) {
            Self::read_image(Cursor::new(read_whole(unpacked)?), reading)
        } else if let Some(corner) = heightmap::srtm_corner(reading.name)? {
            heightmap::read_srtm(&read_whole(unpacked)?, corner, reading)
        } else {
            let words = words::Words::new(unpacked)?;
            if words.has_header() { ascii::read(words, reading) } else { xyz::read(words, reading) }
        }
    }

    fn read_image(mut file: impl BufRead + Seek, reading: &mut Reading) -> Result<Self> {
        if file.fill_buf().map_err(Problem::new)?.starts_with(PNG) {
            heightmap::read_png(file, reading)
        } else {
            geotiff::read(file, reading)
        }
    }

    /// Whether it has the very cells of a raster's file, or of its frame.
    pub fn matches(&self, frame: Frame, georef: &Georef) -> bool {
        self.layout.matches(&georef.file) || self.layout.matches(&georef.layout_of(frame))
    }

    /// Its value at the centre of each cell of a frame, and [`NODATA`] where it has none.
    pub fn onto(self, frame: Frame, georef: &Georef) -> Result<Grid<i32>> {
        let convert = georef.system.conversion_to(&self.system)?;
        let place = |pos| convert(georef.to_native(frame.centre(pos))).and_then(|it| self.layout.cell_at(it));
        Ok(Grid::from_fn(frame.width, frame.height, |pos| {
            place(pos).map_or(NODATA, |cell| self.values[cell])
        }))
    }
}

impl From<Raster> for Scan {
    fn from(Raster { frame, heights, georef }: Raster) -> Self {
        Self { values: heights, layout: georef.layout_of(frame), system: georef.system }
    }
}

impl Raster {
    /// Reads an elevation file, and brings it onto square cells in true metres.
    pub fn open(path: &Path, hints: Hints, notices: &mut Vec<String>) -> Result<Self> {
        let scan = Scan::open(path, hints, notices)?;
        Self::of(scan, notices).map_err(|problem| problem.within(path.display()))
    }

    fn of(Scan { values, layout, system }: Scan, notices: &mut Vec<String>) -> Result<Self> {
        let (frame, georef) = Georef::fit(layout, system, notices)?;
        if layout.matches(&georef.layout_of(frame)) {
            return Ok(Self { frame, heights: values, georef });
        }
        // The nearest cell, where an average would take the top off every dike.
        let height =
            |pos| layout.cell_at(georef.to_native(frame.centre(pos))).map_or(NODATA, |it| values[it]);
        Ok(Self { frame, heights: Grid::from_fn(frame.width, frame.height, height), georef })
    }

    /// A raster whose height in metres `height_at` gives at each cell's centre.
    pub fn from_fn(frame: Frame, height_at: impl Fn(Point) -> f64) -> Self {
        Self::plain(
            frame,
            Grid::from_fn(frame.width, frame.height, |pos| to_height(height_at(frame.centre(pos)))),
        )
    }

    /// A raster that comes from no file.
    pub fn plain(frame: Frame, heights: Grid<i32>) -> Self {
        Self { frame, heights, georef: Georef::plain(frame) }
    }

    /// The files beside an elevation file that may say more about it.
    pub fn sidecars(path: &Path) -> impl Iterator<Item = PathBuf> {
        Sidecars::names(path)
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

const PNG: &[u8] = b"\x89PNG";

fn needs_seeking(head: &[u8]) -> bool {
    head.starts_with(PNG)
        || matches!(head, [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..])
}

fn read_whole(file: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(LARGEST_UNPACKED + 1).read_to_end(&mut bytes).map_err(damaged)?;
    require!(bytes.len() as u64 <= LARGEST_UNPACKED, "lab-raster-file-too-large");
    Ok(bytes)
}

fn damaged(error: std::io::Error) -> Problem {
    Problem::new(say!("lab-raster-damaged", error = error.to_string()))
}
