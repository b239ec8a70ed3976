//! Offers, treaties, and the price of a broken word.

use super::*;
use crate::game::messages::{AccountLine, Command, DiplomacyCommand, DiplomacyRefusal, Refusal};
use crate::game::rules::{Grievance, ring_around};
use crate::game::state::{Clause, Deal, Game, MAX_IN_A_DEAL};
use crate::game::tests::rules::rules;
use crate::game::tests::{at, block};
use crate::game::types::{DikeWork, Good, Goods, NationId, Reason, Rule, Treaty, Turn, Work};

fn war(scene: &mut Scene, by: NationId, on: NationId) {
    scene.envoy(by, DiplomacyCommand::DeclareWar(on)).unwrap();
}

#[test]
fn a_war_is_counted_resented_and_ended_by_a_truce_that_runs_out() {
    let mut scene = acquainted();
    scene.offer(RIVAL, ME, Deal { give: money(100), ..signing(Treaty::TradePact) }).unwrap();
    war(&mut scene, ME, RIVAL);
    assert!(scene.game.at_war(RIVAL, ME) && !scene.game.at_war(ME, THIRD));
    assert_eq!((scene.game.tally().wars, scene.game.opinion(RIVAL, ME)), (1, -60));
    assert_eq!((scene.game.offers().len(), scene.stores(RIVAL)), (0, STORES), "the void offer is returned");
    scene.agree(RIVAL, ME, signing(Treaty::Peace));
    assert!(!scene.game.at_war(ME, RIVAL) && scene.game.is_bound(ME, RIVAL));
    assert_eq!(
        scene.until(20, |game| !game.has_treaty(ME, RIVAL, Treaty::Peace)),
        rules().diplomacy.term_turns
    );
}

#[test]
fn taking_payment_and_breaking_the_deal_is_never_free() {
    let price = Goods { tools: 20, money: 100, ..Goods::NONE };
    for treaty in Treaty::ALL {
        for breach in [DiplomacyCommand::DeclareWar(RIVAL), DiplomacyCommand::Renounce(RIVAL, treaty)] {
            let mut scene = acquainted();
            if treaty == Treaty::Peace {
                war(&mut scene, ME, RIVAL);
            }
            scene.agree(RIVAL, ME, Deal { give: price, ..signing(treaty) });
            if scene.envoy(ME, breach.clone()).is_err() {
                assert_eq!(breach, DiplomacyCommand::Renounce(RIVAL, Treaty::Peace));
                continue;
            }
            let loss = Goods { tools: 10, money: 50 + rules().diplomacy.fine, ..Goods::NONE };
            assert_eq!((scene.stores(ME), scene.stores(RIVAL)), (STORES - loss, STORES + loss), "{breach:?}");
            assert_eq!(scene.felt(RIVAL, ME, Reason::WordBroken), -50);
            assert_eq!(scene.felt(THIRD, ME, Reason::Faithless), -20);
        }
    }
}

#[test]
fn spending_the_payment_first_leaves_a_debt_that_each_harvest_pays() {
    let mut scene = acquainted();
    scene.agree(ME, RIVAL, Deal { ask: money(10), ..signing(Treaty::TradePact) });
    scene.offer(ME, THIRD, Deal { give: money(410), ..Deal::default() }).unwrap();
    war(&mut scene, ME, RIVAL);
    assert_eq!(scene.game.debt(ME, RIVAL), money(15 + rules().diplomacy.fine));
    let income = scene.game.budget(ME).total().money;
    assert!(income > 0);
    scene.end_turns(1);
    assert_eq!(
        (scene.stores(ME).money, scene.game.debt(ME, RIVAL)),
        (0, money(15 + rules().diplomacy.fine - income))
    );
}

#[test]
fn goods_parked_in_an_offer_do_not_escape_a_forfeit() {
    let mut scene = acquainted();
    scene.agree(RIVAL, ME, Deal { give: money(100), ..signing(Treaty::TradePact) });
    let parked = Deal { clause: None, give: money(500), ask: Goods::of(Good::Tools, 9999) };
    scene.offer(ME, THIRD, parked).unwrap();
    war(&mut scene, ME, RIVAL);
    scene.envoy(ME, DiplomacyCommand::Withdraw { to: THIRD, deal: parked }).unwrap();
    assert_eq!((scene.stores(ME).money, scene.game.debt(ME, RIVAL)), (500 - 190, Goods::NONE));
}

#[test]
fn a_treaty_kept_for_its_term_earns_trust_and_ends_without_a_forfeit() {
    let mut scene = acquainted();
    scene.agree(RIVAL, ME, Deal { give: money(100), ..signing(Treaty::TradePact) });
    assert!(scene.game.market_fee(ME) < scene.game.market_fee(THIRD));
    scene.end_turns(rules().diplomacy.term_turns);
    let before = scene.stores(ME);
    scene.envoy(ME, DiplomacyCommand::Renounce(RIVAL, Treaty::TradePact)).unwrap();
    assert_eq!((scene.stores(ME), scene.felt(RIVAL, ME, Reason::WordBroken)), (before, 0));
    assert!(scene.felt(RIVAL, ME, Reason::WordKept) > 5);
}

