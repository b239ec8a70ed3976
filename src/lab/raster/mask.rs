//! Masks: images of the grid's size that are zero where it has no data.

use std::io::{Cursor, Read, Seek, SeekFrom};

use tiff::decoder::Decoder;
use tiff::tags::Tag;

use super::geotiff::{Chunks, for_each_sample};
use super::{NODATA, damaged};
use crate::grid::{Grid, Pos};
use crate::lab::problem::{Result, refuse, require};

/// The kind of image that is a mask, and no overview.
const MASK: u32 = 4;
/// A file has an image for each overview, and a mask for each image.
const MOST_IMAGES: usize = 64;

/// Applies a `.msk` file.
pub fn apply_file(bytes: &[u8], heights: &mut Grid<i32>) -> Result<()> {
    let mut tiff = Decoder::new(Cursor::new(bytes))?;
    require!(has_size_of(&mut tiff, heights)?, "lab-mask-size");
    for_each_sample(&mut tiff, |pos, [sample, _]| {
        if sample == 0.0 {
            heights[pos] = NODATA;
        }
    })
}

/// Applies the mask that follows the first image of a TIFF, if there is one. The `tiff` crate does not decode those.
pub fn apply_internal(tiff: &mut Decoder<impl Read + Seek>, heights: &mut Grid<i32>) -> Result<()> {
    for _ in 0..MOST_IMAGES {
        // Overviews may be of a kind that cannot be read, and are not needed.
        if !tiff.more_images() || tiff.next_image().is_err() {
            break;
        }
        if tiff.find_tag_unsigned(Tag::NewSubfileType)? == Some(MASK) && has_size_of(tiff, heights)? {
            return apply_bits(tiff, heights);
        }
    }
    Ok(())
}

fn has_size_of(tiff: &mut Decoder<impl Read + Seek>, heights: &Grid<i32>) -> Result<bool> {
    Ok(tiff.dimensions()? == (heights.width() as u32, heights.height() as u32))
}

fn apply_bits(tiff: &mut Decoder<impl Read + Seek>, heights: &mut Grid<i32>) -> Result<()> {
    let (chunks, bits) = (Chunks::of(tiff)?, tiff.find_tag_unsigned::<u16>(Tag::BitsPerSample)?.unwrap_or(1));
    let compression = tiff.find_tag_unsigned::<u16>(Tag::Compression)?.unwrap_or(1);
    let row_bytes = chunks.size[0].div_ceil(8) as usize;
    for (chunk, offset, length) in chunks.stored() {
        tiff.inner().seek(SeekFrom::Start(offset)).map_err(damaged)?;
        let stored = tiff.inner().take(length);
        let unpacked: Box<dyn Read> = match (bits, compression) {
            (1, 1) => Box::new(stored),
            (1, 8 | 32946) => Box::new(flate2::read::ZlibDecoder::new(stored)),
            _ => refuse!("lab-mask-unsupported"),
        };
        let mut bytes = Vec::new();
        unpacked
            .take(row_bytes as u64 * u64::from(chunks.size[1]))
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        let corner = chunks.corner(chunk);
        for (y, row) in (corner.y..heights.height()).zip(bytes.chunks_exact(row_bytes)) {
            for (x, bit) in (corner.x..heights.width()).zip(0..chunks.size[0] as usize) {
                if row[bit / 8] << (bit % 8) < 0x80 {
                    heights[Pos::new(x, y)] = NODATA;
                }
            }
        }
    }
    Ok(())
}
