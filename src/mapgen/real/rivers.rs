//! Rivers where the water of real ground would gather: in its valleys, and along the canals and streams that a file leaves blank.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::levels::Levels;
use super::survey::Survey;
use crate::grid::{Grid, Pos};
use crate::mapgen::tileset::TileSet;
use crate::mapgen::{Mouth, River};

const LAND_PER_RIVER: usize = 130;
/// The land tiles of a river. A map without a sea takes a shorter one rather than none.
const GOOD_LENGTH: usize = 4;
/// A tile in which a river rises drains this many, or has a stream in it.
const LEAST_CATCHMENT: i32 = 3;
/// A tile with a stream counts as so many, since that comes from beyond the map.
const STREAM_CATCHMENT: i32 = 12;

/// Where each tile's water goes.
struct Drainage {
    downstream: Grid<Option<Pos>>,
    catchment: Grid<i32>,
}

/// Traces the largest rivers, and gives them their levees.
pub fn trace(survey: &Survey, levels: &mut Levels) -> Vec<River> {
    let (width, land, sea) = (levels.altitude.width(), levels.land, levels.sea);
    let (rim, drainage) = (!TileSet::inset(width, 1), Drainage::of(survey, levels));
    let corners = rim.filter(|tile| [tile.x, tile.y].iter().all(|&at| at == 0 || at == width - 1));
    let is_mouth = |&tile: &Pos| drainage.downstream[tile].is_none_or(|next| sea.contains(next));
    let mut mouths = Vec::from_iter((!sea).iter().filter(is_mouth));
    mouths.sort_by_key(|&mouth| Reverse(drainage.catchment[mouth]));

    let (mut rivers, mut taken) = (Vec::new(), corners);
    for mouth in mouths {
        let mut course = drainage.stem(mouth, taken);
        course.truncate(course.iter().rposition(|&tile| land.contains(tile)).map_or(0, |last| last + 1));
        course.reverse();
        let banks = TileSet::of(width, course.iter().copied()) & land;
        // Down an even slope, a line of tiles drains only itself.
        let has_valley = drainage.catchment[mouth] as usize >= 2 * course.len();
        let is_needed = rivers.is_empty() && sea.is_empty() && !banks.is_empty();
        if !is_needed && (banks.len() < GOOD_LENGTH || !has_valley)
            || rivers.len() > land.len() / LAND_PER_RIVER
        {
            continue;
        }
        banks.iter().for_each(|tile| levels.altitude[tile] = levels.altitude[tile].clamp(1, 3));
        taken |= TileSet::of(width, course.iter().copied()).grown(1);
        course.extend(drainage.downstream[mouth]);
        let mouth = if drainage.downstream[mouth].is_some() { Mouth::Sea } else { Mouth::Drain };
        rivers.push(River { course, mouth });
    }
    rivers
}

impl Drainage {
    /// A priority flood up from the sea, or from the lowest tile on the rim of a map that has none.
    fn of(survey: &Survey, levels: &Levels) -> Self {
        let (width, tiles) = (survey.tiles.width(), &survey.tiles);
        let trough = |tile: Pos| tiles[tile].map_or(i32::MIN, |it| it.trough_mm);
        let has_stream = |tile: Pos| tiles[tile].is_some_and(|it| it.has_watercourse);
        let sides = TileSet::rectangle(width, 0..=width - 1, 1..=width - 2)
            | TileSet::rectangle(width, 1..=width - 2, 0..=width - 1);
        let outlets = levels.sea.or_else((sides - TileSet::inset(width, 1)).lowest(1, trough));

        let (mut downstream, mut reached, mut order) = (tiles.map(|_| None), outlets, Vec::new());
        // Streams go first, however high they lie: a canal runs above its polders.
        let mut frontier = BinaryHeap::from_iter(outlets.iter().map(|tile| (true, Reverse(i32::MIN), tile)));
        while let Some((.., tile)) = frontier.pop() {
            order.push(tile);
            for (_, next) in tiles.neighbours(tile) {
                if !reached.contains(next) {
                    reached.insert(next);
                    downstream[next] = Some(tile);
                    frontier.push((has_stream(next), Reverse(trough(next)), next));
                }
            }
        }
        let mut catchment =
            Grid::from_fn(width, width, |it| if has_stream(it) { STREAM_CATCHMENT } else { 1 });
        for &tile in order.iter().rev() {
            if let Some(next) = downstream[tile] {
                catchment[next] += catchment[tile];
            }
        }
        Self { downstream, catchment }
    }

    /// From a mouth up its largest branch, as far as that is free and does not come back beside itself.
    fn stem(&self, mouth: Pos, taken: TileSet) -> Vec<Pos> {
        let (mut stem, mut next) = (Vec::new(), Some(mouth));
        while let Some(tile) = next.filter(|&it| !taken.contains(it) && self.catchment[it] >= LEAST_CATCHMENT)
        {
            let branches = self.downstream.neighbours(tile).map(|it| it.1).filter(|&branch| {
                self.downstream[branch] == Some(tile)
                    && stem.iter().all(|&it| branch.distance_squared(it) > 1)
            });
            // A river that meets the edge starts there, rather than creep along it.
            let is_source = !stem.is_empty() && self.catchment.ring(tile) == 0;
            next = branches.max_by_key(|&branch| self.catchment[branch]).filter(|_| !is_source);
            stem.push(tile);
        }
        stem
    }
}
