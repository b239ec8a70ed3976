//! Reads mods from their folders. `docs/mods.md` says what a mod may hold.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::game::{MAX_DATA_FILE_BYTES, MAX_MODS, Mod, Ruleset, Sources, data_file_paths};
use crate::platform::{data_folder, decode_text};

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

/// A mod that can be switched on.
pub struct Installed {
    pub contents: Mod,
    /// What keeps its files from being read.
    pub problems: Vec<String>,
}

/// Where the player keeps mods. A browser has no such place.
pub fn folder() -> Option<PathBuf> {
    data_folder().map(|folder| folder.join("mods"))
}

/// The manual's example, and then each folder in `folder`, by name.
pub fn installed(folder: Option<&Path>) -> Vec<Installed> {
    let entries = folder.and_then(|folder| std::fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut folders = Vec::from_iter(entries.map(|entry| entry.path()).filter(|path| path.is_dir()));
    folders
        .retain(|path| path.file_name().is_some_and(|name| !name.to_string_lossy().starts_with(['.', '_'])));
    folders.sort();
    let install = |folder: &PathBuf| {
        let mut problems = Vec::new();
        Installed { contents: read(folder, &mut problems), problems }
    };
    let mut found = Vec::from_iter(folders.iter().map(install));
    if found.iter().all(|it| it.contents.name != EXAMPLE) {
        found.insert(0, Installed { contents: example(), problems: Vec::new() });
    }
    found
}

const EXAMPLE: &str = "example-mod";

fn example() -> Mod {
    macro_rules! files {
        ($($path:literal),*) => { [$(($path, include_str!(concat!("../../docs/example-mod/", $path)))),*] };
    }
    let files = files!["works.ron", "inventions.ron", "nations.ron", "court/events.ron"];
    Mod {
        name: EXAMPLE.into(),
        files: files.map(|(path, text)| (path.into(), text.replace('\r', ""))).into(),
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, GameSettings, NationId, NationKind, WorkId};
    use crate::game_match::Match;
    use crate::game_match::tests::played;
    use crate::mapgen::{MapSize, MapType};

    fn example_folder() -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/example-mod")
    }

    #[test]
    fn the_manual_shows_the_example_as_it_is() {
        let manual =
            std::fs::read_to_string(example_folder().with_file_name("mods.md")).unwrap().replace('\r', "");
        assert_eq!(ruleset(&[example_folder()]).unwrap().sources().mods, [example()]);
        assert!(example().files.values().all(|text| manual.contains(text)));
    }

    #[test]
    fn the_examples_nation_builds_what_its_invention_brings_and_hears_its_event() {
        let (rules, nation) = (ruleset(&[example_folder()]).unwrap(), NationKind::of("west-frisia"));
        let settings =
            GameSettings { rules, nation, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 1) };
        let mut game_match = Match::new(Game::new(&settings).unwrap());
        let (mut has_built, mut has_heard) = (false, false);
        while !(has_built && has_heard) {
            assert!(!game_match.is_over(), "built: {has_built}, heard: {has_heard}");
            game_match = played(game_match, 1);
            let game = game_match.game();
            let buildings = || game.land().plots.values().iter().filter_map(|plot| plot.building);
            has_built |= buildings().any(|it| it.kind() == WorkId::of("cheese-market"));
            has_heard |= format!("{:?}", game.house(NationId::FIRST)).contains("short-weight");
        }
    }

    #[test]
    fn the_players_folder_is_listed_with_each_mods_problems() {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in
            [("b/works.ron", "{}"), ("a/work.ron", "{}"), (".git/works.ron", "{}"), ("notes.txt", "")]
        {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let listed =
            installed(Some(folder.path())).into_iter().map(|it| (it.contents.name, it.problems.len()));
        assert_eq!(Vec::from_iter(listed), [(EXAMPLE.into(), 0), ("a".into(), 1), ("b".into(), 0)]);
    }
}
