//! Reading scenario files, good and bad.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz;
use crate::game::Quarter;
use crate::game::messages::{DiplomacyCommand, Refusal};
use crate::game::scenario::{Gravity, MAX_SCENARIO_BYTES, ScenarioFile};
use crate::game::tests::Monkey;
use crate::game::types::{Difficulty, NationId};
use crate::game_match::tests::autoplay_turn;
use crate::grid::Pos;
use crate::platform::decode_text;

/// One of `tests/cases/scenarios`, which are Leiden as the first release had it, each with one mishap.
fn case(name: &str) -> String {
    decode_text(
        &std::fs::read(format!("{}/tests/cases/scenarios/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap(),
    )
}

fn first_leiden() -> String {
    case("float").replace("crest_cm: 2.5", "crest_cm: 250")
}

/// Whether it plays, and its problems.
fn verdict(text: &str) -> (bool, Vec<(Gravity, String)>) {
    let (game, problems) = check(text, &Ruleset::base());
    (game.is_some(), problems.iter().map(|it| (it.gravity, it.to_string())).collect())
}

/// The line on which some words first stand.
fn line_of(text: &str, words: &str) -> usize {
    1 + text.lines().position(|line| line.contains(words)).unwrap_or_else(|| panic!("no {words}"))
}

#[test]
fn each_is_found_in_any_letter_case_and_is_as_the_editor_writes_it() {
    for chapter in CAMPAIGN {
        assert_eq!(Chapter::named(&chapter.name.to_uppercase()), Some(chapter));
        assert_eq!(chapter.file().text(), chapter.text.replace('\r', ""));
        let game = chapter.file().start(&Ruleset::base()).unwrap();
        assert_eq!(game.view(PLAYER).standings(), game.standings());
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (text, start) = (first_leiden(), |text: &str| check(text, &Ruleset::base()).0.unwrap());
    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let forms = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        decode_text(&utf16),
        text.replace("    ", "\u{a0}\u{a0}"),
        text.replace("crest_cm: 250", "crest_cm: 250.0").replace("cm: -300", "cm: -300.00"),
    ];
    assert!(forms.iter().all(|form| start(form) == start(&text)));
    assert!(start(&case("ansi")).settlements.values().any(|town| town.name == "Súdwest"));
}

#[test]
fn each_mishap_is_named_on_its_line_and_what_was_played_still_plays() {
    use Gravity::*;
    let cases = [
        ("duplegend", Flaw, "'p': (cm: 900)", "the letter 'p' is defined twice"),
        ("portland", Flaw, "ports: [(12, 2)]", "the port at (12, 2) lies inland"),
        ("townsea", Flaw, "at: (0, 0)", "Rotterdam at (0, 0) stands in deep water"),
        ("float", Fatal, "crest_cm: 2.5", "2.5 must be a whole number"),
        ("nbsp", Notice, "\u{a0}", "no-break spaces"),
    ];
    for (name, gravity, place, told) in cases {
        let (text, (plays, problems)) = (case(name), verdict(&case(name)));
        assert_eq!((plays, problems.len(), problems[0].0), (gravity != Fatal, 1, gravity), "{problems:?}");
        // The legend keeps the later of two letters.
        let line = if name == "duplegend" {
            line_of(&text, place).max(line_of(&text, "'p': (cm: -50"))
        } else {
            line_of(&text, place)
        };
        assert!(
            problems[0].1.starts_with(&format!("line {line}: ")) && problems[0].1.contains(told),
            "{problems:?}"
        );
    }
    let twice =
        format!("line {}: the nation Holland is listed twice", line_of(&case("dupnation"), "Valdez") - 1);
    assert!(matches!(&verdict(&case("dupnation")), (true, problems) if problems[0].1.starts_with(&twice)));
    assert_eq!(verdict(&first_leiden()), (true, Vec::new()));
}

#[test]
fn a_mill_in_the_sea_is_a_flaw_until_a_dike_rings_it() {
    let mut file = Chapter::named("flood-of-1953").unwrap().file();
    let game = file.start(&Ruleset::base()).unwrap();
    let plots = &game.land.plots;
    let is_sea = |&at: &Pos| plots[at].waters == Some(crate::mapgen::Waters::Sea) && game.land.floats(at);
    let tile = plots.positions().filter(|&at| plots.ring(at) > 1).find(is_sea).unwrap();
    let (x, y) = (tile.x as u8, tile.y as u8);
    file.nations[0].mills.push(((x, y), crate::grid::Dir::East));
    let problems = file.draft(&Ruleset::base()).problems;
    assert!(
        matches!(&problems[..], [it] if it.gravity == Gravity::Flaw && it.tiles == [tile]),
        "{problems:?}"
    );
    assert!(problems[0].cause.contains("open sea"));

    let mut ring = file.nations[0].dikes[0].clone();
    ring.along = vec![(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
    file.nations[0].dikes.push(ring);
    assert_eq!(file.draft(&Ruleset::base()).problems, []);
}

#[test]
fn all_mistakes_are_listed_at_once() {
    let of_meaning: &[_] = &[
        ("(Autumn, 1574),", "(Autumn, 5740),", "the year 5740 is out of range"),
        ("town: \"Leiden\"", "town: \"Lieden\"", "\"Lieden\" must be a town of the first nation"),
        ("'l': (cm: -100", "'l': (cm: -9000", "cm is -9000, and must be from -1000 to 2000"),
        ("~~------------", "~~-----!------", "the letter '!' in row 12 of the map is not in the legend"),
        ("at: (7, 2)", "at: (7, 20)", "Leiden at (7, 20) lies off the map"),
        ("\"Spain\"", "\"Atlantis\"", "there is no such nation"),
        ("[(5, 6), (10, 6)]", "[(5, 6), (10, 7)]", "is slanted"),
    ];
    let of_form: &[_] = &[
        ("ends_early", "ends_erly", "ends_erly"),
        ("terrain: Forest", "terrain: Wood", "Wood"),
        ("people: 70", "people: 70.5", "70.5 must be a whole number"),
        ("people: 20,", "peeple: 20,", "peeple"),
        ("TenYear", "Ten", "Ten"),
    ];
    for mistakes in [of_meaning, of_form] {
        let text =
            mistakes.iter().fold(first_leiden(), |text, (right, wrong, _)| text.replacen(right, wrong, 1));
        let (plays, problems) = verdict(&text);
        assert!(!plays && problems.len() == mistakes.len(), "{problems:#?}");
        for ((_, wrong, told), (_, problem)) in mistakes.iter().zip(&problems) {
            let line = format!("line {}: ", line_of(&text, wrong));
            assert!(problem.starts_with(&line) && problem.contains(told), "{line}{told}: {problems:#?}");
        }
    }
    assert!(verdict(&" ".repeat(MAX_SCENARIO_BYTES + 1)).1[0].1.contains("larger"));
}

#[test]
fn a_file_that_names_no_quarter_has_floods_without_one() {
    let quarters = [Some(Quarter::West), None].map(|storms_from| {
        let file = ScenarioFile { storms_from, ..Chapter::named("st-elizabeth").unwrap().file() };
        let game = file.start(&Ruleset::base()).unwrap();
        BTreeSet::from_iter(game.foretold().map(|(_, flood)| (flood.kind, flood.from.is_some())))
    });
    use crate::game::FloodKind::{River, Sea};
    assert_eq!(quarters, [[(Sea, true), (River, false)].into(), [(Sea, false), (River, false)].into()]);
}

/// A damaged scenario is refused, or gives a game that stays sound.
fn damage_scenarios(cases: std::ops::Range<u64>) {
    let texts: Vec<_> = CAMPAIGN.iter().map(|it| fuzz::Text::new(it.text)).collect();
    let mut solver = cpu();
    fuzz::run("scenarios", cases, move |case| {
        let text = texts.choose(&mut case.dice).unwrap().damaged(case);
        // The editor opens whatever has the form of a scenario, and must write it back the same.
        if let Some(file) = ScenarioFile::read(&text).0 {
            assert_eq!(ScenarioFile::read(&file.text()).0.as_ref(), Some(&file));
            file.draft(&Ruleset::base()).game.open_view(PLAYER);
        }
        let (game, problems) = check(&text, &Ruleset::base());
        assert_eq!(game.is_none(), problems.iter().any(|it| it.gravity == Gravity::Fatal));
        let Some(mut game) = game else { return false };
        for _ in 0..2 {
            Monkey::new(case.dice.random()).play(&mut game, 10);
            game = autoplay_turn(game, Policy::Idle, Difficulty::Normal, &mut solver).unwrap();
            assert_eq!(game.verify(), Ok(()));
        }
        true
    });
}

#[test]
fn a_damaged_scenario_is_refused_or_plays() {
    damage_scenarios(0..120);
}

#[test]
#[ignore = "takes minutes: see src/fuzz/mod.rs"]
fn long_fuzz() {
    damage_scenarios(120..3000);
}

#[test]
fn a_siege_cannot_be_lifted_by_treaty_or_from_within() {
    let game = check(&first_leiden(), &Ruleset::base()).0.unwrap();
    let province = game.settlement_at(Pos::new(7, 2)).unwrap().0;
    let raise = WarCommand::Raise { province, kind: RegimentKind::Militia };
    assert_eq!(game.check(PLAYER, &raise.into()), Err(Refusal::Besieged));
    let peace = Command::Diplomacy(DiplomacyCommand::offer_peace(NationId(1)));
    assert_eq!(game.check(PLAYER, &peace), Err(Refusal::NoParley));
}
