//! A part of a world as it stood at one moment: to see what an edit changed, and to take it back.

use std::ops::Range;

use super::engine::World;
use super::field::Barrier;
use super::{Area, Field, Records};
use crate::grid::{Edge, Grid, Pos};

/// Changes are boxed for this many rows at a time, so that a slanting line does not count as its whole rectangle.
const ROWS_A_BOX: usize = 16;

pub(super) struct Patch {
    pub rows: Range<i32>,
    field: Field,
    records: Option<Records>,
    /// Every barrier of those rows, and any other faces that were asked for.
    barriers: Vec<(Edge, Option<Barrier>)>,
}

impl Patch {
    /// Some rows, and some faces besides.
    pub fn of(world: &World, rows: &Range<i32>, faces: &[Edge]) -> Self {
        let faces = faces.iter().copied().chain(faces_in(world.field, rows));
        Self {
            rows: rows.clone(),
            field: world.field.rows(rows),
            records: world.records.as_ref().map(|records| records.rows(rows)),
            barriers: faces.map(|face| (face, world.field.barriers.get(&face).copied())).collect(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.field.bed.values().len()
    }

    pub fn faces(&self) -> impl Iterator<Item = Edge> {
        self.barriers.iter().map(|barrier| barrier.0)
    }

    /// Makes that part of a world what it was.
    pub fn apply(&self, world: &mut World) {
        let corner = Pos::new(0, self.rows.start);
        world.field.paste(corner, &self.field);
        if let Some((records, part)) = world.records.as_mut().zip(self.records.as_ref()) {
            records.paste(corner, part);
        }
        for face in Vec::from_iter(faces_in(world.field, &self.rows).chain(self.faces())) {
            world.field.remove_barrier(face);
        }
        world.field.barriers.extend(self.barriers.iter().filter_map(|&(face, it)| Some((face, it?))));
    }

    /// The water that a world has more in these rows.
    pub fn volume_gained(&self, now: &Field) -> i64 {
        let gained = |pos: Pos| now.water(Pos::new(pos.x, pos.y + self.rows.start)) - self.field.water(pos);
        self.field.bed.positions().map(gained).sum()
    }

    /// Rectangles that hold every cell which differs in a world, but for its barriers.
    pub fn changed_areas(&self, now: &World) -> Vec<Area> {
        let spans = Vec::from_iter(self.rows.clone().map(|y| self.changed_in_row(now, y)));
        spans
            .chunks(ROWS_A_BOX)
            .filter_map(|spans| spans.iter().flatten().copied().reduce(Area::with))
            .collect()
    }

    fn changed_in_row(&self, now: &World, y: i32) -> Option<Area> {
        let (then, field, at) = (&self.field, &*now.field, (self.rows.start, y));
        let records = self.records.as_ref().zip(now.records.as_deref());
        let spans = [
            changed_span(&then.bed, &field.bed, at),
            changed_span(&then.depth, &field.depth, at),
            changed_span(&then.east, &field.east, at),
            changed_span(&then.south, &field.south, at),
            changed_span(&then.fractions, &field.fractions, at),
            changed_span(&then.kinds, &field.kinds, at),
            changed_span(&then.roughness, &field.roughness, at),
            records.and_then(|(then, now)| changed_span(&then.peak, &now.peak, at)),
        ];
        spans.into_iter().flatten().reduce(Area::with)
    }
}

/// The faces with a barrier that belong to the cells of some rows.
fn faces_in(field: &Field, rows: &Range<i32>) -> impl Iterator<Item = Edge> {
    let searched = if rows.is_empty() { 0 } else { usize::MAX };
    field.barriers.keys().copied().take(searched).filter(|face| rows.contains(&face.sides()[0].y))
}

/// From the first to the last cell of row `y` in which a grid differs from its `part` that began at `first_row`.
fn changed_span<T: PartialEq>(part: &Grid<T>, whole: &Grid<T>, (first_row, y): (i32, i32)) -> Option<Area> {
    let width = part.width() as usize;
    let then = &part.values()[(y - first_row) as usize * width..][..width];
    let now = Some(&whole.values()[y as usize * width..][..width]).filter(|&now| now != then)?;
    let mut changed = (0..width).filter(|&x| then[x] != now[x]).map(|x| Pos::new(x as i32, y));
    let first = changed.next()?;
    Some(Area { first, last: changed.next_back().unwrap_or(first) })
}
