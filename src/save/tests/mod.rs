pub mod damage;
pub mod fixtures;
mod folder;
mod mishaps;

use std::path::{Path, PathBuf};

use super::format::{HEADER_BYTES, VERSION, decode, encode, seal};
use super::*;
use crate::ai::Policy;
use crate::game::{Game, GameSettings, Turn};
use crate::game_match::Match;
use crate::game_match::tests::{cpu, played};
use crate::mapgen::{MapSize, MapType};

fn new_match(seed: u64) -> Match {
    Match::new(
        Game::new(&GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Continents, seed) })
            .unwrap(),
    )
}

fn bytes_of(game_match: &Match) -> Vec<u8> {
    encode(super::Packed::of(game_match), &Summary::of(game_match, Slot::Quick)).unwrap()
}

#[test]
fn a_resumed_game_continues_as_an_unbroken_one() {
    let halfway = played(new_match(3), 20);
    let resumed = decode(&bytes_of(&halfway)).unwrap();
    assert!(resumed == halfway);
    assert!(
        !halfway.game().land().dikes.is_empty(),
        "the test needs dikes, whose barriers a save does not store"
    );
    assert!(played(resumed, 20) == played(halfway, 20));
}

#[test]
fn bad_files_are_refused_with_their_reason() {
    let good = bytes_of(&new_match(1));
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
    let nonsense = seal(VERSION, &good[HEADER_BYTES..good.len() - 40]);
    assert_eq!(decode(&nonsense).unwrap_err(), Fault::Damaged("its contents make no sense"));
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

#[test]
fn a_save_that_inflates_without_end_is_refused() {
    let bomb = format::pack(&Summary::of(&new_match(1), Slot::Quick), &vec![0; 40 << 20]);
    assert_eq!(decode(&bomb).unwrap_err(), Fault::Damaged("its contents make no sense"));
}

#[test]
fn a_save_carries_its_mods_and_names_them() {
    let rules =
        crate::game::tests::modded(&[("works.ron", r#"{"farm": (cost: (production: 77))}"#)]).unwrap();
    let game_match = Match::new(
        Game::new(&GameSettings { rules, ..GameSettings::new(MapSize::Tiny, MapType::Lakes, 1) }).unwrap(),
    );
    let bytes = bytes_of(&game_match);
    assert_eq!(format::summary(&bytes).unwrap().mods, ["mine"]);
    assert_eq!(decode(&bytes).unwrap().game().rules().work(crate::game::WorkId::FARM).cost.production, 77);

    let mut document = format::cbor(&game_match);
    let at = document.windows(11).position(|it| it == b"cost: (prod").unwrap();
    document[at] = b'h';
    let fault = decode(&format::pack(&format::summary(&bytes).unwrap(), &document)).unwrap_err().to_string();
    assert!(fault.starts_with("its mods (mine) do not fit") && fault.contains("host"), "{fault}");
}

#[test]
fn settings_changed_in_two_windows_both_hold() {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile::at(folder.path().join("settings.toml"));
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    let opened = table("music = 1\nscale = 1\nkeys = { farm = 'F' }");
    file.write_changes(&opened, &table("music = 2\nscale = 1\nkeys = { farm = 'F', dike = 'D' }")).unwrap();
    file.write_changes(&opened, &table("music = 1\nscale = 3\nkeys = { mill = 'M' }")).unwrap();
    assert_eq!(
        file.read(|_| Ok(())).unwrap(),
        Some(table("music = 2\nscale = 3\nkeys = { dike = 'D', mill = 'M' }"))
    );
}

#[test]
fn an_exported_save_is_imported_byte_for_byte_and_outlives_later_saves() {
    let (game_match, home) = (new_match(3), tempfile::tempdir().unwrap());
    let [here, there] = ["here", "there"].map(|name| SaveFolder::at(home.path().join(name)));
    let (sitting, file) = (Sitting::begin(&game_match), home.path().join("carried.polder"));
    here.save(&game_match, &sitting, Slot::Quick).unwrap();
    export(&here.list().games[0].latest().path, &file).unwrap();
    let bytes = read_for_import(&file).unwrap();
    assert_eq!([there.import(&bytes).unwrap().turn, there.import(&bytes).unwrap().turn], [Turn(0); 2]);
    there.save(&played(game_match, 1), &sitting, Slot::Quick).unwrap();
    let kept = Vec::from_iter(there.list().games[0].saves.iter().map(|it| std::fs::read(&it.path).unwrap()));
    assert!(kept.len() == 2 && kept.contains(&bytes));

    std::fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    assert!(read_for_import(&file).unwrap_err().to_string().starts_with("cannot open carried.polder"));
    assert!(read_for_import(home.path()).unwrap_err().to_string().starts_with("cannot read"));
}
