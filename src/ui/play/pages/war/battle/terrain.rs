//! The picture of a battlefield's land and water, painted once into a texture.

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureOptions, Vec2, vec2};

use crate::game::{Battlefield, Footing, Ruleset, Season};
use crate::grid::{Grid, Pos};
use crate::ui::palette::{CREAM, hex};

const PIXELS_A_SQUARE: usize = 64;
/// How far, in squares, shores stray from the squares' sides. A square's middle always shows its own footing.
const WANDER: f32 = 0.22;
const STRIPS_A_SQUARE: f32 = 4.0;

/// The colour of water, or none for dry land.
pub fn water_colour(footing: Footing) -> Option<Color32> {
    match footing {
        Footing::Dry => None,
        Footing::Ice => Some(hex(0xd3e8f2)),
        Footing::Knee => Some(hex(0x8cc0c4)),
        Footing::Waist => Some(hex(0x5f9fca)),
        Footing::Deep => Some(hex(0x376ba5)),
    }
}

/// A number from 0 to 1 that is always the same for one square and one purpose.
pub fn scatter(square: Pos, purpose: u8) -> f32 {
    f32::from(xxhash_rust::xxh3::xxh3_64(&[square.x as u8, square.y as u8, purpose]) as u8) / 255.0
}

/// The picture, which is kept until another ground or season is asked for.
pub fn texture(rules: &Ruleset, ctx: &Context, ground: &Battlefield, season: Season) -> TextureHandle {
    let id = Id::unique("battlefield");
    let kept = ctx.data(|data| data.get_temp::<(Battlefield, Season, TextureHandle)>(id));
    if let Some((.., texture)) = kept.filter(|kept| (&kept.0, kept.1) == (ground, season)) {
        return texture;
    }
    let texture = ctx.load_texture("battlefield", picture(rules, ground, season), TextureOptions::LINEAR);
    ctx.data_mut(|data| data.insert_temp(id, (ground.clone(), season, texture.clone())));
    texture
}

fn picture(rules: &Ruleset, ground: &Battlefield, season: Season) -> ColorImage {
    let size = [Battlefield::COLUMNS, Battlefield::ROWS].map(|squares| squares as usize * PIXELS_A_SQUARE);
    let footings =
        Grid::from_fn(Battlefield::COLUMNS, Battlefield::ROWS, |square| ground.footing(rules, square));
    let place =
        |pixel: usize| vec2((pixel % size[0]) as f32, (pixel / size[0]) as f32) / PIXELS_A_SQUARE as f32;
    let colour = |place| flooded(land(ground, season, place), &footings, ground.ice, place);
    ColorImage::new(size, (0..size[0] * size[1]).map(place).map(colour).collect())
}

/// Eases between the values at the middles of the four squares around a place.
fn blend(place: Vec2, value: impl Fn(Pos) -> f32) -> f32 {
    let corner = (place - Vec2::splat(0.5)).floor();
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let [east, south] = [place.x - 0.5 - corner.x, place.y - 0.5 - corner.y].map(ease);
    let at = |x, y| value(Pos::new(corner.x as i32 + x, corner.y as i32 + y));
    egui::lerp(egui::lerp(at(0, 0)..=at(1, 0), east)..=egui::lerp(at(0, 1)..=at(1, 1), east), south)
}

/// Smooth noise from −0.5 to 0.5.
fn noise(place: Vec2, purpose: u8) -> f32 {
    blend(place, |square| scatter(square, purpose)) - 0.5
}

fn on_field(square: Pos) -> Pos {
    Pos::new(square.x.clamp(0, Battlefield::COLUMNS - 1), square.y.clamp(0, Battlefield::ROWS - 1))
}

/// Low ground is lush and high ground pale, and farms lie in strips, as on the map.
fn land(ground: &Battlefield, season: Season, place: Vec2) -> Color32 {
    let ([low, high], crops) = match season {
        Season::Spring => ([0x72ad4f, 0xbfd07a], [0x9cc654, 0x6ba446, 0xa9855a]),
        Season::Summer => ([0x76aa48, 0xd2d084], [0xe8c040, 0x8fb846, 0xd9a833]),
        Season::Autumn => ([0x8c9f50, 0xd9bf7e], [0xd6a24a, 0x9a7448, 0xb9b05a]),
        Season::Winter => ([0xc5d8d0, 0xf4f6f2], [0xeef2f0, 0xcdc3b2, 0xdde4e2]),
    };
    let height =
        |place| blend(place, |square| ground.squares[on_field(square)].ground_cm.max(0) as f32) / 260.0;
    let mottle = 0.3 * noise(place * 1.3, 0) + 0.14 * noise(place * 6.0, 1);
    let mut colour = hex(low).lerp_to_gamma(hex(high), (0.15 + height(place) + mottle).clamp(0.0, 1.0));
    let square = Pos::new(place.x as i32, place.y as i32);
    if ground.squares[square].tilled {
        let across = place.y * STRIPS_A_SQUARE;
        let crop = (scatter(Pos::new(square.x / 2, across as i32), 2) * 2.99) as usize;
        let is_ditch = across.fract() < 0.1;
        let furrow = if (across * 4.0).fract() < 0.3 { 0.08 } else { 0.0 };
        colour = hex(crops[crop]).lerp_to_gamma(hex(0x4a6b3c), if is_ditch { 0.4 } else { furrow });
    }
    // The light comes from the upper left.
    let slope = height(place + Vec2::splat(0.1)) - height(place - Vec2::splat(0.1));
    colour.lerp_to_gamma(if slope > 0.0 { CREAM } else { hex(0x24402f) }, (slope.abs() * 2.0).min(0.3))
}

/// Lays each depth of water over the last, with a beach and a line of foam at the shore.
fn flooded(land: Color32, footings: &Grid<Footing>, has_ice: bool, place: Vec2) -> Color32 {
    let strayed = place + vec2(noise(place * 1.7, 3), noise(place * 1.7, 4)) * 2.0 * WANDER;
    let wetness = |least| blend(strayed, |square| f32::from(footings[on_field(square)] >= least));
    let past = |wetness: f32, line: f32, softness: f32| ((wetness - line) / softness + 0.5).clamp(0.0, 1.0);
    let shore = wetness(Footing::Ice);
    let mut water = Color32::PLACEHOLDER;
    for footing in [Footing::Ice, Footing::Knee, Footing::Waist, Footing::Deep] {
        let Some(colour) = water_colour(footing).filter(|_| footing != Footing::Ice || has_ice) else {
            continue;
        };
        let is_first = water == Color32::PLACEHOLDER;
        water = if is_first { colour } else { water.lerp_to_gamma(colour, past(wetness(footing), 0.6, 0.6)) };
    }
    let glint = past(noise(place * vec2(3.0, 11.0), 5), 0.36, 0.12) * 0.3;
    let foam = 0.6 * (1.0 - past(shore, 0.58, 0.12));
    let beach = land.lerp_to_gamma(hex(0xe5d5a4), past(shore, 0.28, 0.2));
    beach.lerp_to_gamma(water.lerp_to_gamma(Color32::WHITE, glint.max(foam)), past(shore, 0.48, 0.04))
}
