//! The ground and its water: tiles, dikes, and the solver's field beneath them.
//!
//! Tiles and dikes are the truth. The field's beds, barriers and held cells follow from them, and each tile's
//! `depth_cm` follows from the field.

mod basin;
mod bed;
mod dike;
mod ground;
mod plot;
mod stored;

pub use basin::Basin;
pub use bed::channel_cells;
pub use dike::{Dike, DikeGate};
pub use plot::{Building, Channel, Claim, Farm, Mill, Plot, Port, Structure, Wetness};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::types::scale::{
    CALM_SEA_CM, LEVEL_CM, TILE_CELLS, cells_of, centimetres, faces_of, side_cell, units,
};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::{Map, Mouth, Waters};
use crate::water::{CellKind, Field, Gate, Ledger};

/// Cells that follow the tide and the surge.
pub(in crate::game) const SEA: CellKind = CellKind::Sea(0);

/// Cells where a river leaves the map over land. They back up in a river flood.
const OUTFALL: CellKind = CellKind::Sea(1);

const CHANNEL_DEPTH_CM: i32 = 100;

/// The water that a channel holds when the river is calm.
pub(in crate::game) const RIVER_DEPTH_CM: i32 = 45;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "stored::StoredLand", try_from = "stored::StoredLand")]
pub struct Land {
    pub plots: Grid<Plot>,
    pub dikes: BTreeMap<Edge, Dike>,
    pub field: Field,
    /// Every unit of water since the land was made. Its first filling counts as added.
    pub ledger: Ledger,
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
        Self::at_rest(plots)
    }

    /// Land without dikes, whose water stands at the water table.
    pub(in crate::game) fn at_rest(plots: Grid<Plot>) -> Self {
        let mut land = Self::dry(plots, BTreeMap::new());
        for tile in land.plots.positions() {
            land.fill(tile, CALM_SEA_CM);
        }
        land.measure_depths();
        land
    }

    /// Land with no water in its field yet.
    pub(in crate::game) fn dry(plots: Grid<Plot>, dikes: BTreeMap<Edge, Dike>) -> Self {
        let field = Field::new(bed::bed(&plots));
        Self::on_field(plots, dikes, field, Ledger::default())
    }

    fn on_field(plots: Grid<Plot>, dikes: BTreeMap<Edge, Dike>, field: Field, ledger: Ledger) -> Self {
        let mut land = Self { plots, dikes, field, ledger };
        for (cell, kind) in land.held_cells() {
            land.field.set_kind(cell, kind);
        }
        land.place_barriers();
        land
    }

    /// Only the map's rim is held to the sea's level, so that shallows inside it can be diked and drained.
    pub(in crate::game) fn held_cells(&self) -> Vec<(Pos, CellKind)> {
        let mut held = Vec::new();
        for (tile, plot) in self.plots.iter().filter(|&(tile, _)| self.plots.ring(tile) == 0) {
            for side in Dir::ALL.into_iter().filter(|&side| !self.plots.contains(tile.step(side))) {
                if plot.waters == Some(Waters::Sea) {
                    held.extend((0..TILE_CELLS).map(|along| (side_cell(tile, side, along), SEA)));
                } else if plot.channel.is_some_and(|channel| channel.downstream == Some(side)) {
                    held.extend((0..TILE_CELLS).map(|along| (side_cell(tile, side, along), OUTFALL)));
                }
            }
        }
        held
    }

    /// Fills a tile to a level, and its channel as a calm river would.
    pub(in crate::game) fn fill(&mut self, tile: Pos, level_cm: i32) {
        let river_cm = self.plots[tile].channel.map_or(i32::MIN, |channel| channel.bed_cm + RIVER_DEPTH_CM);
        let level = units(if self.plots[tile].has_river() { level_cm.max(river_cm) } else { level_cm });
        for cell in cells_of(tile) {
            self.set_depth(cell, (level - self.field.bed[cell]).max(0));
        }
    }

    /// Changes a cell's water outside the solver, and enters the change in the ledger.
    pub(in crate::game) fn set_depth(&mut self, cell: Pos, depth: i32) {
        let change = i64::from(depth - self.field.depth[cell]);
        self.ledger += Ledger { added: change.max(0), removed: (-change).max(0) };
        self.field.depth[cell] = depth;
    }

    /// Rebuilds a tile's cells after its ground has moved. Earth that is heaped into water takes its place.
    pub(in crate::game) fn reshape(&mut self, tile: Pos) {
        for (cell, height) in bed::tile_bed(&self.plots, tile).collect::<Vec<_>>() {
            let risen = (height - self.field.bed[cell]).max(0);
            self.set_depth(cell, (self.field.depth[cell] - risen).max(0));
            self.field.bed[cell] = height;
        }
        self.plots[tile].depth_cm = self.median_cm(tile, &self.field.depth);
    }

    /// Gives the field the barriers of the dikes as they are now.
    pub(in crate::game) fn place_barriers(&mut self) {
        self.field.clear_barriers();
        for edge in Vec::from_iter(self.dikes.keys().copied()) {
            self.place_barrier(edge);
        }
    }

    /// Brings the solver's barriers on one edge into line with its dike, if it has one.
    pub(in crate::game) fn place_barrier(&mut self, edge: Edge) {
        let standing = self.dikes.get(&edge).filter(|dike| !dike.is_breached());
        let (crest, gate) = match standing.map(|dike| (units(dike.crest_cm), dike.gate)) {
            Some((crest, DikeGate::Closed)) => (crest, Gate::Shut),
            Some((crest, DikeGate::Sluice(flow))) => (crest, Gate::OpenTowards(flow)),
            None | Some((_, DikeGate::Open)) => {
                return faces_of(edge).for_each(|it| self.field.remove_barrier(it));
            }
        };
        faces_of(edge).for_each(|face| self.field.set_barrier(face, crest, gate));
        // A river passes under a dike through a sluice of its own, which a surge cannot run up.
        if let Some((from, flow)) = self.river_across(edge) {
            self.field.set_barrier(Edge::of(bed::crossing(from, flow), flow), crest, Gate::OpenTowards(flow));
        }
    }

    /// The tile from which a river flows across an edge, and its direction.
    pub fn river_across(&self, edge: Edge) -> Option<(Pos, Dir)> {
        edge.sides().into_iter().find_map(|tile| {
            let flow = self.plots.get(tile)?.channel?.downstream?;
            (Edge::of(tile, flow) == edge).then_some((tile, flow))
        })
    }

    pub(in crate::game) fn measure_depths(&mut self) {
        for tile in self.plots.positions() {
            self.plots[tile].depth_cm = self.median_cm(tile, &self.field.depth);
        }
    }

    /// The median of `depths` over a tile's floor: the cells that are neither channel nor skirt.
    pub fn median_cm(&self, tile: Pos, depths: &Grid<i32>) -> i32 {
        let ground_cm = self.plots[tile].ground_cm();
        let floor = units(ground_cm - 1)..=units(ground_cm + bed::HUMMOCK_CM + 1);
        let mut found = [0; (TILE_CELLS * TILE_CELLS) as usize];
        let mut count = 0;
        for cell in cells_of(tile).filter(|&cell| floor.contains(&self.field.bed[cell])) {
            found[count] = depths[cell];
            count += 1;
        }
        if count == 0 { 0 } else { centimetres(*found[..count].select_nth_unstable(count / 2).1) }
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

    /// Whether the ledger accounts for every unit of water in the field.
    pub fn is_balanced(&self) -> bool {
        self.ledger.added.checked_sub(self.ledger.removed) == Some(self.field.volume())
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
