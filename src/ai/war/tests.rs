//! The rivals at war, on hand-drawn maps.

use super::*;
use crate::ai::Policy;
use crate::game::RegimentKind::*;
use crate::game::tests::war::{ABROAD, FOE, HOME, isthmus, plain};
use crate::game::tests::{ME, Scene};
use crate::game::{Command, Difficulty, NationId, Season, TileWork, WarCommand};
use crate::game_match::tests::autoplay_turn;
use crate::grid::Pos;

/// Gives the commands of the war part alone, and returns them.
fn think(scene: &mut Scene, nation: NationId, difficulty: Difficulty) -> Vec<Command> {
    let mut planner =
        Planner { view: scene.game.view(nation), policy: Policy::Builder, difficulty, commands: Vec::new() };
    play(&mut planner);
    for command in &planner.commands {
        scene.game.apply(nation, command).unwrap();
    }
    planner.commands
}

fn is_attacking(scene: &Scene) -> bool {
    scene.game.regiments_of(FOE).any(|(_, it)| it.destination() == Some(HOME))
}

#[test]
fn a_rival_attacks_the_weak_and_not_the_strong() {
    for (garrison, attacks) in [(&[][..], true), (&[Pike, Pike, Shot, Shot], false)] {
        let mut scene = plain().at_war();
        scene.station(HOME, garrison);
        scene.station(ABROAD, &[Pike, Pike, Shot]);
        think(&mut scene, FOE, Difficulty::Normal);
        assert_eq!(is_attacking(&scene), attacks);
    }
}

#[test]
fn only_an_easy_rival_wades_into_an_inundation() {
    for (difficulty, attacks) in [(Difficulty::Easy, true), (Difficulty::Hard, false)] {
        let mut scene = isthmus().at_war();
        scene.order(WarCommand::Inundate(scene.province(HOME)).into());
        scene.end_turns(1);
        scene.freeze(false);
        scene.station(HOME, &[Pike, Shot]);
        scene.station(ABROAD, &[Pike, Pike, Shot, Shot]);
        think(&mut scene, FOE, difficulty);
        assert_eq!(is_attacking(&scene), attacks);
    }
}

#[test]
fn a_threatened_rival_raises_troops_and_floods_its_land_until_the_danger_is_past() {
    let mut scene = isthmus().at_war();
    scene.station(HOME, &[Militia]);
    let invaders = scene.station(ABROAD, &[Pike, Pike, Shot, Shot, Cannon, Horse]);
    think(&mut scene, ME, Difficulty::Normal);
    assert!(scene.game.regiments_of(ME).count() > 1);
    assert!(scene.game.is_inundated(scene.province(HOME)));
    for id in invaders {
        scene.game.apply(FOE, &WarCommand::Disband(id).into()).unwrap();
    }
    think(&mut scene, ME, Difficulty::Normal);
    assert!(!scene.game.is_inundated(scene.province(HOME)));
}

#[test]
fn a_rival_that_cannot_take_a_town_drowns_its_farms_and_in_time_offers_peace() {
    let mut scene = isthmus().at_war();
    scene.plan(TileWork::Farm, Pos::new(4, 4));
    scene.finish_plans();
    scene.until(4, |game| game.turn().season() == Season::Autumn);
    scene.station(HOME, &[Pike, Shot]);
    scene.station(ABROAD, &[Pike]);
    think(&mut scene, FOE, Difficulty::Normal);
    assert!(scene.game.land().dikes.values().any(|dike| dike.is_breached()));

    scene.end_turns(statecraft::PATIENCE_TURNS);
    think(&mut scene, FOE, Difficulty::Normal);
    assert_eq!(scene.game.offers().len(), 1);
}

#[test]
fn a_battle_never_stalls_the_driver_whatever_the_policy() {
    for policy in [Policy::Idle, Policy::Reckless, Policy::Builder] {
        let mut scene = plain().at_war();
        scene.hand_to_computer(FOE, Difficulty::Normal);
        scene.station(ABROAD, &[Pike, Pike, Pike, Shot, Shot]);
        let game = autoplay_turn(scene.game, policy, Difficulty::Easy, &mut scene.solver).unwrap();
        assert_eq!((game.tally().battles, game.battle_awaits()), (1, None));
    }
}