#[test]
fn an_offer_waits_for_a_person_and_then_lapses() {
    let mut scene = acquainted();
    let deal = Deal { clause: None, give: Goods::of(Good::Tools, 60), ask: money(9999) };
    scene.offer(RIVAL, ME, deal).unwrap();
    assert!(matches!(scene.offer(RIVAL, THIRD, deal), Err(Refusal::TooPoor(_))), "goods are promised once");
    scene.end_turns(rules().diplomacy.offer_turns);
    assert!(matches!(scene.reply(ME, RIVAL, deal, true), Err(Refusal::TooPoor(_))));
    assert_eq!(scene.reply(THIRD, RIVAL, deal, false), Err(DiplomacyRefusal::NoSuchOffer.into()));
    let held = scene.stores(RIVAL).tools;
    scene.end_turns(1);
    assert!(scene.game.offers().is_empty() && scene.stores(RIVAL).tools >= held + 60);
}

#[test]
fn an_ally_joins_the_war_or_pays_for_staying_out() {
    let call = Deal::of(Clause::JoinWar(THIRD));
    for answer in [Some(true), Some(false), None] {
        let mut scene = acquainted();
        scene.agree(ME, RIVAL, signing(Treaty::Alliance));
        war(&mut scene, THIRD, ME);
        scene.offer(ME, RIVAL, call).unwrap();
        match answer {
            Some(accept) => drop(scene.reply(RIVAL, ME, call, accept).unwrap()),
            None => scene.end_turns(rules().diplomacy.offer_turns + 1),
        }
        let came = answer == Some(true);
        assert_eq!((scene.game.at_war(RIVAL, THIRD), scene.game.allied(ME, RIVAL)), (came, came));
        assert_eq!(scene.felt(ME, RIVAL, Reason::WordBroken) < 0, !came);
        assert_eq!(scene.felt(ME, RIVAL, Reason::StoodByUs) > 0, came);
    }
}

#[test]
fn an_ally_cannot_be_milked_by_calling_it_to_a_war_of_ones_own_making() {
    let (mut scene, call) = (acquainted(), Deal::of(Clause::JoinWar(THIRD)));
    scene.agree(ME, RIVAL, Deal { give: money(100), ..signing(Treaty::Alliance) });
    war(&mut scene, ME, THIRD);
    scene.offer(ME, RIVAL, call).unwrap();
    assert!(!scene.game.view(RIVAL).appraise(ME, RIVAL, call).is_acceptable());
    scene.reply(RIVAL, ME, call, false).unwrap();
    assert!(scene.game.allied(ME, RIVAL) && scene.stores(ME) == STORES - money(100));
}

#[test]
fn a_water_board_shares_upkeep_and_slows_wear() {
    let mut scene = acquainted();
    for edge in ring_around(&block(at(2, 1), at(7, 2))) {
        scene.game.finish(ME, Work::Dike(DikeWork::Build, edge));
    }
    scene.agree(ME, RIVAL, signing(Treaty::WaterBoard));
    scene.end_turns(1);
    let line = |nation, name| {
        scene.game.budget(nation).lines.iter().find(|line| line.0 == name).map_or(0, |line| line.1.money)
    };
    let upkeep = 16 / rules().upkeep.dikes_per_money;
    assert_eq!(
        [line(ME, AccountLine::WaterBoards), line(RIVAL, AccountLine::WaterBoards)],
        [upkeep / 2, -upkeep / 2]
    );
    assert!(upkeep >= 2 && scene.game.modified(ME, Rule::DikeWear, 100) <= 75);
}

#[test]
fn gifts_buy_only_so_much_liking_and_split_gifts_no_more() {
    let gift = |amount| Deal { give: money(amount), ..Deal::default() };
    let mut scene = acquainted();
    scene.offer(ME, RIVAL, gift(60)).unwrap();
    (0..60).for_each(|_| drop(scene.offer(ME, THIRD, gift(1)).unwrap()));
    assert_eq!([RIVAL, THIRD].map(|it| scene.felt(it, ME, Reason::Gifts)), [10, 9]);
    scene.offer(ME, RIVAL, gift(280)).unwrap();
    assert_eq!(scene.felt(RIVAL, ME, Reason::Gifts), rules().diplomacy.feeling(Reason::Gifts).max);
}

#[test]
fn not_even_the_best_friend_pays_for_a_treaty_or_barters_at_a_loss() {
    let mut scene = acquainted();
    for reason in [Reason::Gifts, Reason::Trade, Reason::WordKept, Reason::StoodByUs] {
        scene.game.feel(RIVAL, ME, reason, 100);
    }
    let accepts = |deal| scene.game.appraise(ME, RIVAL, deal).is_acceptable();
    assert!(accepts(signing(Treaty::Alliance)));
    assert!(!accepts(Deal { ask: money(1), ..signing(Treaty::Alliance) }));
    let tools = Goods::of(Good::Tools, 10);
    let price = scene.game.asking_price(ME, RIVAL, Deal { ask: tools, ..Deal::default() }, 400);
    assert_eq!(price, Some(scene.game.worth(tools).most));
}

