//! Appointment, death and succession.

use super::*;
use crate::game::messages::{Command, CourtCommand, CourtNews, CourtRefusal, Refusal};
use crate::game::state::{Game, Person};
use crate::game::tests::rules::rules;
use crate::game::types::{Difficulty, EventId, Trait, Turn};
use crate::game_match::tests::play_turn;

#[test]
fn a_ruler_dies_within_a_game_and_the_heir_succeeds() {
    let realm = realm().game;
    for seed in 0..20 {
        let mut game = unscripted(realm.clone(), seed);
        let first = game.house(ME).ruler.looks;
        let mut heir = 0;
        while game.house(ME).ruler.looks == first {
            heir = game.house(ME).heir.looks;
            pass(&mut game, &[]);
            assert!(game.turn.0 < 120, "seed {seed}");
        }
        let house = game.house(ME);
        assert_eq!((house.ruler.looks, &house.heir.surname), (heir, &house.ruler.surname));
        assert!(game.tally.successions > 0 && house.heir.looks != heir);
    }
}

#[test]
fn a_dead_governor_leaves_the_post_empty_and_unpaid() {
    let mut game = unscripted(realm().game, 1);
    let town = capital(&game);
    let unpaid = game.budget(ME).total();
    game.house_mut(ME).candidates[0] = Person { born: -400, ..Person::default() };
    game.apply(ME, &Command::Court(CourtCommand::Appoint { town, candidate: 0 })).unwrap();
    assert_eq!(game.budget(ME).total(), unpaid - game.stipend(town));
    assert!(matches!(pass(&mut game, &[])[..], [CourtNews::GovernorDied { .. }]));
    assert!(game.house(ME).governors.is_empty());
}

#[test]
fn dismissing_brings_no_new_candidate_before_spring() {
    let mut game = unscripted(realm().game, 2);
    let (town, money) = (capital(&game), game.nation(ME).goods.money);
    let appoint = Command::Court(CourtCommand::Appoint { town, candidate: 0 });
    for _ in 0..rules().court.candidates {
        game.apply(ME, &appoint).unwrap();
        game.apply(ME, &Command::Court(CourtCommand::Dismiss(town))).unwrap();
    }
    assert_eq!(
        game.nation(ME).goods.money,
        money - rules().court.pension.money * rules().court.candidates as i32
    );
    for _ in 0..Turn::A_YEAR {
        assert_eq!(game.check(ME, &appoint), Err(CourtRefusal::NoSuchCandidate.into()));
        pass(&mut game, &[]);
    }
    let candidates = &game.house(ME).candidates;
    assert_eq!(candidates.len(), rules().court.candidates);
    assert!(
        candidates.iter().flat_map(|person| &person.traits).all(|it| rules().traits[it].suits_governor())
    );
}

#[test]
fn wild_commands_are_refused() {
    let mut game = realm().game;
    let village = game.settlement_at(at(7, 0)).unwrap().0;
    let foreign = game.settlements_of(NEIGHBOUR).next().unwrap().0;
    let check = |game: &Game, command| game.check(ME, &Command::Court(command)).unwrap_err();
    assert_eq!(
        check(&game, CourtCommand::Appoint { town: village, candidate: 0 }),
        CourtRefusal::Village.into()
    );
    assert_eq!(check(&game, CourtCommand::Dismiss(foreign)), Refusal::NoSuchSettlement);
    assert_eq!(check(&game, CourtCommand::Answer(0)), CourtRefusal::NoEvent.into());
    lay(&mut game, EventId::of("raft"));
    assert_eq!(check(&game, CourtCommand::Answer(usize::MAX)), CourtRefusal::NoSuchChoice.into());
    lay(&mut game, EventId::of("no-such-thing"));
    assert_eq!(game.verify(), Err("an event is unknown"));
}

#[test]
fn a_view_holds_neither_the_future_nor_another_court() {
    let mut game = realm().game;
    let before = game.view(ME);
    game.house_mut(ME).next_event = Turn(77);
    game.house_mut(NEIGHBOUR).candidates.clear();
    assert!(game.view(ME) == before);
}

#[test]
fn a_rival_appoints_the_better_candidate_and_spares_its_people() {
    let mut game = base_realm().game;
    let town = capital(&game);
    let house = game.house_mut(ME);
    house.governors.clear();
    let with = |name| Person { traits: vec![Trait::of(name)], ..Person::default() };
    house.candidates = vec![with("slothful"), with("beloved"), with("careless")];
    house.ruler.traits.push(Trait::of("learned"));
    lay(&mut game, EventId::of("plague"));
    play_turn(&mut game, ME, crate::ai::Policy::Builder, Difficulty::Normal);
    assert_eq!(game.house(ME).governors[&town].traits, [Trait::of("beloved")]);
    assert!(game.house(ME).sequels.is_empty() && game.house(ME).aftermaths.is_empty());
}
