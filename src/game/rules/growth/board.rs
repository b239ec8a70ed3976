//! Drawing charters from the game in play. Each names only what its nation knows, and asks what it has room to do.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::game::messages::GrowthNews;
use crate::game::rules::flood::Act;
use crate::game::ruleset::{Ask, CharterRules, of_act};
use crate::game::state::{Charter, Game, Task, Wetness};
use crate::game::types::{
    CENTS, CharterId, Good, Goods, NationId, Purpose, SettlementId, Turn, Ware, WorkId, percent_of,
};
use crate::grid::Pos;
use crate::mapgen::Site;

/// A water or a village is named only if it lies this near to a nation's land.
const WATER_REACH: i32 = 1;
const VILLAGE_REACH: i32 = 4;
/// No charter is offered with less time left than this.
const FEWEST_TURNS: u32 = 4;
/// A store is worth a charter from this much money on.
const LEAST_SUPPLY: i32 = 80;

impl Game {
    pub(super) fn offer_charters(&mut self, nation: NationId, act: &Act) -> Vec<GrowthNews> {
        let board = &self.rules.growth.board;
        let (offered, (least, most)) = (self.offered_charters(nation).count() as u32, board.offers);
        let is_due = self.turn.0.is_multiple_of(board.turns_between);
        let wanted = (offered + u32::from(is_due)).clamp(least, most).saturating_sub(offered);
        if wanted == 0 || self.is_landless(nation) {
            return Vec::new();
        }
        let mut dice = self.growth_dice(Purpose::Charters, nation, self.turn.0);
        let growth = &self.nation(nation).growth;
        let is_free = |kind: &CharterId| {
            growth.charters.iter().all(|it| it.kind != *kind)
                && growth.resting.get(kind).is_none_or(|&until| until <= self.turn)
        };
        let mut kinds: Vec<CharterId> = self.rules.charters.keys().copied().filter(is_free).collect();
        let mut drawn = Vec::new();
        while drawn.len() < wanted as usize
            && let Ok(&kind) = kinds.choose_weighted(&mut dice, |kind| self.rules.charters[kind].weight)
        {
            kinds.retain(|&other| other != kind);
            drawn.extend(self.draw_charter(nation, kind, act, &drawn, &mut dice));
        }
        self.growth_mut(nation).charters.extend(&drawn);
        drawn.into_iter().map(GrowthNews::Offered).collect()
    }

    /// A charter of one kind, if the game has a task for it that no other of the nation's is about.
    pub(in crate::game) fn draw_charter(
        &self,
        nation: NationId,
        kind: CharterId,
        act: &Act,
        also_drawn: &[Charter],
        dice: &mut ChaCha8Rng,
    ) -> Option<Charter> {
        let (row, board) = (&self.rules.charters[&kind], &self.rules.growth.board);
        let last = Turn(self.length.turns().map_or(u32::MAX, |turns| turns - 1));
        let due =
            if row.asks == Ask::KeepDry { act.last_turn } else { self.turn.after(row.turns - 1).min(last) };
        let turns = (due.0 + 1).checked_sub(self.turn.0)?;
        if turns > row.turns || turns < FEWEST_TURNS.max(row.turns / 2).min(row.turns) {
            return None;
        }
        let mut tasks = self.tasks(nation, row, act);
        let others = || self.nation(nation).growth.charters.iter().chain(also_drawn);
        tasks.retain(|&task| others().all(|other| !is_about_the_same(task, other.task)));
        let task = *tasks.choose(dice)?;
        let percent = 100 + board.percent_an_act * (act.number - 1).min(board.scaled_acts) as i32;
        let scaled = |goods: Goods| goods.map(|amount| percent_of(amount, percent));
        let (reward, points) = match (row.asks, task) {
            (Ask::Supply, Task::Pay(goods)) => {
                (self.exchange(nation, goods), percent_of(row.points, percent))
            }
            (Ask::Endow, Task::Pay(goods)) => (row.reward, percent_of(goods.money, row.points)),
            _ => (scaled(row.reward), percent_of(row.points, percent)),
        };
        let open_until = self.turn.after(board.open_turns - 1).min(due);
        Some(Charter {
            kind,
            task,
            open_until,
            due,
            advance: scaled(row.advance),
            reward,
            points,
            is_signed: false,
        })
    }

