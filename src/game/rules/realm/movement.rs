//! Walking, wading and sailing. Units know only the ways that their nation has seen.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rayon::prelude::*;

use crate::game::messages::Happening;
use crate::game::state::{Game, Orders, Unit, Wetness};
use crate::game::types::{NationId, Rule, UnitId};
use crate::grid::{Dir, Grid, Pos};
use crate::mapgen::Terrain;

/// A place on a unit's way: a tile, and whether it is in a boat there.
type Stop = (Pos, bool);

/// The cheapest ways from one unit to everywhere.
pub struct Routes {
    /// For each tile, on foot and aboard: the moves that it takes, and the stop before.
    reached: Grid<[Option<(i32, Stop)>; 2]>,
}

impl Routes {
    /// The moves that it takes to reach a tile.
    pub fn cost_to(&self, tile: Pos) -> Option<i32> {
        self.arrival(tile).map(|(cost, _)| cost)
    }

    /// The stops from the unit's own to a tile.
    pub fn path_to(&self, tile: Pos) -> Option<Vec<Stop>> {
        let before = |&(tile, aboard): &Stop| {
            self.reached[tile][usize::from(aboard)].filter(|&(cost, _)| cost > 0).map(|(_, before)| before)
        };
        let mut path: Vec<Stop> =
            std::iter::successors(Some((tile, self.arrival(tile)?.1)), before).collect();
        path.reverse();
        Some(path)
    }

    /// Whether a unit with `moves` left gets to a tile this turn. It may always take the step that uses them up.
    pub fn reaches(&self, tile: Pos, moves: i32) -> bool {
        let Some((_, (before, aboard))) =
            self.arrival(tile).and_then(|(_, aboard)| self.reached[tile][usize::from(aboard)])
        else {
            return false;
        };
        self.reached[before][usize::from(aboard)].is_some_and(|(cost, _)| cost < moves)
    }

    fn arrival(&self, tile: Pos) -> Option<(i32, bool)> {
        let ways = self.reached.get(tile)?;
        [false, true].into_iter().filter_map(|aboard| Some((ways[usize::from(aboard)]?.0, aboard))).min()
    }
}

impl Game {
    pub fn full_moves(&self, nation: NationId) -> i32 {
        self.modified(nation, Rule::Moves, self.rules.units.moves)
    }

    /// The routes of several units, in their order, found on all cores.
    pub fn routes_of(&self, units: &[UnitId]) -> Vec<Routes> {
        units.par_iter().map(|id| self.routes(&self.units[id])).collect()
    }

    pub fn routes(&self, unit: &Unit) -> Routes {
        self.routes_until(unit, |_| false)
    }

    /// Its routes to some tiles. Of tiles that lie further off they say nothing.
    pub fn routes_to(&self, unit: &Unit, goals: impl IntoIterator<Item = Pos>) -> Routes {
        let mut left = BTreeSet::from_iter(goals);
        self.routes_until(unit, |tile| {
            left.remove(&tile);
            left.is_empty()
        })
    }

    /// `is_done` is asked as each tile is reached, the nearest first.
    fn routes_until(&self, unit: &Unit, mut is_done: impl FnMut(Pos) -> bool) -> Routes {
        let start = (unit.pos, unit.aboard);
        let mut reached = self.land.plots.map(|_| [None; 2]);
        let mut frontier = BinaryHeap::from([Reverse((0, start, start))]);
        while let Some(Reverse((cost, (tile, aboard), before))) = frontier.pop() {
            let slot = &mut reached[tile][usize::from(aboard)];
            if slot.is_some() {
                continue;
            }
            *slot = Some((cost, before));
            if is_done(tile) {
                break;
            }
            for (dir, next) in
                self.land.plots.neighbours(tile).filter(|&(_, next)| self.knows(unit.owner, next))
            {
                if let Some((step, afloat)) = self.step(unit.owner, (tile, aboard), dir)
                    && reached[next][usize::from(afloat)].is_none()
                {
                    frontier.push(Reverse((cost + step, (next, afloat), (tile, aboard))));
                }
            }
        }
        Routes { reached }
    }

