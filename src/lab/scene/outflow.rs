//! Outflows: where water leaves the grid as if its valley went on at a steady slope.

use serde::{Deserialize, Serialize};

use super::Region;
use crate::grid::{Dir, Edge, Pos};
use crate::lab::raster::Block;
use crate::water::{CLOSED, CellKind, Field, Gate};

/// Cells that swallow water, and let it in no faster than it flows at normal depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outflow {
    /// Its cells.
    pub region: Region,
    /// How far the water's surface falls over one cell.
    pub drop_m: f64,
}

impl Outflow {
    /// Each cell of land beside it, with the side on which the outflow lies.
    fn shore(&self, field: &Field) -> Vec<(Pos, Dir)> {
        let sides = self.region.outline().flat_map(|face| {
            let [first, second] = face.sides();
            [(first, face.forward()), (second, face.forward().opposite())]
        });
        let is_inside = |pos| self.region.overlaps(&Block::cell(pos));
        let is_shore = |&(pos, dir): &(Pos, Dir)| {
            field.kind(pos) == CellKind::Land
                && field.kind(pos.step(dir)) != CellKind::Wall
                && !is_inside(pos)
        };
        sides.filter(is_shore).collect()
    }

    /// The way out, to the east and to the south. There is none if land lies all around it.
    pub fn direction(&self, field: &Field) -> Option<[f64; 2]> {
        let offsets = self.shore(field).into_iter().map(|(_, dir)| dir.offset());
        let (east, south) = offsets.fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
        let [east, south] = [east, south].map(f64::from);
        let length = (east * east + south * south).sqrt();
        (length > 0.0).then(|| [east / length, south / length])
    }

    /// Gives each face of its shore that face's part of the slope. Those along the flow or against it are closed.
    pub(super) fn open(&self, field: &mut Field) {
        let [east, south] = self.direction(field).unwrap_or_default();
        for (pos, dir) in self.shore(field) {
            match f64::from(dir.offset().0) * east + f64::from(dir.offset().1) * south {
                part if part > 0.0 => field.set_outlet(Edge::of(pos, dir), part * self.drop_m),
                _ => field.set_barrier(Edge::of(pos, dir), CLOSED, Gate::Shut),
            }
        }
    }

    /// Takes that away again.
    pub(super) fn close(&self, field: &mut Field) {
        self.shore(field).into_iter().for_each(|(pos, dir)| field.remove_barrier(Edge::of(pos, dir)));
    }
}
