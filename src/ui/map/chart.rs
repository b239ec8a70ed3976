//! From far off the map turns into a chart: each nation's land in its colour, under its emblem and its name.

use egui::{Align2, Color32, Pos2, Rect, Vec2, remap_clamp, vec2};

use super::camera::{Camera, middle};
use super::labels::{Room, Territory, outlined};
use super::marks::Pen;
use crate::grid::Pos;
use crate::language::translated;
use crate::ui::palette::{CREAM, INK};
use crate::ui::theme::heading_font;

/// From 0 for the landscape to 1 for the chart, in a few steps, since each bakes the ground anew.
pub fn chart_share(camera: &Camera) -> f32 {
    (remap_clamp(camera.zoom(), 57.0..=62.0, 1.0..=0.0) * 3.0).round() / 3.0
}

/// The places for a nation's name, from the heart of its land outwards.
pub(super) fn hearts(land: &[Pos]) -> Vec<Pos2> {
    let nearness =
        |tile: Pos| land.iter().map(|other| 1000 / (4 + other.distance_squared(tile))).sum::<i32>();
    let mut tiles = land.to_vec();
    tiles.sort_by_cached_key(|&tile| -nearness(tile));
    tiles.into_iter().map(middle).collect()
}

/// A nation's emblem over its name, as near the heart of its land as there is room.
pub(super) fn draw_title(pen: &Pen, territory: &Territory, room: &mut Room) {
    let (banner, side) = (&territory.banner, (pen.camera.zoom() * 0.9).clamp(24.0, 40.0));
    let name = pen.painter.layout_no_wrap(
        translated(&banner.name).into(),
        heading_font((side * 0.55).round()),
        Color32::PLACEHOLDER,
    );
    let size = vec2(name.size().x.max(side), side + name.size().y - 6.0);
    let places =
        territory.hearts.iter().map(|&heart| Rect::from_center_size(pen.camera.to_screen(heart), size));
    let Some(rect) = room.take(places) else { return };
    pen.painter
        .add(banner.emblem.shape(Align2::CENTER_TOP.anchor_size(rect.center_top(), Vec2::splat(side))));
    let centre = rect.center_bottom() - vec2(0.0, name.size().y / 2.0);
    outlined(pen.painter, centre, name, banner.colour.lerp_to_gamma(INK, 0.55), CREAM);
}
