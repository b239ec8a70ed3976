//! From a field and its forcing to the tables that the shader reads.

use std::collections::BTreeMap;
use std::ops::Range;

use bytemuck::Zeroable;

use super::layout::{self, Barriers, Dispatch, Feature, MARGIN, PASSES_A_DISPATCH, TILE, Texel};
use crate::grid::{Edge, Grid, Pos};
use crate::water::engine::{Batch, World};
use crate::water::field::Barrier;
use crate::water::{Area, CLOSED, CellKind, Field, Forcing, Physics, Scheme};

/// The state of a cell, counted row by row.
pub fn texel(field: &Field, at: usize) -> Texel {
    let bed = if field.kinds.values()[at] == CellKind::Wall.code() { CLOSED } else { field.bed.values()[at] };
    let (spare, fraction) =
        (spare_bits(field), field.fractions.values().get(at).map_or(0, |&it| i32::from(it)));
    let east = (field.east.values()[at] << spare) | (fraction % (1 << spare));
    [bed, field.depth.values()[at], east, (field.south.values()[at] << spare) | (fraction >> spare)]
}

/// The inverse of [`texel`].
pub fn store_texel(field: &mut Field, at: usize, [_, depth, east, south]: Texel) {
    let spare = spare_bits(field);
    (field.depth.values_mut()[at], field.east.values_mut()[at]) = (depth, east >> spare);
    field.south.values_mut()[at] = south >> spare;
    if let Some(fraction) = field.fractions.values_mut().get_mut(at) {
        *fraction = (east.rem_euclid(1 << spare) | south.rem_euclid(1 << spare) << spare) as u8;
    }
}

fn spare_bits(field: &Field) -> u32 {
    field.scheme().fraction_bits() / 2
}

/// The barriers, by the cell that owns their faces. A cell keeps its entry, so a later change needs no new word.
#[derive(Default)]
pub struct BarrierTable {
    places: BTreeMap<usize, usize>,
    pub entries: Vec<Barriers>,
}

impl BarrierTable {
    /// Enters what stands on a cell's faces. Returns its place, unless that held the same already.
    pub fn enter(&mut self, field: &Field, pos: Pos) -> Option<usize> {
        let faces = [Edge::EastOf(pos), Edge::SouthOf(pos)].map(|edge| {
            let Barrier { crests: [forward, backward], share, max_drop } = field.barrier(edge);
            [forward, backward, share, max_drop]
        });
        let (at, count) = (field.bed.offset(pos), self.entries.len());
        let place = *self.places.entry(at).or_insert(count);
        self.entries.resize(self.places.len(), Barriers::zeroed());
        let entry = Barriers { word: cell_word(field, at), faces };
        (std::mem::replace(&mut self.entries[place], entry) != entry).then_some(place)
    }

    /// A face of each cell that has an entry.
    pub fn faces(&self, width: usize) -> impl Iterator<Item = Edge> {
        self.places.keys().map(move |at| Edge::EastOf(Pos::new((at % width) as i32, (at / width) as i32)))
    }

    /// The words of a run of cells.
    pub fn words(&self, field: &Field, cells: Range<usize>) -> Vec<u32> {
        let mut words: Vec<u32> = cells.clone().map(|at| cell_word(field, at)).collect();
        for (at, &place) in self.places.range(cells.clone()) {
            words[at - cells.start] = layout::HAS_BARRIER | place as u32;
        }
        words
    }
}

fn cell_word(field: &Field, at: usize) -> u32 {
    let roughness = field.roughness_steps(at) as u32 % (1 << layout::ROUGHNESS_BITS);
    u32::from(field.kinds.values()[at]) | roughness << layout::KIND_BITS
}

/// The number of tiles across and down.
pub fn tile_counts(field: &Field) -> [i32; 2] {
    [field.width(), field.height()].map(|cells| (cells + TILE - 1) / TILE)
}

/// The tiles whose windows reach a feature.
fn tiles_near(feature: &Feature, counts: [i32; 2]) -> impl Iterator<Item = Pos> + use<> {
    let [columns, rows] = [0, 1].map(|axis| {
        let first = (feature.first[axis] - MARGIN).max(0) / TILE;
        first..counts[axis].min((feature.last[axis] + MARGIN) / TILE + 1)
    });
    rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
}

/// Marks each tile whose window holds a sea cell of an area.
pub fn mark_seas(tiles: &mut Grid<bool>, field: &Field, area: Area) {
    for cell in area.cells().filter(|&cell| field.kinds[cell] >= CellKind::Sea(0).code()) {
        for tile in tiles_near(&on(cell, cell, layout::SEA_CELLS), tile_counts(field)) {
            tiles[tile] = true;
        }
    }
}

fn on(first: Pos, last: Pos, kind: u32) -> Feature {
    Feature { first: [first.x, first.y], last: [last.x, last.y], kind, ..Feature::default() }
}

fn on_face(edge: Edge, [east_kind, south_kind]: [u32; 2]) -> Feature {
    on(edge.sides()[0], edge.sides()[0], if matches!(edge, Edge::EastOf(_)) { east_kind } else { south_kind })
}

