//! The flat part of the picture, made by shaders: ground and flow are baked, and water moves over them.

use std::sync::LazyLock;

use egui::{Color32, Rect, Shape, pos2};
use macroquad::material::{Material, gl_use_material};
use macroquad::math::{Vec3, vec2, vec4};
use macroquad::miniquad::{UniformDesc, UniformType};
use macroquad::texture::{Image, Texture2D};

use super::camera::{Camera, tile_under};
use super::cells::TILE_CELLS;
use super::land::{Land, Texels};
use super::layer::{Layer, quad};
use super::waters::{PATCH_CELLS, Waters};
use super::weather::Weather;
use super::{colours, noise, rivers};
use crate::grid::{Grid, Pos};
use crate::ui::shell::Custom;
use crate::ui::shell::gl::{self, Blend};

/// The flow is smooth, so more pixels to a tile than this would add nothing.
const FINEST_FLOW: f32 = 72.0;
/// A running flood is baked afresh every frame, so it gets only this share of the flow's fineness.
const RUNNING_FLOW: f32 = 0.5;
/// From this much storm on, the waves are baked with the flow.
const GALE: f32 = 0.5;

macro_rules! glsl {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../../shaders/picture/", $file))),+) };
}

/// What every painter shares.
struct Shaders {
    ground: Material,
    flow: Material,
    storm_flow: Material,
    dry: Material,
    water: Material,
    ice: Material,
    storm: Material,
    noise: Texture2D,
}

static SHADERS: LazyLock<Shaders> = LazyLock::new(|| {
    let vector = |name| UniformDesc::new(name, UniformType::Float4);
    let baker = |source: &str, own: &[&str]| {
        gl::material(
            source,
            Blend::Replace,
            vec![
                vector("Sheet"),
                UniformDesc::new("Chart", UniformType::Float1),
                UniformDesc::new("Blown", UniformType::Float2),
            ],
            &[&["Noise", "Walls", "Rivers", "Works", "Corners", "Realm"], own].concat(),
        )
    };
    let live = |switches: &str| {
        let uniforms =
            vec![vector("Layers"), vector("Moment"), UniformDesc::new("Light", UniformType::Float3)];
        let source = format!("#version 100\n{switches}{}", glsl!("water.frag"));
        gl::material(&source, Blend::Replace, uniforms, &["Flow", "Noise"])
    };
    let noise = texture(&noise::texels());
    gl::repeat(&noise);
    Shaders {
        ground: baker(glsl!("common.glsl", "dikes.glsl", "ground.frag"), &["Cover", "Colours", "Overlay"]),
        flow: baker(glsl!("common.glsl", "dikes.glsl", "flow.frag"), &["Streams", "Coarse"]),
        storm_flow: baker(
            concat!(glsl!("common.glsl", "dikes.glsl"), "#define STORM\n", glsl!("flow.frag")),
            &["Streams", "Coarse"],
        ),
        dry: live(""),
        water: live("#define WATER\n"),
        ice: live("#define WATER\n#define ICE\n"),
        storm: live("#define WATER\n#define STORM\n"),
        noise,
    }
});

fn texture(texels: &Texels) -> Texture2D {
    Texture2D::from_rgba8(texels.width() as u16, texels.height() as u16, texels.values().as_flattened())
}

/// A texture that knows what it holds, so that nothing is baked again without need.
struct Input {
    texels: Texels,
    texture: Texture2D,
}

impl Default for Input {
    fn default() -> Self {
        let texels = Texels::filled(1, 1, [0; 4]);
        Self { texture: texture(&texels), texels }
    }
}

impl Input {
    /// Returns whether that changed anything.
    fn set(&mut self, texels: Texels) -> bool {
        if texels == self.texels {
            return false;
        }
        if (texels.width(), texels.height()) == (self.texels.width(), self.texels.height()) {
            self.texture.update_from_bytes(
                texels.width() as u32,
                texels.height() as u32,
                texels.values().as_flattened(),
            );
        } else {
            self.texture = texture(&texels);
        }
        self.texels = texels;
        true
    }

