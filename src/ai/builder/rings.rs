//! New rings of dikes: round marsh to drain it, and round towns and fields to keep floods off.
//!
//! It tries every small rectangle, less the tiles that cannot be taken in. A dike or a dune that is there already
//! costs nothing, so rings come to lean on each other and on high ground.

use super::Mind;
use super::drainage::Outlets;
use super::project::Project;
use crate::game::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::{DikeWork, Goods, Plot, TileWork, Work, WorkId};
use crate::grid::{Edge, Grid, Pos};

/// How far beyond its borders a nation looks for land to drain.
const REACH: i32 = 3;
/// A polder that takes this many turns to pump dry is worth half as much.
const PATIENCE_TURNS: i32 = 20;
/// A deep polder's dikes bear more, and a breach there is the end of it, so it counts for this share.
const DEEP_PERCENT: i32 = 60;
/// Only the best rings are worked out in full.
const SHORTLIST: usize = 24;

/// What taking one tile into a ring would bring.
#[derive(Clone, Copy)]
struct Prospect {
    worth: i32,
    /// The price of the farm that most of that worth needs.
    outlay: i32,
    is_deep: bool,
}

impl Mind<'_> {
    pub(super) fn ring_projects(&self) -> Vec<Project> {
        let prospects = self.prospects();
        let mut areas = Vec::new();
        for corner in prospects.positions() {
            for width in 1..=self.skill.ring_side {
                for height in 1..=self.skill.ring_side {
                    areas.extend(self.area_in(&prospects, corner, Pos::new(width, height)));
                }
            }
        }
        let mut rated: Vec<(i64, i32, Vec<Pos>)> =
            areas.into_iter().filter_map(|area| self.rate(&prospects, area)).collect();
        rated.sort_unstable();
        let outlets = self.outlets();
        // A cramped corner offers many rings that differ by a tile. A few of them are enough.
        let mut offers = prospects.map(|_| 0);
        (rated.into_iter())
            .filter_map(|(_, worth, area)| self.ring_project(&area, worth, &outlets, &mut offers))
            .take(SHORTLIST)
            .collect()
    }

    /// The crest that a new ring round a tile will soon be raised to, where no waves come.
    pub(super) fn final_crest_cm(&self, tile: Pos) -> i32 {
        let needed_cm = (self.design_cm(tile) + LEVEL_CM - 1) / LEVEL_CM * LEVEL_CM;
        needed_cm.min(self.view.crest_limit_cm(self.me)).max(self.view.rules().dikes.first_crest_cm)
    }

    fn prospects(&self) -> Grid<Option<Prospect>> {
        let plots = &self.view.land().plots;
        let mut prospects = plots.map(|_| None);
        let mut is_near = plots.map(|_| false);
        for tile in self.view.territory(self.me).flat_map(|(tile, _)| tile.within(REACH)) {
            if plots.contains(tile) && !std::mem::replace(&mut is_near[tile], true) {
                prospects[tile] = self.prospect(tile);
            }
        }
        prospects
    }

    fn prospect(&self, tile: Pos) -> Option<Prospect> {
        let (plot, land) = (self.plot(tile), self.view.land());
        let is_deep = self.survey.is_deep(tile);
        let can_be_ringed = self.may_use(tile)
            && (!self.survey.is_sheltered(tile) || self.is_pond(tile))
            && !land.is_held(tile)
            && plot.channel.is_none()
            && plot.pool.is_none()
            && plot.port().is_none()
            && (self.reclaims || !self.survey.is_low(tile))
            && land.plots.neighbours(tile).all(|(_, next)| self.view.knows(self.me, next));
        can_be_ringed.then(|| {
            let open_cm = self.survey.guard_cm[tile];
            let ringed_cm = self.final_crest_cm(tile).max(open_cm);
            let saved = self.exposure(tile, open_cm) - self.exposure(tile, ringed_cm);
            let (farming, reclaimed) = match self.survey.is_low(tile) {
                true => (self.farming_gain(tile, ringed_cm), self.prices.reclaimed + self.bounty(tile)),
                false if self.owns(tile) => {
                    (self.farming_gain(tile, ringed_cm) - self.farming_gain(tile, open_cm).max(0), 0)
                }
                false => (0, 0),
            };
            let outlay =
                if farming > 0 { self.prices.of(self.view.rules().work(WorkId::FARM).cost) } else { 0 };
            let worth = saved + farming.max(0) + reclaimed;
            Prospect { worth: if is_deep { worth * DEEP_PERCENT / 100 } else { worth }, outlay, is_deep }
        })
    }

    /// The tiles of a rectangle that one ring can take in, if they reach all its sides.
    fn area_in(&self, prospects: &Grid<Option<Prospect>>, corner: Pos, size: Pos) -> Option<Vec<Pos>> {
        let (columns, rows) = (corner.x..corner.x + size.x, corner.y..corner.y + size.y);
        let depth_of = |tile: Pos| Some(prospects.get(tile)?.as_ref()?.is_deep);
        let first = columns.clone().map(|x| Pos::new(x, corner.y)).find(|&tile| depth_of(tile).is_some())?;
        let area = self.survey.spread(first, |tile| {
            columns.contains(&tile.x) && rows.contains(&tile.y) && depth_of(tile) == depth_of(first)
        });
        let reaches = |at: fn(&Pos) -> i32, end: i32| area.iter().any(|tile| at(tile) == end);
        let fills = reaches(|tile| tile.x, columns.start)
            && reaches(|tile| tile.x, columns.end - 1)
            && reaches(|tile| tile.y, rows.end - 1);
        fills.then_some(area)
    }

    /// The largest stretch of low tiles in an area, which one mill can drain.
    fn polder_in(&self, area: &[Pos]) -> Vec<Pos> {
        let mut largest = Vec::new();
        for &start in area.iter().filter(|&&tile| self.survey.is_low(tile)) {
            if !largest.contains(&start) {
                let stretch =
                    self.survey.spread(start, |tile| self.survey.is_low(tile) && area.contains(&tile));
                largest = std::cmp::max_by_key(stretch, largest, Vec::len);
            }
        }
        largest
    }

    /// The edges round an area that need a new dike.
    fn gaps<'a>(&'a self, area: &'a [Pos]) -> impl Iterator<Item = Edge> + 'a {
        let is_gap = |&(tile, side): &(Pos, _)| {
            self.survey.is_open(tile, side)
                && self.survey.sill_cm(tile, side) < self.view.rules().dikes.first_crest_cm
        };
        self.survey.rim(area).filter(is_gap).map(|(tile, side)| Edge::of(tile, side))
    }

    /// A ring's rough payback and its worth.
    fn rate(&self, prospects: &Grid<Option<Prospect>>, area: Vec<Pos>) -> Option<(i64, i32, Vec<Pos>)> {
        let polder = self.polder_in(&area);
        let pays = |tile: &&Pos| !self.survey.is_low(**tile) || polder.contains(tile);
        let (mut worth, mut farms) = (0, 0);
        for prospect in area.iter().filter(pays).filter_map(|&tile| prospects[tile]) {
            (worth, farms) = (worth + prospect.worth, farms + prospect.outlay);
        }
        let raising = self.prices.of(self.view.rules().work(DikeWork::Raise.id()).cost)
            * (self.final_crest_cm(area[0]) - self.view.rules().dikes.first_crest_cm)
            / LEVEL_CM;
        let (mut dikes, mut levels) = (0, 0);
        for edge in self.gaps(&area) {
            dikes += 1;
            levels +=
                (self.view.rules().dikes.first_crest_cm - self.view.land().grounds_cm(edge).0) / LEVEL_CM;
        }
        let mut cost = self.view.rules().work(DikeWork::Build.id()).cost * levels;
        worth -= dikes * self.dike_upkeep();
        if let Some(mill_site) = polder.iter().filter_map(|&tile| prospects[tile]).map(|it| it.worth).min() {
            let water: i32 = polder.iter().map(|&tile| CALM_SEA_CM - self.plot(tile).ground_cm()).sum();
            let turns = water / self.view.rules().work(WorkId::WINDMILL).pump_tile_cm;
            let miller = self.prices.of(Goods { money: self.view.rules().upkeep.mill, ..Goods::NONE });
            // A ring round one tile holds only its mill, and stands in the way of a better one.
            worth -= mill_site - self.prices.reclaimed / 2 + miller;
            worth = worth * PATIENCE_TURNS / (PATIENCE_TURNS + turns);
            cost += self.view.rules().work(WorkId::WINDMILL).cost;
        }
        // Farming and raising are projects of their own, so the ring is credited with only its share of what all will earn.
        let outlay = i64::from(self.prices.of(cost));
        let worth =
            (i64::from(worth) * outlay / (outlay + i64::from(farms + dikes * raising) / 2).max(1)) as i32;
        (worth > 0).then(|| (outlay * 100 / i64::from(worth), worth, area))
    }

    fn ring_project(
        &self,
        area: &[Pos],
        worth: i32,
        outlets: &Outlets,
        offers: &mut Grid<u32>,
    ) -> Option<Project> {
        if area.iter().all(|&tile| offers[tile] >= 3) {
            return None;
        }
        let mut works: Vec<Work> = self.gaps(area).map(|edge| Work::Dike(DikeWork::Build, edge)).collect();
        let low = self.polder_in(area);
        if !low.is_empty() && low.iter().all(|&tile| self.plot(tile).mill().is_none()) {
            let site = self.mill_site(&low, outlets, |next| !area.contains(&next))?;
            works.push(Work::Tile(TileWork::Windmill, site));
        }
        if self.stifles_a_mill(area) || works.iter().any(|&work| self.view.check_plan(self.me, work).is_err())
        {
            return None;
        }
        area.iter().for_each(|&tile| offers[tile] += 1);
        Some(Project { works, worth, ground: area.to_vec() })
    }

    /// Whether a ring would leave a mill beside it with only dry, diked land to pump onto.
    fn stifles_a_mill(&self, area: &[Pos]) -> bool {
        let plots = &self.view.land().plots;
        let takes_water = |(_, next): (_, Pos)| match area.contains(&next) {
            true => self.survey.is_low(next),
            false => !self.survey.is_sheltered(next),
        };
        self.survey.rim(area).map(|(tile, side)| tile.step(side)).any(|beside| {
            plots[beside].mill().is_some_and(|mill| area.contains(&beside.step(mill.outlet)))
                && !plots.neighbours(beside).any(takes_water)
        })
    }

    /// Whether new dikes among some works would shut a river's mouth or a port off from the sea.
    pub(super) fn dams_a_waterway(&self, works: &[Work]) -> bool {
        let built =
            |work: &Work| if let Work::Dike(DikeWork::Build, edge) = *work { Some(edge) } else { None };
        let new_dikes: Vec<Edge> = works.iter().filter_map(built).collect();
        if new_dikes.is_empty() {
            return false;
        }
        let land = self.view.land();
        let sea: Vec<Pos> = land.plots.positions().filter(|&tile| land.is_held(tile)).collect();
        let [before, after] = [&[][..], &new_dikes].map(|dikes| self.survey.levels_from(&sea, dikes));
        let needs_sea =
            |plot: &Plot| plot.channel.is_some() || plot.port().is_some_and(|port| !port.stranded);
        land.plots.iter().any(|(tile, plot)| needs_sea(plot) && after[tile] > before[tile])
    }
}
