//! Mods: what they can change, and how a bad one is refused.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz;
use crate::game::*;
use crate::game_match::Match;
use crate::game_match::tests::{cpu, played};
use crate::mapgen::{MapSize, MapType};

const CHEESE: &str = r#"{
    "farm": (cost: (production: 5)),
    "cheese-farm": (name: "Cheese farm", upgrades: "farm", builder: Farmer, cost: (production: 2), yields: (money: 9)),
}"#;

#[test]
fn a_mod_changes_what_it_names_and_nothing_else() {
    let changed = modded(&[("works.ron", CHEESE), ("rules.ron", "(start: (people: 44))")]).unwrap();
    let farms = [rules(), &changed].map(|it| it.work(WorkId::FARM));
    assert_eq!((farms[1].cost.production, changed.start.people), (5, 44));
    assert_eq!(
        (&farms[0].name, farms[0].builder, rules().start.goods),
        (&farms[1].name, farms[1].builder, changed.start.goods)
    );
    assert_eq!((changed.works.len(), changed.mod_names()), (rules().works.len() + 1, vec!["mine".into()]));
    assert_ne!(changed.digest(), rules().digest());
}

#[test]
fn the_computer_builds_a_work_that_a_mod_adds() {
    let settings = GameSettings {
        rules: modded(&[("works.ron", CHEESE)]).unwrap(),
        ..settings(MapSize::Tiny, MapType::Continents, 3)
    };
    let game_match = played(Match::new(Game::new(&settings).unwrap()), 20);
    let (game, cheese) = (game_match.game(), WorkId::of("cheese-farm"));
    let (tile, _) = game
        .territory(ME)
        .find(|(_, plot)| plot.is_dry() && plot.farm().is_some_and(|farm| farm.kind == cheese))
        .unwrap();
    assert!(game.tile_yield(tile).lines.iter().any(|line| line.0 == AccountLine::Work(cheese)));
}

#[test]
fn a_bad_mod_is_refused_with_file_line_and_cause() {
    let cases = [
        ("rules.ron", "(\n  start: (\n    peeple: 4),\n)", "rules.ron:3", "peeple"),
        ("rules.ron", "(\n  start: (people: -4))", "rules.ron:2", "people must lie from"),
        ("rules.ron", "(\n\n  start: (people: \"many\"))", "rules.ron:3", "integer"),
        ("rules.ron", "(start: (people: 40,\n people: 41))", "rules.ron:2", "people"),
        ("rules.ron", "(\n damage: (drowning_all_cm: 10))", "rules.ron:2", "greater than drowning_starts_cm"),
        ("war.ron", "", "war.ron:1", "Expected"),
        ("works.ron", "{\n\"dam\": (name: \"Dam\")}", "works.ron:2", "needs a `structure`, or `upgrades`"),
        ("works.ron", "{\n\"a\": (name: \"A\", upgrades: \"a\")}", "works.ron:2", "must lead back"),
        ("works.ron", "{\n\"dairy\": (needs_level: 9)}", "works.ron:2", "level"),
        ("works.ron", "{\"één\": (name: \"A\")}", "works.ron:1", "letters from a to z"),
        ("nations.ron", "{\n\"holland\": (towns: [])}", "nations.ron:2", "town"),
        ("nations.ron", "{\n\"atlantis\": (name: \"Atlantis\")}", "nations.ron:2", "profile"),
        (
            "court/events.ron",
            "{\n\"raft\": (otherwise: (effects: [Sequel(\"gone\", 2)]))}",
            "court/events.ron:2",
            "gone",
        ),
    ];
    for (file, text, place, cause) in cases {
        let faults = modded(&[(file, text)]).expect_err(text);
        assert!(faults.starts_with(&format!("mine/{place}: ")) && faults.contains(cause), "{text}\n{faults}");
    }
}

#[test]
fn every_fault_of_a_mod_is_listed() {
    let faults =
        modded(&[("rules.ron", "(start: (people: -1,\nfoo: 2))"), ("war.ron", "(bar: 1)")]).unwrap_err();
    let places: Vec<&str> = faults.lines().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(places, ["mine/rules.ron:1", "mine/rules.ron:2", "mine/war.ron:1"]);
}

/// Moves some numbers of the data files to an end of the range that the loader states for them, and plays.
fn play_at_the_limits(cases: Range<u64>) {
    fuzz::each("a mod's limits", cases, |case| {
        let mut files = rules().sources().base.clone().unwrap().files;
        let mut accepted = std::sync::Arc::clone(rules());
        for _ in 0..12 {
            let path = *data_file_paths().choose(&mut case.dice).unwrap();
            let text = files[path].clone();
            let starts = text.match_indices(": ").map(|(at, _)| at + 2);
            let digits = |at: usize| text[at..].find(|it: char| it != '-' && !it.is_ascii_digit()).unwrap();
            let Some(&at) = Vec::from_iter(starts.filter(|&at| digits(at) > 0)).choose(&mut case.dice) else {
                continue;
            };
            let with = |number: &str| format!("{}{number}{}", &text[..at], &text[at + digits(at)..]);
            let Err(fault) = modded(&[(path, &with("999999999"))]) else {
                panic!("no limit holds {path}: {}", &text[at - 20..at])
            };
            // A number too large for its type has the type's limits.
            let range = fault
                .split("must lie from ")
                .nth(1)
                .and_then(|it| it.split(',').next()?.split_once(" to "))
                .unwrap_or(("0", "255"));
            let end = if case.dice.random() { range.0 } else { range.1 };
            let mut changed = files.clone();
            changed.insert(path.into(), with(end));
            if let Ok(rules) =
                modded(&Vec::from_iter(changed.iter().map(|(path, text)| (path.as_str(), text.as_str()))))
            {
                case.changes.push(format!("{path}: …{}{end}", &text[at.saturating_sub(30)..at]));
                (files, accepted) = (changed, rules);
            }
        }
        let settings = GameSettings {
            rules: accepted,
            rivals: 2,
            ..settings(MapSize::Tiny, MapType::Continents, case.number)
        };
        let (mut game_match, mut solver) = (Match::new(Game::new(&settings).unwrap()), cpu());
        while !game_match.is_over() && game_match.game().turn() < Turn(50) {
            game_match.autoplay_turn(crate::game_match::tests::BUILDER, &mut solver).unwrap();
            assert_eq!(game_match.game().verify(), Ok(()));
        }
        true
    });
}

#[test]
fn a_mod_at_the_ends_of_its_ranges_plays() {
    play_at_the_limits(0..8);
}

#[test]
#[ignore = "takes minutes: see src/fuzz/mod.rs"]
fn long_fuzz_of_mods() {
    play_at_the_limits(8..400);
}