    /// The same for the rows from `top` on, which leaves the others as they are.
    fn set_rows(&mut self, top: i32, rows: Texels) -> bool {
        let (width, height) = (rows.width(), rows.height());
        if height == width {
            return self.set(rows);
        }
        let own = &mut self.texels.values_mut()[(top * width) as usize..][..rows.values().len()];
        if own == rows.values() {
            return false;
        }
        own.copy_from_slice(rows.values());
        let image = Image { bytes: own.as_flattened().to_vec(), width: width as u16, height: height as u16 };
        self.texture.update_part(&image, 0, top, width, height);
        true
    }
}

#[derive(Default)]
struct Inputs {
    relief: Input,
    cover: Input,
    works: Input,
    realm: Input,
    corners: Input,
    walls: Input,
    rivers: Input,
    colours: Input,
    overlay: Input,
    coarse: Input,
    /// Only in a game with fine water.
    fine: Option<Input>,
    streams: Input,
}

pub(super) struct Surface {
    inputs: Inputs,
    ground: Layer,
    flow: Layer,
    damp: Grid<bool>,
    /// How far the ground is baked as a chart.
    chart: f32,
    was_gale: bool,
    /// Whether the water has changed since the last frame, and in the frame before that.
    changes: [bool; 2],
}

impl Surface {
    pub(super) fn new() -> Self {
        Self {
            inputs: Inputs::default(),
            ground: Layer::new(),
            flow: Layer::new(),
            damp: Grid::filled(0, 0, false),
            chart: 0.0,
            was_gale: false,
            changes: [false; 2],
        }
    }

    pub(super) fn set_land(&mut self, land: &Land) {
        let inputs = &mut self.inputs;
        let changed = inputs.relief.set(land.relief_texels())
            | inputs.cover.set(land.cover_texels())
            | inputs.works.set(land.works_texels())
            | inputs.realm.set(land.realm_texels())
            | inputs.rivers.set(rivers::texels(land.scene.side(), &land.bends));
        if changed {
            self.ground.clear();
            self.flow.clear();
        }
        self.set_dikes(land);
    }

    pub(super) fn set_dikes(&mut self, land: &Land) {
        if self.inputs.corners.set(land.corner_texels()) | self.inputs.walls.set(land.wall_texels()) {
            self.ground.clear();
            self.flow.clear();
        }
    }

    /// `fine` has some rows of fine water, with the number of the first. The first call must give them all.
    pub(super) fn set_waters(&mut self, land: &Land, waters: &Waters, fine: Option<(i32, Texels)>) {
        self.damp = waters.damp_patches(land);
        self.inputs.fine.take_if(|_| fine.is_none());
        if self.inputs.coarse.set(waters.cell_texels(land))
            | fine.is_some_and(|(top, rows)| self.inputs.fine.get_or_insert_default().set_rows(top, rows))
            | self.inputs.streams.set(waters.stream_texels(land))
        {
            self.flow.clear();
            self.changes[0] = true;
        }
    }

    /// Sets the season's colours, and an overlay's cells with the colours of its `bands`.
    pub(super) fn set_colouring(&mut self, land: &Land, overlay: Texels, bands: &[Color32]) {
        if self.inputs.overlay.set(overlay)
            | self.inputs.colours.set(colours::texels(land.scene.season, bands))
        {
            self.ground.clear();
        }
    }

    pub(super) fn set_chart(&mut self, chart: f32) {
        if std::mem::replace(&mut self.chart, chart) != chart {
            self.ground.clear();
            self.flow.clear();
        }
    }

