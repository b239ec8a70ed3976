//! The picture at the head of an event's card: a strip of country, put together from the map's drawings.

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::game::Picture;
use crate::ui::art::Art;
use crate::ui::palette::{INK, hex};

/// How far down the horizon lies, as a share of the height.
const HORIZON: f32 = 0.56;

/// A drawing, where its foot stands as shares of the width and the height, and its height as a share too.
type Prop = (Art, f32, f32, f32);

struct Setting {
    /// At the top and at the horizon.
    sky: [u32; 2],
    ground: u32,
    /// Where the water begins, as a share of the height, and its colour.
    water: (f32, u32),
    props: &'static [Prop],
}

const FAIR: [u32; 2] = [0x8db8d8, 0xf3ecd2];
const STORM: [u32; 2] = [0x3d4a5c, 0x9aa6a8];
const DUSK: [u32; 2] = [0x8a93b4, 0xf4cf98];
const GRASS: u32 = 0x93ac5c;
const WATER: u32 = 0x5b92bd;

#[rustfmt::skip]
fn setting(picture: Picture) -> Setting {
    use Art::*;
    let (sky, ground, water, props): (_, _, _, &[Prop]) = match picture {
        Picture::Dike => (FAIR, GRASS, (0.84, WATER), &[(Village, 0.14, 0.66, 0.4), (PoplarSummer, 0.3, 0.63, 0.34), (Windmill, 0.84, 0.72, 0.62), (WorkerDig, 0.46, 0.82, 0.42), (Worker, 0.56, 0.82, 0.42), (Sheep, 0.7, 0.8, 0.16), (Reeds, 0.06, 0.98, 0.26)]),
        Picture::Flood => (STORM, GRASS, (HORIZON, 0x4a7290), &[(OakWinter, 0.14, 0.7, 0.4), (Ruin, 0.8, 0.72, 0.46), (Farmhouse, 0.3, 0.68, 0.26), (Skiff, 0.52, 0.92, 0.42), (Gull, 0.66, 0.26, 0.1), (Haystack, 0.92, 0.88, 0.18)]),
        Picture::Mill => (FAIR, GRASS, (0.88, WATER), &[(Windmill, 0.16, 0.62, 0.34), (Windmill, 0.32, 0.7, 0.52), (Windmill, 0.56, 0.88, 0.84), (Worker, 0.7, 0.86, 0.36), (Cow, 0.86, 0.76, 0.2)]),
        Picture::Bog => (DUSK, 0x8c8a52, (0.78, 0x6a8894), &[(OakWinter, 0.14, 0.66, 0.46), (Farmhouse, 0.8, 0.64, 0.26), (WorkerDig, 0.48, 0.76, 0.42), (ReedsDry, 0.26, 0.94, 0.32), (Reeds, 0.66, 0.96, 0.3), (ReedsDry, 0.92, 0.92, 0.3)]),
        Picture::Field => (FAIR, 0xb9b662, (0.93, WATER), &[(PoplarSummer, 0.08, 0.64, 0.42), (Farmhouse, 0.2, 0.7, 0.38), (Haystack, 0.35, 0.74, 0.24), (FarmerDig, 0.5, 0.88, 0.44), (Crop, 0.62, 0.86, 0.26), (Cow, 0.78, 0.84, 0.24), (Cow, 0.9, 0.68, 0.15)]),
        Picture::Garden => (FAIR, GRASS, (1.0, WATER), &[(City2, 0.8, 0.7, 0.58), (Fruit, 0.12, 0.72, 0.42), (Farmer, 0.44, 0.82, 0.44), (Flowers, 0.24, 0.94, 0.2), (Flowers, 0.36, 0.96, 0.2), (Flowers, 0.54, 0.95, 0.2), (Flowers, 0.66, 0.96, 0.2)]),
        Picture::Ice => ([0xa9b8cc, 0xf4e6da], 0xf2f2ee, (0.74, 0xc6dde8), &[(City2Winter, 0.2, 0.72, 0.58), (OakWinter, 0.72, 0.68, 0.42), (PineWinter, 0.88, 0.7, 0.4), (WorkerStride, 0.46, 0.94, 0.4), (FarmerStride, 0.6, 0.9, 0.36)]),
        Picture::Sea => (FAIR, GRASS, (HORIZON, WATER), &[(Lighthouse, 0.1, 0.72, 0.6), (Skiff, 0.84, 0.64, 0.2), (Boat, 0.42, 0.9, 0.68), (Whale, 0.7, 0.9, 0.3), (Gull, 0.62, 0.24, 0.1)]),
        Picture::Harbour => (FAIR, 0xcdbb86, (0.68, WATER), &[(City2, 0.16, 0.68, 0.56), (Harbour, 0.4, 0.8, 0.5), (Boat, 0.68, 0.94, 0.7), (Skiff, 0.88, 0.82, 0.26), (Gull, 0.54, 0.22, 0.1)]),
        Picture::Town => (FAIR, GRASS, (0.92, WATER), &[(Windmill, 0.1, 0.66, 0.42), (OakSummer, 0.26, 0.74, 0.38), (City3, 0.52, 0.88, 0.82), (FarmerStride, 0.76, 0.88, 0.36), (WorkerStride, 0.85, 0.88, 0.36)]),
        Picture::Fire => ([0x3a2530, 0xf08a3c], 0x5c5238, (0.88, 0x9a5a3c), &[(Puff, 0.56, 0.36, 0.34), (Puff, 0.64, 0.24, 0.26), (City2, 0.5, 0.86, 0.7), (OakWinter, 0.2, 0.74, 0.44), (WorkerStride, 0.76, 0.86, 0.36)]),
        Picture::Plague => ([0x5a5c58, 0xc9c48e], 0x7f8460, (1.0, WATER), &[(City2, 0.28, 0.8, 0.66), (OakWinter, 0.7, 0.76, 0.56), (WorkerDig, 0.82, 0.94, 0.4), (Gull, 0.56, 0.3, 0.1)]),
        Picture::Hall => (DUSK, GRASS, (0.92, WATER), &[(PoplarSummer, 0.14, 0.8, 0.5), (PoplarSummer, 0.26, 0.8, 0.5), (City4, 0.5, 0.92, 0.88), (PoplarSummer, 0.74, 0.8, 0.5), (PoplarSummer, 0.86, 0.8, 0.5)]),
    };
    Setting { sky, ground, water, props }
}

