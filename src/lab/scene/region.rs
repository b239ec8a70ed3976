//! A set of cells of any shape.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::grid::{Edge, Pos};
use crate::lab::raster::{Block, Frame, Point, SAME};

/// Some cells of a row: its number and their columns.
type Run = (i32, Range<i32>);

/// Blocks that do not overlap, in the order of their first rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region(Vec<Block>);

impl From<Block> for Region {
    fn from(block: Block) -> Self {
        Self(Vec::from_iter(Some(block).filter(|block| !block.columns.is_empty() && !block.rows.is_empty())))
    }
}

impl FromIterator<Pos> for Region {
    fn from_iter<T: IntoIterator<Item = Pos>>(cells: T) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for Pos { x, y } in cells {
            match runs.last_mut() {
                Some((row, columns)) if (*row, columns.end) == (y, x) => columns.end += 1,
                _ => runs.push((y, x..x + 1)),
            }
        }
        Self::of_runs(runs)
    }
}

/// The union.
impl FromIterator<Region> for Region {
    fn from_iter<T: IntoIterator<Item = Region>>(regions: T) -> Self {
        Self::of_runs(regions.into_iter().flat_map(|region| Vec::from_iter(region.runs())).collect())
    }
}

impl Region {
    fn of_runs(mut runs: Vec<Run>) -> Self {
        runs.retain(|(_, columns)| !columns.is_empty());
        runs.sort_unstable_by_key(|(y, columns)| (*y, columns.start));
        runs.dedup_by(|(y, next), (row, kept)| {
            let joins = y == row && next.start <= kept.end;
            kept.end = if joins { kept.end.max(next.end) } else { kept.end };
            joins
        });
        let (mut blocks, mut lowest) = (Vec::<Block>::new(), BTreeMap::new());
        for (y, columns) in runs {
            let index = lowest.entry((columns.start, columns.end)).or_insert(blocks.len());
            match blocks.get_mut(*index).filter(|above| above.rows.end == y) {
                Some(above) => above.rows.end += 1,
                None => {
                    *index = blocks.len();
                    blocks.push(Block { columns, rows: y..y + 1 });
                }
            }
        }
        Self(blocks)
    }

    /// The cells whose centres lie in a polygon or on its outline. Rings after the first are holes.
    pub fn inside(frame: &Frame, rings: &[Vec<Point>]) -> Self {
        // Each row is cut just above and just below its centres, so that those on the outline count.
        let mut crossings = BTreeMap::<(i32, bool), Vec<f64>>::new();
        for ring in rings {
            let corners = || ring.iter().map(|&point| frame.to_cells(point));
            for ([x0, y0], [x1, y1]) in corners().zip(corners().cycle().skip(1)) {
                let rows = (y0.min(y1) - 1.0).max(0.0) as i32..((y0.max(y1) + 1.0) as i32).min(frame.height);
                for (row, below) in rows.flat_map(|row| [(row, false), (row, true)]) {
                    let y = f64::from(row) + 0.5 + if below { SAME } else { -SAME };
                    if (y0 <= y) != (y1 <= y) {
                        crossings
                            .entry((row, below))
                            .or_default()
                            .push(x0 + (x1 - x0) * (y - y0) / (y1 - y0));
                    }
                }
            }
        }
        let mut runs = Vec::new();
        for ((row, _), mut xs) in crossings {
            xs.sort_unstable_by(f64::total_cmp);
            runs.extend(
                xs.as_chunks()
                    .0
                    .iter()
                    .map(|&[from, to]| (row, Frame::centres_between(from, to, frame.width))),
            );
        }
        Self::of_runs(runs)
    }

    /// Its blocks.
    pub fn blocks(&self) -> &[Block] {
        &self.0
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.0.iter().flat_map(|block| block.rows.clone().map(|y| (y, block.columns.clone())))
    }

    /// Its cells, block by block.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().flat_map(Block::cells)
    }

    /// Whether it has no cell.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it shares a cell with a block.
    pub fn overlaps(&self, block: &Block) -> bool {
        self.0.iter().any(|own| own.overlaps(block))
    }

    /// The smallest block that holds it.
    pub fn bounds(&self) -> Block {
        let span = |one: Range<i32>, other: Range<i32>| one.start.min(other.start)..one.end.max(other.end);
        let both = |one: Block, other: Block| Block {
            columns: span(one.columns, other.columns),
            rows: span(one.rows, other.rows),
        };
        self.0.iter().cloned().reduce(both).unwrap_or(Block { columns: 0..0, rows: 0..0 })
    }

    /// The faces between its cells and others.
    pub fn outline(&self) -> impl Iterator<Item = Edge> + use<> {
        let mut faces = BTreeSet::new();
        for Block { columns, rows } in &self.0 {
            let upright = rows
                .clone()
                .flat_map(|y| [columns.start - 1, columns.end - 1].map(|x| Edge::EastOf(Pos::new(x, y))));
            let level = columns
                .clone()
                .flat_map(|x| [rows.start - 1, rows.end - 1].map(|y| Edge::SouthOf(Pos::new(x, y))));
            // A face that two blocks share is inside.
            for face in upright.chain(level) {
                _ = faces.remove(&face) || faces.insert(face);
            }
        }
        faces.into_iter()
    }

    /// Its cells that are not another's.
    pub fn without(&self, other: &Self) -> Self {
        let mut holes = Vec::from_iter(other.runs());
        holes.sort_unstable_by_key(|(y, columns)| (*y, columns.start));
        let mut runs = Vec::new();
        for (y, mut left) in self.runs() {
            for (_, hole) in
                holes[holes.partition_point(|hole| hole.0 < y)..].iter().take_while(|hole| hole.0 == y)
            {
                runs.push((y, left.start..hole.start.min(left.end)));
                left.start = left.start.max(hole.end);
            }
            runs.push((y, left));
        }
        Self::of_runs(runs)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    const FRAME: Frame = Frame { width: 12, height: 10, cell_m: 1.0, origin: [0.0; 2] };

    #[test]
    fn a_polygon_takes_what_the_rectangle_takes_and_leaves_out_its_holes() {
        let ring = |[x0, y0, x1, y1]: [f64; 4]| vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]];
        for area in
            [[0.5, 0.5, 3.5, 2.5], [1.0, 1.0, 4.2, 7.0], [-5.0, -5.0, 99.0, 99.0], [20.0, 0.0, 30.0, 5.0]]
        {
            assert_eq!(Region::inside(&FRAME, &[ring(area)]), FRAME.block(area).into(), "{area:?}");
        }
        let yard = Region::inside(&FRAME, &[ring([1.0, 1.0, 6.0, 6.0]), ring([2.0, 2.0, 5.0, 5.0])]);
        assert_eq!(yard.cells().count(), 25 - 9);
        let triangle = Region::inside(&FRAME, &[vec![[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]]]);
        assert_eq!(triangle.cells().count(), 4 + 3 + 2 + 1);
    }

    #[test]
    fn union_and_difference_are_those_of_the_cells() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let [one, other]: [BTreeSet<Pos>; 2] = [0.7, 0.3].map(|share| {
                FRAME.block(FRAME.extent()).cells().filter(|_| rng.random_bool(share)).collect()
            });
            let [first, second] = [&one, &other].map(|cells| Region::from_iter(cells.iter().copied()));
            let sorted = |region: Region| {
                let mut cells = Vec::from_iter(region.cells());
                cells.sort_unstable();
                cells
            };
            assert_eq!(sorted(first.without(&second)), Vec::from_iter(&one - &other));
            assert_eq!(sorted(Region::from_iter([first, second])), Vec::from_iter(&one | &other));
        }
    }
}
