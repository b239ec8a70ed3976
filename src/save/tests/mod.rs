pub mod damage;
pub mod fixtures;
mod mishaps;

use std::path::{Path, PathBuf};

use super::format::{HEADER_BYTES, VERSION, decode, encode, seal};
use super::*;
use crate::ai::{self, Policy};
use crate::game::{Difficulty, Game, GameSettings, Turn};
use crate::mapgen::{MapSize, MapType};
use crate::water::{Solver, SolverChoice};

fn new_game(seed: u64) -> Game {
    Game::new(&GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, seed) })
        .unwrap()
}

fn played(mut game: Game, turns: u32) -> Game {
    let mut solver = Solver::new(SolverChoice::Cpu, false).unwrap();
    for _ in 0..turns {
        game = ai::autoplay_turn(game, Policy::Builder, Difficulty::Normal, &mut solver).unwrap();
    }
    game
}

#[test]
fn a_resumed_game_continues_as_an_unbroken_one() {
    let halfway = played(new_game(3), 20);
    let resumed = decode(&encode(&halfway, "halfway").unwrap()).unwrap();
    assert!(resumed == halfway);
    assert!(!halfway.land().dikes.is_empty(), "the test needs dikes, whose barriers a save does not store");
    assert_eq!(played(resumed, 20).state_hash(), played(halfway, 20).state_hash());
}

#[test]
fn bad_files_are_refused_with_their_reason() {
    let good = encode(&new_game(1), "good").unwrap();
    let changed = |at: usize, byte: u8| {
        let mut bytes = good.clone();
        bytes[at] = byte;
        decode(&bytes).unwrap_err()
    };
    assert_eq!(decode(b"name,score\n").unwrap_err(), Fault::NotASave);
    assert_eq!(changed(8, VERSION as u8 + 1), Fault::Newer(VERSION + 1));
    assert_eq!(changed(500, !good[500]), Fault::Damaged("its checksum does not match"));
    assert_eq!(
        decode(&[&good[..], b"\n"].concat()).unwrap_err(),
        Fault::Damaged("its checksum does not match")
    );
    for found in [0, 5, HEADER_BYTES - 1, HEADER_BYTES, good.len() / 2, good.len() - 1] {
        let expected = if found < HEADER_BYTES { HEADER_BYTES } else { good.len() };
        assert_eq!(decode(&good[..found]).unwrap_err(), Fault::Truncated { found, expected });
    }
    let nonsense = seal(&good[HEADER_BYTES..good.len() - 40]);
    assert_eq!(decode(&nonsense).unwrap_err(), Fault::Damaged("its contents make no sense"));
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::at(folder.path().join("saves"));
    let names = ["../../escape", "/etc/passwd", "CON", "con", "a:b*?", "Één dijk 🌊", "Eén dijk 🌊", "."];
    for name in names {
        shelf.save(name, &new_game(1)).unwrap();
    }
    let mut listed: Vec<String> = shelf.list().into_iter().map(|entry| entry.summary.unwrap().name).collect();
    listed.sort_by_key(|name| names.iter().position(|other| other == name));
    assert_eq!(listed, names);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "something left the shelf's folder");
    assert!(matches!(shelf.save("  ", &new_game(1)), Err(SaveError::BadName)));
    assert!(matches!(shelf.save(&"x".repeat(61), &new_game(1)), Err(SaveError::BadName)));
}

#[test]
fn autosaves_rotate_and_leave_other_games_alone() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::at(folder.path().into());
    shelf.autosave(&new_game(2)).unwrap();
    let mut game = new_game(1);
    for _ in 0..5 {
        game = played(game, 1);
        shelf.autosave(&game).unwrap();
    }
    let mut kept: Vec<(u64, Turn)> = shelf
        .list()
        .iter()
        .map(|entry| read_game(&entry.path).unwrap())
        .map(|game| (game.seed(), game.turn()))
        .collect();
    kept.sort();
    assert_eq!(kept, [(1, Turn(3)), (1, Turn(4)), (1, Turn(5)), (2, Turn(0))]);
}

#[test]
fn damaged_settings_are_kept_and_a_file_as_windows_saves_it_is_read() {
    type Table = std::collections::BTreeMap<String, i32>;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let read = || SettingsFile::at(path.clone()).read(|_: &Table| Ok(()));
    assert_eq!(read().unwrap(), None);
    std::fs::write(&path, "\u{feff}scale = 2\r\n").unwrap();
    assert_eq!(read().unwrap(), Some(Table::from([("scale".into(), 2)])));
    std::fs::write(&path, "scale = ").unwrap();
    let Err(SaveError::DamagedSettings { kept, .. }) = read() else { panic!("the damage went unnoticed") };
    assert_eq!((std::fs::read_to_string(kept).unwrap().as_str(), path.exists()), ("scale = ", false));
}
