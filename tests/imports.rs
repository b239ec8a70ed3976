//! Imports point one way, as the table in `docs/architecture.md` says. Tests may use anything.

use std::path::{Path, PathBuf};

/// What only one module may name, and which.
const RESERVED: [(&str, &str); 3] = [("macroquad::", "ui"), ("egui::", "ui"), ("wgpu::", "water")];
/// The rules and the rivals know no files, clock or threads.
const IMPURE: [&str; 4] = ["std::fs", "std::time", "std::env", "std::thread"];
/// The parts of a folder, from the lowest layer up. A part uses only those of lower layers.
const LAYERS: [(&str, &[&str]); 3] = [
    ("game", &["types", "ruleset", "state", "messages", "rules", "view verify setup"]),
    (
        "ui",
        &[
            "palette art job open_game",
            "theme speed",
            "widgets",
            "chooser",
            "file_dialog settings handbook saves",
            "sound",
            "shell",
            "filming map",
            "briefing story",
            "new_game",
            "title campaign editor play game_over story_screen lab",
            "router",
        ],
    ),
    (
        "ui/play",
        &[
            "passing",
            "context session cues",
            "analysis",
            "tools",
            "pages",
            "panels",
            "pointer",
            "control ending",
        ],
    ),
];

/// Each module of the table with those that its last column names, in the table's order.
fn table(root: &Path) -> Vec<(String, Vec<String>)> {
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    let page = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| Module"))
        .skip(2)
        .take_while(|line| !line.is_empty());
    let mut table: Vec<(String, Vec<String>)> = Vec::new();
    for cells in rows.map(|row| row.split('|').collect::<Vec<_>>()) {
        let uses = if cells[3].contains("above") {
            table.iter().map(|it| it.0.clone()).collect()
        } else {
            quoted(cells[3])
        };
        table.push((quoted(cells[1]).remove(0), uses));
    }
    table
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(files) => files.flat_map(|file| sources(file.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    }
}

/// A file without its comments and the tests at its end.
fn code(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The path that some code starts with, or each of a group in braces.
fn paths_at(code: &str) -> Vec<&str> {
    let group = code.strip_prefix('{').and_then(|rest| rest.split('}').next());
    group.map_or(vec![code], |group| group.split(',').map(str::trim).collect())
}

fn first_name(path: &str) -> &str {
    path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

#[test]
fn each_module_uses_only_those_that_the_architecture_names() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (table, src) = (table(root), root.join("src"));
    for (row, (module, uses)) in table.iter().enumerate() {
        assert!(
            uses.iter().all(|used| table[..row].iter().any(|it| it.0 == *used)),
            "{module} uses a later module"
        );
    }
    for path in sources(src.clone()) {
        let (file, code) = (path.strip_prefix(&src).unwrap(), code(&path));
        let module = file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let (_, uses) =
            table.iter().find(|it| it.0 == module).unwrap_or_else(|| panic!("{module} is not in the table"));
        for rest in code.split("crate::").skip(1).flat_map(paths_at) {
            let used = first_name(rest);
            assert!(used == module || uses.iter().any(|it| it == used), "{file:?} uses crate::{used}");
        }
        let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{file:?} climbs out of its module");
        for (name, owner) in RESERVED {
            assert!(module == owner || !code.contains(name), "{file:?} uses {name}");
        }
        for name in IMPURE.iter().filter(|_| ["game", "ai", "mapgen"].contains(&module)) {
            assert!(!code.contains(name), "{file:?} uses {name}");
        }
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (folder, layers) in LAYERS {
        let layer_of = |part: &str| layers.iter().position(|layer| layer.split(' ').any(|it| it == part));
        for path in sources(src.join(folder)) {
            let file = path.strip_prefix(src.join(folder)).unwrap();
            let part = first_name(file.to_str().unwrap());
            if part == "mod" {
                continue;
            }
            let layer = layer_of(part).unwrap_or_else(|| panic!("{folder}/{part} is in no layer"));
            let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
            let code = code(&path).replace(&"super::".repeat(depth + 1), "");
            for way_in in [format!("crate::{}::", folder.replace('/', "::")), "super::".repeat(depth)] {
                for used in code.split(&way_in).skip(1).flat_map(paths_at).map(first_name) {
                    // The top layer holds methods of the screen that its folder's `mod.rs` defines.
                    let is_below =
                        layer_of(used).map_or(["control", "ending"].contains(&part), |it| it < layer);
                    assert!(is_below || used == part || used.is_empty(), "{folder}/{file:?} uses {used}");
                }
            }
        }
    }
}
