//! GeoTIFF: the `tiff` crate decodes strips and tiles, and this module reads the tags that say what they mean.

use std::io::{Read, Seek};

use tiff::decoder::{ChunkType, Decoder, DecodingResult};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::geokeys::GeoKeys;
use super::georef::Affine;
use super::reading::{Band, Reading, stated_number};
use super::{Frame, NODATA, Scan, mask};
use crate::grid::{Grid, Pos};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::language::say;
use crate::water::MAX_SIDE;

/// GDAL's XML with each band's scale, offset and unit.
const GDAL_METADATA: Tag = Tag::Unknown(42112);

impl From<TiffError> for Problem {
    fn from(error: TiffError) -> Self {
        Self::new(match error {
            TiffError::UnsupportedError(what) => {
                // The crate knows these by their numbers only.
                let named = [
                    ("34887", "LERC"),
                    ("34925", "LZMA"),
                    ("34712", "JPEG 2000"),
                    ("5000", "JPEG XL or WebP"),
                ];
                let what = what.to_string();
                let name = named.into_iter().find(|(number, _)| what.contains(&format!("Unknown({number}")));
                let what = name.map_or(what, |(_, name)| say!("lab-tiff-compression", name = name));
                say!("lab-tiff-unsupported", what = what)
            }
            error => say!("lab-tiff-damaged", error = error.to_string()),
        })
    }
}

/// Reads the first image of a file.
pub fn read(source: impl Read + Seek, reading: &mut Reading) -> Result<Scan> {
    let mut tiff = Decoder::new(source)?;
    let (width, height) = tiff.dimensions()?;
    Frame::check_size(width.into(), height.into())?;
    let directory: Vec<u16> = tiff.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default();
    let keys = GeoKeys {
        entries: directory.as_chunks().0.iter().skip(1).copied().collect(),
        numbers: numbers(&mut tiff, Tag::GeoDoubleParamsTag)?,
        texts: text(&mut tiff, Tag::GeoAsciiParamsTag)?,
    };
    let system = reading.system(keys.system()?);
    let Some(affine) = reading.placement(placement(&mut tiff, &keys)?, height) else {
        refuse!("lab-tiff-unplaced");
    };
    let meaning = reading.meaning(band(&mut tiff, &keys)?, &system);

    // A masked cell may hold anything, so a bad value counts only if it is still there after the masks.
    const OUT_OF_RANGE: i32 = i32::MAX;
    let (mut heights, mut first_problem) = (Grid::filled(width as i32, height as i32, NODATA), None);
    for_each_sample(&mut tiff, |pos, [sample, alpha]| {
        heights[pos] = match meaning.height(sample) {
            _ if alpha == 0.0 => NODATA,
            Ok(height) => height,
            Err(problem) => {
                first_problem.get_or_insert_with(|| {
                    problem.within(say!("lab-tiff-cell", row = pos.y + 1, column = pos.x + 1))
                });
                OUT_OF_RANGE
            }
        };
    })?;
    mask::apply_internal(&mut tiff, &mut heights)?;
    let scan = reading.scan(heights, affine, system)?;
    first_problem.filter(|_| scan.values.values().contains(&OUT_OF_RANGE)).map_or(Ok(scan), Err)
}

fn text(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> Result<String> {
    Ok(tiff.find_tag(tag)?.map(|value| value.into_string()).transpose()?.unwrap_or_default())
}

fn numbers(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> Result<Vec<f64>> {
    Ok(tiff.find_tag(tag)?.map(|value| value.into_f64_vec()).transpose()?.unwrap_or_default())
}

/// Where the outer corner of each cell lies, if the tags say so.
fn placement(tiff: &mut Decoder<impl Read + Seek>, keys: &GeoKeys) -> Result<Option<Affine>> {
    let matrix = numbers(tiff, Tag::ModelTransformationTag)?;
    let (scale, ties) = (numbers(tiff, Tag::ModelPixelScaleTag)?, numbers(tiff, Tag::ModelTiepointTag)?);
    let [a, b, c, d, e, f] = match (&matrix[..], &scale[..], &ties[..]) {
        (&[a, b, _, c, d, e, _, f, ..], ..) => [a, b, c, d, e, f],
        (_, &[dx, dy, ..], &[column, row, _, x, y, ..]) => [dx, 0.0, x - column * dx, 0.0, -dy, y + row * dy],
        _ => return Ok(None),
    };
    let back = if keys.places_centres() { 0.5 } else { 0.0 };
    Ok(Some([a, b, c - back * (a + b), d, e, f - back * (d + e)]))
}

fn band(tiff: &mut Decoder<impl Read + Seek>, keys: &GeoKeys) -> Result<Band> {
    let metadata = text(tiff, GDAL_METADATA)?;
    // A file with a vertical system keeps its scale and offset in the third number of its placement.
    let placement = (numbers(tiff, Tag::ModelPixelScaleTag)?, numbers(tiff, Tag::ModelTiepointTag)?);
    let (scale, offset) = match (&placement.0[..], &placement.1[..]) {
        (&[_, _, scale], &[_, _, sample, _, _, z]) if keys.has_vertical_system() && scale != 0.0 => {
            (Some(scale), Some(z - sample * scale))
        }
        _ => (None, None),
    };
    Ok(Band {
        nodata: stated_number(&say!("lab-raster-nodata-value"), Some(&text(tiff, Tag::GdalNodata)?))?,
        scale: stated_number(&say!("lab-raster-scale"), item(&metadata, "scale"))?.or(scale),
        offset: stated_number(&say!("lab-raster-offset"), item(&metadata, "offset"))?.or(offset),
        unit: item(&metadata, "unittype").map(str::to_owned),
    })
}

/// The text of the `<Item>` with this role in GDAL's metadata.
fn item<'a>(metadata: &'a str, role: &str) -> Option<&'a str> {
    let (_, rest) = metadata.split_once(&format!("role=\"{role}\""))?;
    Some(rest.split_once('>')?.1.split_once('<')?.0)
}

