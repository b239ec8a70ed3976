//! From a scene file's text to a scene, with every problem that it has.

use std::path::Path;

use clap::ValueEnum;

use super::builder::{Builder, height, path_of};
use super::file::{self, Entries, Pairs, SceneFile};
use super::parse::{line_at, parse};
use super::{Edit, Nodata, Overrides, Scene, Weather, series_file, terrain};
use crate::lab::limits::{
    ARRIVAL_DEPTH_M, DISCHARGE, DURATION_S, ELEVATION_M, MANNING, RAIN, to_metres, within,
};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::{Hints, NODATA, Raster};
use crate::language::{decimal, say};
use crate::water::{CellKind, MAX_ELEVATION, Scheme};

/// The most rows that a gauge or a section may ask for.
const MOST_OUTPUTS: f64 = 1e6;

impl Scene {
    /// Builds the scene that a file describes. Its files are looked for in `folder`.
    pub(in crate::lab) fn from_text(
        text: &str,
        folder: &Path,
        name: &str,
        overrides: &Overrides,
    ) -> Result<Self> {
        Self::build(text, overrides, |file| Builder::on_the_ground(file, folder, name, overrides))
    }

    /// Builds a scene on some ground from a scene file's other keys.
    pub(in crate::lab) fn from_keys(ground: Raster, keys: &str) -> Result<Self> {
        Self::build(&format!("dem = ''\n{keys}"), &Overrides::default(), |file| {
            Self::bare("", ground, Nodata::Wall, file.duration_s).map(Builder::new)
        })
    }

    fn build(
        text: &str,
        overrides: &Overrides,
        start: impl FnOnce(&SceneFile) -> Result<Builder>,
    ) -> Result<Self> {
        let (mut text, mut problems) = (text.to_owned(), Vec::new());
        let built = parse(&mut text, &mut problems).and_then(|file| {
            let builder = start(&file).map_err(|problem| problems.push(problem)).ok()?;
            let mut tables = Tables { builder, text: &text, problems: &mut problems };
            tables.add_all(&file);
            Some(tables.builder.scene)
        });
        let mut scene = built.filter(|_| problems.is_empty()).ok_or_else(|| Problem::all(problems))?;
        // Rough zones keep their proportion to it.
        scene.setup.manning = overrides.manning.unwrap_or(scene.setup.manning);
        scene.set_scheme(overrides.scheme.unwrap_or(scene.setup.scheme));
        Ok(scene)
    }
}

/// Adds a file's tables, and goes on after one that has a problem.
struct Tables<'a> {
    builder: Builder,
    text: &'a str,
    problems: &'a mut Vec<Problem>,
}

impl Tables<'_> {
    fn add_all(&mut self, file: &SceneFile) {
        for setting in [
            Builder::set_scheme,
            Builder::set_manning,
            Builder::set_outputs,
            Builder::set_start,
            Builder::set_weather,
        ] {
            self.problems.extend(setting(&mut self.builder, file).err());
        }
        self.add_each("ground", &file.ground, Builder::add_ground);
        self.problems.extend(self.builder.add_initial_water(file).err());
        self.add_each("roughness", &file.roughness, Builder::add_roughness);
        // Seas and drains come first, since an inflow is shared among the cells that they leave.
        self.add_each("sea", &file.sea, Builder::add_sea);
        self.add_each("drain", &file.drain, Builder::add_drain);
        self.add_each("outflow", &file.outflow, Builder::add_outflow);
        self.add_each("inflow", &file.inflow, Builder::add_inflow);
        self.add_each("rain", &file.rain, Builder::add_rain);
        self.add_each("infiltration", &file.infiltration, Builder::add_infiltration);
        self.add_each("dike", &file.dike, Builder::add_dike);
        self.add_each("sluice", &file.sluice, Builder::add_sluice);
        self.add_each("pump", &file.pump, Builder::add_pump);
        self.add_each("breach", &file.breach, Builder::add_breach);
        self.add_each("gauge", &file.gauge, Builder::add_gauge);
        self.add_each("section", &file.section, Builder::add_section);
    }

    fn add_each<T>(&mut self, table: &str, entries: &Entries<T>, add: fn(&mut Builder, &T) -> Result<()>) {
        for entry in entries {
            let place =
                || say!("lab-key-table", line = line_at(self.text, entry.span().start), table = table);
            let earlier = self.builder.scene.notices.len();
            self.problems
                .extend(add(&mut self.builder, entry.get_ref()).err().map(|problem| problem.within(place())));
            self.builder.scene.notices[earlier..]
                .iter_mut()
                .for_each(|notice| *notice = format!("{}: {notice}", place()));
        }
    }
}

impl Builder {
    fn on_the_ground(file: &SceneFile, folder: &Path, name: &str, overrides: &Overrides) -> Result<Self> {
        let duration_s = overrides.duration_s.unwrap_or(within("`duration_s`", file.duration_s, DURATION_S)?);
        let nodata = Nodata::from_str(file.nodata.as_deref().unwrap_or("wall"), true)
            .map_err(|_| Problem::new(say!("lab-key-nodata")))?;
        let Hints { z_scale, cell_m, .. } = overrides.hints;
        let hints = Hints {
            z_scale: z_scale.or(file.z_scale),
            cell_m: cell_m.or(file.cell_size_m),
            not_heights: false,
        };
        let title = file.title.as_deref().unwrap_or(name);
        let mut scene = match file.dem.strip_prefix("builtin:") {
            Some(_) if hints != Hints::default() => Err(Problem::new(say!("lab-key-built-in"))),
            Some(name) => {
                terrain::named(name).and_then(|ground| Scene::bare(title, ground, nodata, duration_s))
            }
            None => Scene::on_file(title, &path_of(&file.dem, folder), hints, nodata, duration_s),
        }
        .map_err(|problem| problem.within("`dem`"))?;
        scene.setup.description = file.description.as_deref().unwrap_or("").trim().to_owned();
        Ok(Self { folder: folder.into(), ..Self::new(scene) })
    }

