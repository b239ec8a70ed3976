//! The ground of a map's picture, pixel by pixel: soft coasts, colour by altitude, and hill shading.

use crate::grid::Pos;
use crate::mapgen::{Map, Tile};

type Colour = [f32; 3];

const SHORE_INK: Colour = [70.0, 92.0, 92.0];
const FOAM: Colour = [214.0, 232.0, 230.0];

/// The colour of ground at some altitudes, in levels. Those between are blended.
const RAMP: [(f32, Colour); 10] = [
    (-10.0, [44.0, 84.0, 136.0]),
    (-4.0, [78.0, 130.0, 174.0]),
    (-2.0, [120.0, 170.0, 198.0]),
    (-1.0, [156.0, 198.0, 210.0]),
    (0.0, [104.0, 146.0, 116.0]),
    (1.0, [156.0, 186.0, 108.0]),
    (2.0, [182.0, 198.0, 120.0]),
    (3.0, [206.0, 204.0, 134.0]),
    (7.0, [230.0, 208.0, 150.0]),
    (10.0, [242.0, 224.0, 178.0]),
];

fn mix(from: Colour, to: Colour, part: f32) -> Colour {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * part.clamp(0.0, 1.0))
}

/// The colour of ground at an altitude in levels.
pub fn colour(level: f32) -> Colour {
    let above = RAMP.iter().position(|&(stop, _)| stop > level).unwrap_or(RAMP.len() - 1).max(1);
    let ((low, from), (high, to)) = (RAMP[above - 1], RAMP[above]);
    mix(from, to, (level - low) / (high - low))
}

/// The nine tiles round a point, each with its weight in a quadratic B-spline.
fn surroundings(map: &Map, x: f32, y: f32) -> impl Iterator<Item = (&Tile, f32)> {
    let weights = |at: f32| {
        let part = at - at.floor();
        [(1.0 - part).powi(2) / 2.0, 0.75 - (part - 0.5).powi(2), part * part / 2.0]
    };
    let (across, down, last) = (weights(x), weights(y), map.tiles.width() - 1);
    (0..9).map(move |index| {
        let (column, row) = (x.floor() as i32 + index % 3 - 1, y.floor() as i32 + index / 3 - 1);
        let tile = &map.tiles[Pos::new(column.clamp(0, last), row.clamp(0, last))];
        (tile, across[index as usize % 3] * down[index as usize / 3])
    })
}

/// The colour at a point, given in tiles from the map's north-west corner.
pub fn shade(map: &Map, x: f32, y: f32) -> [u8; 3] {
    // A slight ripple keeps coasts from running dead straight.
    let ripple = |a: f32, b: f32| 0.05 * (a * 4.3 + b * 1.7).sin() + 0.025 * (a * 9.1 - b * 3.9).sin();
    let (east, south) = (x + ripple(y, x), y + ripple(x, y));
    let (mut weights, mut levels, mut marsh) = ([f32::EPSILON; 2], [0.0; 2], 0.0);
    for (tile, weight) in surroundings(map, east, south) {
        // Squared, a tile's own weight wins at its centre, so that no lone tile melts away.
        let (side, weight) = (usize::from(tile.terrain.is_water()), weight * weight);
        weights[side] += weight;
        levels[side] += weight * f32::from(tile.altitude);
        marsh += if tile.altitude == 0 { weight } else { 0.0 };
    }
    let landness = weights[0] / (weights[0] + weights[1]);
    let height = |x, y| {
        surroundings(map, x, y).map(|(tile, weight)| weight * f32::from(tile.altitude.max(0))).sum::<f32>()
    };
    let light = 1.0 + 0.17 * (height(east + 0.1, south + 0.1) - height(east - 0.1, south - 0.1));
    let land = mix(colour((levels[0] / weights[0]).max(1.0)), colour(0.0), (marsh / weights[0] - 0.3) * 2.5);
    let land = mix(land.map(|channel| channel * light.clamp(0.78, 1.1)), SHORE_INK, (0.56 - landness) * 5.0);
    let water = mix(colour((levels[1] / weights[1]).min(-1.0)), FOAM, landness * 1.6);
    let on_grid_line = x.fract() < 0.03 || y.fract() < 0.03;
    mix(water, land, (landness - 0.38) * 14.0)
        .map(|channel| (channel * if on_grid_line { 0.96 } else { 1.0 }) as u8)
}
