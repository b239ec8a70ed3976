//! A moment of a run in metres and seconds, thinned out to the size of a picture.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Run, Volumes};
use crate::grid::{Dir, Grid, Pos};
use crate::lab::limits::to_metres;
use crate::lab::picture::{Relief, SHOWN_DEPTH_M};
use crate::lab::problem::Result;
use crate::lab::raster::{Frame, Point};
use crate::lab::scene::{Barrier, Works};
use crate::water::{self, CellKind, MAX_ELEVATION, Overview, Physics, Simulation};

/// The water of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// Its depth.
    pub depth_m: f32,
    /// Its greatest depth so far.
    pub peak_m: f32,
    /// Its velocity to the east and to the north, in m/s.
    pub velocity: [f32; 2],
    /// Negative until the water has come.
    arrival_s: f32,
}

impl Sample {
    /// How fast it flows, in m/s.
    pub fn speed(&self) -> f32 {
        let [east, north] = self.velocity;
        (east * east + north * north).sqrt()
    }

    /// When the water arrived.
    pub fn arrival_s(&self) -> Option<f32> {
        (self.arrival_s >= 0.0).then_some(self.arrival_s)
    }

    fn of(cell: &water::Sample, simulation: &Simulation, physics: &Physics, cell_m: f64) -> Self {
        let scheme = simulation.ground().scheme();
        let [east, south] =
            cell.velocities.map(|both| (physics.cells_a_second(scheme, both) * cell_m / 2.0) as f32);
        Self {
            depth_m: to_metres(cell.depth) as f32,
            peak_m: to_metres(cell.peak) as f32,
            velocity: [east, -south],
            arrival_s: cell.arrival().map_or(-1.0, |passes| simulation.seconds_at(passes) as f32),
        }
    }
}

/// What a picture of one moment needs. On a large grid it holds only every second, third, … cell each way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    /// The seconds since the start.
    pub time_s: f64,
    /// Where the samples lie.
    pub frame: Frame,
    /// Where the solver's own cells lie, which the works refer to.
    pub exact_frame: Frame,
    /// The ground.
    pub relief: Arc<Relief>,
    /// The water.
    pub samples: Grid<Sample>,
    /// What has been built.
    pub works: Arc<Works>,
    /// The ledger.
    pub volumes: Volumes,
    /// The land that the water has reached since the start, counted on every cell.
    pub flooded_m2: f64,
}

/// How one design's flood differs from another's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The land that only this one floods.
    pub newly_flooded_m2: f64,
    /// The land that only the other floods.
    pub spared_m2: f64,
    /// The most by which this one's peak is deeper anywhere.
    pub most_deeper_m: f64,
    /// The most by which it is shallower.
    pub most_shallower_m: f64,
}

impl Snapshot {
    /// Samples enough for a screen.
    pub const SHARP: usize = 1_300_000;
    /// Samples enough for one frame among many.
    pub const BRIEF: usize = 80_000;

    /// The water's level in a sample, unless it is dry or off the grid.
    pub fn level_m(&self, pos: Pos) -> Option<f32> {
        let depth_m = self.samples.get(pos)?.depth_m;
        (depth_m >= SHOWN_DEPTH_M).then(|| self.relief.heights[pos] + depth_m)
    }

    /// The ground's height and the water at a point, unless that is a wall or off the grid.
    pub fn at(&self, point: Point) -> Option<(f32, &Sample)> {
        let pos = self.frame.cell_at(point)?;
        Some((self.relief.heights[pos], &self.samples[pos])).filter(|(ground_m, _)| !ground_m.is_nan())
    }

    /// The dikes that a line crosses: how far along it each lies, from 0 to 1, and its crest in metres.
    pub fn dikes_across(&self, line: [Point; 2]) -> impl Iterator<Item = (f64, f64)> {
        let [from, to] = line.map(|point| self.exact_frame.to_cells(point));
        self.works.barriers.iter().filter_map(move |(edge, &Barrier { crest, .. })| {
            let Pos { x, y } = edge.corners()[0];
            let (corner, across) = ([x, y].map(f64::from), usize::from(edge.forward() == Dir::South));
            let share = (corner[across] - from[across]) / (to[across] - from[across]);
            let along = from[1 - across] + share * (to[1 - across] - from[1 - across]) - corner[1 - across];
            // The walls of a pump or a sluice are as high as can be, and are no dikes.
            let is_crossed =
                (0.0..=1.0).contains(&share) && (0.0..1.0).contains(&along) && crest < MAX_ELEVATION;
            is_crossed.then_some((share, to_metres(crest)))
        })
    }

