//! Reading scenario files, good and bad.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz;
use crate::game::messages::{Command, DiplomacyCommand, Refusal, WarCommand};
use crate::game::ruleset::Ruleset;
use crate::game::setup::{MAX_SCENARIO_BYTES, ScenarioError, ScenarioFile};
use crate::game::state::{Game, PLAYER};
use crate::game::tests::Monkey;
use crate::game::types::{Difficulty, NationId, RegimentKind};
use crate::game_match::tests::autoplay_turn;
use crate::grid::Pos;
use crate::water::{Solver, SolverChoice};

fn start(text: &str) -> Result<Game, ScenarioError> {
    ScenarioFile::parse(text.as_bytes())?.start(&Ruleset::base())
}

#[test]
fn each_is_found_in_any_letter_case_and_reads_the_same_from_notepad() {
    for name in ScenarioFile::names() {
        let game = ScenarioFile::built_in(&name.to_uppercase()).unwrap().start(&Ruleset::base()).unwrap();
        let text = text_of(name);
        assert!(start(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap() == game);
        assert_eq!(game.view(PLAYER).standings(), game.standings());
    }
}

#[test]
fn a_mistake_is_named() {
    let text = text_of("leiden");
    let mistakes = [
        ("ends_early", "ends_erly", "ends_erly"),
        ("'^': (", "'!': (", "the letter '^' in row 0 of the map is not in the legend"),
        ("(Autumn, 1572)", "(Autumn, 572)", "the year 572 is out of range"),
        ("at: (7, 2)", "at: (7, 20)", "Leiden at (7, 20) lies off the map"),
        ("town: \"Leiden\"", "town: \"Lieden\"", "\"Lieden\" must be a town of the first nation"),
        ("[(5, 6), (10, 6)]", "[(5, 6), (10, 7)]", "is slanted"),
        ("\"Spain\"", "\"Atlantis\"", "there is no such nation"),
    ];
    for (right, wrong, told) in mistakes {
        assert!(text.contains(right), "{right}");
        let error = start(&text.replace(right, wrong)).map(drop).unwrap_err().to_string();
        assert!(error.contains(told), "{error}");
    }
    assert!(start(&" ".repeat(MAX_SCENARIO_BYTES + 1)).map(drop).unwrap_err().to_string().contains("larger"));
}

/// A damaged scenario is refused, or gives a game that stays sound.
fn damage_scenarios(cases: std::ops::Range<u64>) {
    let texts: Vec<_> = ScenarioFile::names().map(|name| fuzz::Text::new(text_of(name))).collect();
    let mut solver = Solver::new(SolverChoice::Cpu, false).unwrap();
    fuzz::run("scenarios", cases, move |case| {
        let Ok(mut game) = start(&texts.choose(&mut case.dice).unwrap().damaged(case)) else { return false };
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
    let game = ScenarioFile::built_in("leiden").unwrap().start(&Ruleset::base()).unwrap();
    let province = game.settlement_at(Pos::new(7, 2)).unwrap().0;
    let raise = WarCommand::Raise { province, kind: RegimentKind::Militia };
    assert_eq!(game.check(PLAYER, &raise.into()), Err(Refusal::Besieged));
    let peace = Command::Diplomacy(DiplomacyCommand::offer_peace(NationId(1)));
    assert_eq!(game.check(PLAYER, &peace), Err(Refusal::NoParley));
}
