//! `--mod` and `check`.

use std::path::Path;

use super::{polder_age, refuses, succeeds};

const NATION: &str = r#"// Zoë’s land
{"texel": (name: "Téxel", profile: Kickoo, colour: (1, 2, 3), temperament: Trading,
    edge: (rule: PortYield, percent: 20), towns: ["’t Horntje"])}
"#;
const SHORT_GAME: [&str; 6] = ["autoplay", "--size", "tiny", "--turns", "2", "--json"];

fn write_mod(parent: &Path, name: &str, files: &[(&str, &[u8])]) -> String {
    let folder = parent.join(name);
    std::fs::create_dir_all(folder.join("court")).unwrap();
    files.iter().for_each(|(path, bytes)| std::fs::write(folder.join(path), bytes).unwrap());
    folder.display().to_string()
}

#[test]
fn mods_lie_over_each_other_and_travel_with_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let first = write_mod(
        folder.path(),
        "texel",
        &[("nations.ron", NATION.as_bytes()), ("rules.ron", b"(start: (people: 50))")],
    );
    let second = write_mod(
        folder.path(),
        "crowd",
        &[("rules.ron", b"(start: (people: 60))"), ("README.md", b"Hello")],
    );
    let save = folder.path().join("game.polder").display().to_string();
    succeeds(
        polder_age(&SHORT_GAME)
            .args(["--mod", &first, "--mod", &second, "--nation", "texel", "--save", &save]),
    );
    refuses(polder_age(&SHORT_GAME).args(["--load", &save, "--mod", &first]), "cannot be used with");
    [first, second].iter().for_each(|path| std::fs::remove_dir_all(path).unwrap());
    for command in
        [&["autoplay", "--turns", "1", "--json", "--load", &save][..], &["replay", "--json", &save]]
    {
        let (report, _) = succeeds(&mut polder_age(command));
        assert!(report.contains(r#""start_population":60"#) && report.contains("Téxel"), "{report}");
    }
}

#[test]
fn a_mod_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let windows = format!("\u{feff}{}", NATION.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 4] = [
        NATION.into(),
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(NATION).0.into(),
    ];
    let hashes = forms.map(|bytes| {
        let path =
            write_mod(folder.path(), "my mod", &[("nations.ron", &bytes), ("._nations.ron", b"\0\x05")]);
        let (report, _) = succeeds(polder_age(&SHORT_GAME).args(["--mod", &path, "--nation", "Téxel"]));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["state_hash"].take()
    });
    assert!(hashes.iter().all(|hash| hash.is_string() && *hash == hashes[0]));
}

#[test]
fn a_bad_mod_is_refused_and_check_lists_every_problem() {
    let folder = tempfile::tempdir().unwrap();
    let huge = vec![b' '; 300_000];
    let files: [(&str, &[u8]); 4] = [
        ("rules.ron", b"(\nstart: (people: 0))"),
        ("work.ron", b"{}"),
        ("court/traits.ron", b"{\n\n3}"),
        ("war.ron", &huge),
    ];
    let bad = write_mod(folder.path(), "bad", &files);
    let checked = polder_age(&["check", &bad]).output().unwrap();
    assert_eq!(checked.status.code(), Some(1));
    for words in [
        "bad/rules.ron:2: people must lie",
        "work.ron: a mod has no such file",
        "bad/court/traits.ron:3: ",
        "war.ron: a data file has at most",
    ] {
        refuses(polder_age(&SHORT_GAME).args(["--mod", &bad]), words);
        assert!(String::from_utf8_lossy(&checked.stdout).contains(words), "{checked:?}");
    }
    refuses(
        &mut polder_age(&["play", "--mod", &write_mod(folder.path(), "empty", &[])]),
        "needs at least one of",
    );
    refuses(&mut polder_age(&["play", "--mod", "no-such-folder"]), "no-such-folder: cannot read");
}

#[test]
fn check_passes_the_example_mod_a_scenario_and_a_scene() {
    for path in ["docs/example-mod", "assets/scenarios/leiden.ron", "assets/scenes/dike-breach.toml"] {
        let (verdict, _) = succeeds(polder_age(&["check", path]).current_dir(env!("CARGO_MANIFEST_DIR")));
        assert!(verdict.ends_with("has no problems\n"), "{verdict}");
    }
}
