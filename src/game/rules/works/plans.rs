//! Plans: drawing them, keeping them up to date, and sending idle units to carry them out.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::game::messages::{Happening, Refusal};
use crate::game::rules::realm::Routes;
use crate::game::state::{Basin, Dike, Game, Land, Orders};
use crate::game::types::{DikeWork, Goods, NationId, Severity, TileWork, UnitId, Work};
use crate::grid::{Dir, Edge, Pos};

/// The edges that part an area from the tiles around it.
pub fn ring_around(area: &BTreeSet<Pos>) -> Vec<Edge> {
    let outward = |&tile: &Pos| {
        Dir::ALL
            .into_iter()
            .filter(move |&side| !area.contains(&tile.step(side)))
            .map(move |side| Edge::of(tile, side))
    };
    area.iter().flat_map(outward).collect()
}

/// Works this near to each other are one place of work.
const CREW_REACH: i32 = 2;

/// The standing order leaves a dike in this condition alone, whatever its load.
const NEARLY_SOUND: i32 = 88;

/// An idle unit with its ways.
struct Hand {
    id: UnitId,
    routes: Routes,
}

impl Game {
    /// The land as it will be when a nation's planned dikes stand and its breaches are mended.
    pub fn land_with_planned_dikes(&self, nation: NationId) -> Land {
        let mut land = self.land.clone();
        for &plan in &self.nation(nation).plans {
            if let Work::Dike(DikeWork::Build | DikeWork::Repair, edge) = plan {
                land.dikes.insert(edge, self.new_dike(nation, edge));
            }
        }
        land
    }

    /// Whether a wet tile is on its way to being dry: a mill or an embankment stands or is planned for it.
    pub(super) fn will_be_drained(&self, nation: NationId, tile: Pos) -> bool {
        let plans = &self.nation(nation).plans;
        if plans.contains(&Work::Tile(TileWork::Embankment, tile)) {
            return true;
        }
        let land = self.land_with_planned_dikes(nation);
        let Basin::Closed(basin) = land.basin(tile) else { return false };
        let has_mill = |&tile: &Pos| {
            self.plot(tile).mill().is_some() || plans.contains(&Work::Tile(TileWork::Windmill, tile))
        };
        let is_diked = |&tile: &Pos| Dir::ALL.into_iter().any(|side| land.dike(tile, side).is_some());
        basin.iter().all(|&tile| self.knows(nation, tile))
            && (basin.iter().any(has_mill) || basin.iter().any(is_diked))
    }

    /// Why a plan is not being built yet, if anything but the walk to it holds it up.
    pub fn plan_waits_for(&self, nation: NationId, work: Work) -> Option<Refusal> {
        let kind = self.builder_of(work);
        let mut builders = self.units_of(nation).filter(|(_, unit)| unit.kind == kind).peekable();
        if let Err(refusal) = self.check_ready(nation, work) {
            return Some(refusal);
        }
        if builders.peek().is_none() {
            return Some(Refusal::NeedsUnit(kind));
        }
        let can_reach = |routes: Routes| work.sites().iter().any(|&site| routes.cost_to(site).is_some());
        if !builders.any(|(_, unit)| can_reach(self.routes_to(unit, work.sites()))) {
            return Some(Refusal::NoWay);
        }
        self.check_funds(nation, self.cost(nation, work)).err()
    }

    /// Whether a dike is worn, or too worn to keep a ten-year surge from the deep land behind it.
    pub fn needs_repair(&self, edge: Edge, dike: &Dike) -> bool {
        let surge_cm = self.rules.floods.surge_cm.of(Severity::TenYear);
        let is_overloaded = |tile: Pos| {
            let plot = self.plot(tile);
            plot.is_dry() && surge_cm - plot.ground_cm() > dike.holds_cm(&self.rules)
        };
        dike.condition < self.rules.dikes.mend_below
            || dike.condition < NEARLY_SOUND && edge.sides().into_iter().any(is_overloaded)
    }

    /// Drops the plans that can no longer be built, and adds the repairs that the standing order asks for.
    pub(in crate::game) fn review_plans(&mut self, nation: NationId) -> Vec<Happening> {
        // A flood passes and people are born, so a plan outlives those refusals.
        let is_dead = |refusal| {
            !matches!(
                refusal,
                Refusal::TooWet | Refusal::TooDeep | Refusal::Breached | Refusal::NeedsPeople(_)
            )
        };
        let (dropped, mut plans): (Vec<Work>, Vec<Work>) = self
            .nation(nation)
            .plans
            .iter()
            .partition(|&&plan| self.check_plan(nation, plan).is_err_and(is_dead));
        if self.nation(nation).auto_repair {
            let worn = self
                .land
                .dikes
                .iter()
                .filter(|&(&edge, dike)| dike.owner == nation && self.needs_repair(edge, dike));
            let wrecked = self.territory(nation).filter(|(_, plot)| plot.is_wrecked());
            // Breaches and wrecks go first. Mere wear takes its turn behind what is planned already.
            let (breached, worn): (Vec<_>, Vec<_>) = worn.partition(|(_, dike)| dike.is_breached());
            let repair = |(&edge, _)| Work::Dike(DikeWork::Repair, edge);
            let mends = wrecked.map(|(tile, _)| Work::Tile(TileWork::Mend, tile));
            let is_new = |work: &Work| self.check_new_plan(nation, *work).is_ok();
            plans.splice(..0, breached.into_iter().map(repair).chain(mends).filter(is_new));
            plans.extend(worn.into_iter().map(repair).filter(is_new));
        }
        self.nation_mut(nation).plans = plans;
        dropped.into_iter().map(Happening::PlanDropped).collect()
    }

