//! Small files that claim to hold a great deal are refused within a cap on memory.

use super::{limited, refuses};

fn refuses_within_the_cap(name: &str, bytes: &[u8], arguments: &[&str], words: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    refuses(limited("ulimit -v 300000; exec", arguments).arg(path), words);
}

#[test]
fn a_grid_that_claims_billions_of_cells() {
    let grid =
        |side: u32| format!("ncols {side}\nnrows {side}\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3\n");
    for (side, words) in [(4096, "too few values"), (100_000, "too large")] {
        let flood = ["flood", "--sea-level", "1", "--hours", "1"];
        refuses_within_the_cap("dem.asc", grid(side).as_bytes(), &flood, words);
    }
}

#[test]
fn a_save_whose_lists_claim_billions_of_entries() {
    let good =
        std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-peace.polder")).unwrap();
    let payload = &good[20..];
    // The map's width, height and number of tiles, as postcard writes them.
    let at = payload.windows(3).position(|bytes| bytes == [22, 22, 121]).unwrap() + 2;
    let payload = [&payload[..at], &[0xff, 0xff, 0xff, 0xff, 0x0f], &payload[at + 1..]].concat();
    let header = [payload.len() as u32, crc32fast::hash(&payload)].map(u32::to_le_bytes);
    let save = [&good[..12], header.as_flattened(), &payload].concat();
    refuses_within_the_cap("game.polder", &save, &["autoplay", "--load"], "make no sense");
}

#[test]
fn a_file_without_end() {
    for (arguments, words) in [
        (&["autoplay", "--load"][..], "not a Polder Age save"),
        (&["flood", "--sea-level", "1", "--hours", "1"], "neither a GeoTIFF nor"),
    ] {
        refuses(limited("ulimit -v 300000; exec", arguments).arg("/dev/zero"), words);
    }
}
