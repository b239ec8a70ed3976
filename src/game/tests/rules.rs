//! The small ruleset that tests of rules play by, so that no tuning of `assets` can break them.

use std::sync::{Arc, LazyLock};

use crate::game::{GameSettings, Mod, Ruleset, Sources, data_file_paths};
use crate::mapgen::{MapSize, MapType};

pub fn rules() -> &'static Arc<Ruleset> {
    static RULES: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
        let read = |path: &str| {
            std::fs::read_to_string(format!("{}/tests/fixtures/rules/{path}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        let files = data_file_paths().map(|path| (path.into(), read(path).replace('\r', ""))).into();
        let base = Some(Mod { name: "tests/fixtures/rules".into(), files });
        Ruleset::load(Sources { base, mods: Vec::new() }).unwrap_or_else(|error| panic!("{error}"))
    });
    &RULES
}

/// The test rules with a mod of some files over them, or the faults as a player reads them.
pub fn modded(files: &[(&str, &str)]) -> Result<Arc<Ruleset>, String> {
    let files = files.iter().map(|&(path, text)| (path.into(), text.into())).collect();
    let mods = vec![Mod { name: "mine".into(), files }];
    Ruleset::load(Sources { mods, ..rules().sources().clone() }).map_err(|error| error.to_string())
}

/// A game by the test rules, which have six nations.
pub fn settings(size: MapSize, map_type: MapType, seed: u64) -> GameSettings {
    GameSettings { rules: Arc::clone(rules()), ..GameSettings::new(size, map_type, seed) }
}
