//! Units: where each one is on its way between tiles, and how it is drawn.

use std::collections::{BTreeMap, VecDeque};

use egui::{Pos2, Vec2, remap_clamp, vec2};

use super::camera::middle;
use super::land::{Land, is_built};
use super::scene::Figure;
use super::sprites::Sprite;
use super::waters::Waters;
use super::weather::Weather;
use crate::game::{UnitId, UnitKind};
use crate::grid::Pos;
use crate::ui::art::Art;
use crate::ui::palette;

const TILES_A_SECOND: f32 = 2.6;
/// A unit that is this far from its tile with no path to follow is put there at once.
const FARTHEST_WALK: f32 = 6.0;
const BOAT_DEPTH_M: f32 = 1.0;

struct Walker {
    place: Pos2,
    home: Pos2,
    path: VecDeque<Pos2>,
    facing_west: bool,
    moving: bool,
}

impl Walker {
    fn at(home: Pos2) -> Self {
        Self { place: home, home, path: VecDeque::new(), facing_west: false, moving: false }
    }

    /// Walks `distance` along the path, and then home.
    fn walk(&mut self, mut distance: f32) {
        let home = self.home;
        if self.path.is_empty() && self.place.distance(home) > FARTHEST_WALK {
            self.place = home;
        }
        loop {
            let goal = self.path.front().copied().unwrap_or(home);
            let way = goal - self.place;
            if way.x.abs() > 0.02 {
                self.facing_west = way.x < 0.0;
            }
            self.moving = way.length() > distance;
            if self.moving {
                self.place += way.normalized() * distance;
                return;
            }
            (self.place, distance) = (goal, distance - way.length());
            if self.path.pop_front().is_none() {
                return;
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Crowd {
    figures: Vec<Figure>,
    walkers: BTreeMap<UnitId, Walker>,
}

impl Crowd {
    pub(super) fn send(&mut self, unit: UnitId, path: &[Pos]) {
        if let (Some(walker), [on_the_way @ .., _]) = (self.walkers.get_mut(&unit), path) {
            let ahead = on_the_way.iter().map(|&tile| middle(tile) + vec2(0.0, 0.2));
            let here = walker.place;
            walker.path.extend(ahead.skip_while(|place| place.distance(here) < 0.5));
        }
    }

    /// Gives everyone a place to walk to. Those who are new stand there at once.
    pub(super) fn muster(&mut self, figures: Vec<Figure>, land: &Land) {
        self.walkers.retain(|id, _| figures.iter().any(|figure| figure.id == *id));
        for figure in &figures {
            let home = home(figure, &figures, land);
            self.walkers.entry(figure.id).or_insert_with(|| Walker::at(home)).home = home;
        }
        self.figures = figures;
    }

    /// Moves everyone on by `seconds`, or with `None` to their tiles at once.
    pub(super) fn advance(&mut self, seconds: Option<f32>) {
        for walker in self.walkers.values_mut() {
            let hurry = 1.0 + walker.path.len() as f32 / 4.0;
            walker.walk(seconds.map_or(f32::MAX, |seconds| seconds * TILES_A_SECOND * hurry));
        }
    }

    /// Everyone, from the back to the front. Far out they are drawn larger than life, and a chart has only the selected one.
    pub(super) fn sprites(
        &self,
        selected: Option<UnitId>,
        waters: &Waters,
        weather: &Weather,
        zoom: f32,
        chart: f32,
    ) -> Vec<Sprite> {
        let size = 1.08 * (70.0 / zoom).clamp(1.0, 2.0).sqrt();
        let mut sprites: Vec<Sprite> = (self.figures.iter())
            .filter(|figure| chart < 1.0 || selected == Some(figure.id))
            .filter_map(|figure| {
                Some(draw(
                    figure,
                    self.walkers.get(&figure.id)?,
                    selected == Some(figure.id),
                    waters,
                    weather,
                ))
            })
            .flatten()
            .map(|sprite| Sprite { lift: sprite.lift * size, ..sprite.scaled(size) })
            .collect();
        sprites.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
        sprites
    }
}

/// Where a unit stands: in a row with the others on its tile, or on both flanks of whatever is built there.
fn home(figure: &Figure, figures: &[Figure], land: &Land) -> Pos2 {
    const A_ROW: usize = 4;
    const FLANKS: [[f32; 2]; 6] =
        [[0.42, 0.2], [-0.43, 0.21], [0.55, 0.04], [-0.56, 0.05], [0.2, 0.24], [-0.2, 0.25]];
    let company = figures.iter().filter(|other| other.tile == figure.tile);
    let (rank, count) = (company.clone().filter(|other| other.id < figure.id).count(), company.count());
    if land.scene.plot(figure.tile).is_some_and(is_built) {
        return middle(figure.tile)
            + Vec2::from(FLANKS[rank % FLANKS.len()])
                * if count == 1 { vec2(0.8, 1.2) } else { Vec2::splat(1.0) };
    }
    let (row, abreast) = ((rank / A_ROW).min(2) as f32, count.min(A_ROW) as f32);
    middle(figure.tile)
        + vec2(((rank % A_ROW) as f32 - (abreast - 1.0) / 2.0) * 0.23 + 0.08 * row, 0.27 - 0.15 * row)
}

fn draw(figure: &Figure, walker: &Walker, selected: bool, waters: &Waters, weather: &Weather) -> Vec<Sprite> {
    let at = |art| Sprite::new(art, walker.place);
    let colour = figure.colour;
    let clock = weather.seconds + figure.id.0 as f32 * 0.37;
    let halo = at(Art::Stand).scaled(1.35 + 0.08 * (clock * 4.0).sin()).tinted(palette::GOLD);
    let mut sprites = Vec::from_iter(selected.then_some(halo));
    let person = at(pose(figure, walker.moving, clock)).mirrored(walker.facing_west);
    let afloat = if walker.moving {
        waters.depth_at(walker.place) > BOAT_DEPTH_M && weather.ice < 0.5
    } else {
        figure.aboard
    };
    if afloat {
        let swell = vec2(0.0, (clock * 2.0).sin() * 0.008);
        sprites.extend([
            Sprite { sunk: 0.08, ..person.lifted(swell + vec2(0.0, 0.01)) },
            at(Art::Skiff).mirrored(walker.facing_west).lifted(swell),
            at(Art::Pennant)
                .scaled(0.5)
                .lifted(swell + vec2(if walker.facing_west { 0.15 } else { -0.15 }, -0.2))
                .tinted(colour),
        ]);
    } else {
        let wading = remap_clamp(waters.depth_at(walker.place) * (1.0 - weather.ice), 0.3..=1.5, 0.0..=0.17);
        let hop = if walker.moving { vec2(0.0, -0.02 * (clock * 14.0).sin().abs()) } else { Vec2::ZERO };
        sprites.extend([
            at(if wading > 0.03 { Art::Wash } else { Art::Stand }).scaled(0.85).tinted(colour),
            Sprite { sunk: wading, ..person.lifted(hop + vec2(0.0, wading)) },
        ]);
    }
    sprites
}

fn pose(figure: &Figure, moving: bool, clock: f32) -> Art {
    let [stand, stride, dig] = match figure.kind {
        UnitKind::Worker => [Art::Worker, Art::WorkerStride, Art::WorkerDig],
        UnitKind::Farmer => [Art::Farmer, Art::FarmerStride, Art::FarmerDig],
    };
    match moving {
        true if (clock * 4.5).fract() < 0.5 => stride,
        false if figure.digging && (clock * 1.2).fract() < 0.55 => dig,
        _ => stand,
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_walker_follows_its_path_round_a_corner_and_stops_at_home() {
        let path = VecDeque::from([pos2(1.0, 0.0)]);
        let mut walker = Walker { place: Pos2::ZERO, path, ..Walker::at(pos2(1.0, 2.0)) };
        walker.walk(1.5);
        assert_eq!((walker.place, walker.moving), (pos2(1.0, 0.5), true));
        walker.walk(f32::MAX);
        assert_eq!((walker.place, walker.moving), (pos2(1.0, 2.0), false));
    }
}