    fn tasks(&self, nation: NationId, row: &CharterRules, act: &Act) -> Vec<Task> {
        let (size, store) = (of_act(&row.sizes, act.number - 1), self.nation(nation).goods);
        let towns = || self.settlements_of(nation);
        let more = |work: WorkId| {
            let has_room =
                self.is_unlocked(nation, work) && self.sites_for(nation, work).count() >= 2 * size as usize;
            has_room.then(|| Task::Build { work, count: self.count_of(nation, work) + size })
        };
        let share = |good: Good| Goods::of(good, percent_of(store[good], size.min(100)) / 10 * 10);
        match row.asks {
            Ask::Drain => self.drainings(nation, size),
            Ask::KeepDry => {
                let exposed = self.exposed_towns(nation, &self.land, &self.by_quarter(act.flood));
                exposed
                    .into_iter()
                    .filter(|id| self.plot(self.settlements[id].pos).is_dry())
                    .map(Task::KeepDry)
                    .collect()
            }
            Ask::Link => towns().flat_map(|(from, _)| self.links_from(nation, from)).collect(),
            Ask::Grow => towns()
                .map(|(town, it)| (town, (percent_of(it.people, 100 + size) / 5 + 1) * 5))
                .filter(|&(town, people)| people > self.homes(town))
                .map(|(town, people)| Task::Grow { town, people })
                .collect(),
            Ask::Build(work) => Vec::from_iter(more(work)),
            Ask::BuildInvented => {
                let invented = self.inventions(nation).flat_map(|id| self.rules.works_of(id));
                // A work that uses itself up could be gone before it is counted.
                let lasts = |&work: &WorkId| {
                    self.rules.structure(work).is_some_and(|it| it.lake_turns == 0 && it.silts_cm == 0)
                };
                invented.filter(lasts).filter_map(more).collect()
            }
            Ask::Settle => {
                let is_free =
                    |&tile: &Pos| self.plot(tile).site == Some(Site::Village) && self.has_find(nation, tile);
                let villages = self.land.plots.positions().filter(is_free);
                villages
                    .filter(|&tile| self.is_near_land_of(nation, tile, VILLAGE_REACH))
                    .map(Task::Settle)
                    .collect()
            }
            Ask::Supply => {
                let largest = Ware::ALL
                    .map(|ware| share(ware.good()))
                    .into_iter()
                    .max_by_key(|&it| self.usual_worth(it));
                Vec::from_iter(
                    largest.filter(|&goods| self.usual_worth(goods) >= LEAST_SUPPLY).map(Task::Pay),
                )
            }
            Ask::Endow => Vec::from_iter(
                Some(share(Good::Money)).filter(|it| it.money >= (10 * row.points).max(1)).map(Task::Pay),
            ),
        }
    }

    /// For each named water beside a nation's land with room for them, `more` tiles than it has dry there.
    fn drainings(&self, nation: NationId, more: i32) -> Vec<Task> {
        let is_open = |&&tile: &&Pos| {
            let plot = self.plot(tile);
            self.knows(nation, tile) && !plot.is_dry() && plot.owner().is_none_or(|owner| owner == nation)
        };
        let has_room = |tiles: &[Pos]| {
            let open = || tiles.iter().filter(is_open);
            open().count() as i32 >= more
                && open().any(|&tile| self.is_near_land_of(nation, tile, WATER_REACH))
        };
        let waters = self.named_waters.iter().filter(|(_, it)| has_room(&it.tiles));
        waters
            .map(|(&water, _)| Task::Drain { water, tiles: self.dry_tiles_of(water, nation) + more })
            .collect()
    }

    /// The nation's towns that have a port, or a place for one, far enough along the known water from a port of `from`.
    fn links_from(&self, nation: NationId, from: SettlementId) -> Vec<Task> {
        let Some(port) = self.province_tiles(from).find(|&tile| self.plot(tile).port().is_some()) else {
            return Vec::new();
        };
        let water: Vec<Pos> = self.land.waterway(port).take_while(|&tile| self.knows(nation, tile)).collect();
        let is_quay = |tile: Pos| {
            let plot = self.plot(tile);
            (plot.port().is_some() || plot.is_vacant() && plot.wetness() < Wetness::Deep)
                && tile.distance(port) >= self.rules.commerce.routes.shortest_tiles
                && self.land.waterway(tile).next().is_some_and(|next| water.contains(&next))
        };
        let others = self.settlements_of(nation).map(|(id, _)| id).filter(|&to| to != from);
        others
            .filter(|&to| !self.is_linked(nation, [from, to]) && self.province_tiles(to).any(is_quay))
            .map(|to| Task::Link(from, to))
            .collect()
    }

    /// What goods are worth in money at the usual prices.
    pub fn usual_worth(&self, goods: Goods) -> i32 {
        let cents = |ware: Ware| i64::from(goods[ware.good()]) * i64::from(self.rules.ware(ware).usual_cents);
        (Ware::ALL.map(cents).iter().sum::<i64>() / i64::from(CENTS)).min(i32::MAX as i64 / 2) as i32
            + goods.money
    }

    /// The price of `given`, in the other good of which a nation has least. Food would only spoil.
    fn exchange(&self, nation: NationId, given: Goods) -> Goods {
        let store = self.nation(nation).goods;
        let others =
            [Good::Production, Good::Tools, Good::Money].into_iter().filter(|&good| given[good] == 0);
        let good =
            others.min_by_key(|&good| self.usual_worth(Goods::of(good, store[good]))).unwrap_or(Good::Money);
        let a_hundred = self.usual_worth(Goods::of(good, 100)).max(1);
        let paid = i64::from(self.usual_worth(given)) * i64::from(self.rules.growth.board.supply_percent);
        Goods::of(good, (paid / i64::from(a_hundred)).min(1_000_000) as i32)
    }
}

fn is_about_the_same(a: Task, b: Task) -> bool {
    match (a, b) {
        (Task::Drain { water: a, .. }, Task::Drain { water: b, .. }) => a == b,
        (Task::Build { work: a, .. }, Task::Build { work: b, .. }) => a == b,
        _ => a == b,
    }
}
