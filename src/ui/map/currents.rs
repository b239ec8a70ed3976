//! Streaks that drift with the current, and the spray where water pours through or over a dike.
//!
//! Nothing is kept between frames: each streak is born at a fixed place, and traced from there by its age.

use std::f32::consts::PI;

use egui::{Pos2, Rect, Vec2, remap_clamp};

use super::camera::{halfway, heading, middle, tile_under};
use super::cells::TILE_CELLS;
use super::land::Land;
use super::noise::{chance, scatter};
use super::sprites::Sprite;
use super::waters::Waters;
use super::weather::{DETAIL_ZOOM, Weather};
use crate::grid::{Dir, Edge, Pos};
use crate::ui::art::Art;

const LIFE_S: f32 = 1.5;
/// Slower water, in metres a second, shows no streaks.
const SLOWEST: f32 = 0.07;
/// Tiles a second on the screen for each metre a second in the solver.
const PACE: f32 = 0.8;
const STEPS: usize = 4;

pub(super) struct Currents<'a> {
    pub(super) land: &'a Land,
    pub(super) waters: &'a Waters,
    pub(super) weather: &'a Weather,
    pub(super) visible: Rect,
}

impl Currents<'_> {
    /// Streaks on open water and on streams. Far out they are fewer and larger.
    pub(super) fn streaks(&self, zoom: f32) -> Vec<Sprite> {
        let (each_tile, size) = ((zoom / 15.0).clamp(2.0, 8.0) as u32, (70.0 / zoom).max(1.0).sqrt());
        let scene = &self.land.scene;
        let in_view = |tile: Pos| scene.in_sight[tile] && self.visible.contains(middle(tile));
        let open = scene
            .known()
            .filter(|&(tile, _)| in_view(tile))
            .flat_map(|(tile, _)| (0..each_tile).filter_map(move |salt| self.on_open_water(tile, 30 + salt)));
        let on_streams =
            self.land.bends.iter().filter(|(tile, _)| in_view(*tile)).flat_map(|&(tile, bend)| {
                let speed = self.waters.streams[tile].unwrap_or_default().speed;
                (0..3).map(move |salt| {
                    let age = (self.weather.seconds * 0.3
                        + (salt as f32 + chance(tile, 50 + salt) * 0.6) / 3.0)
                        .fract();
                    let along = (bend.at(age + 0.02) - bend.at(age)).normalized();
                    let place = bend.at(age) + along.rot90() * (chance(tile, 54 + salt) - 0.5) * 0.06;
                    streak(place, along * speed.clamp(0.1, 0.3), age)
                        .faded((speed * 40.0).min(1.0) - self.weather.ice)
                })
            });
        open.chain(on_streams).map(|streak| streak.scaled(size)).collect()
    }

    fn on_open_water(&self, tile: Pos, salt: u32) -> Option<Sprite> {
        let clock = self.weather.seconds / LIFE_S + chance(tile, salt);
        let mut place = middle(tile) + scatter(tile, salt + 64 * clock as u32);
        let mut velocity = self.waters.velocity_at(place);
        for _ in 0..STEPS {
            if velocity.length() < SLOWEST {
                return None;
            }
            let next = place
                + velocity.normalized()
                    * velocity.length().min(1.0).sqrt()
                    * (PACE * LIFE_S * clock.fract() / STEPS as f32)
                    * 0.7;
            let (from, to) = (tile_under(place), tile_under(next));
            if Dir::between(from, to).is_some_and(|dir| self.land.is_walled(Edge::of(from, dir))) {
                return None;
            }
            (place, velocity) = (next, self.waters.velocity_at(next));
        }
        let depth = remap_clamp(self.waters.depth_at(place), 0.2..=0.45, 0.0..=1.0);
        let pace = remap_clamp(velocity.length(), SLOWEST..=0.45, 0.0..=1.0);
        self.land.scene.plot(tile_under(place))?;
        Some(streak(place, velocity, clock.fract()).faded(depth * pace))
    }

    /// The little waves that an engraver would draw on open water, and the sun's glints among them.
    pub(super) fn wavelets(&self, zoom: f32) -> impl Iterator<Item = Sprite> {
        let Weather { seconds, storm, ice, .. } = *self.weather;
        let each_tile = if zoom < DETAIL_ZOOM { 0 } else { 1 + u32::from(storm > 0.3) };
        let tiles = self.land.scene.known().filter(|&(tile, _)| self.visible.contains(middle(tile)));
        tiles.flat_map(move |(tile, _)| (0..each_tile).map(move |salt| (tile, salt))).filter_map(
            move |(tile, salt)| {
                let clock = seconds * 0.22 + chance(tile, 70 + salt);
                let age = clock.fract();
                let place = middle(tile)
                    + scatter(tile, 72 + salt + 64 * clock as u32) * 0.6
                    + Vec2::X * (age - 0.5) * 0.16;
                let swell = (age * PI).sin()
                    * remap_clamp(self.waters.depth_at(place) - ice * 1.2, 0.5..=1.2, 0.0..=1.0);
                let calm = remap_clamp(self.waters.velocity_at(place).length(), 0.1..=0.3, 1.0..=0.0);
                let wave = match chance(tile, 76 + 64 * clock as u32) < 0.25 - storm {
                    true => Sprite::new(Art::Glint, place)
                        .scaled(swell.powi(6) * (0.85 + 0.15 * (seconds * 9.0).sin())),
                    false => Sprite::new(Art::Wavelet, place)
                        .stretched(1.0 + 0.2 * storm, (0.5 + 0.5 * swell) * (1.0 + 0.5 * storm))
                        .faded(swell * (0.4 + 0.2 * storm)),
                };
                (swell > 0.0).then(|| wave.faded(calm))
            },
        )
    }

    /// The waves that a storm throws at each dike that has deep water to windward, and their spray.
    pub(super) fn breakers(&self) -> Vec<Sprite> {
        let Weather { seconds, storm, downwind, .. } = *self.weather;
        let mut sprites = Vec::new();
        for &edge in
            self.land.scene.dikes.keys().filter(|&&edge| storm > 0.4 && self.visible.contains(halfway(edge)))
        {
            let squareness = heading(edge.forward()).dot(downwind);
            let onto = heading(edge.forward()) * squareness.signum();
            let depth = self.waters.depth_at(halfway(edge) - onto * 0.3);
            let force = storm * squareness.abs() * remap_clamp(depth, 0.4..=1.4, 0.0..=1.3);
            if force < 0.15 || !self.land.is_walled(edge) {
                continue;
            }
            for (salt, aside) in [(0, -0.24), (1, 0.24)] {
                let age = (seconds * 0.55 + chance(edge.sides()[0], 110 + salt)).fract();
                let (foot, run) = (halfway(edge) + onto.rot90() * aside, (age / 0.7).min(1.0));
                let wave = Sprite::new(Art::Breaker, foot - onto * (0.62 - 0.44 * run)).turned(onto.angle());
                sprites.push(
                    wave.stretched(0.6 + 0.6 * run, 1.0).faded(force * run * ((1.0 - age) / 0.3).min(1.0)),
                );
                let burst = (age - 0.65).max(0.0) / 0.35;
                let spray = Sprite::new(Art::Puff, foot + onto * (0.2 * burst - 0.14))
                    .lifted(Vec2::UP * 0.12 * burst);
                sprites.push(spray.scaled(0.9 + burst).faded(force * 2.5 * burst * (1.0 - burst)));
            }
        }
        sprites
    }

    /// White water at each breach that runs, and along each crest that is topped.
    pub(super) fn spray(&self) -> Vec<Sprite> {
        let mut puffs = Vec::new();
        for (&edge, dike) in
            self.land.scene.dikes.iter().filter(|(edge, _)| self.visible.contains(halfway(**edge)))
        {
            let forward = heading(edge.forward());
            let [back, front] = [-0.5, 0.5].map(|cells| halfway(edge) + forward * cells / TILE_CELLS as f32);
            let level = |place: Pos2| {
                let floor =
                    self.land.cells.get(tile_under(place * TILE_CELLS as f32)).map_or(0.0, |cell| cell.floor);
                floor + self.waters.depth_at(place)
            };
            let topped = level(back).max(level(front)) - dike.crest_cm as f32 / 100.0;
            let fall = level(back) - level(front);
            let (force, width) = match dike.is_breached() {
                true => (self.waters.velocity_at(halfway(edge)).dot(forward), 0.55),
                false if self.waters.depth_at(if fall > 0.0 { back } else { front }) > 0.05 => {
                    ((topped * 8.0).clamp(0.0, 0.7) * (fall * 4.0).clamp(-1.0, 1.0), 0.95)
                }
                false => continue,
            };
            if force.abs() > 0.12 {
                let force = force.clamp(-1.0, 1.0);
                if !dike.is_breached() {
                    puffs.push(sheet(edge, force).tinted(self.weather.light()));
                }
                puffs.extend((0..22).map(|salt| self.puff(edge, force, width, salt)));
            }
        }
        puffs
    }

    fn puff(&self, edge: Edge, force: f32, width: f32, salt: u32) -> Sprite {
        let (seed, forward) = (edge.sides()[0], heading(edge.forward()) * force.signum());
        let clock = self.weather.seconds * 1.3 + chance(seed, 60 + salt);
        let (age, across) = (clock.fract(), chance(seed, 90 + salt + 64 * clock as u32) - 0.5);
        let flight =
            forward * (age * 0.6 * force.abs() - 0.1) + forward.rot90() * across * width * (1.0 + age * 0.5);
        let swell = (age * PI).sin() * (force.abs() * 1.8).min(1.0);
        let place = halfway(edge) + flight;
        match salt % 3 {
            0 => Sprite::new(Art::Foam, place + forward * 0.16)
                .turned(across * 9.0)
                .scaled(swell.sqrt() * (0.7 + 0.5 * age))
                .faded(0.9),
            _ => Sprite::new(Art::Streak, place)
                .turned((forward + forward.rot90() * across * 0.4).angle())
                .stretched(1.1, 1.3)
                .faded(swell),
        }
    }
}

