//! The computer's envoys: they answer offers, call allies, and seek or end treaties. War is declared in [`super::war`].

mod water;

use super::commerce::{barter_stock, is_its_day, room};
use super::{Planner, war};
use crate::game::{
    Clause, Command, Controller, Deal, DiplomacyCommand, Good, Goods, Motive, NationId, Offer, Reason,
    Temperament, Treaty, View,
};

/// It proposes only a treaty that it would accept with this many points to spare.
const KEEN: i32 = 5;
/// It considers each nation once in so many turns.
const TURNS_BETWEEN_ENVOYS: u32 = 3;
/// A person who has declined a treaty is left alone about it for this long.
const TURNS_WITHOUT_NAGGING: u32 = 20;
/// It ends a treaty that no longer binds when it thinks this ill of the partner.
const ESTRANGED: i32 = -20;
/// It ends a trade pact that drains this much a turn, unless its ships profit by it.
const RUINOUS: i32 = -5;
/// It fears a warlike neighbour who thinks this ill of it.
const MENACING: i32 = -15;
/// It pays for peace when the fortune of war has sunk this low.
const BEATEN: i32 = -25;
/// For this share of their worth it sells goods that its plans were waiting for.
const TEMPTING_PERCENT: i32 = 140;
/// Water that is resented this much is worth a water board.
const QUARREL: i32 = -12;
const APPEASEMENT: i32 = 40;

pub fn play(planner: &mut Planner) {
    let me = planner.view.viewer();
    for offer in planner.view.offers().iter().filter(|offer| offer.to == me).copied().collect::<Vec<_>>() {
        let (accept, why) =
            objection(planner, offer).map_or_else(|| answer(&planner.view, offer), |why| (false, Some(why)));
        planner.give(Command::Diplomacy(DiplomacyCommand::Answer {
            from: offer.from,
            deal: offer.deal,
            accept,
            why,
        }));
    }
    for other in planner.view.acquaintances(me).collect::<Vec<_>>() {
        for command in water::dealings(&planner.view, other) {
            planner.give(Command::Diplomacy(command));
        }
        let view = &planner.view;
        let is_awaiting = view.offers().iter().any(|offer| offer.to == other && offer.deal.clause.is_some());
        let command = match view.at_war(me, other) {
            _ if is_awaiting || war::wants_war_with(planner, other) => None,
            true => buy_peace(view, other),
            false => call_to_arms(view, other).or_else(|| call_to_league(view, other)).or_else(|| {
                let is_due = is_its_day(view, other, TURNS_BETWEEN_ENVOYS);
                is_due.then(|| {
                    renounce(view, other).or_else(|| propose(view, other)).or_else(|| appease(view, other))
                })?
            }),
        };
        if let Some(command) = command {
            planner.give(Command::Diplomacy(command));
        }
    }
}

/// What makes it decline an offer whatever the terms. It joins no war that it could not fight.
fn objection(planner: &Planner, offer: Offer) -> Option<Motive> {
    match offer.deal.clause? {
        _ if war::wants_war_with(planner, offer.from) => Some(Motive::Disinclined),
        Clause::JoinWar(enemy) if !war::could_fight(planner, enemy) => Some(Motive::OutOfReach),
        _ => None,
    }
}

/// Whether to accept an offer, and why.
fn answer(view: &View, offer: Offer) -> (bool, Option<Motive>) {
    let appraisal = view.appraise(offer.from, offer.to, offer.deal);
    // For peace it empties its stores.
    let is_peace = offer.deal.clause == Some(Clause::Sign(Treaty::Peace));
    let is_tempting =
        view.worth(offer.deal.give).least * 100 >= view.worth(offer.deal.ask).most * TEMPTING_PERCENT;
    let spare = match barter_stock(view) {
        _ if is_peace => view.own().goods,
        stock if is_tempting => Goods { food: stock.food, ..view.own().goods },
        stock => stock,
    };
    let lacking = spare.short_of(offer.deal.ask).amounts().map(|(good, _)| Motive::CannotSpare(good));
    // It takes any goods for a treaty, but gives none of its own for those that would spoil or lie idle.
    let unwanted = room(view).short_of(offer.deal.give).amounts().filter(|_| offer.deal.ask != Goods::NONE);
    match lacking.chain(unwanted.map(|(good, _)| Motive::HasPlenty(good))).next() {
        Some(objection) if appraisal.is_acceptable() => (false, Some(objection)),
        _ => (appraisal.is_acceptable(), appraisal.chief_motive()),
    }
}

/// Whether it is worth sending a deal: a computer must be known to accept it, and a person not to have declined lately.
fn may_succeed(view: &View, other: NationId, deal: Deal) -> bool {
    let me = view.viewer();
    match view.nation(other).controller {
        Controller::Computer(_) => view.appraise(me, other, deal).is_acceptable(),
        Controller::Person => (deal.clause.and_then(|clause| view.declined(other, me, clause)))
            .is_none_or(|when| when.after(TURNS_WITHOUT_NAGGING) <= view.turn()),
    }
}

/// The deal with as much money added as `other` asks for it, if that is no more than `most`.
fn sweetened(view: &View, other: NationId, clause: Clause, most: i32) -> Option<Deal> {
    let money = view.asking_price(view.viewer(), other, Deal::of(clause), most)?;
    Some(Deal { give: Goods::of(Good::Money, money), ..Deal::of(clause) })
}

