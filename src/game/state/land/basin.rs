//! Which tiles share their water: the basin that a mill drains, and where it leaks.

use std::collections::{BTreeMap, VecDeque};

use super::Land;
use crate::game::ruleset::Ruleset;
use crate::game::types::scale::{CALM_SEA_CM, TIDE_CM};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::Waters;

/// The tiles whose water can run to one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basin {
    /// Its tiles, the starting one among them.
    Closed(Vec<Pos>),
    /// The shortest way from the starting tile to the open sea, or to where a river leaves the map.
    Open(Vec<Pos>),
}

impl Land {
    /// The basin that `start` lies in, at high tide or at its own water's level if that is higher.
    pub fn basin(&self, start: Pos) -> Basin {
        let level_cm = (self.plots[start].surface_cm() + 1).max(CALM_SEA_CM + TIDE_CM);
        let mut reached_from = BTreeMap::from([(start, start)]);
        let mut queue = VecDeque::from([start]);
        while let Some(tile) = queue.pop_front() {
            if self.is_held(tile) {
                let back = |&tile: &Pos| (tile != start).then(|| reached_from[&tile]);
                let mut way: Vec<Pos> = std::iter::successors(Some(tile), back).collect();
                way.reverse();
                return Basin::Open(way);
            }
            for (side, next) in self.plots.neighbours(tile) {
                // Water that stands lower beyond a bank cannot come over it, however high it stands here.
                let head_cm = level_cm.min(self.plots[next].surface_cm().max(CALM_SEA_CM + TIDE_CM) + 1);
                if self.sill_cm(next, side.opposite()) < head_cm && !reached_from.contains_key(&next) {
                    reached_from.insert(next, tile);
                    queue.push_back(next);
                }
            }
        }
        Basin::Closed(reached_from.into_keys().collect())
    }

    /// The level that water must top to flow from a tile to its neighbour.
    pub fn sill_cm(&self, from: Pos, flow: Dir) -> i32 {
        let edge = Edge::of(from, flow);
        let river = self.river_across(edge);
        let ground_cm = match river {
            Some(_) => {
                edge.sides().iter().filter_map(|&tile| self.plots[tile].channel).map(|c| c.bed_cm).max()
            }
            None => None,
        }
        .unwrap_or_else(|| self.grounds_cm(edge).1);
        match self.dikes.get(&edge) {
            Some(dike) if dike.stops(flow) && river != Some((from, flow)) => ground_cm.max(dike.crest_cm),
            _ => ground_cm,
        }
    }

    /// Whether water from beyond the map stands in this tile.
    pub fn is_held(&self, tile: Pos) -> bool {
        let plot = &self.plots[tile];
        let leaves_map = |flow: Dir| !self.plots.contains(tile.step(flow));
        self.plots.ring(tile) == 0
            && (plot.waters == Some(Waters::Sea)
                || plot.channel.and_then(|c| c.downstream).is_some_and(leaves_map))
    }

    /// Whether a boat floats on a tile.
    pub fn floats(&self, tile: Pos) -> bool {
        self.plots[tile].floats()
    }

    /// Whether a boat can pass from a tile to its neighbour. A standing dike bars it unless its gate is open.
    pub fn is_navigable(&self, from: Pos, dir: Dir) -> bool {
        self.floats(from.step(dir)) && self.dike(from, dir).is_none_or(|dike| dike.lets_boats_pass())
    }

    /// Whether boats can sail from a tile to enough water for a port.
    pub fn has_waterway(&self, rules: &Ruleset, quay: Pos) -> bool {
        self.waterway(quay).nth(rules.units.navigable_tiles - 1).is_some()
    }

    /// The water that boats reach from a tile, nearest first. The tile itself may be a dry quay.
    pub fn waterway(&self, quay: Pos) -> impl Iterator<Item = Pos> {
        let onward = move |&tile: &Pos| {
            self.plots
                .neighbours(tile)
                .filter(move |&(dir, _)| self.is_navigable(tile, dir))
                .filter(move |&(dir, next)| {
                    tile == quay || self.plots[tile].shares_water(dir, &self.plots[next])
                })
                .map(|(_, next)| next)
        };
        pathfinding::prelude::bfs_reach(quay, onward).skip(1)
    }
}
