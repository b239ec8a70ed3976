//! From lines, blocks and brushes to cells and faces.

use std::collections::BTreeMap;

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

/// The cells along one side of a block.
pub fn outlet(block: &Block, side: Dir) -> impl Iterator<Item = Pos> {
    block.cells().filter(move |pos| !block.contains(pos.step(side)))
}

/// A face that a line runs along.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The cell to the line's left.
    pub left: Pos,
    /// The way from there to the line's right.
    pub across: Dir,
    /// The line's true length over that of its staircase of faces.
    pub share: f64,
}

impl Step {
    /// The face.
    pub fn face(&self) -> Edge {
        Edge::of(self.left, self.across)
    }

    /// The face's ends, in the line's order.
    pub fn corners(&self) -> [Pos; 2] {
        let [first, second] = self.face().corners();
        if matches!(self.across, Dir::South | Dir::West) { [first, second] } else { [second, first] }
    }
}

/// The unbroken chain of faces that follows a line most closely, as far as it lies on the grid.
pub fn steps_along(frame: &Frame, line: &[Point]) -> Vec<Step> {
    let mut steps = Vec::new();
    for pair in line.windows(2) {
        let Some([from, to]) = clipped(frame, [pair[0], pair[1]].map(|point| frame.to_cells(point))) else {
            continue;
        };
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
        let share = (dx * dx + dy * dy).sqrt() / (dx + dy);
        let corner = |[x, y]: [f64; 2]| {
            Pos::new((x.round() as i32).clamp(0, frame.width), (y.round() as i32).clamp(0, frame.height))
        };
        let (from, to) = (corner(from), corner(to));
        let off_course =
            |at: Pos| ((at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x)).abs();
        let (mut at, first) = (from, steps.len());
        while at != to {
            let sideways = Pos::new(at.x + (to.x - at.x).signum(), at.y);
            let upright = Pos::new(at.x, at.y + (to.y - at.y).signum());
            let goes_sideways =
                upright == at || (sideways != at && off_course(sideways) <= off_course(upright));
            let next = if goes_sideways { sideways } else { upright };
            let (left, across) = match (next.x - at.x, next.y - at.y) {
                (1, _) => (Pos::new(at.x, at.y - 1), Dir::South),
                (-1, _) => (next, Dir::North),
                (_, 1) => (at, Dir::West),
                _ => (Pos::new(at.x - 1, next.y), Dir::East),
            };
            steps.push(Step { left, across, share });
            at = next;
        }
        // A step along the grid's edge carries no water, so the others stand for its length too.
        let grid = Block { columns: 0..frame.width, rows: 0..frame.height };
        let is_inner = |step: &&Step| step.face().sides().iter().all(|&side| grid.contains(side));
        let (all, inner) = (steps.len() - first, steps[first..].iter().filter(is_inner).count());
        for step in steps[first..].iter_mut().filter(|_| inner < all) {
            step.share = (share * all as f64 / inner as f64).min(1.0);
        }
    }
    steps
}

/// The part of a straight line, in columns and rows, that lies on a grid or within half a cell of it.
fn clipped(frame: &Frame, [from, to]: [[f64; 2]; 2]) -> Option<[[f64; 2]; 2]> {
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    for (axis, count) in [frame.width, frame.height].into_iter().enumerate() {
        let [one, other] =
            [-0.5, f64::from(count) + 0.5].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
    }
    let at = |part: f64| {
        if part == 1.0 { to } else { [0, 1].map(|axis| from[axis] + part * (to[axis] - from[axis])) }
    };
    (first <= last).then(|| [at(first), at(last)])
}

/// Faces joined into as few lines of corners as is easy.
pub fn chains(faces: impl IntoIterator<Item = Edge>) -> Vec<Vec<Pos>> {
    let mut links: BTreeMap<Pos, Vec<Pos>> = BTreeMap::new();
    for [one, other] in faces.into_iter().map(Edge::corners) {
        links.entry(one).or_default().push(other);
        links.entry(other).or_default().push(one);
    }
    // Loose ends come first, so that an open line is followed from end to end. A crossing may start two.
    let mut starts: Vec<_> = links.iter().map(|(&corner, next)| (next.len() % 2 == 0, corner)).collect();
    starts.sort_unstable();
    let mut lines = Vec::new();
    for &(_, mut at) in starts.iter().chain(&starts) {
        let mut line = vec![at];
        while let Some(next) = links.get_mut(&at).and_then(Vec::pop) {
            links.entry(next).or_default().retain(|&back| back != at);
            line.push(next);
            at = next;
        }
        lines.extend(Some(line).filter(|line| line.len() > 1));
    }
    lines
}
