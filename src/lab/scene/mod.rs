//! Scenes: ground, water and works at the start of a run, and where they come from.

mod build;
mod builtin;
mod file;
mod generated;
mod nodata;
mod series;
mod shapes;
mod terrain;
#[cfg(test)]
mod tests;
mod works;

use std::io::Read;
use std::path::{Path, PathBuf};

pub use builtin::{BUILT_IN, BuiltIn, Category};
pub use nodata::Nodata;
pub use series::Series;
pub use shapes::{Brush, faces_along, outlet};
pub use works::{Edit, Gauge, Mill, Sea, Supply, SupplyKind, Weather, Works};

use serde::{Deserialize, Serialize};

use super::limits::{DURATION_S, ELEVATION_M, to_height, to_metres, within};
use super::problem::{Problem, Result, likeliest, refuse, require};
use super::raster::{Frame, Raster};
use super::units::{HOUR_S, short};
use crate::mapgen::MapSettings;
use crate::platform::files;
use crate::water::Field;

/// Manning's n where a scene gives none: pasture with ditches.
const USUAL_MANNING: f64 = 0.04;
/// Even a series of a million knots is smaller.
const LARGEST_SCENE_FILE: u64 = 32 << 20;

/// Everything that a run starts from.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What stays the same throughout.
    pub setup: Setup,
    /// The cells.
    pub field: Field,
    /// What has been built on them.
    pub works: Works,
    /// What the user should know about the files that it came from.
    pub notices: Vec<String>,
}

/// What stays the same throughout a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// Its name.
    pub title: String,
    /// A few sentences on what to look for.
    pub description: String,
    /// Where its cells lie.
    pub frame: Frame,
    /// The lowest and the highest ground in the elevation file.
    pub bed_range_m: [f64; 2],
    /// How many cells the elevation file left blank.
    pub nodata_cells: usize,
    /// How long it runs.
    pub duration_s: f64,
    /// Manning's n.
    pub manning: f64,
    /// Edits that happen by themselves, in order of time.
    pub timetable: Vec<(f64, Edit)>,
}

/// How to flood a bare elevation file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flooding {
    /// The level of the sea outside, if there is one.
    pub sea_level_m: Option<f64>,
    /// How long to run.
    pub hours: f64,
    /// What cells without data are.
    pub nodata: Nodata,
}

impl Default for Flooding {
    fn default() -> Self {
        Self { sea_level_m: None, hours: 3.0, nodata: Nodata::Wall }
    }
}

/// Where a scene comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// The program itself.
    BuiltIn(&'static BuiltIn),
    /// A scene file.
    SceneFile(PathBuf),
    /// An elevation file.
    Elevation(PathBuf, Flooding),
    /// A map of the game.
    Generated(MapSettings),
}

impl Source {
    /// What a user means by a name: a file if there is one, and otherwise a built-in scene.
    pub fn named(path: &Path) -> Result<Self> {
        if path.extension().is_none() && (path.is_dir() || files::find(path).is_err()) {
            let name = path.to_string_lossy();
            if let Some(scene) = BuiltIn::named(&name) {
                return Ok(Self::BuiltIn(scene));
            }
            let names = BUILT_IN.map(|scene| scene.name);
            let remedy = match likeliest(&name, names) {
                Some(likely) => format!("Did you mean `{likely}`?"),
                None => format!("Name a .toml, .asc or .tif file, or one of {}", names.join(", ")),
            };
            refuse!("`{name}` is neither a file nor a built-in scene. {remedy}");
        }
        files::find(path).map_err(|error| Problem::unreadable(path, &error))?;
        Ok(if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            Self::SceneFile(path.into())
        } else {
            Self::Elevation(path.into(), Flooding::default())
        })
    }

    /// Reads and checks the scene.
    pub fn load(&self) -> Result<Scene> {
        match self {
            Self::BuiltIn(scene) => Scene::from_text(scene.text, Path::new(""), scene.name),
            Self::SceneFile(path) => Scene::from_file(path),
            Self::Elevation(path, flooding) => Scene::from_elevation(path, flooding),
            Self::Generated(settings) => Scene::generated(settings),
        }
    }
}

impl Scene {
    /// Ground with nothing on it.
    fn bare(title: &str, ground: Raster, nodata: Nodata, duration_s: f64) -> Result<Self> {
        let Some(range) = ground.range() else {
            refuse!("every cell of the elevation file is nodata. Check its nodata value and its extent");
        };
        let setup = Setup {
            title: title.to_owned(),
            description: String::new(),
            frame: ground.frame,
            bed_range_m: range.map(to_metres),
            nodata_cells: ground.nodata_cells(),
            duration_s,
            manning: USUAL_MANNING,
            timetable: Vec::new(),
        };
        Ok(Self { setup, field: nodata.field(ground.heights), works: Works::default(), notices: Vec::new() })
    }

    fn from_file(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        files::open(path)
            .and_then(|file| file.take(LARGEST_SCENE_FILE + 1).read_to_end(&mut bytes))
            .map_err(|error| Problem::unreadable(path, &error))?;
        require!(
            bytes.len() as u64 <= LARGEST_SCENE_FILE,
            "{} is too large for a scene file, which has at most 32 MiB. Thin out its series",
            path.display()
        );
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::from_text(&file::decode(&bytes), path.parent().unwrap_or(Path::new("")), &name)
            .map_err(|problem| problem.within(path.display()))
    }

    fn from_elevation(path: &Path, flooding: &Flooding) -> Result<Self> {
        let duration_s = duration_of(flooding.hours)?;
        let sea_level_m =
            flooding.sea_level_m.map(|level| within("the sea level", level, ELEVATION_M)).transpose()?;
        let mut notices = Vec::new();
        let ground = Raster::open(path, &mut notices)?;
        let title = path.file_name().unwrap_or_default().to_string_lossy();
        let mut scene = Self::bare(&title, ground, flooding.nodata, duration_s)
            .map_err(|it| it.within(path.display()))?;
        scene.notices = notices;
        if let Some(level_m) = sea_level_m {
            scene.let_the_sea_in(level_m);
        }
        Ok(scene)
    }

    fn let_the_sea_in(&mut self, level_m: f64) {
        let blocks = nodata::shore_below(&self.field, to_height(level_m));
        if blocks.is_empty() {
            let [lowest, highest] = self.setup.bed_range_m.map(short);
            self.notices.push(format!(
                "no cell on the edge lies below the sea level of {level_m} m, so no water comes in. The ground lies \
                 between {lowest} and {highest} m"
            ));
        } else {
            self.apply(&Edit::Sea(Sea { blocks, series: Series::constant(level_m) }));
        }
    }

    /// Changes the scene before it runs.
    pub fn apply(&mut self, edit: &Edit) {
        self.works.apply(edit, &mut self.field);
    }
}

/// The seconds of a run of so many hours, if a run can be that long.
pub fn duration_of(hours: f64) -> Result<f64> {
    let longest = DURATION_S.end() / HOUR_S;
    require!(
        DURATION_S.contains(&(hours * HOUR_S)),
        "cannot run for {hours} hours. Give more than 0, up to {longest}"
    );
    Ok(hours * HOUR_S)
}
