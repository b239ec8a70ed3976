//! The rivals at war, on hand-drawn maps.

use super::*;
use crate::ai::Policy;
use crate::game::RegimentKind::*;
use crate::game::tests::war::{ABROAD, FOE, HOME, isthmus, plain};
use crate::game::tests::{ME, Scene};
use crate::game::{Command, Difficulty, Duty, NationId, RegimentKind, Season, TileWork, WarCommand};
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

fn is_bound_for(scene: &Scene, nation: NationId, tile: Pos) -> bool {
    scene.game.regiments_of(nation).any(|(_, it)| it.destination() == Some(tile))
}

#[test]
fn a_rival_marches_on_the_weak_and_not_on_the_strong() {
    for (garrison, attacks) in [(&[][..], true), (&[Pike, Pike, Shot, Shot], false)] {
        let mut scene = plain().at_war();
        scene.station(HOME, garrison);
        scene.station(ABROAD, &[Pike, Pike, Shot]);
        think(&mut scene, FOE, Difficulty::Normal);
        assert_eq!(is_bound_for(&scene, FOE, HOME), attacks);
    }
}

#[test]
fn a_rival_arms_when_its_neighbour_does() {
    let strength = |neighbour: &[RegimentKind]| {
        let mut scene = plain();
        scene.acquaint();
        scene.grow(ABROAD);
        scene.populate(ABROAD, 200);
        scene.station(HOME, neighbour);
        for _ in 0..5 {
            think(&mut scene, FOE, Difficulty::Normal);
            scene.end_turns(1);
        }
        scene.game.army_strength(FOE)
    };
    let (quiet, warned) = (strength(&[Militia; 2]), strength(&[Pike; 5]));
    assert!(quiet <= 20 && warned >= 60, "{quiet} and {warned}");
}

#[test]
fn a_rival_that_cannot_take_the_capital_takes_an_open_village() {
    let mut scene = plain().at_war();
    let village = scene.settle(ME, Pos::new(5, 2));
    scene.station(HOME, &[Pike; 8]);
    scene.station(ABROAD, &[Pike, Pike, Pike, Shot]);
    think(&mut scene, FOE, Difficulty::Normal);
    assert!(
        is_bound_for(&scene, FOE, village)
            && scene.game.regiments_of(FOE).any(|(_, it)| it.duty == Duty::Ready)
    );
}

#[test]
fn a_rival_goes_for_its_lost_capital_before_an_easier_town_and_asks_no_peace() {
    let mut scene = plain().at_war();
    let (refuge, easier) = (scene.settle(FOE, Pos::new(8, 0)), scene.settle(ME, Pos::new(4, 0)));
    scene.cede(ABROAD, ME);
    scene.station(easier, &[Militia]);
    scene.station(ABROAD, &[Pike, Shot]);
    scene.station(refuge, &[Pike; 6]);
    think(&mut scene, FOE, Difficulty::Normal);
    assert!(is_bound_for(&scene, FOE, ABROAD) && scene.game.offers().is_empty());
}

#[test]
fn a_rival_declares_no_war_on_a_town_that_it_has_no_way_to() {
    for (row, declares) in [("22222222222", true), ("2222~~~2222", false)] {
        let (mut rows, middle) = ([row; 11], format!("22C{}C22", &row[3..8]));
        rows[5] = &middle;
        let mut scene = Scene::of_two(&rows).in_spring_after(statecraft::WARLORD_GROWS_TURNS);
        scene.acquaint();
        scene.station(ABROAD, &[Pike; 6]);
        let (view, commands) = (scene.game.view(FOE), Vec::new());
        let mut planner = Planner { view, policy: Policy::Warlord, difficulty: Difficulty::Normal, commands };
        play(&mut planner);
        let has_set_out = planner.view.regiments_of(FOE).any(|(_, it)| it.destination() == Some(HOME));
        assert_eq!([planner.view.at_war(FOE, ME), has_set_out], [declares; 2]);
    }
}

#[test]
fn a_rival_sallies_against_a_weak_siege_and_floods_a_strong_one_until_it_is_gone() {
    let camp = Pos::new(3, 5);
    for (invaders, sallies) in [(&[Militia; 2][..], true), (&[Pike, Pike, Pike, Shot, Shot, Cannon], false)] {
        let mut scene = isthmus().at_war().in_spring();
        scene.station(HOME, &[Pike, Shot]);
        let invaders = scene.encamp(ABROAD, camp, invaders);
        scene.end_turns(1);
        think(&mut scene, ME, Difficulty::Normal);
        assert_eq!(
            [is_bound_for(&scene, ME, camp), scene.game.is_inundated(scene.province(HOME))],
            [sallies, !sallies]
        );
        for id in invaders {
            scene.game.apply(FOE, &WarCommand::Disband(id).into()).unwrap();
        }
        scene.end_turns(1);
        think(&mut scene, ME, Difficulty::Normal);
        assert!(!scene.game.is_inundated(scene.province(HOME)));
    }
}

#[test]
fn a_rival_that_cannot_take_a_town_drowns_its_farms_and_in_time_offers_peace() {
    let mut scene = isthmus().at_war();
    scene.plan(TileWork::Farm, Pos::new(5, 4));
    scene.finish_plans();
    scene.until(4, |game| game.turn().season() == Season::Autumn);
    scene.station(HOME, &[Pike, Shot]);
    scene.encamp(ABROAD, Pos::new(6, 4), &[Pike]);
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
        let army = scene.station(ABROAD, &[Pike, Pike, Pike, Shot, Shot]);
        scene.dig_in(&army, HOME);
        let game = autoplay_turn(scene.game, policy, Difficulty::Easy, &mut scene.solver).unwrap();
        assert_eq!((game.tally().battles, game.battle_awaits()), (1, None));
    }
}
