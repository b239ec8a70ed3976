//! A small line plot, as marks.

use std::ops::RangeInclusive;

use crate::lab::picture::colours::{CREAM, GOLD, INK, faded};
use crate::lab::picture::marks::{Anchor, Lettering, Mark, gauge_colour};
use crate::lab::units::{round_ticks, short};

/// The width and height of a plot with its labels.
pub const PLOT_SIZE: [f32; 2] = [450.0, 300.0];

/// A curve of fewer points is drawn as dots.
const FEWEST_FOR_A_LINE: usize = 10;

/// An axis: its label and its range.
pub struct Axis(pub &'static str, pub RangeInclusive<f64>);

/// Computed curves against what they should be.
pub struct Plot {
    /// Its heading.
    pub title: &'static str,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis.
    pub y: Axis,
    /// What was computed, each with its name.
    pub curves: Vec<(String, Vec<[f64; 2]>)>,
    /// What is expected: lines, drawn broad and gold behind the curves.
    pub expected: Vec<Vec<[f64; 2]>>,
}

impl Axis {
    fn share(&self, value: f64) -> f32 {
        ((value - self.1.start()) / (self.1.end() - self.1.start())).clamp(0.0, 1.0) as f32
    }
}

impl Plot {
    /// The plot under its title.
    pub fn marks(&self) -> Vec<Mark> {
        let (left, right, top, bottom) = (44.0, PLOT_SIZE[0] - 12.0, 54.0, PLOT_SIZE[1] - 42.0);
        let spot = |[x, y]: [f64; 2]| {
            [left + self.x.share(x) * (right - left), bottom - self.y.share(y) * (bottom - top)]
        };
        let text = |at, text: String, anchor| Mark::Text(at, text, Lettering::plain(14.0, anchor));
        let mut marks = vec![
            Mark::Text([8.0, 16.0], self.title.to_owned(), Lettering::title(20.0)),
            Mark::rectangle([left, top], [right, bottom], CREAM),
            text([8.0, top - 13.0], self.y.0.to_owned(), Anchor::Start),
            text([left.midpoint(right), bottom + 30.0], self.x.0.to_owned(), Anchor::Middle),
        ];
        for tick in round_ticks(self.x.1.clone()) {
            let [x, _] = spot([tick, 0.0]);
            marks.push(Mark::Line(vec![[x, top], [x, bottom]], 1.0, faded(INK, 28)));
            marks.push(text([x, bottom + 12.0], short(tick), Anchor::Middle));
        }
        for tick in round_ticks(self.y.1.clone()) {
            let [_, y] = spot([0.0, tick]);
            marks.push(Mark::Line(vec![[left, y], [right, y]], 1.0, faded(INK, 28)));
            marks.push(text([left - 5.0, y], short(tick), Anchor::End));
        }
        let line = |points: &[[f64; 2]], width, colour| {
            Mark::Line(
                points.iter().copied().filter(|[x, _]| self.x.1.contains(x)).map(spot).collect(),
                width,
                colour,
            )
        };
        marks.extend(self.expected.iter().map(|points| line(points, 6.0, GOLD)));
        for (index, (name, points)) in self.curves.iter().enumerate() {
            let colour = gauge_colour(index);
            let lettering = Lettering { colour, halo: true, ..Lettering::plain(13.0, Anchor::End) };
            if points.len() < FEWEST_FOR_A_LINE {
                marks.extend(points.iter().map(|&point| Mark::Disc(spot(point), 4.0, colour)));
            } else {
                marks.push(line(points, 1.6, colour));
            }
            marks.push(Mark::Text([right - 5.0, top + 10.0 + 13.0 * index as f32], name.clone(), lettering));
        }
        marks.push(Mark::outline([left, top], [right, bottom], 1.0, INK));
        marks
    }
}
