//! The ground of the built-in scenes, as formulas. A scene names one with `dem = "builtin:NAME"`.

use std::f64::consts::{PI, TAU};

use crate::lab::problem::{Result, refuse};
use crate::lab::raster::{Frame, Point, Raster};

/// A grid's name, its columns and rows, its cell size, and its height in metres at each point.
type Terrain = (&'static str, [i32; 2], f64, fn(Point) -> f64);

const TERRAINS: [Terrain; 17] = [
    ("coast", [300, 200], 10.0, coast),
    (
        "coast-water",
        [300, 200],
        10.0,
        |point| if inland(point) < 0.0 { (-coast(point)).max(0.0) } else { 0.0 },
    ),
    ("coarse-coast", [120, 80], 25.0, coast),
    ("river", [300, 190], 20.0, river),
    ("river-water", [300, 190], 20.0, river_water),
    ("mere", [210, 140], 5.0, mere),
    ("mere-water", [210, 140], 5.0, mere_water),
    ("basin", [180, 120], 2.0, basin),
    ("basin-water", [180, 120], 2.0, |point @ [x, _]| {
        (if x < 70.0 { 2.2 } else { 0.6 } - basin(point)).max(0.0)
    }),
    ("village", [360, 200], 1.0, village),
    (
        "village-water",
        [360, 200],
        1.0,
        |point @ [x, _]| if x < 96.0 { (5.0 - village(point)).max(0.0) } else { 0.0 },
    ),
    ("rough", [96, 64], 10.0, rough),
    ("rough-highland", [96, 64], 10.0, |point| 3000.0 + rough(point)),
    ("beach", [200, 40], 25.0, |_| 0.0),
    ("flume", [40, 16], 5.0, |_| 0.0),
    ("egg-box", [100, 100], 20.0, egg_box),
    ("plain", [200, 400], 5.0, |_| 0.0),
];

/// The grid of this name, with its south-western corner at zero.
pub fn named(name: &str) -> Result<Raster> {
    let Some((_, [width, height], cell_m, height_at)) =
        TERRAINS.into_iter().find(|terrain| terrain.0.eq_ignore_ascii_case(name))
    else {
        refuse!("lab-source-no-grid", name = name, names = TERRAINS.map(|terrain| terrain.0).join(", "));
    };
    Ok(Raster::from_fn(Frame { width, height, cell_m, origin: [0.0; 2] }, height_at))
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
fn ease(from: f64, to: f64, at: f64) -> f64 {
    let share = ((at - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The profile of a bank or a channel: 1 within `flat` of its middle, and 0 from `foot` on.
fn profile(distance: f64, flat: f64, foot: f64) -> f64 {
    ease(foot, flat, distance.abs())
}

/// The ground drawn a `share` of the way to another height.
fn towards(ground: f64, height: f64, share: f64) -> f64 {
    ground + (height - ground) * share
}

fn wave(along: f64, length: f64) -> f64 {
    (TAU * along / length).sin()
}

/// Irregular swells between about -1 and 1, the longest of them `length` apart.
fn undulation([x, y]: Point, length: f64) -> f64 {
    let swell = |octave: u32| {
        let (turn, length) = (f64::from(octave) * 2.4 + 0.5, length / 1.5_f64.powi(octave as i32));
        let (along, across) = (x * turn.cos() + y * turn.sin(), y * turn.cos() - x * turn.sin());
        wave(along + 0.3 * length * wave(across, 1.7 * length), length) * 0.4 * 0.72_f64.powi(octave as i32)
    };
    (0..6).map(swell).sum()
}

/// The distance to the nearest of a row of lines.
fn to_lines(along: f64, spacing: f64) -> f64 {
    (along + spacing / 2.0).rem_euclid(spacing) - spacing / 2.0
}

/// A dwelling mound.
fn mound(ground: f64, [x, y]: Point, [east, north]: Point, radius: f64, top: f64) -> f64 {
    towards(ground, top.max(ground), profile((x - east).hypot(y - north), 0.45 * radius, radius))
}

/// How far behind the sea dike a point lies.
fn inland([x, y]: Point) -> f64 {
    x - 700.0 - 110.0 * wave(y - 1000.0, 1700.0) - 35.0 * wave(y - 1000.0, 610.0)
}

/// Mud flats in the west, a sea dike, a young polder with an old creek, and behind a low inner dike an old, sunken one.
fn coast(point @ [x, y]: Point) -> f64 {
    let inland = inland(point);
    let behind = x - 1950.0 - 130.0 * wave(y + 200.0, 2300.0);
    let flats = -2.2 + 2.7 * ease(-620.0, -20.0, inland) + 0.45 * undulation(point, 420.0);

    let young = -0.15 - 0.00045 * inland + 0.24 * undulation(point, 800.0);
    let young = young - 0.35 * profile(to_lines(y + 0.12 * x, 130.0), 2.0, 11.0);
    let creek = y - 1000.0 - 170.0 * wave(inland, 760.0) * ease(0.0, 300.0, inland) - 0.12 * inland;
    let young = young - 0.9 * profile(creek, 12.0, 55.0) * ease(1350.0, 700.0, inland);
    let old =
        -1.35 + 0.2 * undulation([y, x], 700.0) - 0.35 * profile(to_lines(x - 0.1 * y, 110.0), 2.0, 11.0);
    let old = old - 0.5 * profile(y - 700.0 - 0.1 * x, 6.0, 20.0);

    let ground = towards(flats, towards(young, old, ease(-20.0, 20.0, behind)), ease(-20.0, 20.0, inland));
    let ground = towards(ground, 4.2, profile(inland, 18.0, 52.0));
    let inner_crest = 1.5 - 1.0 * profile(y - 620.0, 40.0, 150.0);
    let ground = towards(ground, inner_crest, profile(behind, 14.0, 38.0));
    let ground = mound(ground, point, [1400.0, 1520.0], 130.0, 2.6);
    let ground = mound(ground, point, [1250.0, 450.0], 70.0, 0.9);
    mound(ground, point, [2550.0, 1350.0], 110.0, 0.6)
}

/// How far north of the river's middle a point lies, and the height of its flood plain there.
fn river_course([x, y]: Point) -> (f64, f64) {
    let bend = |x: f64| 1900.0 + 430.0 * wave(x, 2400.0) + 70.0 * wave(x, 1000.0);
    let slant = (bend(x + 1.0) - bend(x)).hypot(1.0);
    ((y - bend(x)) / slant, 6.0 - 0.0003 * x)
}

/// A river that winds east between summer banks and winter dikes, with a low basin to the south and hills to the north.
fn river(point @ [x, y]: Point) -> f64 {
    let (aside, plain) = river_course(point);
    let north = y - 2750.0 - 170.0 * wave(x, 2400.0);
    let south = 1100.0 + 200.0 * wave(x, 2400.0) - y;
    let ground = plain + 0.4 * undulation(point, 1300.0) + 0.5 * profile(aside, 110.0, 220.0);
    let oxbow = profile((x - 3050.0).hypot(y - 1750.0) - 260.0, 20.0, 70.0) * ease(1900.0, 1750.0, y);
    let ground = ground - 1.2 * oxbow - 1.3 * ease(0.0, 500.0, south);
    let ground = ground - 0.35 * profile(to_lines(x + 0.15 * y, 260.0), 4.0, 22.0) * ease(40.0, 120.0, south);
    let ground = ground + ease(-100.0, 900.0, north) * (5.5 + 2.5 * undulation(point, 1500.0));
    let crest = plain + 2.8 - 2.35 * profile(x - 1750.0, 130.0, 300.0);
    let ground = towards(ground, crest, profile(south, 24.0, 70.0));
    let ground = mound(ground, point, [4100.0, 450.0], 260.0, plain + 1.2);
    towards(ground, plain - 3.0, profile(aside, 45.0, 100.0))
}

fn river_water(point: Point) -> f64 {
    let (aside, plain) = river_course(point);
    if aside.abs() < 100.0 { (plain - 1.0 - river(point)).max(0.0) } else { 0.0 }
}

/// How far outside the mere's shore a point lies.
fn from_the_mere([x, y]: Point) -> f64 {
    let (east, north) = (x - 330.0, y - 350.0);
    let angle = north.atan2(east);
    east.hypot(north) - 235.0 - 16.0 * (3.0 * angle).sin() - 9.0 * (5.0 * angle).sin()
}

/// How far outside each of the two holding basins east of the mere a point lies.
fn from_the_basins([x, y]: Point) -> [f64; 2] {
    [660.0, 790.0].map(|middle| ((x - middle).abs() - 20.0).max(0.0).hypot(y - 350.0) - 28.0)
}

/// A mere inside its ring dike, two basins like stairs, and a canal on the high land to the east.
fn mere(point @ [x, y]: Point) -> f64 {
    let shore = from_the_mere(point);
    let land = -0.3 + 0.12 * undulation(point, 330.0) - 0.25 * profile(to_lines(x + 0.2 * y, 60.0), 1.0, 5.5);
    let bed = -3.1 + 0.7 * ease(-230.0, 0.0, shore) + 0.22 * undulation(point, 260.0);
    let bed = bed - 0.4 * profile(to_lines(x, 55.0), 1.0, 6.0);
    let bed = towards(bed, -4.0, profile(y - 350.0, 6.0, 14.0));
    let ground = towards(bed, land, ease(-8.0, 14.0, shore));
    let mut ground = towards(ground, 1.0, profile(shore - 20.0, 5.0, 16.0));
    for (outside, floor) in from_the_basins(point).into_iter().zip([-2.4, -1.2]) {
        ground = towards(
            towards(ground, 1.0, profile(outside - 12.0, 5.0, 16.0)),
            floor,
            ease(7.0, -3.0, outside),
        );
    }
    let canal = from_the_canal(point);
    towards(towards(ground, 1.4, profile(canal - 12.0, 5.0, 16.0)), -0.8, ease(7.0, -3.0, canal))
}

fn from_the_canal([x, y]: Point) -> f64 {
    (x - 900.0 - 40.0 * (1.0 - (PI * (y - 350.0) / 350.0).cos())).abs() - 22.0
}

fn mere_water(point: Point) -> f64 {
    let [first, second] = from_the_basins(point);
    let waters =
        [(from_the_mere(point) - 8.0, -1.9), (first, -1.6), (second, -0.6), (from_the_canal(point), 0.5)];
    let level = waters.into_iter().find(|&(outside, _)| outside < 7.0);
    level.map_or(0.0, |(_, level)| (level - mere(point)).max(0.0))
}

/// A river in the west, its dike, and a deep polder inside a ring with two low spillways beside that dike.
fn basin(point @ [x, y]: Point) -> f64 {
    let ground = towards(-2.5, -1.5 + 0.08 * undulation(point, 120.0), ease(40.0, 70.0, x));
    let from_the_rim = (360.0 - x).min(y).min(240.0 - y);
    let rim = 3.0 - 2.5 * profile(x - 106.0, 8.0, 14.0);
    let ground = towards(ground, rim, profile(from_the_rim, 6.0, 18.0) * ease(60.0, 76.0, x));
    towards(ground, 3.2, profile(x - 70.0, 3.0, 14.0))
}

/// A valley with a dam across its head, and below it two rows of houses on either side of a church.
fn village(point @ [x, y]: Point) -> f64 {
    let ground = 1.0 - 0.005 * x + 6.5 * ((y - 100.0) / 100.0).powi(4) + 0.05 * undulation(point, 70.0);
    let ground = towards(ground, ground.max(5.6), profile(x - 96.0, 2.0, 10.0));
    let is_church = (232.0..254.0).contains(&x) && (y - 100.0).abs() < 7.0;
    let stagger = if to_lines(y - 100.0, 48.0).abs() < 12.0 { 11.0 } else { 0.0 };
    let is_house = (190.0..320.0).contains(&(x + stagger))
        && (17.0..55.0).contains(&(y - 100.0).abs())
        && to_lines(x + stagger, 22.0).abs() < 6.0
        && to_lines(y - 100.0, 24.0).abs() < 5.0;
    ground + if is_church || is_house { 6.0 } else { 0.0 }
}

/// Hills and hollows with a stony surface.
fn rough(point: Point) -> f64 {
    2.5 * undulation(point, 520.0) + 0.5 * undulation(point, 37.0)
}

/// Sixteen hollows on a slope: a fit to the ground of the Environment Agency's Test 2.
fn egg_box([x, y]: Point) -> f64 {
    let [sx, sy] = [x, y].map(|along| (PI * along / 500.0).sin().powi(2));
    10.0 - x / 2000.0 - (2000.0 - y) / 1500.0 + 0.125 * (1.0 - sx) * (1.0 - sy) - 0.5 * sx * sy
        + 8.27e-6 * (250.0 - y).max(0.0).powi(2)
}
