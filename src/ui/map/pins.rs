//! Pins: an icon that points at a spot. Those of a kind that crowd together become one, and none covers a name.

use egui::{Align2, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::labels::Room;
use super::marks::Pen;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, CREAM};

/// Like pins that are nearer to one another than this many points are one.
const CROWDED: f32 = 70.0;
const RADIUS: f32 = 16.0;
const STALK: f32 = 29.0;

#[derive(Debug, PartialEq)]
struct Group {
    point: Pos2,
    art: Art,
    count: usize,
}

fn grouped(pins: impl Iterator<Item = (Pos2, Art)>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for (point, art) in pins {
        match groups.iter_mut().find(|group| group.art == art && group.point.distance(point) < CROWDED) {
            Some(group) => group.count += 1,
            None => groups.push(Group { point, art, count: 1 }),
        }
    }
    groups
}

/// Where a pin's head may be: upright, or else leaning, or else on a longer stalk.
fn heads(point: Pos2) -> impl Iterator<Item = Rect> + Clone {
    let leanings = [0.0_f32, -0.8, 0.8, -1.6, 1.6, 2.4, -2.4, 3.1];
    let offsets = [1.0, 1.7]
        .into_iter()
        .flat_map(move |length| leanings.map(|lean| vec2(lean.sin(), -lean.cos()) * length));
    offsets.map(move |offset| Rect::from_center_size(point + offset * STALK, Vec2::splat(2.0 * RADIUS + 2.0)))
}

/// The pins' shapes, which go under the names.
pub(super) fn shapes(pen: &Pen, pins: impl Iterator<Item = (Pos2, Art)>, room: &mut Room) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for Group { point, art, count } in grouped(pins.map(|(place, art)| (pen.camera.to_screen(place), art))) {
        let rest = room.take(heads(point)).map_or(point - vec2(0.0, STALK), |head| head.center());
        let along = (rest - point).normalized();
        let head = rest + along * 2.0 * (pen.seconds * 3.5).sin();
        let stalk = vec![point + along * 3.0, head + along.rot90() * 11.0, head - along.rot90() * 11.0];
        shapes.extend([
            Shape::convex_polygon(stalk, BAD, Stroke::new(1.0, CREAM)),
            Shape::circle_filled(head, RADIUS + 1.0, BAD),
            Shape::circle_filled(head, RADIUS - 1.5, CREAM),
            art.shape(Rect::from_center_size(head, Vec2::splat(RADIUS * 1.35))),
        ]);
        if count > 1 {
            let (tab, number) = (head + vec2(12.0, -11.0), count.to_string());
            let number = pen.painter.layout_no_wrap(number, FontId::proportional(13.0), CREAM);
            let corner = Align2::CENTER_CENTER.anchor_size(tab, number.size()).min;
            shapes.extend([Shape::circle_filled(tab, 8.0, BAD), Shape::galley(corner, number, CREAM)]);
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn only_like_pins_that_are_near_become_one() {
        let pins = [(0.0, Art::Warning), (40.0, Art::Warning), (40.0, Art::Cut), (200.0, Art::Warning)];
        let groups = grouped(pins.into_iter().map(|(x, art)| (pos2(x, 0.0), art)));
        assert_eq!(
            Vec::from_iter(groups.iter().map(|it| (it.art, it.count))),
            [(Art::Warning, 2), (Art::Cut, 1), (Art::Warning, 1)]
        );
    }

    #[test]
    fn a_pin_leans_away_from_a_name_above_it() {
        let (mut room, name) =
            (Room::default(), Rect::from_center_size(pos2(0.0, -STALK), vec2(120.0, 18.0)));
        room.take([name]);
        assert!(!room.take(heads(Pos2::ZERO)).unwrap().intersects(name));
    }
}
