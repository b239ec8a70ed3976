//! What a run leaves on disk: grids, a table of the gauges, pictures and a film.

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use color_quant::NeuQuant;

use super::limits::to_metres;
use super::picture::colours::Rgba;
use super::picture::{Image, Scale, Sheet, View, Viewport};
use super::problem::{Problem, Result};
use super::raster::{Frame, write_ascii};
use super::run::{GaugeLog, Run, Snapshot};
use crate::grid::Pos;
use crate::platform::files;
use crate::water::CellKind;

/// The most room that a whole map takes in a picture.
const PICTURE_SIZE: [f32; 2] = [1200.0, 900.0];
/// The same in a film.
const FILM_SIZE: [f32; 2] = [640.0, 480.0];
/// How many frames a film has, about.
pub const FILM_FRAMES: usize = 60;

type Written = std::result::Result<(), Box<dyn Error>>;

/// Makes a folder, with those above it.
pub fn make_folder(folder: &Path) -> Result<()> {
    files::make_folder(folder).map_err(|error| Problem::unwritable(folder, error))
}

/// Fails now if `path` could not be written later, so that no long run is wasted. Makes its folder.
pub fn check_writable(path: &Path) -> Result<()> {
    make_folder(path.parent().unwrap_or(path))?;
    let is_new = std::fs::symlink_metadata(path).is_err();
    let tried = File::options().append(true).create(true).open(path).map(drop);
    tried
        .and_then(|()| if is_new { std::fs::remove_file(path) } else { Ok(()) })
        .map_err(|it| Problem::unwritable(path, it))
}

/// Writes a file, and names it if that fails.
pub(super) fn save(path: &Path, write: impl FnOnce(&mut &mut dyn Write) -> Written) -> Result<()> {
    files::write(path, |mut out| write(&mut out)).map_err(|error| Problem::unwritable(path, error))
}

/// Writes the three grids, the gauges' table and a picture of the peak depth into a folder, and returns where they are.
pub fn save_results(run: &mut Run, folder: &Path) -> Result<PathBuf> {
    let mut bundle = files::Bundle::create(folder).map_err(|error| Problem::unwritable(folder, error))?;
    let mut add = |name: &str, write: &dyn Fn(&mut &mut dyn Write) -> Written| {
        bundle.add(name, |mut out| write(&mut out)).map_err(|it| Problem::unwritable(&folder.join(name), it))
    };
    let frame = run.setup.frame;
    let state = run.state()?;
    let field = state.field();
    let mut grid = |name: &str, decimals, value_at: &dyn Fn(Pos) -> Option<f64>| {
        let unless_wall = |pos| if field.kind(pos) == CellKind::Wall { None } else { value_at(pos) };
        add(name, &|out| Ok(write_ascii(out, frame, decimals, unless_wall)?))
    };
    // Five decimals tell every unit of depth apart, so that a run can start from another's end.
    grid("final_depth.asc", 5, &|pos| Some(to_metres(field.depth[pos])))?;
    grid("max_depth.asc", 5, &|pos| Some(to_metres(state.peak()[pos])))?;
    grid("arrival.asc", 2, &|pos| state.arrival_s(pos))?;
    add("gauges.csv", &|out| Ok(write_gauges(out, run.gauges())?))?;

    // Half a screen's worth keeps the largest grids within their memory.
    let snapshot = run.snapshot(Snapshot::SHARP / 2)?;
    let (viewport, scale) = (whole(&frame, PICTURE_SIZE), Scale::new(View::Peak).holding(&snapshot));
    let picture = Sheet::map(&run.setup.title, &snapshot, &viewport, &scale);
    add("max_depth.png", &|out| write_png(out, &picture))?;
    bundle.finish().map_err(|error| Problem::unwritable(folder, error))
}

/// A view of a whole frame with no paper beside it, at most `room` large.
pub(super) fn whole(frame: &Frame, room: [f32; 2]) -> Viewport {
    let fitting = Viewport::fitting(frame, room);
    Viewport {
        size: frame.size_m().map(|side_m| (side_m / fitting.unit_m).round().max(1.0) as f32),
        ..fitting
    }
}

/// One row for each gauge and time.
fn write_gauges(out: &mut impl Write, gauges: &[GaugeLog]) -> std::io::Result<()> {
    writeln!(out, "time_s,gauge,depth_m,level_m")?;
    for gauge in gauges {
        let name = csv_text(&gauge.name);
        for [time_s, depth_m, level_m] in &gauge.curve {
            writeln!(out, "{time_s:.3},{name},{depth_m:.5},{level_m:.5}")?;
        }
    }
    Ok(())
}

/// A field that a spreadsheet shows as the text that it is, and never runs as a formula.
fn csv_text(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// Writes an opaque image.
pub fn save_png(image: &Image, path: &Path) -> Result<()> {
    save(path, |out| write_png(out, image))
}

fn write_png(out: &mut impl Write, image: &Image) -> Written {
    let mut encoder = png::Encoder::new(out, image.size[0] as u32, image.size[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = image.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// Writes an animated GIF of the whole map, with one legend for all its frames.
pub fn save_film(title: &str, frames: &[Arc<Snapshot>], view: View, path: &Path) -> Result<()> {
    /// The palette's last entry leaves a pixel as it was in the frame before.
    const UNCHANGED: u8 = u8::MAX;
    const FRAME_CENTISECONDS: u16 = 10;
    const LAST_FRAME_CENTISECONDS: u16 = 200;

    let Some(last) = frames.last() else { return Ok(()) };
    let count = frames.len().min(FILM_FRAMES + 2);
    let frames: Vec<_> =
        (0..count).map(|index| &frames[index * (frames.len() - 1) / (count - 1).max(1)]).collect();
    let scale = frames.iter().fold(Scale::new(view), |scale, frame| scale.holding(frame));
    let viewport = whole(&last.exact_frame, FILM_SIZE);
    let draw = |frame: &Snapshot| Sheet::map(title, frame, &viewport, &scale);

    let samples = [frames[0], frames[count / 3], last].map(|frame| draw(frame));
    let [width, height] = samples[0].size.map(|side| side as u16);
    let palette =
        NeuQuant::new(3, UNCHANGED.into(), samples.map(|image| image.pixels).concat().as_flattened());
    save(path, |out| {
        let mut film =
            gif::Encoder::new(out, width, height, &[palette.color_map_rgb(), vec![0; 3]].concat())?;
        film.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for (number, frame) in (1..).zip(frames) {
            let change = |(pixel, shown): (&Rgba, &mut u8)| {
                let index = palette.index_of(pixel) as u8;
                if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
            };
            let buffer = draw(frame).pixels.iter().zip(&mut shown).map(change).collect();
            let delay = if number == count { LAST_FRAME_CENTISECONDS } else { FRAME_CENTISECONDS };
            let transparent = Some(UNCHANGED);
            film.write_frame(&gif::Frame {
                width,
                height,
                delay,
                transparent,
                buffer,
                ..gif::Frame::default()
            })?;
        }
        film.into_inner()?;
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gauge_name_stays_text_in_a_table() {
        assert_eq!(csv_text("church"), "church");
        assert_eq!(csv_text("Mill, \"De Kat\""), r#""Mill, ""De Kat""""#);
        assert_eq!(csv_text("=SUM(A1)"), "'=SUM(A1)");
        assert_eq!(csv_text("@a,b"), "\"'@a,b\"");
    }
}
