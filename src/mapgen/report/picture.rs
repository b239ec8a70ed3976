//! Maps as a PNG: shaded ground under the game's own drawings, with captions and a key.

use resvg::tiny_skia::{ColorU8, Pixmap, Transform};

use super::{caption, ground};
use crate::grid::{Dir, Pos};
use crate::lettering;
use crate::mapgen::{Map, Resource, River, Site, Terrain, Tile};

/// The most maps on one sheet.
pub const MAX_PANELS: usize = 36;

/// The side of a tile in the drawings' own units.
const ART_TILE: f32 = 64.0;

/// Lengths in pixels.
const MARGIN: u32 = 20;
const CAPTION: u32 = 30;
const KEY_ROW: u32 = 36;
const KEY_COLUMN: u32 = 125;

const PARCHMENT: [u8; 3] = [0xf1, 0xe5, 0xc6];
const INK: &str = "#35291f";

macro_rules! drawings {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../assets/art/map/", $name, ".svg")))),+]
    };
}

const DRAWINGS: [(&str, &str); 16] = drawings![
    "animal",
    "aquacrop",
    "bog-iron",
    "city-2",
    "crop",
    "fish",
    "fruit",
    "lighthouse",
    "oak-summer",
    "reeds",
    "ruin",
    "spores",
    "starfish",
    "village",
    "whale",
    "dune"
];

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("there is no map to draw")]
    Empty,
    #[error("cannot draw the map: {0}")]
    Drawing(#[from] resvg::usvg::Error),
    #[error("cannot encode the map's picture: {0}")]
    Encoding(#[from] png::EncodingError),
}

/// One map, or a contact sheet of several in rows, as the bytes of a PNG file.
pub fn png(maps: &[Map]) -> Result<Vec<u8>, PictureError> {
    let columns = (1..).find(|columns| columns * columns >= maps.len() as u32).unwrap_or(1);
    let rows = (maps.len() as u32).div_ceil(columns);
    let widest = maps.iter().map(|map| map.tiles.width() as u32).max().ok_or(PictureError::Empty)?;
    let side = if columns == 1 { (40 * widest).max(960) } else { (1800 / columns).max(360) };
    let width = MARGIN + columns * (side + MARGIN);
    let key_top = MARGIN / 2 + rows * (CAPTION + side + MARGIN / 2);
    let (key, key_height) = key(width - 2 * MARGIN);
    let height = key_top + key_height + MARGIN / 2;

    let mut canvas = Pixmap::new(width, height).ok_or(PictureError::Empty)?;
    canvas.pixels_mut().fill(opaque(PARCHMENT));
    let mut overlay = format!(r#"<g transform="translate({MARGIN} {key_top})">{key}</g>"#);
    for (index, map) in (0..).zip(maps) {
        let left = MARGIN + index % columns * (side + MARGIN);
        let top = MARGIN / 2 + CAPTION + index / columns * (CAPTION + side + MARGIN / 2);
        paint_ground(&mut canvas, map, [left, top], side);
        overlay += &format!(r#"<g transform="translate({left} {top})">{}</g>"#, panel(map, side));
    }
    draw(&mut canvas, &overlay)?;
    Ok(encode(&canvas)?)
}

fn opaque([red, green, blue]: [u8; 3]) -> resvg::tiny_skia::PremultipliedColorU8 {
    ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply()
}

fn paint_ground(canvas: &mut Pixmap, map: &Map, [left, top]: [u32; 2], side: u32) {
    let in_tiles = |pixel: u32| (pixel as f32 + 0.5) * map.tiles.width() as f32 / side as f32;
    let stride = canvas.width();
    let pixels = canvas.pixels_mut();
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        pixels[((top + y) * stride + left + x) as usize] =
            opaque(ground::shade(map, in_tiles(x), in_tiles(y)));
    }
}

fn draw(canvas: &mut Pixmap, overlay: &str) -> Result<(), resvg::usvg::Error> {
    // Each drawing's root becomes a group, whose origin is the point on which the thing stands.
    let as_group = |(name, svg): (&str, &str)| {
        svg.replacen("<svg ", &format!(r#"<g id="{name}" "#), 1).replace("</svg>", "</g>")
    };
    let groups = DRAWINGS.map(as_group).concat();
    lettering::draw_svg(
        &format!("<defs>{groups}</defs>{overlay}"),
        Transform::identity(),
        &mut canvas.as_mut(),
    )
}

fn encode(canvas: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.width(), canvas.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.data())?;
    writer.finish()?;
    Ok(bytes)
}

/// What lies over one map's ground: rivers, things, a frame and a caption.
fn panel(map: &Map, side: u32) -> String {
    let units = map.tiles.width() as f32 * ART_TILE;
    let rivers: String = map.rivers.iter().map(|river| stream(map, river)).collect();
    let things: String = map.tiles.iter().map(|(pos, tile)| things(pos, tile)).collect();
    format!(
        r#"<svg width="{side}" height="{side}" viewBox="0 0 {units} {units}">{rivers}{things}</svg>
        <rect width="{side}" height="{side}" fill="none" stroke="{INK}" stroke-width="1.5"/>
        <text y="-8" font-size="21" fill="{INK}">{}</text>"#,
        caption(map)
    )
}

fn centre(pos: Pos) -> [f32; 2] {
    [pos.x, pos.y].map(|at| (at as f32 + 0.5) * ART_TILE)
}

/// A smooth line through each land tile of a river, thin at a spring and wider downstream.
fn stream(map: &Map, river: &River) -> String {
    let course = &river.course;
    let off_map =
        |end: Pos| Dir::ALL.map(|dir| end.step(dir)).into_iter().find(|&pos| !map.tiles.contains(pos));
    // Each tile's point is a little off its centre, so that straight reaches wander.
    let point = |pos: Pos| {
        let ([x, y], phase) = (centre(pos), (pos.x + pos.y) as f32 * 1.9);
        [x + 9.0 * phase.sin(), y - 9.0 * phase.sin()]
    };
    let (mut banks, mut water) = (String::new(), String::new());
    for (index, &pos) in course.iter().enumerate().filter(|&(_, &pos)| map.tiles[pos].river) {
        let [x, y] = point(pos);
        let halfway = |next: Option<&Pos>| {
            let [next_x, next_y] = point(next.copied().or_else(|| off_map(pos)).unwrap_or(pos));
            format!("{},{}", x.midpoint(next_x), y.midpoint(next_y))
        };
        let from = halfway(index.checked_sub(1).map(|before| &course[before]));
        let to = halfway(course.get(index + 1));
        let grown = if off_map(course[0]).is_some() { index + 8 } else { index };
        let width = 5.0 + 3.0 * (grown.min(20) as f32).sqrt();
        let curve = |width: f32| format!(r#"<path d="M{from}Q{x},{y} {to}" stroke-width="{width}"/>"#);
        banks += &curve(width + 4.0);
        water += &curve(width);
    }
    format!(
        r##"<g fill="none" stroke="#4b7182">{banks}<g stroke="#92c0d6" stroke-linecap="round">{water}</g></g>"##
    )
}

fn place(drawing: &str, [x, y]: [f32; 2], scale: f32) -> String {
    format!(r##"<use href="#{drawing}" transform="translate({x} {y}) scale({scale})"/>"##)
}

fn site_drawing(site: Site) -> (&'static str, f32) {
    match site {
        Site::Capital => ("city-2", 1.1),
        Site::Village => ("village", 0.9),
        Site::Ruin => ("ruin", 0.9),
        Site::Lighthouse => ("lighthouse", 0.75),
    }
}

fn resource_drawing(resource: Resource) -> (&'static str, f32) {
    (if resource == Resource::Metal { "bog-iron" } else { resource.name() }, 0.8)
}

/// The plants on a tile, and its site or resource.
fn things(pos: Pos, tile: &Tile) -> String {
    let [x, y] = centre(pos);
    // Mirroring the plants on some tiles hides the repeat.
    let flip = if (pos.x * 7 + pos.y * pos.y * 3 + pos.x * pos.y) % 5 < 2 { -1.0 } else { 1.0 };
    let (plant, spots): (_, &[[f32; 2]]) = match tile.terrain {
        Terrain::Forest if tile.river => ("oak-summer", &[[-22.0, -12.0], [23.0, 27.0]]),
        Terrain::Forest => ("oak-summer", &[[-14.0, -6.0], [15.0, 0.0], [-7.0, 22.0]]),
        Terrain::Mountain => ("dune", &[[0.0, 4.0]]),
        Terrain::Field if tile.altitude == 0 => ("reeds", &[[-16.0, -4.0], [14.0, 20.0]]),
        _ => ("", &[]),
    };
    let mut svg: String = spots.iter().map(|[dx, dy]| place(plant, [x + dx * flip, y + dy], 0.8)).collect();
    if let Some((drawing, scale)) = tile.site.map(site_drawing).or(tile.resource.map(resource_drawing)) {
        let aside = if tile.river { 17.0 } else { 0.0 };
        svg += &place(drawing, [x - aside * flip, y + 10.0 + aside], scale);
    }
    svg
}

/// The key, in rows that fit `width`, and its height.
fn key(width: u32) -> (String, u32) {
    let swatch = |level: f32| {
        let [red, green, blue] = ground::colour(level).map(f32::round);
        format!(
            r#"<rect x="4" y="8" width="24" height="20" fill="rgb({red},{green},{blue})" stroke="{INK}"/>"#
        )
    };
    let grounds =
        [("deep", -6.0), ("shallow", -1.0), ("marsh", 0.0), ("dry land", 1.5), ("high ground", 7.0)];
    let sites = Site::ALL.map(|site| (site.name(), place(site_drawing(site).0, [17.0, 26.0], 0.38)));
    let resources = Resource::ALL.into_iter().filter(|&resource| resource != Resource::Aquacrop);
    let resources =
        resources.map(|resource| (resource.name(), place(resource_drawing(resource).0, [16.0, 24.0], 0.62)));
    let entries =
        grounds.into_iter().map(|(name, level)| (name, swatch(level))).chain(sites).chain(resources);
    let (mut svg, mut height) = (String::new(), 0);
    for (index, (name, sign)) in (0..).zip(entries) {
        let columns = width / KEY_COLUMN;
        let (x, y) = (index % columns * (width / columns), index / columns * KEY_ROW);
        svg += &format!(
            r#"<g transform="translate({x} {y})">{sign}<text x="35" y="24" font-size="15" fill="{INK}">{name}</text></g>"#
        );
        height = y + KEY_ROW;
    }
    (svg, height)
}
