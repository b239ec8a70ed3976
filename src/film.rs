//! Animated GIFs, for the lab's runs and the story of a game.

use color_quant::NeuQuant;

const LAST_CENTISECONDS: u16 = 300;
/// The colour number of a pixel that stays as it was.
const UNCHANGED: u8 = u8::MAX;

/// The 255 colours that best stand for those of some pictures.
pub struct Palette(NeuQuant);

impl Palette {
    /// Learns from one in every `stride` of some RGBA pixels.
    pub fn of(rgba: &[u8], stride: i32) -> Self {
        Self(NeuQuant::new(stride, UNCHANGED.into(), rgba))
    }
}

/// Its pictures must all be of one size.
pub struct Film {
    frames: Vec<gif::Frame<'static>>,
    centiseconds_a_frame: u16,
    /// For each pixel, its colour in the last photo and the colour that is shown for it.
    last_photo: Vec<Option<([u8; 4], [u8; 4])>>,
}

impl Film {
    pub fn new(centiseconds_a_frame: u16) -> Self {
        Self { frames: Vec::new(), centiseconds_a_frame, last_photo: Vec::new() }
    }

    /// Adds a picture whose pixels are numbers in its own few colours.
    pub fn add_diagram(&mut self, [width, height]: [u16; 2], pixels: Vec<u8>, colours: Vec<[u8; 3]>) {
        self.last_photo.clear();
        self.push(gif::Frame::from_palette_pixels(width, height, pixels, colours.into_flattened(), None));
    }

    /// Adds a picture of RGBA pixels. Only what has changed is stored.
    pub fn add_photo(&mut self, [width, height]: [u16; 2], rgba: &[u8], Palette(colours): &Palette) {
        let (pixels, _) = rgba.as_chunks::<4>();
        self.last_photo.resize(pixels.len(), None);
        let number = |(&pixel, last): (&[u8; 4], &mut Option<_>)| {
            if last.is_some_and(|(taken, _)| taken == pixel) {
                return UNCHANGED;
            }
            let number = colours.index_of(&pixel);
            let nearest = colours.lookup(number).expect("the number is the palette's own");
            let is_shown = last.replace((pixel, nearest)).is_some_and(|(_, shown)| shown == nearest);
            if is_shown { UNCHANGED } else { number as u8 }
        };
        let numbers = Vec::from_iter(pixels.iter().zip(&mut self.last_photo).map(number));
        let palette = [colours.color_map_rgb(), vec![0; 3]].concat();
        self.push(gif::Frame::from_palette_pixels(width, height, numbers, palette, Some(UNCHANGED)));
    }

    pub fn frames(&self) -> usize {
        self.frames.len()
    }

    /// Compresses the frame at once, so that a long film takes little memory.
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
        for photo in [3000, 5000].map(photo) {
            film.add_photo([100; 2], &photo, &Palette::of(&photo, 20));
        }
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
