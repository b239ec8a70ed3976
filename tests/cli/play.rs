//! `play`, as far as it goes without a display.

use super::{polder_age, refuses};

#[test]
fn a_scenario_is_named_in_any_letter_case_or_by_its_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/scenarios/leiden.ron");
    for name in ["st-elizabeth", "LEIDEN", "Beemster", "Water-Line", file] {
        refuses(&mut polder_age(&["play", "--scenario", name]), "display");
    }
}

#[test]
fn a_bad_scenario_is_refused_with_its_cause() {
    refuses(&mut polder_age(&["play", "--scenario", "atlantis"]), "choose one of st-elizabeth, leiden");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.ron");
    let faults: [(&[u8], &str); 3] =
        [(b"(\n  mapp: [],\n)", "line 2"), (b"\xff\xfe(\0", "UTF-8"), (&[b' '; 100_000], "64 kB at most")];
    for (bytes, words) in faults {
        std::fs::write(&path, bytes).unwrap();
        refuses(&mut polder_age(&["play", "--scenario", path.to_str().unwrap()]), words);
    }
}