/// The water that runs over a crest.
fn sheet(edge: Edge, force: f32) -> Sprite {
    let downstream = heading(edge.forward()) * force.signum();
    Sprite::new(Art::Overflow, halfway(edge)).turned(downstream.angle()).faded(force.abs() * 1.5)
}

/// A ring of foam and flying clods where a dike has given way. `age` runs from 0 to 1.
pub(super) fn burst(edge: Edge, age: f32) -> impl Iterator<Item = Sprite> {
    let spread = 1.0 - (1.0 - age).powi(2);
    (0..30).map(move |salt| {
        let (seed, fading) = (edge.sides()[0], (1.0 - age) * 3.0);
        let outwards = Vec2::angled(salt as f32 * 2.4) * spread;
        match salt % 2 {
            0 => Sprite::new(Art::Foam, halfway(edge) + outwards * 0.5).scaled(1.6 - age).turned(salt as f32),
            _ => Sprite::new(Art::Clod, halfway(edge) + outwards * (0.2 + 0.5 * chance(seed, salt)))
                .lifted(Vec2::UP * (age * PI).sin() * 0.35)
                .turned(age * 7.0 + salt as f32),
        }
        .faded(fading)
    })
}

fn streak(place: Pos2, velocity: Vec2, age: f32) -> Sprite {
    let length = 0.6 + 1.3 * velocity.length().min(1.0);
    Sprite::new(Art::Streak, place)
        .stretched(length, 1.0)
        .turned(velocity.angle())
        .faded((age * PI).sin() * 0.55)
}