    /// Lets every unit of a nation do what its orders say.
    pub(in crate::game) fn follow_orders(&mut self, nation: NationId, happened: &mut Vec<Happening>) {
        let ids: Vec<UnitId> = self.units_of(nation).map(|(id, _)| id).collect();
        for &id in &ids {
            match self.units[&id].orders {
                Orders::GoTo(goal) => self.go_to(id, goal, happened),
                Orders::Explore => self.explore(id, happened),
                Orders::Plans | Orders::Stay => {}
            }
        }
        let is_idle = |id: &UnitId| self.units[id].orders == Orders::Plans && !self.units[id].has_worked;
        let idle: Vec<UnitId> = ids.into_iter().filter(is_idle).collect();
        let sites = BTreeSet::from_iter(self.nation(nation).plans.iter().flat_map(|plan| plan.sites()));
        let hand =
            |&id: &UnitId| Hand { id, routes: self.routes_to(&self.units[&id], sites.iter().copied()) };
        let idle = idle.par_iter().map(hand).collect();
        self.carry_out_plans(nation, idle, happened);
    }

    /// Takes the plans in order, and gives each to the nearest idle unit. Goods are set aside for a plan as soon as it is
    /// next in line, so that cheap works never starve a dear one, and no two units walk to the same job.
    /// A unit goes far to help where another is at work only if it has nothing else to do.
    fn carry_out_plans(&mut self, nation: NationId, mut idle: Vec<Hand>, happened: &mut Vec<Happening>) {
        let mut set_aside = Goods::NONE;
        let mut taken: BTreeSet<Work> = BTreeSet::new();
        let (mut manned, mut put_off): (Vec<Pos>, Vec<Work>) = (Vec::new(), Vec::new());
        for work in self.nation(nation).plans.clone() {
            if taken.contains(&work) || !self.nation(nation).plans.contains(&work) || idle.is_empty() {
                continue;
            }
            let Some((hand, site)) = self.nearest_hand(&idle, work) else { continue };
            if self.check_ready(nation, work).is_err() {
                continue;
            }
            let cost = self.cost(nation, work);
            let short = (self.nation(nation).goods - set_aside).at_least_none().short_of(cost);
            if short.tools + short.money > 0 {
                // Tools and money come slowly. Other plans need not wait for them.
                continue;
            }
            let unit = self.units[&idle[hand].id];
            let is_far = unit.pos != site && !idle[hand].routes.reaches(site, unit.moves);
            if is_far && manned.iter().any(|other| other.distance(site) <= CREW_REACH) {
                set_aside += cost;
                put_off.push(work);
                continue;
            }
            manned.push(site);
            let id = self.send(idle.swap_remove(hand), site, happened);
            if short == Goods::NONE && self.check_build(&self.units[&id], work).is_ok() {
                self.build(id, work, happened);
            } else {
                set_aside += cost;
                taken.extend(self.dike_plans_at(nation, site).filter(|_| matches!(work, Work::Dike(..))));
            }
        }
        for work in put_off {
            if let Some((hand, site)) = self.nearest_hand(&idle, work) {
                self.send(idle.swap_remove(hand), site, happened);
            }
        }
    }

    fn send(&mut self, Hand { id, routes }: Hand, site: Pos, happened: &mut Vec<Happening>) -> UnitId {
        if !self.units[&id].steered {
            self.walk(id, &routes.path_to(site).unwrap_or_default(), happened);
        }
        id
    }

    /// The idle unit that is soonest at a work, and the tile that it should work from.
    fn nearest_hand(&self, idle: &[Hand], work: Work) -> Option<(usize, Pos)> {
        let kind = self.builder_of(work);
        let offers = idle.iter().enumerate().flat_map(|(index, hand)| {
            let unit = self.units[&hand.id];
            work.sites().into_iter().filter_map(move |site| {
                let cost = hand
                    .routes
                    .cost_to(site)
                    .filter(|&cost| unit.kind == kind && (cost == 0 || !unit.steered))?;
                let turns = (cost - 1).max(0) / self.rules.units.moves;
                let edges = self.dike_plans_at(unit.owner, site).count() as i32;
                Some(((turns, -edges, cost), (index, site)))
            })
        });
        offers.min().map(|(_, offer)| offer)
    }

    fn dike_plans_at(&self, nation: NationId, tile: Pos) -> impl Iterator<Item = Work> {
        let plans = self.nation(nation).plans.iter().copied();
        plans.filter(move |plan| matches!(plan, Work::Dike(..)) && plan.sites().contains(&tile))
    }
}
