//! The computer's orders in a watch of a great flood: people first, and then the land that its crews can hold.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Planner;
use crate::game::{Command, FloodKind, Load, StormOrder, Temperament, View, Watch};
use crate::grid::{Edge, Pos};

/// Water rises on after a watch, so it brings people out of a town that will have this much.
const WET_CM: i32 = 10;
/// A dike stands a load that is this far over its crest, at the cost of some wear.
const BEARABLE_CM: i32 = 20;
/// How long a flood still stands near its peak after each watch.
const PHASES_AT_PEAK: [i32; 3] = [14, 11, 6];
/// What a farm, and any other reclaimed tile, counts for beside a person.
const FARM: i32 = 4;
const POLDER: i32 = 2;
/// It opens land to relieve a town only within this many tiles of it.
const RELIEF_TILES: i32 = 5;

/// Some land that will be lost, and the stretches that must all be manned to keep it.
struct Stand {
    land: Vec<Pos>,
    posts: Vec<Edge>,
    /// Whether sandbags clear the highest load.
    is_sure: bool,
}

pub fn play(planner: &mut Planner) {
    let Some(watch) = planner.view.watch().cloned() else { return };
    let mut stands = stands(&planner.view, &watch);
    stands.sort_by_key(|stand| Reverse(worth(&planner.view, &stand.land) / stand.posts.len() as i32));
    let has_town =
        |planner: &Planner, stand: &Stand| stand.land.iter().any(|&it| planner.view.plot(it).settled);

    let mut held = Vec::new();
    for stand in &stands {
        if stand.is_sure && has_town(planner, stand) && man(planner, stand) {
            held.extend(&stand.land);
        }
    }
    let doomed = evacuate(planner, &watch, &held);
    for stand in stands.iter().filter(|stand| !held.contains(&stand.land[0])) {
        if worth(&planner.view, &stand.land) > 0 {
            man(planner, stand);
        }
    }
    stop_gaps(planner, &watch);
    call_in(planner);
    if watch.flood.kind == FloodKind::River
        && let Some(&town) = doomed.first()
    {
        make_room(planner, &watch, town);
    }
}

/// What the viewer has on some land.
fn worth(view: &View, land: &[Pos]) -> i32 {
    let own = land.iter().filter(|&&tile| view.plot(tile).owner() == Some(view.viewer()));
    own.map(|&tile| match view.settlement_at(tile) {
        Some((_, town)) => town.people,
        None if view.plot(tile).building.is_some() => FARM,
        None => POLDER * i32::from(view.plot(tile).once_reclaimed),
    })
    .sum()
}

fn stands(view: &View, watch: &Watch) -> Vec<Stand> {
    let mut stands: Vec<Stand> = Vec::new();
    let over_cm = |edge: &Edge, load: &Load| load.crest_cm() - view.land().dikes[edge].crest_cm;
    for failing in view.failing_dikes(view.viewer()) {
        let land = view.land_behind(failing, &watch.omens.loads[&failing]);
        if stands.iter().any(|stand| stand.land.contains(&land[0])) {
            continue;
        }
        // The first breach spares the rest of a ring, so the next weakest may not be among the failing.
        let is_weak = |(edge, load): &(&Edge, &Load)| {
            let [outside, inside] = load.sides(**edge);
            let dike = &view.land().dikes[edge];
            let harm = dike.harm(view.rules(), load, 100) * PHASES_AT_PEAK[usize::from(watch.number) - 1];
            let is_weak = watch.omens.failing.contains(edge) || harm >= dike.condition;
            land.contains(&inside) && !land.contains(&outside) && is_weak
        };
        let mut weak: Vec<(&Edge, &Load)> = watch.omens.loads.iter().filter(is_weak).collect();
        let worst_cm = weak.iter().map(|(edge, load)| over_cm(edge, load)).max().unwrap_or(0);
        weak.retain(|(edge, _)| view.check(view.viewer(), &StormOrder::LetIn(**edge).into()).is_ok());
        let (sandbag_cm, posts) =
            (view.rules().storms.sandbag_cm, Vec::from_iter(weak.iter().map(|it| *it.0)));
        if posts.contains(&failing) && worst_cm <= sandbag_cm + BEARABLE_CM {
            stands.push(Stand { land, posts, is_sure: worst_cm <= sandbag_cm - BEARABLE_CM });
        }
    }
    stands
}

