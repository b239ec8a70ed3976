//! Chance that depends on the place alone, so that the picture never shifts and tells nothing about the seed.

use egui::{Vec2, lerp, vec2};

use crate::grid::{Grid, Pos};

const SIDE: i32 = 256;

/// A number in `0..1` for a place and a purpose.
pub(super) fn chance(pos: Pos, salt: u32) -> f32 {
    let key = [pos.x as u32, pos.y as u32, salt];
    (xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&key)) >> 40) as f32 / (1 << 24) as f32
}

/// A point of the square from `-0.5` to `0.5`.
pub(super) fn scatter(pos: Pos, salt: u32) -> Vec2 {
    vec2(chance(pos, salt) - 0.5, chance(pos, !salt) - 0.5)
}

/// The shaders' repeating noise: two kinds of cloud, a net of cracks and a fine grain.
pub(super) fn texels() -> Grid<[u8; 4]> {
    let lattices = [(8, 1), (16, 2), (8, 3), (16, 4), (32, 5), (16, 6)]
        .map(|(period, salt)| Grid::from_fn(period, period, |pos| scatter(pos, salt)));
    Grid::from_fn(SIDE, SIDE, |pos| {
        let at = vec2(pos.x as f32, pos.y as f32) / SIDE as f32;
        let octave = |index: usize| gradient_noise(&lattices[index], at);
        let cloud = |first| 0.5 + 1.25 * octave(first) + 0.55 * octave(first + 1);
        [cloud(0), cloud(2), cracks(&lattices[5], at), 0.5 + 1.4 * octave(4)].map(byte)
    })
}

/// A fraction as a texture holds it.
pub(super) fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// The lattice's value `step` from the square that `at` is in, and where `at` lies from that value's corner.
fn neighbour(lattice: &Grid<Vec2>, at: Vec2, step: Pos) -> (Vec2, Vec2) {
    let period = lattice.width();
    let at = at * period as f32;
    let (x, y) = (at.x as i32 + step.x, at.y as i32 + step.y);
    (lattice[Pos::new(x & (period - 1), y & (period - 1))], at - vec2(x as f32, y as f32))
}

fn gradient_noise(lattice: &Grid<Vec2>, at: Vec2) -> f32 {
    let corner = |x, y| {
        let (gradient, offset) = neighbour(lattice, at, Pos::new(x, y));
        gradient.normalized().dot(offset) * 0.55
    };
    let (_, within) = neighbour(lattice, at, Pos::new(0, 0));
    let [x, y] = [within.x, within.y].map(|t| t * t * (3.0 - 2.0 * t));
    lerp(lerp(corner(0, 0)..=corner(1, 0), x)..=lerp(corner(0, 1)..=corner(1, 1), x), y)
}

/// How much nearer the nearest of some scattered points is than the next.
fn cracks(lattice: &Grid<Vec2>, at: Vec2) -> f32 {
    let (nearest, next) = Pos::new(0, 0).within(1).fold((9.0_f32, 9.0_f32), |(nearest, next), step| {
        let (point, offset) = neighbour(lattice, at, step);
        let distance = (offset - Vec2::splat(0.5) - point * 0.85).length();
        (nearest.min(distance), next.min(nearest.max(distance)))
    });
    // The second term rounds the corners, as in foam or cobbles.
    let (crack, round) = ((next - nearest) * 1.4, (0.82 - nearest) * 1.1);
    crack.min(round) - (0.3 - (crack - round).abs()).max(0.0).powi(2) * 0.6
}
