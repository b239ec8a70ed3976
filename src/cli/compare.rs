//! `compare`: runs one scene on every solver, and fails at the first cell in which they differ.

use std::io::Write;
use std::path::PathBuf;

use super::flood::Progress;
use super::scene_options::SceneOptions;
use super::{Outcome, tell};
use crate::lab::run::{Race, Run};
use crate::lab::scene::{BuiltIn, Source};
use crate::lab::units::{clock, grouped};
use crate::water::SolverChoice;

/// Run a scene on every solver, print their times, and fail at the first cell that differs
#[derive(clap::Args)]
pub struct CompareArguments {
    /// A scene file or a built-in scene [default: storm, with a surge, a breach, a sluice, rain and a pump]
    #[arg(value_name = "SCENE.toml")]
    scene: Option<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
}

pub fn run(arguments: CompareArguments) -> Outcome {
    let source =
        arguments.scene.as_deref().map_or(Ok(Source::BuiltIn(BuiltIn::EVERY_FORCING)), Source::named)?;
    if let Source::Elevation(path, _) = &source {
        let name = path.display();
        Err(format!("{name} is not a scene. Write a .toml file with `dem = \"{name}\"` and some water"))?;
    }
    let mut scene = source.load(&arguments.options.overrides())?;
    for notice in std::mem::take(&mut scene.notices) {
        tell(format_args!("notice: {notice}"));
    }
    let (mut runs, mut absent) = (Vec::new(), None);
    for solver in SolverChoice::SOLVERS {
        match Run::start(scene.clone(), solver) {
            Ok(run) => runs.push(run),
            Err(problem) if solver == SolverChoice::Gpu => absent = Some(problem),
            Err(problem) => Err(problem)?,
        }
    }
    let (mut race, progress) = (Race { runs: runs.iter_mut().collect() }, Progress::new());
    while !race.runs[0].is_finished() {
        race.step()?.map_or(Ok(()), Err)?;
        race.runs.iter_mut().for_each(|run| progress.show(run));
    }
    drop(progress);

    let (setup, reference, mut out) = (scene.setup, race.runs[0].pace(), std::io::stdout().lock());
    let (size, passes) =
        (format!("{} × {}", setup.frame.width, setup.frame.height), grouped(reference.passes as f64));
    writeln!(
        out,
        "{}: {size} cells, {} in {passes} passes of the {} scheme\n",
        setup.title,
        clock(setup.duration_s),
        setup.scheme.name()
    )?;
    writeln!(out, "Solver      Seconds  M cell updates/s  Speed-up  State             On")?;
    for run in &mut race.runs {
        let (pace, hash) = (run.pace(), run.field()?.state_hash());
        let (rate, speed_up) = (pace.million_updates(), reference.solve_s / pace.solve_s);
        let row = format!("{:9} {:9.3} {rate:17.1} {speed_up:8.1}×  {hash:016x}", pace.solver, pace.solve_s);
        writeln!(out, "{row}  {}", pace.device)?;
    }
    if absent.is_some() {
        writeln!(out, "gpu         SKIPPED: NOT COMPARED")?;
    }
    writeln!(
        out,
        "\nThese {} solvers agree: every cell is identical, bit for bit, after every batch.",
        race.runs.len()
    )?;
    if let Some(problem) = absent {
        tell(format_args!("WARNING: THE GPU SOLVER WAS NOT COMPARED, because {problem}"));
    }
    Ok(())
}
