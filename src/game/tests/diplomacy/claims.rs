//! Blame for a flood, found by solving it again, and what becomes of the claim.

use std::collections::BTreeSet;

use super::*;
use crate::game::messages::DiplomacyRefusal;
use crate::game::rules::{Grievance, Rerun};
use crate::game::state::StormOrder;
use crate::game::tests::rivers::{FLOOD, TOWN, VALLEY, banks, diked};
use crate::game::tests::rules::rules;
use crate::grid::Pos;

/// The player's dikes have squeezed a river flood onto the rival's town.
pub fn wronged() -> Scene {
    let mut scene = diked(&VALLEY);
    scene.game.introduce(ME, RIVAL);
    scene.game.found(RIVAL, Pos::new(2, 9), 0, 20);
    scene.expect(FLOOD);
    scene.end_turns(1);
    scene
}

fn owed(scene: &Scene) -> i32 {
    scene.game.water_claim(RIVAL, ME).unwrap().money
}

#[test]
fn a_claim_names_the_dikes_the_place_and_those_who_would_not_have_drowned() {
    let (scene, mut open) = (wronged(), diked(&VALLEY));
    open.game.land.dikes.clear();
    open.expect(FLOOD);
    open.end_turns(1);
    let claim = scene.game.water_claim(RIVAL, ME).unwrap();
    assert_eq!(claim.people, scene.game.nation(RIVAL).drowned - open.game.nation(RIVAL).drowned);
    assert!(claim.people > 0 && claim.rise_cm >= 50 && claim.tiles[0] == TOWN, "{claim:?}");
    assert_eq!(BTreeSet::from_iter(claim.dikes.clone()), BTreeSet::from_iter(banks()));
    assert!(scene.felt(RIVAL, ME, Reason::FloodWater) < 0 && scene.game.water_claim(ME, RIVAL).is_none());
    assert_eq!(scene.game.view(ME).water_claims(), scene.game.water_claims());
}

#[test]
fn a_flood_played_again_with_every_dike_is_the_same_flood_orders_and_all() {
    let mut scene = diked(&VALLEY);
    scene.game.introduce(ME, RIVAL);
    scene.expect(FLOOD);
    scene.go_on();
    scene.game.watch.as_mut().unwrap().troubled.insert(ME);
    scene.order(StormOrder::LetIn(banks()[6]).into());
    scene.order(StormOrder::Man(banks()[0]).into());
    (0..2).for_each(|_| scene.go_on());
    let watch = scene.game.watch.clone().unwrap();
    let rerun = Rerun::new(*watch.opening.unwrap(), &watch.water.unwrap(), watch.orders);
    assert_eq!(rerun.peaks_without(rules(), &BTreeSet::new()).unwrap(), watch.omens.depth_cm);
}

#[test]
fn a_claim_is_paid_or_forgiven_once_and_either_ends_the_resentment() {
    let start = wronged();
    let ways =
        [(ME, DiplomacyCommand::PayClaim(RIVAL), owed(&start)), (RIVAL, DiplomacyCommand::Forgive(ME), 0)];
    for (nation, command, paid) in ways {
        let mut scene = Scene::of(start.game.clone());
        scene.envoy(nation, command.clone()).unwrap();
        assert_eq!(
            [scene.stores(ME), scene.stores(RIVAL)],
            [start.stores(ME) - money(paid), start.stores(RIVAL) + money(paid)]
        );
        assert_eq!(scene.felt(RIVAL, ME, Reason::FloodWater), 0);
        assert_eq!(scene.felt(ME, RIVAL, Reason::Forgiven) > 0, paid == 0);
        assert_eq!(scene.envoy(nation, command), Err(DiplomacyRefusal::NoClaim.into()));
    }
}

#[test]
fn an_unpaid_claim_frees_from_treaties_is_won_with_the_war_and_otherwise_lapses() {
    let mut scene = wronged();
    scene.agree(ME, RIVAL, signing(Treaty::TradePact));
    assert!(scene.game.is_bound(RIVAL, ME));
    scene.end_turns(rules().diplomacy.claims.grace_turns);
    assert!(!scene.game.is_bound(RIVAL, ME) && scene.game.is_bound(ME, RIVAL));
    let mut patient = Scene::of(scene.game.clone());
    patient.until(rules().diplomacy.claims.lapse_turns, |game| game.water_claims().is_empty());

    let (before, owed) = (scene.stores(RIVAL), owed(&scene));
    scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(ME)).unwrap();
    scene.game.record_grievance(ME, RIVAL, Grievance::BattleLost);
    scene.agree(ME, RIVAL, signing(Treaty::Peace));
    assert_eq!((scene.stores(RIVAL), scene.game.water_claims()), (before + money(owed), &[][..]));
}
