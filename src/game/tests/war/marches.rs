//! Armies on the map: their pace, who sees them, borders, and battles in the field.

use super::RegimentKind::*;
use super::*;
use crate::game::state::{Duty, Regiment};
use crate::game::tests::diplomacy::signing;
use crate::game::tests::rules::rules;
use crate::game::types::{Season, Treaty};

#[test]
fn an_army_takes_turns_to_march_at_the_pace_of_its_slowest_and_where_its_way_said() {
    for (kinds, camps) in
        [(&[Horse][..], &[7][..]), (&[Horse, Pike], &[5, 7]), (&[Horse, Cannon], &[4, 6, 7])]
    {
        let mut scene = plain().at_war().in_spring();
        let army = scene.station(HOME, kinds);
        let way = scene.game.view(ME).army_way(&army, at(7, 5)).unwrap();
        assert_eq!(Vec::from_iter(way.turn_ends().into_iter().map(|stop| way.stops[stop].tile.x)), camps);
        scene.command(ME, march(&army, at(7, 5)));
        for &x in camps {
            scene.pass(1);
            assert_eq!(scene.place_of(&army), [at(x, 5)]);
        }
        assert!(scene.game.regiments().all(|(_, it)| it.duty == Duty::Ready));
    }
}

#[test]
fn an_army_is_seen_coming_by_those_with_eyes_on_it_but_not_its_orders() {
    let mut scene = plain().at_war().in_spring();
    let army = scene.encamp(ABROAD, at(10, 4), &[Pike, Shot]);
    scene.command(FOE, march(&army, HOME));
    scene.pass(1);
    assert_eq!(scene.game.view(ME).regiments().count(), 0);
    scene.station(HOME, &[Militia]);
    assert_eq!(
        Vec::from_iter(scene.game.view(ME).regiments_of(FOE).map(|(_, it)| it.duty)),
        [Duty::Ready; 2]
    );
    scene.pass(1);
    assert!(scene.has_heard(|news| matches!(news, WarNews::ArmySighted { of: FOE, regiments: 2, .. })));
}

#[test]
fn foreign_land_is_closed_without_a_war_or_a_pact_and_peace_sends_an_army_home() {
    let mut scene = plain().in_spring();
    let (army, their_field) = (scene.station(HOME, &[Pike]), at(7, 5));
    assert_eq!(scene.refusal(ME, march(&army, their_field)), Some(WarRefusal::ClosedBorder));
    assert_eq!(scene.refusal(ME, march(&army, ABROAD)), Some(WarRefusal::NotAtWar));
    for wild in [at(-1, 0), at(i32::MAX, i32::MIN)] {
        assert_eq!(scene.refusal(ME, march(&army, wild)), Some(WarRefusal::NoWay));
    }
    scene.acquaint();
    scene.agree(ME, FOE, signing(Treaty::TradePact));
    scene.command(ME, march(&army, their_field));
    scene.pass(2);
    assert_eq!(scene.place_of(&army), [their_field]);
    scene.order(Command::Diplomacy(DiplomacyCommand::Renounce(FOE, Treaty::TradePact)));
    scene.pass(3);
    assert_eq!(scene.place_of(&army), [HOME]);
}

#[test]
fn no_blow_falls_in_the_turn_that_war_is_declared() {
    let mut scene = plain().in_spring();
    let army = scene.encamp(HOME, at(4, 5), &[Pike; 3]);
    scene.encamp(ABROAD, at(5, 5), &[Militia]);
    scene.acquaint();
    scene.order(Command::Diplomacy(DiplomacyCommand::DeclareWar(FOE)));
    scene.command(ME, march(&army, at(5, 5)));
    for battles in [0, 1] {
        scene.pass(1);
        assert_eq!((scene.game.tally().battles, scene.game.tally().wars_fought), (battles, battles));
    }
}

#[test]
fn an_army_that_is_caught_cannot_march_away_and_falls_back_when_beaten() {
    let mut scene = plain().at_war().in_spring();
    let (mine, theirs) =
        (scene.station(HOME, &[Pike, Pike, Shot, Shot]), scene.encamp(ABROAD, at(5, 5), &[Pike]));
    scene.command(FOE, march(&theirs, at(5, 0)));
    scene.command(ME, march(&mine, at(5, 5)));
    scene.set_out();
    assert!(scene.game.battle().is_some_and(|battle| battle.is_afield && battle.now().troops.len() == 5));
    scene.fight_it_out();
    assert!(scene.has_heard(|news| matches!(news, WarNews::ArmyBeaten { is_won: true, .. })));
    assert_eq!([scene.place_of(&mine), scene.place_of(&theirs)], [[at(4, 5)], [ABROAD]]);
}

#[test]
fn an_offer_of_peace_does_not_outlast_a_battle() {
    let mut scene = plain().at_war().in_spring();
    let army = scene.station(HOME, &[Pike]);
    scene.station(ABROAD, &[Pike; 4]);
    scene.game.apply(FOE, &Command::Diplomacy(DiplomacyCommand::offer_peace(ME))).unwrap();
    scene.storm(ME, &army, ABROAD);
    assert!(scene.game.offers().is_empty() && scene.holder(ABROAD) == FOE);
}

