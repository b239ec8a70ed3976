//! Scenes: ground, water and works at the start of a run, and where they come from.

mod breach;
mod build;
mod builder;
mod builtin;
mod coast;
mod edits;
pub mod file;
mod generated;
mod nodata;
mod outflow;
mod parse;
mod region;
mod save;
mod series;
mod series_file;
mod shape_file;
mod shapes;
mod tables;
mod terrain;
#[cfg(test)]
pub mod tests;
mod works;

use std::path::{Path, PathBuf};

pub use breach::{Breach, Opening};
pub use builder::{Builder, read_text};
pub use builtin::{BUILT_IN, BuiltIn, Category};
pub use generated::GameMap;
pub use nodata::Nodata;
pub use outflow::Outflow;
pub use region::Region;
use serde::{Deserialize, Serialize};
pub use series::Series;
pub use shapes::{Brush, chains, outlet, steps_along};
pub use works::{Barrier, Earthwork, Edit, Gauge, Mill, Sea, Section, Supply, SupplyKind, Weather, Works};

use super::limits::{DURATION_S, ELEVATION_M, to_metres, within};
use super::problem::{Problem, Result, likeliest, refuse, require};
use super::raster::{Frame, Georef, Hints, Raster};
use super::units::HOUR_S;
use crate::language::{decimal, say};
use crate::mapgen::MapSettings;
use crate::platform::files;
use crate::water::{Field, Scheme};

/// Manning's n where a scene gives none: pasture with ditches.
const USUAL_MANNING: f64 = 0.04;
/// The depth at which water has arrived, where a scene gives none.
const USUAL_ARRIVAL_DEPTH_M: f64 = 0.01;

/// Everything that a run starts from.
#[derive(Clone, Debug)]
pub struct Scene {
    /// What stays the same throughout.
    pub setup: Setup,
    /// The cells.
    pub field: Field,
    /// What has been built on them.
    pub works: Works,
    /// The breaches that open by themselves, in order of time.
    pub timetable: Vec<(f64, Breach)>,
    /// The files that it was made from, which no output may replace.
    pub inputs: Vec<PathBuf>,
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
    /// How they lie in the elevation file.
    pub georef: Georef,
    /// The lowest and the highest ground in the elevation file.
    pub bed_range_m: [f64; 2],
    /// How many cells the elevation file left blank.
    pub nodata_cells: usize,
    /// How long it runs.
    pub duration_s: f64,
    /// Manning's n.
    pub manning: f64,
    /// The equations, which are the field's too.
    pub scheme: Scheme,
    /// The depth at which water has arrived.
    pub arrival_depth_m: f64,
    /// The time between two rows of a gauge or a section, if the user chose it.
    pub output_interval_s: Option<f64>,
}

/// What the command line says in place of a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    /// The equations.
    pub scheme: Option<Scheme>,
    /// The time at which the run ends.
    pub duration_s: Option<f64>,
    /// Manning's n.
    pub manning: Option<f64>,
    /// What the elevation file leaves unsaid.
    pub hints: Hints,
}

/// How to flood a bare elevation file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flooding {
    /// The level of the sea outside, if there is one.
    pub sea_level_m: Option<f64>,
    /// How long to run, unless that is overridden. The sea rises in the first third of it.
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
    /// The map of a game in play. What only tells the kind of source goes without it.
    Game(Option<Box<GameMap>>),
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
                Some(likely) => say!("lab-did-you-mean", likely = likely),
                None => say!("lab-source-names", names = names.join(", ")),
            };
            refuse!("lab-source-unknown", name = name, remedy = remedy);
        }
        files::find(path).map_err(|error| Problem::unreadable(path, &error))?;
        Ok(if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            Self::SceneFile(path.into())
        } else {
            Self::Elevation(path.into(), Flooding::default())
        })
    }

    /// Enough to tell where a scene came from, which is cheap to send with every status.
    pub fn label(&self) -> Self {
        if matches!(self, Self::Game(_)) { Self::Game(None) } else { self.clone() }
    }

    /// Reads and checks the scene.
    pub fn load(&self, overrides: &Overrides) -> Result<Scene> {
        let mut scene = match self {
            Self::BuiltIn(scene) => {
                return Scene::from_text(scene.text, Path::new(""), scene.name, overrides);
            }
            Self::SceneFile(path) => return Scene::from_file(path, overrides),
            Self::Elevation(path, flooding) => Scene::from_elevation(path, flooding, overrides.hints)?,
            Self::Generated(settings) => Scene::generated(settings)?,
            Self::Game(map) => Scene::of_game(map.as_ref().expect("a source that is opened has its map"))?,
        };
        scene.set_scheme(overrides.scheme.unwrap_or_default());
        scene.setup.duration_s = overrides.duration_s.unwrap_or(scene.setup.duration_s);
        scene.setup.manning = overrides.manning.unwrap_or(scene.setup.manning);
        Ok(scene)
    }
}

