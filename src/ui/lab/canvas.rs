//! One map on the screen: a texture that is painted again only when what it shows has changed, and the life on it.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::{
    Color32, ColorImage, Painter, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2,
};

use super::draw;
use crate::lab::picture::{Image, Scale, View, Viewport, marks, paint};
use crate::lab::run::Snapshot;
use crate::ui::palette::{INK, PARCHMENT};

/// The most pixels that are painted for one map. A larger one is stretched, to keep each frame quick.
const MAX_PIXELS: f32 = 700_000.0;

/// What a texture shows.
struct Painted {
    snapshot: Arc<Snapshot>,
    viewport: Viewport,
    scale: Scale,
    /// The bare ground, which changes far less often than the water.
    ground: Image,
    texture: TextureHandle,
}

/// A map.
#[derive(Default)]
pub struct Canvas(Option<Painted>);

impl Canvas {
    /// Draws a snapshot in `rect`, which has the viewport's size. The mills' sails stand at `sail_turn`.
    pub fn show(&mut self, ui: &Ui, rect: Rect, snapshot: &Arc<Snapshot>, look: (Viewport, Scale)) {
        let (viewport, scale) = look;
        let pixels = viewport.scaled(ui.pixels_per_point().min((MAX_PIXELS / rect.area()).sqrt()));
        let texture = self.texture(ui, snapshot, pixels, scale);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 0, PARCHMENT);
        painter.image(texture, rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        match scale.view {
            View::Depth => streaks(&painter, rect, snapshot, &viewport, ui.input(|input| input.time)),
            View::Speed => draw::marks(&painter, rect.min, marks::flow_lines(snapshot, &viewport, &scale)),
            _ => {}
        }
        painter.rect_stroke(rect, 0, Stroke::new(1.2, INK), StrokeKind::Inside);
    }

    fn texture(
        &mut self,
        ui: &Ui,
        snapshot: &Arc<Snapshot>,
        viewport: Viewport,
        scale: Scale,
    ) -> egui::TextureId {
        let same_ground = |it: &Painted| {
            it.viewport == viewport
                && it.snapshot.frame == snapshot.frame
                && it.snapshot.relief.looks_like(&snapshot.relief)
        };
        let (ground, texture) = match self.0.take() {
            Some(old) if same_ground(&old) && old.scale == scale && Arc::ptr_eq(&old.snapshot, snapshot) => {
                return self.0.insert(old).texture.id();
            }
            Some(old) if same_ground(&old) => (old.ground, Some(old.texture)),
            old => (paint::ground(snapshot, &viewport), old.map(|old| old.texture)),
        };
        let mut image = ground.clone();
        paint::water(&mut image, snapshot, &viewport, &scale);
        let image = ColorImage::from_rgba_premultiplied(image.size, image.pixels.as_flattened());
        let texture = match texture {
            Some(mut texture) => {
                texture.set(image, TextureOptions::LINEAR);
                texture
            }
            None => ui.ctx().load_texture("lab-map", image, TextureOptions::LINEAR),
        };
        self.0.insert(Painted { snapshot: snapshot.clone(), viewport, scale, ground, texture }).texture.id()
    }
}

/// Pale streaks that drift with the current and fade; on still water they are glints. Each is a function of the time
/// alone, so nothing is kept from frame to frame.
fn streaks(painter: &Painter, rect: Rect, snapshot: &Snapshot, viewport: &Viewport, time_s: f64) {
    const SPACING: f32 = 19.0;
    const LIFE_S: f64 = 1.8;
    const STEPS: usize = 6;
    // In points over a streak's life. The root keeps slow water visibly on the move.
    let drift = |spot: Vec2| {
        let (_, sample) =
            snapshot.at(viewport.point(spot.into())).filter(|(_, sample)| sample.depth_m > 0.03)?;
        Some(Vec2::new(sample.velocity[0], -sample.velocity[1]) * 48.0 / sample.speed().max(1e-4).sqrt())
    };
    let [columns, rows] = viewport.size.map(|side| (side / SPACING) as u64 + 1);
    for cell in 0..columns * rows {
        let life = time_s / LIFE_S + f64::from(scatter(cell));
        let (age, seed) = (life.fract() as f32, cell ^ (life as u64) << 20);
        let start = Vec2::new(
            (cell % columns) as f32 + scatter(seed * 3),
            (cell / columns) as f32 + scatter(seed * 5 + 1),
        );
        let onward = |spot: &Vec2| Some(*spot + drift(*spot)? * age / STEPS as f32);
        let Some(head) = std::iter::successors(Some(start * SPACING), onward).nth(STEPS) else { continue };
        let Some(drift) = drift(head) else { continue };
        let is_still = drift.length() < 8.0;
        let (tail, strength) = if is_still { (Vec2::new(5.0, 0.0), 0.22) } else { (drift * 0.3, 0.5) };
        let ink = Color32::WHITE.gamma_multiply(strength * (PI * age).sin());
        painter.line_segment([rect.min + head - tail, rect.min + head], Stroke::new(1.2, ink));
    }
}

/// A number from 0 to 1 that looks random.
fn scatter(seed: u64) -> f32 {
    (xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes()) >> 40) as f32 / (1 << 24) as f32
}
