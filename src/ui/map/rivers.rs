//! The line of each stream, as full and as fast as the water in its channel. A fine channel follows this curve; a coarse one
//! is a staircase of cells through the same tiles.

use egui::{Pos2, Vec2, pos2};

use super::camera::{middle, tile_under};
use super::noise::byte;
use super::scene::Scene;
use crate::game::{Channel, river_curve};
use crate::grid::{Grid, Pos};

const TEXELS_A_TILE: i32 = 16;
/// The greatest distance that the texture holds. `RIVER_REACH` in the shaders.
const REACH: f32 = 0.5;
const SEGMENTS: usize = 10;

/// A stream's way through one tile: a cubic Bézier curve that meets the sides squarely, and so joins the next.
#[derive(Clone, Copy)]
pub(super) struct Bend {
    controls: [Pos2; 4],
    source: Option<Pos2>,
}

impl Bend {
    pub(super) fn new(tile: Pos, channel: Channel) -> Self {
        let controls = river_curve(tile, channel).map(Pos2::from);
        Self { controls, source: channel.upstream.is_none().then_some(controls[0]) }
    }

    /// The place `t` of the way downstream.
    pub(super) fn at(self, t: f32) -> Pos2 {
        let [a, b, c, d] = self.controls;
        let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
        ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
    }

    /// The distance to the curve, and the direction of flow there.
    pub(super) fn nearest(self, place: Pos2) -> (f32, Vec2) {
        nearest_on(&self.points(), place)
    }

    fn points(self) -> [Pos2; SEGMENTS + 1] {
        std::array::from_fn(|index| self.at(index as f32 / SEGMENTS as f32))
    }
}

fn nearest_on(points: &[Pos2], place: Pos2) -> (f32, Vec2) {
    let to_segment = |pair: &[Pos2]| {
        let along = pair[1] - pair[0];
        let t = ((place - pair[0]).dot(along) / along.length_sq().max(1e-9)).clamp(0.0, 1.0);
        (place.distance_sq(pair[0] + along * t), along)
    };
    let (squared, along) =
        points.windows(2).map(to_segment).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((REACH, Vec2::ZERO));
    (squared.sqrt(), along.normalized())
}

/// The known tiles that a stream runs through.
pub(super) fn bends(scene: &Scene) -> Vec<(Pos, Bend)> {
    scene.known().filter_map(|(tile, plot)| Some((tile, Bend::new(tile, plot.channel?)))).collect()
}

/// The shaders' `Rivers` texture.
pub(super) fn texels(side: i32, bends: &[(Pos, Bend)]) -> Grid<[u8; 4]> {
    let mut texels = Grid::filled(side * TEXELS_A_TILE, side * TEXELS_A_TILE, [255, 128, 128, 255]);
    for (tile, bend) in bends {
        let points = bend.points();
        for texel in tile_under(middle(*tile) * TEXELS_A_TILE as f32).within(TEXELS_A_TILE * 7 / 8) {
            let place = pos2(texel.x as f32 + 0.5, texel.y as f32 + 0.5) / TEXELS_A_TILE as f32;
            let (distance, flow) = nearest_on(&points, place);
            // A brook is thin at its source.
            let distance =
                distance + bend.source.map_or(0.0, |source| (0.06 - 0.12 * source.distance(place)).max(0.0));
            let value = [distance / REACH, 0.5 + flow.x / 2.0, 0.5 + flow.y / 2.0, 1.0].map(byte);
            if texels.get(texel).is_some_and(|old| value[0] < old[0]) {
                texels[texel] = value;
            }
        }
    }
    texels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dir;

    #[test]
    fn a_stream_leaves_one_tile_where_it_enters_the_next() {
        for (tile, dir) in Pos::new(4, 4).within(2).flat_map(|tile| Dir::ALL.map(|dir| (tile, dir))) {
            let here = Bend::new(tile, Channel { upstream: None, downstream: Some(dir), bed_cm: 0 });
            let next = Channel { upstream: Some(dir.opposite()), downstream: Some(dir), bed_cm: 0 };
            assert!(here.at(1.0).distance(Bend::new(tile.step(dir), next).at(0.0)) < 1e-5);
        }
    }
}