    /// The moves that one step takes, and whether it ends in a boat.
    fn step(&self, nation: NationId, (from, aboard): Stop, dir: Dir) -> Option<(i32, bool)> {
        let (here, to) = (self.plot(from), from.step(dir));
        let has_boat =
            aboard || here.owner() == Some(nation) && here.port().is_some_and(|port| !port.wrecked);
        let plot = self.plot(to);
        if has_boat && self.land.floats(to) {
            // A boat is dragged over a dike or a river's bank.
            let is_clear = self.land.is_navigable(from, dir) && (!aboard || here.shares_water(dir, plot));
            return Some((if is_clear { 1 } else { 3 }, true));
        }
        let on_dike = || {
            Dir::ALL.into_iter().any(|side| self.land.dike(to, side).is_some_and(|dike| !dike.is_breached()))
        };
        let cost = match plot.wetness() {
            Wetness::Dry if plot.building.is_none() && !plot.settled && plot.terrain == Terrain::Mountain => {
                2
            }
            Wetness::Dry => 1,
            Wetness::Marsh | Wetness::Flooded if self.outlook.ice || on_dike() => 1,
            Wetness::Marsh => 2,
            Wetness::Flooded => 3,
            // Floodwater over land can be crossed on rafts, so that no one is marooned by it.
            Wetness::Deep
                if on_dike()
                    || plot.waters.is_none()
                    || here.wetness() == Wetness::Deep && !aboard && here.waters.is_none() =>
            {
                4
            }
            Wetness::Deep => return None,
        };
        Some((cost, false))
    }

    /// Walks a unit towards a goal, and keeps the goal as its orders until it is there.
    pub(in crate::game) fn go_to(&mut self, id: UnitId, goal: Pos, happened: &mut Vec<Happening>) {
        let path = self.routes_to(&self.units[&id], [goal]).path_to(goal).unwrap_or_default();
        self.walk(id, &path, happened);
        let unit = self.unit_mut(id);
        unit.orders = if unit.pos == goal || path.is_empty() { Orders::Plans } else { Orders::GoTo(goal) };
    }

    /// Walks a unit along a path from [`Routes::path_to`] until its moves run out.
    pub(in crate::game) fn walk(&mut self, id: UnitId, path: &[Stop], happened: &mut Vec<Happening>) {
        let nation = self.units[&id].owner;
        let mut walked = vec![self.units[&id].pos];
        let (mut finds, mut is_wiser) = (Vec::new(), false);
        for &(next, _) in path.iter().skip(1) {
            let unit = self.units[&id];
            let step =
                Dir::between(unit.pos, next).and_then(|dir| self.step(nation, (unit.pos, unit.aboard), dir));
            let Some((cost, aboard)) = step.filter(|_| unit.moves > 0) else { break };
            *self.unit_mut(id) = Unit { pos: next, aboard, moves: (unit.moves - cost).max(0), ..unit };
            walked.push(next);
            self.discover(nation, next, &mut finds);
            is_wiser |= self.look_from(id);
        }
        if walked.len() > 1 {
            is_wiser |= self.look_around(nation);
            finds.extend(is_wiser.then_some(Happening::Revealed));
            happened.push(Happening::Moved { unit: id, path: walked });
        }
        happened.append(&mut finds);
    }

    /// Walks a unit towards the nearest thing worth finding, or failing that the edge of the known.
    pub(in crate::game) fn explore(&mut self, id: UnitId, happened: &mut Vec<Happening>) {
        while self.units[&id].moves > 0 {
            let unit = self.units[&id];
            let routes = self.routes(&unit);
            let Some(path) = self.exploring_goal(&unit, &routes).and_then(|goal| routes.path_to(goal)) else {
                self.unit_mut(id).orders = Orders::Plans;
                return happened.push(Happening::ExploringEnded(id));
            };
            self.walk(id, &path, happened);
            if self.units[&id].pos == unit.pos {
                return;
            }
        }
    }

    /// Where an explorer would go next.
    pub fn exploring_goal(&self, unit: &Unit, routes: &Routes) -> Option<Pos> {
        /// A village or a ruin is worth this many moves of detour.
        const LURE: i32 = 12;
        let plots = &self.land.plots;
        let is_unknown = |tile: Pos| plots.contains(tile) && !self.knows(unit.owner, tile);
        let worth = |tile: Pos| {
            let cost = routes.cost_to(tile).filter(|&cost| cost > 0)?;
            match self.has_find(unit.owner, tile) {
                true => Some((cost - LURE, tile)),
                false => tile.within(1).any(is_unknown).then_some((cost, tile)),
            }
        };
        plots.positions().filter_map(worth).min().map(|(_, tile)| tile)
    }
}
