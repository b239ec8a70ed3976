//! ESRI ASCII grids: a header of keys and values, then the cells from the north-west, row by row.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};

use super::words::Words;
use super::{Frame, NODATA, Raster, USUAL_NODATA, checked_height, is_nodata};
use crate::grid::{Grid, Pos};
use crate::lab::problem::{Problem, Result, likeliest, refuse, require};

pub const NOT_A_GRID: &str = "this is neither a GeoTIFF nor an ESRI ASCII grid, which starts with `ncols` and \
                              `nrows`. Convert it, as with `gdal_translate -of GTiff`";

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
pub fn read(source: impl BufRead, notices: &mut Vec<String>) -> Result<Raster> {
    let mut words = Words::new(source)?;
    let header = Header::read(&mut words)?;
    let frame = header.frame()?;
    if frame.might_be_degrees() {
        notices.push(format!(
            "the grid was read as metres ({frame}). If those are degrees, reproject it, as with `gdalwarp -t_srs`"
        ));
    }
    let mark = header.0.get("nodata_value").copied().unwrap_or(USUAL_NODATA);
    let heights = read_cells(&mut words, frame, mark, notices)?;
    Ok(Raster { frame, heights })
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
            require!(title < LONGEST_TITLE, "{NOT_A_GRID}");
        }
        let mut header = Self::default();
        while let Some(key) = key_of(&words.text()) {
            let line = words.line_number();
            while words.advance()? && matches!(words.word(), b"=" | b":") {}
            let Some(value) = words.number().filter(|_| words.line_number() == line) else {
                refuse!("line {line}: `{key}` needs a number after it");
            };
            let twice = header.0.insert(key, value).is_some_and(|earlier| earlier != value);
            require!(!twice, "line {line}: `{key}` is given twice, with different values. Remove one");
            words.advance()?;
        }
        require!(!header.0.is_empty(), "{NOT_A_GRID}");
        if !words.word().is_empty() && words.number().is_none() {
            let (line, word) = (words.line_number(), words.text());
            match likeliest(&word, KEYS) {
                Some(key) => refuse!("line {line}: unknown header key `{word}`. Did you mean `{key}`?"),
                None => refuse!("line {line}: `{word}` is neither a header key nor a number. Remove it"),
            }
        }
        Ok(header)
    }

    /// The value of the first of `keys` that the file gives.
    fn value(&self, keys: &[&str]) -> Result<f64> {
        let value = keys.iter().find_map(|key| self.0.get(key)).copied();
        value.ok_or_else(|| {
            Problem::new(format!("the header has no `{}`. Add that line", keys.join("` or `")))
        })
    }

    fn count(&self, key: &str) -> Result<u64> {
        let count = self.value(&[key])?;
        require!(
            count >= 1.0 && count.fract() == 0.0,
            "`{key}` is {count}. It must be a whole number above 0"
        );
        Ok(count as u64)
    }

    fn frame(&self) -> Result<Frame> {
        let size = [self.count("ncols")?, self.count("nrows")?];
        Frame::check_size(size[0], size[1])?;
        let cell = [self.value(&["dx", "cellsize"])?, self.value(&["dy", "cellsize"])?];
        let edge = |corner, centre, cell: f64| -> Result<f64> {
            let value = self.value(&[corner, centre])?;
            Ok(if self.0.contains_key(corner) { value } else { value - cell / 2.0 })
        };
        Frame::checked(
            size,
            cell,
            [edge("xllcorner", "xllcenter", cell[0])?, edge("yllcorner", "yllcenter", cell[1])?],
        )
    }
}

fn read_cells(
    words: &mut Words<impl BufRead>,
    frame: Frame,
    mark: f64,
    notices: &mut Vec<String>,
) -> Result<Grid<i32>> {
    let (expected, first_line) = (frame.cell_count(), words.line_number());
    let shape = format!("`ncols` × `nrows` is {} × {} = {expected}", frame.width, frame.height);
    let mut heights = Vec::with_capacity(expected);
    let mut decimal_mark = None;
    let (mut on_first_line, mut last_line) = (0, first_line);
    while !words.word().is_empty() {
        last_line = words.line_number();
        let height =
            read_cell(words, mark, &mut decimal_mark).map_err(|it| it.within(format!("line {last_line}")))?;
        require!(
            heights.len() < expected,
            "line {last_line}: too many values: {shape}. Correct the header, or remove what follows the grid"
        );
        heights.push(height);
        on_first_line += i32::from(last_line == first_line);
        words.advance()?;
    }
    if frame.width != frame.height
        && on_first_line == frame.height
        && last_line - first_line + 1 == frame.width as usize
    {
        notices.push(format!(
            "the grid's lines hold {on_first_line} values each, and were read as wrapped rows of {}. If each line is \
             a row, `ncols` and `nrows` are swapped",
            frame.width
        ));
    }
    let found = heights.len();
    Grid::from_values(frame.width, frame.height, heights).ok_or_else(|| {
        Problem::new(format!(
            "too few values: the file ends after {found}, but {shape}. If it was cut short, copy it again; \
             otherwise correct the header"
        ))
    })
}

/// Reads the current word as a height. `decimal_mark` is the mark that the file has used so far.
fn read_cell(words: &Words<impl BufRead>, mark: f64, decimal_mark: &mut Option<u8>) -> Result<i32> {
    let Some(value) = words.number() else {
        refuse!("`{}` is not a number. Correct it, or put the nodata value in its place", words.text());
    };
    if is_nodata(value, mark) {
        return Ok(NODATA);
    }
    if let Some(&used) = words.word().iter().find(|byte| b".,".contains(byte)) {
        // Beside decimal points, `1,234` may well be a thousand and more.
        require!(
            *decimal_mark.get_or_insert(used) == used,
            "`{}` mixes decimal commas and points with earlier values. Use one of them, and no thousands separators",
            words.text()
        );
    }
    checked_height(value)
}

/// Writes a grid with `decimals` places. Cells for which `value_at` gives nothing are written as nodata.
pub fn write_ascii(
    mut out: impl Write,
    frame: Frame,
    decimals: usize,
    value_at: impl Fn(Pos) -> Option<f64>,
) -> std::io::Result<()> {
    let Frame { width, height, cell_m, origin: [west, south] } = frame;
    writeln!(out, "ncols {width}\nnrows {height}\nxllcorner {west}\nyllcorner {south}")?;
    writeln!(out, "cellsize {cell_m}\nNODATA_value {USUAL_NODATA}")?;
    // Whole numbers print several times faster than floats, which tells on a grid of millions.
    let scale = 10_u64.pow(decimals as u32);
    for y in 0..height {
        for x in 0..width {
            match value_at(Pos::new(x, y)).map(|value| (value * scale as f64).round() as i64) {
                None => out.write_all(b"-9999")?,
                Some(0) => out.write_all(b"0")?,
                Some(scaled) => {
                    let (sign, size) = (if scaled < 0 { "-" } else { "" }, scaled.unsigned_abs());
                    write!(out, "{sign}{}.{:0decimals$}", size / scale, size % scale)?;
                }
            }
            out.write_all(if x + 1 < width { b" " } else { b"\n" })?;
        }
    }
    out.flush()
}
