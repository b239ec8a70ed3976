//! Raising the army that is needed and can be paid, and sending home what is not.

use super::campaign::Campaign;
use super::defence::{self, Threats};
use super::forces;
use crate::ai::{Planner, commerce};
use crate::game::{Difficulty, Goods, NationId, RegimentKind, SettlementId, Temperament, View, WarCommand};

/// How hard a nation strains for its army.
struct Effort {
    /// The per cent of its money income that goes on pay, and of its people that it keeps under arms, at most.
    pay_percent: i32,
    levy_percent: i32,
    /// The money that it sells its stores for.
    war_chest: i32,
    /// What it leaves for the builders.
    reserve: Goods,
    raised_a_turn: usize,
}

const AT_PEACE: Effort = Effort {
    pay_percent: 25,
    levy_percent: 15,
    war_chest: 0,
    reserve: Goods { food: 20, production: 20, tools: 6, money: 30 },
    raised_a_turn: 1,
};
const ARMING: Effort =
    Effort { pay_percent: 50, levy_percent: 25, war_chest: 0, reserve: Goods::NONE, raised_a_turn: 2 };
const IN_DANGER: Effort =
    Effort { pay_percent: 70, levy_percent: 35, war_chest: 100, raised_a_turn: 3, ..ARMING };
const WARLORD: Effort = Effort { war_chest: 130, raised_a_turn: 4, ..IN_DANGER };

/// It will pay soldiers from a treasury that would last this many turns.
const TURNS_OF_SAVINGS: i32 = 10;
/// It spares no one for a scout until this many turns before the general peace ends.
const WARY_TURNS: u32 = 8;
/// An opinion below this is taken as a warning.
const ILL_WILL: i32 = -10;
/// The army that it builds up, regiment by regiment.
const BLEND: [RegimentKind; 10] = {
    use RegimentKind::{Cannon, Horse, Pike, Shot};
    [Pike, Shot, Pike, Cannon, Shot, Pike, Cannon, Shot, Horse, Pike]
};

pub fn keep_army(planner: &mut Planner, threats: &Threats, campaign: Option<Campaign>) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_in_danger =
        threats.keys().any(|&id| view.siege(id).is_some() || defence::shortfall(view, threats, id) > 0);
    let is_at_war = view.enemies(me).next().is_some();
    let effort = match campaign {
        Some(_) if planner.is_warlord() => &WARLORD,
        _ if is_in_danger && planner.difficulty > Difficulty::Easy => &IN_DANGER,
        None if !is_at_war => &AT_PEACE,
        _ => &ARMING,
    };
    let wanted = wanted(planner, threats, campaign);
    if effort.war_chest > 0 {
        let chest = if view.army_strength(me) < wanted { effort.war_chest } else { 0 };
        commerce::raise_money(planner, chest - view.budget(me).total().money.min(0));
    }
    let view = &planner.view;
    if wanted == 0 && view.regiments_of(me).next().is_none() {
        return;
    }
    let (income, savings) = (view.income(me).total(), view.own().goods.money / TURNS_OF_SAVINGS);
    let surplus = view.budget(me).total().money + view.army_pay(me);
    // In need, half of its production can go to market for the soldiers' pay.
    let sales = if effort.war_chest > 0 { income.production / 2 } else { 0 };
    let most_pay = (income.money * effort.pay_percent / 100).min(surplus) + savings + sales;
    let excess = view.army_strength(me) - wanted - 2 * view.rules().regiment(RegimentKind::Pike).worth;
    if surplus + savings + sales < view.army_pay(me) || !is_at_war && !planner.is_warlord() && excess > 0 {
        let at_home = forces::idle(view).into_iter().filter_map(|id| {
            Some((view.regiment(id).filter(|it| it.camp.is_none())?.strength(view.rules()), id))
        });
        if let Some((_, weakest)) = at_home.min() {
            planner.give(WarCommand::Disband(weakest).into());
        }
        return;
    }
    for _ in 0..effort.raised_a_turn {
        let (view, gun) = (&planner.view, planner.view.rules().regiment(RegimentKind::Cannon));
        if view.army_strength(me) >= wanted {
            return;
        }
        let places = drill_grounds(view, threats, campaign);
        if effort.war_chest > 0 && view.army_pay(me) + gun.upkeep <= most_pay {
            commerce::buy_arms(planner, gun.cost.tools);
        }
        if !places.into_iter().any(|province| raise_one(planner, province, effort, most_pay, is_in_danger)) {
            return;
        }
    }
}

