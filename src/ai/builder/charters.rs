//! Charters and prizes: which to sign, and what they add to the projects that serve them.

use super::Mind;
use super::prices::{PERSON, POINT};
use super::project::Project;
use crate::ai::commerce::barter_stock;
use crate::game::{
    Charter, Command, CommerceCommand, GrowthCommand, Orders, SettlementId, Task, TileWork, Work,
};
use crate::grid::Pos;

/// What a pick of inventions is worth each turn, and over how many turns it spreads a reward.
const PICK: i32 = 10 * PERSON;
const REWARD_TURNS: i32 = 20;

impl Mind<'_> {
    /// Signs the best offer that it can meet, and gives the orders that no project covers.
    pub(super) fn mind_charters(&self) -> Vec<Command> {
        let offers = self.view.offered_charters(self.me).filter(|it| self.can_meet(it));
        let best = offers
            .max_by_key(|it| self.charter_worth(it))
            .map(|it| Command::Growth(GrowthCommand::Sign(it.kind)));
        let errands = self.view.signed_charters(self.me).filter_map(|it| self.errand(it.task));
        best.into_iter().chain(errands).collect()
    }

    fn charter_worth(&self, charter: &Charter) -> i32 {
        let pick = i32::from(self.view.rules().charters[&charter.kind].teaches) * PICK;
        charter.points * POINT + pick + self.prices.of(charter.advance + charter.reward) / REWARD_TURNS
    }

    fn can_meet(&self, charter: &Charter) -> bool {
        let (view, me) = (self.view, self.me);
        let turns = (charter.due.0 + 1).saturating_sub(view.turn().0) as i32;
        let (have, need) = view.task_progress(me, charter.task);
        let purse = view.own().goods + charter.advance + self.prices.income.at_least_none() * (turns / 2);
        match charter.task {
            Task::Drain { .. } => {
                let is_easy = |&&tile: &&Pos| {
                    let plot = self.plot(tile);
                    self.may_use(tile)
                        && !plot.is_dry()
                        && plot.building.is_none()
                        && !self.survey.is_deep(tile)
                };
                self.reclaims
                    && view.task_tiles(charter.task).iter().filter(is_easy).count() as i32 >= need - have
            }
            Task::KeepDry(_) => !self.risk.design.is_empty(),
            Task::Link(from, to) => {
                let port = view.rules().work(TileWork::Port.id()).cost;
                self.route(from, to).is_some() || self.port_of(to).is_none() && purse.covers(port * 2)
            }
            Task::Grow { town, people } => {
                let births = have * view.rules().people.growth_per_mille * turns / 1000;
                let growth = view.settlements().get(&town).map(|it| Work::Tile(TileWork::City, it.pos));
                let can_house = people <= view.homes(town)
                    || growth
                        .is_some_and(|it| view.check_plan(me, it).is_ok() && purse.covers(view.cost(me, it)));
                can_house && births >= need - have
            }
            Task::Build { work, .. } => {
                let is_pointless = view.rules().structure(work).is_some()
                    && (self.risk.design.is_empty() || self.sites(work).iter().all(|site| site.worth <= 0));
                !is_pointless && purse.covers(view.rules().work(work).cost * (need - have))
            }
            Task::Settle(tile) => self.crew.reaches(tile),
            Task::Pay(goods) => barter_stock(view).covers(goods),
        }
    }

    fn port_of(&self, town: SettlementId) -> Option<Pos> {
        self.view.province_tiles(town).find(|&tile| self.plot(tile).port().is_some())
    }

    /// The route that would link two towns now, from either end.
    fn route(&self, from: SettlementId, to: SettlementId) -> Option<CommerceCommand> {
        let (from, to) = (self.port_of(from)?, self.port_of(to)?);
        let mut ways = [(from, to), (to, from)].into_iter();
        let (from, to) = ways.find(|&(from, to)| self.view.chart_route(self.me, from, to).is_ok())?;
        Some(CommerceCommand::LayRoute { from, to })
    }

    fn errand(&self, task: Task) -> Option<Command> {
        match task {
            Task::Link(from, to) => self.route(from, to).map(Command::Commerce),
            Task::Settle(to) => {
                let units = || self.view.units_of(self.me);
                let is_sought = units().any(|(_, unit)| unit.orders == Orders::GoTo(to));
                let (unit, _) =
                    units().filter(|_| !is_sought).min_by_key(|(_, unit)| unit.pos.distance_squared(to))?;
                Some(Command::Move { unit, to })
            }
            _ => None,
        }
    }

    /// A project's share of the charters that it serves. Rings have theirs by [`Self::bounty`].
    pub(super) fn charter_bonus(&self, project: &Project) -> i32 {
        let [Work::Tile(work, tile)] = project.works[..] else { return 0 };
        let share = |charter: &Charter| {
            let (have, need) = self.view.task_progress(self.me, charter.task);
            let is_in = |town| self.plot(tile).claim.is_some_and(|claim| claim.settlement == town);
            let steps = match charter.task {
                Task::Build { work: wanted, .. } if wanted == work.id() => need - have,
                Task::Link(_, to) if work == TileWork::Port && is_in(to) => 1,
                Task::Grow { town, people }
                    if work == TileWork::City && is_in(town) && self.plot(tile).settled =>
                {
                    i32::from(people > self.view.homes(town))
                }
                _ => 0,
            };
            if steps > 0 { 2 * self.charter_worth(charter) / steps } else { 0 }
        };
        self.view.signed_charters(self.me).map(share).sum()
    }

    /// What a wet tile is worth towards a charter and a prize.
    pub(super) fn bounty(&self, tile: Pos) -> i32 {
        let Some((id, water)) = self.view.named_water_at(tile) else { return 0 };
        let dry = self.view.dry_tiles_of(id, self.me);
        let prize = self
            .view
            .tiles_to_win(water)
            .map_or(0, |needed| self.view.prize(water).1 * POINT / (needed - dry).max(2));
        let chartered = self.view.signed_charters(self.me).map(|charter| match charter.task {
            Task::Drain { water, tiles } if water == id => {
                2 * self.charter_worth(charter) / (tiles - dry).max(2)
            }
            _ => 0,
        });
        prize + chartered.sum::<i32>()
    }
}
