//! `check`: lists the problems of a user's file without running it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::scenario::scenario_text;
use super::scene_options::SceneOptions;
use crate::game::scenario::{Gravity, Problem, check};
use crate::lab::scene::Source;
use crate::save::mods;

/// List every problem of a scenario, a scene or a mod, with its place, without running it
#[derive(clap::Args)]
pub struct CheckArguments {
    /// A scenario file, a scene file, an elevation file or a mod's folder
    #[arg(value_name = "SCENARIO.ron | SCENE.toml | MOD_DIR")]
    path: PathBuf,
    #[command(flatten)]
    options: SceneOptions,
    /// A mod that the scenario or the mod lies over
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
}

/// What is wrong with a file, a line each.
#[derive(Default)]
struct Findings {
    /// What keeps it from being used, or from working as its writer meant.
    problems: Vec<String>,
    /// What its writer should know.
    notices: Vec<String>,
}

pub fn run(arguments: CheckArguments) -> Outcome {
    let (Findings { problems, notices }, path) = (findings(&arguments), &arguments.path);
    let mut out = std::io::stdout().lock();
    // A closed pipe must not hide the verdict from the exit code.
    let mut lines =
        (problems.iter().map(|it| ("problem", it))).chain(notices.iter().map(|it| ("notice", it)));
    let listed = lines.try_for_each(|(kind, text)| writeln!(out, "{kind}: {text}"));
    match problems.len() {
        0 => Ok(listed.and_then(|()| writeln!(out, "{} has no problems", path.display()))?),
        1 => Err(format!("{} has a problem", path.display()).into()),
        count => Err(format!("{} has {count} problems", path.display()).into()),
    }
}

fn scene(path: &Path, options: &SceneOptions) -> Findings {
    match Source::named(path).and_then(|source| source.load(&options.overrides())) {
        Ok(scene) => Findings { notices: scene.notices, ..Findings::default() },
        Err(problem) => Findings {
            problems: problem.to_string().lines().map(String::from).collect(),
            ..Findings::default()
        },
    }
}

fn scenario(path: &Path, mods: &[PathBuf]) -> Result<Findings, Vec<String>> {
    let (_, found) = check(&scenario_text(path).map_err(|error| vec![error])?, &mods::ruleset(mods)?);
    let (notices, problems): (Vec<_>, Vec<_>) = found.iter().partition(|it| it.gravity == Gravity::Notice);
    let placed = |found: Vec<&Problem>| found.iter().map(|it| format!("{}: {it}", path.display())).collect();
    Ok(Findings { problems: placed(problems), notices: placed(notices) })
}

/// Notepad may add `.txt`.
pub fn is_scenario(path: &Path) -> bool {
    path.to_string_lossy().to_lowercase().trim_end_matches(".txt").ends_with(".ron")
}

fn findings(CheckArguments { path, options, mods }: &CheckArguments) -> Findings {
    let found = if path.is_dir() {
        mods::ruleset(&[&mods[..], std::slice::from_ref(path)].concat()).map(|_| Findings::default())
    } else if is_scenario(path) {
        scenario(path, mods)
    } else {
        Ok(scene(path, options))
    };
    found.unwrap_or_else(|problems| Findings { problems, ..Findings::default() })
}
