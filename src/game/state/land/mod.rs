//! The ground and its water: tiles, dikes, and the cells beneath them.
//!
//! Tiles and dikes are the truth. The cells' beds, and the barriers and held cells of the solver's field, follow from
//! them, and each tile's `depth_cm` follows from its cells.

mod basin;
mod bed;
mod cells;
mod course;
mod dike;
mod field;
mod ground;
mod hollows;
mod noise;
mod plot;
mod stored;
mod surveyed;

pub use basin::Basin;
pub use cells::{Cell, TileCells};
#[cfg(test)]
pub(in crate::game) use course::channel_cells;
pub use course::{river_curve, spring};
pub use dike::{Dike, DikeGate};
pub(in crate::game) use field::SEA;
pub use plot::{Building, Channel, Claim, Farm, Mill, Plot, Port, Structure, Wetness};
pub use surveyed::Surveyed;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::types::scale::{CALM_SEA_CM, Detail, LEVEL_CM};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::{Map, Mouth};
use crate::water::Ledger;

const CHANNEL_DEPTH_CM: i32 = 100;

/// The water that a channel holds when the river is calm.
pub(in crate::game) const RIVER_DEPTH_CM: i32 = 45;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "stored::StoredLand", try_from = "stored::StoredLand")]
pub struct Land {
    pub plots: Grid<Plot>,
    pub dikes: BTreeMap<Edge, Dike>,
    pub detail: Detail,
    cells: Grid<TileCells>,
    /// Every unit of water since the land was made. Its first filling counts as added. A view keeps none.
    pub ledger: Ledger,
    /// None on a map that was generated or drawn.
    pub surveyed: Option<Surveyed>,
}

impl Land {
    /// The land of a generated map, with its sea, lakes, marshes and rivers filled.
    pub fn new(map: &Map) -> Self {
        let mut plots = map.tiles.map(Plot::from_tile);
        for river in &map.rivers {
            let mut bed_cm = i32::MAX;
            for (i, &tile) in river.course.iter().enumerate() {
                let plot = &plots[tile];
                let own_bed_cm = plot.ground_cm() - if plot.waters.is_none() { CHANNEL_DEPTH_CM } else { 0 };
                // A deep lake does not drag the channel below it down to its own floor.
                bed_cm = bed_cm.max(-LEVEL_CM).min(own_bed_cm);
                let towards = |other: Option<&Pos>| Dir::between(tile, *other?);
                let upstream = towards(river.course[..i].last());
                let off_map = || Dir::ALL.into_iter().find(|&dir| !plots.contains(tile.step(dir)));
                let downstream = towards(river.course.get(i + 1))
                    .or_else(|| if river.mouth == Mouth::Drain { off_map() } else { None });
                plots[tile].channel = Some(Channel { upstream, downstream, bed_cm });
            }
        }
        Self::at_rest(plots, Detail::Coarse)
    }

    /// Land without dikes, whose water stands at the water table.
    pub(in crate::game) fn at_rest(plots: Grid<Plot>, detail: Detail) -> Self {
        let cells = plots.map(|_| TileCells::Still { level_cm: CALM_SEA_CM });
        let mut land = Self::of_cells(plots, BTreeMap::new(), detail, cells);
        land.shape_cells();
        land.measure_depths();
        land
    }

    pub(in crate::game) fn of_cells(
        plots: Grid<Plot>,
        dikes: BTreeMap<Edge, Dike>,
        detail: Detail,
        cells: Grid<TileCells>,
    ) -> Self {
        Self { plots, dikes, detail, cells, ledger: Ledger::default(), surveyed: None }
    }

    /// The same tiles and dikes at a detail. If that is another, their water stands still at its level.
    pub(in crate::game) fn at_detail(&self, detail: Detail) -> Self {
        if detail == self.detail {
            return self.clone();
        }
        let cells = self.plots.map(|plot| TileCells::Still { level_cm: plot.level_at_rest_cm() });
        let mut land = Self::of_cells(self.plots.clone(), self.dikes.clone(), detail, cells);
        land.surveyed = self.surveyed.clone();
        land.shape_cells();
        land
    }

    /// The tile from which a river flows across an edge, and its direction.
    pub fn river_across(&self, edge: Edge) -> Option<(Pos, Dir)> {
        edge.sides().into_iter().find_map(|tile| {
            let flow = self.plots.get(tile)?.channel?.downstream?;
            (Edge::of(tile, flow) == edge).then_some((tile, flow))
        })
    }

    /// The dike on one side of a tile.
    pub fn dike(&self, tile: Pos, side: Dir) -> Option<&Dike> {
        self.dikes.get(&Edge::of(tile, side))
    }

    /// Whether both sides of an edge lie on the map.
    pub fn has_edge(&self, edge: Edge) -> bool {
        let (Edge::EastOf(first) | Edge::SouthOf(first)) = edge;
        self.plots.contains(first) && self.plots.contains(edge.sides()[1])
    }

    /// The lower and the higher ground beside an edge.
    pub fn grounds_cm(&self, edge: Edge) -> (i32, i32) {
        let [a, b] = edge.sides().map(|tile| self.plots[tile].ground_cm());
        (a.min(b), a.max(b))
    }

    /// Every dike that joins up with the one on `edge`, and has the same owner, in the order of a walk along it.
    pub fn whole_dike(&self, edge: Edge) -> Vec<Edge> {
        let Some(owner) = self.dikes.get(&edge).map(|dike| dike.owner) else { return Vec::new() };
        let joined = |edge: &Edge| {
            let touching = edge.corners().into_iter().flat_map(edges_at);
            touching.filter(|other| self.dikes.get(other).is_some_and(|dike| dike.owner == owner))
        };
        pathfinding::prelude::dfs_reach(edge, joined).collect()
    }
}

/// The four edges that meet at the north-west corner of tile `corner`.
pub fn edges_at(corner: Pos) -> [Edge; 4] {
    let north_west = Pos::new(corner.x - 1, corner.y - 1);
    [
        Edge::of(corner, Dir::North),
        Edge::of(corner, Dir::West),
        Edge::EastOf(north_west),
        Edge::SouthOf(north_west),
    ]
}
