//! `play` and `edit`, as far as they go without a display.

use super::{polder_age, refuses, succeeds};

#[test]
fn a_scenario_is_named_in_any_letter_case_or_by_its_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/scenarios/leiden.ron");
    for name in ["st-elizabeth", "LEIDEN", "Beemster", "Water-Line", "haarlemmermeer", "flood-of-1953", file]
    {
        refuses(&mut polder_age(&["play", "--scenario", name]), "display");
    }
}

#[test]
fn a_bad_scenario_is_refused_with_its_cause() {
    refuses(&mut polder_age(&["play", "--scenario", "atlantis"]), "choose one of st-elizabeth, leiden");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    let faults: [(&[u8], &str); 3] = [
        (b"(\n  mapp: [],\n)", "line 2"),
        (b"\r\n", "the file is empty"),
        (&[b' '; 600_000], "256 kB at most"),
    ];
    for (bytes, words) in faults {
        std::fs::write(&path, bytes).unwrap();
        refuses(&mut polder_age(&["play", "--scenario", path.to_str().unwrap()]), words);
    }
}

#[test]
fn a_flaw_fails_check_and_plays_with_a_warning() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/scenarios/portland.ron");
    let checked = polder_age(&["check", file]).output().unwrap();
    assert!(
        !checked.status.success() && String::from_utf8_lossy(&checked.stdout).contains("portland.ron: line ")
    );
    for words in ["warning: line ", "lies inland", "display"] {
        refuses(&mut polder_age(&["play", "--language", "nl", "--scenario", file]), words);
    }
    refuses(&mut polder_age(&["edit", file]), "display");
    refuses(&mut polder_age(&["edit", &file.replace("portland", "float")]), "2.5 must be a whole number");
}

#[test]
fn real_ground_is_played_on_or_refused_with_its_reason() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, metres: fn(i32) -> f64| {
        let row = Vec::from_iter((0..64).map(|x| metres(x).to_string())).join(" ") + "\n";
        let header = "ncols 64\nnrows 64\nxllcorner 0\nyllcorner 0\ncellsize 50\n".to_owned();
        std::fs::write(folder.path().join(name), header + &row.repeat(64)).unwrap();
    };
    write("coast.asc", |x| f64::from(x) / 25.0);
    write("flat.asc", |_| 1.0);
    let run = |arguments: &str| {
        let mut command = polder_age(&Vec::from_iter(arguments.split(' ')));
        command.current_dir(folder.path());
        command
    };
    assert!(succeeds(&mut run("autoplay --terrain coast.asc --turns 2 --json")).0.contains(r#""turn":2"#));
    for (arguments, words) in [
        ("play --terrain coast.asc", "display"),
        ("edit coast.asc", "display"),
        ("play --terrain flat.asc", "too flat"),
        ("edit missing.tif", "cannot read missing.tif"),
        ("play --terrain coast.asc --sea-level 9", "only 0% of the square is land"),
        ("play --terrain coast.asc --sea-level nan", "the sea level is NaN"),
        ("autoplay --terrain coast.asc --frame 40,0,32", "within the file's 64 × 64 cells"),
        ("autoplay --terrain coast.asc --frame 0,0,8", "the square is 8 cells wide"),
    ] {
        refuses(&mut run(arguments), words);
    }
}

#[test]
fn nations_win_land_on_the_three_dutch_files() {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");
    let folder =
        std::path::PathBuf::from(std::env::var_os("POLDER_AGE_ELEVATION_DIR").unwrap_or(usual.into()));
    if !folder.is_dir() {
        use std::io::Write;
        return std::io::stderr()
            .write_all(b"SKIPPED the games on real ground: there are no elevation files\n")
            .unwrap();
    }
    for name in ["nhv_ahn.tif", "hhnk_dem_hoekje.tif", "hydamo_41EN1_CM.tif"] {
        let arguments = ["autoplay", "--rivals", "3", "--turns", "12", "--json", "--terrain"];
        let game: serde_json::Value =
            serde_json::from_str(&succeeds(polder_age(&arguments).arg(folder.join(name))).0).unwrap();
        assert!(game["reclaimed_tiles"].as_u64() >= Some(4), "{name}: {game}");
    }
}
