//! Pictures of a map as a GIF, each with its year.

use color_quant::NeuQuant;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{CREAM, INK, MapPicture};
use crate::game::View;
use crate::lettering::draw_svg;

const SIDE: u16 = 600;
const LAST_CENTISECONDS: u16 = 300;
/// The colour number of a pixel that stays as it was.
const UNCHANGED: u8 = 255;
const PLAQUE: [i32; 2] = [76, 34];

pub struct Film {
    frames: Vec<gif::Frame<'static>>,
    centiseconds_a_frame: u16,
    last_photo: Vec<u8>,
}

impl Film {
    pub fn new(centiseconds_a_frame: u16) -> Self {
        Self { frames: Vec::new(), centiseconds_a_frame, last_photo: Vec::new() }
    }

    /// Adds a diagram of the map, which needs no window.
    pub fn add(&mut self, view: &View) {
        let mut picture = MapPicture::of(view, SIDE);
        picture.stamp(view.turn().year());
        let MapPicture { side, palette, pixels } = picture;
        self.push(gif::Frame::from_palette_pixels(side, side, pixels, palette.into_flattened(), None));
    }

    /// Adds a square of RGBA pixels, as large as those before it. Only what has changed is stored.
    pub fn add_photo(&mut self, side: u16, rgba: Vec<u8>) {
        let (colours, mut before) = (NeuQuant::new(20, UNCHANGED.into(), &rgba), self.last_photo.chunks(4));
        let number =
            |pixel| if before.next() == Some(pixel) { UNCHANGED } else { colours.index_of(pixel) as u8 };
        let pixels = Vec::from_iter(rgba.chunks(4).map(number));
        let palette = [colours.color_map_rgb(), vec![0; 3]].concat();
        self.push(gif::Frame::from_palette_pixels(side, side, pixels, palette, Some(UNCHANGED)));
        self.last_photo = rgba;
    }

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// Compresses the frame at once, so that a long game takes little memory.
    fn push(&mut self, mut frame: gif::Frame<'static>) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_stores_only_what_has_changed() {
        let photo = |flooded: usize| {
            let pixel = |at| if at < flooded { [40, 90, 200, 255] } else { [90, 180, 60, 255] };
            Vec::from_iter((0..10_000).flat_map(pixel))
        };
        let mut film = Film::new(80);
        [3000, 5000].into_iter().for_each(|flooded| film.add_photo(100, photo(flooded)));
        let (gif, mut options) = (film.gif().unwrap(), gif::DecodeOptions::new());
        options.set_color_output(gif::ColorOutput::RGBA);
        let (mut shown, mut stored) = (vec![0; 40_000], Vec::new());
        for frame in options.read_info(&gif[..]).unwrap().into_iter().map(Result::unwrap) {
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            let opaque = shown.chunks_mut(4).zip(frame.buffer.chunks(4)).filter(|(_, new)| new[3] > 0);
            stored.push(opaque.map(|(old, new)| old.copy_from_slice(new)).count());
        }
        assert_eq!(stored, [10_000, 2000]);
        assert!(shown.iter().zip(photo(5000)).all(|(shown, taken)| shown.abs_diff(taken) <= 3));
    }
}
