//! The names of a map's marshes, meres and inlets, and the prize for draining a large one first.

use std::cmp::Reverse;

use pathfinding::prelude::bfs_reach;
use rand::RngExt;

use crate::game::messages::{Event, GrowthNews, Happening};
use crate::game::state::{Game, NamedWater};
use crate::game::types::{Goods, NationId, Purpose, WaterId, WaterKind, dice};
use crate::grid::{Grid, Pos};
use crate::mapgen::Waters;

/// A named water lies within this square of a distance from its middle, so that one ring or two can take it in.
const SPREAD_SQUARED: i32 = 5;

impl Game {
    /// What kind of water a tile was in 1400, if a ring could drain it.
    fn water_kind(&self, tile: Pos) -> Option<WaterKind> {
        let plot = self.plot(tile);
        let kind = match plot.waters {
            None => WaterKind::Marsh,
            Some(Waters::Lake) => WaterKind::Mere,
            Some(Waters::Sea) => WaterKind::Inlet,
        };
        let is_in_reach =
            kind != WaterKind::Inlet || plot.natural_ground_cm() >= self.rules.growth.waters.deepest_sea_cm;
        let is_open = plot.channel.is_none() && !plot.settled && self.land.plots.ring(tile) > 0;
        (plot.altitude <= 0 && is_in_reach && is_open).then_some(kind)
    }

    /// Parts the low ground into compact waters, the roundest first, and names each after its commonest kind.
    pub(in crate::game) fn name_waters(&mut self) {
        let (rules, side) = (&self.rules.growth.waters, self.size.width());
        let mut unnamed = Grid::from_fn(side, side, |tile| self.water_kind(tile));
        let first_name = dice(self.seed(), Purpose::WaterNames, 0).random_range(0..1000);
        let mut waters: Vec<NamedWater> = Vec::new();
        loop {
            let company =
                |tile: &Pos| self.land.around(*tile, 1).filter(|&near| unnamed[near].is_some()).count();
            let middles = unnamed.positions().filter(|&tile| unnamed[tile].is_some());
            let Some(middle) = middles.max_by_key(|tile| (company(tile), Reverse(*tile))) else { break };
            let joins =
                |tile: Pos| unnamed[tile].is_some() && tile.distance_squared(middle) <= SPREAD_SQUARED;
            let onward = |&tile: &Pos| unnamed.neighbours(tile).map(|it| it.1).filter(|&next| joins(next));
            let mut tiles: Vec<Pos> = bfs_reach(middle, onward).collect();
            tiles.sort_by_key(|tile| tile.distance_squared(middle));
            tiles.truncate(rules.tiles.1 as usize);
            let kinds: Vec<_> = tiles.iter().filter_map(|&tile| unnamed[tile].take()).collect();
            let kind =
                WaterKind::ALL.into_iter().max_by_key(|kind| kinds.iter().filter(|it| *it == kind).count());
            if let Some(kind) = kind.filter(|_| tiles.len() >= rules.tiles.0 as usize) {
                let (names, earlier) =
                    (&rules.names[&kind], waters.iter().filter(|it| it.kind == kind).count());
                let name = &names[(first_name + earlier) % names.len()];
                let name = match earlier / names.len() {
                    0 => name.clone(),
                    round => format!("{name} {}", round + 1),
                };
                waters.push(NamedWater { name, kind, size: tiles.len(), tiles, winner: None });
            }
        }
        self.named_waters = (0..).map(WaterId).zip(waters).collect();
    }

    pub fn named_water_at(&self, tile: Pos) -> Option<(WaterId, &NamedWater)> {
        self.named_waters
            .iter()
            .find(|(_, water)| water.tiles.contains(&tile))
            .map(|(&id, water)| (id, water))
    }

    /// The tiles of a water that a nation holds dry.
    pub fn dry_tiles_of(&self, water: WaterId, nation: NationId) -> i32 {
        let plots =
            self.named_waters.get(&water).into_iter().flat_map(|it| &it.tiles).map(|&tile| self.plot(tile));
        plots.filter(|plot| plot.is_reclaimed() && plot.owner() == Some(nation)).count() as i32
    }

    /// The dry tiles that win a water. None if it is no prize, or has been won.
    pub fn tiles_to_win(&self, water: &NamedWater) -> Option<i32> {
        let rules = &self.rules.growth.waters;
        let is_open = water.size >= rules.prize_tiles && water.winner.is_none();
        is_open.then_some((water.size * rules.prize_percent).div_ceil(100) as i32)
    }

    /// The goods and the points for winning a water.
    pub fn prize(&self, water: &NamedWater) -> (Goods, i32) {
        let rules = &self.rules.growth.waters;
        (rules.prize * water.size as i32, rules.prize_points * water.size as i32)
    }

    /// Gives each prize that has been won, and tells the nations that know the water and the winner.
    pub(super) fn award_prizes(&mut self) -> Vec<Event> {
        let winner = |(&id, water): (&WaterId, &NamedWater)| {
            let needed = self.tiles_to_win(water)?;
            let best = self.nation_ids().max_by_key(|&nation| self.dry_tiles_of(id, nation))?;
            (self.dry_tiles_of(id, best) >= needed).then(|| (id, best, self.prize(water)))
        };
        let mut events = Vec::new();
        for (water, by, (goods, points)) in self.named_waters.iter().filter_map(winner).collect::<Vec<_>>() {
            self.named_waters.entry(water).and_modify(|it| it.winner = Some(by));
            self.nation_mut(by).goods += goods;
            self.growth_mut(by).renown += points;
            let knows_of_it = |&nation: &NationId| {
                (nation == by || self.has_met(nation, by))
                    && self.named_waters[&water].tiles.iter().any(|&tile| self.knows(nation, tile))
            };
            let what = Happening::Growth(GrowthNews::Prize { water, by });
            events.extend(
                self.nation_ids().filter(knows_of_it).map(|nation| Event { nation, what: what.clone() }),
            );
        }
        events
    }
}
