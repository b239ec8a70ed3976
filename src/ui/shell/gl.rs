//! The few things that macroquad offers only through its inner OpenGL layer, behind safe functions.

use egui::Color32;
use macroquad::camera::{Camera2D, set_camera};
use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::math::{Vec4, vec2, vec3};
use macroquad::miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
use macroquad::miniquad::{
    self, BlendFactor, BlendState, BlendValue, Equation, FilterMode, MipmapFilterMode, PipelineParams,
    ShaderSource, TextureWrap, UniformDesc,
};
use macroquad::models::Vertex;
use macroquad::texture::Texture2D;
use macroquad::window::{InternalGlContext, clear_background, get_internal_gl};

/// The most vertices in one draw call.
pub const BATCH_VERTICES: usize = 16_000;
/// The most indices in one draw call.
pub const BATCH_INDICES: usize = 48_000;

const VERTEX_SHADER: &str = include_str!("../../../shaders/picture/flat.vert");

#[expect(unsafe_code, reason = "macroquad has no safe way to clip, to wrap a texture or to make mipmaps")]
fn with_gl(act: impl FnOnce(InternalGlContext)) {
    // SAFETY: the context is borrowed for this call alone, on the window's thread (macroquad asserts that), and no
    // closure in this file keeps it or draws through macroquad while it holds it.
    act(unsafe { get_internal_gl() });
}

/// Clears the window, and makes macroquad's coordinates egui's points.
pub fn begin_frame(points: egui::Vec2, background: Color32) {
    let half = vec2(points.x, points.y) / 2.0;
    set_camera(&Camera2D { target: half, zoom: half.recip(), ..Camera2D::default() });
    clear_background(background.to_array().into());
}

/// Sends what has been drawn so far to the graphics card. A material's textures are read only then.
pub fn flush() {
    with_gl(|mut gl| gl.flush());
}

/// What has been drawn in a square of the window, given in pixels: opaque RGBA, the top row first.
#[expect(unsafe_code, reason = "macroquad's own screenshot fails on a browser's opaque canvas")]
pub fn read_square([left, top]: [i32; 2], side: u16) -> Vec<u8> {
    flush();
    let (row, side) = (usize::from(side) * 4, i32::from(side));
    let bottom = miniquad::window::screen_size().1 as i32 - top - side;
    let mut pixels = vec![0_u8; row * row / 4];
    // SAFETY: the flush has shown that this is the window's thread, and `pixels` holds all that is asked for.
    unsafe { glReadPixels(left, bottom, side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.as_mut_ptr().cast()) };
    pixels.rchunks(row).flat_map(|row| row.chunks(4)).flat_map(|it| [it[0], it[1], it[2], 255]).collect()
}

/// Limits drawing to a rectangle of pixels: left, top, width, height.
pub fn clip(pixels: Option<(i32, i32, i32, i32)>) {
    with_gl(|gl| gl.quad_gl.scissor(pixels));
}

/// Draws indexed triangles with the current material.
pub fn triangles(texture: &Texture2D, vertices: &[Vertex], indices: &[u16]) {
    with_gl(|gl| {
        gl.quad_gl.texture(Some(texture));
        gl.quad_gl.geometry(vertices, indices);
    });
}

/// A vertex for [`triangles`].
pub fn vertex(at: egui::Pos2, uv: egui::Pos2, colour: Color32) -> Vertex {
    Vertex {
        position: vec3(at.x, at.y, 0.0),
        uv: vec2(uv.x, uv.y),
        color: colour.to_array(),
        normal: Vec4::ZERO,
    }
}

/// Makes a texture, whose sides must be powers of two, repeat.
pub fn repeat(texture: &Texture2D) {
    let id = texture.raw_miniquad_id();
    with_gl(|gl| gl.quad_context.texture_set_wrap(id, TextureWrap::Repeat, TextureWrap::Repeat));
}

/// Makes mipmaps of a texture, whose sides must be powers of two.
pub fn mipmap(texture: &Texture2D) {
    let id = texture.raw_miniquad_id();
    with_gl(|gl| {
        gl.quad_context.texture_generate_mipmaps(id);
        gl.quad_context.texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Nearest);
    });
}

/// How a material's output meets what is already there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// It replaces all four channels.
    Replace,
    /// It is premultiplied colour, laid on top.
    Over,
}

/// Compiles one of the embedded fragment shaders.
pub fn material(fragment: &str, blend: Blend, uniforms: Vec<UniformDesc>, textures: &[&str]) -> Material {
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let pipeline_params =
        PipelineParams { color_blend: (blend == Blend::Over).then_some(over), ..Default::default() };
    let textures = textures.iter().map(|&name| name.into()).collect();
    load_material(
        ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment },
        MaterialParams { pipeline_params, uniforms, textures },
    )
    .expect("the embedded shaders are valid GLSL 100")
}
