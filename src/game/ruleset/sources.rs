//! The files that a ruleset is made from: the base, and the mods that lie over it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::layer::{Layered, Over, Pass};

/// Every file of a ruleset, by its path under `assets` or under a mod's folder, with its built-in text.
macro_rules! data_files {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../../../assets/", $path)))),*] };
}

const BUILT_IN_FILES: [(&str, &str); 12] = data_files![
    "rules.ron",
    "works.ron",
    "nations.ron",
    "growth.ron",
    "inventions.ron",
    "charters.ron",
    "war.ron",
    "commerce.ron",
    "diplomacy.ron",
    "court/rules.ron",
    "court/traits.ron",
    "court/events.ron"
];

/// Several times the largest built-in file.
pub const MAX_DATA_FILE_BYTES: usize = 256 << 10;
pub const MAX_MODS: usize = 16;
/// After so many faults in one file, the rest would only bury the first.
const MAX_FAULTS_A_FILE: usize = 30;

/// The paths that a mod may have files at.
pub fn data_file_paths() -> [&'static str; 12] {
    BUILT_IN_FILES.map(|(path, _)| path)
}

/// A folder of data files. A save holds its mods whole, so it opens wherever they are missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mod {
    pub name: String,
    /// Each file's text by its path in the folder.
    pub files: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sources {
    /// None for the files that are built in, whose tuning may change from release to release.
    pub base: Option<Mod>,
    /// The last lies on top.
    pub mods: Vec<Mod>,
}

/// One thing that is wrong with a data file, in words for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFault {
    /// The mod's name, and the path within it.
    pub file: String,
    pub line: usize,
    pub cause: String,
}

impl std::fmt::Display for DataFault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.cause)
    }
}

/// Why some files make no ruleset. Each fault is shown on a line of its own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(DataFault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct RulesetError(pub Vec<DataFault>);

impl Mod {
    /// A copy of the files that are built in.
    pub fn built_in() -> Self {
        // Git may have changed the ends of lines, which must not change a digest.
        let files = BUILT_IN_FILES.map(|(path, text)| (path.into(), text.replace('\r', "")));
        Self { name: "assets".into(), files: files.into() }
    }

    pub(super) fn fault(&self, path: &str, line: usize, cause: impl ToString) -> DataFault {
        DataFault { file: format!("{}/{path}", self.name), line, cause: cause.to_string() }
    }

    /// Reads one file over `below`. After a fault, which is added to `faults`, the result is `below` itself.
    pub(super) fn read<T: Layered>(
        &self,
        path: &str,
        below: Option<&T>,
        faults: &mut Vec<DataFault>,
    ) -> Option<T> {
        use ron::extensions::Extensions;
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
        let Some(text) = self.files.get(path) else {
            faults.extend(below.is_none().then(|| self.fault(path, 1, "this file is missing")));
            return below.cloned();
        };
        for known_faults in 0..MAX_FAULTS_A_FILE {
            let pass = Pass { known_faults: known_faults.into() };
            let fault = match options.from_str_seed(text, Over::new(below, &pass)) {
                Ok(value) if known_faults == 0 => return Some(value),
                Ok(_) => break,
                Err(error) => self.fault(path, error.span.end.line, error.code),
            };
            // No reading gets past a fault of syntax, so it comes up again.
            if pass.known_faults.get() > 0 {
                break;
            }
            faults.push(fault);
        }
        below.cloned()
    }
}
