//! The cases: what each measures, and the band in which that must lie.

use std::ops::RangeInclusive;

use super::plot::{Axis, Plot};
use crate::grid::Pos;
use crate::lab::limits::to_metres;
use crate::lab::problem::{Problem, Result};
use crate::lab::run::Run;
use crate::lab::scene::{BuiltIn, Source};
use crate::lab::units::{HOUR_S, MINUTE_S};
use crate::water::SolverChoice;

/// A measured value, and the band in which it must lie.
#[derive(Debug)]
pub struct Check {
    /// What was measured, with its unit.
    pub what: String,
    /// The value.
    pub found: f64,
    /// The band.
    pub band: RangeInclusive<f64>,
    /// How far off the band's own ends may be, where they were read from a plot.
    pub reading_error: f64,
}

impl Check {
    fn new(what: impl Into<String>, found: f64, band: RangeInclusive<f64>) -> Self {
        Self { what: what.into(), found, band, reading_error: 0.0 }
    }

    /// Whether the value lies in its band, as far as the band is known.
    pub fn passes(&self) -> bool {
        (self.band.start() - self.reading_error..=self.band.end() + self.reading_error).contains(&self.found)
    }
}

/// How a case went.
pub struct Outcome {
    /// Its built-in scene.
    pub scene: &'static BuiltIn,
    /// What was measured.
    pub checks: Vec<Check>,
    pub(super) plot: Plot,
}

type Measure = fn(&mut Run) -> Result<(Vec<Check>, Plot)>;

const CASES: [(&str, Measure); 6] = [
    ("lake-at-rest", lake),
    ("mountain-lake", lake),
    ("hunter-wave", hunter_wave),
    ("weir", weir),
    ("ea-test-2", hollows),
    ("ea-test-4", plain),
];

/// Runs every case.
pub fn run_all(solver: SolverChoice) -> Result<Vec<Outcome>> {
    CASES.into_iter().map(|case| run_case(case, solver)).collect()
}

fn run_case((name, measure): (&str, Measure), solver: SolverChoice) -> Result<Outcome> {
    let scene = BuiltIn::named(name).ok_or_else(|| Problem::new(format!("there is no scene `{name}`")))?;
    let mut run = Run::start(Source::BuiltIn(scene).load()?, solver)?;
    let (mut checks, plot) = measure(&mut run)?;
    checks.push(Check::new("Mass error, units", run.volumes()?.error as f64, 0.0..=0.0));
    Ok(Outcome { scene, checks, plot })
}

/// A value for each cell of the middle row, against its distance from the first cell's centre.
fn middle_row(run: &mut Run, value: impl Fn(&crate::water::Field, Pos) -> i32) -> Result<Vec<[f64; 2]>> {
    let (frame, field) = (run.setup.frame, run.field()?);
    let point = |x| [f64::from(x) * frame.cell_m, to_metres(value(field, Pos::new(x, frame.height / 2)))];
    Ok((0..frame.width).map(point).collect())
}

/// Each gauge's depth (1) or level (2) against time.
fn gauge_curves(run: &Run, column: usize, unit_s: f64) -> Vec<(String, Vec<[f64; 2]>)> {
    let curve = |points: &[[f64; 3]]| points.iter().map(|point| [point[0] / unit_s, point[column]]).collect();
    run.gauges().iter().map(|gauge| (gauge.name.clone(), curve(&gauge.curve))).collect()
}

fn lake(run: &mut Run) -> Result<(Vec<Check>, Plot)> {
    let (before, surface) = (run.field()?.clone(), middle_row(run, |field, pos| field.level(pos))?);
    run.finish(|_| Ok(()))?;
    let after = run.field()?;
    let moved =
        |&pos: &Pos| after.depth[pos] != before.depth[pos] || after.east[pos] != 0 || after.south[pos] != 0;
    let changed = before.bed.positions().filter(moved).count();
    let [low, high] = run.setup.bed_range_m;
    let plot = Plot {
        x: Axis("Distance, m", 0.0..=950.0),
        y: Axis("Height after an hour, m", low..=high),
        curves: vec![
            ("Surface".into(), middle_row(run, |field, pos| field.level(pos))?),
            ("Ground".into(), middle_row(run, |field, pos| field.bed[pos])?),
        ],
        expected: vec![surface],
    };
    Ok((vec![Check::new("Cells that changed", changed as f64, 0.0..=0.0)], plot))
}

fn hunter_wave(run: &mut Run) -> Result<(Vec<Check>, Plot)> {
    run.finish(|_| Ok(()))?;
    // At u = 1 m/s the front has come as many metres as seconds have passed.
    let (manning, front_m) = (run.setup.manning, run.time_s());
    let exact = |x: f64| (7.0 / 3.0 * manning * manning * (front_m - x).max(0.0)).powf(3.0 / 7.0);
    let depths = middle_row(run, |field, pos| field.depth[pos])?;
    let wet: Vec<_> = depths.iter().filter(|&&[x, depth]| depth > 0.0 || exact(x) > 0.0).collect();
    let mean_square =
        wet.iter().map(|&&[x, depth]| (depth - exact(x)).powi(2)).sum::<f64>() / wet.len() as f64;
    let plot = Plot {
        x: Axis("Distance, m", 0.0..=4500.0),
        y: Axis("Depth after an hour, m", 0.0..=2.6),
        expected: vec![depths.iter().map(|&[x, _]| [x, exact(x)]).collect()],
        curves: vec![("Computed".into(), depths)],
    };
    Ok((vec![Check::new("RMSE of depth over the wet length, m", mean_square.sqrt(), 0.0..=0.06)], plot))
}

