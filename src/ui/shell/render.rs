//! Draws egui's output with macroquad.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{ImageDelta, Primitive};
use egui::{
    ClippedPrimitive, ImageData, Mesh, PaintCallback, Rect, Shape, TextureFilter, TextureId, TexturesDelta,
};
use macroquad::material::{Material, gl_use_default_material, gl_use_material};
use macroquad::texture::{FilterMode, Image, Texture2D};

use super::gl::{self, Blend};
use crate::ui::art;

/// Drawing by macroquad that takes its turn, and its clipping, among egui's shapes.
pub struct Custom(Box<dyn Fn() + Send + Sync>);

impl Custom {
    /// A shape that calls `draw` to fill `rect`.
    pub fn shape(rect: Rect, draw: impl Fn() + Send + Sync + 'static) -> Shape {
        Shape::Callback(PaintCallback { rect, callback: Arc::new(Self(Box::new(draw))) })
    }
}

pub(super) struct Renderer {
    material: Material,
    textures: HashMap<TextureId, Texture2D>,
}

impl Renderer {
    pub(super) fn new() -> Self {
        let fragment = include_str!("../../../shaders/picture/interface.frag");
        let upload = |(index, page): (usize, art::Page)| {
            let texture = Texture2D::from_rgba8(page.size[0], page.size[1], &page.pixels);
            if index == 0 {
                gl::mipmap(&texture);
            }
            (page.id, texture)
        };
        Self {
            material: gl::material(fragment, Blend::Over, Vec::new(), &[]),
            textures: art::rasterise_atlas().into_iter().enumerate().map(upload).collect(),
        }
    }

    pub(super) fn draw(&mut self, primitives: Vec<ClippedPrimitive>, mut delta: TexturesDelta, scale: f32) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                self.update_texture(id, &change);
            }
        }
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let pixels =
                (clip_rect * scale).intersect(Rect::from_min_size(egui::Pos2::ZERO, [32_768.0; 2].into()));
            let (min, max) = (pixels.min.round(), pixels.max.round());
            if min.x >= max.x || min.y >= max.y {
                continue;
            }
            gl::clip(Some((min.x as i32, min.y as i32, (max.x - min.x) as i32, (max.y - min.y) as i32)));
            match primitive {
                Primitive::Mesh(mesh) => self.draw_mesh(&mesh),
                // Holes in the window are for see-through windows, and this one is opaque.
                Primitive::Clear(_) => {}
                Primitive::Callback(shape) => {
                    if let Some(Custom(draw)) = shape.callback.downcast_ref() {
                        draw();
                        gl::flush();
                    }
                }
            }
        }
        gl::clip(None);
        gl_use_default_material();
        gl::flush();
        for id in delta.free.drain() {
            self.textures.remove(&id);
        }
    }

    fn update_texture(&mut self, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let [width, height] = image.resolution().map(|side| side as u16);
        let bytes: Vec<u8> = image.pixels().iter().flat_map(|pixel| pixel.to_array()).collect();
        match (change.pos, self.textures.get(&id)) {
            (Some([x, y]), Some(texture)) => {
                let part = Image { bytes, width, height };
                texture.update_part(&part, x as i32, y as i32, width.into(), height.into());
            }
            (None, Some(texture)) if texture.size() == [width, height].map(f32::from).into() => {
                texture.update_from_bytes(width.into(), height.into(), &bytes);
            }
            _ => drop(self.textures.insert(id, Texture2D::from_rgba8(width, height, &bytes))),
        }
        self.textures[&id].set_filter(match change.options.magnification {
            TextureFilter::Nearest => FilterMode::Nearest,
            TextureFilter::Linear => FilterMode::Linear,
        });
    }

    /// Draws a mesh in runs of triangles that each fit one draw call.
    fn draw_mesh(&self, mesh: &Mesh) {
        let Some(texture) = self.textures.get(&mesh.texture_id) else { return };
        gl_use_material(&self.material);
        let convert = |vertex: &egui::epaint::Vertex| gl::vertex(vertex.pos, vertex.uv, vertex.color);
        for run in mesh.indices.chunks(gl::BATCH_VERTICES / 4 * 3) {
            let (first, last) = run.iter().fold((u32::MAX, 0), |(low, high), &i| (low.min(i), high.max(i)));
            let span = &mesh.vertices[first as usize..=last as usize];
            let (vertices, indices): (Vec<_>, Vec<_>) = if span.len() < gl::BATCH_VERTICES {
                (span.iter().map(convert).collect(), run.iter().map(|index| (index - first) as u16).collect())
            } else {
                run.iter().map(|&index| convert(&mesh.vertices[index as usize])).zip(0..u16::MAX).unzip()
            };
            gl::triangles(texture, &vertices, &indices);
        }
    }
}
