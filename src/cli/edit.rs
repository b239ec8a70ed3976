//! `edit`: opens the scenario editor.

use std::path::PathBuf;

use super::Outcome;
use super::scenario::{listed, scenario_text};
use super::terrain::TerrainOptions;
use crate::game::scenario::{Chapter, ScenarioFile};
use crate::language::Language;
use crate::save::mods;
use crate::ui::{self, Opening};

/// Draw a scenario
#[derive(clap::Args)]
pub struct EditArguments {
    /// A scenario's file or name, or an elevation file to start from [default: the last draft]
    #[arg(id = "terrain", value_name = "SCENARIO.ron | ELEVATION_FILE")]
    path: Option<PathBuf>,
    #[command(flatten)]
    ground: TerrainOptions,
    /// Lay a folder of data files over the rules
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// The language, in place of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    language: Option<Language>,
}

pub fn run(arguments: EditArguments) -> Outcome {
    let rules = mods::ruleset(&arguments.mods)
        .map_err(|problems| format!("cannot use a mod:\n{}", problems.join("\n")))?;
    let is_chapter = |path: &PathBuf| path.to_str().and_then(Chapter::named).is_some();
    let opening = match arguments.path {
        None => Opening::Draft,
        Some(path) if is_chapter(&path) || super::check::is_scenario(&path) => {
            let (file, problems) = ScenarioFile::read(&scenario_text(&path)?);
            let file =
                file.ok_or_else(|| format!("cannot edit {}: {}", path.display(), listed(&problems)))?;
            Opening::File { file: file.into(), path: (!is_chapter(&path)).then_some(path), problems }
        }
        Some(path) => Opening::Ground(arguments.ground.ground(&path)?),
    };
    let mut shell = ui::Shell::new(None);
    arguments.language.into_iter().for_each(|language| shell.speak(language));
    shell.rules = rules.clone();
    Ok(ui::open(shell, move || ui::Editor::new(opening, &rules))?)
}
