use std::io::Write;

use super::*;

pub const XYZ: &str = "1001.25 2003.75 1.5\n1003.75 2003.75 -0.25\n1001.25 2001.25 0\n1003.75 2001.25 12\n\
                       1006.25 2001.25 1234.75\n";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn open(name: &str, bytes: &[u8], hints: Hints) -> Result<Raster> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    Raster::open(&folder.path().join(name), hints, &mut Vec::new())
}

#[test]
fn points_read_like_the_grid_in_any_order() {
    let backwards = Vec::from_iter(XYZ.lines().rev()).join("\r\n");
    let dutch = XYZ.replace('.', ",").replace(' ', ";");
    for text in [XYZ.to_owned(), backwards, format!("X,Y,Z\n{}", XYZ.replace(' ', ",")), dutch] {
        assert_eq!(cells(read(&text)), Ok(sample()), "{text}");
    }
}

#[test]
fn packed_files_read_like_plain_ones() {
    for plain in [ascii::CLEAN.into(), XYZ.into(), geotiff::samples().remove(0)] {
        assert_eq!(cells(read(gzip(&plain))), Ok(sample()));
        assert_eq!(cells(read(zstd::encode_all(&plain[..], 1).unwrap())), Ok(sample()));
        let packed = gzip(&plain);
        assert_refused(read(&packed[..packed.len() - 20]), "cut short");
    }
}

#[test]
fn an_srtm_tile_lies_where_its_name_says() {
    let heights = (0..1201 * 1201).map(|at| if at < 1201 * 600 { 7_i16 } else { -3 });
    let tile = Vec::from_iter(heights.flat_map(i16::to_be_bytes));
    let raster = open("N52E004.hgt.gz", &gzip(&tile), Hints::default()).unwrap();
    // Three seconds of longitude at 52.5° north.
    assert!((raster.frame.cell_m - 56.59).abs() < 0.01, "{:?}", raster.frame);
    let height_m =
        |place| to_metres(raster.heights[raster.frame.cell_at(raster.georef.to_frame(place)).unwrap()]);
    assert_eq!([height_m([4.1, 52.51]), height_m([4.9, 52.49])], [7.0, -3.0]);
    assert_refused(open("tile.hgt", &tile, Hints::default()), "N52E004");
}

#[test]
fn a_heightmap_takes_its_scales_from_the_user() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder
        .write_header()
        .unwrap()
        .write_image_data([150, 60_000].map(u16::to_be_bytes).as_flattened())
        .unwrap();
    let hints = Hints { z_scale: Some(0.01), cell_m: Some(4.0), ..Hints::default() };
    let raster = open("hills.png", &file, hints).unwrap();
    assert_eq!((raster.frame.cell_m, raster.heights.values()), (4.0, &[1.5, 600.0].map(to_height)[..]));
}
