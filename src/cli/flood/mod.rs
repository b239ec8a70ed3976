//! `flood`: runs a scene or floods an elevation file, with no display.

mod progress;
mod summary;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(super) use self::progress::Progress;
use self::summary::{Against, Summary};
use super::scene_options::SceneOptions;
use super::{Interrupted, Outcome, interrupt, tell};
use crate::lab::export::{self, FILM_FRAMES, RESULT_FILES};
use crate::lab::limits::{DURATION_S, MANNING, within};
use crate::lab::picture::View;
use crate::lab::run::{Checkpoint, History, Run};
use crate::lab::scene::{Flooding, Nodata, Overrides, Scene, Source, duration_of};
use crate::lab::units::{HOUR_S, clock};
use crate::water::SolverChoice;

/// The folder within `--out` for the results of `--against`.
const AGAINST_FOLDER: &str = "against";

/// Run a flood with no display: a scene file, a built-in scene, or an elevation file with --sea-level
#[derive(clap::Args)]
pub struct FloodArguments {
    /// A scene (.toml), an elevation file, or a built-in scene such as dike-breach
    #[arg(value_name = "SCENE.toml|ELEVATION_FILE")]
    input: PathBuf,
    /// For an elevation file: let the sea rise to this level, wherever the grid's edge lies below it
    #[arg(long, value_name = "METRES", allow_hyphen_values = true)]
    sea_level: Option<f64>,
    /// How long to run, in place of a scene's own duration
    #[arg(long, value_name = "H", allow_negative_numbers = true)]
    hours: Option<f64>,
    /// For an elevation file: what its cells without data are [default: wall]
    #[arg(long, ignore_case = true)]
    nodata: Option<Nodata>,
    /// Manning's n, in place of a scene's own [default: 0.04]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    manning: Option<f64>,
    #[command(flatten)]
    options: SceneOptions,
    /// Which solver runs the water
    #[arg(long, ignore_case = true, default_value = "auto")]
    solver: SolverChoice,
    /// Go on from the state that --out left in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "against")]
    resume: Option<PathBuf>,
    /// Run another design on the same grid too, and compare this one with it
    #[arg(long, value_name = "SCENE.toml")]
    against: Option<PathBuf>,
    /// Write the grids, the tables, a picture and the state into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write an animated GIF of the depth
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: FloodArguments) -> Outcome {
    let checkpoint = arguments.resume.as_deref().map(Checkpoint::open).transpose()?;
    let scene = arguments.scene(&arguments.input, checkpoint.as_ref())?;
    let other = arguments.against.as_deref().map(|path| arguments.scene(path, None)).transpose()?;
    if other.as_ref().is_some_and(|other| other.setup.frame != scene.setup.frame) {
        Err(
            "--against needs a scene on the same grid. Give both one `dem`, and change the ground with [[ground]]",
        )?;
    }
    arguments.check_outputs(&Vec::from_iter(
        [&scene].into_iter().chain(&other).flat_map(|it| it.inputs.clone()),
    ))?;

    interrupt::catch();
    let mut run = match checkpoint {
        Some(checkpoint) => Run::resume(scene, arguments.solver, checkpoint)?,
        None => Run::start(scene, arguments.solver)?,
    };
    let mut film = arguments.gif.as_ref().map(|_| History::new(&mut run, FILM_FRAMES)).transpose()?;
    flood(&mut run, film.as_mut(), arguments.out.as_deref())?;
    if let (Some(film), Some(path)) = (film, &arguments.gif) {
        export::save_film(&run.setup.title, film.frames(), View::Depth, path)?;
    }
    let against =
        other.filter(|_| run.is_finished()).map(|other| arguments.compare(&mut run, other)).transpose()?;

    let (summary, mut out) = (Summary::of(&mut run, against.flatten())?, std::io::stdout().lock());
    let printed = if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)
    } else {
        summary.print(&mut out)
    };
    if interrupt::was_asked() {
        let kept = arguments
            .out
            .map(|folder| format!(". Its results are in {0}, and --resume {0} goes on", folder.display()));
        tell(format_args!("stopped at {}{}", clock(run.time_s()), kept.unwrap_or_default()));
        Err(Interrupted)?;
    }
    Ok(printed?)
}

