//! What can befall a save while it is written. `tests/cli/saves.rs` has the full disk and the read-only folder.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

/// Tells a copy of the test program to save into this folder until it is killed.
const VICTIM: &str = "POLDER_AGE_TEST_VICTIM";

fn drafts(folder: &Path) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).unwrap().flatten();
    files
        .filter(|file| file.file_name().to_string_lossy().starts_with(disk::DRAFT_PREFIX))
        .map(|file| file.path())
        .collect()
}

#[test]
fn a_kill_at_any_moment_leaves_every_save_whole() {
    // A fixture has the same identity in both processes.
    let first = fixtures::fixture(1, "scenario");
    let games = [first.clone(), played(first.clone(), 1), played(first, 2)];
    if let Some(folder) = std::env::var_os(VICTIM) {
        let (folder, sitting) = (SaveFolder::at(folder.into()), Sitting::begin(&games[2]));
        for game in games.iter().cycle() {
            for slot in [Slot::Auto, Slot::Named("named".into())] {
                folder.save(game, &sitting, slot).unwrap();
            }
            println!("saved");
        }
    }
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let mut kills = 0;
    // A draft that is left shows that the kill came in the middle of a write.
    while kills < 20 || drafts(folder.path()).len() < 5 {
        kills += 1;
        assert!(kills < 1000, "the kills miss the writes");
        let mut victim = Command::new(std::env::current_exe().unwrap());
        victim
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env(VICTIM, folder.path())
            .stdout(Stdio::piped());
        let mut victim = victim.spawn().unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let has_saved = lines.any(|line| line.unwrap().ends_with("saved"));
        std::thread::sleep(Duration::from_micros(dice.random_range(0..20_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        assert!(has_saved);

        let Listing { games: saved, unreadable } = SaveFolder::at(folder.path().into()).list();
        assert!(unreadable.is_empty() && saved.len() == 1);
        let entries = &saved[0].saves;
        assert!(entries.iter().all(|entry| games.contains(&read_match(&entry.path).unwrap())));
        let names: Vec<&str> = entries.iter().map(|entry| entry.contents.slot.name()).collect();
        assert!(["named", "Autosave"].iter().all(|name| names.contains(name)), "{names:?}");
    }
    println!("{kills} kills, {} in the middle of a write", drafts(folder.path()).len());
}

#[test]
fn an_old_draft_is_swept_away_but_not_one_that_may_be_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, age_s: u64| {
        let path = folder.path().join(name);
        File::create(&path).unwrap().set_modified(SystemTime::now() - Duration::from_secs(age_s)).unwrap();
        path
    };
    let prefix = disk::DRAFT_PREFIX;
    let files = [file(&format!("{prefix}old"), 3600), file(&format!("{prefix}new"), 5), file(".notes", 3600)];
    write_match(&folder.path().join("game.polder"), &new_match(1)).unwrap();
    assert_eq!(files.map(|path| path.exists()), [false, true, true]);
}

#[test]
fn a_game_that_would_not_open_takes_no_saves_place() {
    let folder = tempfile::tempdir().unwrap();
    let (path, good) = (folder.path().join("game.polder"), new_match(1));
    write_match(&path, &good).unwrap();
    let mut unsound = crate::game::tests::Scene::of(good.game().clone());
    unsound.spill_water();
    assert!(matches!(
        write_match(&path, &Match::new(unsound.game)),
        Err(SaveError::Unsound(cause)) if cause == "the water does not match its ledger"
    ));
    assert!(read_match(&path).unwrap() == good);
}

#[test]
fn a_save_has_the_permissions_of_any_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let [save, other] = ["game.polder", "other"].map(|name| folder.path().join(name));
    write_match(&save, &new_match(1)).unwrap();
    std::fs::write(&other, "").unwrap();
    assert_eq!(save.metadata().unwrap().permissions(), other.metadata().unwrap().permissions());
}
