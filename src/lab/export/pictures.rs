//! Pictures and films of a run.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::{Written, save};
use crate::film::{Film, Palette};
use crate::lab::picture::{Image, Scale, Sheet, View, Viewport};
use crate::lab::problem::Result;
use crate::lab::raster::Frame;
use crate::lab::run::Snapshot;
use crate::lab::units::area;
use crate::language::say;

/// The most room that a whole map takes in a picture.
const PICTURE_SIZE: [f32; 2] = [1200.0, 900.0];
/// The same in a film.
const FILM_SIZE: [f32; 2] = [640.0, 480.0];
/// How many frames a film has, about.
pub const FILM_FRAMES: usize = 60;

/// A view of a whole frame with no paper beside it, at most `room` large.
fn whole(frame: &Frame, room: [f32; 2]) -> Viewport {
    let fitting = Viewport::fitting(frame, room);
    Viewport {
        size: frame.size_m().map(|side_m| (side_m / fitting.unit_m).round().max(1.0) as f32),
        ..fitting
    }
}

/// The peak depth of the whole map.
pub(super) fn peak_picture(title: &str, snapshot: &Snapshot) -> Image {
    let viewport = whole(&snapshot.exact_frame, PICTURE_SIZE);
    Sheet::map(title, snapshot, &viewport, &Scale::new(View::Peak).holding(snapshot))
}

/// The peak depths of two designs side by side, each with the area that it floods, and then their difference.
pub(super) fn comparison_picture(designs: [(&str, &Snapshot); 2]) -> Image {
    let [(_, own), (_, other)] = designs;
    let (viewport, change) = (whole(&own.exact_frame, [620.0; 2]), own.change_from(other));
    let scale = Scale::new(View::Peak).holding(own).holding(other);
    let maps = designs.map(|(title, it)| {
        Sheet::map(
            &say!("lab-design-sheet", area = area(it.flooded_m2), title = title),
            it,
            &viewport,
            &scale,
        )
    });
    let difference = Sheet::map(
        &say!("lab-design-sheet-change"),
        &change,
        &viewport,
        &Scale::new(View::Change).holding(&change),
    );
    Image::side_by_side(&[&maps[0], &maps[1], &difference])
}

/// Writes an opaque image.
pub fn save_png(image: &Image, path: &Path) -> Result<()> {
    save(path, |out| write_png(out, image))
}

pub(super) fn write_png(out: &mut impl Write, image: &Image) -> Written {
    let mut encoder = png::Encoder::new(out, image.size[0] as u32, image.size[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = image.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// Writes an animated GIF of the whole map, with one legend for all its frames.
pub fn save_film(title: &str, frames: &[Arc<Snapshot>], view: View, path: &Path) -> Result<()> {
    const FRAME_CENTISECONDS: u16 = 10;

    let Some(last) = frames.last() else { return Ok(()) };
    let count = frames.len().min(FILM_FRAMES + 2);
    let frames: Vec<_> =
        (0..count).map(|index| &frames[index * (frames.len() - 1) / (count - 1).max(1)]).collect();
    let scale = frames.iter().fold(Scale::new(view), |scale, frame| scale.holding(frame));
    let viewport = whole(&last.exact_frame, FILM_SIZE);
    let draw = |frame: &Snapshot| Sheet::map(title, frame, &viewport, &scale);

    // One palette serves all frames, so that the legend holds still.
    let samples = [frames[0], frames[count / 3], last].map(|frame| draw(frame).pixels);
    let (palette, mut film) =
        (Palette::of(samples.concat().as_flattened(), 3), Film::new(FRAME_CENTISECONDS));
    for image in frames.into_iter().map(|frame| draw(frame)) {
        film.add_photo(image.size.map(|side| side as u16), image.pixels.as_flattened(), &palette);
    }
    save(path, |out| Ok(out.write_all(&film.gif()?)?))
}
