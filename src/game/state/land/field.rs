//! The land as the solver takes it: one field, with a barrier on every face of a dike and the map's rim held.

use super::{Cell, DikeGate, Land, TileCells, course};
use crate::game::types::scale::{Detail, units};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::Waters;
use crate::water::{CellKind, Field, Gate};

/// Cells that follow the tide and the surge.
pub(in crate::game) const SEA: CellKind = CellKind::Sea(0);

/// Cells where a river leaves the map over land. They back up in a river flood.
const OUTFALL: CellKind = CellKind::Sea(1);

impl Land {
    pub fn field(&self) -> Field {
        let mut field = self.bare_field();
        for (cell, kind) in self.held_cells() {
            field.set_kind(cell, kind);
        }
        for (face, barrier) in self.dikes.keys().flat_map(|&edge| self.barriers_on(edge)) {
            barrier.into_iter().for_each(|(crest, gate)| field.set_barrier(face, crest, gate));
        }
        field
    }

    /// The cells alone.
    pub(in crate::game) fn bare_field(&self) -> Field {
        let (side, (width, height)) = (self.detail.cells(), self.plots.size());
        let mut field = Field::new(Grid::filled(width * side, height * side, 0));
        for tile in self.plots.positions() {
            for (y, row) in (0..).zip(self.cells_of(tile).chunks(side as usize)) {
                for (at, cell) in (field.bed.offset(self.detail.cell_in(tile, 0, y))..).zip(row) {
                    (field.bed.values_mut()[at], field.depth.values_mut()[at]) = (cell.bed, cell.depth);
                    (field.east.values_mut()[at], field.south.values_mut()[at]) = (cell.east, cell.south);
                }
            }
        }
        field
    }

    /// Takes the cells back from the solver.
    pub(in crate::game) fn take_cells(&mut self, field: &Field) {
        self.cells = cells_in(field, self.detail);
    }

    /// Only the map's rim is held to the sea's level, so that shallows inside it can be diked and drained.
    pub(in crate::game) fn held_cells(&self) -> Vec<(Pos, CellKind)> {
        let mut held = Vec::new();
        for (tile, plot) in self.plots.iter().filter(|&(tile, _)| self.plots.ring(tile) == 0) {
            for side in Dir::ALL.into_iter().filter(|&side| !self.plots.contains(tile.step(side))) {
                let rim = self.detail.side_of(tile, side).cells();
                if plot.waters == Some(Waters::Sea) {
                    held.extend(rim.map(|cell| (cell, SEA)));
                } else if plot.channel.is_some_and(|channel| channel.downstream == Some(side)) {
                    held.extend(rim.map(|cell| (cell, OUTFALL)));
                }
            }
        }
        held
    }

    /// The crest and the gate, if any, on each face of an edge.
    pub fn barriers_on(&self, edge: Edge) -> impl Iterator<Item = (Edge, Option<(i32, Gate)>)> {
        let standing = self.dikes.get(&edge).filter(|dike| !dike.is_breached());
        let barrier = standing.and_then(|dike| match dike.gate {
            DikeGate::Closed => Some((units(dike.crest_cm), Gate::Shut)),
            DikeGate::Sluice(flow) => Some((units(dike.crest_cm), Gate::OpenTowards(flow))),
            DikeGate::Open => None,
        });
        // A river passes under a dike through a sluice of its own, which a surge cannot run up.
        let river = self.river_across(edge).map(|(_, flow)| (course::crossing(self.detail, edge), flow));
        (0..).zip(self.detail.faces_of(edge)).map(move |(along, face)| match &river {
            Some((faces, flow)) if faces.contains(&along) => {
                (face, barrier.map(|it| (it.0, Gate::OpenTowards(*flow))))
            }
            _ => (face, barrier),
        })
    }
}

/// Cuts a field up into tiles.
pub(super) fn cells_in(field: &Field, detail: Detail) -> Grid<TileCells> {
    let side = detail.cells() as usize;
    let of_tile = |tile: Pos| {
        let first = field.bed.offset(detail.cell_in(tile, 0, 0));
        let places = (0..detail.cell_count())
            .map(|index| first + index / side * field.width() as usize + index % side);
        let [bed, depth, east, south] =
            [&field.bed, &field.depth, &field.east, &field.south].map(Grid::values);
        TileCells::Shaped(
            places
                .map(|at| Cell { bed: bed[at], depth: depth[at], east: east[at], south: south[at] })
                .collect(),
        )
    };
    Grid::from_fn(field.width() / detail.cells(), field.height() / detail.cells(), of_tile)
}