/// Mans all of a stand's posts or none, and says whether it did.
fn man(planner: &mut Planner, stand: &Stand) -> bool {
    stand.posts.len() as i32 <= planner.view.free_crews(planner.view.viewer())
        && stand.posts.iter().all(|&post| planner.give(StormOrder::Man(post).into()))
}

/// Brings out the people of the towns that will go under, the deepest loss first. Returns those towns.
fn evacuate(planner: &mut Planner, watch: &Watch, held: &[Pos]) -> Vec<Pos> {
    let (view, mut towns) = (&planner.view, Vec::new());
    for (id, town) in view.settlements_of(view.viewer()).filter(|(_, town)| !held.contains(&town.pos)) {
        let (depth_cm, damage) = (watch.omens.depth_cm[town.pos], &view.rules().damage);
        // Behind a breach the water goes on rising for longer.
        let is_last = watch.number == Watch::LAST;
        if depth_cm > if is_last { damage.drowning_starts_cm } else { WET_CM } {
            let exposed = view.unsheltered(id).min(view.rules().storms.evacuees);
            towns.push((Reverse(exposed * depth_cm.min(damage.drowning_all_cm)), id, town.pos));
        }
    }
    towns.sort_unstable();
    while towns.iter().filter(|town| planner.give(StormOrder::Evacuate(town.1).into())).count() > 0 {}
    towns.into_iter().map(|town| town.2).collect()
}

/// Sends the crews that are left to the farms that will go under, the greatest loss first.
fn call_in(planner: &mut Planner) {
    let view = &planner.view;
    let tolls =
        view.settlements_of(view.viewer()).filter_map(|(id, _)| Some((Reverse(view.outlying_toll(id)?), id)));
    for (_, id) in BTreeSet::from_iter(tolls) {
        planner.give(StormOrder::Evacuate(id).into());
    }
}

/// Stops the gaps behind which there is still something to save.
fn stop_gaps(planner: &mut Planner, watch: &Watch) {
    for (&edge, load) in &watch.omens.loads {
        let view = &planner.view;
        let Some(dike) = view.land().dikes.get(&edge).filter(|dike| dike.is_breached()) else { continue };
        let mut land = view.land_behind(edge, load);
        land.retain(|&tile| view.plot(tile).depth_cm < view.rules().damage.farm_destroyed_cm);
        if worth(view, &land) >= 2 * FARM && load.crest_cm() <= dike.crest_cm + view.rules().storms.sandbag_cm
        {
            planner.give(StormOrder::StopGap(edge).into());
        }
    }
}

/// Lowers a river at a town by opening the largest polder nearby that costs it little: a neighbour's, if it has no scruple.
fn make_room(planner: &mut Planner, watch: &Watch, town: Pos) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let stake = worth(view, &[town]);
    let choice = |(&edge, load): (&Edge, &Load)| {
        let (owner, land) = (view.land().dikes.get(&edge)?.owner, view.land_behind(edge, load));
        let is_ruthless =
            view.nation_rules(me).temperament == Temperament::Warlike || view.opinion(me, owner) < 0;
        let order = match owner == me {
            true => StormOrder::LetIn(edge),
            false if view.at_war(me, owner) || is_ruthless && !view.cut_means_war(me, owner) => {
                StormOrder::CutTheirs(edge)
            }
            false => return None,
        };
        let room: i32 = land.iter().map(|&tile| (load.level_cm - view.plot(tile).surface_cm()).max(0)).sum();
        let is_spare = !land.iter().any(|&tile| view.plot(tile).settled) && 4 * worth(view, &land) < stake;
        let command = Command::from(order);
        (is_spare && land.len() > 1 && view.check(me, &command).is_ok()).then_some((room, command))
    };
    let near = watch.omens.loads.iter().filter(|(edge, _)| edge.sides()[0].distance(town) <= RELIEF_TILES);
    let is_deadly = watch.omens.depth_cm[town] > view.rules().damage.drowning_starts_cm
        && view.settlement_at(town).is_some_and(|(id, _)| view.unsheltered(id) > 0);
    if let Some((_, command)) = near.filter(|_| is_deadly).filter_map(choice).max_by_key(|it| it.0) {
        planner.give(command);
    }
}
