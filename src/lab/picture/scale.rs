//! The quantities that a map can show, and how their values become colours.

use serde::{Deserialize, Serialize};

use super::colours::{self, Ramp, Tint};
use crate::lab::run::{Sample, Snapshot};
use crate::lab::units::{round_up, short, time_unit};
use crate::language::{decimal, phrase};

/// Water shallower than this is not shown: it is the film that rain or a retreating flood leaves.
pub const SHOWN_DEPTH_M: f32 = 0.005;

/// What a map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// How deep the water is.
    Depth,
    /// How high its surface stands.
    Level,
    /// How fast it flows.
    Speed,
    /// When the water arrived.
    Arrival,
    /// The greatest depth so far.
    Peak,
    /// How far two solvers' depths are apart.
    Difference,
    /// How much deeper the peak is than in another design.
    Change,
}

impl View {
    /// The views of one run.
    pub const ALL: [Self; 5] = [Self::Depth, Self::Level, Self::Speed, Self::Arrival, Self::Peak];

    /// Its name, for a button or a legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::Depth => phrase!("lab-view-depth").words(),
            Self::Level => phrase!("lab-view-level").words(),
            Self::Speed => phrase!("lab-view-speed").words(),
            Self::Arrival => phrase!("lab-view-arrival").words(),
            Self::Peak => phrase!("lab-view-peak").words(),
            Self::Difference => phrase!("lab-view-difference").words(),
            Self::Change => phrase!("lab-view-change").words(),
        }
    }

    /// The value of a cell, or nothing where the view leaves the ground bare.
    pub fn value(self, sample: &Sample, ground_m: f32) -> Option<f32> {
        let wet = sample.depth_m >= SHOWN_DEPTH_M;
        match self {
            Self::Depth => wet.then_some(sample.depth_m),
            Self::Level => wet.then_some(ground_m + sample.depth_m),
            Self::Speed => wet.then(|| sample.speed()),
            Self::Arrival => sample.arrival_s(),
            Self::Peak => (sample.peak_m >= SHOWN_DEPTH_M).then_some(sample.peak_m),
            Self::Difference => (!ground_m.is_nan()).then_some(sample.depth_m),
            Self::Change => (sample.peak_m >= SHOWN_DEPTH_M).then_some(sample.depth_m),
        }
    }

    fn ramp(self) -> Ramp {
        match self {
            Self::Depth => colours::WATER,
            Self::Level => colours::LEVEL,
            Self::Speed => colours::SPEED,
            Self::Arrival => colours::ARRIVAL,
            Self::Peak => colours::PEAK,
            Self::Difference => colours::DIFFERENCE,
            Self::Change => colours::CHANGE,
        }
    }

    /// Whether colours follow the square root, so that shallow or slow water still shows beside the sea.
    fn favours_small(self) -> bool {
        matches!(self, Self::Depth | Self::Peak | Self::Speed)
    }
}

/// A view with the range of values that its colours span.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scale {
    /// What it shows.
    pub view: View,
    /// The least and the greatest value seen.
    seen: Option<[f32; 2]>,
    /// The round values at the ends of the legend.
    low: f32,
    high: f32,
}

impl Scale {
    /// A scale that has seen no water yet.
    pub fn new(view: View) -> Self {
        Self { view, seen: None, low: 0.0, high: 1.0 }.rounded()
    }

    /// The scale widened to hold a snapshot. It never narrows, so colours hold still while a run plays.
    #[must_use]
    pub fn holding(mut self, snapshot: &Snapshot) -> Self {
        let cells = snapshot.samples.values().iter().zip(snapshot.relief.heights.values());
        for value in cells.filter_map(|(sample, &ground)| self.view.value(sample, ground)) {
            let [least, greatest] = self.seen.unwrap_or([value; 2]);
            self.seen = Some([least.min(value), greatest.max(value)]);
        }
        self.rounded()
    }

    fn rounded(self) -> Self {
        let [least, greatest] = self.seen.unwrap_or_default().map(f64::from);
        let (low, high) = match self.view {
            View::Level => {
                let step = round_up(((greatest - least) / 3.5).max(0.01));
                let low = (2.0 * least / step).floor() * step / 2.0;
                (low, low + 4.0 * step)
            }
            View::Arrival => {
                let (unit_s, _) = time_unit(greatest);
                (0.0, round_up((greatest / unit_s).max(1.0)) * unit_s)
            }
            View::Difference => (0.0, round_up(greatest.max(0.001))),
            View::Change => {
                let most = round_up(greatest.max(-least).max(0.01));
                (-most, most)
            }
            View::Depth | View::Peak | View::Speed => (0.0, round_up(greatest.max(0.1))),
        };
        Self { low: low as f32, high: high as f32, ..self }
    }

    /// How far along the legend a value lies, from 0 to 1.
    pub fn share(&self, value: f32) -> f32 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        if self.view.favours_small() { share.sqrt() } else { share }
    }

    /// The colour at a share of the legend.
    pub fn tint(&self, share: f32) -> Tint {
        self.view.ramp().at(share)
    }

    /// The unit of the legend: how many of the values' own make one, and its name.
    fn unit(&self) -> (f64, &'static str) {
        match self.view {
            View::Depth | View::Level | View::Peak | View::Change => (1.0, "m"),
            View::Speed => (1.0, "m/s"),
            View::Arrival => time_unit(self.seen.unwrap_or_default()[1].into()),
            View::Difference => (0.001, "mm"),
        }
    }

    /// The legend's heading, with its unit.
    pub fn heading(&self) -> String {
        format!("{}, {}", self.view.name(), self.unit().1)
    }

    /// The legend's labels, each with its share of the way along.
    pub fn ticks(&self) -> [(f32, String); 5] {
        let parts =
            if self.view.favours_small() { [0.0, 0.05, 0.25, 0.5, 1.0] } else { [0.0, 0.25, 0.5, 0.75, 1.0] };
        parts.map(|part| {
            let value = self.low + part * (self.high - self.low);
            (self.share(value), decimal(short(f64::from(value) / self.unit().0)))
        })
    }
}