    /// Bakes what has come into view, and returns the shape that shows it.
    pub(super) fn shape(&mut self, camera: &Camera, pixels_per_point: f32, weather: &Weather) -> Shape {
        let (rect, visible, scale) = (camera.rect(), camera.visible(), camera.zoom() * pixels_per_point);
        self.ground.fit(visible, scale, camera.is_zooming());
        let is_gale = weather.storm >= GALE;
        if std::mem::replace(&mut self.was_gale, is_gale) || is_gale {
            self.flow.clear();
        }
        let fineness = if is_gale || self.changes == [true; 2] { RUNNING_FLOW } else { 1.0 };
        self.changes = [false, self.changes[0]];
        self.flow.fit(visible, (scale * 0.6).min(FINEST_FLOW) * fineness, camera.is_zooming());
        self.bake(visible, is_gale.then_some(weather.downwind * weather.seconds * 0.35));
        self.ground.filter_for(scale);

        let (ground, flow) = (self.ground.texture().clone(), self.flow.texture().clone());
        let (ground_uv, flow_uv) = (self.ground.uv_scale(), self.flow.uv_scale());
        let moment = vec4(weather.seconds, weather.storm, weather.ice, scale);
        let light = Vec3::from_slice(&weather.light().to_normalized_gamma_f32());
        let (dry, damp) = strips(&self.damp, visible);
        let wet = match weather {
            _ if is_gale => &SHADERS.storm,
            Weather { ice: 0.01.., .. } => &SHADERS.ice,
            _ => &SHADERS.water,
        };
        let camera = camera.clone();
        Custom::shape(rect, move || {
            for (material, strips) in [(&SHADERS.dry, &dry), (wet, &damp)] {
                material.set_texture("Flow", flow.clone());
                material.set_texture("Noise", SHADERS.noise.clone());
                material.set_uniform("Layers", vec4(ground_uv.x, ground_uv.y, flow_uv.x, flow_uv.y));
                material.set_uniform("Moment", moment);
                material.set_uniform("Light", light);
                gl_use_material(material);
                for &strip in strips {
                    quad(
                        &ground,
                        Rect::from_min_max(camera.to_screen(strip.min), camera.to_screen(strip.max)),
                        strip,
                    );
                }
            }
        })
    }

    /// `blown` is how far a gale has driven the waves, if there is one.
    fn bake(&mut self, visible: Rect, blown: Option<egui::Vec2>) {
        let inputs = &self.inputs;
        let tiles = inputs.works.texels.width();
        let side = (tiles, inputs.relief.texels.width() / tiles);
        let bind = |material: &Material, main: &Input, own: &[(&str, &Input)]| {
            material.set_texture("Noise", SHADERS.noise.clone());
            material.set_uniform("Chart", self.chart);
            material.set_uniform("Blown", blown.map_or(vec2(0.0, 0.0), |it| vec2(it.x, it.y)));
            let shared = [
                ("Walls", &inputs.walls),
                ("Rivers", &inputs.rivers),
                ("Works", &inputs.works),
                ("Corners", &inputs.corners),
                ("Realm", &inputs.realm),
            ];
            for (name, input) in shared.iter().chain(own) {
                material.set_texture(name, input.texture.clone());
            }
            main.texture.clone()
        };
        let ground_inputs =
            [("Cover", &inputs.cover), ("Colours", &inputs.colours), ("Overlay", &inputs.overlay)];
        let (ground, flow) =
            (&SHADERS.ground, if blown.is_some() { &SHADERS.storm_flow } else { &SHADERS.flow });
        self.ground.bake(visible, ground, side, || bind(ground, &inputs.relief, &ground_inputs));
        let flow_inputs = [("Streams", &inputs.streams), ("Coarse", &inputs.coarse)];
        self.flow.bake(visible, flow, side, || {
            bind(flow, inputs.fine.as_ref().unwrap_or(&inputs.coarse), &flow_inputs)
        });
    }
}

/// Cuts `visible` into strips: those that are dry, and those where water may show.
fn strips(damp: &Grid<bool>, visible: Rect) -> (Vec<Rect>, Vec<Rect>) {
    let patches_a_tile = (TILE_CELLS / PATCH_CELLS) as f32;
    let [first, last] = [visible.min, visible.max].map(|corner| tile_under(corner * patches_a_tile));
    let corner = |x: i32, y: i32| pos2(x as f32, y as f32) / patches_a_tile;
    let (mut dry, mut wet) = (Vec::new(), Vec::new());
    for y in first.y..=last.y {
        let is_damp = |x: i32| damp.get(Pos::new(x, y)) == Some(&true);
        let mut start = first.x;
        for end in (first.x + 1..=last.x + 1).filter(|&x| x > last.x || is_damp(x) != is_damp(x - 1)) {
            let strips = if is_damp(start) { &mut wet } else { &mut dry };
            strips.push(Rect::from_min_max(corner(start, y), corner(end, y + 1)));
            start = end;
        }
    }
    (dry, wet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strips_cover_the_view_once_and_the_wet_ones_are_the_damp_patches() {
        let damp = Grid::from_fn(4, 4, |patch| patch.x == patch.y);
        let (dry, wet) = strips(&damp, Rect::from_min_max(pos2(-0.9, -0.9), pos2(2.9, 2.9)));
        let area = |strips: &[Rect]| strips.iter().map(Rect::area).sum::<f32>();
        assert_eq!((area(&dry), area(&wet)), (15.0, 1.0));
    }
}
