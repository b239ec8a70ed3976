//! Scenario files: those that the user names, and the editor's draft in the data folder.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{SaveError, store};
use crate::game::scenario::MAX_SCENARIO_BYTES;
use crate::platform::{IN_BROWSER, decode_text, files};

/// A file's text, or enough of it to be refused as too large. In a browser, only a worker can read it.
pub fn read(path: &Path) -> Result<String, SaveError> {
    let mut bytes = Vec::new();
    // UTF-16 takes two bytes for one.
    let read = files::open(path)
        .and_then(|file| file.take(2 * MAX_SCENARIO_BYTES as u64 + 4).read_to_end(&mut bytes));
    read.map_err(|source| SaveError::Read { place: path.display().to_string(), source })?;
    Ok(decode_text(&bytes))
}

/// Replaces a file whole or not at all. In a browser it is a download.
pub fn write(path: &Path, text: &str) -> Result<(), SaveError> {
    if !IN_BROWSER {
        return store::write(path, text.as_bytes());
    }
    files::write(path, |out| out.write_all(text.as_bytes()))
        .map_err(|source| SaveError::Write { place: path.display().to_string(), source })
}

fn draft_path() -> Result<PathBuf, SaveError> {
    Ok(store::data_folder()?.join("editor-draft.ron"))
}

/// What the editor last held, if anything.
pub fn read_draft() -> Option<String> {
    Some(decode_text(&store::read(&draft_path().ok()?).ok()?))
}

pub fn write_draft(text: &str) -> Result<(), SaveError> {
    store::write(&draft_path()?, text.as_bytes())
}
