//! The height of every water cell, from the tiles. Its shapes have the same size in metres at each detail.
//!
//! No cell lies below its own tile's ground, outside a channel, a pool or a hollow: higher tiles spill a rounded skirt onto
//! lower ones, and never wear away themselves. So water enters a tile exactly when it tops that tile's ground, and a
//! ring that closes against high ground cannot leak round its corner.

use super::Land;
use super::course::{channel_cells, entry};
use super::hollows::hollows_and_mounds;
use super::noise::{Noise, ONE, TILE, ease, middle_of};
use super::plot::Plot;
use crate::game::types::scale::{Detail, units};
use crate::grid::{Dir, Pos};
use crate::mapgen::Terrain;

/// The least and the most that a skirt reaches into the lower tile. The middle of a tile stays flat.
const SKIRT_REACH: (i32, i32) = (ONE * 7 / 10, ONE * 24 / 10);

/// The height of the hummocks on a tile's floor.
pub const HUMMOCK_CM: i32 = 6;

/// How far a dune's top rises over its tile's ground.
const DUNE_CM: i32 = 120;

/// How far a scour pool's floor lies below its tile's ground.
const POOL_CM: i32 = 250;

/// Fine beds are whole steps of 4 mm, which halves what a save holds of them.
const FINE_STEP: i32 = 256;

/// The beds of one tile's cells, row by row.
pub fn tile_bed(land: &Land, tile: Pos) -> Vec<i32> {
    let (plots, detail) = (&land.plots, land.detail);
    let plot = &plots[tile];
    let step_up =
        |other: Pos| Some((other, plots.get(other)?.natural_ground_cm() - plot.natural_ground_cm()));
    let higher: Vec<(Pos, i32)> = tile.within(1).filter_map(step_up).filter(|it| it.1 > 0).collect();
    let hummocks = Noise::over(tile, 3, 1);
    // Earthworks are dug square.
    let reaches = (plot.earthwork == 0 && !higher.is_empty()).then(|| Noise::over(tile, 4, 2));
    let real = land.surveyed.as_ref().and_then(|surveyed| surveyed.over_ground(detail, tile, plot));
    let has_dunes = plot.earthwork == 0 && plot.terrain == Terrain::Mountain && real.is_none();
    let dunes = has_dunes.then(|| Noise::over(tile, 3, 3));
    let bed = |cell: Pos| {
        let place = middle_of(detail, cell);
        let floor = units(plot.ground_cm()) + units(HUMMOCK_CM) * hummocks.at(place) / ONE;
        if plot.pool.is_some_and(|side| is_in_pool(tile, side, place)) {
            return floor - units(POOL_CM);
        }
        let skirt = reaches.as_ref().map_or(0, |reaches| skirt(&higher, place, reaches));
        floor + skirt.max(dunes.as_ref().map_or(0, |dunes| units(DUNE_CM) / ONE * dunes.at(place)))
    };
    let mut beds = Vec::from_iter(detail.cells_of(tile).map(bed));
    let relief = match real {
        Some(real) => Vec::from_iter(beds.iter().zip(real).map(|(&bed, by)| real_relief(plot, bed, by))),
        None => hollows_and_mounds(detail, tile, plot),
    };
    let floor_left =
        beds.iter().zip(&relief).filter(|&(bed, &by)| by == 0 && floor_heights(plot).contains(bed));
    // A tile's depth is measured on its floor, which skirts may leave small.
    if floor_left.count() >= detail.cell_count() / 9 {
        beds.iter_mut().zip(relief).for_each(|(bed, by)| *bed += by);
    }

    let first = detail.cell_in(tile, 0, 0);
    if let Some(channel) = plot.channel {
        for cell in channel_cells(detail, tile, channel) {
            let bed = &mut beds[((cell.y - first.y) * detail.cells() + cell.x - first.x) as usize];
            *bed = units(channel.bed_cm).min(*bed);
        }
    }
    if detail != Detail::Coarse {
        beds.iter_mut().for_each(|bed| *bed = (*bed + FINE_STEP - 1) & -FINE_STEP);
    }
    beds
}

/// What moves a cell from its `bed` to real ground that lies `by` over its tile's. A skirt and a pool stay.
fn real_relief(plot: &Plot, bed: i32, by: i32) -> i32 {
    let (floor, real) = (floor_heights(plot), units(plot.ground_cm()) + by);
    match bed {
        _ if floor.contains(&bed) && !floor.contains(&real) => real - bed,
        _ if bed > *floor.end() => (real - bed).max(0),
        _ => 0,
    }
}

/// The beds that count as a tile's floor: no channel, hollow, mound or skirt.
pub fn floor_heights(plot: &Plot) -> std::ops::RangeInclusive<i32> {
    units(plot.ground_cm() - 1)..=units(plot.ground_cm() + HUMMOCK_CM + 1)
}

/// A pool is round, and touches only the side of its breach.
fn is_in_pool(tile: Pos, side: Dir, place: Pos) -> bool {
    let centres =
        [TILE / 2 - ONE / 2, TILE / 2 + ONE / 2].map(|along| entry(tile, side, along, ONE * 3 / 2)[1]);
    centres.iter().any(|centre| centre.distance_squared(place) <= (ONE * 4 / 3).pow(2))
}

/// How much the higher tiles around a place raise it. Each comes with the centimetres of its step.
fn skirt(higher: &[(Pos, i32)], place: Pos, reaches: &Noise) -> i32 {
    let reach = SKIRT_REACH.0 + (SKIRT_REACH.1 - SKIRT_REACH.0) * reaches.at(place) / ONE;
    let raised_by = |&(other, step_cm): &(Pos, i32)| {
        let gap = |at: i32, tile: i32| (tile * TILE - at).max(at - (tile + 1) * TILE).max(0);
        let (dx, dy) = (gap(place.x, other.x), gap(place.y, other.y));
        (dx.max(dy) < reach).then(|| {
            let nearness = (ONE - (dx * dx + dy * dy).isqrt() * ONE / reach).max(0);
            units(step_cm) / ONE * ease(nearness)
        })
    };
    higher.iter().filter_map(raised_by).max().unwrap_or(0)
}
