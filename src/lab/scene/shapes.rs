//! From lines, blocks and brushes to cells and faces.

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Edge, Pos};
use crate::lab::raster::{Block, Frame, Point};

/// A round brush that fades towards its rim.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brush {
    /// The cell under its middle.
    pub centre: Pos,
    /// Its radius in cells.
    pub radius: i32,
}

impl Brush {
    /// The cells under it, on the grid or off it, each with the brush's strength there from 0 to 1.
    pub fn cells(self) -> impl Iterator<Item = (Pos, f64)> {
        self.centre.within(self.radius).filter_map(move |pos| {
            let inside =
                1.0 - f64::from(pos.distance_squared(self.centre)) / f64::from(self.radius + 1).powi(2);
            (inside > 0.0).then_some((pos, inside * inside))
        })
    }

    /// The square around it.
    pub fn block(self) -> Block {
        let around = |middle: i32| middle - self.radius..middle + self.radius + 1;
        Block { columns: around(self.centre.x), rows: around(self.centre.y) }
    }
}

/// The faces on these sides of each cell of a block.
pub fn faces_of<const N: usize>(block: &Block, sides: [Dir; N]) -> impl Iterator<Item = Edge> + use<N> {
    block.cells().flat_map(move |pos| sides.map(|side| Edge::of(pos, side)))
}

/// The cells along one side of a block.
pub fn outlet(block: &Block, side: Dir) -> impl Iterator<Item = Pos> {
    block.cells().filter(move |pos| !block.contains(pos.step(side)))
}

/// The unbroken chain of faces that follows a line most closely. Its points must lie on the grid.
pub fn faces_along(frame: &Frame, line: &[Point]) -> Vec<Edge> {
    let corner = |point: Point| {
        let [x, y] = frame.to_cells(point);
        Pos::new((x.round() as i32).clamp(0, frame.width), (y.round() as i32).clamp(0, frame.height))
    };
    let mut faces = Vec::new();
    for pair in line.windows(2) {
        let (from, to) = (corner(pair[0]), corner(pair[1]));
        let off_course =
            |at: Pos| ((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x)).abs();
        let mut at = from;
        while at != to {
            let across = Pos::new(at.x + (to.x - at.x).signum(), at.y);
            let along = Pos::new(at.x, at.y + (to.y - at.y).signum());
            if along == at || (across != at && off_course(across) <= off_course(along)) {
                faces.push(Edge::SouthOf(Pos::new(at.x.min(across.x), at.y - 1)));
                at = across;
            } else {
                faces.push(Edge::EastOf(Pos::new(at.x - 1, at.y.min(along.y))));
                at = along;
            }
        }
    }
    faces
}
