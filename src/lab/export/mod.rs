//! What a run leaves on disk: grids, tables, pictures, a film and its state; and a scene, to open again.

mod pictures;
mod tables;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub use pictures::{FILM_FRAMES, save_film, save_png};

use super::limits::to_metres;
use super::problem::{Problem, Result, require};
use super::raster::{Precision, write_ascii, write_geotiff};
use super::run::{Run, STATE_FILE, Snapshot};
use super::scene::{Scene, Setup};
use crate::grid::Pos;
use crate::language::translated;
use crate::platform::files;
use crate::water::{CellKind, Records};

/// Every file that [`save_results`] and [`save_comparison`] may write.
pub const RESULT_FILES: [&str; 17] = [
    "final_depth.asc",
    "final_depth.prj",
    "max_depth.asc",
    "max_depth.prj",
    "arrival.asc",
    "arrival.prj",
    "max_depth.tif",
    "max_level.tif",
    "max_speed.tif",
    "max_hazard.tif",
    "arrival.tif",
    "gauges.csv",
    "sections.csv",
    "max_depth.png",
    STATE_FILE,
    DIFFERENCE_FILE,
    COMPARISON_FILE,
];
const DIFFERENCE_FILE: &str = "difference.tif";
const COMPARISON_FILE: &str = "comparison.png";
/// The scene file in the folder that [`save_scene`] writes.
pub const SCENE_FILE: &str = "scene.toml";
/// Half a screen's worth keeps the largest grids within their memory.
const PICTURE_SAMPLES: usize = Snapshot::SHARP / 2;

type Written = std::result::Result<(), Box<dyn Error>>;

/// Makes a folder, with those above it.
pub fn make_folder(folder: &Path) -> Result<()> {
    files::make_folder(folder).map_err(|error| Problem::unwritable(folder, error))
}

/// Fails now if `path` could not be written later, so that no long run is wasted. Makes its folder.
pub fn check_writable(path: &Path) -> Result<()> {
    make_folder(path.parent().unwrap_or(path))?;
    let is_new = std::fs::symlink_metadata(path).is_err();
    let tried = File::options().append(true).create(true).open(path).map(drop);
    tried
        .and_then(|()| if is_new { std::fs::remove_file(path) } else { Ok(()) })
        .map_err(|it| Problem::unwritable(path, it))
}

/// Writes a file, and names it if that fails.
pub(super) fn save(path: &Path, write: impl FnOnce(&mut &mut dyn Write) -> Written) -> Result<()> {
    files::write(path, |mut out| write(&mut out)).map_err(|error| Problem::unwritable(path, error))
}

/// Fails if writing `path` would replace one of the files that a scene was made from, under whatever name.
pub fn check_spares(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    require!(
        !inputs.iter().any(|input| files::is_same(path, input)),
        "lab-file-is-input",
        path = path.display().to_string()
    );
    Ok(())
}

/// Files that are written together.
struct Folder<'a> {
    path: &'a Path,
    bundle: files::Bundle,
}

impl<'a> Folder<'a> {
    fn create(path: &'a Path) -> Result<Self> {
        Ok(Self {
            path,
            bundle: files::Bundle::create(path).map_err(|error| Problem::unwritable(path, error))?,
        })
    }

    fn add(&mut self, name: &str, write: impl FnOnce(&mut &mut dyn Write) -> Written) -> Result<()> {
        self.bundle
            .add(name, |mut out| write(&mut out))
            .map_err(|it| Problem::unwritable(&self.path.join(name), it))
    }

    fn add_geotiff(&mut self, name: &str, setup: &Setup, values: &dyn Fn(Pos) -> Option<f64>) -> Result<()> {
        self.add(name, |out| Ok(write_geotiff(out, setup.frame, &setup.georef, Precision::Single, values)?))
    }

    fn add_ascii(
        &mut self,
        stem: &str,
        setup: &Setup,
        decimals: usize,
        values: &dyn Fn(Pos) -> Option<f64>,
    ) -> Result<()> {
        self.add(&format!("{stem}.asc"), |out| {
            Ok(write_ascii(out, setup.frame, &setup.georef, decimals, values)?)
        })?;
        let Some(text) = setup.georef.system.projection_file() else { return Ok(()) };
        self.add(&format!("{stem}.prj"), |out| Ok(out.write_all(text.as_bytes())?))
    }

