//! `flood`: runs a scene or floods an elevation file, with no display.

use std::io::Write;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::Outcome;
use crate::lab::export::{self, FILM_FRAMES};
use crate::lab::limits::{MANNING, within};
use crate::lab::picture::View;
use crate::lab::run::{GaugeLog, History, Pace, Run, Volumes};
use crate::lab::scene::{Flooding, Nodata, Scene, Source, duration_of};
use crate::lab::units::{clock, grouped, short};
use crate::water::SolverChoice;

/// Run a flood with no display: a scene file, a built-in scene, or an elevation file with --sea-level
#[derive(clap::Args)]
pub struct FloodArguments {
    /// A scene (.toml), an elevation file (ESRI ASCII grid or GeoTIFF), or a built-in scene such as dike-breach
    #[arg(value_name = "SCENE.toml|ELEVATION_FILE")]
    input: PathBuf,
    /// For an elevation file: let the sea in at this level, wherever the grid's edge lies below it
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
    /// Which solver runs the water
    #[arg(long, ignore_case = true, default_value = "auto")]
    solver: SolverChoice,
    /// Write the grids, the gauges' table and a picture into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write an animated GIF of the depth
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Summary {
    #[serde(skip)]
    pace: Pace,
    solver: String,
    adapter: Option<String>,
    passes: u64,
    solve_s: f64,
    width: i32,
    height: i32,
    cell_size_m: f64,
    bed_min_m: f64,
    bed_max_m: f64,
    nodata_cells: usize,
    duration_s: f64,
    state_hash: String,
    mass_error: i64,
    volume_m3: VolumeSummary,
    gauges: Vec<GaugeSummary>,
}

#[derive(Clone, Copy, Serialize)]
struct VolumeSummary {
    initial: f64,
    added: f64,
    removed: f64,
    #[serde(rename = "final")]
    present: f64,
}

#[derive(Serialize)]
struct GaugeSummary {
    name: String,
    arrival_s: Option<f64>,
    peak_depth_m: f64,
    final_depth_m: f64,
    final_level_m: f64,
}

pub fn run(arguments: FloodArguments) -> Outcome {
    let mut run = Run::start(arguments.scene()?, arguments.solver)?;
    for path in arguments.out.iter().map(|folder| folder.join("gauges.csv")).chain(arguments.gif.clone()) {
        export::check_writable(&path)?;
    }
    let mut film = arguments.gif.as_ref().map(|_| History::new(&mut run, FILM_FRAMES)).transpose()?;
    let progress = Progress::new();
    progress.show(&mut run);
    run.finish(|run| {
        progress.show(run);
        film.as_mut().map_or(Ok(()), |film| film.record(run))
    })?;
    drop(progress);

    if let (Some(film), Some(path)) = (film, &arguments.gif) {
        export::save_film(&run.setup.title, film.frames(), View::Depth, path)?;
    }
    if let Some(folder) = &arguments.out {
        export::save_results(&mut run, folder)?;
    }
    let (summary, mut out) = (Summary::of(&mut run)?, std::io::stdout().lock());
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        summary.print(&run.setup.title, &mut out)?;
    }
    Ok(())
}

impl FloodArguments {
    fn scene(&self) -> Result<Scene, Box<dyn std::error::Error>> {
        let name = self.input.display();
        let source = match (Source::named(&self.input)?, self.sea_level, self.hours) {
            (Source::Elevation(path, _), sea_level_m @ Some(_), Some(hours)) => Source::Elevation(
                path,
                Flooding { sea_level_m, hours, nodata: self.nodata.unwrap_or_default() },
            ),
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
        let duration_s = self.hours.map(duration_of).transpose()?;
        let manning = self.manning.map(|manning| within("--manning", manning, MANNING)).transpose()?;
        let mut scene = source.load()?;
        scene.setup.duration_s = duration_s.unwrap_or(scene.setup.duration_s);
        scene.setup.manning = manning.unwrap_or(scene.setup.manning);
        Ok(scene)
    }
}

impl Summary {
    fn of(run: &mut Run) -> crate::lab::Result<Self> {
        let (frame, [bed_min_m, bed_max_m], pace) = (run.setup.frame, run.setup.bed_range_m, run.pace());
        let Volumes { initial, added, removed, present, error } = run.volumes()?;
        let gauge =
            |&GaugeLog { ref name, arrival_s, peak_depth_m, final_depth_m, final_level_m, .. }| {
                GaugeSummary { name: name.clone(), arrival_s, peak_depth_m, final_depth_m, final_level_m }
            };
        Ok(Self {
            solver: pace.solver.clone(),
            adapter: pace.adapter.clone(),
            passes: pace.passes,
            solve_s: pace.solve_s,
            pace,
            width: frame.width,
            height: frame.height,
            cell_size_m: frame.cell_m,
            bed_min_m,
            bed_max_m,
            nodata_cells: run.setup.nodata_cells,
            duration_s: run.time_s(),
            state_hash: format!("{:016x}", run.field()?.state_hash()),
            mass_error: error,
            volume_m3: VolumeSummary { initial, added, removed, present },
            gauges: run.gauges().iter().map(gauge).collect(),
        })
    }

    fn print(&self, title: &str, out: &mut impl Write) -> std::io::Result<()> {
        let Self { pace, width, height, cell_size_m, nodata_cells, state_hash, mass_error, .. } = self;
        let (low, high, volumes) = (short(self.bed_min_m), short(self.bed_max_m), self.volume_m3);
        writeln!(out, "{title}")?;
        writeln!(
            out,
            "Grid    {width} × {height} cells of {cell_size_m} m, {nodata_cells} nodata; ground {low} to {high} m"
        )?;
        writeln!(
            out,
            "Run     {} in {} passes; state {state_hash}",
            clock(self.duration_s),
            grouped(pace.passes as f64)
        )?;
        writeln!(out, "Solver  {pace}")?;
        let [initial, added, removed, present] =
            [volumes.initial, volumes.added, volumes.removed, volumes.present].map(grouped);
        writeln!(
            out,
            "Water   {initial} + {added} added - {removed} removed = {present} m³; mass error {mass_error}"
        )?;
        let Some(names) = self.gauges.iter().map(|gauge| gauge.name.chars().count().max(5)).max() else {
            return Ok(());
        };
        writeln!(out, "\n{:names$}   Arrival  Peak depth  Final depth  Final level", "Gauge")?;
        for GaugeSummary { name, arrival_s, peak_depth_m, final_depth_m, final_level_m } in &self.gauges {
            let arrival = arrival_s.map_or("dry".into(), clock);
            writeln!(
                out,
                "{name:names$} {arrival:>9} {peak_depth_m:9.3} m {final_depth_m:10.3} m {final_level_m:10.3} m"
            )?;
        }
        Ok(())
    }
}

/// A bar on the terminal that follows a run, and passes on its notices. It clears itself when dropped.
pub(super) struct Progress(ProgressBar);

impl Progress {
    const STEPS: u64 = 10_000;

    pub(super) fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg} simulated, {eta} to go");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(Self::STEPS).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub(super) fn show(&self, run: &mut Run) {
        for notice in run.take_notices() {
            self.0.suspend(|| eprintln!("notice: {notice}"));
        }
        self.0.set_message(clock(run.time_s()));
        self.0.set_position((run.time_s() / run.setup.duration_s * Self::STEPS as f64) as u64);
    }
}
