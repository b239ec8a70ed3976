//! No game is lost: what the folder keeps when games, windows and names meet.

use std::fs::File;
use std::time::Duration;

use super::*;
use crate::game::scenario::Chapter;
use crate::game::{Command, NationId, Ruleset};

/// A window with a game open.
struct Window {
    folder: SaveFolder,
    game_match: Match,
    sitting: Sitting,
}

impl Window {
    /// The folder's clock and the window's may differ by a tick, so what is there already is made clearly older.
    fn open(folder: &Path, game_match: Match) -> Self {
        for file in std::fs::read_dir(folder).unwrap().flatten() {
            let earlier = file.metadata().unwrap().modified().unwrap() - Duration::from_secs(60);
            File::options().write(true).open(file.path()).unwrap().set_modified(earlier).unwrap();
        }
        Self { folder: SaveFolder::at(folder.into()), sitting: Sitting::begin(&game_match), game_match }
    }

    fn save(&self, slot: Slot) {
        self.folder.save(&self.game_match, &self.sitting, slot).unwrap();
    }

    fn play(&mut self, turns: u32) {
        for _ in 0..turns {
            self.game_match = played(self.game_match.clone(), 1);
            self.save(Slot::Auto);
        }
    }

    fn saved(&self) -> SavedGame {
        self.folder
            .list()
            .games
            .into_iter()
            .find(|game| game.latest().contents.id == self.game_match.id())
            .unwrap()
    }

    /// The turns of this game's saves in a slot, as the files themselves hold them.
    fn turns(&self, slot: Slot) -> Vec<u32> {
        let saves = self.saved().saves.into_iter().filter(|save| save.contents.slot == slot);
        let mut turns: Vec<u32> = saves.map(|save| read_match(&save.path).unwrap().game().turn().0).collect();
        turns.sort();
        turns
    }
}

#[test]
fn no_game_pushes_out_anothers_saves() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = |name| Match::new(Chapter::named(name).unwrap().file().start(&Ruleset::base()).unwrap());
    let slots = [Slot::Quick, Slot::Rescue, Slot::Named("Mine".into())];
    let windows = [scenario("beemster"), scenario("leiden"), new_match(1), new_match(1)].map(|game_match| {
        let mut window = Window::open(folder.path(), game_match);
        for _ in 0..2 {
            window.play(2);
            slots.iter().for_each(|slot| window.save(slot.clone()));
        }
        window
    });
    for window in &windows {
        let now = window.game_match.game().turn().0;
        assert_eq!(window.turns(Slot::Auto), [now - 2, now - 1, now]);
        slots.iter().for_each(|slot| assert_eq!(window.turns(slot.clone()), [now]));
    }
    let titles: Vec<String> =
        windows[0].folder.list().games.iter().map(|it| it.latest().contents.title()).collect();
    assert!(
        titles[..2] == ["Holland"; 2] && titles[2].contains("Leiden") && titles[3].contains("Beemster"),
        "{titles:?}"
    );
}

#[test]
fn a_stale_window_buries_no_newer_turns() {
    let folder = tempfile::tempdir().unwrap();
    let mut stale = Window::open(folder.path(), new_match(1));
    let mut fresh = Window::open(folder.path(), stale.game_match.clone());
    fresh.play(8);
    fresh.save(Slot::Quick);
    stale.play(4);
    stale.save(Slot::Quick);
    assert_eq!((stale.turns(Slot::Auto), stale.turns(Slot::Quick)), (vec![2, 3, 4, 6, 7, 8], vec![4, 8]));
    assert_eq!(stale.saved().latest().contents.turn, Turn(8));
}

#[test]
fn whoever_goes_back_on_purpose_goes_on_from_there() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::open(folder.path(), new_match(1));
    let start = first.game_match.clone();
    first.play(6);
    let mut second = Window::open(folder.path(), start);
    second.play(1);
    assert_eq!(
        (second.turns(Slot::Auto), second.saved().latest().contents.turn),
        (vec![1, 4, 5, 6], Turn(1))
    );
}

