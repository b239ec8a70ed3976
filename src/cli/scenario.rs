//! Finds a scenario by its name or its path.

use std::path::Path;
use std::sync::Arc;

use crate::game::scenario::{CAMPAIGN, Chapter, Gravity, Problem, check};
use crate::game::{Game, Ruleset};
use crate::save::scenario_file;

/// The text of a scenario that comes with the game, or else of a file.
pub fn scenario_text(name: &Path) -> Result<String, String> {
    match name.to_str().and_then(Chapter::named) {
        Some(chapter) => Ok(chapter.text.into()),
        None if name.is_file() => scenario_file::read(name).map_err(|error| error.to_string()),
        None => {
            let (shown, names) = (name.display(), CAMPAIGN.map(|chapter| chapter.name).join(", "));
            Err(format!("there is no scenario {shown}; choose one of {names}, or give a scenario file"))
        }
    }
}

/// Some problems, a line each.
pub fn listed(problems: &[Problem]) -> String {
    Vec::from_iter(problems.iter().map(Problem::to_string)).join("\n")
}

/// Its game. The problems that it plays in spite of go to `flaws`.
#[cfg(feature = "window")]
pub fn start_scenario(name: &Path, rules: &Arc<Ruleset>, flaws: &mut Vec<Problem>) -> Result<Game, String> {
    let (game, problems) = check(&scenario_text(name)?, rules);
    flaws.extend(problems.into_iter().filter(|problem| problem.gravity != Gravity::Notice));
    game.ok_or_else(|| format!("cannot play the scenario {}: {}", name.display(), listed(flaws)))
}
