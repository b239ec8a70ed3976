//! What threatens each province, and meeting it with regiments or with water.

use std::collections::BTreeMap;

use super::forces::{self, FIT, Force};
use crate::ai::Planner;
use crate::game::scale::CALM_SEA_CM;
use crate::game::{Basin, Difficulty, DikeGate, Duty, Regiment, SettlementId, View, WarCommand};
use crate::grid::Pos;

/// Armies this many tiles off could be at the gates in two turns.
const STRIKING_DISTANCE: i32 = 6;
/// It goes out against an army this near to one of its towns.
const SALLYING_DISTANCE: i32 = 3;

/// For each threatened province, the strength of the enemy armies that are nearer to it than to any other, and where the
/// greatest of them stands.
pub type Threats = BTreeMap<SettlementId, (i32, Pos)>;

/// The enemy armies in sight, each with its strength and the own town that it is nearest to, the strongest last.
fn invaders(view: &View, distance: i32) -> Vec<(i32, Pos, SettlementId)> {
    let me = view.viewer();
    let armies = view.armies().into_iter().filter(|((_, owner), _)| view.at_war(me, *owner));
    let near = |((at, _), army): ((Pos, _), Force)| {
        let town = view
            .nearest_settlement(me, at)
            .filter(|id| view.settlements()[id].pos.distance(at) <= distance)?;
        Some((forces::strength(view, &army), at, town))
    };
    let mut invaders: Vec<_> = armies.filter_map(near).collect();
    invaders.sort_unstable();
    invaders
}

pub fn threats(view: &View) -> Threats {
    let mut threats = Threats::new();
    for (strength, at, town) in invaders(view, STRIKING_DISTANCE) {
        let earlier = threats.get(&town).map_or(0, |it| it.0);
        threats.insert(town, (earlier + strength, at));
    }
    threats
}

/// How far a province's defence falls short of its threat, once those who march to it are there.
pub fn shortfall(view: &View, threats: &Threats, province: SettlementId) -> i32 {
    let town = &view.settlements()[&province];
    let will_be_here = view
        .regiments_of(view.viewer())
        .filter(|(_, it)| it.destination().or(view.position(it)) == Some(town.pos));
    let defence =
        forces::behind_walls(view.rules(), town, will_be_here.map(|(_, it)| it.strength(view.rules())).sum());
    threats.get(&province).map_or(i32::MIN / 2, |threat| threat.0 - defence)
}

/// Whether a province's burghers alone could not meet its threat.
pub fn is_needed_at_home(view: &View, threats: &Threats, province: SettlementId) -> bool {
    let town = &view.settlements()[&province];
    view.siege(province).is_some()
        || threats.get(&province).is_some_and(|it| it.0 > forces::behind_walls(view.rules(), town, 0))
}

/// Attacks each army near its towns that it can reach this turn and expects to beat.
pub fn meet_invaders(planner: &mut Planner) {
    for (strength, at, _) in invaders(&planner.view, SALLYING_DISTANCE).into_iter().rev() {
        let (view, busy) = (&planner.view, forces::besieging(&planner.view));
        let is_free = |(id, it): &(_, &Regiment)| {
            let is_sent_to_fight = it.destination().is_some_and(|to| view.foe_at(it.owner, to).is_some());
            matches!(it.duty, Duty::Ready | Duty::March { .. })
                && !is_sent_to_fight
                && it.health >= FIT
                && !busy.contains(id)
        };
        let free = view.regiments_of(view.viewer()).filter(is_free).map(|it| it.0).collect();
        let force = forces::within(view, &free, at, 1);
        if forces::would_win(planner, &force, at, strength) {
            forces::send(planner, &force, at);
        }
    }
}

/// Sends regiments to the greatest province in danger, from where they are needed less. To a besieged town they go only
/// if they are enough to fight their way in.
pub fn reinforce(planner: &mut Planner, threats: &Threats) {
    let view = &planner.view;
    let people = |province: SettlementId| view.settlements()[&province].people;
    let in_danger =
        threats.keys().copied().filter(|&it| view.siege(it).is_some() || shortfall(view, threats, it) > 0);
    let Some(dearest) = in_danger.max_by_key(|&province| people(province)) else { return };
    let can_leave = |id: &_| {
        view.regiment(*id).is_some_and(|it| {
            let is_held = view.siege(it.home).is_some()
                || is_needed_at_home(view, threats, it.home) && people(it.home) >= people(dearest);
            it.camp.is_some() || it.home != dearest && !is_held
        })
    };
    let relief: Force = forces::idle(view).into_iter().filter(can_leave).collect();
    let to = view.settlements()[&dearest].pos;
    let on_the_way: Force = view
        .regiments_of(view.viewer())
        .filter(|(_, it)| it.destination() == Some(to))
        .map(|it| it.0)
        .collect();
    let strength = forces::strength(view, &relief) + forces::strength(view, &on_the_way);
    if view.siege(dearest).is_none() || strength >= threats[&dearest].0 {
        forces::send(planner, &relief, to);
    } else {
        planner.give(WarCommand::Halt(on_the_way).into());
    }
}

/// Floods a province that its garrison cannot hold, and shuts the gates when the danger has passed.
pub fn work_the_gates(planner: &mut Planner, threats: &Threats) {
    let me = planner.view.viewer();
    for province in planner.view.settlements_of(me).map(|(id, _)| id).collect::<Vec<_>>() {
        let view = &planner.view;
        let is_in_danger = shortfall(view, threats, province) > 0 || view.siege(province).is_some();
        let is_met = |at: Pos| view.regiments_of(me).any(|(_, it)| it.destination() == Some(at));
        let is_in_danger = is_in_danger && threats.get(&province).is_some_and(|it| !is_met(it.1));
        let has_warning = !view.outlook().warnings.is_empty();
        if !is_in_danger || has_warning {
            planner.give(WarCommand::EndInundation(province).into());
        } else if planner.difficulty > Difficulty::Easy
            && threats.get(&province).is_some_and(|it| would_shield(view, province, it.1))
        {
            planner.give(WarCommand::Inundate(province).into());
        }
    }
}

/// Whether opening its gates would put an enemy's camp under water, or most of the ground between it and a town, and
/// leave the town dry.
fn would_shield(view: &View, province: SettlementId, enemy: Pos) -> bool {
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
    let mut front: Vec<Pos> = town.within(1).filter(|&tile| land.plots.contains(tile)).collect();
    front.sort_by_key(|tile| tile.distance_squared(enemy));
    front.truncate(3);
    let stays_dry = front.iter().filter(|tile| land.plots[**tile].is_dry() && !goes_under(tile)).count();
    !gates.is_empty()
        && !goes_under(&town)
        && (goes_under(&enemy) || front.iter().any(goes_under) && stays_dry <= 1)
}