/// Runs until the end or Ctrl-C, and saves what there is.
fn flood(run: &mut Run, mut film: Option<&mut History>, out: Option<&Path>) -> crate::lab::Result<()> {
    let progress = Progress::new();
    progress.show(run);
    while !run.is_finished() && !interrupt::was_asked() {
        run.step()?;
        progress.show(run);
        film.iter_mut().try_for_each(|film| film.record(run))?;
    }
    drop(progress);
    if let Some(capped) = run.capped().filter(|capped| capped.first_s < capped.last_s) {
        tell(format_args!("notice: {}", capped.notice(&run.setup)));
    }
    out.map_or(Ok(()), |folder| export::save_results(run, folder).map(drop))
}

impl FloodArguments {
    fn scene(&self, input: &Path, checkpoint: Option<&Checkpoint>) -> Result<Scene, Box<dyn Error>> {
        let (name, stored) = (input.display(), checkpoint.map(|it| &it.progress));
        let source = match (Source::named(input)?, self.sea_level, self.hours) {
            (Source::Elevation(path, _), sea_level_m @ Some(_), Some(hours)) => {
                // The sea keeps the course that it began on.
                let hours = stored.map_or(hours, |stored| stored.first_duration_s / HOUR_S);
                Source::Elevation(
                    path,
                    Flooding { sea_level_m, hours, nodata: self.nodata.unwrap_or_default() },
                )
            }
            (Source::Elevation(..), ..) => Err(format!(
                "to flood the elevation file {name}, give both --sea-level METRES and --hours H. A scene file's \
                 name ends in .toml"
            ))?,
            (scene, None, _) if self.nodata.is_none() => scene,
            _ => Err(format!(
                "--sea-level and --nodata are for elevation files, and {name} is a scene. Give the scene a [[sea]] \
                 table or a `nodata` key instead"
            ))?,
        };
        let mut overrides = Overrides {
            duration_s: self.hours.map(duration_of).transpose()?,
            manning: self.manning.map(|manning| within("--manning", manning, MANNING)).transpose()?,
            ..self.options.overrides()
        };
        overrides.scheme = overrides.scheme.or(stored.map(|stored| stored.scheme));
        let scene = source.load(&overrides)?;
        let Some(stored_s) = stored.map(|it| it.time_s).filter(|&it| it >= scene.setup.duration_s) else {
            return Ok(scene);
        };
        let end_s = within("the end of the run", stored_s + scene.setup.duration_s, DURATION_S)?;
        tell(format_args!(
            "notice: the stored run has reached {}, so it goes on until {}",
            clock(stored_s),
            clock(end_s)
        ));
        Ok(source.load(&Overrides { duration_s: Some(end_s), ..overrides })?)
    }

    /// Fails before the run if an output cannot be written, or would replace an input.
    fn check_outputs(&self, inputs: &[PathBuf]) -> crate::lab::Result<()> {
        let other =
            self.out.as_ref().filter(|_| self.against.is_some()).map(|folder| folder.join(AGAINST_FOLDER));
        let results =
            self.out.iter().chain(&other).flat_map(|folder| RESULT_FILES.map(|name| folder.join(name)));
        results.chain(self.gif.clone()).try_for_each(|path| {
            export::check_spares(&path, inputs).and_then(|()| export::check_writable(&path))
        })
    }

    /// Runs the other design. There is nothing to compare if that is interrupted.
    fn compare(&self, run: &mut Run, other: Scene) -> crate::lab::Result<Option<Against>> {
        let mut other = Run::start(other, self.solver)?;
        flood(&mut other, None, self.out.as_ref().map(|folder| folder.join(AGAINST_FOLDER)).as_deref())?;
        if !other.is_finished() {
            return Ok(None);
        }
        if let Some(folder) = &self.out {
            export::save_comparison(run, &mut other, folder)?;
        }
        Against::of(run, &mut other).map(Some)
    }
}
