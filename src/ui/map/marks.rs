//! What a screen points out on the map: the pointer's place, plans, paths and warnings.

use std::collections::BTreeSet;

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::camera::{Camera, ends, halfway, heading, middle};
use super::labels::{Room, outline, outlined};
use crate::game::{DikeWork, Work};
use crate::grid::{Dir, Edge, Pos};
use crate::ui::art::Art;
use crate::ui::palette::{CREAM, DELFT, GOLD, INK, hex};
use crate::ui::theme::heading_font;

/// The yellow of [`Mark::Weak`].
pub const WEAK: Color32 = hex(0xffd21e);

/// A tile or an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Tile(Pos),
    Edge(Edge),
}

impl Spot {
    pub fn of(work: Work) -> Self {
        match work {
            Work::Tile(_, tile) => Self::Tile(tile),
            Work::Dike(_, edge) => Self::Edge(edge),
        }
    }

    pub fn middle(self) -> Pos2 {
        match self {
            Self::Tile(tile) => middle(tile),
            Self::Edge(edge) => halfway(edge),
        }
    }
}

/// What a mark means, which gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// White: under the pointer, or within reach.
    Plain,
    /// Gold.
    Selected,
    /// Green: allowed, or a gain.
    Good,
    /// Red: refused, or a loss.
    Bad,
    /// Blue: planned, or to do with water.
    Planned,
}

impl Tone {
    fn colour(self) -> Color32 {
        match self {
            Self::Plain => Color32::WHITE,
            Self::Selected => GOLD,
            Self::Good => hex(0xa6f08a),
            Self::Bad => hex(0xff6450),
            Self::Planned => hex(0xd6ecff),
        }
    }
}

/// One thing to point out. Later marks lie over earlier ones.
#[derive(Clone, Debug)]
pub enum Mark {
    /// A frame round a tile or along an edge: the pointer's place, or the selection.
    Frame(Spot, Tone),
    /// A wash over some tiles with a line round them all: where a unit can go, a basin, what a flood took.
    Area(Vec<Pos>, Tone),
    /// That line alone: what a charter is about.
    Outline(Vec<Pos>, Tone),
    /// The dashed ghost of a work, planned or about to be, with its icon.
    Ghost(Work, Tone),
    /// An arrow from a tile over one of its sides: where a mill will pump, or a sluice let water out.
    Arrow(Pos, Dir, Tone),
    /// A unit's way, from the tile that it is on.
    Path(Vec<Pos>, Tone),
    /// An edge that throbs red: a gap in a ring.
    Gap(Edge),
    /// An edge in yellow and black: a dike that is too low for the coming storm.
    Weak(Edge),
    /// Rings that spread from an edge: a breach that runs, or the dike that fails first.
    Alarm(Edge),
    /// An icon on a pin that bobs over its spot: the dike that fails first, a stranded port.
    Pin(Spot, Art),
    /// An icon that lies still on its spot: a crew on a dike.
    Badge(Spot, Art),
    /// A few words on a spot.
    Note(Spot, String, Tone),
    /// A part of the screen that a page draws over, and that lettering keeps clear of.
    Occupied(Rect),
}

/// Draws marks through a camera.
pub(super) struct Pen<'a> {
    pub(super) painter: &'a Painter,
    pub(super) camera: &'a Camera,
    pub(super) seconds: f32,
    /// How far the map is a chart, from 0 to 1.
    pub(super) chart: f32,
}

