//! A scene in the making: it finds the files that a key names, and turns areas, lines and series into cells and knots.

use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::file::{self, Area, Line, Pairs};
use super::series_file::SeriesFile;
use super::shape_file::{self, Shape};
use super::shapes::{Step, steps_along};
use super::{Region, Scene, Series, parse, terrain};
use crate::grid::Pos;
use crate::lab::limits::{ELEVATION_M, to_height, within};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::{Hints, Point, Scan};
use crate::language::{phrase, say};
use crate::platform::files;
use crate::water::CellKind;

/// Even a series of a million knots is smaller.
const LARGEST_TEXT_MIB: u64 = 32;

/// The text of a scene, a series or a shape file.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    files::open(path)
        .and_then(|file| file.take((LARGEST_TEXT_MIB << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::unreadable(path, &error))?;
    require!(
        bytes.len() as u64 <= LARGEST_TEXT_MIB << 20,
        "lab-file-too-large",
        path = path.display().to_string(),
        limit = LARGEST_TEXT_MIB
    );
    Ok(parse::decode(&bytes))
}

/// Where a file lies that a scene names. A scene written on Windows should open anywhere.
pub fn path_of(name: &str, folder: &Path) -> PathBuf {
    // Between double quotes, TOML has made control characters of the backslashes in `data\bed.asc` and `new\top.asc`.
    let escapes = [
        ('\\', "/"),
        ('\x08', "/b"),
        ('\t', "/t"),
        ('\n', "/n"),
        ('\x0c', "/f"),
        ('\r', "/r"),
        ('\x1b', "/e"),
    ];
    folder
        .join(escapes.into_iter().fold(name.to_owned(), |name, (escape, meant)| name.replace(escape, meant)))
}

/// A height that the user gave under this name.
pub fn height(name: &str, metres: f64) -> Result<i32> {
    within(name, metres, ELEVATION_M).map(to_height)
}

/// A scene that tables are added to.
#[derive(Clone, Debug)]
pub struct Builder {
    /// The scene so far.
    pub scene: Scene,
    /// Where its files are looked for.
    pub(super) folder: PathBuf,
    /// The date and time at which the run starts, in seconds since 1970.
    pub(super) start_s: f64,
}

impl Builder {
    /// For a scene that names no files.
    pub fn new(scene: Scene) -> Self {
        Self { scene, folder: PathBuf::new(), start_s: 0.0 }
    }

    pub(super) fn notice(&mut self, text: impl std::fmt::Display) {
        self.scene.notices.push(text.to_string());
    }

    /// Reads a text file, and names it in whatever there is to say about it.
    fn read<T>(&mut self, name: &str, parse: impl FnOnce(&str, &mut Vec<String>) -> Result<T>) -> Result<T> {
        let (path, mut notices) = (path_of(name, &self.folder), Vec::new());
        let parsed =
            parse(&read_text(&path)?, &mut notices).map_err(|problem| problem.within(path.display()))?;
        self.scene.notices.extend(notices.iter().map(|notice| format!("{}: {notice}", path.display())));
        self.scene.inputs.push(path);
        Ok(parsed)
    }

    /// A grid of something else than heights.
    pub(super) fn scan(&mut self, name: &str) -> Result<Scan> {
        let hints = Hints { not_heights: true, ..Hints::default() };
        match name.strip_prefix("builtin:") {
            Some(name) => terrain::named(name).map(Scan::from),
            None => Scan::open(&path_of(name, &self.folder), hints, &mut self.scene.notices),
        }
    }

    pub(super) fn series_file(&mut self, name: &str) -> Result<SeriesFile> {
        self.read(name, SeriesFile::parse)
    }

    pub(super) fn shapes(&mut self, name: &str) -> Result<Vec<Shape>> {
        let (frame, georef) = (self.scene.setup.frame, self.scene.setup.georef.clone());
        self.read(name, |text, notices| shape_file::parse(text, frame, &georef, notices))
    }

    /// A series whose values must lie in a range. One of levels may be in other lengths than metres.
    pub(super) fn series(&mut self, series: &file::Series, range: RangeInclusive<f64>) -> Result<Series> {
        let knots = match &series.0 {
            Pairs::Listed(knots) => knots.clone(),
            Pairs::File(name) => {
                let SeriesFile { knots, is_dated, heading } = self.series_file(name)?;
                let is_named = |unit: &&(&str, f64)| {
                    heading.split(|it: char| !it.is_alphabetic()).any(|word| word == unit.0)
                };
                let unit = [("cm", 0.01), ("mm", 0.001), ("ft", 0.3048)]
                    .iter()
                    .find(is_named)
                    .filter(|_| range == ELEVATION_M);
                if let Some(&(unit, _)) = unit {
                    self.notice(say!("lab-series-unit", name = name, unit = unit, heading = heading));
                }
                let (start_s, scale) =
                    (if is_dated { self.start_s } else { 0.0 }, unit.map_or(1.0, |unit| unit.1));
                knots.into_iter().map(|[time_s, value]| [time_s - start_s, value * scale]).collect()
            }
        };
        let series = Series::new(knots)?;
        for value in series.bounds() {
            within(phrase!("lab-value-series").words(), value, range.clone())?;
        }
        let [first_s, last_s] = series.span_s();
        if first_s < last_s && (first_s >= self.scene.setup.duration_s || last_s <= 0.0) {
            self.notice(say!("lab-series-outside", first = first_s.to_string(), last = last_s.to_string()));
        }
        Ok(series)
    }

    fn grid(&self) -> String {
        self.scene.setup.georef.describe(self.scene.setup.frame)
    }

    /// The cell that holds a point in the file's coordinates.
    pub(super) fn cell(&self, point: Point) -> Result<Pos> {
        let setup = &self.scene.setup;
        setup.frame.cell_at(setup.georef.to_frame(point)).ok_or_else(|| {
            Problem::new(say!("lab-area-point-outside", point = format!("{point:?}"), grid = self.grid()))
        })
    }

    /// A shape's cells: those inside a polygon, or those that a line or a point touches.
    pub(super) fn cells_of(&self, shape: &Shape) -> Region {
        let frame = self.scene.setup.frame;
        if shape.is_filled {
            return Region::inside(&frame, &shape.parts);
        }
        // Moved by half a cell, the corners that a line follows are cells.
        let moved = |&[x, y]: &Point| [x - frame.cell_m / 2.0, y + frame.cell_m / 2.0];
        let steps =
            shape.parts.iter().flat_map(|line| steps_along(&frame, &Vec::from_iter(line.iter().map(moved))));
        let points = shape.parts.iter().flatten().filter_map(|&point| frame.cell_at(point));
        steps
            .flat_map(|step| step.face().corners())
            .filter(|&pos| self.scene.field.bed.contains(pos))
            .chain(points)
            .collect()
    }

    /// An area's cells, of which there must be some.
    pub(super) fn any_region(&mut self, area: &Area) -> Result<Region> {
        let (frame, georef) = (self.scene.setup.frame, self.scene.setup.georef.clone());
        let block = |&[x0, y0, x1, y1]: &[f64; 4]| {
            let ([x0, y0], [x1, y1]) = (georef.to_frame([x0, y0]), georef.to_frame([x1, y1]));
            Region::from(frame.block([x0, y0, x1, y1]))
        };
        let region = match area {
            Area::Rectangle(corners) => block(corners),
            Area::Rectangles(all) => all.iter().map(block).collect(),
            Area::Polygon(points) => {
                Region::inside(&frame, &[points.iter().map(|&it| georef.to_frame(it)).collect()])
            }
            Area::File(name) => {
                let parts = Vec::from_iter(self.shapes(name)?.iter().map(|shape| self.cells_of(shape)));
                let missed = parts.iter().filter(|part| part.is_empty()).count();
                if (1..parts.len()).contains(&missed) {
                    self.notice(say!(
                        "lab-area-shapes-missed",
                        missed = missed,
                        count = parts.len(),
                        name = name
                    ));
                }
                parts.into_iter().collect()
            }
        };
        require!(!region.is_empty(), "lab-area-empty", grid = self.grid());
        Ok(region)
    }

    /// The same, and not all of them walls.
    pub(super) fn region(&mut self, area: &Area) -> Result<Region> {
        let region = self.any_region(area)?;
        require!(region.cells().any(|pos| self.scene.field.kind(pos) != CellKind::Wall), "lab-area-nodata");
        Ok(region)
    }

    /// An area's cells, or all.
    pub(super) fn region_or_all(&mut self, area: Option<&Area>) -> Result<Region> {
        let frame = self.scene.setup.frame;
        area.map_or(Ok(frame.block(frame.extent()).into()), |area| self.region(area))
    }

    /// The faces along a line. What lies off the grid is left out, but points in the scene's own text may not.
    pub(super) fn steps(&mut self, line: &Line, may_leave: bool) -> Result<Vec<Step>> {
        let lines = match &line.0 {
            Pairs::Listed(points) => {
                points.iter().filter(|_| !may_leave).try_for_each(|&point| self.cell(point).map(drop))?;
                vec![points.iter().map(|&point| self.scene.setup.georef.to_frame(point)).collect()]
            }
            Pairs::File(name) => Vec::from_iter(self.shapes(name)?.into_iter().flat_map(|shape| shape.parts)),
        };
        let steps = Vec::from_iter(lines.iter().flat_map(|line| steps_along(&self.scene.setup.frame, line)));
        if steps.is_empty() {
            refuse!("lab-area-line-short", grid = self.grid());
        }
        Ok(steps)
    }
}
