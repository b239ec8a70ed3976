//! What threatens each province, and meeting it with regiments or with water.

use std::collections::{BTreeMap, BTreeSet};

use crate::ai::Planner;
use crate::game::scale::CALM_SEA_CM;
use crate::game::{
    Basin, Difficulty, DikeGate, Duty, NationId, RegimentId, RegimentKind, Ruleset, Settlement, SettlementId,
    Temperament, View, WarCommand,
};
use crate::grid::Pos;

/// Armies this many tiles off could be at the gates in one turn.
const STRIKING_DISTANCE: i32 = 9;
/// An opinion below this is taken as a warning.
const ILL_WILL: i32 = -10;

/// For each threatened province, the strength that could come against it.
pub type Threats = BTreeMap<SettlementId, i32>;

pub fn threats(view: &View) -> Threats {
    let me = view.viewer();
    let weight_percent = |other| match view.nation_rules(other).temperament {
        _ if view.at_war(me, other) => 100,
        _ if other == me || view.allied(me, other) => 0,
        _ if view.opinion(other, me) < ILL_WILL => 70,
        Temperament::Warlike => 45,
        _ => 35,
    };
    let weights: Vec<i32> = view.nation_ids().map(weight_percent).collect();
    let threat = |town: &Settlement| -> i32 {
        let is_near = |home| {
            view.settlements().get(home).is_some_and(|it| it.pos.distance(town.pos) <= STRIKING_DISTANCE)
        };
        let from = |other: NationId| {
            let near = view.regiments_of(other).filter(|(_, it)| is_near(&it.home));
            near.map(|(_, it)| it.strength(view.rules())).sum::<i32>() * weights[other.index()] / 100
        };
        // The worst neighbour, not all together: or each would arm against the others' sum without end.
        view.nation_ids().map(from).max().unwrap_or(0)
    };
    view.settlements_of(me).map(|(id, town)| (id, threat(town))).filter(|&(_, threat)| threat > 0).collect()
}

/// What an attacker needs to take a town from regiments of some strength and its burghers.
pub fn behind_walls(rules: &Ruleset, town: &Settlement, garrison: i32) -> i32 {
    (garrison + town.burghers(rules) * rules.regiment(RegimentKind::Militia).worth)
        * (100 + town.walls(rules))
        / 100
}

/// How far a province's defence falls short of its threat, once this turn's marches are made.
pub fn shortfall(view: &View, threats: &Threats, province: SettlementId) -> i32 {
    let town = &view.settlements()[&province];
    let will_be_here = view.regiments_of(view.viewer()).filter(|(_, it)| match it.destination() {
        Some(to) => to == town.pos,
        None => it.home == province,
    });
    let defence =
        behind_walls(view.rules(), town, will_be_here.map(|(_, it)| it.strength(view.rules())).sum());
    threats.get(&province).map_or(i32::MIN / 2, |threat| threat - defence)
}

/// The regiments without orders.
pub fn idle(view: &View) -> Vec<(RegimentId, SettlementId)> {
    let ready = view.regiments_of(view.viewer()).filter(|(_, it)| it.duty == Duty::Ready);
    ready.map(|(id, it)| (id, it.home)).collect()
}

/// Sends regiments to the greatest province in danger, from where they are needed less.
pub fn reinforce(planner: &mut Planner, threats: &Threats) {
    let people = |view: &View, province| view.settlements()[&province].people;
    for (id, home) in idle(&planner.view) {
        let view = &planner.view;
        let in_danger = threats.keys().copied().filter(|&province| shortfall(view, threats, province) > 0);
        let Some(dearest) = in_danger.max_by_key(|&province| people(view, province)) else { return };
        if !threats.contains_key(&home) || people(view, home) < people(view, dearest) {
            let to = view.settlements()[&dearest].pos;
            planner.give(WarCommand::March { regiments: BTreeSet::from([id]), to }.into());
        }
    }
}

/// Floods a province that its garrison cannot hold, and shuts the gates when the danger has passed.
pub fn work_the_gates(planner: &mut Planner, threats: &Threats) {
    let me = planner.view.viewer();
    for province in planner.view.settlements_of(me).map(|(id, _)| id).collect::<Vec<_>>() {
        let view = &planner.view;
        let is_in_danger = view.enemies(me).next().is_some() && shortfall(view, threats, province) > 0;
        let has_warning = !view.outlook().warnings.is_empty();
        if !is_in_danger || has_warning {
            planner.give(WarCommand::EndInundation(province).into());
        } else if planner.difficulty > Difficulty::Easy && would_shield(view, province) {
            planner.give(WarCommand::Inundate(province).into());
        }
    }
}

/// Whether opening its gates would put most of the ground between a town and the enemy under water, and leave the town dry.
fn would_shield(view: &View, province: SettlementId) -> bool {
    let (gates, town) = (view.flood_gates(province), view.settlements()[&province].pos);
    let mut land = view.land().clone();
    for edge in &gates {
        land.dikes.entry(*edge).and_modify(|dike| dike.gate = DikeGate::Open);
    }
    let goes_under = |&tile: &Pos| {
        let is_low = land.plots[tile].ground_cm() + view.rules().war.water.knee_cm <= CALM_SEA_CM;
        let is_opened = || match land.basin(tile) {
            Basin::Open(_) => true,
            Basin::Closed(basin) => basin.iter().any(|&tile| !land.plots[tile].is_dry()),
        };
        land.plots[tile].is_dry() && is_low && is_opened()
    };
    let hostile = view.settlements().values().filter(|it| view.at_war(view.viewer(), it.owner));
    let Some(enemy) = hostile.map(|it| it.pos).min_by_key(|it| it.distance_squared(town)) else {
        return false;
    };
    let mut front: Vec<Pos> = town.within(1).filter(|&tile| land.plots.contains(tile)).collect();
    front.sort_by_key(|tile| tile.distance_squared(enemy));
    front.truncate(3);
    let stays_dry = front.iter().filter(|tile| land.plots[**tile].is_dry() && !goes_under(tile)).count();
    !gates.is_empty() && !goes_under(&town) && front.iter().any(goes_under) && stays_dry <= 1
}
