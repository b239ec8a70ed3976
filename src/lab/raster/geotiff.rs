//! GeoTIFF: the `tiff` crate decodes strips and tiles, and this module reads the tags that say what they mean.

use std::io::{Read, Seek};

use tiff::decoder::{ChunkType, Decoder, DecodingResult};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

use super::{
    Frame, IN_DEGREES, MERCATOR, NODATA, NOT_IN_METRES, Raster, USUAL_NODATA, checked_height, is_nodata,
};
use crate::grid::{Grid, Pos};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::water::MAX_SIDE;

/// GDAL's XML with each band's scale, offset and unit.
const GDAL_METADATA: Tag = Tag::Unknown(42112);

// Keys of the GeoKey directory, each with the values that matter here.
const MODEL_TYPE: u16 = 1024;
const GEOGRAPHIC: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const PROJECTED_SYSTEM: u16 = 3072;
const WEB_MERCATOR: u16 = 3857;
const LINEAR_UNIT: u16 = 3076;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;
const METRE: u16 = 9001;
const FOOT: u16 = 9002;
const US_SURVEY_FOOT: u16 = 9003;

impl From<TiffError> for Problem {
    fn from(error: TiffError) -> Self {
        Self::new(match error {
            TiffError::UnsupportedError(what) => format!(
                "this kind of TIFF is not supported ({what}). Save it again, as with `gdal_translate -co \
                 COMPRESS=DEFLATE`"
            ),
            error => format!("the TIFF is damaged or cut short ({error}). Copy or export it again"),
        })
    }
}

/// The GeoKeys whose value is one small number.
struct GeoKeys(Vec<u16>);

impl GeoKeys {
    fn get(&self, key: u16) -> Option<u16> {
        self.0.chunks_exact(4).skip(1).find(|entry| entry[0] == key && entry[1] == 0).map(|entry| entry[3])
    }
}

/// The map from column and row to the map's coordinates: `x = a·column + b·row + c` and `y = d·column + e·row + f`.
type Affine = [f64; 6];

/// How a stored sample becomes metres.
struct Meaning {
    nodata: f64,
    scale: f64,
    offset: f64,
}

/// Reads the first image of a file. `world` is the text of its world file, if it has one.
pub fn read(source: impl Read + Seek, world: Option<&str>, notices: &mut Vec<String>) -> Result<Raster> {
    let mut tiff = Decoder::new(source)?;
    let (width, height) = tiff.dimensions()?;
    Frame::check_size(width.into(), height.into())?;
    let white_is_zero = tiff.find_tag_unsigned::<u16>(Tag::PhotometricInterpretation)? == Some(0);
    require!(
        matches!(tiff.colortype()?, ColorType::Gray(8 | 16 | 32 | 64)) && !white_is_zero,
        "the TIFF is a picture or has several bands, not one band of heights. Export the heights alone, as with \
         `gdal_translate -b 1`"
    );
    let keys = GeoKeys(tiff.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default());
    check_system(&keys, &text(&mut tiff, Tag::GeoAsciiParamsTag)?, notices)?;

    let [dx, skew_x, left, skew_y, dy, top] = placement(&mut tiff, &keys, world)?;
    require!(
        skew_x.abs().max(skew_y.abs()) <= 1e-9 * dx.abs(),
        "the grid is rotated, so its rows do not run west to east. Turn it north up with `gdalwarp`"
    );
    let south = top.min(top + dy * f64::from(height));
    let frame = Frame::checked([width.into(), height.into()], [dx, dy.abs()], [left, south])?;
    let meaning = Meaning::read(&mut tiff, &keys)?;
    let heights = read_cells(&mut tiff, frame, &meaning, dy > 0.0)?;
    Ok(Raster { frame, heights })
}