#[test]
fn an_unchanged_game_adds_no_autosave() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(folder.path(), new_match(1));
    window.play(3);
    window.save(Slot::Auto);
    let mut again = Window::open(folder.path(), read_match(&window.saved().latest().path).unwrap());
    let before = again.saved().latest().modified;
    again.save(Slot::Auto);
    assert_eq!((again.turns(Slot::Auto), again.saved().latest().modified), (vec![1, 2, 3], before));

    let auto_repair = again.game_match.game().nation(NationId::FIRST).auto_repair;
    again.game_match.apply(NationId::FIRST, &Command::SetAutoRepair(!auto_repair)).unwrap();
    again.save(Slot::Auto);
    assert_eq!(again.turns(Slot::Auto), [2, 3, 3]);
}

#[test]
fn a_new_game_that_is_left_at_once_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path(), new_match(1));
    window.save(Slot::Auto);
    assert_eq!(window.turns(Slot::Auto), [0]);
}

#[test]
fn saves_of_format_1_and_the_players_copies_are_listed_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let old = ["auto1-holland.polder", "auto2-holland.polder"].map(|name| folder.path().join(name));
    old.iter().for_each(|path| _ = std::fs::copy(fixtures::path(1, "peace"), path).unwrap());
    let mut window = Window::open(folder.path(), read_match(&old[0]).unwrap());
    window.play(1);
    let original = window.saved().latest().path.clone();
    let copy = original.with_file_name(format!("{} (2).polder", original.file_stem().unwrap().display()));
    std::fs::copy(&original, &copy).unwrap();
    window.play(4);
    assert!(old.iter().all(|path| path.exists()) && copy.exists() && !original.exists());
    assert_eq!(Vec::from_iter(window.folder.list().games.iter().map(|game| game.saves.len())), [4, 2]);
}

#[test]
fn old_games_are_those_not_played_lately_and_keep_their_named_saves() {
    let folder = tempfile::tempdir().unwrap();
    let windows = [1, 2, 3, 4, 5].map(|seed| {
        let mut window = Window::open(folder.path(), new_match(seed));
        window.play(1);
        window.save(Slot::Named("Mine".into()));
        window
    });
    let listing = windows[0].folder.list();
    let doomed =
        listing.old_games().flat_map(SavedGame::unnamed).map(|save| (save.contents.id, &save.contents.slot));
    assert!(doomed.eq([1, 0].map(|index| (windows[index].game_match.id(), &Slot::Auto))));
}

#[test]
fn a_hot_seat_game_is_finished_only_when_every_person_is() {
    let settings = GameSettings { people: 2, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 1) };
    let mut scene = crate::game::tests::Scene::of(Game::new(&settings).unwrap());
    scene.depopulate();
    scene.end_turns(1);
    assert!(!scene.game.nation(NationId::FIRST).is_playing());
    let summary = Summary::of(&Match::new(scene.game), Slot::Auto);
    assert!(!summary.is_over && summary.population > 0 && summary.nations.len() == 2);
}

#[test]
fn a_name_is_text_and_never_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    std::fs::create_dir(&saves).unwrap();
    let window = Window::open(&saves, new_match(1));
    let longest = "🌊".repeat(SaveFolder::LONGEST_NAME);
    let names = [
        "../../escape",
        "/etc/passwd",
        "CON",
        "con",
        "a:b*?",
        "Één dijk 🌊",
        "Eén dijk 🌊",
        ".",
        "Autosave",
        &longest,
    ];
    names.iter().for_each(|&name| window.save(Slot::Named(name.into())));
    let mut listed: Vec<String> =
        window.saved().saves.iter().map(|save| save.contents.slot.name().into()).collect();
    listed.sort_by_key(|name| names.iter().position(|other| other == name));
    assert_eq!(listed, names);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "something left the folder of saves");
    for name in [String::new(), "x".repeat(61)] {
        let saved = window.folder.save(&window.game_match, &window.sitting, Slot::Named(name));
        assert!(matches!(saved, Err(SaveError::BadName)));
    }
}