fn buy_peace(view: &View, enemy: NationId) -> Option<DiplomacyCommand> {
    if view.war_fortune(view.viewer(), enemy) > BEATEN || view.holds_capital_of(enemy, view.viewer()) {
        return None;
    }
    let deal = sweetened(view, enemy, Clause::Sign(Treaty::Peace), view.own().goods.money / 2)?;
    Some(DiplomacyCommand::Offer { to: enemy, deal, why: Some(Motive::Losing) })
}

/// An ally is called unless the war goes well, and only if it may come.
fn call_to_arms(view: &View, ally: NationId) -> Option<DiplomacyCommand> {
    let me = view.viewer();
    let calls = view.enemies(me).filter(|&enemy| view.war_fortune(me, enemy) <= 0);
    let mut calls =
        calls.map(|enemy| Deal::of(Clause::JoinWar(enemy))).filter(|&deal| may_succeed(view, ally, deal));
    calls.find_map(|deal| {
        let call = DiplomacyCommand::Offer { to: ally, deal, why: None };
        view.check(me, &Command::Diplomacy(call.clone())).is_ok().then_some(call)
    })
}

/// Asks a nation into a league against the runaway, if it would join one itself.
fn call_to_league(view: &View, other: NationId) -> Option<DiplomacyCommand> {
    let (me, deal) = (view.viewer(), Deal::of(Clause::League(view.runaway()?)));
    let call = DiplomacyCommand::Offer { to: other, deal, why: Some(Motive::Runaway) };
    let is_keen = view.appraise(other, me, deal).is_acceptable() && may_succeed(view, other, deal);
    (is_keen && view.check(me, &Command::Diplomacy(call.clone())).is_ok()).then_some(call)
}

fn renounce(view: &View, other: NationId) -> Option<DiplomacyCommand> {
    let me = view.viewer();
    let is_free = |&treaty: &Treaty| {
        view.has_treaty(me, other, treaty) && view.bound_until(me, other, treaty).is_none()
    };
    let is_ruinous =
        view.trade_balance(me, other) <= RUINOUS && view.sea_routes(me).iter().all(|it| it.host != other);
    let is_unwanted =
        |&treaty: &Treaty| view.opinion(me, other) <= ESTRANGED || treaty == Treaty::TradePact && is_ruinous;
    let treaty = Treaty::ALL.into_iter().filter(is_free).rfind(is_unwanted)?;
    Some(DiplomacyCommand::Renounce(other, treaty))
}

fn propose(view: &View, other: NationId) -> Option<DiplomacyCommand> {
    let (me, temperament) = (view.viewer(), view.nation_rules(view.viewer()).temperament);
    let has_water_quarrel = [(me, other), (other, me)]
        .iter()
        .any(|&(a, b)| view.reasons(a, b).iter().any(|it| it.0.is_water() && it.1 <= QUARREL));
    let is_threatened = view.acquaintances(me).any(|third| third != other && is_menace(view, third));
    let is_next_door = view.reasons(me, other).iter().any(|it| it.0 == Reason::Borders);
    let has_no_board = view.partners(me, Treaty::WaterBoard).next().is_none();
    let wishes = [
        (Treaty::Alliance, is_threatened && view.allies(me).next().is_none()),
        (
            Treaty::WaterBoard,
            has_water_quarrel || has_no_board && (temperament == Temperament::Diking || is_next_door),
        ),
        (Treaty::TradePact, temperament != Temperament::Warlike && view.trade_balance(me, other) > RUINOUS),
    ];
    let mut wishes = wishes.into_iter().filter(|&(treaty, wish)| wish && !view.has_treaty(me, other, treaty));
    wishes.find_map(|(treaty, _)| {
        let (clause, is_person) = (Clause::Sign(treaty), view.nation(other).controller == Controller::Person);
        let own_mind = view.appraise(other, me, Deal::of(clause));
        let purse = ((own_mind.total() - KEEN) * view.rules().diplomacy.appraisal.money_a_point)
            .min(view.own().goods.money / 3);
        let deal = if is_person { Deal::of(clause) } else { sweetened(view, other, clause, purse.max(0))? };
        let offer = DiplomacyCommand::Offer { to: other, deal, why: own_mind.chief_motive() };
        (purse >= 0 && may_succeed(view, other, deal)).then_some(offer)
    })
}

fn is_menace(view: &View, other: NationId) -> bool {
    let is_warlike = view.nation_rules(other).temperament == Temperament::Warlike;
    view.at_war(view.viewer(), other) || is_warlike && view.opinion(other, view.viewer()) <= MENACING
}

/// A cautious nation with money to spare softens a menace with a gift. People's minds are not bought by the rules.
fn appease(view: &View, other: NationId) -> Option<DiplomacyCommand> {
    let is_worth_it = view.nation_rules(view.viewer()).temperament == Temperament::Cautious
        && view.nation(other).controller != Controller::Person
        && is_menace(view, other)
        && view.own().goods.money > 5 * APPEASEMENT;
    let deal = Deal { give: Goods::of(Good::Money, APPEASEMENT), ..Deal::default() };
    is_worth_it.then_some(DiplomacyCommand::Offer { to: other, deal, why: None })
}

#[cfg(test)]
mod tests;
