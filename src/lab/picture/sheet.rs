//! A sheet of paper with maps and marks on it, as an image to save.

use std::fmt::Write;

use resvg::tiny_skia::{PixmapMut, Transform};

use super::colours::{CREAM, INK, PAPER, Rgba};
use super::marks::{self, Anchor, LEGEND_SIZE, Lettering, Mark};
use super::paint::{self, Image};
use super::scale::{Scale, View};
use super::viewport::{Spot, Viewport};
use crate::lab::run::Snapshot;
use crate::lab::units::clock;
use crate::lettering;

const MARGIN: f32 = 16.0;
const HEADER: f32 = 46.0;
/// Room for a legend and a scale bar side by side.
const NARROWEST: f32 = 480.0;

/// An image in the making.
pub struct Sheet {
    image: Image,
}

impl Sheet {
    /// Blank paper.
    pub fn new(size: [usize; 2]) -> Self {
        Self { image: Image { size, pixels: vec![PAPER; size[0] * size[1]] } }
    }

    /// A map with its title, time, legend and scale bar.
    pub fn map(title: &str, snapshot: &Snapshot, viewport: &Viewport, scale: &Scale) -> Image {
        let [map_width, map_height] = viewport.pixels().map(|side| side as f32);
        let width = map_width.max(NARROWEST) + 2.0 * MARGIN;
        let foot = HEADER + map_height + MARGIN;
        let mut sheet = Self::new([width as usize, (foot + LEGEND_SIZE[1] + MARGIN) as usize]);
        sheet.paste_map([((width - map_width) / 2.0).floor(), HEADER], snapshot, viewport, scale);

        let room = ((width - 130.0) / 11.0) as usize;
        let title = if title.chars().count() > room {
            title.chars().take(room).chain(['…']).collect()
        } else {
            title.to_owned()
        };
        let header = [
            Mark::Text([MARGIN, 24.0], title, Lettering::title(24.0)),
            Mark::Text([width - MARGIN, 25.0], clock(snapshot.time_s), Lettering::plain(20.0, Anchor::End)),
        ];
        sheet.draw([0.0; 2], &header);
        sheet.draw([MARGIN, foot], &marks::legend(scale));
        sheet.draw([width - MARGIN, foot + 31.0], &marks::scale_bar(viewport));
        sheet.finish()
    }

    /// Puts a framed map on the sheet, with its top left corner at `corner`.
    fn paste_map(&mut self, corner: Spot, snapshot: &Snapshot, viewport: &Viewport, scale: &Scale) {
        let mut map = Self { image: paint::ground(snapshot, viewport) };
        paint::water(&mut map.image, snapshot, viewport, scale);
        map.image.pixels.iter_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = PAPER);
        if scale.view == View::Speed {
            map.draw([0.0; 2], &marks::flow_lines(snapshot, viewport, scale));
        }
        map.draw([0.0; 2], &marks::works(snapshot, viewport, 0.6));
        let [width, height] = map.image.size;
        let rows = self.image.pixels.chunks_mut(self.image.size[0]).skip(corner[1] as usize);
        for (row, pasted) in rows.zip(map.image.pixels.chunks(width)) {
            row[corner[0] as usize..][..width].copy_from_slice(pasted);
        }
        self.draw(corner, &[Mark::outline([-0.5; 2], [width as f32 + 0.5, height as f32 + 0.5], 1.0, INK)]);
    }

    /// Draws marks with their origin at `origin`.
    pub fn draw(&mut self, origin: Spot, marks: &[Mark]) {
        let [width, height] = self.image.size;
        let elements: String = marks.iter().map(element).collect();
        let bytes = self.image.pixels.as_flattened_mut();
        // Every pixel is opaque, so it makes no difference that tiny-skia premultiplies.
        let mut pixmap =
            PixmapMut::from_bytes(bytes, width as u32, height as u32).expect("a sheet is never empty");
        lettering::draw_svg(&elements, Transform::from_translate(origin[0], origin[1]), &mut pixmap)
            .expect("marks are written as well-formed SVG");
    }

    /// The finished image.
    pub fn finish(self) -> Image {
        self.image
    }
}

fn element(mark: &Mark) -> String {
    let paint = |[red, green, blue, opacity]: Rgba| format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}");
    let list = |spots: &[Spot]| {
        spots.iter().fold(String::new(), |mut list, [x, y]| {
            let _ = write!(list, "{x:.2},{y:.2} ");
            list
        })
    };
    match mark {
        Mark::Line(spots, width, colour) => format!(
            r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}" stroke-linejoin="round"/>"#,
            list(spots),
            paint(*colour)
        ),
        Mark::Shape(spots, colour) => {
            format!(r#"<polygon points="{}" fill="{}"/>"#, list(spots), paint(*colour))
        }
        Mark::Disc([x, y], radius, colour) => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, paint(*colour))
        }
        Mark::Text([x, y], text, Lettering { size, colour, anchor, heading, halo }) => format!(
            r#"<text x="{x}" y="{}" font-weight="{}" font-size="{size}" text-anchor="{}" fill="{}" stroke="{}"
                stroke-width="{}" stroke-linejoin="round" paint-order="stroke">{}</text>"#,
            y + 0.3 * size,
            if *heading { "bold" } else { "normal" },
            format!("{anchor:?}").to_lowercase(),
            paint(*colour),
            paint(CREAM),
            if *halo { 3 } else { 0 },
            escaped(text)
        ),
    }
}

/// Text that stays text inside XML, which cannot hold control characters at all.
fn escaped(text: &str) -> String {
    let text =
        text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
