//! Where a water board would put its dike: round the land of both members that the next great flood would reach.

use std::collections::BTreeSet;

use crate::game::rules::flood::{Surge, flood_levels_cm};
use crate::game::state::{Basin, Game, Stretch};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{Flood, FloodKind, NationId, Severity};
use crate::grid::{Dir, Edge, Grid, Pos};

/// A town counts for this many farms.
const TOWN_WORTH: i32 = 4;
/// A board builds higher than any nation can, up to this.
const HIGHEST_CREST_CM: i32 = 500;

struct Survey<'a> {
    game: &'a Game,
    members: [NationId; 2],
    floods: Vec<Flood>,
    surge: Surge<'a>,
    /// The tiles that the floods reach.
    is_reached: Grid<bool>,
    /// Where mills put their water, which no new ring may take in.
    outlets: BTreeSet<Pos>,
}

/// A dike, with the land that it shelters.
pub(super) type Layout = (Vec<Stretch>, BTreeSet<Pos>);

impl Game {
    /// The dike that does most for both members: one round land that they hold side by side, or else a length for each.
    pub(super) fn survey_for_board(&self, members: [NationId; 2]) -> Option<Layout> {
        let land = &self.land;
        let usual = self.rules.flood(FloodKind::Sea, Severity::TenYear, self.turn);
        let floods = self.by_quarter(self.coming_floods().last().map_or(usual, |it| it.1));
        let rim = land.plots.positions().filter(|&tile| land.is_held(tile));
        let (guard_cm, surge) =
            (flood_levels_cm(&land.plots, rim, |tile, side| land.sill_cm(tile, side)), self.surge());
        let is_reached = Grid::from_fn(guard_cm.width(), guard_cm.height(), |tile| {
            guard_cm[tile] < surge.level_cm(&floods, tile)
        });
        let outlets =
            land.plots.iter().filter_map(|(tile, plot)| Some(tile.step(plot.mill()?.outlet))).collect();
        let survey = Survey { game: self, members, floods, surge, is_reached, outlets };
        let most = self.rules.diplomacy.schemes.most_stretches;
        survey.best(&members, 2, most).or_else(|| {
            let [(mut stretches, mut area), other] =
                [survey.best(&members[..1], 1, most / 2)?, survey.best(&members[1..], 1, most / 2)?];
            let laid: Vec<Edge> = stretches.iter().map(|it| it.edge).collect();
            stretches.extend(other.0.into_iter().filter(|it| !laid.contains(&it.edge)));
            area.extend(other.1);
            Some((stretches, area))
        })
    }

    /// What a nation has to lose on some land, in farms.
    pub fn stake_in(&self, nation: NationId, tiles: impl IntoIterator<Item = Pos>) -> i32 {
        let own = tiles.into_iter().map(|tile| self.plot(tile)).filter(|plot| plot.owner() == Some(nation));
        own.map(|plot| if plot.settled { TOWN_WORTH } else { plot.building.is_some().into() }).sum()
    }
}

impl Survey<'_> {
    /// Of the areas within some reach of one tile, that in which the nation that gains least gains most.
    fn best(&self, nations: &[NationId], widest_reach: i32, most_stretches: usize) -> Option<Layout> {
        let land = &self.game.land;
        let centres = land.plots.positions().filter(|&tile| self.is_exposed(nations, tile));
        let areas =
            centres.flat_map(|centre| (0..=widest_reach).map(move |reach| self.area(nations, centre, reach)));
        let least_gain = |area: &BTreeSet<Pos>| {
            nations.iter().map(|&it| self.game.stake_in(it, area.iter().copied())).min()
        };
        let layouts = areas.filter(|area| least_gain(area) > Some(0)).map(|area| (self.rim(&area), area));
        layouts.filter(|(stretches, _)| (1..=most_stretches).contains(&stretches.len())).max_by_key(
            |(stretches, area)| (least_gain(area), area.len(), std::cmp::Reverse(stretches.len())),
        )
    }

    fn is_exposed(&self, nations: &[NationId], tile: Pos) -> bool {
        let plot = self.game.plot(tile);
        self.is_reached[tile]
            && plot.owner().is_some_and(|owner| nations.contains(&owner))
            && (plot.settled || plot.building.is_some())
            && plot.is_dry()
            && plot.channel.is_none()
            && plot.port().is_none()
            && !self.outlets.contains(&tile)
    }

    /// A polder is taken in whole, or a part of it would be cut off from its mill.
    fn area(&self, nations: &[NationId], centre: Pos, reach: i32) -> BTreeSet<Pos> {
        let land = &self.game.land;
        let mut area = BTreeSet::new();
        for tile in
            centre.within(reach).filter(|&tile| land.plots.contains(tile) && self.is_exposed(nations, tile))
        {
            if area.insert(tile)
                && land.plots[tile].is_polder()
                && let Basin::Closed(polder) = land.basin(tile)
            {
                area.extend(polder);
            }
        }
        area
    }

    /// The stretches that an area lacks, or that are too low.
    fn rim(&self, area: &BTreeSet<Pos>) -> Vec<Stretch> {
        let land = &self.game.land;
        let sides = area
            .iter()
            .flat_map(|&tile| land.plots.neighbours(tile).map(move |(side, next)| (tile, side, next)));
        let stretch = |(tile, side, next): (Pos, Dir, Pos)| {
            let (edge, inward) = (Edge::of(tile, side), side.opposite());
            let need_cm = self.surge.crest_needed(&self.floods, next, inward)?.crest_cm();
            let crest_cm = ((need_cm + LEVEL_CM - 1) / LEVEL_CM * LEVEL_CM).min(HIGHEST_CREST_CM);
            let keeper = land.dikes.get(&edge).map(|dike| dike.owner).or(land.plots[tile].owner())?;
            (land.sill_cm(next, inward) < crest_cm && self.members.contains(&keeper)).then_some(Stretch {
                edge,
                crest_cm,
                keeper,
            })
        };
        sides
            .filter(|&(.., next)| !area.contains(&next) && self.is_reached[next])
            .filter_map(stretch)
            .collect()
    }
}
