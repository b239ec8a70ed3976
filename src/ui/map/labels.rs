//! The surveyor's pen work: borders, the names of towns and waters, and lettering that reads on any ground.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use egui::{
    Align2, Color32, CornerRadius, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2,
};

use super::camera::{heading, middle, tile_under};
use super::chart;
use super::marks::Pen;
use super::scene::{Banner, Scene, Town, WaterName};
use crate::game::{NationId, Plot};
use crate::grid::{Dir, Pos};
use crate::text::numbered_name;
use crate::ui::art::Art;
use crate::ui::palette::{CREAM, INK};
use crate::ui::theme::heading_font;

/// Below this zoom the map is a thumbnail, with no room for names.
const NAMES_ZOOM: f32 = 19.0;
const CORNER_RADIUS: f32 = 0.11;

/// A nation's land.
pub(super) struct Territory {
    pub(super) banner: Banner,
    pub(super) tiles: BTreeSet<Pos>,
    pub(super) hearts: Vec<Pos2>,
    borders: Vec<Vec<Pos2>>,
}

/// The parts of the screen that lettering has taken.
#[derive(Default)]
pub(super) struct Room(pub(super) Vec<Rect>);

impl Room {
    /// Takes the first of some places that is free.
    pub(super) fn take(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let free = places.into_iter().find(|place| self.0.iter().all(|taken| !taken.intersects(*place)));
        self.0.extend(free);
        free
    }
}

pub(super) fn territories(scene: &Scene) -> Vec<Territory> {
    let mut owned: BTreeMap<NationId, BTreeSet<Pos>> = BTreeMap::new();
    for (tile, owner) in scene.known().filter_map(|(tile, plot)| Some((tile, plot.owner()?))) {
        owned.entry(owner).or_default().insert(tile);
    }
    let territory = |(owner, tiles): (NationId, BTreeSet<Pos>)| Territory {
        banner: scene.banners[owner.index()].clone(),
        hearts: chart::hearts(&Vec::from_iter(
            tiles.iter().copied().filter(|&it| scene.plot(it).is_some_and(Plot::is_dry)),
        )),
        borders: outline(&tiles, 0.05).iter().flat_map(|ring| stretches(ring, scene)).collect(),
        tiles,
    };
    owned.into_iter().map(territory).collect()
}

/// The stretches of a border that are drawn: where the fog begins, nobody knows that the land ends.
fn stretches(ring: &[Pos2], scene: &Scene) -> Vec<Vec<Pos2>> {
    let is_left_out = |place: &Pos2| {
        let tile = tile_under(*place);
        let is_near = |side: Dir| (*place - middle(tile)).dot(heading(side)) > 0.38;
        Dir::ALL.into_iter().any(|side| is_near(side) && scene.plots.get(tile.step(side)) == Some(&None))
    };
    let pieces = ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(|(&from, &to)| {
        let steps = (from.distance(to) * 6.0).ceil().max(1.0);
        (0..steps as u32).map(move |step| from.lerp(to, step as f32 / steps))
    });
    let places: Vec<Pos2> = pieces.chain(ring.first().copied()).collect();
    places.split(is_left_out).filter(|run| run.len() > 2).map(straightened).collect()
}

/// A line without the points that lie on the way from the one before to the one after.
fn straightened(line: &[Pos2]) -> Vec<Pos2> {
    let turns =
        line.windows(3).filter(|three| (three[1] - three[0]).dot((three[2] - three[1]).rot90()).abs() > 1e-5);
    line.first().into_iter().chain(turns.map(|three| &three[1])).chain(line.last()).copied().collect()
}

impl Territory {
    /// It runs over the dikes, so that none hides it.
    pub(super) fn draw_border(&self, pen: &Pen) {
        let weight = (pen.camera.zoom() * 0.028).clamp(2.4, 4.0) + pen.chart;
        for border in &self.borders {
            let points: Vec<Pos2> = border.iter().map(|&place| pen.camera.to_screen(place)).collect();
            let halo = Stroke::new(weight + 2.0, CREAM.gamma_multiply(0.25 + 0.5 * pen.chart));
            pen.painter.add(Shape::line(points.clone(), halo));
            pen.painter.add(Shape::line(
                points,
                Stroke::new(weight, self.banner.colour.gamma_multiply(0.8 + 0.2 * pen.chart)),
            ));
        }
    }
}

/// The closed lines round a set of tiles, clockwise, `inset` from their sides and with rounded corners.
pub(super) fn outline(tiles: &BTreeSet<Pos>, inset: f32) -> Vec<Vec<Pos2>> {
    let right_of = |dir: Dir| Dir::ALL[(dir as usize + 1) % 4];
    let mut sides: BTreeSet<(Pos, Dir)> = (tiles.iter())
        .flat_map(|&tile| Dir::ALL.map(|side| (tile, side)))
        .filter(|(tile, side)| !tiles.contains(&tile.step(*side)))
        .collect();
    let mut rings = Vec::new();
    while let Some(&(mut tile, mut side)) = sides.first() {
        let mut ring = Vec::new();
        while sides.remove(&(tile, side)) {
            let ahead = right_of(side);
            let next = match tile.step(ahead) {
                next if !tiles.contains(&next) => (tile, ahead),
                next if tiles.contains(&next.step(side)) => (next.step(side), ahead.opposite()),
                next => (next, side),
            };
            if next.1 != side {
                let corner = middle(tile) + (heading(side) + heading(ahead)) * 0.5
                    - (heading(side) + heading(next.1)) * inset;
                let (from, to) = (
                    corner - heading(ahead) * CORNER_RADIUS,
                    corner + heading(right_of(next.1)) * CORNER_RADIUS,
                );
                ring.extend(
                    [0.0, 0.25, 0.5, 0.75, 1.0].map(|t| from.lerp(corner, t).lerp(corner.lerp(to, t), t)),
                );
            }
            (tile, side) = next;
        }
        rings.push(ring);
    }
    rings
}

