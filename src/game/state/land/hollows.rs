//! What only fine cells can hold: creeks in the marshes and on the flats, ditches in the fields, and mounds.
//!
//! None of it changes which tiles share their water. A ditch stops short of its tile's sides, and so does a mound. A creek
//! does cross them, but only between tiles that the calm sea would join anyway.

use super::course::{bezier, cells_along, entry};
use super::noise::{ONE, TILE, ease, middle_of, place_in, roll};
use super::plot::Plot;
use crate::game::types::scale::{Detail, units};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{Soil, Terrain, Waters};

const CREEK_CM: i32 = 45;
/// Half a creek's width at a tile's side, and where its branches meet.
const CREEK_RADII: (i32, i32) = (ONE * 3 / 8, ONE / 4);
/// A ditch is one cell wide, and this deep in the finest.
const DITCH_CM: i32 = 50;

/// How much each cell of a tile is raised or lowered, row by row.
pub fn hollows_and_mounds(detail: Detail, tile: Pos, plot: &Plot) -> Vec<i32> {
    if detail == Detail::Coarse
        || plot.earthwork != 0
        || plot.channel.is_some()
        || plot.terrain == Terrain::Mountain
    {
        return vec![0; detail.cell_count()];
    }
    let mound = mound(tile).filter(|_| (-1..=2).contains(&plot.altitude) && plot.pool.is_none());
    let raised = |cell| {
        let (Mound { middle, radius, lean, height_cm }, place) = (mound?, middle_of(detail, cell));
        let (dx, dy) = (place.x - middle.x, place.y - middle.y);
        let off = Some(dx * dx + dy * dy + dx * dy / ONE * lean).filter(|&it| it < radius * radius)?;
        Some(units(height_cm) / ONE * ease(ONE - off.max(0) * ONE / (radius * radius)))
    };
    let mut relief = Vec::from_iter(detail.cells_of(tile).map(|cell| raised(cell).unwrap_or(0)));

    let (hollow, depth_cm) = match plot.altitude {
        -2..=0 if plot.ground_cm() <= 0 && plot.waters != Some(Waters::Lake) => {
            (creek(detail, tile), CREEK_CM)
        }
        1.. if plot.terrain == Terrain::Field && plot.soil != Soil::Sand => {
            (ditches(detail, tile), DITCH_CM * detail.cells() / Detail::Finest.cells())
        }
        _ => (Vec::new(), 0),
    };
    let first = detail.cell_in(tile, 0, 0);
    for cell in hollow {
        relief[((cell.y - first.y) * detail.cells() + cell.x - first.x) as usize] -= units(depth_cm);
    }
    relief
}

#[derive(Clone, Copy)]
struct Mound {
    middle: Pos,
    radius: i32,
    /// How far it is drawn out along one diagonal or the other.
    lean: i32,
    height_cm: i32,
}

/// One tile in three has one.
fn mound(tile: Pos) -> Option<Mound> {
    let [x, y] = [20, 21].map(|salt| roll(tile, salt, ONE * 3 / 2..=TILE - ONE * 3 / 2));
    (roll(tile, 22, 0..=2) == 0).then(|| Mound {
        middle: place_in(tile, x, y),
        radius: roll(tile, 23, ONE * 2 / 3..=ONE),
        lean: roll(tile, 24, -ONE * 4 / 3..=ONE * 4 / 3),
        height_cm: roll(tile, 25, 50..=90),
    })
}

/// A branch winds in from about half of the sides, to one meeting place.
fn creek(detail: Detail, tile: Pos) -> Vec<Pos> {
    let inside =
        |salt| place_in(tile, roll(tile, salt, ONE..=TILE - ONE), roll(tile, salt + 1, ONE..=TILE - ONE));
    let branch = |side: Dir| {
        let (key, salt) = (Edge::of(tile, side).sides()[0], 30 + Edge::of(tile, side).forward() as u32);
        let [mouth, lead_in] = entry(tile, side, roll(key, salt, ONE..=TILE - ONE), TILE / 3);
        let places = bezier([mouth, lead_in, inside(42 + 2 * side as u32), inside(40)]);
        let steps = places.len() as i32;
        let narrowing = (0..).map(move |step| CREEK_RADII.0 + (CREEK_RADII.1 - CREEK_RADII.0) * step / steps);
        (roll(key, salt + 4, 0..=1) == 0).then(|| places.zip(narrowing))
    };
    cells_along(detail, tile, Dir::ALL.into_iter().filter_map(branch).flatten())
}

/// Two straight ones, which run the same way in a block of four tiles.
fn ditches(detail: Detail, tile: Pos) -> Vec<Pos> {
    let (side, runs_east) = (detail.cells(), roll(Pos::new(tile.x / 2, tile.y / 2), 50, 0..=1) == 0);
    let ditch = |across: i32| {
        let along = side / 12..side - side / 12;
        along.map(move |along| {
            if runs_east { detail.cell_in(tile, along, across) } else { detail.cell_in(tile, across, along) }
        })
    };
    [side / 4, side * 3 / 4 - 1].into_iter().flat_map(ditch).collect()
}