#[test]
fn tribute_is_won_by_blows_and_not_by_waiting() {
    let mut scene = acquainted();
    war(&mut scene, ME, RIVAL);
    scene.game.turn = scene.game.turn.after(40);
    let pays = |game: &Game, tribute| {
        game.appraise(ME, RIVAL, Deal { ask: money(tribute), ..signing(Treaty::Peace) }).is_acceptable()
    };
    assert!(pays(&scene.game, 0) && !pays(&scene.game, 1));
    scene.game.record_grievance(RIVAL, ME, Grievance::TownTaken);
    assert!(pays(&scene.game, 120) && !pays(&scene.game, 121));
}

#[test]
fn an_aggressor_is_not_bought_off_cheaply_before_it_has_struck() {
    let price = |by, on| {
        let mut scene = acquainted();
        war(&mut scene, by, on);
        scene.game.asking_price(ME, RIVAL, signing(Treaty::Peace), MAX_IN_A_DEAL).unwrap()
    };
    assert!(price(RIVAL, ME) > 2 * price(ME, RIVAL));
}

#[test]
fn wild_commands_are_refused_and_damaged_states_are_caught() {
    let mut scene = acquainted();
    for other in [ME, NationId(3), NationId(255)] {
        assert_eq!(
            scene.envoy(ME, DiplomacyCommand::DeclareWar(other)),
            Err(DiplomacyRefusal::NotMet.into())
        );
    }
    for amount in [-1, i32::MIN, i32::MAX] {
        for deal in
            [Deal { give: money(amount), ..Deal::default() }, Deal { ask: money(amount), ..Deal::default() }]
        {
            assert_eq!(scene.offer(ME, RIVAL, deal), Err(DiplomacyRefusal::OutOfRange.into()));
        }
    }
    assert!(scene.offer(ME, RIVAL, Deal::of(Clause::JoinWar(NationId(200)))).is_err());
    let damages: [fn(&mut Game); 3] = [
        |game| drop(game.diplomacy.relations.remove(&(ME, RIVAL))),
        |game| game.relation_mut(ME, RIVAL).debt.money = -5,
        |game| drop(game.introduce(ME, NationId(9))),
    ];
    for damage in damages {
        let mut game = scene.game.clone();
        damage(&mut game);
        assert!(game.verify().is_err());
    }
}

#[test]
fn taking_a_town_alarms_those_who_look_on() {
    let mut scene = acquainted();
    scene.game.record_grievance(RIVAL, ME, Grievance::TownTaken);
    assert_eq!(
        scene.game.reasons(THIRD, ME),
        [(Reason::Conqueror, rules().diplomacy.feeling(Reason::Conqueror).step)]
    );
}

#[test]
fn a_new_game_forbids_war_for_five_years() {
    use crate::game::{Game, GameSettings};
    use crate::mapgen::{MapSize, MapType};
    let settings = GameSettings { rivals: 1, ..GameSettings::new(MapSize::Tiny, MapType::Pangea, 1) };
    let mut game = Game::new(&settings).unwrap();
    game.introduce(ME, RIVAL);
    let war = Command::Diplomacy(DiplomacyCommand::DeclareWar(RIVAL));
    for (turn, expected) in [(19, Err(DiplomacyRefusal::GeneralPeace(Turn(20)).into())), (20, Ok(()))] {
        game.turn = Turn(turn);
        assert_eq!([game.check(ME, &war), game.view(ME).check(ME, &war)], [expected; 2]);
    }
}

#[test]
fn a_nation_would_accept_the_peace_that_it_offers() {
    let mut scene = acquainted();
    scene.envoy(RIVAL, DiplomacyCommand::DeclareWar(ME)).unwrap();
    let peace = signing(Treaty::Peace);
    assert!(!scene.game.appraise(ME, RIVAL, peace).is_acceptable());
    scene.offer(RIVAL, ME, peace).unwrap();
    assert!(scene.game.appraise(ME, RIVAL, peace).is_acceptable());
    assert!(!scene.game.appraise(ME, RIVAL, Deal { ask: money(50), ..peace }).is_acceptable());
}

#[test]
fn nothing_is_paid_to_a_fallen_nation() {
    let mut scene = acquainted();
    scene.game.relation_mut(ME, RIVAL).debt = money(40);
    let town = scene.game.settlements_of(RIVAL).next().unwrap().0;
    scene.game.cede_province(town, ME);
    scene.envoy(ME, DiplomacyCommand::DeclareWar(THIRD)).unwrap();
    assert_eq!(scene.game.nation(ME).goods, STORES);
    scene.end_turns(1);
    assert_eq!(scene.game.debt(ME, RIVAL), Goods::NONE);
}
