//! Damage behind the checksum: whatever opens can be looked at and played on.

use crate::game::Scope;
use crate::game_match::Replay;
use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::fixtures::{NAMES, WATCH, fixture};
use super::*;
use crate::fuzz;
use crate::fuzz::{Case, Text};
use crate::game::tests::Monkey;
use crate::game::{FloodKind, Game, NationId, Severity, Victory};

/// Does to a game what the screens, the players and the water would.
pub fn put_to_use(mut game: Game, case: &mut Case) {
    for nation in game.nation_ids() {
        let view = game.view(nation);
        view.schedule();
        let goals = [Victory::Reclamation, Victory::Wealth, Victory::Conquest, Victory::Score];
        let opinions: Vec<_> = view.acquaintances(nation).map(|other| view.opinion(other, nation)).collect();
        let progress = goals.map(|victory| view.progress(nation, victory));
        std::hint::black_box((
            opinions,
            progress,
            view.budget(nation),
            view.card(nation),
            view.standings(),
            view.clock(),
        ));
    }
    if case.dice.random_ratio(1, 8) {
        crate::game::tests::forecast(
            &game.view(NationId::FIRST),
            FloodKind::Sea,
            Severity::FiftyYear,
            Scope::LikeliestStorm,
        )
        .unwrap();
    }
    Monkey::new(case.dice.random()).play(&mut game, 20);
    assert!(played(Match::new(game), 2).game().land().is_balanced());
}

fn open_and_use(save: &[u8], case: &mut Case) -> bool {
    let opened = decode(save).inspect_err(|fault| assert!(matches!(fault, Fault::Damaged(_)), "{fault}"));
    opened.map(|it| put_to_use(it.game().clone(), case)).is_ok()
}

fn damage_bytes(cases: Range<u64>) {
    let saves = NAMES.map(|name| std::fs::read(fixtures::path(1, name)).unwrap());
    fuzz::run("a save's bytes", cases, move |case| {
        let good = &saves.choose(&mut case.dice).unwrap()[HEADER_BYTES..];
        // The water fills the middle of a save, and its ledger guards it. The two ends have the references.
        let stretches = [0..200, 0..good.len(), good.len() * 7 / 8..good.len()];
        let stretch = stretches.choose(&mut case.dice).unwrap().clone();
        open_and_use(&seal(1, &fuzz::damage(good, stretch, case)), case)
    });
}

/// Damages the commands of a record and plays them again, which may fail but must not panic.
fn damage_log(cases: Range<u64>) {
    let record = played(new_match(3), 6);
    let (summary, good) = (Summary::of(&record, Slot::Quick), format::cbor(&record));
    let log = good.windows(4).rposition(|it| it == b"clog").unwrap() + 7;
    fuzz::run("a save's log", cases, move |case| {
        let Ok(record) = decode(&format::pack(&summary, &fuzz::damage(&good, log..good.len(), case))) else {
            return false;
        };
        let (mut replay, mut solver) = (Replay::new(&record).unwrap(), cpu());
        while let Ok(true) = replay.play_turn(&mut solver) {}
        true
    });
}

/// Written out as text, a game shows its fields, so that each is hit as often as the others.
fn damage_fields(cases: Range<u64>) {
    let layout = ron::ser::PrettyConfig::new().indentor(" ");
    let texts = [NAMES[0], NAMES[1], NAMES[2], WATCH].map(|name| {
        Text::new(&ron::ser::to_string_pretty(fixture(VERSION, name).game(), layout.clone()).unwrap())
    });
    let summary = Summary::of(&new_match(1), Slot::Quick);
    fuzz::run("a save's fields", cases, move |case| {
        let text = texts.choose(&mut case.dice).unwrap().damaged(case);
        ron::from_str(&text).is_ok_and(|game: Game| {
            open_and_use(&format::pack(&summary, &format::cbor(&Match::new(game))), case)
        })
    });
}

#[test]
fn damage_behind_the_checksum_is_refused_or_harmless() {
    damage_bytes(0..150);
    damage_fields(0..100);
    damage_log(0..100);
}

#[test]
#[ignore = "takes minutes: see src/fuzz/mod.rs"]
fn long_fuzz_of_bytes() {
    damage_bytes(150..5000);
    damage_log(100..5000);
}

#[test]
#[ignore = "takes minutes: see src/fuzz/mod.rs"]
fn long_fuzz_of_fields() {
    damage_fields(100..3000);
}
