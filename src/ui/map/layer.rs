//! A cache for a costly shader: its output around the camera, kept in a texture that wraps.
//!
//! The map is cut into *blocks* of pixels. A block always lands on the same *slot* of the texture, so panning bakes
//! only the blocks that come into view.

use egui::{Color32, Pos2, Rect, Vec2, pos2};
use macroquad::camera::{Camera2D, pop_camera_state, push_camera_state, set_camera};
use macroquad::material::{Material, gl_use_default_material, gl_use_material};
use macroquad::math::{vec2, vec4};
use macroquad::texture::{FilterMode, RenderTarget, Texture2D, render_target};

use super::camera::tile_under;
use crate::grid::{Grid, Pos};
use crate::ui::shell::gl;

const BLOCK: f32 = 64.0;
const LARGEST_SIDE: u32 = 4096;

pub(super) struct Layer {
    target: RenderTarget,
    /// Pixels to a tile.
    scale: f32,
    slots: Grid<Option<Pos>>,
}

impl Layer {
    pub(super) fn new() -> Self {
        Self::sized([BLOCK as u32; 2])
    }

    fn sized([width, height]: [u32; 2]) -> Self {
        let target = render_target(width, height);
        gl::repeat(&target.texture);
        let blocks = |pixels: u32| (pixels / BLOCK as u32) as i32;
        Self { target, scale: 0.0, slots: Grid::filled(blocks(width), blocks(height), None) }
    }

    pub(super) fn texture(&self) -> &Texture2D {
        &self.target.texture
    }

    /// Texture coordinates to a tile.
    pub(super) fn uv_scale(&self) -> Vec2 {
        Vec2::splat(self.scale) / self.size()
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.slots.width() as f32, self.slots.height() as f32) * BLOCK
    }

    /// Chooses how it is read at `scale` pixels to a tile. Pixel for pixel it needs no blending, which is slow in software.
    pub(super) fn filter_for(&self, scale: f32) {
        self.texture().set_filter(if scale == self.scale { FilterMode::Nearest } else { FilterMode::Linear });
    }

    /// Forgets what is baked.
    pub(super) fn clear(&mut self) {
        self.slots.values_mut().fill(None);
    }

    /// Makes room for `visible` at `scale` pixels to a tile. In the midst of a zoom any scale near that will do.
    pub(super) fn fit(&mut self, visible: Rect, scale: f32, zooming: bool) {
        let needed = visible.size() * scale + Vec2::splat(2.0 * BLOCK);
        if needed.min(Vec2::splat(LARGEST_SIDE as f32)).max(self.size()) != self.size() {
            let size = needed.max(self.size());
            *self = Self::sized(
                [size.x, size.y].map(|side| (side.ceil() as u32).next_power_of_two().min(LARGEST_SIDE)),
            );
        }
        let largest = ((self.size() - Vec2::splat(2.0 * BLOCK)) / visible.size()).min_elem();
        let scale = match zooming {
            true if (scale / 2.5..=largest).contains(&self.scale) => self.scale,
            true => scale.min(largest) * 0.6,
            false => scale.min(largest),
        };
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.clear();
        }
    }

    /// Runs `material` on the blocks of `visible` that are not baked yet. `bind` gives it its textures.
    pub(super) fn bake(
        &mut self,
        visible: Rect,
        material: &Material,
        (side, cells_a_tile): (i32, i32),
        bind: impl FnOnce() -> Texture2D,
    ) {
        let missing = self.claim(visible);
        if missing.is_empty() {
            return;
        }
        let half = vec2(self.size().x, self.size().y) / 2.0;
        let render_target = Some(self.target.clone());
        push_camera_state();
        set_camera(&Camera2D { target: half, zoom: half.recip(), render_target, ..Camera2D::default() });
        let source = bind();
        material.set_uniform("Sheet", vec4(side as f32, side as f32, self.scale, cells_a_tile as f32));
        gl_use_material(material);
        let pixels =
            |at: Pos| Rect::from_min_size(pos2(at.x as f32, at.y as f32) * BLOCK, Vec2::splat(BLOCK));
        for (slot, block) in missing {
            quad(&source, pixels(slot), pixels(block) / self.scale);
        }
        gl_use_default_material();
        gl::flush();
        pop_camera_state();
    }

    /// Gives each block in view its slot, and returns those that did not hold it yet.
    fn claim(&mut self, visible: Rect) -> Vec<(Pos, Pos)> {
        let pixels = (visible * self.scale).expand(1.0);
        let [first, last] = [pixels.min, pixels.max].map(|corner: Pos2| tile_under(corner / BLOCK));
        let (columns, rows) = (self.slots.width(), self.slots.height());
        (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y)))
            .map(|block| (Pos::new(block.x.rem_euclid(columns), block.y.rem_euclid(rows)), block))
            .filter(|&(slot, block)| self.slots[slot].replace(block) != Some(block))
            .collect()
    }
}

/// Fills `rect` with the current material, which sees `places` as its `uv`.
pub(super) fn quad(texture: &Texture2D, rect: Rect, places: Rect) {
    let corners = [Rect::left_top, Rect::right_top, Rect::right_bottom, Rect::left_bottom];
    let vertices = corners.map(|corner| gl::vertex(corner(&rect), corner(&places), Color32::WHITE));
    gl::triangles(texture, &vertices, &[0, 1, 2, 0, 2, 3]);
}
