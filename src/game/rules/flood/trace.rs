//! Follows a flood back from a tile to where it came in.

use super::fast::FloodResult;
use crate::game::messages::{Inlet, Trace};
use crate::game::state::{Game, Wetness};
use crate::game::types::{Flood, FloodKind, NationId};
use crate::grid::{Dir, Edge, Pos};

/// A tile's surface is a median, so the water at one of its sides may have stood this much higher.
const SLACK_CM: i32 = 25;
/// The water takes the easy way: a crest that it only just tops counts as this many tiles of open ground.
const CREST_TILES: i32 = 12;

impl Game {
    /// The shortest way by which a flood can have reached a tile, from the sea's rim or from a river in flood.
    pub(super) fn trace(
        &self,
        nation: NationId,
        tile: Pos,
        flood: Option<Flood>,
        water: &FloodResult,
    ) -> Trace {
        let land = &self.land;
        let surface_cm = |tile: Pos| land.plots[tile].ground_cm() + water.peak_cm[tile];
        let upstream = |&tile: &Pos| {
            land.plots.neighbours(tile).filter_map(move |(side, from)| {
                let (edge, sill_cm) = (Edge::of(tile, side), land.sill_cm(from, side.opposite()));
                let is_wet = water.peak_cm[from] > 0 || land.plots[from].has_river();
                let was_open = water.breaches.iter().any(|breach| breach.0 == edge);
                let is_barred =
                    !was_open && land.dike(tile, side).is_some_and(|it| it.stops(side.opposite()));
                let passes = was_open || sill_cm < surface_cm(from) + SLACK_CM;
                (is_wet && passes).then_some((from, if is_barred { CREST_TILES } else { 1 }))
            })
        };
        let is_river_flood = flood.is_some_and(|flood| flood.kind == FloodKind::River);
        let is_origin = |&at: &Pos| land.is_held(at) || is_river_flood && land.plots[at].channel.is_some();
        let mut path =
            pathfinding::prelude::dijkstra(&tile, upstream, is_origin).map_or(vec![tile], |way| way.0);
        path.truncate(path.iter().take_while(|&&at| self.knows(nation, at)).count().max(1));
        path.reverse();

        let inlet = |(index, pair): (usize, &[Pos])| {
            let flow = Dir::between(pair[0], pair[1])?;
            let (edge, dike) = (Edge::of(pair[0], flow), land.dike(pair[0], flow)?);
            let inlet = if dike.is_breached() || water.breaches.iter().any(|breach| breach.0 == edge) {
                Inlet::Breach
            } else if land.sill_cm(pair[0], flow) < dike.crest_cm {
                Inlet::Gate
            } else {
                Inlet::OverCrest
            };
            Some((index, (edge, inlet)))
        };
        let first_dike = path.windows(2).enumerate().find_map(inlet);
        // The way over the open water says nothing.
        let is_water = |at: &&Pos| Wetness::at_depth(water.before_cm[**at]) >= Wetness::Flooded;
        let shore = path.iter().take_while(is_water).count().saturating_sub(1);
        path.drain(..first_dike.map_or(shore, |(index, _)| index.min(shore)));
        Trace { path, dike: first_dike.map(|(_, dike)| dike) }
    }
}
