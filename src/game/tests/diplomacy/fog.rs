//! Meeting, and what a nation knows of the others' dealings.

use super::*;
use crate::game::messages::{Command, DiplomacyCommand, DiplomacyNews, DiplomacyRefusal, Happening};
use crate::game::state::{Deal, Sight};
use crate::game::tests::at;
use crate::game::types::{Good, Goods, Reason, Treaty, UnitKind};

#[test]
fn nations_meet_when_one_sees_the_other() {
    let mut scene = strangers();
    scene.end_turns(1);
    assert_eq!(scene.offer(ME, THIRD, signing(Treaty::TradePact)), Err(DiplomacyRefusal::NotMet.into()));
    scene.order(Command::Move { unit: scene.unit(UnitKind::Worker), to: at(3, 4) });
    scene.end_turns(1);
    scene.order(Command::Move { unit: scene.unit(UnitKind::Worker), to: at(3, 6) });
    assert!(scene.game.has_met(ME, THIRD) && scene.game.has_met(THIRD, ME));
    assert!(scene.news.contains(&Happening::Diplomacy(DiplomacyNews::Met(THIRD))));
}

#[test]
fn the_dealings_of_others_stay_hidden() {
    let mut scene = strangers();
    scene.game.introduce(ME, RIVAL);
    let before = scene.game.view(ME);
    scene.game.introduce(RIVAL, THIRD);
    let mut events = scene.offer(RIVAL, THIRD, Deal { give: money(5), ..signing(Treaty::Alliance) }).unwrap();
    assert!(scene.game.view(ME) == before);
    events.extend(scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(THIRD)).unwrap());
    assert!(scene.game.view(ME) == before && events.iter().all(|event| event.nation != ME));

    scene.game.introduce(ME, THIRD);
    let view = scene.game.view(ME);
    assert!(view.at_war(RIVAL, THIRD), "a war between two that it knows is common talk");
    assert_eq!(view.reasons(THIRD, RIVAL), [(Reason::AtWar, -30)]);
}

#[test]
fn both_sides_reckon_the_same_answer_from_their_own_views() {
    let mut scene = acquainted();
    scene.agree(RIVAL, THIRD, signing(Treaty::Alliance));
    scene.envoy(ME, DiplomacyCommand::DeclareWar(THIRD)).unwrap();
    scene.end_turns(2);
    for (from, judge) in scene.game.pairs() {
        for treaty in Treaty::ALL {
            let deal = Deal { give: Goods::of(Good::Tools, 7), ..signing(treaty) };
            let truth = scene.game.appraise(from, judge, deal);
            assert!([from, judge].iter().all(|&it| scene.game.view(it).appraise(from, judge, deal) == truth));
        }
    }
}

#[test]
fn allies_share_their_sight_while_the_alliance_lasts() {
    let mut scene = acquainted();
    let sight = |scene: &Scene| scene.game.view(ME).sight(at(10, 5));
    assert_eq!(sight(&scene), Sight::Unknown);
    scene.agree(RIVAL, ME, signing(Treaty::Alliance));
    assert_eq!(sight(&scene), Sight::Seen);
    scene.envoy(ME, DiplomacyCommand::Renounce(RIVAL, Treaty::Alliance)).unwrap();
    assert_eq!(sight(&scene), Sight::Remembered);
}
