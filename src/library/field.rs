//! Ground, water and forcing, before they run.

use super::{Error, Scheme};
use crate::grid::Grid;
use crate::lab::limits::{CELL_SIZE_M, DURATION_S, ELEVATION_M, MANNING, to_height, to_metres, within};
use crate::lab::raster::{Frame, NODATA, Raster};
use crate::lab::scene::file::{self, Pairs};
use crate::lab::scene::{Builder, Nodata, Scene};
use crate::water::CellKind;

/// `[x, y]` in metres from the south-western corner of a field, with `y` to the north.
pub type Point = [f64; 2];

/// `[x0, y0, x1, y1]`: the cells whose centres lie in this rectangle or on it.
pub type Area = [f64; 4];

/// A way across the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up the map.
    North,
    /// To its right.
    East,
    /// Down.
    South,
    /// To its left.
    West,
}

/// Something that acts on the water or stands in its way. Each is the table of that name in a scene file.
///
/// A series is `[seconds, value]` pairs: linear between them, and constant before and after.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Forcing {
    /// Holds an area to a series of levels, in metres.
    Sea(Area, Vec<[f64; 2]>),
    /// Adds a series of discharges, in m³/s, to the land of an area.
    Inflow(Area, Vec<[f64; 2]>),
    /// Adds a series of rates, in mm/h, to each cell of an area.
    Rain(Area, Vec<[f64; 2]>),
    /// Lets so many mm/h soak away in an area.
    Infiltration(Area, f64),
    /// Swallows all the water that reaches an area.
    Drain(Area),
    /// Lets water leave through an area on the grid's edge, at the normal depth for this slope.
    Outflow(Area, f64),
    /// Gives an area this Manning's n, from a sixteenth of the field's to sixteen times it.
    Roughness(Area, f64),
    /// A thin dike along a line, with its crest at this level.
    Dike(Vec<Point>, f64),
    /// One-way doors in the dikes that cross an area, or else at its front.
    Sluice(Area, Direction),
    /// Carries a series of discharges, in m³/s, through an area.
    Pump(Area, Direction, Vec<[f64; 2]>),
    /// Cuts the dikes and the ground of an area.
    Breach {
        /// Where.
        area: Area,
        /// Down to this level.
        sill_m: f64,
        /// From this time on.
        at_s: f64,
        /// The time that it takes to reach its full size, which may be zero.
        grows_s: f64,
    },
    /// Measures what crosses a line, for [`Simulation::crossed_m3`](super::Simulation::crossed_m3).
    Section(Vec<Point>),
}

/// A grid of square cells with closed edges, and all that a flood on it starts from.
///
/// It starts dry, with the [full](Scheme::Full) scheme and a Manning's n of 0.04.
#[derive(Clone, Debug)]
pub struct Field(pub(super) Builder);

impl Field {
    /// A field of up to 4096 cells a side. `ground_m` gives the height at each cell's centre, or NaN for a wall.
    pub fn new(
        columns: usize,
        rows: usize,
        cell_m: f64,
        ground_m: impl Fn(Point) -> f64,
    ) -> Result<Self, Error> {
        let build = || {
            Frame::check_size(columns as u64, rows as u64)?;
            let cell_m = within("the cell size", cell_m, CELL_SIZE_M)?;
            let frame = Frame { width: columns as i32, height: rows as i32, cell_m, origin: [0.0; 2] };
            let mut heights = Grid::filled(frame.width, frame.height, NODATA);
            for pos in heights.positions() {
                if let Some(height_m) =
                    Some(ground_m(frame.centre(pos))).filter(|height_m| !height_m.is_nan())
                {
                    heights[pos] = to_height(within("the ground", height_m, ELEVATION_M)?);
                }
            }
            Scene::bare("", Raster::plain(frame, heights), Nodata::Wall, *DURATION_S.end())
        };
        let mut field = Self(Builder::new(build().map_err(Error::new)?));
        field.set_scheme(Scheme::Full);
        Ok(field)
    }

    /// Chooses the equations.
    pub fn set_scheme(&mut self, scheme: Scheme) {
        self.0.scene.set_scheme(scheme);
    }

    /// Sets Manning's n, from 0 to 2. Rough areas that were added before keep their proportion to it.
    pub fn set_manning(&mut self, manning: f64) -> Result<(), Error> {
        self.0.scene.setup.manning = within("Manning's n", manning, MANNING).map_err(Error::new)?;
        Ok(())
    }

    /// Fills each cell up to the level that `level_m` gives at its centre. Ground above that is dry.
    pub fn fill(&mut self, level_m: impl Fn(Point) -> f64) -> Result<(), Error> {
        let Scene { setup, field, .. } = &mut self.0.scene;
        let mut depths = field.depth.clone();
        for pos in depths.positions().filter(|&pos| field.kind(pos) != CellKind::Wall) {
            let level_m = level_m(setup.frame.centre(pos)).max(to_metres(field.bed[pos]));
            depths[pos] =
                to_height(within("the level", level_m, ELEVATION_M).map_err(Error::new)?) - field.bed[pos];
        }
        field.depth = depths;
        Ok(())
    }

    /// Adds forcing. Seas and drains should come before inflows, and dikes before their sluices and breaches.
    pub fn add(&mut self, forcing: Forcing) -> Result<(), Error> {
        let area = file::Area::Rectangle;
        let (series, line) =
            (|knots| file::Series(Pairs::Listed(knots)), |points| file::Line(Pairs::Listed(points)));
        let (builder, name) = (&mut self.0, |towards: Direction| format!("{towards:?}"));
        let added = match forcing {
            Forcing::Sea(cells, levels) => {
                builder.add_sea(&file::Forced { area: area(cells), series: series(levels) })
            }
            Forcing::Inflow(cells, rates) => {
                builder.add_inflow(&file::Forced { area: area(cells), series: series(rates) })
            }
            Forcing::Rain(cells, rates) => {
                builder.add_rain(&file::Rain { area: Some(area(cells)), series: series(rates) })
            }
            Forcing::Infiltration(cells, mm_per_h) => {
                builder.add_infiltration(&file::Infiltration { area: Some(area(cells)), mm_per_h })
            }
            Forcing::Drain(cells) => builder.add_drain(&file::Drain { area: area(cells) }),
            Forcing::Outflow(cells, slope) => {
                builder.add_outflow(&file::Outflow { area: area(cells), slope })
            }
            Forcing::Roughness(cells, manning) => builder.add_roughness(&file::Roughness {
                area: Some(area(cells)),
                manning: Some(manning),
                grid: None,
            }),
            Forcing::Dike(points, crest_m) => builder.add_dike(&file::Dike {
                area: None,
                line: Some(line(points)),
                crest_m,
                opens: None,
                length_share: None,
            }),
            Forcing::Sluice(cells, towards) => builder.add_sluice(&file::Sluice {
                area: area(cells),
                towards: name(towards),
                sill_m: None,
                crest_m: None,
            }),
            Forcing::Pump(cells, towards, rates) => builder.add_pump(&file::Pump {
                area: area(cells),
                towards: name(towards),
                series: series(rates),
                lift_m: None,
            }),
            Forcing::Breach { area: cells, sill_m, at_s, grows_s } => builder.add_breach(&file::Breach {
                area: area(cells),
                at_s,
                sill_m: Some(sill_m),
                grows_s: Some(grows_s),
            }),
            Forcing::Section(points) => {
                let name = builder.scene.works.sections.len().to_string();
                builder.add_section(&file::Section { name, line: line(points) })
            }
        };
        added.map_err(Error::new)
    }
}