    /// This snapshot with each depth replaced by its distance from another's.
    pub fn difference(&self, other: &Self) -> Self {
        let mut difference = self.clone();
        for (sample, other) in difference.samples.values_mut().iter_mut().zip(other.samples.values()) {
            *sample = Sample { depth_m: (sample.depth_m - other.depth_m).abs(), ..Sample::default() };
        }
        difference
    }

    /// This snapshot with each depth replaced by how much its peak lies above another's.
    pub fn change_from(&self, other: &Self) -> Self {
        let mut change = self.clone();
        for (sample, other) in change.samples.values_mut().iter_mut().zip(other.samples.values()) {
            let (depth_m, peak_m) = (sample.peak_m - other.peak_m, sample.peak_m.max(other.peak_m));
            *sample = Sample { depth_m, peak_m, ..Sample::default() };
        }
        change
    }
}

impl Run {
    /// The land that the water has reached since the start.
    pub fn flooded_m2(&mut self) -> Result<f64> {
        /// The count is of every cell whatever the stride, and this one makes few samples.
        const STRIDE: i32 = 16;
        Ok(self.simulation.overview(STRIDE).map(|overview| self.area_m2(overview.flooded_cells))?)
    }

    fn area_m2(&self, cells: u32) -> f64 {
        f64::from(cells) * self.setup.frame.cell_m * self.setup.frame.cell_m
    }

    /// How its flood differs from that of another run on the same cells.
    pub fn change_from(&mut self, other: &mut Self) -> Result<Change> {
        let (cell_m2, mut change) = (self.setup.frame.cell_m.powi(2), Change::default());
        let (own, other) = (self.state()?, other.state()?);
        for (pos, &peak) in own.records().peak.iter() {
            let deeper_m = to_metres(peak - other.records().peak[pos]);
            change.most_deeper_m = change.most_deeper_m.max(deeper_m);
            change.most_shallower_m = change.most_shallower_m.max(-deeper_m);
            match [own, other].map(|state| state.records().is_flooded(state.field(), pos)) {
                [true, false] => change.newly_flooded_m2 += cell_m2,
                [false, true] => change.spared_m2 += cell_m2,
                _ => {}
            }
        }
        Ok(change)
    }

    /// The present moment in at most about `most_samples` samples.
    pub fn snapshot(&mut self, most_samples: usize) -> Result<Snapshot> {
        let exact_frame = self.setup.frame;
        let stride = (exact_frame.cell_count() as f64 / most_samples as f64).sqrt().ceil() as i32;
        let overview = self.simulation.overview(stride)?;
        let (width, height) = overview.samples.size();
        let frame = Frame {
            width,
            height,
            cell_m: exact_frame.cell_m * f64::from(stride),
            origin: exact_frame.to_point([0.0, f64::from(height * stride)]),
        };
        let field = self.simulation.ground();
        let cell = |sample| Overview::cell(field, stride, sample);
        let ground_m =
            |pos| if field.kind(pos) == CellKind::Wall { f32::NAN } else { to_metres(field.bed[pos]) as f32 };
        let relief = self.reliefs.get(stride, || Grid::from_fn(width, height, |pos| ground_m(cell(pos))));
        let samples = overview
            .samples
            .map(|cell| Sample::of(cell, &self.simulation, &self.physics, exact_frame.cell_m));
        Ok(Snapshot {
            time_s: self.time_s,
            frame,
            exact_frame,
            relief,
            samples,
            works: self.works.clone(),
            volumes: self.volumes_with(overview.volume),
            flooded_m2: self.area_m2(overview.flooded_cells),
        })
    }
}

/// The ground as snapshots have drawn it, for each stride, so that they share it until it is edited.
#[derive(Clone, Default)]
pub(super) struct Reliefs(std::collections::BTreeMap<i32, (Arc<Relief>, bool)>);

impl Reliefs {
    /// Notes that the ground may have changed.
    pub(super) fn outdate(&mut self) {
        self.0.values_mut().for_each(|(_, is_current)| *is_current = false);
    }

    fn get(&mut self, stride: i32, heights: impl FnOnce() -> Grid<f32>) -> Arc<Relief> {
        let relief = match self.0.get(&stride) {
            Some((relief, true)) => relief.clone(),
            before => Arc::new(Relief::new(heights(), before.map(|(relief, _)| &**relief))),
        };
        self.0.insert(stride, (relief.clone(), true));
        relief
    }
}
