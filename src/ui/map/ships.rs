//! Traders and squadrons, sailing to and fro on their lanes.

use egui::{Color32, Pos2, Shape, vec2};

use super::camera::{Camera, middle};
use super::sprites::Sprite;
use crate::game::{Errand, View};
use crate::grid::Pos;
use crate::ui::art::Art;
use crate::ui::palette;

const TILES_A_SECOND: f32 = 0.45;
/// A lane has a trader for every so many tiles.
const TILES_A_SHIP: usize = 14;
/// How far from a quay's middle a ship turns about, in tiles.
const MOORING: f32 = 0.7;

struct Course {
    /// The middles of its tiles, two or more.
    marks: Vec<Pos2>,
    colour: Color32,
    errand: Errand,
}

impl Course {
    /// The place this many tiles from the start. Corners are rounded, and never leave the lane's tiles.
    fn place(&self, along: f32) -> Pos2 {
        let mark = |index: f32| self.marks[(index.max(0.0) as usize).min(self.marks.len() - 1)];
        let (nearest, turn) = (along.round(), along - along.round() + 0.5);
        let corner = mark(nearest);
        let (entry, exit) = (corner.lerp(mark(nearest - 1.0), 0.5), corner.lerp(mark(nearest + 1.0), 0.5));
        entry.lerp(corner, turn).lerp(corner.lerp(exit, turn), turn)
    }

    /// The part that ships sail, in tiles from the start.
    fn reach(&self) -> (f32, f32) {
        let length = (self.marks.len() - 1) as f32;
        let margin = MOORING.min(length / 3.0);
        match self.errand {
            Errand::Trade => (margin, length - margin),
            // A squadron stands off the port that it shuts.
            Errand::Blockade | Errand::Guard => ((length - 2.0).max(margin), length - margin),
        }
    }
}

#[derive(Default)]
pub(super) struct Fleet {
    courses: Vec<Course>,
}

impl Fleet {
    pub(super) fn of(view: &View) -> Self {
        let courses = view.lanes().map(|lane| {
            let colour = palette::nation(view.nation_rules(lane.owner));
            let marks = lane.way.iter().map(|&tile: &Pos| middle(tile)).collect();
            Course { marks, colour, errand: lane.errand }
        });
        Self { courses: courses.collect() }
    }

    /// Each lane as a dotted line, as on a sea chart.
    pub(super) fn lanes(&self, camera: &Camera) -> impl Iterator<Item = Shape> {
        const DOTS_A_TILE: usize = 5;
        self.courses.iter().flat_map(move |course| {
            (2..(course.marks.len() - 1) * DOTS_A_TILE - 1).map(move |dot| {
                let place = camera.to_screen(course.place(dot as f32 / DOTS_A_TILE as f32));
                let colour = course.colour.lerp_to_gamma(Color32::WHITE, 0.6).gamma_multiply(0.8);
                Shape::circle_filled(place, (camera.zoom() / 50.0).clamp(1.0, 2.4), colour)
            })
        })
    }

    pub(super) fn sprites(&self, seconds: f32) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (index, course) in self.courses.iter().enumerate() {
            let (first, last) = course.reach();
            let (art, ships) = match course.errand {
                Errand::Trade => (Art::Boat, 1 + course.marks.len() / TILES_A_SHIP),
                Errand::Blockade | Errand::Guard => (Art::Warship, 2),
            };
            for ship in 0..ships {
                let head_start = index as f32 * 0.37 + 0.2 + ship as f32 / ships as f32;
                let trip = (seconds * TILES_A_SECOND / (2.0 * (last - first).max(1.5)) + head_start).fract();
                let (along, way) =
                    (egui::lerp(first..=last, 1.0 - (2.0 * trip - 1.0).abs()), (0.5 - trip).signum());
                let heading = course.place(along + way * 0.6) - course.place(along - way * 0.6);
                // Ships keep to starboard, so that those that meet pass each other.
                let aside = -heading.rot90() * 0.12 * (trip * std::f32::consts::TAU).sin().abs().sqrt();
                let swell = (seconds * 1.7 + head_start * 9.0).sin();
                let at = |art| Sprite::new(art, course.place(along) + aside + vec2(0.0, 0.12));
                let faces_west = if heading.x.abs() > 0.05 { heading.x < 0.0 } else { way < 0.0 };
                sprites.extend([
                    at(art).scaled(1.1).mirrored(faces_west).turned(swell * 0.04),
                    at(Art::Pennant).scaled(0.8).lifted(vec2(swell * 0.02, -0.41)).tinted(course.colour),
                ]);
            }
        }
        sprites
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ships_keep_to_the_tiles_of_their_lane() {
        let way = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 2)].map(|(x, y)| Pos::new(x, y));
        let course = Course { marks: way.map(middle).to_vec(), colour: Color32::RED, errand: Errand::Trade };
        for step in 0..=40 {
            let place = course.place(step as f32 / 10.0);
            assert!(way.iter().any(|&tile| (place - middle(tile)).abs().max_elem() <= 0.5), "{place:?}");
        }
    }
}
