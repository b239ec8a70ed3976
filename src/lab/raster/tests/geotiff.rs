use tiff::encoder::colortype::{ColorType, Gray32Float, Gray64Float, GrayI32, RGB8};
use tiff::encoder::compression::DeflateLevel;
use tiff::encoder::{Compression, TiffEncoder, TiffValue};
use tiff::tags::Tag;

use super::*;

const METRES: [f32; 6] = [1.5, -0.25, -9999.0, 0.0, 12.0, 1234.75];

/// The tags of a test file.
#[derive(Clone)]
struct Tags {
    numbers: Vec<(Tag, Vec<f64>)>,
    texts: Vec<(Tag, &'static str)>,
    keys: Vec<[u16; 2]>,
    compression: Compression,
}

impl Default for Tags {
    fn default() -> Self {
        let numbers = vec![
            (Tag::ModelPixelScaleTag, vec![2.5, 2.5, 0.0]),
            (Tag::ModelTiepointTag, vec![0.0, 0.0, 0.0, 1000.0, 2005.0, 0.0]),
        ];
        Self { numbers, texts: Vec::new(), keys: Vec::new(), compression: Compression::Uncompressed }
    }
}

impl Tags {
    fn transformed([a, b, c, d, e, f]: [f64; 6]) -> Self {
        let matrix = vec![a, b, 0.0, c, d, e, 0.0, f, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0];
        Self { numbers: vec![(Tag::ModelTransformationTag, matrix)], ..Self::default() }
    }

    /// A file of 3 × 2 cells, a row to a strip.
    fn file<C: ColorType>(&self, samples: &[C::Inner]) -> Vec<u8>
    where
        [C::Inner]: TiffValue,
    {
        let mut bytes = Cursor::new(Vec::new());
        let mut tiff = TiffEncoder::new(&mut bytes).unwrap().with_compression(self.compression);
        let mut image = tiff.new_image::<C>(3, 2).unwrap();
        image.rows_per_strip(1).unwrap();
        for (tag, numbers) in &self.numbers {
            image.encoder().write_tag::<&[f64]>(*tag, numbers).unwrap();
        }
        for &(tag, text) in &self.texts {
            image.encoder().write_tag(tag, text).unwrap();
        }
        let entries = self.keys.iter().flat_map(|&[key, value]| [key, 0, 1, value]);
        let directory: Vec<u16> = [1, 1, 0, self.keys.len() as u16].into_iter().chain(entries).collect();
        image.encoder().write_tag::<&[u16]>(Tag::GeoKeyDirectoryTag, &directory).unwrap();
        image.write_data(samples).unwrap();
        bytes.into_inner()
    }

