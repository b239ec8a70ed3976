//! Reading scenario files, good and bad.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::diplomacy::DiplomacyCommand;

fn start(text: &str) -> Result<Game, ScenarioError> {
    ScenarioFile::parse(text.as_bytes())?.start()
}

#[test]
fn each_is_found_in_any_letter_case_and_reads_the_same_from_notepad() {
    for name in ScenarioFile::names() {
        let game = ScenarioFile::built_in(&name.to_uppercase()).unwrap().start().unwrap();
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
    assert!(start(&" ".repeat(MOST_BYTES + 1)).map(drop).unwrap_err().to_string().contains("larger"));
}

#[test]
fn no_wrong_number_brings_a_panic() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut solver = Solver::new(SolverChoice::Cpu, false).unwrap();
    let (mut played, mut refused) = (0, 0);
    for name in ScenarioFile::names() {
        let text = text_of(name);
        let numbers: Vec<usize> = text
            .match_indices(|it: char| it.is_ascii_digit())
            .map(|it| it.0)
            .filter(|&at| at > text.find("first_turn").unwrap())
            .collect();
        for _ in 0..30 {
            let at = numbers[dice.random_range(0..numbers.len() as u32) as usize];
            let wrong = ["0", "9", "13", "255", "-1", "2147483647"][dice.random_range(0..6u8) as usize];
            match start(&format!("{}{wrong}{}", &text[..at], &text[at + 1..])) {
                Ok(game) => {
                    played += 1;
                    let after =
                        ai::autoplay_turn(game, Policy::Idle, Difficulty::Normal, &mut solver).unwrap();
                    assert_eq!(after.verify(), Ok(()));
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(played > 10 && refused > 10);
}

#[test]
fn a_siege_cannot_be_lifted_by_treaty_or_from_within() {
    let game = ScenarioFile::built_in("leiden").unwrap().start().unwrap();
    let province = game.settlement_at(Pos::new(7, 2)).unwrap().0;
    let raise = WarCommand::Raise { province, kind: RegimentKind::Militia };
    assert_eq!(game.check(PLAYER, &raise.into()), Err(Refusal::Besieged));
    let peace = Command::Diplomacy(DiplomacyCommand::offer_peace(NationId(1)));
    assert_eq!(game.check(PLAYER, &peace), Err(Refusal::NoParley));
}
