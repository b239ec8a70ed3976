use super::*;

pub const CLEAN: &str = "ncols 3\nnrows 2\nxllcorner 1000\nyllcorner 2000\ncellsize 2.5\nNODATA_value -9999\n\
                         1.5 -0.25 -9999\n0 12 1234.75\n";

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn every_way_of_saving_reads_like_the_clean_file() {
    let float_max = "-340282346638528859811704183484516925440.000";
    for (form, text) in [
        ("clean", CLEAN.to_owned()),
        ("upper case", CLEAN.to_uppercase()),
        ("CRLF", CLEAN.replace('\n', "\r\n")),
        ("CR", CLEAN.replace('\n', "\r")),
        ("BOM", format!("\u{feff}{CLEAN}")),
        ("tabs", CLEAN.replace(' ', "\t")),
        ("padding and blank lines", CLEAN.replace(' ', "   ").replace('\n', " \n\n ")),
        ("no-break spaces", CLEAN.replace(' ', "\u{a0}")),
        ("no last line end", CLEAN.trim_end().to_owned()),
        ("end-of-file mark", format!("{CLEAN}\x1a")),
        ("wrapped rows", CLEAN.replace("-0.25 ", "-0.25\n").replace("-9999\n0 ", "-9999 0\n")),
        (
            "centre origin",
            CLEAN.replace("corner 1000", "center 1001.25").replace("corner 2000", "centre 2001.25"),
        ),
        ("dx and dy", CLEAN.replace("cellsize 2.5", "dx 2.5\ndy 2.5")),
        ("another order", format!("nrows 2\n{}", CLEAN.replace("nrows 2\n", ""))),
        ("decimal commas", CLEAN.replace('.', ",")),
        ("decimal commas and semicolons", CLEAN.replace('.', ",").replace(' ', ";")),
        ("comma-separated", CLEAN.replace(' ', ",")),
        ("comma-separated rows", CLEAN.replace("1.5 -0.25 ", "1.5, -0.25, ").replace("0 12 ", "0, 12, ")),
        ("NaN", CLEAN.replace("-9999", "nan")),
        ("undeclared NaN", CLEAN.replace("25 -9999", "25 -1.#QNAN")),
        ("float max", CLEAN.replace("e -9999", "e -3.40282e+38").replace("-9999", float_max)),
        ("no nodata line", CLEAN.replace("NODATA_value -9999\n", "")),
        ("nodata with decimals", CLEAN.replace("25 -9999", "25 -9999.000")),
        ("exponents and signs", CLEAN.replace(" 12 ", " +1.2E+01 ").replace("-0.25", "−.25")),
        ("title and comments", format!("Polder, surveyed 2019\n# by boat\n{CLEAN}# end\n")),
        ("a comment after a value", CLEAN.replace("2.5\n", "2.5 # in m, 2 by 2\n")),
        ("equals signs", CLEAN.replace("ncols ", "ncols = ")),
    ] {
        assert_eq!(cells(read(text)), Ok(sample()), "{form}");
    }
    assert_eq!(cells(read(utf16(CLEAN, u16::to_le_bytes))), Ok(sample()));
    assert_eq!(cells(read(utf16(CLEAN, u16::to_be_bytes))), Ok(sample()));
}

#[test]
fn what_cannot_be_honoured_is_named() {
    for (text, words) in [
        (CLEAN.replace("cellsize 2.5", "cellsize 0"), "positive"),
        (CLEAN.replace("cellsize 2.5", "cellsize nan"), "positive"),
        (CLEAN.replace("cellsize 2.5", "cellsize 1e6"), "outside the range"),
        (CLEAN.replace("cellsize 2.5\n", ""), "no `dx` or `cellsize`"),
        (CLEAN.replace("cellsize 2.5", "cellsize"), "line 5: `cellsize` needs a number"),
        (CLEAN.replace("cellsize", "cellsise"), "Did you mean `cellsize`"),
        (CLEAN.replace("1000", "inf"), "not a place"),
        (CLEAN.replace("ncols 3", "ncols 2.5"), "whole number"),
        (CLEAN.replace("ncols 3", "ncols -3"), "whole number"),
        (CLEAN.replace("ncols 3", "ncols 3\nncols 4"), "twice"),
        (CLEAN.replace("ncols 3\nnrows 2", "ncols 4097\nnrows 4096"), "too large"),
        (CLEAN.replace("ncols 3\nnrows 2", "ncols 1e30\nnrows 1e30"), "too large"),
        (CLEAN.replace(" 1234.75", ""), "too few values: the file ends after 5"),
        (format!("{CLEAN}7\n"), "line 9: too many values"),
        (CLEAN.replace(" 12 ", " twelve "), "line 8: `twelve` is not a number"),
        (CLEAN.replace("1234.75", "1,234"), "mixes decimal commas and points"),
        (CLEAN.replace("1234.75", "-32768"), "outside the range"),
        (String::new(), "empty"),
        ("x".repeat(1000), "neither a GeoTIFF nor"),
    ] {
        assert_refused(read(text), words);
    }
}

#[test]
fn swapped_sides_get_a_notice() {
    let mut notices = Vec::new();
    let text = CLEAN.replace("ncols 3\nnrows 2", "ncols 2\nnrows 3");
    read_with(text, Sidecars::default(), &mut notices).unwrap();
    assert!(notices[0].contains("swapped"), "{notices:?}");
}

#[test]
fn a_written_grid_reads_back() {
    let (raster, mut text) = (read(CLEAN).unwrap(), Vec::new());
    let metres_at = |pos| Some(raster.heights[pos]).filter(|&height| height != NODATA).map(to_metres);
    write_ascii(&mut text, raster.frame, &raster.georef, 5, &metres_at).unwrap();
    assert_eq!(read(text), Ok(raster));
}
