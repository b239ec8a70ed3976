//! From a scene file's keys to cells and edits, checking each against the grid.

use std::ops::RangeInclusive;
use std::path::Path;

use clap::ValueEnum;

use super::file::{self, Area, Knots, SceneFile, points};
use super::shapes::{faces_along, faces_of, outlet};
use super::works::{Edit, Gauge, MAX_SEAS, Mill, Sea, Supply, SupplyKind};
use super::{Nodata, Scene, Series, terrain};
use crate::grid::Dir;
use crate::lab::limits::{DISCHARGE, DURATION_S, ELEVATION_M, MANNING, RAIN, to_height, to_metres, within};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::{Block, NODATA, Point, Raster};
use crate::water::{CellKind, MAX_ELEVATION};

/// The most that an inflow may deepen its cells in the time that water takes to cross one of them at 1 m/s.
const STEEPEST_INFLOW_M: f64 = 2000.0;
/// How far the solver lets a cell's Manning's n depart from the scene's.
const ROUGHNESS_FACTOR: RangeInclusive<f64> = 1.0 / 16.0..=16.0;

impl Scene {
    /// Builds the scene that a file describes. Its grids are looked for in `folder`.
    pub(in crate::lab) fn from_text(text: &str, folder: &Path, name: &str) -> Result<Self> {
        let file = SceneFile::parse(text)?;
        let duration_s = within("`duration_s`", file.duration_s, DURATION_S)?;
        let nodata = Nodata::from_str(file.nodata.as_deref().unwrap_or("wall"), true)
            .map_err(|_| Problem::new("`nodata` must be \"wall\", \"fill\" or \"water\""))?;
        let mut notices = Vec::new();
        let ground = open_grid(&file.dem, folder, &mut notices).map_err(|problem| problem.within("`dem`"))?;
        let mut scene = Self::bare(file.title.as_deref().unwrap_or(name), ground, nodata, duration_s)?;
        scene.notices = notices;
        scene.setup.description = file.description.as_deref().unwrap_or("").trim().to_owned();
        scene.setup.manning = within("`manning`", file.manning.unwrap_or(scene.setup.manning), MANNING)?;
        match (file.initial_level_m, &file.initial_depth) {
            (Some(_), Some(_)) => refuse!("it has both `initial_level_m` and `initial_depth`. Keep one"),
            (Some(level), None) => scene.fill_to(height("`initial_level_m`", level)?),
            (None, Some(name)) => {
                scene.pour(name, folder).map_err(|problem| problem.within("`initial_depth`"))?
            }
            (None, None) => {}
        }
        scene.add_tables(&file)?;
        Ok(scene)
    }

    fn add_tables(&mut self, file: &SceneFile) -> Result<()> {
        self.add_each("roughness", &file.roughness, Self::add_roughness)?;
        // Seas and drains come first, since an inflow is shared among the cells that they leave.
        self.add_each("sea", &file.sea, Self::add_sea)?;
        self.add_each("drain", &file.drain, |scene, drain| {
            scene.apply(&Edit::Drain(scene.block(drain.area.0)?));
            Ok(())
        })?;
        self.add_each("inflow", &file.inflow, Self::add_inflow)?;
        self.add_each("rain", &file.rain, Self::add_rain)?;
        self.add_each("dike", &file.dike, Self::add_dike)?;
        self.add_each("sluice", &file.sluice, Self::add_sluice)?;
        self.add_each("pump", &file.pump, Self::add_pump)?;
        self.add_each("breach", &file.breach, Self::add_breach)?;
        self.add_each("gauge", &file.gauge, Self::add_gauge)
    }

    fn add_each<T>(
        &mut self,
        table: &str,
        entries: &[T],
        add: fn(&mut Self, &T) -> Result<()>,
    ) -> Result<()> {
        for (number, entry) in (1..).zip(entries) {
            add(self, entry).map_err(|problem| problem.within(format!("[[{table}]] number {number}")))?;
        }
        Ok(())
    }

    fn fill_to(&mut self, level: i32) {
        for pos in self.field.bed.positions() {
            if self.field.kind(pos) != CellKind::Wall && self.field.level(pos) < level {
                self.field.depth[pos] = level - self.field.bed[pos];
            }
        }
    }