pub fn show(ui: &mut Ui, picture: Picture, height: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, Setting { sky, ground, water, props }) = (ui.painter_at(rect), setting(picture));
    let below = |share: f32| rect.with_min_y(rect.lerp_inside(vec2(0.0, share)).y);
    let hazy = |colour: u32| [hex(colour).lerp_to_gamma(hex(sky[1]), 0.35), hex(colour)];
    wash(&painter, rect.with_max_y(below(HORIZON).top()), sky.map(hex));
    for (x, y) in [(0.08, 0.2), (0.37, 0.14), (0.71, 0.3), (0.93, 0.16)] {
        let centre = rect.lerp_inside(vec2(x, y));
        let cloud = hex(sky[0]).lerp_to_gamma(Color32::WHITE, 0.55);
        painter.add(Shape::ellipse_filled(centre, vec2(0.28, 0.045) * height, cloud));
        painter.add(Shape::ellipse_filled(
            centre - vec2(0.04, 0.04) * height,
            vec2(0.14, 0.06) * height,
            cloud,
        ));
    }
    wash(&painter, below(HORIZON), hazy(ground));
    wash(&painter, below(water.0), hazy(water.1));
    for &(art, x, y, tall) in props {
        let (foot, tall) = (rect.lerp_inside(vec2(x, y)), tall * height);
        painter.add(art.shape(Rect::from_center_size(foot - vec2(0.0, tall / 2.0), vec2(3.0 * tall, tall))));
    }
    ui.painter().rect_stroke(rect, 0, Stroke::new(1.2, INK), StrokeKind::Inside);
}

/// Fills a rectangle with one colour at its top that turns into another at its foot.
fn wash(painter: &Painter, rect: Rect, [top, foot]: [Color32; 2]) {
    let mut mesh = Mesh::default();
    for (y, color) in [(rect.top(), top), (rect.bottom(), foot)] {
        let corner = |x| Vertex { pos: pos2(x, y), uv: egui::epaint::WHITE_UV, color };
        mesh.vertices.extend([rect.left(), rect.right()].map(corner));
    }
    mesh.indices = vec![0, 1, 2, 1, 2, 3];
    painter.add(mesh);
}