/// The strips or tiles of an image.
pub struct Chunks {
    /// The columns and rows of each.
    pub size: [u32; 2],
    across: u32,
    offsets: Vec<u64>,
    lengths: Vec<u64>,
}

impl Chunks {
    pub fn of(tiff: &mut Decoder<impl Read + Seek>) -> Result<Self> {
        let ((width, height), (columns, rows)) = (tiff.dimensions()?, tiff.chunk_dimensions());
        require!((1..=2 * MAX_SIDE as u32).contains(&columns), "lab-tiff-tiles", columns = columns);
        let [offsets, lengths] = match tiff.get_chunk_type() {
            ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
            ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
        };
        let (offsets, lengths) = (tiff.get_tag_u64_vec(offsets)?, tiff.get_tag_u64_vec(lengths)?);
        Ok(Self { size: [columns, rows.min(height)], across: width.div_ceil(columns), offsets, lengths })
    }

    /// The number, place and length of each that is there. A sparse file leaves out those that hold no data.
    pub fn stored(&self) -> impl Iterator<Item = (u32, u64, u64)> {
        let all = (0..).zip(self.offsets.iter().zip(&self.lengths));
        all.map(|(chunk, (&offset, &length))| (chunk, offset, length)).filter(|&(.., length)| length > 0)
    }

    /// A chunk's first cell.
    pub fn corner(&self, chunk: u32) -> Pos {
        Pos::new((chunk % self.across * self.size[0]) as i32, (chunk / self.across * self.size[1]) as i32)
    }
}

/// Visits each cell's sample and its opacity, a strip or tile at a time, so that the whole image is never held twice.
pub fn for_each_sample(
    tiff: &mut Decoder<impl Read + Seek>,
    mut visit: impl FnMut(Pos, [f64; 2]),
) -> Result<()> {
    let mut tag = |tag| tiff.find_tag_unsigned::<u16>(tag);
    let (white_is_zero, in_planes) =
        (tag(Tag::PhotometricInterpretation)? == Some(0), tag(Tag::PlanarConfiguration)? == Some(2));
    let has_alpha = matches!(tiff.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.as_deref(), Some([1 | 2]));
    let bands = match tiff.colortype()? {
        ColorType::Gray(8 | 16 | 32 | 64) if !white_is_zero => 1,
        ColorType::GrayA(8..) | ColorType::Multiband { bit_depth: 8.., num_samples: 2 }
            if has_alpha && !in_planes =>
        {
            2
        }
        _ => refuse!("lab-tiff-bands"),
    };
    let chunks = Chunks::of(tiff)?;
    for (chunk, ..) in chunks.stored() {
        let (samples, corner) = (tiff.read_chunk(chunk)?, chunks.corner(chunk));
        let (width, height) = tiff.chunk_data_dimensions(chunk);
        for index in 0..width * height {
            let pos = Pos::new(corner.x + (index % width) as i32, corner.y + (index / width) as i32);
            let at = index as usize * bands;
            visit(pos, [sample(&samples, at), if bands == 2 { sample(&samples, at + 1) } else { 1.0 }]);
        }
    }
    Ok(())
}

fn sample(samples: &DecodingResult, index: usize) -> f64 {
    match samples {
        DecodingResult::U8(values) => values[index].into(),
        DecodingResult::U16(values) => values[index].into(),
        DecodingResult::U32(values) => values[index].into(),
        DecodingResult::U64(values) => values[index] as f64,
        DecodingResult::I8(values) => values[index].into(),
        DecodingResult::I16(values) => values[index].into(),
        DecodingResult::I32(values) => values[index].into(),
        DecodingResult::I64(values) => values[index] as f64,
        DecodingResult::F16(values) => values[index].into(),
        DecodingResult::F32(values) => values[index].into(),
        DecodingResult::F64(values) => values[index],
    }
}
