//! Heights without a header: SRTM's `.hgt` tiles, and grey PNGs.

use std::io::{BufRead, Seek};

use super::reading::{Band, Reading};
use super::{Frame, NODATA, Point, Scan, System};
use crate::grid::Grid;
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::language::say;

/// The south-western corner of an SRTM tile, which only its name gives. Any other file has none.
pub fn srtm_corner(name: &str) -> Result<Option<Point>> {
    let name = name.to_ascii_lowercase();
    if !name.split('.').skip(1).any(|extension| extension == "hgt") {
        return Ok(None);
    }
    let degrees = |place: usize, digits: usize, [plus, minus]: [u8; 2]| {
        let size = f64::from(name.get(place + 1..=place + digits)?.parse::<u8>().ok()?);
        [(plus, size), (minus, -size)].into_iter().find(|it| it.0 == name.as_bytes()[place]).map(|it| it.1)
    };
    match (degrees(3, 3, *b"ew"), degrees(0, 2, *b"ns")) {
        (Some(longitude), Some(latitude)) => Ok(Some([longitude, latitude])),
        _ => refuse!("lab-srtm-name"),
    }
}

/// Reads a tile of one degree, whose outermost samples lie on its outline.
pub fn read_srtm(bytes: &[u8], [west, south]: Point, reading: &mut Reading) -> Result<Scan> {
    let side = (bytes.len() / 2).isqrt();
    let (columns, rows) = if bytes.len() == 2 * 1801 * 3601 { (1801, 3601) } else { (side, side) };
    require!(rows > 1 && bytes.len() == 2 * columns * rows, "lab-srtm-size", bytes = bytes.len());
    Frame::check_size(columns as u64, rows as u64)?;
    let system = System::degrees();
    let meaning = reading.meaning(Band { nodata: Some(i16::MIN.into()), ..Band::default() }, &system);
    let heights = bytes.as_chunks().0.iter().map(|&sample| meaning.height(i16::from_be_bytes(sample).into()));
    let heights = Grid::from_values(columns as i32, rows as i32, heights.collect::<Result<_>>()?);
    let [dx, dy] = [columns, rows].map(|count| 1.0 / (count - 1) as f64);
    let affine = [dx, 0.0, west - dx / 2.0, 0.0, -dy, south + 1.0 + dy / 2.0];
    reading.scan(heights.expect("the size was checked"), affine, system)
}

impl From<png::DecodingError> for Problem {
    fn from(error: png::DecodingError) -> Self {
        Self::new(say!("lab-png-damaged", error = error.to_string()))
    }
}

/// Reads a grey PNG. What is transparent has no data.
pub fn read_png(source: impl BufRead + Seek, reading: &mut Reading) -> Result<Scan> {
    let mut decoder = png::Decoder::new(source);
    let &png::Info { width, height, color_type, bit_depth, .. } = decoder.read_header_info()?;
    Frame::check_size(width.into(), height.into())?;
    require!(
        matches!(color_type, png::ColorType::Grayscale | png::ColorType::GrayscaleAlpha)
            && bit_depth as u8 >= 8,
        "lab-png-colour"
    );
    // This turns a transparent shade into an alpha channel.
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let (channels, depth) = (reader.next_frame(&mut bytes)?.color_type.samples(), bit_depth as usize / 8);

    let system = reading.system(None);
    let meaning = reading.meaning(Band::default(), &system);
    if reading.hints.z_scale.is_none() && reading.sidecars.band.scale.is_none() {
        reading.notice(say!("lab-png-shades"));
    }
    let number = |bytes: &[u8]| bytes.iter().fold(0.0, |number, &byte| number * 256.0 + f64::from(byte));
    let heights = bytes.chunks_exact(channels * depth).map(|pixel| match pixel.split_at(depth) {
        (_, alpha) if !alpha.is_empty() && number(alpha) == 0.0 => Ok(NODATA),
        (shade, _) => meaning.height(number(shade)),
    });
    let Some(heights) = Grid::from_values(width as i32, height as i32, heights.collect::<Result<_>>()?)
    else {
        refuse!("lab-png-frame");
    };
    let affine = reading.placement(None, height).unwrap_or_else(|| {
        reading.notice(say!("lab-png-unplaced"));
        [1.0, 0.0, 0.0, 0.0, -1.0, height.into()]
    });
    reading.scan(heights, affine, system)
}
