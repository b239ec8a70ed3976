//! What a frame holds, tile by tile: a height, a trough that water would follow, and the relief around that height.

use std::collections::BTreeSet;
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;

use super::levels::Levels;
use super::{Elevation, Framing, Unfit};
use crate::grid::{Grid, Pos};

/// The places along one side of a tile at which the ground is taken: as many as the finest water has cells.
pub const RELIEF_SIDE: i32 = 24;
pub const RELIEF_STEP_CM: i32 = 2;

/// A real dike is kept, but lower than one that a nation can build.
const HIGHEST_RELIEF_CM: i32 = 150;
const DEEPEST_RELIEF_CM: i32 = -90;
/// A place that is this near its tile's height is floor, and so are this many of each tile's places.
const FLOOR_CM: i32 = 10;
const FLOOR_PERCENT: usize = 40;
/// The floor's own roughness, as on generated ground.
const HUMMOCK_CM: i32 = 6;

pub struct Survey {
    /// In millimetres, which a flat polder needs once it is stretched.
    places: Grid<Option<i32>>,
    /// The places on a blank line: laser surveys have no data on a canal or a river.
    on_watercourse: Grid<bool>,
    /// None where the file is mostly blank.
    pub tiles: Grid<Option<TileHeights>>,
}

#[derive(Clone, Copy)]
pub struct TileHeights {
    pub median_mm: i32,
    pub trough_mm: i32,
    pub has_watercourse: bool,
}

fn places_of(tile: Pos) -> impl Iterator<Item = Pos> {
    (0..RELIEF_SIDE * RELIEF_SIDE).map(move |at| {
        Pos::new(tile.x * RELIEF_SIDE + at % RELIEF_SIDE, tile.y * RELIEF_SIDE + at / RELIEF_SIDE)
    })
}

impl Survey {
    pub fn take(elevation: &Elevation, framing: Framing, width: i32) -> Result<Self, Unfit> {
        let (framing, count) = (elevation.fitted(framing), width * RELIEF_SIDE);
        if framing.side < width {
            return Err(Unfit::TooSmall { cells: framing.side, tiles: width });
        }
        let places = Grid::from_fn(count, count, |place| height_mm(elevation, framing, count, place));
        let on_watercourse =
            lines_among(&Grid::from_fn(count, count, |place| has_blank(elevation, framing, count, place)));
        let tiles = Grid::from_fn(width, width, |tile| {
            let mut known = Vec::from_iter(places_of(tile).filter_map(|place| places[place]));
            known.sort_unstable();
            let wet = places_of(tile).filter(|&place| on_watercourse[place]).count() as i32;
            (known.len() as i32 >= RELIEF_SIDE * RELIEF_SIDE / 3).then(|| TileHeights {
                median_mm: known[known.len() / 2],
                trough_mm: known[known.len() / 10],
                has_watercourse: wet >= RELIEF_SIDE / 2,
            })
        });
        Ok(Self { places, on_watercourse, tiles })
    }

    /// Each tile's places over its floor. Most of a tile must be floor, since that is where its water is measured.
    pub fn relief(&self, levels: &Levels) -> Grid<Arc<[i8]>> {
        Grid::from_fn(self.tiles.width(), self.tiles.height(), |tile| {
            let rise_cm = |place| {
                let (heights, mm) = self.tiles[tile].zip(self.places[place])?;
                Some(levels.stretched_cm(mm - heights.median_mm))
            };
            let mut sizes = Vec::from_iter(places_of(tile).map(|place| rise_cm(place).unwrap_or(0).abs()));
            sizes.sort_unstable();
            let floor_cm = sizes[sizes.len() * FLOOR_PERCENT / 100].max(FLOOR_CM);
            let over_floor_cm = |place| match rise_cm(place) {
                None if self.on_watercourse[place] && self.tiles[tile].is_some() => DEEPEST_RELIEF_CM,
                None => HUMMOCK_CM / 2,
                Some(cm) if cm > floor_cm => HUMMOCK_CM + eased(cm - floor_cm, HIGHEST_RELIEF_CM),
                Some(cm) if cm < -floor_cm => -eased(-floor_cm - cm, -DEEPEST_RELIEF_CM),
                Some(cm) => (cm + floor_cm) * HUMMOCK_CM / (2 * floor_cm),
            };
            places_of(tile).map(|place| (over_floor_cm(place) / RELIEF_STEP_CM) as i8).collect()
        })
    }
}

/// A size that is nearly itself while it is small, and never reaches `limit`.
fn eased(size: i32, limit: i32) -> i32 {
    let size = size.min(100 * limit);
    size * limit / (size * size + limit * limit).isqrt()
}

/// The ground at the middle of one of `count` places a side, between the four cells around it.
fn height_mm(elevation: &Elevation, framing: Framing, count: i32, place: Pos) -> Option<i32> {
    const WHOLE: i64 = 256;
    let side = i64::from(framing.side);
    let [x, y] = [place.x, place.y].map(|along| {
        let middle = (2 * i64::from(along) + 1) * side * WHOLE / (2 * i64::from(count));
        (middle - WHOLE / 2).clamp(0, (side - 1) * WHOLE)
    });
    let (mut sum, mut weights) = (0, 0);
    for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let share = |at: i64, is_next: i32| if is_next == 1 { at % WHOLE } else { WHOLE - at % WHOLE };
        let cell = Pos::new(
            framing.corner.x + (x / WHOLE) as i32 + right,
            framing.corner.y + (y / WHOLE) as i32 + down,
        );
        if let Some(cm) = elevation.height_cm(cell) {
            let weight = share(x, right) * share(y, down);
            (sum, weights) = (sum + 10 * i64::from(cm) * weight, weights + weight);
        }
    }
    (2 * weights >= WHOLE * WHOLE).then(|| (sum / weights) as i32)
}

/// Whether any cell of a place is blank, which keeps a narrow stream in one piece.
fn has_blank(elevation: &Elevation, Framing { corner, side, .. }: Framing, count: i32, place: Pos) -> bool {
    let cells = |along: i32| along * side / count..((along + 1) * side / count).max(along * side / count + 1);
    cells(place.y)
        .any(|y| cells(place.x).any(|x| elevation.height_cm(Pos::new(corner.x + x, corner.y + y)).is_none()))
}

/// The blank patches that are long and thin, unlike houses and unlike the sea.
fn lines_among(blank: &Grid<bool>) -> Grid<bool> {
    const LEAST_SLENDERNESS: i32 = 8;
    let (mut seen, mut lines) = (BTreeSet::new(), blank.map(|_| false));
    for start in blank.positions().filter(|&place| blank[place]) {
        if seen.contains(&start) {
            continue;
        }
        let touching = |place: &Pos| place.within(1).filter(|&next| blank.get(next) == Some(&true));
        let patch = Vec::from_iter(bfs_reach(start, touching));
        let farthest = |from: Pos| patch.iter().copied().max_by_key(|it| it.distance_squared(from));
        let ends = farthest(start).and_then(|end| Some((end, farthest(end)?)));
        let length_squared = ends.map_or(0, |(one, other)| one.distance_squared(other));
        if length_squared >= (RELIEF_SIDE * RELIEF_SIDE).max(LEAST_SLENDERNESS * patch.len() as i32) {
            patch.iter().for_each(|&place| lines[place] = true);
        }
        seen.extend(patch);
    }
    lines
}
