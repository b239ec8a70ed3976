//! `autoplay --record` and `replay`.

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

#[test]
fn storm_orders_can_be_withheld_from_the_first_nation() {
    let game = ["autoplay", "--load", "tests/fixtures/format-2-watch.polder", "--turns"];
    let [before, with, without] =
        [&["0"][..], &["1"], &["1", "--no-storm-orders"]].map(|more| report(&[&game, more].concat()));
    let gained = |after: &Value, key: &str| after[key].as_u64().unwrap() - before[key].as_u64().unwrap();
    assert!(gained(&with, "storm_orders") > 0 && gained(&without, "storm_orders") == 0);
    assert_eq!(["great_floods", "great_floods_at_risk"].map(|key| gained(&with, key)), [1, 1]);
}
