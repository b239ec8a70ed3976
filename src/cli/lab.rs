//! `lab`: opens the flood lab's window.

use std::path::PathBuf;

use super::Outcome;
use super::scene_options::SceneOptions;
use crate::lab::scene::{BUILT_IN, Source};
use crate::lab::session::{Session, Solvers};
use crate::ui::{self, Lab};
use crate::water::SolverChoice;

/// Open the flood lab: watch a flood, paint on it, and race the solvers
#[derive(clap::Args)]
pub struct LabArguments {
    /// A scene (.toml), an elevation file, or a built-in scene such as river-flood
    #[arg(value_name = "SCENE.toml|ELEVATION_FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    options: SceneOptions,
    /// Which solver runs the water
    #[arg(long, ignore_case = true, default_value = "auto")]
    solver: SolverChoice,
}

pub fn run(arguments: LabArguments) -> Outcome {
    let source = arguments.input.as_deref().map_or(Ok(Source::BuiltIn(BUILT_IN[0])), Source::named)?;
    let lab = Lab::new(Session::open(
        source,
        arguments.options.overrides(),
        Solvers { first: arguments.solver, rival: None },
    )?)?;
    Ok(ui::open(ui::Shell::new(None), || lab)?)
}
