//! The solver's [`Water`] as it shows on the [`Land`], and the textures that `flow.frag` reads.

use egui::{Pos2, Vec2, remap_clamp};

use super::camera::tile_under;
use super::land::{Cell, Land, Texels, is_marsh};
use super::noise::byte;
use super::scene::Water;
use crate::game::scale::{TILE_CELLS, cells_of};
use crate::grid::{Grid, Pos};

/// The depth and the speed at which a texture's channel is full.
const DEEPEST_M: f32 = 4.0;
const FASTEST_M_S: f32 = 1.5;
/// How much of a marsh its pools take. The shore is at 0.5, and noise does the rest.
const POOLS: f32 = 0.41;

/// The water in one tile's channel.
#[derive(Clone, Copy, Default)]
pub(super) struct Stream {
    /// From 0 for a trickle to 1 for bank-full.
    pub(super) fullness: f32,
    /// In metres a second.
    pub(super) speed: f32,
}

pub(super) struct Waters {
    /// The depth over each cell's floor.
    pub(super) depth: Grid<f32>,
    velocity: Grid<Vec2>,
    pub(super) streams: Grid<Option<Stream>>,
}

impl Waters {
    pub(super) fn new(land: &Land, water: &Water) -> Self {
        let over_floor = |cell: &Cell| Some((water.depth.get(cell.source?)? - cell.channel).max(0.0));
        let flow = |cell: &Cell| {
            water
                .velocity
                .get(cell.source?)
                .copied()
                .filter(|_| over_floor(cell).is_some_and(|depth| depth > 0.01))
        };
        let mut streams = land.scene.plots.map(|_| None);
        for &(tile, _) in &land.bends {
            streams[tile] = Some(stream(land, water, tile));
        }
        Self {
            depth: land.cells.map(|cell| over_floor(cell).unwrap_or_default()),
            velocity: land.cells.map(|cell| flow(cell).unwrap_or_default()),
            streams,
        }
    }

    pub(super) fn depth_at(&self, place: Pos2) -> f32 {
        self.depth.get(tile_under(place * TILE_CELLS as f32)).copied().unwrap_or_default()
    }

    /// The velocity at a place, blended from the four cells around it.
    pub(super) fn velocity_at(&self, place: Pos2) -> Vec2 {
        let at = place * TILE_CELLS as f32 - Vec2::splat(0.5);
        let (first, within) = (tile_under(at), at - at.floor());
        let cell =
            |dx, dy| self.velocity.get(Pos::new(first.x + dx, first.y + dy)).copied().unwrap_or_default();
        let row = |dy| cell(0, dy) * (1.0 - within.x) + cell(1, dy) * within.x;
        row(0) * (1.0 - within.y) + row(1) * within.y
    }

    pub(super) fn cell_texels(&self, land: &Land) -> Texels {
        Grid::from_fn(self.depth.width(), self.depth.height(), |pos| {
            let (cell, depth) = (&land.cells[pos], self.depth[pos]);
            let velocity = self.velocity[pos] / (2.0 * FASTEST_M_S);
            let (pooled, drowned) =
                if cell.marsh { (0.0..=0.14, 0.36..=0.62) } else { (0.02..=0.08, 0.08..=0.2) };
            let cover =
                remap_clamp(depth, pooled, 0.0..=POOLS) + remap_clamp(depth, drowned, 0.0..=1.0 - POOLS);
            let shown = depth + (cell.rounding * (depth * 2.0).min(1.0)).max(-depth / 2.0);
            [cover, (shown / DEEPEST_M).sqrt(), 0.5 + velocity.x, 0.5 + velocity.y].map(byte)
        })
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

fn stream(land: &Land, water: &Water, tile: Pos) -> Stream {
    let channel = cells_of(tile).filter(|&cell| land.cells[cell].channel > 0.0 && water.depth.contains(cell));
    let (count, depth, speed) = channel.fold((0.0_f32, 0.0, 0.0), |(count, depth, speed), cell| {
        (count + 1.0, depth + water.depth[cell], speed + water.velocity[cell].length())
    });
    if count == 0.0 {
        return Stream { fullness: 1.0, speed: 0.0 };
    }
    Stream { fullness: (depth / count).sqrt().min(1.0), speed: speed / count }
}
