//! Damaged elevation files are refused, or give a grid that the solver accepts.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz::{self, Text};
use crate::lab::scene::Nodata;

fn is_usable(result: Result<Raster>) -> bool {
    let Ok(Raster { frame, heights, .. }) = result else { return false };
    assert_eq!((heights.width(), heights.height()), (frame.width, frame.height));
    assert!(frame.extent().iter().all(|side| side.is_finite()));
    // A sparse file may claim millions of cells in a few bytes.
    if frame.cell_count() < 10_000 {
        assert_eq!(Nodata::Wall.field(heights).check(), Ok(()));
    }
    true
}

fn damage_grids(cases: Range<u64>) {
    let forms = [
        ascii::CLEAN.to_owned(),
        other_formats::XYZ.to_owned(),
        ascii::CLEAN.replace("corner", "center").replace("cellsize", "dy 2.5\ndx"),
    ];
    let texts = forms.map(|text| Text::new(&text));
    fuzz::run("ASCII grids", cases, move |case| {
        let text = texts.choose(&mut case.dice).unwrap().damaged(case).into_bytes();
        let is_garbled = case.dice.random_ratio(1, 4);
        is_usable(read(if is_garbled { fuzz::damage(&text, 0..text.len() + 1, case) } else { text }))
    });
}

fn damage_tiffs(cases: Range<u64>) {
    let (files, world) = (geotiff::samples(), Text::new("2.5\n0\n0\n-2.5\n1001.25\n2003.75"));
    fuzz::run("GeoTIFFs", cases, move |case| {
        let good = files.choose(&mut case.dice).unwrap();
        let sidecars = Sidecars { world: sidecars::world_file(&world.damaged(case)), ..Sidecars::default() };
        let file = fuzz::damage(good, 0..good.len().min(800), case);
        is_usable(read_with(file, sidecars, &mut Vec::new()))
    });
}

#[test]
fn damaged_files_are_refused_or_usable() {
    damage_grids(0..3000);
    damage_tiffs(0..3000);
}

#[test]
#[ignore = "takes a minute: see src/fuzz/mod.rs"]
fn long_fuzz() {
    damage_grids(3000..500_000);
    damage_tiffs(3000..500_000);
}
