//! The runaway, the league against it, and what a trade pact costs.

use super::*;
use crate::game::messages::{AccountLine, DiplomacyRefusal};
use crate::game::tests::rules::rules;

/// The first nation is far ahead.
pub fn outgrown() -> Scene {
    let mut scene = acquainted();
    scene.agree(ME, RIVAL, signing(Treaty::TradePact));
    scene.game.nation_mut(ME).growth.renown = 500;
    scene.end_turns(1);
    scene
}

const LEAGUE: Deal = Deal { clause: Some(Clause::League(ME)), give: Goods::NONE, ask: Goods::NONE };

#[test]
fn a_league_needs_a_runaway_ends_its_treaties_at_no_forfeit_and_ends_with_its_lead() {
    assert_eq!(acquainted().offer(RIVAL, THIRD, LEAGUE), Err(DiplomacyRefusal::NoRunaway.into()));
    let mut scene = outgrown();
    let before = scene.stores(RIVAL);
    scene.agree(RIVAL, THIRD, LEAGUE);
    assert!(!scene.game.has_treaty(ME, RIVAL, Treaty::TradePact) && scene.stores(RIVAL) == before);
    assert!(scene.game.may_march_in(RIVAL, THIRD) && scene.game.tally().leagues == 1);
    assert_eq!(scene.offer(ME, THIRD, signing(Treaty::Alliance)), Err(DiplomacyRefusal::InLeague.into()));
    scene.game.nation_mut(ME).growth.renown = 0;
    scene.end_turns(1);
    assert_eq!((scene.game.runaway(), scene.game.league().count()), (None, 0));
}

#[test]
fn a_separate_peace_deserts_the_league() {
    let mut scene = outgrown();
    scene.agree(RIVAL, THIRD, LEAGUE);
    scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(ME)).unwrap();
    scene.agree(ME, RIVAL, signing(Treaty::Peace));
    assert!(!scene.game.in_league(RIVAL, THIRD));
}

#[test]
fn a_trade_pact_drains_the_smaller_nation_which_knows_it_and_angers_the_partners_enemy() {
    let mut scene = acquainted();
    let town = scene.game.largest_settlement(ME).unwrap();
    scene.game.settlement_mut(town).people += 9 * rules().diplomacy.people_a_pact_guilder;
    scene.set_stores(ME, Goods { food: 1000, ..STORES });
    scene.end_turns(1);
    let pact = signing(Treaty::TradePact);
    assert!(
        !scene.game.appraise(ME, RIVAL, pact).is_acceptable()
            && scene.game.appraise(THIRD, RIVAL, pact).is_acceptable()
    );
    scene.agree(ME, RIVAL, pact);
    let [gain, loss] =
        [ME, RIVAL].map(|nation| scene.game.budget(nation).line(AccountLine::TradeBalance).money);
    assert!(gain >= 8 && loss == -gain, "{gain} and {loss}");
    scene.envoy(THIRD, DiplomacyCommand::DeclareWar(ME)).unwrap();
    assert!(scene.felt(THIRD, RIVAL, Reason::TradesWithEnemy) < 0);
}
