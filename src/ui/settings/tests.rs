use egui::Key;

use super::*;
use crate::fuzz;
use crate::save::SaveError;

const FIXTURE: &str = include_str!("../../../tests/fixtures/settings-1.toml");

#[test]
fn the_settings_of_the_first_release_open_and_are_written_back() {
    let mut expected = Settings {
        language: None,
        mods: Vec::new(),
        interface_scale: 1.25,
        frame_cap: 0,
        full_screen: false,
        window_size: [1280, 800],
        reduced_motion: true,
        show_floods: false,
        advice: false,
        music_volume: 0.25,
        ambience_volume: 0.5,
        effects_volume: 1.0,
        solver: SolverChoice::Cpu,
        keys: Keys::default(),
    };
    expected.keys.bind(Action::Undo, Key::N);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, FIXTURE).unwrap();
    let file = SettingsFile::at(path);
    assert_eq!(file.read(Settings::check).unwrap().as_ref(), Some(&expected));
    file.write_changes(&Settings::default(), &expected).unwrap();
    assert_eq!(file.read(Settings::check).unwrap(), Some(expected));
}

#[test]
fn a_chosen_language_is_spoken_and_stored_until_the_system_is_followed_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let (file, text) = (SettingsFile::at(path.clone()), || std::fs::read_to_string(&path).unwrap());
    let (system, dutch) =
        (Settings::default(), Settings { language: Some(Language::Dutch), ..Settings::default() });

    file.write_changes(&system, &dutch).unwrap();
    assert!(text().contains("language = \"nl\""), "{}", text());
    file.read(Settings::check).unwrap().unwrap().speak();
    assert_eq!(dutch.keys.hint(Action::RunOn), "Doorspelen tot je nodig bent (Spatie)");

    file.write_changes(&dutch, &system).unwrap();
    assert!(!text().contains("language"), "{}", text());
    file.read(Settings::check).unwrap().unwrap().speak();
    assert_eq!(Language::spoken(), Language::among(platform::locales()));
}

#[test]
fn a_key_is_stored_by_its_english_name_in_every_language() {
    Language::Dutch.speak();
    let mut keys = Keys::default();
    keys.bind(Action::Undo, Key::Space);
    assert_eq!(keys.key_name(Action::Undo), "Spatie");
    assert!(toml::to_string(&keys).unwrap().contains("Undo = \"Space\""));
}

fn damage_settings(cases: std::ops::Range<u64>) {
    let (text, folder) = (fuzz::Text::new(FIXTURE), tempfile::tempdir().unwrap());
    fuzz::run("settings", cases, move |case| {
        let (path, text) = (folder.path().join("settings.toml"), text.damaged(case));
        std::fs::write(&path, &text).unwrap();
        match SettingsFile::at(path.clone()).read(Settings::check) {
            Ok(settings) => assert!(Settings::SCALES.contains(&settings.unwrap().interface_scale)),
            Err(SaveError::DamagedSettings { kept, .. }) => {
                assert_eq!((std::fs::read_to_string(&kept).unwrap(), path.exists()), (text, false));
                std::fs::remove_file(kept).unwrap();
            }
            Err(error) => panic!("{error}"),
        }
        path.exists()
    });
}

#[test]
fn damaged_settings_are_usable_or_kept_aside() {
    damage_settings(0..500);
}

#[test]
#[ignore = "see src/fuzz/mod.rs"]
fn long_fuzz() {
    damage_settings(500..50_000);
}
