//! `autoplay --record`, `replay`, and the games that are pinned.

use serde_json::Value;

use super::{polder_age, refuses, succeeds};

/// A command's JSON, without the time that it took.
fn report(arguments: &[&str]) -> Value {
    let mut report: Value = serde_json::from_str(&succeeds(polder_age(arguments).arg("--json")).0).unwrap();
    report["slowest_turn_s"].take();
    report
}

#[test]
fn a_replay_reports_what_autoplay_did_and_films_it() {
    let folder = tempfile::tempdir().unwrap();
    let [record, save, film] =
        ["game.record", "game.polder", "game.gif"].map(|name| folder.path().join(name).display().to_string());
    let first = report(&[
        "autoplay", "--size", "tiny", "--rivals", "2", "--turns", "12", "--record", &record, "--save", &save,
    ]);
    assert_eq!(report(&["replay", &record, "--gif", &film]), first);
    let frames = gif::Decoder::new(std::fs::File::open(&film).unwrap()).unwrap().into_iter();
    let frames: Vec<_> = frames.map(|frame| frame.unwrap().buffer).collect();
    assert!(frames.len() == 13 && frames[0] != frames[12]);

    let second = report(&["autoplay", "--load", &save, "--turns", "3", "--record", &record, "--save", &save]);
    assert_eq!(report(&["replay", &record]), second);
    assert_eq!(report(&["replay", &save])["state_hash"], second["state_hash"]);
    refuses(&mut polder_age(&["replay", &record, "--gif", &record]), "would replace the record");
    refuses(&mut polder_age(&["replay", &film]), "not a Polder Age save");
    refuses(&mut polder_age(&["autoplay", "--games", "2", "--record", &record]), "a record holds one game");
}

/// These games go by the rules in `assets` and by the rivals as they are. A change that is meant to alter either rewrites
/// the file with what `autoplay --json` then prints; no other change may.
fn play_pinned_games(are_quick: bool) {
    let is_quick =
        |line: &str| ["--load", "--size tiny", "--size small"].iter().any(|flag| line.contains(flag));
    for line in
        include_str!("../fixtures/pinned-games.jsonl").lines().filter(|line| is_quick(line) == are_quick)
    {
        let pinned: Value = serde_json::from_str(line).unwrap();
        let arguments = pinned["arguments"].as_str().unwrap();
        let played = report(&Vec::from_iter(["autoplay"].into_iter().chain(arguments.split(' '))));
        for (key, value) in pinned["report"].as_object().unwrap() {
            assert_eq!(played[key], *value, "{key} of autoplay {arguments}");
        }
    }
}

#[test]
fn the_small_pinned_games_end_as_pinned() {
    play_pinned_games(true);
}

#[test]
#[ignore = "takes minutes: cargo test --test cli pinned -- --ignored"]
fn the_large_pinned_games_end_as_pinned() {
    play_pinned_games(false);
}