/// A town's name on a ribbon under it, between its nation's shield and the number of its people. It is left out where
/// another has taken its place.
pub(super) fn draw_name(pen: &Pen, town: &Town, room: &mut Room) {
    let Pen { painter, camera, .. } = *pen;
    let centre = camera.to_screen(middle(town.tile) + vec2(0.0, 0.2)) + vec2(0.0, 6.0);
    if camera.zoom() < NAMES_ZOOM || !camera.rect().expand(120.0).contains(centre) {
        return;
    }
    let near = camera.zoom() > 48.0 && pen.chart < 1.0;
    let size = (10.0 + camera.zoom() * 0.06).round().clamp(12.5, 21.0);
    let colour = town.colour;
    let on_colour = if colour.intensity() > 0.62 { INK } else { Color32::WHITE };
    let name = painter.layout_no_wrap(town.name.clone(), heading_font(size), INK);
    let people = if near { town.people.to_string() } else { String::new() };
    let people = painter.layout_no_wrap(people, FontId::proportional(size), on_colour);

    // The shield hangs over the ribbon's end.
    let (height, overlap) = (size + 5.0, size * 0.6);
    let tab_width = if near { people.size().x + 11.0 } else { 0.0 };
    let ribbon = Rect::from_center_size(centre, vec2(overlap + name.size().x + 11.0 + tab_width, height));
    let with_shield = ribbon.with_min_x(ribbon.left() - overlap);
    let Some(taken) =
        room.take([0.0, 0.5, -1.0, 1.0].map(|down| with_shield.translate(vec2(0.0, down * height))))
    else {
        return;
    };
    let ribbon = taken.with_min_x(ribbon.left());
    let (blank, tab) =
        ribbon.with_min_x(ribbon.left() + overlap).split_left_right_at_x(ribbon.right() - tab_width);
    painter.rect_filled(ribbon.translate(vec2(1.0, 2.0)), 5, Color32::from_black_alpha(60));
    painter.rect_filled(ribbon, 5, CREAM);
    painter.rect_filled(tab, CornerRadius { nw: 0, sw: 0, ne: 5, se: 5 }, colour);
    painter.rect_stroke(ribbon, 5, Stroke::new(1.0, INK), StrokeKind::Middle);
    painter.add(
        town.emblem
            .shape(Rect::from_center_size(ribbon.left_center() + vec2(0.0, 1.0), Vec2::splat(height * 1.35))),
    );
    for (text, room) in [(people, tab), (name, blank)] {
        painter.galley(Align2::CENTER_CENTER.anchor_size(room.center(), text.size()).min, text, INK);
    }
}

/// A water's name, with a crown over it while it is a prize.
pub(super) fn draw_water_name(pen: &Pen, water: &WaterName, room: &mut Room) {
    let Pen { painter, camera, .. } = *pen;
    let centre = camera.to_screen(middle(water.tile));
    if camera.zoom() < 2.0 * NAMES_ZOOM
        || pen.chart == 1.0 && !water.is_prize
        || !camera.rect().expand(120.0).contains(centre)
    {
        return;
    }
    let size = (9.0 + camera.zoom() * 0.08).round().min(19.0);
    let name = painter.layout_no_wrap(numbered_name(&water.name), heading_font(size), Color32::PLACEHOLDER);
    let Some(taken) = room.take([Rect::from_center_size(centre, name.size())]) else { return };
    let corner = taken.min.round();
    painter.galley(corner + Vec2::splat(1.0), name.clone(), INK.gamma_multiply(0.75));
    painter.galley(corner, name, CREAM);
    if water.is_prize {
        painter.add(Art::Crown.shape(Rect::from_center_size(centre - vec2(0.0, size), Vec2::splat(size))));
    }
}

/// Lettering with an outline, centred on `point`.
pub(super) fn outlined(painter: &Painter, point: Pos2, text: Arc<Galley>, colour: Color32, rim: Color32) {
    let corner = (point - text.size() / 2.0).round();
    for eighth in 0..8 {
        let offset = Vec2::angled(eighth as f32 * std::f32::consts::FRAC_PI_4) * 1.5;
        painter.galley(corner + offset, text.clone(), rim);
    }
    painter.galley(corner, text, colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_of_tiles_has_an_outer_and_an_inner_border() {
        let centre = Pos::new(5, 5);
        let rings = outline(&centre.within(1).filter(|&tile| tile != centre).collect(), 0.25);
        let widths: Vec<f32> = rings.iter().map(|ring| Rect::from_points(ring).width()).collect();
        assert_eq!(widths, [2.5, 1.5]);
    }

    #[test]
    fn tiles_that_touch_at_a_corner_keep_their_own_borders() {
        assert_eq!(outline(&BTreeSet::from([Pos::new(0, 0), Pos::new(1, 1)]), 0.1).len(), 2);
    }
}
