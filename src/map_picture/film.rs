//! Pictures of a map as a GIF, each with its year.

use resvg::tiny_skia::{Pixmap, Transform};

use super::{CREAM, INK, MapPicture};
use crate::game::View;
use crate::lettering::draw_svg;

const SIDE: u16 = 600;
const LAST_CENTISECONDS: u16 = 300;
const PLAQUE: [i32; 2] = [76, 34];

pub struct Film {
    frames: Vec<gif::Frame<'static>>,
    centiseconds_a_frame: u16,
}

impl Film {
    pub fn new(centiseconds_a_frame: u16) -> Self {
        Self { frames: Vec::new(), centiseconds_a_frame }
    }

    /// Compresses the frame at once, so that a long game takes little memory.
    pub fn add(&mut self, view: &View) {
        let mut picture = MapPicture::of(view, SIDE);
        picture.stamp(view.turn().year());
        let MapPicture { side, palette, pixels } = picture;
        let mut frame = gif::Frame::from_palette_pixels(side, side, pixels, palette.into_flattened(), None);
        frame.delay = self.centiseconds_a_frame;
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    /// It must have a frame.
    pub fn gif(mut self) -> Result<Vec<u8>, gif::EncodingError> {
        let last = self.frames.last_mut().expect("a film begins with the start");
        last.delay = LAST_CENTISECONDS;
        let mut film = gif::Encoder::new(Vec::new(), last.width, last.height, &[])?;
        film.set_repeat(gif::Repeat::Infinite)?;
        self.frames.iter().try_for_each(|frame| film.write_lzw_pre_encoded_frame(frame))?;
        film.into_inner()
    }
}

impl MapPicture {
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