    fn read(&self) -> Result<Raster> {
        read(self.file::<Gray32Float>(&METRES))
    }
}

#[test]
fn strips_read_alike_in_every_compression() {
    for compression in [Compression::Uncompressed, Compression::Lzw, Compression::Deflate(DeflateLevel::Fast)]
    {
        assert_eq!(cells(Tags { compression, ..Tags::default() }.read()), Ok(sample()));
    }
}

/// GDAL wrote these: 40 × 20 cells in tiles of 16, with `column + 100·row` cm in each, and one tile left out.
#[test]
fn tiles_read_with_their_predictor() {
    let float_lzw: &[u8] = include_bytes!("tiles-float-lzw.tif");
    let scaled_deflate = include_bytes!("tiles-int-deflate-big-endian.tif");
    for file in [float_lzw, scaled_deflate] {
        let raster = read(file).unwrap();
        assert_eq!(raster.frame, Frame { width: 40, height: 20, cell_m: 5.0, origin: [1000.0, 2000.0] });
        for (pos, &height) in raster.heights.iter() {
            if (16..32).contains(&pos.x) && pos.y < 16 {
                assert_eq!(height, NODATA);
            } else {
                assert!((height - to_height(f64::from(pos.x + 100 * pos.y) / 100.0)).abs() <= 1, "{pos:?}");
            }
        }
    }
}

#[test]
fn scale_and_offset_apply_after_nodata() {
    let metadata = r#"<GDALMetadata><Item name="OFFSET" sample="0" role="offset">-10</Item>
        <Item name="SCALE" sample="0" role="scale">0.01</Item></GDALMetadata>"#;
    let tags =
        Tags { texts: vec![(Tag::Unknown(42112), metadata), (Tag::GdalNodata, "7")], ..Tags::default() };
    assert_eq!(cells(read(tags.file::<GrayI32>(&[1150, 975, 7, 1000, 2200, 124_475]))), Ok(sample()));
}

#[test]
fn a_vertical_system_scales_by_the_placement() {
    let mut tags = Tags { keys: vec![[4096, 5709]], ..Tags::default() };
    (tags.numbers[0].1[2], tags.numbers[1].1[5]) = (0.01, -10.0);
    assert_eq!(cells(read(tags.file::<GrayI32>(&[1150, 975, -9999, 1000, 2200, 124_475]))), Ok(sample()));
}

#[test]
fn heights_in_feet_are_converted() {
    let feet = METRES.map(|metres| if metres < -9000.0 { f64::NAN } else { f64::from(metres) / 0.3048 });
    let tags = Tags { keys: vec![[4099, 9002]], ..Tags::default() };
    assert_eq!(cells(read(tags.file::<Gray64Float>(&feet))), Ok(sample()));
}

#[test]
fn every_placement_gives_the_same_frame() {
    assert_eq!(cells(Tags::transformed([2.5, 0.0, 1000.0, 0.0, -2.5, 2005.0]).read()), Ok(sample()));
    let points = Tags { keys: vec![[1025, 2]], ..Tags::transformed([2.5, 0.0, 1001.25, 0.0, -2.5, 2003.75]) };
    assert_eq!(cells(points.read()), Ok(sample()));

    let south_first = Tags::transformed([2.5, 0.0, 1000.0, 0.0, 2.5, 2000.0]);
    assert_eq!(
        cells(read(south_first.file::<Gray32Float>(&[&METRES[3..], &METRES[..3]].concat()))),
        Ok(sample())
    );

    let plain = Tags { numbers: Vec::new(), ..Tags::default() }.file::<Gray32Float>(&METRES);
    let world = sidecars::world_file("2.5\r\n0\r\n0\r\n-2.5\r\n1001.25\r\n2003.75");
    assert_eq!(
        cells(read_with(plain, Sidecars { world, ..Sidecars::default() }, &mut Vec::new())),
        Ok(sample())
    );
}

#[test]
fn turned_and_oblong_cells_are_resampled_and_written_back_as_they_were() {
    for affine in [[2.0, 1.5, 1000.0, 1.5, -2.0, 2005.0], [2.5, 0.0, 1000.0, 0.0, -5.0, 2005.0]] {
        let raster = Tags::transformed(affine).read().unwrap();
        assert!((raster.frame.cell_m - 2.5).abs() < 1e-9, "{:?}", raster.frame);
        let metres_at = |pos| Some(raster.heights[pos]).filter(|&height| height != NODATA).map(to_metres);
        let mut file = Vec::new();
        write_geotiff(&mut file, raster.frame, &raster.georef, Precision::Single, &metres_at).unwrap();
        let again = read(file).unwrap();
        assert_eq!((again.georef.file.affine, again.heights), (affine, raster.heights));
    }
}

#[test]
fn what_cannot_be_honoured_is_named() {
    assert_refused(Tags { keys: vec![[1024, 2]], ..Tags::default() }.read(), "degrees");
    assert_refused(Tags { numbers: Vec::new(), ..Tags::default() }.read(), "no georeferencing");
    assert_refused(read(Tags::default().file::<RGB8>(&[0; 18])), "picture");
    assert_refused(read(Tags::default().file::<GrayI32>(&[0, 0, 0, 0, 99_999, 0])), "row 2, column 2");
}

/// Files in strips and in tiles, of each compression, with and without tags that place them.
pub fn samples() -> Vec<Vec<u8>> {
    let deflated = Tags {
        compression: Compression::Deflate(DeflateLevel::Fast),
        keys: vec![[1024, 1], [1025, 2], [3076, 9001], [4096, 5709], [4099, 9001]],
        texts: vec![(Tag::GdalNodata, "-9999")],
        ..Tags::transformed([2.5, 0.0, 1000.0, 0.0, -2.5, 2005.0])
    };
    let unplaced = Tags { numbers: Vec::new(), ..Tags::default() };
    let tiled =
        [&include_bytes!("tiles-float-lzw.tif")[..], include_bytes!("tiles-int-deflate-big-endian.tif")];
    let strips = [Tags::default(), deflated, unplaced].map(|tags| tags.file::<Gray32Float>(&METRES));
    strips.into_iter().chain(tiled.map(Vec::from)).collect()
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for clean in samples() {
        assert_refused(read(&clean[..clean.len() / 2]), "cut short");
    }
}