    fn pour(&mut self, name: &str, folder: &Path) -> Result<()> {
        let (depths, frame) = (open_grid(name, folder, &mut self.notices)?, self.setup.frame);
        require!(
            depths.frame.matches(&frame),
            "its grid ({}) is not that of `dem` ({frame}). Resample it to the same cells",
            depths.frame
        );
        for (pos, &depth) in depths.heights.iter().filter(|&(_, &depth)| depth != NODATA) {
            if self.field.kind(pos) != CellKind::Wall {
                require!(
                    (0..=MAX_ELEVATION - self.field.bed[pos]).contains(&depth),
                    "the depth at {:?} is {:.4} m. Depths cannot be negative, nor reach above {} m",
                    frame.centre(pos),
                    to_metres(depth),
                    ELEVATION_M.end()
                );
                self.field.depth[pos] = depth;
            }
        }
        Ok(())
    }

    fn add_roughness(&mut self, zone: &file::Roughness) -> Result<()> {
        let (manning, usual) = (zone.manning, self.setup.manning);
        let factor = manning / usual;
        require!(
            ROUGHNESS_FACTOR.contains(&factor),
            "`manning` is {manning}. Give a value from a sixteenth of the scene's own {usual} to sixteen times it"
        );
        self.block(zone.area.0)?.cells().for_each(|pos| self.field.set_roughness(pos, factor));
        Ok(())
    }

    fn add_sea(&mut self, sea: &file::Forced) -> Result<()> {
        require!(self.works.seas.len() < MAX_SEAS, "a scene can have {MAX_SEAS} different seas. Join some");
        let (blocks, series) = (vec![self.block(sea.area.0)?], series(&sea.series, ELEVATION_M)?);
        self.apply(&Edit::Sea(Sea { blocks, series }));
        Ok(())
    }

    fn add_inflow(&mut self, inflow: &file::Forced) -> Result<()> {
        let (block, series) = (self.block(inflow.area.0)?, series(&inflow.series, DISCHARGE)?);
        let cells = block.cells().filter(|&pos| self.field.kind(pos) == CellKind::Land).count();
        require!(cells > 0, "its area is all sea or drain, which would swallow the water. Move it");
        let [_, peak] = series.bounds();
        require!(
            peak / (cells as f64 * self.setup.frame.cell_m) <= STEEPEST_INFLOW_M,
            "{peak} m³/s is too much for an area of {cells} cells. Make the area larger"
        );
        self.apply(&Edit::Supply(Supply { block, series, kind: SupplyKind::Inflow }));
        Ok(())
    }

    fn add_rain(&mut self, rain: &file::Rain) -> Result<()> {
        let block = self.block(rain.area.map_or(self.setup.frame.extent(), |area| area.0))?;
        self.apply(&Edit::Supply(Supply {
            block,
            series: series(&rain.series, RAIN)?,
            kind: SupplyKind::Rain,
        }));
        Ok(())
    }

    fn add_dike(&mut self, dike: &file::Dike) -> Result<()> {
        let faces = match (dike.area, &dike.line) {
            (Some(area), None) => faces_of(&self.block(area.0)?, Dir::ALL).collect(),
            (None, Some(line)) => {
                line.iter().try_for_each(|point| self.cell(point.0).map(drop))?;
                faces_along(&self.setup.frame, &points(line))
            }
            _ => refuse!("it needs either a `line` of points or an `area`"),
        };
        require!(
            !faces.is_empty(),
            "its `line` is shorter than a cell. Give two points or more, further apart"
        );
        self.apply(&Edit::Dike(faces, height("`crest_m`", dike.crest_m)?));
        Ok(())
    }

    fn add_sluice(&mut self, sluice: &file::Sluice) -> Result<()> {
        let (block, towards) = self.outlet(sluice.area.0, &sluice.towards)?;
        let sill = sluice.sill_m.map(|sill| height("`sill_m`", sill)).transpose()?;
        let crest = sluice.crest_m.map_or(Ok(MAX_ELEVATION), |crest| height("`crest_m`", crest))?;
        self.apply(&Edit::Sluice { block, towards, sill, crest });
        Ok(())
    }