fn weir(run: &mut Run) -> Result<(Vec<Check>, Plot)> {
    const CREST_M: f64 = 2.0;
    /// The last ten minutes of each of the scene's three heads.
    const STEADY_S: [[f64; 2]; 3] = [[1200.0, 1800.0], [3000.0, 3600.0], [4800.0, 5400.0]];
    let law = |head_m: f64| 1.705 * head_m.powf(1.5);
    let [_, width_m] = run.setup.frame.size_m();
    let mut seen = Vec::new();
    run.finish(|run| {
        seen.push([run.time_s(), run.gauges()[0].final_level_m - CREST_M, run.volumes()?.removed / width_m]);
        Ok(())
    })?;
    let steady = STEADY_S.map(|[from_s, to_s]| {
        let [first, last] = [from_s, to_s].map(|time_s| seen[seen.partition_point(|it| it[0] <= time_s) - 1]);
        [last[1], (last[2] - first[2]) / (last[0] - first[0])]
    });
    let check = |[head_m, discharge]: [f64; 2]| {
        Check::new(
            format!("Discharge over 1.705·H^1.5, at H = {head_m:.2} m"),
            discharge / law(head_m),
            0.93..=1.07,
        )
    };
    let plot = Plot {
        x: Axis("Head over the crest, m", 0.0..=1.2),
        y: Axis("Discharge a metre, m²/s", 0.0..=2.2),
        curves: vec![("Computed at three heads".into(), steady.to_vec())],
        expected: vec![
            (0..=22).map(|step| f64::from(step) / 20.0).map(|head_m| [head_m, law(head_m)]).collect(),
        ],
    };
    Ok((steady.map(check).into(), plot))
}

fn hollows(run: &mut Run) -> Result<(Vec<Check>, Plot)> {
    const LEVELS_M: [f64; 7] = [8.579, 8.868, 9.201, 9.535, 8.618, 8.951, 9.285];
    run.finish(|_| Ok(()))?;
    let levels = run.gauges().iter().zip(LEVELS_M).map(|(gauge, level_m)| {
        Check::new(
            format!("Final level at ({}), m", gauge.name),
            gauge.final_level_m,
            level_m - 0.02..=level_m + 0.02,
        )
    });
    let mut checks: Vec<_> = levels.collect();
    let (frame, peaks) = (run.setup.frame, run.state()?.peak());
    let eastern = frame.block([1500.0, 0.0, 2000.0, 2000.0]).cells().map(|pos| peaks[pos]).max().unwrap_or(0);
    checks.push(Check::new("Peak depth in the hollows at x = 1750, m", to_metres(eastern), 0.0..=0.0));
    checks.push(Check::new("Stored, m³", run.volumes()?.present, 97_199.0..=97_201.0));
    let plot = Plot {
        x: Axis("Time, h", 0.0..=64.0),
        y: Axis("Level in seven hollows, m", 8.0..=9.8),
        curves: gauge_curves(run, 2, HOUR_S),
        expected: LEVELS_M.map(|level_m| vec![[44.0, level_m], [49.0, level_m]]).into(),
    };
    Ok((checks, plot))
}

fn plain(run: &mut Run) -> Result<(Vec<Check>, Plot)> {
    /// For each gauge, the span of the published models' arrival in minutes and of their peak depth in metres.
    const BANDS: [([f64; 2], [f64; 2]); 4] = [
        ([8.0, 11.0], [0.295, 0.333]),
        ([25.0, 32.0], [0.210, 0.228]),
        ([52.0, 62.0], [0.168, 0.182]),
        ([54.0, 66.0], [0.164, 0.178]),
    ];
    /// The minutes by which the reader of those plots says that the arrival bands may be off.
    const ARRIVAL_READING_ERROR: f64 = 3.0;
    run.finish(|_| Ok(()))?;
    let (mut checks, mut expected) = (Vec::new(), Vec::new());
    for (gauge, ([early, late], [low, high])) in run.gauges().iter().zip(BANDS) {
        let arrival = gauge.arrival_s.map_or(f64::INFINITY, |arrival_s| arrival_s / MINUTE_S);
        let arrival = Check::new(format!("Arrival at ({}), min", gauge.name), arrival, early..=late);
        checks.push(Check { reading_error: ARRIVAL_READING_ERROR, ..arrival });
        checks.push(Check::new(format!("Peak depth at ({}), m", gauge.name), gauge.peak_depth_m, low..=high));
        expected.extend([vec![[early, 0.01], [late, 0.01]], vec![[242.0, low], [242.0, high]]]);
    }
    let plot = Plot {
        x: Axis("Time, min", 0.0..=330.0),
        y: Axis("Depth at four gauges, m", 0.0..=0.4),
        curves: gauge_curves(run, 1, MINUTE_S),
        expected,
    };
    Ok((checks, plot))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_passes(name: &str) {
        let case = CASES.into_iter().find(|case| case.0 == name).unwrap();
        let checks = run_case(case, SolverChoice::Cpu).unwrap().checks;
        assert!(checks.iter().all(Check::passes), "{checks:#?}");
    }

    #[test]
    fn a_lake_at_rest_does_not_change_by_a_bit() {
        assert_passes("lake-at-rest");
    }

    #[test]
    fn nor_does_a_lake_at_3000_m() {
        assert_passes("mountain-lake");
    }

    #[test]
    fn hunters_wave_keeps_its_exact_shape() {
        assert_passes("hunter-wave");
    }

    #[test]
    fn a_weir_follows_the_broad_crested_law() {
        assert_passes("weir");
    }

    #[test]
    fn ea_test_2_fills_each_hollow_to_its_rim() {
        assert_passes("ea-test-2");
    }

    #[test]
    fn ea_test_4_lies_within_the_published_bands() {
        assert_passes("ea-test-4");
    }
}
