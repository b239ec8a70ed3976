//! Workers and farmers: where they can get to, who explores, and when to recruit.

use super::Mind;
use super::project::Agenda;
use crate::game::{Command, Orders, Plot, Routes, Ruleset, Unit, UnitId, UnitKind, View, Work};
use crate::grid::{Grid, Pos};
use crate::mapgen::Site;

/// A nation keeps one farmer for this many workers.
const WORKERS_A_FARMER: i32 = 3;
/// Its treasury counts towards wages if it would pay them for this long.
const WAGE_TURNS: i32 = 16;

pub struct Crew {
    units: Vec<(UnitId, Unit, Routes)>,
    /// For workers and for farmers, the moves that the nearest one at hand needs to each tile.
    moves: [Grid<Option<i32>>; 2],
}

impl Crew {
    pub fn of(view: &View) -> Self {
        let ids: Vec<UnitId> = view.units_of(view.viewer()).map(|it| it.0).collect();
        let units: Vec<_> = ids
            .iter()
            .zip(view.routes_of(&ids))
            .map(|(&id, routes)| (id, view.units()[&id], routes))
            .collect();
        let plots = &view.land().plots;
        let moves = [UnitKind::Worker, UnitKind::Farmer].map(|kind| {
            let at_hand = units.iter().filter(|(_, unit, _)| is_at_hand(unit, kind));
            Grid::from_fn(plots.width(), plots.height(), |tile| {
                at_hand.clone().filter_map(|(.., routes)| routes.cost_to(tile)).min()
            })
        });
        Self { units, moves }
    }

    /// How many units of a kind are free to carry out plans.
    pub fn count(&self, kind: UnitKind) -> i32 {
        self.units.iter().filter(|(_, unit, _)| is_at_hand(unit, kind)).count() as i32
    }

    /// The turns lost in walking to the nearest of some works. Dikes make their own path for the rest.
    pub fn turns_to(&self, rules: &Ruleset, kind: UnitKind, works: &[Work]) -> Option<i32> {
        let sites = works.iter().flat_map(|work| work.sites());
        let moves = sites.filter_map(|site| self.moves[kind as usize][site]).min()?;
        Some((moves - 1).max(0) / rules.units.moves)
    }

    /// Whether any of its units can get to a tile.
    pub fn reaches(&self, tile: Pos) -> bool {
        self.units.iter().any(|(.., routes)| routes.cost_to(tile).is_some())
    }
}

fn is_at_hand(unit: &Unit, kind: UnitKind) -> bool {
    unit.kind == kind && unit.orders == Orders::Plans
}

impl Mind<'_> {
    /// Keeps one unit exploring while something is to be found near enough, and another of its kind stays at work.
    pub(super) fn send_explorers(&self) -> Vec<Command> {
        let moves_to_goal = |(_, unit, routes): &(UnitId, Unit, Routes)| {
            let moves = routes.cost_to(self.view.exploring_goal(unit, routes)?)?;
            (moves <= self.skill.explores_moves).then_some(moves)
        };
        let order = |unit, orders| vec![Command::Order { unit, orders }];
        if let Some((unit, village)) = self.open_village() {
            return order(unit, Orders::GoTo(village));
        }
        if let Some(away) = self.crew.units.iter().find(|(_, unit, _)| unit.orders != Orders::Plans) {
            let is_needed = self.crew.count(away.1.kind) == 0;
            let goes_on = match away.1.orders {
                Orders::GoTo(goal) => self.view.has_find(self.me, goal),
                orders => orders == Orders::Explore && !is_needed && moves_to_goal(away).is_some(),
            };
            return if goes_on { Vec::new() } else { order(away.0, Orders::Plans) };
        }
        if self.view.turn().0 < self.skill.explores_from || self.risk.is_warned {
            return Vec::new();
        }
        let spare = self.crew.units.iter().filter(|(_, unit, _)| self.crew.count(unit.kind) > 1);
        let nearest = spare.filter_map(|it| Some((moves_to_goal(it)?, it.0))).min();
        nearest.map_or(Vec::new(), |(_, unit)| order(unit, Orders::Explore))
    }

    /// The nearest free village that it knows and no unit is bound for, and the unit that is soonest there.
    fn open_village(&self) -> Option<(UnitId, Pos)> {
        let is_open = |&(tile, plot): &(Pos, &Plot)| {
            plot.site == Some(Site::Village)
                && self.view.has_find(self.me, tile)
                && self.crew.units.iter().all(|it| it.1.orders != Orders::GoTo(tile))
        };
        let may_go = |unit: &Unit| {
            unit.orders == Orders::Explore || is_at_hand(unit, unit.kind) && self.crew.count(unit.kind) > 1
        };
        let villages = self.view.land().plots.iter().filter(is_open);
        let walks = villages.flat_map(|(tile, _)| {
            let units = self.crew.units.iter().filter(|it| may_go(&it.1));
            units.filter_map(move |(id, _, routes)| Some((routes.cost_to(tile)?, *id, tile)))
        });
        let is_free_to = !self.risk.is_warned && self.view.turn().0 >= self.skill.explores_from;
        walks
            .min()
            .filter(|it| is_free_to && it.0 <= self.skill.explores_moves)
            .map(|(_, unit, tile)| (unit, tile))
    }

    /// Raises a unit in the settlement nearest to the best work that waits for hands.
    pub(super) fn recruit(&self, agenda: &Agenda) -> Option<Command> {
        let production = self.prices.income.production + self.view.own().goods.production / 8;
        let workers = 1 + production / self.skill.production_a_worker;
        let can_pay_wages = self.prices.income.money + self.view.own().goods.money / WAGE_TURNS
            > self.view.rules().upkeep.unit;
        let is_wanted = |&&(kind, site): &&(UnitKind, Pos)| {
            let most = if kind == UnitKind::Worker { workers } else { 1 + workers / WORKERS_A_FARMER };
            // An island needs hands of its own.
            let is_cut_off = self.crew.moves[kind as usize][site].is_none() && self.plot(site).settled;
            let count = self.crew.count(kind);
            count == 0 || can_pay_wages && (count < most || is_cut_off && count < 2 * most)
        };
        let &(kind, site) = agenda.short_of_hands.iter().find(is_wanted)?;
        let can_spare = self.view.rules().people.fewest + 2 * self.view.rules().units.people;
        let homes = self.view.settlements_of(self.me).filter(|(_, town)| town.people >= can_spare);
        let (settlement, _) = homes.min_by_key(|(_, town)| town.pos.distance_squared(site))?;
        Some(Command::Recruit { settlement, kind })
    }
}