    fn set_scheme(&mut self, file: &SceneFile) -> Result<()> {
        let scheme = file.scheme.as_deref().map_or(Ok(Scheme::Full), |name| Scheme::from_str(name, true));
        self.scene.set_scheme(scheme.map_err(|_| Problem::new(say!("lab-key-scheme")))?);
        Ok(())
    }

    fn set_manning(&mut self, file: &SceneFile) -> Result<()> {
        let setup = &mut self.scene.setup;
        setup.manning = within("`manning`", file.manning.unwrap_or(setup.manning), MANNING)?;
        Ok(())
    }

    fn set_outputs(&mut self, file: &SceneFile) -> Result<()> {
        let setup = &mut self.scene.setup;
        setup.arrival_depth_m = within(
            "`arrival_depth_m`",
            file.arrival_depth_m.unwrap_or(setup.arrival_depth_m),
            ARRIVAL_DEPTH_M,
        )?;
        let intervals = (setup.duration_s / MOST_OUTPUTS).max(*DURATION_S.start())..=*DURATION_S.end();
        setup.output_interval_s =
            file.output_interval_s.map(|it| within("`output_interval_s`", it, intervals)).transpose()?;
        Ok(())
    }

    /// Dated series share one clock, which starts with the earliest of them unless the scene says when.
    fn set_start(&mut self, file: &SceneFile) -> Result<()> {
        let forced = file.sea.iter().chain(&file.inflow).map(|it| &it.get_ref().series);
        let others = file
            .rain
            .iter()
            .map(|it| &it.get_ref().series)
            .chain(file.pump.iter().map(|it| &it.get_ref().series));
        let (notices, mut earliest_s) = (self.scene.notices.len(), None::<f64>);
        for series in forced.chain(others) {
            // A file's problems and notices come up again with its own table.
            let Pairs::File(name) = &series.0 else { continue };
            let first = self
                .series_file(name)
                .ok()
                .filter(|it| it.is_dated)
                .and_then(|it| Some(it.knots.first()?[0]));
            earliest_s = first.into_iter().chain(earliest_s).reduce(f64::min);
        }
        self.scene.notices.truncate(notices);
        self.start_s = earliest_s.unwrap_or(0.0);
        let Some(start) = &file.start else { return Ok(()) };
        let text = start.as_str().map_or_else(|| start.to_string(), str::to_owned);
        let Some(start_s) = series_file::moment_s(&text) else {
            refuse!("lab-key-start", start = start.to_string())
        };
        if earliest_s.is_none() {
            self.notice(say!("lab-key-start-unused"));
        }
        self.start_s = start_s;
        Ok(())
    }

    fn set_weather(&mut self, file: &SceneFile) -> Result<()> {
        let Some(file::Weather { tide_m, surge_m, river_m3_s, rain_mm_h }) = file.weather else {
            return Ok(());
        };
        self.scene.apply(&Edit::Weather(Weather {
            tide_m: within("`tide_m`", tide_m.unwrap_or(0.0), 0.0..=20.0)?,
            surge_m: within("`surge_m`", surge_m.unwrap_or(0.0), -20.0..=20.0)?,
            river: within("`river_m3_s`", river_m3_s.unwrap_or(0.0), 0.0..=DISCHARGE.end() / 100.0)?,
            rain: within("`rain_mm_h`", rain_mm_h.unwrap_or(0.0), RAIN)?,
        }));
        Ok(())
    }

    fn add_initial_water(&mut self, file: &SceneFile) -> Result<()> {
        match (file.initial_level_m, &file.initial_depth) {
            (Some(_), Some(_)) => refuse!("lab-key-two-waters"),
            (Some(level_m), None) => self.fill_to(level_m),
            (None, Some(name)) => self.pour(name).map_err(|problem| problem.within("`initial_depth`")),
            (None, None) => Ok(()),
        }
    }

    fn fill_to(&mut self, level_m: f64) -> Result<()> {
        let (level, field) = (height("`initial_level_m`", level_m)?, &mut self.scene.field);
        for pos in field.bed.positions() {
            if field.kind(pos) != CellKind::Wall && field.level(pos) < level {
                field.depth[pos] = level - field.bed[pos];
            }
        }
        if field.volume() == 0 {
            self.notice(say!("lab-key-starts-dry", level = level_m.to_string()));
        }
        Ok(())
    }

    fn pour(&mut self, name: &str) -> Result<()> {
        let depths = self.scan(name)?;
        let (frame, georef, field) =
            (self.scene.setup.frame, &self.scene.setup.georef, &mut self.scene.field);
        require!(depths.matches(frame, georef), "lab-key-depth-grid", grid = georef.describe(frame));
        let mut lost = 0;
        for (pos, &depth) in depths.onto(frame, georef)?.iter().filter(|&(_, &depth)| depth != NODATA) {
            if field.kind(pos) == CellKind::Wall {
                lost += usize::from(depth > 0);
                continue;
            }
            require!(
                (0..=MAX_ELEVATION - field.bed[pos]).contains(&depth),
                "lab-key-depth-range",
                place = georef.place(frame.centre(pos)),
                depth = decimal(format!("{:.4}", to_metres(depth))),
                limit = ELEVATION_M.end().to_string()
            );
            field.depth[pos] = depth;
        }
        if lost > 0 {
            self.notice(say!("lab-key-depth-lost", cells = lost));
        }
        Ok(())
    }
}
