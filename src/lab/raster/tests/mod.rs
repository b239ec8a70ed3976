mod ascii;
mod damage;
mod geotiff;
mod other_formats;

use std::io::Cursor;
use std::path::PathBuf;

use super::*;
use crate::grid::Pos;
use crate::lab::limits::to_metres;

fn read(bytes: impl AsRef<[u8]>) -> Result<Raster> {
    read_with(bytes, Sidecars::default(), &mut Vec::new())
}

fn read_with(bytes: impl AsRef<[u8]>, sidecars: Sidecars, notices: &mut Vec<String>) -> Result<Raster> {
    let mut reading = Reading { name: "dem", sidecars, hints: Hints::default(), notices };
    Raster::of(Scan::read(Cursor::new(bytes), &mut reading)?, notices)
}

/// Where a raster's cells lie, and their heights.
fn cells(raster: Result<Raster>) -> Result<(Frame, Grid<i32>)> {
    raster.map(|Raster { frame, heights, .. }| (frame, heights))
}

/// The grid that every form in these tests spells: 3 × 2 cells of 2.5 m, with one cell of nodata.
fn sample() -> (Frame, Grid<i32>) {
    let heights = [Some(1.5), Some(-0.25), None, Some(0.0), Some(12.0), Some(1234.75)];
    (
        Frame { width: 3, height: 2, cell_m: 2.5, origin: [1000.0, 2000.0] },
        Grid::from_values(3, 2, heights.map(|metres| metres.map_or(NODATA, to_height)).to_vec()).unwrap(),
    )
}

/// The folder of real files that are not ours to ship, or a loud word that the test is skipped.
pub fn shared_data() -> Option<PathBuf> {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let folder = std::env::var_os("POLDER_AGE_ELEVATION_DIR").map_or_else(beside, PathBuf::from);
    if !folder.is_dir() {
        // Written past the test harness, which would swallow `eprintln!`.
        let notice = b"SKIPPED: no real elevation files; set POLDER_AGE_ELEVATION_DIR to try them\n";
        std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
    Some(folder).filter(|folder| folder.is_dir())
}

#[track_caller]
fn assert_refused(result: Result<Raster>, words: &str) {
    let message = result.expect_err(words).to_string();
    assert!(message.contains(words), "{message:?} does not mention {words:?}");
}

#[test]
fn an_area_takes_the_cells_whose_centres_it_holds_with_y_to_the_north() {
    let frame = Frame { width: 4, height: 3, cell_m: 10.0, origin: [100.0, 200.0] };
    let cells = |area| frame.block(area).cells().map(|pos| (pos.x, pos.y)).collect::<Vec<_>>();
    assert_eq!(cells([100.0, 200.0, 110.0, 210.0]), [(0, 2)]);
    assert_eq!(cells([114.0, 216.0, 126.0, 999.0]), [(1, 0), (2, 0)]);
    assert_eq!(cells([126.0, 999.0, 114.0, 216.0]), [(1, 0), (2, 0)], "either pair of corners");
    assert_eq!(cells([105.0, 205.0, 105.0, 215.0]), [(0, 1), (0, 2)], "centres on the outline count");
    assert_eq!(cells([106.0, 200.0, 114.0, 230.0]), []);
    assert_eq!(cells([-50.0, 200.0, 0.0, 230.0]), []);
}

#[test]
fn a_point_on_the_outline_belongs_to_the_cell_inside() {
    let frame = Frame { width: 4, height: 3, cell_m: 10.0, origin: [100.0, 200.0] };
    assert_eq!(frame.cell_at([100.0, 200.0]), Some(Pos::new(0, 2)));
    assert_eq!(frame.cell_at([140.0, 230.0]), Some(Pos::new(3, 0)));
    assert_eq!(frame.cell_at([112.0, 221.0]), Some(Pos::new(1, 0)));
    assert_eq!(frame.cell_at([99.0, 210.0]), None);
    assert_eq!(frame.cell_at([f64::NAN, 210.0]), None);
}

#[test]
fn a_projection_file_gives_the_unit_of_length() {
    let cell_m = |text: &str| {
        let sidecars = Sidecars { projection: Some(System::from_text(text)), ..Sidecars::default() };
        read_with(ascii::CLEAN, sidecars, &mut Vec::new()).map(|raster| raster.frame.cell_m)
    };
    assert_eq!(cell_m(r#"PROJCS["Texas",GEOGCS["NAD83"],UNIT["Foot",0.3048]]"#), Ok(2.5 * 0.3048));
    assert_eq!(cell_m(r#"PROJCS["RD_New",GEOGCS["Amersfoort"],UNIT["Meter",1.0]]"#), Ok(2.5));
    assert!(cell_m(r#"GEOGCS["WGS 84",UNIT["degree",0.0174]]"#).is_err(), "no latitude is 2000°");
}

/// Real Dutch files that are not ours to ship. GDAL gives the figures that are expected here.
#[test]
fn real_elevation_files_open_correctly() {
    let Some(folder) = shared_data() else { return };
    let frame = |width, height, cell_m, origin| Frame { width, height, cell_m, origin };
    for (name, frame, range_m, nodata, north_west_mean_m) in [
        (
            "hhnk_dem_hoekje.tif",
            frame(242, 787, 2.0, [109_580.0, 541_712.0]),
            [-0.8500, 10.0000],
            104_019,
            1.3820,
        ),
        (
            "hydamo_41EN1_CM.tif",
            frame(1000, 1250, 5.0, [240_000.0, 443_750.0]),
            [22.7300, 38.2500],
            54_138,
            25.9767,
        ),
        ("nhv_ahn.tif", frame(400, 400, 5.0, [32_300.0, 369_600.0]), [-0.6092, 4.1915], 2_015, 1.4372),
    ] {
        let raster = Raster::open(&folder.join(name), Hints::default(), &mut Vec::new()).unwrap();
        assert_eq!((raster.frame, raster.nodata_cells()), (frame, nodata), "{name}");
        let [low, high] = raster.range().unwrap();
        let north_west = Block { columns: 0..frame.width / 2, rows: 0..frame.height / 3 };
        let known = || north_west.cells().map(|pos| raster.heights[pos]).filter(|&height| height != NODATA);
        let mean = (known().map(i64::from).sum::<i64>() / known().count() as i64) as i32;
        for (found, expected) in [(low, range_m[0]), (high, range_m[1]), (mean, north_west_mean_m)] {
            assert!(
                (to_metres(found) - expected).abs() < 1e-4,
                "{name}: {} is not {expected}",
                to_metres(found)
            );
        }
    }
}
