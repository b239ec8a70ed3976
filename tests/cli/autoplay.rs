//! `autoplay`, and `play` where it needs no window.

use serde_json::Value;

use super::{has_adapter, polder_age, refuses, succeeds};

fn games(arguments: &[&str]) -> Vec<Value> {
    let (stdout, _) = succeeds(polder_age(&["autoplay", "--json"]).args(arguments));
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_json_has_every_promised_key_and_a_line_for_each_seed() {
    let games = games(&["--size", "TINY", "--policy", "Idle", "--seed", "7", "--games", "2", "--turns", "3"]);
    assert_eq!(games.iter().map(|game| game["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [7, 8]);
    let counts = "start_population population reclaimed_tiles drowned sea_floods river_floods breaches events successions \
                  trades wars battles";
    for game in &games {
        assert!(counts.split(' ').all(|key| game[key].is_u64()), "{game}");
        assert!(game["slowest_turn_s"].is_f64() && game["state_hash"].is_string());
        assert_eq!(
            (&game["turn"], &game["outcome"], &game["solver"]),
            (&3.into(), &"running".into(), &"cpu".into())
        );
    }
    assert_ne!(games[0]["state_hash"], games[1]["state_hash"]);
}

#[test]
fn fine_water_is_kept_in_a_save_and_crosses_to_a_card_twice_a_turn() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("fine.polder");
    let (save, world) = (save.to_str().unwrap(), ["--size", "tiny", "--water-detail", "12"]);
    let unbroken = &games(&[&world[..], &["--turns", "2"]].concat())[0];
    assert_eq!((&unbroken["water_detail"], &unbroken["gpu_field_transfers"]), (&12.into(), &0.into()));
    games(&[&world[..], &["--turns", "1", "--save", save]].concat());
    for solver in ["cpu"].into_iter().chain(has_adapter().then_some("gpu")) {
        let resumed = &games(&["--load", save, "--turns", "1", "--solver", solver])[0];
        assert_eq!((&resumed["water_detail"], &resumed["state_hash"]), (&12.into(), &unbroken["state_hash"]));
        assert_eq!(resumed["gpu_field_transfers"], if solver == "gpu" { 2 } else { 0 });
    }
    assert_eq!(games(&["--size", "tiny", "--turns", "0"])[0]["water_detail"], 6);
    refuses(&mut polder_age(&["autoplay", "--water-detail", "8"]), "6, 12, 24");
    refuses(&mut polder_age(&["autoplay", "--water-detail", "6", "--load", save]), "--load");
}

#[test]
fn a_saved_game_resumes_exactly_on_any_solver() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("half way.polder");
    let (save, world) = (save.to_str().unwrap(), ["--size", "tiny", "--seed", "4", "--rivals", "2"]);
    let unbroken = &games(&[&world[..], &["--turns", "24"]].concat())[0];
    games(&[&world[..], &["--turns", "22", "--save", save]].concat());
    for solver in ["cpu", "reference"] {
        let resumed = &games(&["--load", save, "--turns", "2", "--solver", solver])[0];
        assert_eq!((&resumed["turn"], &resumed["state_hash"]), (&24.into(), &unbroken["state_hash"]));
        assert_eq!(resumed["solver"], solver);
    }
}

#[test]
fn a_builder_thrives_where_an_idler_drowns() {
    let [idle, builder] =
        ["idle", "builder"].map(|policy| games(&["--policy", policy, "--seed", "1"]).remove(0));
    let figure = |game: &Value, key: &str| game[key].as_i64().unwrap();
    assert_eq!((&idle["outcome"], figure(&idle, "population")), (&"wiped_out".into(), 0));
    assert!((12..120).contains(&figure(&idle, "turn")), "{idle}");
    assert!(figure(&builder, "population") >= 5 * figure(&builder, "start_population"), "{builder}");
    assert!(figure(&builder, "reclaimed_tiles") >= 10, "{builder}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("game.polder");
    let path = save.to_str().unwrap();
    refuses(&mut polder_age(&["autoplay", "--load", path]), "cannot read");
    games(&["--size", "tiny", "--turns", "0", "--save", path]);
    let bytes = std::fs::read(&save).unwrap();
    std::fs::write(&save, &bytes[..bytes.len() / 2]).unwrap();
    refuses(&mut polder_age(&["autoplay", "--load", path]), "cut short");
    refuses(&mut polder_age(&["play", "--load", path]), "cut short");
    // Found out before the game, which would never end.
    let endless =
        ["autoplay", "--years", "endless", "--turns", "100000", "--save", &format!("{path}/in/a/file")];
    refuses(&mut polder_age(&endless), "cannot save");
    refuses(&mut polder_age(&["autoplay", "--games", "2", "--save", path]), "one game");
    refuses(&mut polder_age(&["autoplay", "--size", "tiny", "--rivals", "15"]), "tiny");
    refuses(&mut polder_age(&["autoplay", "--rivals", "16"]), "0..=15");
    refuses(&mut polder_age(&["play", "--nation", "atlantis"]), "holland");
}

#[test]
fn play_says_when_there_is_no_display() {
    refuses(&mut polder_age(&["play", "--size", "tiny"]), "display");
    refuses(&mut polder_age(&[]), "display");
}