impl Pen<'_> {
    /// The part of a mark that lies on the ground, under whatever stands there.
    pub(super) fn on_ground(&self, mark: &Mark) {
        match mark {
            Mark::Frame(spot, tone) => {
                let (ring, colour) = (self.ring(*spot), tone.colour());
                let weight = if *tone == Tone::Plain { 2.0 } else { 3.0 };
                self.painter.add(Shape::convex_polygon(
                    ring.clone(),
                    colour.gamma_multiply(0.13),
                    Stroke::NONE,
                ));
                self.painter.add(Shape::closed_line(
                    ring.clone(),
                    Stroke::new(weight + 2.0, INK.gamma_multiply(0.4)),
                ));
                self.painter.add(Shape::closed_line(ring, Stroke::new(weight, colour)));
            }
            Mark::Area(tiles, tone) => self.area(&tiles.iter().copied().collect(), tone.colour(), 0.2),
            Mark::Outline(tiles, tone) => self.area(&tiles.iter().copied().collect(), tone.colour(), 0.0),
            Mark::Ghost(work, tone) => self.ghost(Spot::of(*work), *tone),
            Mark::Weak(edge) => {
                let (line, weight) =
                    (ends(*edge).map(|end| self.camera.to_screen(end)), self.camera.zoom() * 0.08 + 3.0);
                for end in line {
                    self.painter.circle_filled(end, weight / 2.0 + 1.2, INK);
                }
                self.painter.line_segment(line, Stroke::new(weight + 2.4, INK));
                let part = |share: f32| line[0].lerp(line[1], share);
                for start in [0.05, 0.383, 0.717] {
                    self.painter.line_segment([part(start), part(start + 0.23)], Stroke::new(weight, WEAK));
                }
            }
            Mark::Gap(edge) => {
                let throb = 0.65 + 0.25 * (self.seconds * 5.0).sin();
                let fill = Tone::Bad.colour().gamma_multiply(throb);
                self.painter.add(Shape::convex_polygon(
                    self.ring(Spot::Edge(*edge)),
                    fill,
                    Stroke::new(1.5, CREAM),
                ));
            }
            _ => {}
        }
    }

    /// The part of a mark that lies over what stands on the map, and under the lettering.
    pub(super) fn on_top(&self, mark: &Mark) {
        let zoom = self.camera.zoom();
        match mark {
            // A new dike's ghost speaks for itself.
            Mark::Ghost(Work::Dike(DikeWork::Build, _), _) => {}
            Mark::Ghost(..) if self.chart == 1.0 => {}
            Mark::Ghost(work, tone) => {
                let spot = Spot::of(*work);
                // On a tile it keeps to a corner, clear of the unit that will do the work.
                let (share, aside) = if matches!(spot, Spot::Tile(_)) {
                    (0.17, vec2(-0.24, -0.24))
                } else {
                    (0.14, Vec2::ZERO)
                };
                let rim = if *tone == Tone::Planned { DELFT } else { tone.colour().lerp_to_gamma(INK, 0.35) };
                self.badge(
                    self.camera.to_screen(spot.middle() + aside),
                    (zoom * share).clamp(7.0, 26.0),
                    Art::of_work(*work),
                    rim,
                );
            }
            Mark::Arrow(tile, dir, tone) => {
                let along = |tiles: f32| self.camera.to_screen(middle(*tile) + heading(*dir) * tiles);
                self.arrow(vec![along(0.26), along(0.72)], tone.colour());
            }
            Mark::Path(tiles, tone) => {
                let points: Vec<_> = tiles.iter().map(|&tile| self.camera.to_screen(middle(tile))).collect();
                self.arrow(rounded(&rounded(&points)), tone.colour());
            }
            Mark::Alarm(edge) => {
                for age in [0.0, 0.5].map(|lead| (self.seconds * 0.7 + lead).fract()) {
                    let (centre, radius) = (self.camera.to_screen(halfway(*edge)), zoom * (0.35 + 0.6 * age));
                    for (weight, colour) in [(6.0, CREAM), (3.5, Tone::Bad.colour())] {
                        self.painter.circle_stroke(
                            centre,
                            radius - weight / 2.0,
                            (weight, colour.gamma_multiply(1.0 - age)),
                        );
                    }
                }
            }
            Mark::Badge(spot, art) => {
                self.badge(self.camera.to_screen(spot.middle()), (zoom * 0.2).clamp(10.0, 26.0), *art, DELFT)
            }
            _ => {}
        }
    }

    /// It steps aside for whatever has taken its place.
    pub(super) fn note(&self, place: Pos2, text: &str, tone: Tone, opacity: f32, room: &mut Room) {
        let text = self.painter.layout_no_wrap(text.into(), heading_font(18.0), Color32::PLACEHOLDER);
        let wanted = Rect::from_center_size(self.camera.to_screen(place), text.size() * vec2(1.0, 0.7));
        let shifts = [0.0, -10.0, 10.0, -20.0, 20.0, -30.0, 30.0, -40.0, 40.0, -50.0, 50.0, -60.0];
        let taken = room.take(shifts.map(|down| wanted.translate(vec2(0.0, down))));
        let colour = tone.colour().lerp_to_gamma(Color32::WHITE, 0.25).gamma_multiply(opacity);
        outlined(
            self.painter,
            taken.unwrap_or(wanted).center(),
            text,
            colour,
            INK.gamma_multiply(opacity * opacity),
        );
    }

    pub(super) fn wash(&self, tiles: impl Iterator<Item = (Pos, Color32)>) {
        let (mut fill, size) = (egui::Mesh::default(), Vec2::splat(self.camera.zoom()));
        for (tile, colour) in tiles.filter(|it| it.1.a() > 0) {
            fill.add_colored_rect(Rect::from_center_size(self.camera.to_screen(middle(tile)), size), colour);
        }
        self.painter.add(fill);
    }

    pub(super) fn area(&self, tiles: &BTreeSet<Pos>, colour: Color32, wash: f32) {
        self.wash(tiles.iter().map(|&tile| (tile, colour.gamma_multiply(wash))));
        for ring in outline(tiles, 0.03) {
            let points = ring.into_iter().map(|place| self.camera.to_screen(place)).collect();
            self.painter.add(Shape::closed_line(points, Stroke::new(2.0, colour.gamma_multiply(0.9))));
        }
    }

    /// The outline of a spot on the screen: a rounded square, or a long lozenge that meets its neighbours.
    fn ring(&self, spot: Spot) -> Vec<Pos2> {
        let places = match spot {
            Spot::Tile(tile) => outline(&BTreeSet::from([tile]), 0.04).concat(),
            Spot::Edge(edge) => {
                let [from, to] = ends(edge);
                let along = (to - from) * 0.085;
                let across = along.rot90();
                vec![
                    from,
                    from + along + across,
                    to - along + across,
                    to,
                    to - along - across,
                    from + along - across,
                ]
            }
        };
        places.into_iter().map(|place| self.camera.to_screen(place)).collect()
    }

    fn ghost(&self, spot: Spot, tone: Tone) {
        let mut ring = self.ring(spot);
        let wash = if matches!(spot, Spot::Tile(_)) { 0.28 } else { 0.78 };
        let ink = if tone == Tone::Planned { DELFT } else { tone.colour().lerp_to_gamma(INK, 0.55) };
        self.painter.add(Shape::convex_polygon(
            ring.clone(),
            tone.colour().gamma_multiply(wash),
            Stroke::NONE,
        ));
        ring.push(ring[0]);
        let dash = (self.camera.zoom() * 0.07).max(3.0);
        self.painter.add(Shape::line(ring.clone(), Stroke::new(2.0, CREAM.gamma_multiply(0.8))));
        self.painter.extend(Shape::dashed_line(&ring, Stroke::new(2.0, ink), dash, dash * 0.7));
    }

    fn badge(&self, centre: Pos2, radius: f32, art: Art, rim: Color32) {
        self.painter.circle(centre, radius, CREAM.gamma_multiply(0.92), Stroke::new(1.5, rim));
        self.painter.add(art.shape(Rect::from_center_size(centre, Vec2::splat(radius * 1.5))));
    }

    fn arrow(&self, mut points: Vec<Pos2>, colour: Color32) {
        let [.., before, tip] = points[..] else { return };
        let weight = (self.camera.zoom() * 0.045).clamp(2.5, 6.0);
        let along = (tip - before).normalized() * weight;
        let head = vec![
            tip + along * 2.6,
            tip - along * 0.6 - along.rot90() * 2.0,
            tip - along * 0.6 + along.rot90() * 2.0,
        ];
        points.dedup();
        let ink = INK.gamma_multiply(0.75);
        self.painter.add(Shape::line(points.clone(), Stroke::new(weight + 2.5, ink)));
        self.painter.add(Shape::convex_polygon(head, colour, Stroke::new(1.3, ink)));
        self.painter.add(Shape::line(points, Stroke::new(weight, colour)));
    }
}

/// A line with its corners cut.
fn rounded(points: &[Pos2]) -> Vec<Pos2> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|t| pair[0].lerp(pair[1], t)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
