//! The solver's water as it shows on the [`Land`], and the textures that `flow.frag` reads.

use std::sync::LazyLock;

use egui::{Pos2, Vec2, lerp, vec2};

use super::camera::tile_under;
use super::cells::{TILE_CELLS, Water};
use super::land::{Cell, Land, Texels, is_marsh};
use super::noise::byte;
use crate::game::{Detail, WaterFrame};
use crate::grid::{Grid, Pos};

/// The depth and the speed at which a texture's channel is full.
pub(super) const DEEPEST_M: f32 = 4.0;
pub(super) const FASTEST_M_S: f32 = 1.5;
/// How much of a marsh its pools take. The shore is at a half, and noise does the rest.
const POOLS: f32 = 0.42;
/// How many cells out from a shore the surf begins.
const SURF_CELLS: usize = 4;

static HALF_SPEED_UNIT: LazyLock<f32> = LazyLock::new(|| WaterFrame::speed_unit_m_s() as f32 / 2.0);

/// The side of a patch in [`Waters::damp_patches`].
pub(super) const PATCH_CELLS: i32 = 3;

/// The water in one cell, in metres and seconds.
#[derive(Clone, Copy, Default)]
struct Column {
    depth: f32,
    /// East and south.
    velocity: Vec2,
}

/// Two recorded frames, and how far the moment lies between them.
#[derive(Clone, Copy)]
pub(super) struct Blend<'a>(pub(super) [&'a Water; 2], pub(super) f32);

impl Blend<'_> {
    fn column(self, cell: Pos) -> Column {
        let [from, to] = self.0.map(|frame| {
            let Some(own) = frame.coarse.get(cell) else { return [0.0; 3] };
            // A cell's velocity is the mean of those across its faces.
            let (cells, at) = (frame.coarse.values(), frame.coarse.offset(cell));
            let west = cells[at.saturating_sub(1)];
            let north = cells[at.saturating_sub(frame.coarse.width() as usize)];
            let (east, south) =
                (i16::from(own.east) + i16::from(west.east), i16::from(own.south) + i16::from(north.south));
            [own.depth_cm.into(), east.into(), south.into()]
        });
        let [depth, east, south]: [f32; 3] = std::array::from_fn(|part| lerp(from[part]..=to[part], self.1));
        Column { depth: depth * 0.01, velocity: vec2(east, south) * *HALF_SPEED_UNIT }
    }
}

/// The water in one tile's channel.
#[derive(Clone, Copy, Default)]
pub(super) struct Stream {
    /// From 0 for a trickle to 1 for bank-full.
    pub(super) fullness: f32,
    /// In metres a second.
    pub(super) speed: f32,
}

pub(super) struct Waters {
    /// The water over each cell's floor, which leaves out what is in the channels.
    columns: Grid<Column>,
    pub(super) streams: Grid<Option<Stream>>,
    /// Whether each cell has water that shows. In fine water, that may be a ditch's.
    is_damp: Grid<bool>,
}

impl Waters {
    pub(super) fn new(land: &Land, blend: Blend) -> Self {
        let over_floor = |cell: &Cell| {
            let column = blend.column(cell.source?);
            let depth = column.depth - cell.channel;
            (depth > 0.005).then_some(Column { depth, ..column })
        };
        let mut streams = land.scene.plots.map(|_| None);
        for &(tile, _) in &land.bends {
            streams[tile] = Some(stream(land, blend, tile));
        }
        let columns = land.cells.map(|cell| over_floor(cell).unwrap_or_default());
        let is_damp = match blend.0.map(|water| water.fine.as_ref().map(|_| &water.coarse)) {
            [Some(from), Some(to)] => land
                .cells
                .map(|cell| cell.source.is_some_and(|cell| from[cell].depth_cm | to[cell].depth_cm > 0)),
            _ => columns.map(|column| column.depth > 0.02),
        };
        Self { columns, streams, is_damp }
    }

    pub(super) fn depth_in(&self, cell: Pos) -> f32 {
        self.columns.get(cell).map_or(0.0, |column| column.depth)
    }

    pub(super) fn depth_at(&self, place: Pos2) -> f32 {
        self.depth_in(tile_under(place * TILE_CELLS as f32))
    }

    /// The velocity at a place, blended from the four cells around it.
    pub(super) fn velocity_at(&self, place: Pos2) -> Vec2 {
        let at = place * TILE_CELLS as f32 - Vec2::splat(0.5);
        let first = tile_under(at);
        let within = vec2(at.x - first.x as f32, at.y - first.y as f32);
        let cell = |dx, dy| {
            self.columns.get(Pos::new(first.x + dx, first.y + dy)).map_or(Vec2::ZERO, |it| it.velocity)
        };
        let row = |dy| cell(0, dy) * (1.0 - within.x) + cell(1, dy) * within.x;
        row(0) * (1.0 - within.y) + row(1) * within.y
    }

