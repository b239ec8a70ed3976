//! Counting regiments, and sending them.

use std::collections::BTreeSet;

use crate::ai::Planner;
use crate::game::{
    Difficulty, Duty, RegimentId, RegimentKind, Ruleset, Settlement, SettlementId, View, WarCommand,
};
use crate::grid::Pos;

/// A regiment that is weaker than this goes home to mend.
pub const FIT: i32 = 55;

pub type Force = BTreeSet<RegimentId>;

pub fn strength(view: &View, force: &Force) -> i32 {
    force.iter().filter_map(|&id| view.regiment(id)).map(|it| it.strength(view.rules())).sum()
}

pub fn garrison_strength(view: &View, town: SettlementId) -> i32 {
    view.garrison(town).map(|(_, it)| it.strength(view.rules())).sum()
}

/// What an attacker needs to take a town from regiments of some strength and its burghers.
pub fn behind_walls(rules: &Ruleset, town: &Settlement, garrison: i32) -> i32 {
    (garrison + town.burghers(rules) * rules.regiment(RegimentKind::Militia).worth)
        * (100 + town.walls(rules))
        / 100
}

/// The regiments that stand before an enemy's walls.
pub fn besieging(view: &View) -> Force {
    let me = view.viewer();
    let towns =
        view.settlements().iter().filter(|(_, town)| view.at_war(me, town.owner) && view.needs_siege(town));
    towns.flat_map(|(&town, _)| view.besiegers(town, me)).map(|it| it.0).collect()
}

/// The regiments that have no orders and no siege to keep up.
pub fn idle(view: &View) -> Force {
    let busy = besieging(view);
    view.regiments_of(view.viewer())
        .filter(|(id, it)| it.duty == Duty::Ready && !busy.contains(id))
        .map(|it| it.0)
        .collect()
}

/// The regiments that are before a town or on their way to it.
pub fn committed(view: &View, town: SettlementId) -> Force {
    let (me, to) = (view.viewer(), view.settlements()[&town].pos);
    let marching = view.regiments_of(me).filter(|(_, it)| it.destination() == Some(to));
    let there = view.besiegers(town, me).filter(|(_, it)| it.destination().is_none());
    marching.chain(there).map(|it| it.0).collect()
}

/// The part of a force that can be on a tile within some turns. Guns that cannot get there stay behind.
pub fn within(view: &View, force: &Force, to: Pos, turns: usize) -> Force {
    let mut able = Force::new();
    for column in view.by_tile(force).into_values() {
        let light = column
            .iter()
            .copied()
            .filter(|&id| view.regiment(id).is_some_and(|it| it.kind != RegimentKind::Cannon));
        let shipload = column.iter().copied().take(view.ship_room(view.viewer()));
        let mut parts = vec![column.clone(), light.collect(), shipload.collect()];
        parts.dedup();
        able.extend(
            parts
                .into_iter()
                .find(|part| view.army_way(part, to).is_ok_and(|way| way.turns() <= turns))
                .unwrap_or_default(),
        );
    }
    able
}

/// Orders each column of a force to a tile, and says whether any goes.
pub fn send(planner: &mut Planner, force: &Force, to: Pos) -> bool {
    let columns = planner.view.by_tile(&within(&planner.view, force, to, usize::MAX));
    let sent = columns
        .into_values()
        .filter(|regiments| planner.give(WarCommand::March { regiments: regiments.clone(), to }.into()));
    sent.count() > 0
}

/// Whether a force should attack a tile. An easy rival only counts heads; the others fight the battle in their minds.
pub fn would_win(planner: &Planner, force: &Force, to: Pos, defence: i32) -> bool {
    let view = &planner.view;
    match planner.difficulty {
        Difficulty::Easy => strength(view, force) > defence,
        _ if 2 * strength(view, force) < defence => false,
        Difficulty::Normal => view.odds(force, to, 3).is_some_and(|odds| odds.percent() >= 60),
        Difficulty::Hard => view.odds(force, to, 4).is_some_and(|odds| odds.percent() >= 75),
    }
}

/// Sends a force to the nearest town that it has a way to.
pub fn send_home(planner: &mut Planner, force: &Force) {
    for (from, column) in planner.view.by_tile(force) {
        let view = &planner.view;
        let free = view.settlements_of(view.viewer()).filter(|&(id, _)| view.siege(id).is_none());
        let mut towns: Vec<Pos> = free.map(|(_, town)| town.pos).collect();
        towns.sort_by_key(|town| town.distance_squared(from));
        let _ = towns.into_iter().take(3).any(|town| send(planner, &column, town));
    }
}

/// No army is left standing in the field without a purpose.
pub fn bring_home(planner: &mut Planner) {
    let view = &planner.view;
    let afield =
        idle(view).into_iter().filter(|&id| view.regiment(id).is_some_and(|it| it.camp.is_some())).collect();
    send_home(planner, &afield);
}
