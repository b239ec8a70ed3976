//! Villages, trees and cattle on the lessons' maps. They give a flood its scale, and take no part in it.

use egui::{Painter, Pos2, Rect, Vec2};

use crate::lab::picture::Viewport;
use crate::lab::raster::Point;
use crate::lab::scene::Source;
use crate::lab::session::Status;
use crate::ui::art::Art::{self, Boat, City1, Cow, Farmhouse, OakSummer, PoplarSummer, Sheep, Village};

/// A drawing, where it stands, and its size as a share of the map's width.
type Landmark = (Art, Point, f64);

const COAST: &[Landmark] = &[
    (City1, [1400.0, 1540.0], 0.075),
    (Farmhouse, [1250.0, 455.0], 0.045),
    (Village, [2550.0, 1365.0], 0.06),
    (PoplarSummer, [2380.0, 1030.0], 0.03),
    (PoplarSummer, [2480.0, 1040.0], 0.03),
    (PoplarSummer, [2580.0, 1050.0], 0.03),
    (OakSummer, [2760.0, 330.0], 0.035),
    (Cow, [1620.0, 800.0], 0.03),
    (Cow, [1500.0, 250.0], 0.03),
    (Cow, [2300.0, 380.0], 0.03),
    (Cow, [2750.0, 1700.0], 0.03),
    (Sheep, [790.0, 1450.0], 0.022),
    (Boat, [200.0, 600.0], 0.045),
];

const RIVER: &[Landmark] = &[
    (City1, [4100.0, 480.0], 0.075),
    (Village, [1900.0, 3480.0], 0.06),
    (Farmhouse, [2400.0, 400.0], 0.04),
    (OakSummer, [4300.0, 3350.0], 0.035),
    (OakSummer, [4500.0, 3450.0], 0.035),
    (OakSummer, [700.0, 3500.0], 0.035),
    (Cow, [1700.0, 2200.0], 0.03),
    (Cow, [4200.0, 2150.0], 0.03),
    (Cow, [1100.0, 550.0], 0.03),
    (Boat, [2950.0, 2350.0], 0.04),
];

const MERE: &[Landmark] = &[
    (Village, [740.0, 560.0], 0.08),
    (Farmhouse, [700.0, 130.0], 0.055),
    (PoplarSummer, [640.0, 140.0], 0.04),
    (OakSummer, [70.0, 630.0], 0.045),
    (Cow, [800.0, 190.0], 0.04),
    (Cow, [250.0, 480.0], 0.04),
    (Cow, [400.0, 210.0], 0.04),
    (Boat, [300.0, 270.0], 0.05),
];

const BASIN: &[Landmark] =
    &[(Boat, [28.0, 190.0], 0.06), (Sheep, [70.0, 60.0], 0.03), (Sheep, [70.0, 200.0], 0.03)];

const VALLEY: &[Landmark] = &[
    (City1, [243.0, 101.0], 0.06),
    (Farmhouse, [220.0, 125.0], 0.035),
    (Farmhouse, [264.0, 77.0], 0.035),
    (OakSummer, [140.0, 184.0], 0.04),
    (OakSummer, [345.0, 14.0], 0.04),
    (Cow, [150.0, 90.0], 0.035),
    (Boat, [40.0, 110.0], 0.045),
];

/// Draws a lesson's landmarks. Cattle stand only on dry land, and boats only in water.
pub fn draw(painter: &Painter, origin: Pos2, viewport: &Viewport, status: &Status) {
    const WADING_M: f32 = 0.2;
    let Source::BuiltIn(scene) = status.source else { return };
    let landmarks = match scene.name {
        "dike-breach" => COAST,
        "river-flood" => RIVER,
        "mill-chain" => MERE,
        "breach-jet" => BASIN,
        "village-bore" => VALLEY,
        _ => return,
    };
    for &(art, point, share) in landmarks {
        let is_flooded = status.shown.at(point).is_some_and(|(_, water)| water.depth_m > WADING_M);
        let is_there = match art {
            Cow | Sheep => !is_flooded,
            Boat => is_flooded,
            _ => true,
        };
        if is_there {
            let size = (share * status.setup.frame.size_m()[0] / viewport.unit_m).min(share * 1500.0);
            let middle = origin + Vec2::from(viewport.spot(point));
            painter.add(art.shape(Rect::from_center_size(middle, Vec2::splat(size as f32))));
        }
    }
}