    pub(super) fn cell_texels(&self, land: &Land) -> Texels {
        let cells = || land.cells.values().iter().zip(self.columns.values());
        let covers: Vec<f32> = cells().map(|(cell, column)| cover(cell.marsh, column.depth)).collect();
        // Pools break no surf: the sea runs up into a marsh.
        let open: Vec<f32> = covers.iter().map(|cover| (cover / POOLS).min(1.0)).collect();
        let width = self.columns.width() as usize;
        let around = box_blur(&box_blur(&open, 1), width);

        let mut texels = self.columns.map(|_| [0; 4]);
        let measures = cells().zip(covers.iter().zip(around));
        for (texel, ((cell, column), (cover, around))) in texels.values_mut().iter_mut().zip(measures) {
            let Column { depth, velocity } = *column;
            let offshore = ramp(0.55, 1.0, around) * ramp(0.6, 1.0, *cover);
            let shown = depth + (cell.rounding * (depth * 2.0).min(1.0)).max(-depth / 2.0);
            let flow = Vec2::splat(0.5) + velocity * (0.5 / FASTEST_M_S);
            *texel =
                [0.2 + 0.6 * cover + 0.2 * offshore, (shown / DEEPEST_M).sqrt(), flow.x, flow.y].map(byte);
        }
        texels
    }

    /// The patches of the map where water may show, once it is smoothed and its shores have wandered.
    pub(super) fn damp_patches(&self, land: &Land) -> Grid<bool> {
        const SPREAD_CELLS: i32 = 2;
        let side = self.columns.width() / PATCH_CELLS;
        let mut damp = Grid::filled(side, side, false);
        let patch = |at: i32| (at / PATCH_CELLS).clamp(0, side - 1);
        let mut mark = |cell: Pos| {
            for y in patch(cell.y - SPREAD_CELLS)..=patch(cell.y + SPREAD_CELLS) {
                for x in patch(cell.x - SPREAD_CELLS)..=patch(cell.x + SPREAD_CELLS) {
                    damp[Pos::new(x, y)] = true;
                }
            }
        };
        self.is_damp.iter().filter(|(_, is_damp)| **is_damp).for_each(|(cell, _)| mark(cell));
        for (_, bend) in &land.bends {
            (0..=8).for_each(|step| mark(tile_under(bend.at(step as f32 / 8.0) * TILE_CELLS as f32)));
        }
        damp
    }

    pub(super) fn stream_texels(&self, land: &Land) -> Texels {
        land.tile_texels(|tile, plot| {
            // The tiles beside a stream repeat it, so that it keeps its width up to their sides.
            let beside = || tile.within(1).find_map(|near| *self.streams.get(near)?);
            let stream = self.streams[tile].or_else(beside).unwrap_or_default();
            [stream.fullness, stream.speed / FASTEST_M_S, is_marsh(plot).into(), 1.0]
        })
    }
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) * (to - from).recip()).clamp(0.0, 1.0)
}

/// How much of a cell's ground the water hides. Reeds and tussocks stand out of water that would cover a field.
pub(super) fn cover(marsh: bool, depth: f32) -> f32 {
    let (pooled, drowned) = match marsh {
        true => (ramp(0.0, 0.14, depth), ramp(0.43, 0.66, depth)),
        false => (ramp(0.02, 0.08, depth), ramp(0.08, 0.2, depth)),
    };
    POOLS * pooled + (1.0 - POOLS) * drowned
}

/// The mean of each value and those up to [`SURF_CELLS`] strides away. Whatever lies beyond the ends counts as 1.
fn box_blur(values: &[f32], stride: usize) -> Vec<f32> {
    let rim = vec![1.0; SURF_CELLS * stride];
    let padded = [&rim, values, &rim].concat();
    let mut means = vec![0.0; values.len()];
    for step in 0..=2 * SURF_CELLS {
        for (mean, value) in means.iter_mut().zip(&padded[step * stride..]) {
            *mean += value * (1.0 / (2 * SURF_CELLS + 1) as f32);
        }
    }
    means
}

fn stream(land: &Land, blend: Blend, tile: Pos) -> Stream {
    let channel = Detail::Coarse
        .cells_of(tile)
        .filter(|&cell| land.cells[cell].channel > 0.0)
        .map(|cell| blend.column(cell));
    let (count, depth, speed) = channel.fold((0.0_f32, 0.0, 0.0), |(count, depth, speed), column| {
        (count + 1.0, depth + column.depth, speed + column.velocity.length())
    });
    if count == 0.0 {
        return Stream { fullness: 1.0, speed: 0.0 };
    }
    Stream { fullness: (depth / count).sqrt().min(1.0), speed: speed / count }
}
