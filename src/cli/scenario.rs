//! Finds a scenario by its name or its path.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::game::{Game, MAX_SCENARIO_BYTES, Ruleset, ScenarioFile};

/// Starts a scenario that comes with the game, or else the one in a file.
pub fn start_scenario(name: &Path, rules: &Arc<Ruleset>) -> Result<Game, String> {
    let shown = name.display();
    let file = match name.to_str().and_then(ScenarioFile::built_in) {
        Some(file) => Ok(file),
        None if !name.is_file() => {
            let names = ScenarioFile::names().collect::<Vec<_>>().join(", ");
            return Err(format!(
                "there is no scenario {shown}; choose one of {names}, or give a scenario file"
            ));
        }
        None => {
            let mut bytes = Vec::new();
            File::open(name)
                .and_then(|file| file.take(MAX_SCENARIO_BYTES as u64 + 1).read_to_end(&mut bytes))
                .map_err(|error| format!("cannot read {shown}: {error}"))?;
            ScenarioFile::parse(&bytes)
        }
    };
    file.and_then(|file| file.start(rules))
        .map_err(|error| format!("cannot play the scenario {shown}: {error}"))
}