    fn add_pump(&mut self, pump: &file::Pump) -> Result<()> {
        let (block, towards) = self.outlet(pump.area.0, &pump.towards)?;
        let lift_m = within("`lift_m`", pump.lift_m.unwrap_or(*ELEVATION_M.end()), 0.0..=*ELEVATION_M.end())?;
        let series = series(&pump.series, DISCHARGE)?;
        self.apply(&Edit::Mill(Mill { block, towards, series, lift: to_height(lift_m) }));
        Ok(())
    }

    fn add_breach(&mut self, breach: &file::Breach) -> Result<()> {
        let block = self.block(breach.area.0)?;
        let sill = breach.sill_m.map(|sill| height("`sill_m`", sill)).transpose()?;
        require!(
            sill.is_some() || faces_of(&block, Dir::ALL).any(|face| self.works.barriers.contains_key(&face)),
            "its area touches no [[dike]]. To cut through a bank in the ground itself, give `sill_m`"
        );
        let at_s = within("`at_s`", breach.at_s, 0.0..=*DURATION_S.end())?;
        let earlier = self.setup.timetable.partition_point(|(other_s, _)| *other_s <= at_s);
        self.setup.timetable.insert(earlier, (at_s, Edit::Breach(block, sill)));
        Ok(())
    }

    fn add_gauge(&mut self, gauge: &file::Gauge) -> Result<()> {
        let (name, at) = (gauge.name.clone(), gauge.at.0);
        let cell = self.cell(at).map_err(|problem| problem.within(format!("`{name}`")))?;
        require!(
            self.field.kind(cell) != CellKind::Wall,
            "`{name}` at {at:?} stands on a nodata cell. Move it, or set `nodata = \"fill\"`"
        );
        let taken = self.works.gauges.iter().any(|other| other.name == name);
        require!(!taken, "the name `{name}` is used twice. Give each gauge its own");
        self.apply(&Edit::Gauge(Gauge { name, cell }));
        Ok(())
    }

    fn cell(&self, point: Point) -> Result<crate::grid::Pos> {
        let frame = self.setup.frame;
        frame.cell_at(point).ok_or_else(|| {
            Problem::new(format!(
                "{point:?} is outside the grid ({frame}). Use the elevation file's coordinates"
            ))
        })
    }

    fn block(&self, area: Area) -> Result<Block> {
        let frame = self.setup.frame;
        let block = frame.block(area);
        require!(
            block.cells().next().is_some(),
            "`area` {area:?} holds no cell's centre. Widen it or move it onto the grid ({frame})"
        );
        require!(
            block.cells().any(|pos| self.field.kind(pos) != CellKind::Wall),
            "`area` {area:?} holds only nodata cells. Move it, or set `nodata = \"fill\"` or \"water\""
        );
        Ok(block)
    }

    /// A block and the direction in which water leaves it.
    fn outlet(&self, area: Area, towards: &str) -> Result<(Block, Dir)> {
        let Some(dir) = Dir::ALL.into_iter().find(|dir| format!("{dir:?}").eq_ignore_ascii_case(towards))
        else {
            refuse!("`towards` is \"{towards}\". It must be \"north\", \"east\", \"south\" or \"west\"");
        };
        let block = self.block(area)?;
        require!(
            outlet(&block, dir).any(|pos| self.field.kind(pos.step(dir)) != CellKind::Wall),
            "it opens {towards} onto a wall or the grid's edge. To take water off the grid, use a [[drain]]"
        );
        Ok((block, dir))
    }
}

fn open_grid(name: &str, folder: &Path, notices: &mut Vec<String>) -> Result<Raster> {
    match name.strip_prefix("builtin:") {
        Some(name) => terrain::named(name),
        // A scene written on Windows should open anywhere.
        None => Raster::open(&folder.join(name.replace('\\', "/")), notices),
    }
}

fn height(name: &str, metres: f64) -> Result<i32> {
    within(name, metres, ELEVATION_M).map(to_height)
}

fn series(knots: &Knots, range: RangeInclusive<f64>) -> Result<Series> {
    let series = Series::new(points(knots))?;
    for value in series.bounds() {
        within("a value of `series`", value, range.clone())?;
    }
    Ok(series)
}