#[test]
fn one_militia_holds_up_neither_a_march_nor_an_assault() {
    for to in [at(7, 2), ABROAD] {
        let mut scene = plain().at_war().in_spring();
        let (army, sally) = (scene.station(HOME, &[Pike; 7]), scene.station(ABROAD, &[Militia]));
        scene.dig_in(&army, ABROAD);
        scene.command(ME, march(&army, to));
        scene.command(FOE, march(&sally, at(7, 5)));
        scene.pass(1);
        assert_eq!(scene.place_of(&army), [to]);
    }
}

#[test]
fn an_army_that_came_as_a_guest_goes_home_when_its_nation_declares_war() {
    let mut scene = plain();
    scene.acquaint();
    let (guests, outside) = (scene.encamp(HOME, at(7, 5), &[Pike]), scene.encamp(HOME, at(5, 5), &[Pike]));
    scene.order(Command::Diplomacy(DiplomacyCommand::DeclareWar(FOE)));
    assert_eq!([scene.place_of(&guests), scene.place_of(&outside)], [[HOME], [at(5, 5)]]);
}

#[test]
fn a_battle_leaves_a_town_its_last_people_and_its_end_is_told_abroad() {
    let (mut scene, fewest) = (plain().at_war().in_spring(), rules().people.fewest);
    let army = scene.station(HOME, &[Pike; 6]);
    let village = scene.settle(FOE, at(5, 2));
    let other = scene.settle(FOE, at(5, 8));
    scene.populate(village, fewest + 1);
    scene.populate(other, 1);
    scene.storm(ME, &army, village);
    scene.next_turn();
    assert_eq!(scene.holder(village), ME);
    assert!(scene.news.iter().any(|it| matches!(it, Happening::Abandoned { at, .. } if *at == other)));
}

#[test]
fn a_retreat_in_the_first_round_costs_the_guns_and_stragglers_and_twice_as_many_to_horse() {
    for (pursuer, times) in [(Pike, 1), (Horse, 2)] {
        let mut scene = plain().at_war().in_spring();
        let mine = scene.encamp(HOME, at(4, 5), &[Horse, Pike, Cannon]);
        scene.encamp(ABROAD, at(5, 5), &[pursuer]);
        scene.command(ME, march(&mine, at(5, 5)));
        scene.set_out();
        while scene.game.battle_awaits() == Some(FOE) {
            scene.command(FOE, WarCommand::Fight(BattleMove::Hold));
        }
        scene.command(ME, WarCommand::Fight(BattleMove::Retreat));
        let health = Regiment::WHOLE - times * rules().war.army.straggling;
        let left = Vec::from_iter(scene.game.regiments_of(ME).map(|(_, it)| (it.kind, it.health)));
        assert_eq!((left, scene.place_of(&mine)), (vec![(Horse, health), (Pike, health)], vec![HOME]));
    }
}

#[test]
fn water_in_the_way_slows_and_sickens_an_army_stops_its_guns_and_is_a_road_when_frozen() {
    let mut rows = ["22220022222"; 11];
    rows[5] = "22C20022C22";
    let mut scene = Scene::of_two(&rows).at_war().in_spring();
    let (foot, guns) = (scene.station(HOME, &[Pike]), scene.station(HOME, &[Cannon]));
    let turns = |scene: &Scene, army| scene.game.army_way(army, at(6, 5)).map(|way| way.turns());
    assert_eq!([turns(&scene, &foot), turns(&scene, &guns)], [Ok(4), Err(WarRefusal::CannonStopped)]);
    scene.freeze(true);
    assert_eq!([turns(&scene, &foot), turns(&scene, &guns)], [Ok(2), Ok(2)]);
    scene.freeze(false);
    scene.command(ME, march(&foot, at(6, 5)));
    scene.pass(2);
    let health = scene.game.regiment(*foot.first().unwrap()).unwrap().health;
    assert_eq!(health, Regiment::WHOLE - rules().war.army.wet_loss);
    assert!(scene.has_heard(|news| *news == WarNews::CampSuffers { at: at(4, 5), is_wet: true, regiments_lost: 0 }));
}

#[test]
fn a_winter_in_the_field_costs_health_and_only_a_town_mends_it() {
    let mut scene = plain();
    let army = scene.encamp(HOME, at(3, 5), &[Pike]);
    let health = |scene: &Scene| scene.game.regiment(*army.first().unwrap()).unwrap().health;
    scene.until(4, |game| game.turn().season() == Season::Spring);
    assert_eq!(health(&scene), Regiment::WHOLE - rules().war.army.winter_loss);
    scene.command(ME, march(&army, HOME));
    scene.pass(2);
    assert_eq!(health(&scene), Regiment::WHOLE);
}
