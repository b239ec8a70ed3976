//! XYZ: a line for each cell with its centre and its height, in any order. Cells without data may be left out.

use std::io::BufRead;

use super::reading::{Band, Reading};
use super::words::Words;
use super::{Frame, NODATA, Scan};
use crate::grid::{Grid, Pos};
use crate::lab::problem::{Result, refuse, require};
use crate::language::say;
use crate::water::MAX_SIDE;

/// How many words of a title and of column names may stand above the first point.
const LONGEST_HEAD: usize = 100;

/// Reads the points of a regular grid.
pub fn read(mut words: Words<impl BufRead>, reading: &mut Reading) -> Result<Scan> {
    let system = reading.system(None);
    let meaning = reading.meaning(Band::default(), &system);
    let (mut points, mut heights, mut head, mut y_first) = (Vec::new(), Vec::new(), 0, false);
    words.advance()?;
    while !words.word().is_empty() {
        let (line, first_word) = (words.line_number(), words.text().to_lowercase());
        let mut numbers = Vec::new();
        while !words.word().is_empty() && words.line_number() == line && numbers.len() <= LONGEST_HEAD {
            numbers.push(words.number());
            words.advance()?;
        }
        match numbers[..] {
            [Some(x), Some(y), Some(z)] if x.is_finite() && y.is_finite() => {
                points.push(if y_first { [y, x] } else { [x, y] });
                heights.push(
                    meaning
                        .height(z)
                        .map_err(|problem| problem.within(say!("lab-file-line", line = line)))?,
                );
                Frame::check_size(1, points.len().div_ceil(MAX_SIDE as usize) as u64)?;
            }
            _ if points.is_empty() && head < LONGEST_HEAD => {
                head += numbers.len();
                y_first = ["y", "lat", "latitude", "northing"].contains(&&*first_word);
            }
            _ if points.is_empty() => break,
            _ => refuse!("lab-xyz-line", line = line),
        }
    }
    require!(!points.is_empty(), "lab-raster-unknown");

    let [across, down] = [0, 1].map(|axis| Axis::through(points.iter().map(|point| point[axis])));
    let (Some(step), true) = (across.step.or(down.step), across.is_regular && down.is_regular) else {
        refuse!("lab-xyz-irregular");
    };
    Frame::check_size(across.count, down.count)?;
    let [dx, dy] = [across.step, down.step].map(|own| own.unwrap_or(step));
    let mut grid = Grid::filled(across.count as i32, down.count as i32, NODATA);
    for ([x, y], height) in points.into_iter().zip(heights) {
        let cell = Pos::new(((x - across.low) / dx).round() as i32, ((down.high - y) / dy).round() as i32);
        let earlier = std::mem::replace(&mut grid[cell], height);
        require!(
            earlier == NODATA || earlier == height,
            "lab-xyz-twice",
            x = x.to_string(),
            y = y.to_string()
        );
    }
    let affine = [dx, 0.0, across.low - dx / 2.0, 0.0, -dy, down.high + dy / 2.0];
    let affine = reading.placement(Some(affine), 0).unwrap_or(affine);
    reading.scan(grid, affine, system)
}

/// The points' coordinates along x or y.
struct Axis {
    low: f64,
    high: f64,
    /// None if they are all the same.
    step: Option<f64>,
    count: u64,
    is_regular: bool,
}

impl Axis {
    fn through(coordinates: impl Iterator<Item = f64>) -> Self {
        let mut values = Vec::from_iter(coordinates);
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        let (low, high) = (values[0], values[values.len() - 1]);
        let gaps = || values.windows(2).map(|pair| pair[1] - pair[0]);
        // Coordinates are rounded, so each gap is counted in steps by itself and the step comes from the whole.
        let least = gaps().fold(f64::MAX, f64::min);
        let steps: f64 = gaps().map(|gap| (gap / least).round()).sum();
        let step = (steps > 0.0).then(|| (high - low) / steps);
        let is_on_a_step = |value: &f64| step.is_none_or(|step| ((value - low) / step + 0.1).fract() < 0.2);
        let is_regular = steps < 1e6 && values.iter().all(is_on_a_step);
        Self { low, high, step, count: steps.min(1e6) as u64 + 1, is_regular }
    }
}
