//! Raising the army that is needed and can be paid, and sending home what is not.

use super::attack::Front;
use super::defence;
use super::defence::Threats;
use crate::ai::{Planner, commerce};
use crate::game::{Difficulty, Goods, RegimentKind, SettlementId, View, WarCommand};

/// The per cent of its money income that it spends on pay: in peace, and at war.
const PAY_PERCENT: (i32, i32) = (25, 55);
/// It will pay soldiers from a treasury that would last this many turns.
const TURNS_OF_SAVINGS: i32 = 10;
/// The per cent of its people that it keeps under arms at most: in peace, and at war.
const LEVY_PERCENT: (i32, i32) = (20, 35);
/// The money that it sells its stores for when a town is in danger.
const WAR_CHEST: i32 = 90;
/// It spares no one for a scout until this many turns before the general peace ends.
const WARY_TURNS: u32 = 8;
/// In peace it leaves this much for the builders.
const RESERVE: Goods = Goods { food: 20, production: 20, tools: 6, money: 30 };
/// The army that it builds up, regiment by regiment.
const BLEND: [RegimentKind; 7] = {
    use RegimentKind::{Cannon, Horse, Pike, Shot};
    [Pike, Shot, Pike, Shot, Cannon, Horse, Shot]
};

pub fn keep_army(planner: &mut Planner, threats: &Threats, front: Option<Front>) {
    let me = planner.view.viewer();
    let is_at_war = planner.view.enemies(me).next().is_some();
    if is_at_war && planner.difficulty > Difficulty::Easy {
        let is_in_danger = threats.keys().any(|&id| defence::shortfall(&planner.view, threats, id) > 0);
        let wanted = if is_in_danger { WAR_CHEST } else { 0 } - planner.view.budget(me).total().money.min(0);
        commerce::raise_money(planner, wanted);
    }
    let view = &planner.view;
    if threats.is_empty() && front.is_none() && view.regiments_of(me).next().is_none() && !needs_a_scout(view)
    {
        return;
    }
    let share = if is_at_war { PAY_PERCENT.1 } else { PAY_PERCENT.0 };
    let surplus = view.budget(me).total().money + view.army_pay(me);
    let savings = view.own().goods.money / TURNS_OF_SAVINGS;
    let income = view.income(me).total();
    // At war, half of its production can go to market for the soldiers' pay.
    let war_means = if is_at_war { income.production / 2 } else { 0 };
    let allowance = income.money * share / 100 + if is_at_war { savings } else { 0 };
    let most_pay = allowance.min(surplus + savings) + war_means;
    let wanted = threats.values().copied().max().unwrap_or(0).max(front.map_or(0, |front| front.needed));
    if view.army_pay(me) > most_pay
        || !is_at_war
            && view.army_strength(me) > wanted + 2 * planner.view.rules().regiment(RegimentKind::Pike).worth
    {
        let idle = defence::idle(view)
            .into_iter()
            .filter_map(|(id, _)| Some((view.regiment(id)?.strength(planner.view.rules()), id)));
        if let Some((_, weakest)) = idle.min() {
            planner.give(WarCommand::Disband(weakest).into());
        }
        return;
    }
    let reserve = if is_at_war { Goods::NONE } else { RESERVE };
    let most_raised = if is_at_war { 2 + planner.difficulty as usize } else { 1 };
    for _ in 0..most_raised {
        let places = drill_grounds(&planner.view, threats, front);
        if !places.into_iter().any(|province| raise_one(planner, province, most_pay, reserve)) {
            return;
        }
    }
}

/// Without a regiment, it would not see a neighbour's army gather.
fn needs_a_scout(view: &View) -> bool {
    let me = view.viewer();
    let may_be_attacked = view.general_peace_until().is_none_or(|ends| ends <= view.turn().after(WARY_TURNS));
    may_be_attacked && view.acquaintances(me).next().is_some() && view.regiments_of(me).next().is_none()
}

/// The provinces that should raise a regiment, the most urgent first.
fn drill_grounds(view: &View, threats: &Threats, front: Option<Front>) -> Vec<SettlementId> {
    let me = view.viewer();
    let mut places: Vec<SettlementId> = view.settlements_of(me).map(|(id, _)| id).collect();
    let is_short = |id: SettlementId| defence::shortfall(view, threats, id) > 0;
    let is_outmatched = threats.values().any(|&threat| threat > view.army_strength(me));
    let is_building_up = front.is_some_and(|front| view.army_strength(me) < front.needed);
    places.retain(|&id| is_building_up || needs_a_scout(view) || is_short(id) && is_outmatched);
    let is_base = |id| front.is_some_and(|front| front.base == id);
    places.sort_by_key(|&id| (!is_short(id), -i32::from(view.settlements()[&id].level), !is_base(id)));
    places
}

fn raise_one(planner: &mut Planner, province: SettlementId, most_pay: i32, reserve: Goods) -> bool {
    let (view, me) = (&planner.view, planner.view.viewer());
    let count = view.regiments_of(me).count();
    let soldiers: i32 = view.regiments_of(me).map(|(_, it)| it.people(planner.view.rules())).sum();
    let first_choice = match planner.difficulty {
        Difficulty::Easy if count % 2 == 1 => RegimentKind::Militia,
        _ => BLEND[count % BLEND.len()],
    };
    // Militia are a last resort, for a town that is about to be attacked.
    let is_at_war = view.enemies(me).next().is_some();
    let last_resort = is_at_war.then_some(RegimentKind::Militia);
    let levy_percent = if is_at_war { LEVY_PERCENT.1 } else { LEVY_PERCENT.0 };
    let is_affordable = |&kind: &RegimentKind| {
        view.army_pay(me) + planner.view.rules().regiment(kind).upkeep <= most_pay
            && 100 * (soldiers + planner.view.rules().regiment(kind).people)
                <= levy_percent * view.population(me)
            && view.own().goods.covers(view.regiment_cost(province, kind) + reserve)
    };
    let kinds = [first_choice, RegimentKind::Shot, RegimentKind::Pike].into_iter().chain(last_resort);
    let kinds: Vec<RegimentKind> = kinds.filter(is_affordable).collect();
    kinds.into_iter().any(|kind| planner.give(WarCommand::Raise { province, kind }.into()))
}
