//! `check`: lists the problems of a user's file without running it.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::mods;
use super::scenario::start_scenario;
use super::scene_options::SceneOptions;
use crate::game::Ruleset;
use crate::lab::scene::Source;

/// List every problem of a scenario, a scene or a mod, with its place, without running it
#[derive(clap::Args)]
pub struct CheckArguments {
    /// A scenario file, a scene file, an elevation file or a mod's folder
    #[arg(value_name = "SCENARIO.ron | SCENE.toml | MOD_DIR")]
    path: PathBuf,
    #[command(flatten)]
    options: SceneOptions,
}

/// What is wrong with a file, a line each.
#[derive(Default)]
struct Findings {
    /// What keeps it from being used.
    problems: Vec<String>,
    /// What may not do what its writer meant.
    notices: Vec<String>,
}

pub fn run(CheckArguments { path, options }: CheckArguments) -> Outcome {
    let Findings { problems, notices } = findings(&path, &options);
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

fn findings(path: &Path, options: &SceneOptions) -> Findings {
    let problems = if path.is_dir() {
        mods::ruleset(&[path.into()]).err().unwrap_or_default()
    } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")) {
        Vec::from_iter(start_scenario(path, &Ruleset::base()).err())
    } else {
        return scene(path, options);
    };
    Findings { problems, ..Findings::default() }
}
