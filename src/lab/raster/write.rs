//! Writes grids on an elevation file's own cells, in its own coordinate system.

use std::io::{Cursor, Write};

use tiff::TiffResult;
use tiff::encoder::colortype::{ColorType, Gray32Float, Gray64Float};
use tiff::encoder::compression::DeflateLevel;
use tiff::encoder::{Compression, TiffEncoder, TiffValue};
use tiff::tags::Tag;

use super::geokeys::GeoKeys;
use super::georef::Layout;
use super::{Frame, Georef, USUAL_NODATA};
use crate::grid::Pos;

/// The value of each cell of a frame, or nothing where it has no data.
type Values<'a> = &'a dyn Fn(Pos) -> Option<f64>;

/// The values on the cells of a layout, row by row.
fn sampled<'a>(
    layout: Layout,
    frame: Frame,
    georef: &'a Georef,
    values: Values<'a>,
) -> impl Iterator<Item = Option<f64>> + 'a {
    let is_same = layout.matches(&georef.layout_of(frame));
    let cells = (0..layout.size.1).flat_map(move |y| (0..layout.size.0).map(move |x| Pos::new(x, y)));
    cells.map(move |pos| {
        values(if is_same { pos } else { frame.nearest_cell(georef.to_frame(layout.centre(pos))) })
    })
}

/// Writes an ESRI ASCII grid with `decimals` places. That format cannot be turned, so a turned file gets the frame's cells.
pub fn write_ascii(
    mut out: impl Write,
    frame: Frame,
    georef: &Georef,
    decimals: usize,
    values: Values,
) -> std::io::Result<()> {
    let layout = Some(georef.file).filter(|file| file.is_upright() && file.affine[4] < 0.0);
    let layout @ Layout { size: (width, height), affine: [dx, _, west, _, dy, north] } =
        layout.unwrap_or_else(|| georef.layout_of(frame));
    // Fourteen digits give the corner back as the file wrote it, without the rounding of the way there and back.
    let (dy, south) = (-dy, north + dy * f64::from(height));
    let decimals_kept = 13 - north.abs().max(south.abs()).max(1.0).log10() as usize;
    let south: f64 = format!("{south:.decimals_kept$}").parse().unwrap_or(south) + 0.0;
    writeln!(out, "ncols {width}\nnrows {height}\nxllcorner {west}\nyllcorner {south}")?;
    if (dx - dy).abs() <= 1e-4 * dx {
        writeln!(out, "cellsize {dx}")
    } else {
        writeln!(out, "dx {dx}\ndy {dy}")
    }?;
    writeln!(out, "NODATA_value {USUAL_NODATA}")?;
    // Whole numbers print several times faster than floats, which tells on a grid of millions.
    let scale = 10_u64.pow(decimals as u32);
    for (count, value) in (1..).zip(sampled(layout, frame, georef, values)) {
        match value.map(|value| (value * scale as f64).round() as i64) {
            None => out.write_all(b"-9999")?,
            Some(0) => out.write_all(b"0")?,
            Some(scaled) => {
                let (sign, size) = (if scaled < 0 { "-" } else { "" }, scaled.unsigned_abs());
                write!(out, "{sign}{}.{:0decimals$}", size / scale, size % scale)?;
            }
        }
        out.write_all(if count % width != 0 { b" " } else { b"\n" })?;
    }
    out.flush()
}

/// The floats of a GeoTIFF.
#[derive(Clone, Copy)]
pub enum Precision {
    /// 32 bits, for results.
    Single,
    /// 64 bits, which hold every height exactly.
    Double,
}

/// Writes a GeoTIFF.
pub fn write_geotiff(
    mut out: impl Write,
    frame: Frame,
    georef: &Georef,
    precision: Precision,
    values: Values,
) -> TiffResult<()> {
    let samples = sampled(georef.file, frame, georef, values).map(|value| value.unwrap_or(USUAL_NODATA));
    let bytes = match precision {
        Precision::Single => encode::<Gray32Float>(georef, &Vec::from_iter(samples.map(|it| it as f32))),
        Precision::Double => encode::<Gray64Float>(georef, &Vec::from_iter(samples)),
    };
    Ok(out.write_all(&bytes?)?)
}

fn encode<C: ColorType>(georef: &Georef, samples: &[C::Inner]) -> TiffResult<Vec<u8>>
where
    [C::Inner]: TiffValue,
{
    let (Layout { size: (width, height), affine: [a, b, c, d, e, f] }, mut bytes) =
        (georef.file, Cursor::default());
    let mut tiff = TiffEncoder::new(&mut bytes)?.with_compression(Compression::Deflate(DeflateLevel::Fast));
    let mut image = tiff.new_image::<C>(width as u32, height as u32)?;
    let tags = image.encoder();
    if georef.file.is_upright() && e < 0.0 {
        tags.write_tag::<&[f64]>(Tag::ModelPixelScaleTag, &[a, -e, 0.0])?;
        tags.write_tag::<&[f64]>(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, c, f, 0.0])?;
    } else {
        let matrix = [[a, b, 0.0, c], [d, e, 0.0, f], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
        tags.write_tag::<&[f64]>(Tag::ModelTransformationTag, matrix.as_flattened())?;
    }
    let GeoKeys { entries, numbers, texts } = GeoKeys::of(&georef.system);
    if !entries.is_empty() {
        let directory = [&[1, 1, 0, entries.len() as u16], entries.as_flattened()].concat();
        tags.write_tag::<&[u16]>(Tag::GeoKeyDirectoryTag, &directory)?;
    }
    if !numbers.is_empty() {
        tags.write_tag::<&[f64]>(Tag::GeoDoubleParamsTag, &numbers)?;
    }
    if !texts.is_empty() {
        // A TIFF's text is ASCII, and the keys count its bytes.
        let ascii = String::from_iter(
            texts.bytes().map(|byte| if matches!(byte, 1..128) { char::from(byte) } else { '_' }),
        );
        tags.write_tag::<&str>(Tag::GeoAsciiParamsTag, &ascii)?;
    }
    tags.write_tag::<&str>(Tag::GdalNodata, &USUAL_NODATA.to_string())?;
    image.write_data(samples)?;
    Ok(bytes.into_inner())
}