impl Scene {
    /// Ground with nothing on it.
    pub fn bare(title: &str, ground: Raster, nodata: Nodata, duration_s: f64) -> Result<Self> {
        let Some(range) = ground.range() else {
            refuse!("lab-source-all-nodata");
        };
        let (nodata_cells, Raster { frame, heights, georef }) = (ground.nodata_cells(), ground);
        let field = nodata.field(heights);
        let setup = Setup {
            title: title.to_owned(),
            description: String::new(),
            frame,
            georef,
            bed_range_m: range.map(to_metres),
            nodata_cells,
            duration_s,
            manning: USUAL_MANNING,
            scheme: field.scheme(),
            arrival_depth_m: USUAL_ARRIVAL_DEPTH_M,
            output_interval_s: None,
        };
        let (timetable, inputs, notices) = Default::default();
        Ok(Self { setup, field, works: Works::default(), timetable, inputs, notices })
    }

    /// The ground of an elevation file, with nothing on it.
    fn on_file(title: &str, path: &Path, hints: Hints, nodata: Nodata, duration_s: f64) -> Result<Self> {
        hints.check()?;
        let mut notices = Vec::new();
        let ground = Raster::open(path, hints, &mut notices)?;
        let scene = Self::bare(title, ground, nodata, duration_s).map_err(|it| it.within(path.display()))?;
        Ok(Self { notices, inputs: Raster::sidecars(path).chain([path.into()]).collect(), ..scene })
    }

    fn from_file(path: &Path, overrides: &Overrides) -> Result<Self> {
        let (name, folder) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), path.parent().unwrap_or(Path::new("")));
        let mut scene = Self::from_text(&read_text(path)?, folder, &name, overrides)
            .map_err(|it| it.within(path.display()))?;
        scene.inputs.push(path.into());
        Ok(scene)
    }

    fn from_elevation(path: &Path, flooding: &Flooding, hints: Hints) -> Result<Self> {
        let duration_s = duration_of(flooding.hours)?;
        let sea_level_m = flooding
            .sea_level_m
            .map(|level| within(&say!("lab-value-sea-level"), level, ELEVATION_M))
            .transpose()?;
        let title = path.file_name().unwrap_or_default().to_string_lossy();
        let mut scene = Self::on_file(&title, path, hints, flooding.nodata, duration_s)?;
        if let Some(level_m) = sea_level_m {
            scene.let_the_sea_in(level_m, duration_s)?;
        }
        Ok(scene)
    }

    /// Chooses the equations.
    pub fn set_scheme(&mut self, scheme: Scheme) {
        self.setup.scheme = scheme;
        self.field.set_scheme(scheme);
    }

    /// Changes the scene before it runs. A breach that grows starts with the run.
    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Breach(breach) if breach.grows_s > 0.0 => self.timetable.insert(0, (0.0, breach.clone())),
            _ => _ = self.works.apply(edit, &mut self.field),
        }
    }
}

/// The seconds of a run of so many hours, if a run can be that long.
pub fn duration_of(hours: f64) -> Result<f64> {
    let longest = DURATION_S.end() / HOUR_S;
    require!(
        DURATION_S.contains(&(hours * HOUR_S)),
        "lab-source-hours",
        hours = decimal(hours),
        longest = decimal(longest)
    );
    Ok(hours * HOUR_S)
}
