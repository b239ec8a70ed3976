//! Reads mods from their folders. `docs/mods.md` says what a mod may hold.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::{MAX_DATA_FILE_BYTES, MAX_MODS, Mod, Ruleset, Sources, data_file_paths};
use crate::platform::decode_text;

/// The base rules with the mods laid over them in their order, or every problem that was found.
pub fn ruleset(folders: &[PathBuf]) -> Result<Arc<Ruleset>, Vec<String>> {
    if folders.len() > MAX_MODS {
        return Err(vec![format!("a game takes at most {MAX_MODS} mods")]);
    }
    let mut problems = Vec::new();
    let mods = folders.iter().map(|folder| read(folder, &mut problems)).collect();
    match Ruleset::load(Sources { base: None, mods }) {
        Ok(rules) if problems.is_empty() => return Ok(rules),
        Ok(_) => {}
        Err(error) => problems.extend(error.0.iter().map(ToString::to_string)),
    }
    Err(problems)
}

fn read(folder: &Path, problems: &mut Vec<String>) -> Mod {
    let whole_path = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let mut found =
        Mod { name: whole_path.file_name().unwrap_or_default().to_string_lossy().into(), files: [].into() };
    let known = data_file_paths();
    let mut paths = match data_files_in(folder) {
        Ok(paths) => paths,
        Err(error) => {
            problems.push(format!("{}: cannot read this folder: {error}", folder.display()));
            return found;
        }
    };
    paths.extend(data_files_in(&folder.join("court")).unwrap_or_default());
    if paths.is_empty() {
        problems.push(format!("{}: a mod needs at least one of {}", folder.display(), known.join(", ")));
    }
    for path in paths {
        let is_at = |name: &&&str| folder.join(name) == path;
        let name = known
            .iter()
            .find(is_at)
            .ok_or_else(|| format!("a mod has no such file; choose from {}", known.join(", ")));
        match name.and_then(|name| Ok((name.to_string(), text_of(&path)?))) {
            Ok((name, text)) => drop(found.files.insert(name, text)),
            Err(cause) => problems.push(format!("{}: {cause}", path.display())),
        }
    }
    found
}

/// What looks like a data file, even `rules.ron.txt`, so that a misnamed one is not passed over in silence. Hidden files
/// and editors' backups are.
fn data_files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_data =
        |name: String| !name.starts_with('.') && (name.ends_with(".ron") || name.ends_with(".ron.txt"));
    let files = std::fs::read_dir(folder)?
        .flatten()
        .filter(|file| is_data(file.file_name().to_string_lossy().to_lowercase()));
    let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
    paths.sort();
    Ok(paths)
}

fn text_of(path: &Path) -> Result<String, String> {
    if !path.is_file() {
        return Err("this is not a plain file".into());
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_DATA_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read this file: {error}"))?;
    if bytes.len() > MAX_DATA_FILE_BYTES {
        return Err(format!("a data file has at most {} kB", MAX_DATA_FILE_BYTES >> 10));
    }
    Ok(decode_text(&bytes).replace("\r\n", "\n"))
}
