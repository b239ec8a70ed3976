//! A water board's dike: planned, paid for, cheated and audited.

use super::water::neighbours;
use super::*;
use crate::game::messages::{AccountLine, DiplomacyRefusal};
use crate::game::state::{Dike, Stance};
use crate::game::tests::rules::rules;
use crate::game::types::{FloodKind, Severity};

/// Two neighbours on low ground, whose board has drawn up its plan.
pub fn drafted() -> Scene {
    let mut scene = neighbours(&[]);
    [ME, RIVAL].into_iter().for_each(|nation| scene.set_stores(nation, STORES));
    scene.agree(ME, RIVAL, signing(Treaty::WaterBoard));
    scene.end_turns(1);
    scene
}

fn funded(rival_is_honest: bool) -> Scene {
    let mut scene = drafted();
    scene.envoy(ME, DiplomacyCommand::Fund { with: RIVAL, is_honest: true }).unwrap();
    assert_eq!(scene.game.board_dues(ME), 0, "nothing is paid before both agree");
    scene.envoy(RIVAL, DiplomacyCommand::Fund { with: ME, is_honest: rival_is_honest }).unwrap();
    scene
}

fn finished(mut scene: Scene) -> Scene {
    scene.until(rules().diplomacy.schemes.building_turns, |game| game.scheme(ME, RIVAL).is_none());
    scene
}

fn drowned_in_a_surge(mut scene: Scene) -> [i32; 2] {
    scene.expect(rules().flood(FloodKind::Sea, Severity::TenYear, scene.game.turn()));
    scene.end_turns(1);
    [ME, RIVAL].map(|nation| scene.game.nation(nation).drowned)
}

#[test]
fn a_dike_that_both_pay_for_keeps_both_towns_dry() {
    let scene = funded(true);
    let dues = scene.game.scheme(ME, RIVAL).unwrap().dues;
    assert_eq!(
        [ME, RIVAL].map(|nation| scene.game.budget(nation).line(AccountLine::BoardDues)),
        [money(-dues); 2]
    );
    let scene = finished(scene);
    assert!(scene.game.land().dikes.values().all(|dike| dike.stone && dike.condition == Dike::SOUND));
    assert_eq!(drowned_in_a_surge(scene), [0, 0]);
    assert!(!drowned_in_a_surge(drafted()).contains(&0));
}

#[test]
fn a_cheat_pays_nothing_is_not_seen_to_and_leaves_a_weak_dike() {
    let mut scene = funded(false);
    scene.end_turns(1);
    let seen = scene.game.view(ME).scheme(ME, RIVAL).unwrap().partner(ME);
    assert_eq!((scene.game.board_dues(RIVAL), seen.stance, seen.withheld), (0, Stance::Pays, 0));
    let scene = finished(scene);
    assert!(scene.game.land().dikes.values().all(|dike| !dike.stone && dike.condition == Dike::SOUND / 2));
    assert!(scene.felt(ME, RIVAL, Reason::Cheated) < 0 && scene.game.tally().board_dikes == 1);
}

#[test]
fn an_audit_makes_a_cheat_pay_double_and_offends_the_honest() {
    for is_honest in [true, false] {
        let mut scene = funded(is_honest);
        scene.end_turns(2);
        let (before, dues) = (scene.stores(ME), scene.game.scheme(ME, RIVAL).unwrap().dues);
        scene.envoy(ME, DiplomacyCommand::Audit(RIVAL)).unwrap();
        let forfeit = if is_honest { 0 } else { 2 * 2 * dues };
        assert_eq!(scene.stores(ME), before + money(forfeit - rules().diplomacy.schemes.audit_money));
        assert_eq!(scene.felt(RIVAL, ME, Reason::Audited) < 0, is_honest);
        assert!(finished(scene).game.land().dikes.values().all(|dike| dike.stone));
    }
}

#[test]
fn a_plan_that_is_refused_ignored_or_outlives_its_board_is_not_built() {
    let (mut refused, mut ignored, mut ended) = (drafted(), drafted(), funded(true));
    assert_eq!(
        refused.envoy(ME, DiplomacyCommand::Audit(RIVAL)),
        Err(DiplomacyRefusal::SchemeNotAgreed.into())
    );
    assert_eq!(ended.envoy(ME, DiplomacyCommand::Veto(RIVAL)), Err(DiplomacyRefusal::SchemeAgreed.into()));
    refused.envoy(ME, DiplomacyCommand::Veto(RIVAL)).unwrap();
    ignored.envoy(ME, DiplomacyCommand::Fund { with: RIVAL, is_honest: true }).unwrap();
    ended.envoy(ME, DiplomacyCommand::Renounce(RIVAL, Treaty::WaterBoard)).unwrap();
    for scene in [refused, ignored, ended].map(finished) {
        assert!(scene.game.land().dikes.is_empty() && scene.game.board_dues(ME) == 0);
    }
}