/// The strength that it would like to have: enough for its campaign, for the invaders, and to match its neighbours.
fn wanted(planner: &Planner, threats: &Threats, campaign: Option<Campaign>) -> i32 {
    let (view, me) = (&planner.view, planner.view.viewer());
    if view.general_peace_until().is_some_and(|ends| ends > view.turn().after(WARY_TURNS)) {
        return 0;
    }
    // Always less than they have, or each would arm against the other without end.
    let matching_percent = |other: NationId| match view.nation_rules(other).temperament {
        _ if view.at_war(me, other) => 100,
        _ if view.allied(me, other) || view.in_league(me, other) => 0,
        _ if view.runaway() == Some(other) || view.opinion(other, me) < ILL_WILL => 85,
        Temperament::Warlike => 75,
        _ => 65,
    };
    // Without a regiment, it would not see a neighbour's army gather.
    let matching = view
        .acquaintances(me)
        .map(|other| (view.army_strength(other) * matching_percent(other) / 100).max(1));
    let invaders: i32 = threats.values().map(|threat| threat.0 * 5 / 4).sum();
    // Some will be sick or on the road when the army sets out.
    let attack =
        campaign.map_or(0, |campaign| campaign.needed * if planner.is_warlord() { 8 } else { 5 } / 4);
    matching.chain([invaders, attack]).max().unwrap_or(0)
}

/// The provinces that should raise a regiment, the most urgent first.
fn drill_grounds(view: &View, threats: &Threats, campaign: Option<Campaign>) -> Vec<SettlementId> {
    let mut places: Vec<_> = view.settlements_of(view.viewer()).collect();
    places.sort_by_cached_key(|&(id, town)| {
        let to_base = campaign.map_or(0, |campaign| campaign.base.distance(town.pos));
        (defence::shortfall(view, threats, id) <= 0, -i32::from(town.level), to_base)
    });
    places.into_iter().map(|it| it.0).collect()
}

fn raise_one(
    planner: &mut Planner,
    province: SettlementId,
    effort: &Effort,
    most_pay: i32,
    is_in_danger: bool,
) -> bool {
    let (view, me) = (&planner.view, planner.view.viewer());
    let mut army: Vec<RegimentKind> = view.regiments_of(me).map(|(_, it)| it.kind).collect();
    let soldiers: i32 = view.regiments_of(me).map(|(_, it)| it.people(view.rules())).sum();
    let is_lacking = |kind: &RegimentKind| {
        army.iter().position(|it| it == kind).map(|index| army.swap_remove(index)).is_none()
    };
    let first_choice = match planner.difficulty {
        Difficulty::Easy if view.regiments_of(me).count() % 2 == 1 => Some(RegimentKind::Militia),
        _ => BLEND.into_iter().cycle().find(is_lacking),
    };
    // Militia are a last resort, for a town that is about to be attacked.
    let kinds = first_choice
        .into_iter()
        .chain([RegimentKind::Pike])
        .chain(is_in_danger.then_some(RegimentKind::Militia));
    let is_affordable = |&kind: &RegimentKind| {
        let rules = view.rules().regiment(kind);
        view.army_pay(me) + rules.upkeep <= most_pay
            && 100 * (soldiers + rules.people) <= effort.levy_percent * view.population(me)
            && view.own().goods.covers(view.regiment_cost(province, kind) + effort.reserve)
    };
    let kinds: Vec<RegimentKind> = kinds.filter(is_affordable).collect();
    kinds.into_iter().any(|kind| planner.give(WarCommand::Raise { province, kind }.into()))
}
