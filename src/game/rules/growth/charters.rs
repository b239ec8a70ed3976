//! Charters: signing them, how far each has come, and their reward or forfeit.

use crate::game::messages::{Event, GrowthNews, Happening};
use crate::game::state::{Charter, Errand, Game, Task};
use crate::game::types::{CharterId, Knack, NationId, SettlementId, WorkId, percent_of};
use crate::grid::Pos;

impl Game {
    pub fn offered_charters(&self, nation: NationId) -> impl Iterator<Item = &Charter> {
        self.nation(nation).growth.charters.iter().filter(|charter| !charter.is_signed)
    }

    pub fn signed_charters(&self, nation: NationId) -> impl Iterator<Item = &Charter> {
        self.nation(nation).growth.charters.iter().filter(|charter| charter.is_signed)
    }

    /// How many charters a nation can hold at once.
    pub fn charter_limit(&self, nation: NationId) -> usize {
        (self.rules.growth.board.held + self.knack(nation, Knack::Charters)) as usize
    }

    pub fn can_hold_another_charter(&self, nation: NationId) -> bool {
        self.signed_charters(nation).count() < self.charter_limit(nation)
    }

    /// The points that failing a charter costs.
    pub fn charter_forfeit(&self, charter: &Charter) -> i32 {
        percent_of(charter.points, self.rules.growth.board.forfeit_percent)
    }

    /// How many of a building a nation has, upgraded or not.
    pub(super) fn count_of(&self, nation: NationId, work: WorkId) -> i32 {
        let buildings = self.territory(nation).filter_map(|(_, plot)| plot.building);
        buildings.filter(|building| self.rules.lineage(building.kind()).any(|it| it == work)).count() as i32
    }

    pub(super) fn is_linked(&self, nation: NationId, towns: [SettlementId; 2]) -> bool {
        let town_at = |port: Pos| self.plot(port).claim.map(|claim| claim.settlement);
        let trades = self.sea_routes(nation).iter().filter(|route| route.errand == Errand::Trade);
        trades
            .map(|route| [route.from, route.to].map(town_at))
            .any(|ends| towns.iter().all(|&it| ends.contains(&Some(it))))
    }

    /// What a nation has towards a task, and what that takes. A town is not kept dry until its flood is over.
    pub fn task_progress(&self, nation: NationId, task: Task) -> (i32, i32) {
        match task {
            Task::Drain { water, tiles } => (self.dry_tiles_of(water, nation), tiles),
            Task::KeepDry(_) => (0, 1),
            Task::Link(from, to) => (self.is_linked(nation, [from, to]).into(), 1),
            Task::Grow { town, people } => {
                (self.settlements.get(&town).map_or(0, |town| town.people), people)
            }
            Task::Build { work, count } => (self.count_of(nation, work), count),
            Task::Settle(tile) => (self.settlement_at(tile).is_some_and(|it| it.1.owner == nation).into(), 1),
            Task::Pay(goods) => {
                let store = self.nation(nation).goods;
                goods
                    .amounts()
                    .fold((0, 0), |(have, need), (good, it)| (have + store[good].min(it), need + it))
            }
        }
    }

    /// The tiles that a task is about.
    pub fn task_tiles(&self, task: Task) -> Vec<Pos> {
        let places = |towns: &[SettlementId]| {
            towns.iter().filter_map(|it| Some(self.settlements.get(it)?.pos)).collect()
        };
        match task {
            Task::Drain { water, .. } => {
                self.named_waters.get(&water).map_or(Vec::new(), |it| it.tiles.clone())
            }
            Task::KeepDry(town) | Task::Grow { town, .. } => places(&[town]),
            Task::Link(from, to) => places(&[from, to]),
            Task::Settle(tile) => vec![tile],
            Task::Build { .. } | Task::Pay(_) => Vec::new(),
        }
    }

    fn is_done(&self, nation: NationId, task: Task) -> bool {
        let (have, need) = self.task_progress(nation, task);
        have >= need
    }

    /// Whether a task can no longer be done, after what has happened in the last turn.
    fn is_lost(&self, nation: NationId, task: Task, earlier: &[Event]) -> bool {
        let own = |id| self.settlements.get(&id).filter(|town| town.owner == nation);
        let went_under = |tile: Pos| {
            earlier
                .iter()
                .any(|event| matches!(&event.what, Happening::Flood(report) if report.under.contains(&tile)))
        };
        match task {
            Task::KeepDry(town) => own(town).is_none_or(|town| went_under(town.pos)),
            Task::Link(from, to) => own(from).and(own(to)).is_none(),
            Task::Grow { town, .. } => own(town).is_none(),
            Task::Settle(tile) => self.plot(tile).owner().is_some_and(|owner| owner != nation),
            Task::Drain { .. } | Task::Build { .. } | Task::Pay(_) => false,
        }
    }

    /// A payment that the stores can bear is made at once.
    pub(super) fn sign_charter(&mut self, nation: NationId, kind: CharterId) -> Option<GrowthNews> {
        let charter = self.growth_mut(nation).charters.iter_mut().find(|it| it.kind == kind)?;
        charter.is_signed = true;
        let Charter { advance, task, .. } = *charter;
        self.nation_mut(nation).goods += advance;
        self.is_done(nation, task).then(|| self.close_charter(nation, kind, true))?
    }

    /// Ends a signed charter. One that has failed takes its advance back, as far as the stores go.
    pub(super) fn close_charter(
        &mut self,
        nation: NationId,
        kind: CharterId,
        is_met: bool,
    ) -> Option<GrowthNews> {
        let index = self.nation(nation).growth.charters.iter().position(|it| it.kind == kind)?;
        let charter = self.growth_mut(nation).charters.remove(index);
        let (teaches, forfeit) = (self.rules.charters[&kind].teaches, self.charter_forfeit(&charter));
        let rested = self.turn.after(self.rules.charters[&kind].rest_turns);
        let own = self.nation_mut(nation);
        own.growth.resting.insert(kind, rested);
        if !is_met {
            own.goods = (own.goods - charter.advance).at_least_none();
            own.growth.renown = (own.growth.renown - forfeit).max(0);
            return Some(GrowthNews::Failed(charter));
        }
        if let Task::Pay(goods) = charter.task {
            own.goods -= goods;
        }
        own.goods += charter.reward;
        own.growth.renown += charter.points;
        own.growth.charters_met += 1;
        own.growth.picks += u32::from(teaches);
        Some(GrowthNews::Met(charter))
    }

    /// Ends the charters that are met, lost or overdue, and withdraws the offers that have no more point.
    pub(super) fn judge_charters(&mut self, nation: NationId, earlier: &[Event]) -> Vec<GrowthNews> {
        let mut news = Vec::new();
        for Charter { kind, task, open_until, due, is_signed, .. } in
            self.nation(nation).growth.charters.clone()
        {
            let (is_lost, is_done) = (self.is_lost(nation, task, earlier), self.is_done(nation, task));
            if is_signed {
                let is_met = !is_lost && (is_done || matches!(task, Task::KeepDry(_)) && self.turn > due);
                if is_met || is_lost || self.turn > due {
                    news.extend(self.close_charter(nation, kind, is_met));
                }
            } else if is_lost || self.turn > open_until || is_done && !matches!(task, Task::Pay(_)) {
                self.growth_mut(nation).charters.retain(|it| it.kind != kind);
            }
        }
        news
    }
}