fn text(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> Result<String> {
    Ok(tiff.find_tag(tag)?.map(|value| value.into_string()).transpose()?.unwrap_or_default())
}

fn numbers(tiff: &mut Decoder<impl Read + Seek>, tag: Tag) -> Result<Vec<f64>> {
    Ok(tiff.find_tag(tag)?.map(|value| value.into_f64_vec()).transpose()?.unwrap_or_default())
}

fn check_system(keys: &GeoKeys, names: &str, notices: &mut Vec<String>) -> Result<()> {
    require!(keys.get(MODEL_TYPE) != Some(GEOGRAPHIC), "{IN_DEGREES}");
    let in_metres = match keys.get(LINEAR_UNIT) {
        Some(unit) => unit == METRE,
        None => !names.split('+').next().is_some_and(|name| name.contains("(ft")),
    };
    require!(in_metres, "{NOT_IN_METRES}");
    if keys.get(PROJECTED_SYSTEM) == Some(WEB_MERCATOR) {
        notices.push(MERCATOR.to_owned());
    }
    Ok(())
}

/// Where the outer corner of each cell lies, from the tags or else from the world file.
fn placement(tiff: &mut Decoder<impl Read + Seek>, keys: &GeoKeys, world: Option<&str>) -> Result<Affine> {
    let matrix = numbers(tiff, Tag::ModelTransformationTag)?;
    let scale = numbers(tiff, Tag::ModelPixelScaleTag)?;
    let ties = numbers(tiff, Tag::ModelTiepointTag)?;
    let world: Vec<f64> = world
        .unwrap_or("")
        .split_whitespace()
        .map_while(|word| word.replace(',', ".").parse().ok())
        .collect();
    let points = keys.get(RASTER_TYPE) == Some(PIXEL_IS_POINT);
    let ([a, b, c, d, e, f], of_centres) = match (&matrix[..], &scale[..], &ties[..], &world[..]) {
        (&[a, b, _, c, d, e, _, f, ..], ..) => ([a, b, c, d, e, f], points),
        (_, &[dx, dy, ..], &[column, row, _, x, y, ..], _) => {
            ([dx, 0.0, x - column * dx, 0.0, -dy, y + row * dy], points)
        }
        (.., &[a, d, b, e, c, f]) => ([a, b, c, d, e, f], true),
        _ => refuse!(
            "the TIFF has no georeferencing, so its cell size is unknown. Export it as a GeoTIFF, or put its \
             .tfw world file beside it"
        ),
    };
    let back = if of_centres { 0.5 } else { 0.0 };
    Ok([a, b, c - back * (a + b), d, e, f - back * (d + e)])
}

impl Meaning {
    fn read(tiff: &mut Decoder<impl Read + Seek>, keys: &GeoKeys) -> Result<Self> {
        let number = |what: &str, text: Option<&str>, default: f64| match text.map(str::trim) {
            None | Some("") => Ok(default),
            Some(text) => text.replace(',', ".").parse().map_err(|_| {
                Problem::new(format!("its {what} `{text}` is not a number. Set it again with `gdal_edit`"))
            }),
        };
        let metadata = text(tiff, GDAL_METADATA)?;
        let unit_m =
            match (item(&metadata, "unittype").map(str::to_lowercase).as_deref(), keys.get(VERTICAL_UNIT)) {
                (Some("cm" | "centimetre" | "centimeter"), _) => 0.01,
                (Some("mm" | "millimetre" | "millimeter"), _) => 0.001,
                (Some("ft" | "foot" | "feet"), _) | (_, Some(FOOT)) => 0.3048,
                (Some("us survey foot" | "ftus"), _) | (_, Some(US_SURVEY_FOOT)) => 1200.0 / 3937.0,
                (_, None | Some(METRE | 0)) => 1.0,
                (_, Some(unit)) => {
                    refuse!("its heights are in the unknown unit EPSG:{unit}. Convert them to metres")
                }
            };
        // A file with a vertical system keeps its scale and offset in the third number of its placement.
        let placement = (numbers(tiff, Tag::ModelPixelScaleTag)?, numbers(tiff, Tag::ModelTiepointTag)?);
        let (scale, offset) = match (keys.get(VERTICAL_SYSTEM), &placement.0[..], &placement.1[..]) {
            (Some(_), &[_, _, scale], &[_, _, sample, _, _, z]) if scale != 0.0 => {
                (scale, z - sample * scale)
            }
            _ => (1.0, 0.0),
        };
        Ok(Self {
            nodata: number("nodata value", Some(&text(tiff, Tag::GdalNodata)?), USUAL_NODATA)?,
            scale: number("scale", item(&metadata, "scale"), scale)? * unit_m,
            offset: number("offset", item(&metadata, "offset"), offset)? * unit_m,
        })
    }

    fn height(&self, sample: f64) -> Result<i32> {
        if is_nodata(sample, self.nodata) {
            Ok(NODATA)
        } else {
            checked_height(sample * self.scale + self.offset)
        }
    }
}

/// The text of the `<Item>` with this role in GDAL's metadata.
fn item<'a>(metadata: &'a str, role: &str) -> Option<&'a str> {
    let (_, rest) = metadata.split_once(&format!("role=\"{role}\""))?;
    Some(rest.split_once('>')?.1.split_once('<')?.0)
}

/// Decodes one strip or tile at a time, so that the whole image is never held twice.
fn read_cells(
    tiff: &mut Decoder<impl Read + Seek>,
    frame: Frame,
    meaning: &Meaning,
    south_first: bool,
) -> Result<Grid<i32>> {
    let (chunk_width, chunk_height) = tiff.chunk_dimensions();
    let chunk_height = chunk_height.min(frame.height as u32);
    require!(
        chunk_width <= 2 * MAX_SIDE as u32,
        "the TIFF's tiles are too large: {chunk_width} cells wide. Save it again with `gdal_translate`"
    );
    let sizes = tiff.get_tag_u64_vec(match tiff.get_chunk_type() {
        ChunkType::Strip => Tag::StripByteCounts,
        ChunkType::Tile => Tag::TileByteCounts,
    })?;
    let across = (frame.width as u32).div_ceil(chunk_width);
    let mut heights = Grid::filled(frame.width, frame.height, NODATA);
    // A sparse file leaves out the chunks that hold no data.
    for (chunk, _) in (0..).zip(sizes).filter(|&(_, bytes)| bytes > 0) {
        let samples = tiff.read_chunk(chunk)?;
        let (width, height) = tiff.chunk_data_dimensions(chunk);
        for index in 0..width * height {
            let column = (chunk % across * chunk_width + index % width) as i32;
            let row = (chunk / across * chunk_height + index / width) as i32;
            let pos = Pos::new(column, if south_first { frame.height - 1 - row } else { row });
            heights[pos] = meaning
                .height(sample(&samples, index as usize))
                .map_err(|problem| problem.within(format!("row {}, column {}", row + 1, column + 1)))?;
        }
    }
    Ok(heights)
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
