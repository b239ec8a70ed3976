//! Drawings from the atlas, gathered into one mesh.

use egui::emath::Rot2;
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::marks::Pen;
use crate::ui::art::{Art, atlas_for};

/// Units of a drawing's `viewBox` to a tile.
pub(super) const UNITS_A_TILE: f32 = 100.0;

/// Most things are drawn about this much larger than their files have them.
const USUAL_SCALE: f32 = 1.2;

/// One drawing on the map.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub(super) art: Art,
    /// Where it stands, which decides what is in front of it.
    pub(super) foot: Pos2,
    /// From there to the drawing's origin, in tiles.
    pub(super) lift: Vec2,
    /// A negative `x` mirrors it.
    pub(super) scale: Vec2,
    pub(super) angle: f32,
    pub(super) tint: Color32,
    /// How much of its foot is under water, in tiles.
    pub(super) sunk: f32,
}

impl Sprite {
    pub(super) fn new(art: Art, foot: Pos2) -> Self {
        Self {
            art,
            foot,
            lift: Vec2::ZERO,
            scale: Vec2::splat(1.0),
            angle: 0.0,
            tint: Color32::WHITE,
            sunk: 0.0,
        }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    pub(super) fn stretched(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    pub(super) fn mirrored(self, mirror: bool) -> Self {
        self.stretched(if mirror { -1.0 } else { 1.0 }, 1.0)
    }

    pub(super) fn lifted(self, by: Vec2) -> Self {
        Self { lift: self.lift + by, ..self }
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(super) fn tinted(self, tint: Color32) -> Self {
        Self { tint: self.tint * tint, ..self }
    }

    /// This fraction of its present opacity.
    pub(super) fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }
}

/// Draws the sprites as one mesh, each over those before it, in the colour of the `light`.
pub(super) fn draw(pen: &Pen, sprites: impl IntoIterator<Item = Sprite>, light: Color32) {
    let camera = pen.camera;
    let pixels_a_unit = camera.zoom() * pen.painter.pixels_per_point() / UNITS_A_TILE;
    let mut mesh = Mesh::with_texture(atlas_for(pixels_a_unit * USUAL_SCALE));
    for sprite in sprites.into_iter().filter(|sprite| sprite.tint.a() > 0) {
        let (mut inked, mut uv) = sprite.art.quad();
        if sprite.sunk > 0.0 {
            let waterline = inked.bottom() - sprite.sunk * UNITS_A_TILE;
            uv.max.y = egui::remap_clamp(waterline, inked.y_range(), uv.y_range());
            inked.max.y = waterline.max(inked.top());
        }
        let (origin, turn) = (camera.to_screen(sprite.foot + sprite.lift), Rot2::from_angle(sprite.angle));
        let scale = sprite.scale * (camera.zoom() / UNITS_A_TILE);
        let first = mesh.vertices.len() as u32;
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        mesh.vertices.extend([Rect::left_top, Rect::right_top, Rect::right_bottom, Rect::left_bottom].map(
            |corner| Vertex {
                pos: origin + turn * (corner(&inked).to_vec2() * scale),
                uv: corner(&uv),
                color: sprite.tint * light,
            },
        ));
    }
    pen.painter.add(mesh);
}