/// The sources, the sinks, the pumps and the meters, in that order.
pub fn features(field: &Field, batch: &Batch) -> Vec<Feature> {
    let Forcing { seas, sources, sinks, .. } = &batch.forcing;
    let rates =
        sources.iter().map(|it| (it, layout::SOURCE)).chain(sinks.iter().map(|it| (it, layout::SINK)));
    let rates = (seas.len() as i32..).zip(rates).filter_map(|(amount, (source, kind))| {
        source.area.within(field).map(|area| Feature { amount, ..on(area.first, area.last, kind) })
    });
    let pumps = batch.forcing.working_pumps(field).into_iter().map(|(edge, pump)| Feature {
        amount: pump.capacity * if pump.dir == edge.forward() { 1 } else { -1 },
        lift: pump.lift,
        bed: field.bed[pump.from],
        ..on_face(edge, [layout::EAST_PUMP, layout::SOUTH_PUMP])
    });
    let meters = batch.meters_on(field).map(|meter| Feature {
        amount: meter.section as i32,
        lift: meter.sign(),
        ..on_face(meter.edge(), [layout::EAST_METER, layout::SOUTH_METER])
    });
    rates.chain(pumps).chain(meters).collect()
}

/// An entry for each tile that says where its features lie, and then the features tile by tile.
pub fn by_tile(features: &[Feature], has_sea: &Grid<bool>) -> Vec<Feature> {
    let sea = Feature { kind: layout::SEA_CELLS, ..Feature::default() };
    let mut lists = has_sea.map(|&has_sea| Vec::from_iter(has_sea.then_some(sea)));
    for feature in features {
        for tile in tiles_near(feature, [lists.width(), lists.height()]) {
            lists[tile].push(*feature);
        }
    }
    let ranges = lists.values().iter().scan(lists.values().len() as i32, |end, list| {
        let start = std::mem::replace(end, *end + list.len() as i32);
        Some(Feature { first: [start, *end], ..Feature::default() })
    });
    ranges.chain(lists.values().concat()).collect()
}

/// For each of some passes of a batch, the seas' levels, the sources' units and the sinks'.
pub fn schedule(forcing: &Forcing, passes: Range<u32>) -> Vec<i32> {
    let row = |pass| {
        let seas = forcing.seas.iter().map(move |sea| sea.level(pass));
        seas.chain(forcing.sources.iter().chain(&forcing.sinks).map(move |source| source.units(pass)))
    };
    passes.flat_map(row).collect()
}

/// A dispatch with the terms of a scheme, and nothing else.
fn terms(scheme: Scheme, Physics { inertial, full, discharge, .. }: &Physics) -> Dispatch {
    let (velocity_head, discharge) = (full.velocity_head.to_f32(), discharge.to_f32());
    let [gravity, weir] = [full.gravity, full.weir].map(|short| short.to_f32().to_bits() as i32);
    let [gravity, max_drop, max_depth, friction, weir] = match scheme {
        Scheme::Full => [gravity, 0, full.max_depth, full.friction, weir],
        Scheme::Inertial => {
            [inertial.gravity, inertial.max_drop, inertial.max_depth, inertial.friction, inertial.weir]
        }
    };
    Dispatch { gravity, max_drop, max_depth, friction, weir, velocity_head, discharge, ..Dispatch::zeroed() }
}

/// The dispatches for some passes of a batch: at least one.
pub fn dispatches(world: &World, batch: &Batch, passes: Range<u32>) -> Vec<Dispatch> {
    let Forcing { seas, sources, sinks, .. } = &batch.forcing;
    let recording = world.records.as_ref().map(|records| records.recording);
    let dispatch = |first: u32| {
        let end = passes.end.min(first.saturating_add(PASSES_A_DISPATCH));
        let seas_move = first == 0 || seas.iter().any(|sea| sea.level(first - 1) != sea.level(end - 1));
        let flags = [
            (layout::OPENING, first == 0),
            (layout::CLOSING, end == batch.passes),
            (layout::SEAS_MOVE, seas_move),
            (layout::RECORDING, recording.is_some() && batch.phase.is_none()),
            (layout::RECORDING_END, recording.is_some() && batch.phase.is_some() && end == batch.passes),
            (layout::RECORDING_SPEEDS, recording.is_some_and(|it| it.speeds)),
        ];
        Dispatch {
            arrival_depth: recording.unwrap_or_default().arrival_depth,
            passes: end - first,
            schedule_row: first - passes.start,
            passes_before: batch.passes_before + first,
            seas: seas.len() as u32,
            schedule_width: (seas.len() + sources.len() + sinks.len()) as u32,
            rescale: batch.rescale,
            flags: flags.into_iter().filter(|flag| flag.1).fold(0, |flags, flag| flags | flag.0),
            ..terms(world.field.scheme(), &batch.physics)
        }
    };
    (passes.start..passes.end.max(1)).step_by(PASSES_A_DISPATCH as usize).map(dispatch).collect()
}