    /// Returns where the files are.
    fn finish(self) -> Result<PathBuf> {
        self.bundle.finish().map_err(|error| Problem::unwritable(self.path, error))
    }
}

/// Writes the grids, the tables, a picture of the peak depth and the state into a folder, and returns where they are.
pub fn save_results(run: &mut Run, folder: &Path) -> Result<PathBuf> {
    let (mut folder, setup) = (Folder::create(folder)?, run.setup.clone());
    folder.add(STATE_FILE, |out| run.write_state(out))?;
    folder.add("gauges.csv", |out| Ok(tables::write_gauges(out, run.logs())?))?;
    folder.add("sections.csv", |out| Ok(tables::write_sections(out, run.logs())?))?;
    add_grids(&mut folder, &setup, run)?;
    let picture = pictures::peak_picture(translated(&setup.title), &run.snapshot(PICTURE_SAMPLES)?);
    folder.add("max_depth.png", |out| pictures::write_png(out, &picture))?;
    folder.finish()
}

fn add_grids(folder: &mut Folder, setup: &Setup, run: &mut Run) -> Result<()> {
    let (state, peak_level) = run.state_with_levels()?;
    let (field, Records { peak, speed, hazard, .. }) = (state.field(), state.records());
    let open = |pos| Some(pos).filter(|&pos| field.kind(pos) != CellKind::Wall);
    let (max_depth, arrival) = (|pos| Some(to_metres(peak[open(pos)?])), |pos| state.arrival_s(open(pos)?));
    // Five decimals tell every unit of depth apart, so that a run can start from another's end.
    folder.add_ascii("final_depth", setup, 5, &|pos| {
        Some(field.water(open(pos)?) as f64 * field.volume_unit_m())
    })?;
    folder.add_ascii("max_depth", setup, 5, &max_depth)?;
    folder.add_ascii("arrival", setup, 2, &arrival)?;
    folder.add_geotiff("max_depth.tif", setup, &max_depth)?;
    folder.add_geotiff("max_level.tif", setup, &|pos| arrival(pos).map(|_| to_metres(peak_level(pos))))?;
    folder.add_geotiff("max_speed.tif", setup, &|pos| Some(to_metres(speed[open(pos)?])))?;
    folder.add_geotiff("max_hazard.tif", setup, &|pos| Some(to_metres(hazard[open(pos)?])))?;
    folder.add_geotiff("arrival.tif", setup, &arrival)
}

/// Writes how much deeper a run's peak is than another's on the same cells, as a grid and as a picture of both.
pub fn save_comparison(run: &mut Run, other: &mut Run, folder: &Path) -> Result<PathBuf> {
    let (mut folder, setups) = (Folder::create(folder)?, [run.setup.clone(), other.setup.clone()]);
    let snapshots = [run.snapshot(PICTURE_SAMPLES)?, other.snapshot(PICTURE_SAMPLES)?];
    let picture =
        pictures::comparison_picture([0, 1].map(|index| (&*setups[index].title, &snapshots[index])));
    folder.add(COMPARISON_FILE, |out| pictures::write_png(out, &picture))?;
    let states = [run.state()?, other.state()?];
    folder.add_geotiff(DIFFERENCE_FILE, &setups[0], &|pos| {
        let is_open = states.iter().any(|state| state.field().kind(pos) != CellKind::Wall);
        is_open.then(|| to_metres(states[0].records().peak[pos] - states[1].records().peak[pos]))
    })?;
    folder.finish()
}

/// Writes a scene with its grids into a folder, and returns where they are. The scene's own files are spared.
pub fn save_scene(scene: &Scene, folder: &Path) -> Result<PathBuf> {
    let (text, grids) = scene.to_files()?;
    for name in grids.iter().map(|grid| grid.0).chain([SCENE_FILE]) {
        check_spares(&folder.join(name), &scene.inputs)?;
    }
    let (mut folder, frame) = (Folder::create(folder)?, scene.setup.frame);
    for (name, values) in &grids {
        folder.add(name, |out| {
            Ok(write_geotiff(out, frame, &scene.setup.georef.on(frame), Precision::Double, values)?)
        })?;
    }
    folder.add(SCENE_FILE, |out| Ok(out.write_all(text.as_bytes())?))?;
    folder.finish()
}
