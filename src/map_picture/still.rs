//! A map as a frame of a film, with its year.

use resvg::tiny_skia::{Pixmap, Transform};

use super::{CREAM, INK, MapPicture};
use crate::game::View;
use crate::lettering::draw_svg;

const SIDE: u16 = 600;
const PLAQUE: [i32; 2] = [76, 34];

impl MapPicture {
    pub fn still(view: &View) -> Self {
        let mut picture = Self::of(view, SIDE);
        picture.stamp(view.turn().year());
        picture
    }

    /// Writes a year in the north-west corner, in four shades from paper to ink.
    fn stamp(&mut self, year: u32) {
        let [width, height] = PLAQUE;
        let mut plaque = Pixmap::new(width as u32, height as u32).expect("the plaque has a size");
        let text = format!(
            r#"<text x="38" y="24" font-size="28" font-weight="bold" text-anchor="middle">{year}</text>"#
        );
        draw_svg(&text, Transform::identity(), &mut plaque.as_mut()).expect("the plaque is valid SVG");
        for (at, pixel) in (0..).zip(plaque.pixels()) {
            let ink = (u16::from(pixel.alpha()) + 42) / 85;
            let colour =
                [0, 1, 2].map(|it| ((u16::from(INK[it]) * ink + u16::from(CREAM[it]) * (3 - ink)) / 3) as u8);
            self.fill([6 + at % width, 6 + at / width, 1, 1], colour);
        }
    }
}
