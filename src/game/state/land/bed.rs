//! The height of every water cell, from the tiles.
//!
//! No cell lies below its own tile's ground, outside a river channel or a scour pool: higher tiles spill a rounded skirt onto
//! lower ones, and never wear away themselves. So water enters a tile exactly when it tops that tile's ground, and a
//! ring that closes against high ground cannot leak round its corner.

use std::cell::LazyCell;

use super::plot::{Channel, Plot};
use crate::game::types::scale::{TILE_CELLS, cell_in, cells_of, side_cell, units};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::Terrain;

/// Fixed-point one, for distances in cells and for fractions.
const ONE: i32 = 256;

/// The least and the most that a skirt reaches into the lower tile. The middle of a tile stays flat.
const SKIRT_CELLS: (i32, i32) = (ONE * 7 / 10, ONE * 24 / 10);

/// The height of the hummocks on a tile's floor.
pub const HUMMOCK_CM: i32 = 6;

/// How far a dune's top rises over its tile's ground.
const DUNE_CM: i32 = 120;

/// How far a scour pool's floor lies below its tile's ground.
const POOL_CM: i32 = 250;

/// The bed of every cell of the map.
pub fn bed(plots: &Grid<Plot>) -> Grid<i32> {
    let mut bed = Grid::filled(plots.width() * TILE_CELLS, plots.height() * TILE_CELLS, 0);
    for tile in plots.positions() {
        for (cell, height) in tile_bed(plots, tile) {
            bed[cell] = height;
        }
    }
    bed
}

/// The cells of one tile with their beds.
pub fn tile_bed(plots: &Grid<Plot>, tile: Pos) -> impl Iterator<Item = (Pos, i32)> {
    let plot = &plots[tile];
    let channel = plot.channel.map(|channel| (channel_cells(tile, channel), channel.bed_cm));
    let step_up =
        |other: Pos| Some((other, plots.get(other)?.natural_ground_cm() - plot.natural_ground_cm()));
    let higher: Vec<(Pos, i32)> = tile.within(1).filter_map(step_up).filter(|it| it.1 > 0).collect();
    cells_of(tile).map(move |cell| {
        let floor = units(plot.ground_cm()) + units(HUMMOCK_CM) * noise(cell, 3, 1) / ONE;
        let ground = match plot.earthwork {
            // Earthworks are dug square.
            0 => floor + skirt(&higher, cell).max(dune(plot, cell)),
            _ => floor,
        };
        match &channel {
            Some((cells, bed_cm)) if cells.contains(&cell) => (cell, ground.min(units(*bed_cm))),
            _ if plot.pool.is_some_and(|side| is_in_pool(tile, side, cell)) => (cell, floor - units(POOL_CM)),
            _ => (cell, ground),
        }
    })
}

/// A pool is round, and touches only the side of its breach.
fn is_in_pool(tile: Pos, side: Dir, cell: Pos) -> bool {
    let inward = side.opposite();
    let centre = [TILE_CELLS / 2 - 1, TILE_CELLS / 2].map(|along| side_cell(tile, side, along).step(inward));
    centre.iter().any(|centre| centre.distance_squared(cell) <= 1)
}

/// How much the higher tiles around a cell raise it. Each comes with the centimetres of its step.
fn skirt(higher: &[(Pos, i32)], cell: Pos) -> i32 {
    let reach = LazyCell::new(|| SKIRT_CELLS.0 + (SKIRT_CELLS.1 - SKIRT_CELLS.0) * noise(cell, 4, 2) / ONE);
    let raised_by = |&(other, step_cm): &(Pos, i32)| {
        let gap = |at: i32, start: i32| (start * ONE - at).max(at - (start + TILE_CELLS) * ONE).max(0);
        let corner = cell_in(other, 0, 0);
        let (dx, dy) = (gap(cell.x * ONE + ONE / 2, corner.x), gap(cell.y * ONE + ONE / 2, corner.y));
        (dx.max(dy) < SKIRT_CELLS.1).then(|| {
            let nearness = (ONE - (dx * dx + dy * dy).isqrt() * ONE / *reach).max(0);
            units(step_cm) / ONE * ease(nearness)
        })
    };
    higher.iter().filter_map(raised_by).max().unwrap_or(0)
}

fn dune(plot: &Plot, cell: Pos) -> i32 {
    if plot.terrain == Terrain::Mountain { units(DUNE_CM) / ONE * noise(cell, 3, 3) } else { 0 }
}

/// The cells of a tile's channel: a side-sharing path from where the river enters, round a bend, to where it leaves.
pub fn channel_cells(tile: Pos, channel: Channel) -> Vec<Pos> {
    let inner = |salt| 1 + (hash(tile, salt) % (TILE_CELLS as u32 - 2)) as i32;
    let bend = cell_in(tile, inner(4), inner(5));
    let mut cells = vec![bend];
    for side in [channel.upstream, channel.downstream].into_iter().flatten() {
        let mut at = crossing(tile, side);
        cells.push(at);
        // Step straight in first, so that a bank always parts the channel from the tiles beside it.
        at = at.step(side.opposite());
        while !cells.contains(&at) {
            cells.push(at);
            let (dx, dy) = (bend.x - at.x, bend.y - at.y);
            at = if dx.abs() > dy.abs() {
                Pos::new(at.x + dx.signum(), at.y)
            } else {
                Pos::new(at.x, at.y + dy.signum())
            };
        }
    }
    cells
}

/// The cell of `tile` where a river crosses one of its sides. The tile across that side finds the facing cell.
pub fn crossing(tile: Pos, side: Dir) -> Pos {
    let edge = Edge::of(tile, side);
    let along = 1 + hash(edge.sides()[0], 6 + edge.forward() as u32) % (TILE_CELLS as u32 - 2);
    side_cell(tile, side, along as i32)
}

/// Smooth noise from 0 to [`ONE`], with hills `spacing` cells apart. It depends on the place alone, so that the look
/// of a known tile says nothing about the seed.
fn noise(cell: Pos, spacing: i32, salt: u32) -> i32 {
    let (x, y) = (cell.x / spacing, cell.y / spacing);
    let corner = |dx, dy| (hash(Pos::new(x + dx, y + dy), salt) % (ONE as u32 + 1)) as i32;
    let mix = |from: i32, to: i32, at: i32| from + (to - from) * ease(at % spacing * ONE / spacing) / ONE;
    mix(mix(corner(0, 0), corner(1, 0), cell.x), mix(corner(0, 1), corner(1, 1), cell.x), cell.y)
}

fn ease(fraction: i32) -> i32 {
    fraction * fraction * (3 * ONE - 2 * fraction) / (ONE * ONE)
}

fn hash(pos: Pos, salt: u32) -> u32 {
    let place = (u64::from(pos.x as u32) << 32) | u64::from(pos.y as u32);
    xxhash_rust::xxh3::xxh3_64_with_seed(&place.to_le_bytes(), salt.into()) as u32
}
