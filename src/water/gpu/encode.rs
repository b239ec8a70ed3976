//! From a field and its forcing to the tables that the shader reads.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::Zeroable;

use super::layout::{self, Barrier, Dispatch, Feature, MARGIN, PASSES_A_DISPATCH, TILE, Texel, WINDOW};
use crate::grid::{Edge, Grid, Pos};
use crate::water::engine::Batch;
use crate::water::{CLOSED, CellKind, Field, Forcing, Physics};

/// The states of a run of cells, counted row by row.
pub fn texels(field: &Field, cells: Range<usize>) -> Vec<Texel> {
    let texel = |at: usize| {
        let bed = if field.kinds.values()[at] == CellKind::Wall { CLOSED } else { field.bed.values()[at] };
        [bed, field.depth.values()[at], field.east.values()[at], field.south.values()[at]]
    };
    cells.map(texel).collect()
}

/// The barriers, by the cell that owns their faces.
pub struct Barriers {
    cells: Vec<usize>,
    pub table: Vec<Barrier>,
}

impl Barriers {
    pub fn of(field: &Field) -> Self {
        let mut by_cell = BTreeMap::new();
        for (&edge, barrier) in &field.barriers {
            let at = field.bed.offset(edge.sides()[0]);
            let entry = by_cell
                .entry(at)
                .or_insert(Barrier { cell: cell_word(field, at), crests: [[-CLOSED; 2]; 2] });
            entry.crests[usize::from(matches!(edge, Edge::SouthOf(_)))] = barrier.crests(edge);
        }
        let (cells, table) = by_cell.into_iter().unzip();
        Self { cells, table }
    }

    /// The words of a run of cells.
    pub fn cell_words(&self, field: &Field, cells: Range<usize>) -> Vec<u32> {
        let mut words: Vec<u32> = cells.clone().map(|at| cell_word(field, at)).collect();
        let [first, end] = [cells.start, cells.end].map(|bound| self.cells.partition_point(|&at| at < bound));
        for index in first..end {
            words[self.cells[index] - cells.start] = layout::HAS_BARRIER | index as u32;
        }
        words
    }
}

fn cell_word(field: &Field, at: usize) -> u32 {
    let kind = match field.kinds.values()[at] {
        CellKind::Land => layout::LAND,
        CellKind::Wall => layout::WALL,
        CellKind::Drain => layout::DRAIN,
        CellKind::Sea(sea) => layout::FIRST_SEA + u32::from(sea),
    };
    // Where there is no second cell the face is closed, and any roughness will do.
    let roughness = |at| field.roughness.values().get(at).map_or(0, |&steps| i32::from(steps));
    let face = |second| (roughness(at) + roughness(second)) as u32 % (1 << layout::FIELD_BITS);
    kind | face(at + 1) << layout::FIELD_BITS | face(at + field.width() as usize) << (2 * layout::FIELD_BITS)
}

/// The number of tiles across and down.
pub fn tile_counts(field: &Field) -> [i32; 2] {
    [field.width(), field.height()].map(|cells| (cells + TILE - 1) / TILE)
}

/// The tiles whose windows reach a feature.
fn tiles_near(feature: &Feature, counts: [i32; 2]) -> impl Iterator<Item = Pos> + use<> {
    let [columns, rows] = [0, 1].map(|axis| {
        let first = (feature.first[axis] + MARGIN - WINDOW + TILE).max(0) / TILE;
        first..counts[axis].min((feature.last[axis] + MARGIN) / TILE + 1)
    });
    rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
}

/// For each tile, whether its window holds a sea cell.
pub fn tiles_with_sea(field: &Field) -> Grid<bool> {
    let counts = tile_counts(field);
    let mut tiles = Grid::filled(counts[0], counts[1], false);
    for (Pos { x, y }, _) in field.kinds.iter().filter(|(_, kind)| matches!(kind, CellKind::Sea(_))) {
        for tile in tiles_near(&Feature { first: [x, y], last: [x, y], ..Feature::default() }, counts) {
            tiles[tile] = true;
        }
    }
    tiles
}

/// The sources and the pumps.
pub fn features(field: &Field, forcing: &Forcing) -> Vec<Feature> {
    let corner = |pos: Pos| [pos.x, pos.y];
    let sources = (0..).zip(&forcing.sources).filter_map(|(amount, source)| {
        let area = source.area.within(field)?;
        Some(Feature {
            first: corner(area.first),
            last: corner(area.last),
            kind: layout::SOURCE,
            amount,
            lift: 0,
            bed: 0,
        })
    });
    let pumps = forcing.working_pumps(field).into_iter().map(|(edge, pump)| Feature {
        first: corner(edge.sides()[0]),
        last: corner(edge.sides()[0]),
        kind: if matches!(edge, Edge::EastOf(_)) { layout::EAST_PUMP } else { layout::SOUTH_PUMP },
        amount: pump.capacity * if pump.dir == edge.forward() { 1 } else { -1 },
        lift: pump.lift,
        bed: field.bed[pump.from],
    });
    sources.chain(pumps).collect()
}

/// The features listed tile by tile, and where each tile's list starts.
pub fn by_tile(features: &[Feature], has_sea: &Grid<bool>) -> (Vec<Feature>, Vec<u32>) {
    let sea = Feature { kind: layout::SEA_CELLS, ..Feature::default() };
    let mut lists = has_sea.map(|&has_sea| Vec::from_iter(has_sea.then_some(sea)));
    for feature in features {
        for tile in tiles_near(feature, [lists.width(), lists.height()]) {
            lists[tile].push(*feature);
        }
    }
    let ends = lists.values().iter().scan(0, |end, list| {
        *end += list.len() as u32;
        Some(*end)
    });
    (lists.values().concat(), std::iter::once(0).chain(ends).collect())
}

/// For each of some passes of a batch, the seas' levels and then the sources' units.
pub fn schedule(forcing: &Forcing, passes: Range<u32>) -> Vec<i32> {
    let row = |pass| {
        let seas = forcing.seas.iter().map(move |sea| sea.level(pass));
        seas.chain(forcing.sources.iter().map(move |source| source.units(pass)))
    };
    passes.flat_map(row).collect()
}

/// The dispatches for the same passes: at least one. Each has `flags`, besides those that follow from the batch.
pub fn dispatches(batch: &Batch, passes: Range<u32>, flags: u32) -> Vec<Dispatch> {
    let Physics { gravity, max_drop, max_depth, friction, weir, .. } = batch.physics;
    let Forcing { seas, sources, .. } = &batch.forcing;
    let dispatch = |first: u32| {
        let end = passes.end.min(first.saturating_add(PASSES_A_DISPATCH));
        let seas_move = first == 0 || seas.iter().any(|sea| sea.level(first - 1) != sea.level(end - 1));
        let own_flags = [
            (layout::OPENING, first == 0),
            (layout::CLOSING, end == batch.passes),
            (layout::SEAS_MOVE, seas_move),
        ];
        Dispatch {
            gravity,
            max_drop,
            max_depth,
            friction,
            weir,
            passes: end - first,
            schedule_row: first - passes.start,
            passes_before: batch.passes_before + first,
            seas: seas.len() as u32,
            schedule_width: (seas.len() + sources.len()) as u32,
            rescale: batch.rescale,
            flags: own_flags.into_iter().filter(|flag| flag.1).fold(flags, |flags, flag| flags | flag.0),
            ..Dispatch::zeroed()
        }
    };
    (passes.start..passes.end.max(1)).step_by(PASSES_A_DISPATCH as usize).map(dispatch).collect()
}
