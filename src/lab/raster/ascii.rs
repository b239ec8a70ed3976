//! ESRI ASCII grids: a header of keys and values, then the cells from the north-west, row by row.

use std::collections::BTreeMap;
use std::io::BufRead;

use super::georef::Affine;
use super::reading::{Band, Meaning, Reading};
use super::words::Words;
use super::{Frame, NODATA, Scan};
use crate::grid::Grid;
use crate::lab::problem::{Problem, Result, likeliest, refuse, require};
use crate::language::say;

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

/// How many words of a title may stand above the header.
const LONGEST_TITLE: usize = 100;

/// The value of each key that the file gives.
#[derive(Default)]
struct Header(BTreeMap<&'static str, f64>);

/// Reads a grid.
pub fn read(mut words: Words<impl BufRead>, reading: &mut Reading) -> Result<Scan> {
    let header = Header::read(&mut words)?;
    let (size, affine) = header.layout()?;
    let system = reading.system(None);
    let meaning =
        reading.meaning(Band { nodata: header.0.get("nodata_value").copied(), ..Band::default() }, &system);
    let heights = read_cells(&mut words, size, &meaning, reading)?;
    let affine = reading.placement(Some(affine), 0).unwrap_or(affine);
    reading.scan(heights, affine, system)
}

fn key_of(word: &str) -> Option<&'static str> {
    let word = word.trim_end_matches([':', '=']).to_lowercase().replace("centre", "center");
    let word = if matches!(&*word, "nodata" | "nodatavalue") { "nodata_value" } else { &word };
    KEYS.into_iter().find(|&key| key == word)
}

impl Header {
    /// Reads the header, and leaves `words` at the first cell.
    fn read(words: &mut Words<impl BufRead>) -> Result<Self> {
        let mut title = 0;
        while words.advance()? && key_of(&words.text()).is_none() {
            title += 1;
            require!(title < LONGEST_TITLE, "lab-raster-unknown");
        }
        let mut header = Self::default();
        while let Some(key) = key_of(&words.text()) {
            let line = words.line_number();
            while words.advance()? && matches!(words.word(), b"=" | b":") {}
            let Some(value) = words.number().filter(|_| words.line_number() == line) else {
                refuse!("lab-ascii-needs-number", line = line, key = key);
            };
            let twice = header.0.insert(key, value).is_some_and(|earlier| earlier != value);
            require!(!twice, "lab-ascii-twice", line = line, key = key);
            words.advance()?;
        }
        require!(!header.0.is_empty(), "lab-raster-unknown");
        if !words.word().is_empty() && words.number().is_none() {
            let (line, word) = (words.line_number(), words.text());
            let is_placed = header.0.keys().any(|key| !["ncols", "nrows"].contains(key));
            match likeliest(&word, KEYS) {
                None if !is_placed => refuse!("lab-raster-unknown"),
                Some(key) => refuse!("lab-ascii-unknown-key", line = line, word = word, key = key),
                None => refuse!("lab-ascii-stray-word", line = line, word = word),
            }
        }
        Ok(header)
    }

    /// The value of the first of `keys` that the file gives.
    fn value(&self, keys: &[&str]) -> Result<f64> {
        let value = keys.iter().find_map(|key| self.0.get(key)).copied();
        value.ok_or_else(|| {
            Problem::new(match *keys {
                [key, other] => say!("lab-ascii-lacks-either", key = key, other = other),
                _ => say!("lab-ascii-lacks", key = keys[0]),
            })
        })
    }

    fn count(&self, key: &str) -> Result<u64> {
        let count = self.value(&[key])?;
        require!(
            count >= 1.0 && count.fract() == 0.0,
            "lab-ascii-count",
            key = key,
            count = count.to_string()
        );
        Ok(count as u64)
    }

    fn layout(&self) -> Result<([i32; 2], Affine)> {
        let [width, height] = [self.count("ncols")?, self.count("nrows")?];
        Frame::check_size(width, height)?;
        let [dx, dy] = [self.value(&["dx", "cellsize"])?, self.value(&["dy", "cellsize"])?];
        require!(
            dx > 0.0 && dy > 0.0,
            "lab-georef-cell-size",
            across = dx.to_string(),
            down = dy.to_string()
        );
        let edge = |corner, centre, cell: f64| -> Result<f64> {
            let value = self.value(&[corner, centre])?;
            Ok(if self.0.contains_key(corner) { value } else { value - cell / 2.0 })
        };
        let (west, south) = (edge("xllcorner", "xllcenter", dx)?, edge("yllcorner", "yllcenter", dy)?);
        Ok(([width as i32, height as i32], [dx, 0.0, west, 0.0, -dy, south + dy * height as f64]))
    }
}

fn read_cells(
    words: &mut Words<impl BufRead>,
    [width, height]: [i32; 2],
    meaning: &Meaning,
    reading: &mut Reading,
) -> Result<Grid<i32>> {
    let (expected, first_line) = ((width * height) as usize, words.line_number());
    let shape = say!("lab-ascii-shape", width = width, height = height, cells = expected);
    let mut heights = Vec::with_capacity(expected);
    let mut decimal_mark = None;
    let (mut on_first_line, mut last_line) = (0, first_line);
    while !words.word().is_empty() {
        last_line = words.line_number();
        let value = read_cell(words, meaning, &mut decimal_mark)
            .map_err(|it| it.within(say!("lab-file-line", line = last_line)))?;
        require!(heights.len() < expected, "lab-ascii-too-many", line = last_line, shape = shape);
        heights.push(value);
        on_first_line += i32::from(last_line == first_line);
        words.advance()?;
    }
    if width != height && on_first_line == height && last_line - first_line + 1 == width as usize {
        reading.notice(say!("lab-ascii-wrapped", count = on_first_line, width = width));
    }
    let found = heights.len();
    Grid::from_values(width, height, heights)
        .ok_or_else(|| Problem::new(say!("lab-ascii-too-few", found = found, shape = shape)))
}

/// Reads the current word as a height. `decimal_mark` is the mark that the file has used so far.
fn read_cell(words: &Words<impl BufRead>, meaning: &Meaning, decimal_mark: &mut Option<u8>) -> Result<i32> {
    let Some(value) = words.number() else {
        refuse!("lab-ascii-not-a-number", word = words.text());
    };
    if meaning.is_nodata(value) {
        return Ok(NODATA);
    }
    if let Some(&used) = words.word().iter().find(|byte| b".,".contains(byte)) {
        // Beside decimal points, `1,234` may well be a thousand and more.
        require!(*decimal_mark.get_or_insert(used) == used, "lab-ascii-mixed-marks", word = words.text());
    }
    meaning.height(value)
}
