//! Floods whose right answer is known, and the page that reports on them.

mod benchmarks;
mod measured;
mod page;
mod plot;
mod steady;
#[cfg(test)]
mod tests;
mod waves;

use std::ops::RangeInclusive;
use std::path::Path;

pub use page::{save_page, table};

use self::plot::Plot;
use super::limits::{to_height, to_metres};
use super::problem::{Problem, Result};
use super::raster::{Frame, NODATA, Point, Raster};
use super::run::Run;
use super::scene::{BuiltIn, Overrides, Scene, Source};
use crate::grid::{Grid, Pos};
use crate::water::{Field, SolverChoice};

const GRAVITY: f64 = 9.81;

/// A measured value, and the band in which it must lie.
#[derive(Debug)]
pub struct Check {
    /// What was measured, with its unit.
    pub what: String,
    /// The value.
    pub found: f64,
    /// The band.
    pub band: RangeInclusive<f64>,
}

impl Check {
    fn new(what: impl Into<String>, found: f64, band: RangeInclusive<f64>) -> Self {
        Self { what: what.into(), found, band }
    }

    /// The worst of some ratios that should be one, as an error in percent.
    fn worst(what: &str, ratios: impl IntoIterator<Item = f64>, most: f64) -> Self {
        let errors = ratios.into_iter().map(|ratio| 100.0 * (ratio - 1.0));
        let worst = errors.max_by(|one, other| one.abs().total_cmp(&other.abs()));
        Self::new(format!("{what}: worst error, %"), worst.unwrap_or(f64::NAN), -most..=most)
    }

    /// Whether the value lies in its band.
    pub fn passes(&self) -> bool {
        self.band.contains(&self.found)
    }
}

/// How a case went.
pub struct Outcome {
    /// Its name.
    pub name: &'static str,
    /// What was measured.
    pub checks: Vec<Check>,
    plot: Option<Plot>,
}

/// What a case finds.
type Findings = Result<(Vec<Check>, Option<Plot>)>;
type Case = (&'static str, fn(&mut Bench) -> Findings);

const CASES: [Case; 20] = [
    ("lake-at-rest", |bench| benchmarks::lake(bench, "lake-at-rest")),
    ("mountain-lake", |bench| benchmarks::lake(bench, "mountain-lake")),
    ("hunter-wave", benchmarks::hunter_wave),
    ("weir", benchmarks::weir),
    ("ea-test-2", benchmarks::hollows),
    ("ea-test-4", benchmarks::plain),
    ("uniform-flow", steady::uniform_flow),
    ("rain-on-slope", steady::rain_on_a_slope),
    ("remote-pond", steady::remote_pond),
    ("slanted-flow", steady::slanted_flow),
    ("slanted-weir", steady::slanted_weir),
    ("earth-bank", steady::earth_bank),
    ("canal-loss", steady::canal_loss),
    ("backwater", steady::backwater),
    ("bump", steady::bump),
    ("round-flood", waves::round_flood),
    ("dam-break", waves::dam_break),
    ("bowl", waves::bowl),
    ("seiche", waves::seiche),
    ("bay", waves::bay),
];
/// These need other people's data, each in a folder of its name.
const MEASURED_CASES: [Case; 2] = [("merewether", measured::merewether), ("monai", measured::monai)];

/// Runs every case, and the measured floods too if there is a folder with their data.
pub fn run_all(solver: SolverChoice, data: Option<&Path>) -> Result<Vec<Outcome>> {
    let measured = MEASURED_CASES.into_iter().filter(|_| data.is_some());
    CASES
        .into_iter()
        .chain(measured)
        .map(|case| run_case(case, solver, data.unwrap_or(Path::new(""))))
        .collect()
}

fn run_case((name, measure): Case, solver: SolverChoice, data: &Path) -> Result<Outcome> {
    let mut bench = Bench { solver, data, mass_error: 0 };
    let (mut checks, plot) = measure(&mut bench).map_err(|problem| problem.within(name))?;
    checks.push(Check::new("Mass error", bench.mass_error as f64, 0.0..=0.0));
    Ok(Outcome { name, checks, plot })
}

/// Starts and finishes a case's runs, and sums up their mass errors.
struct Bench<'a> {
    solver: SolverChoice,
    data: &'a Path,
    mass_error: i64,
}

impl Bench<'_> {
    fn built_in(&self, name: &str) -> Result<Run> {
        let scene =
            BuiltIn::named(name).ok_or_else(|| Problem::new(format!("there is no scene `{name}`")))?;
        Run::start(Source::BuiltIn(scene).load(&Overrides::default())?, self.solver)
    }

    /// Starts a scene with some keys. `ground_and_level` gives those two heights at a point, and NaN for a wall.
    fn start(
        &self,
        [width, height]: [i32; 2],
        cell_m: f64,
        keys: &str,
        ground_and_level: impl Fn(Point) -> [f64; 2],
    ) -> Result<Run> {
        let frame = Frame { width, height, cell_m, origin: [0.0; 2] };
        let heights = Grid::from_fn(width, height, |pos| ground_and_level(frame.centre(pos)));
        let ground =
            heights.map(|[ground_m, _]| if ground_m.is_nan() { NODATA } else { to_height(*ground_m) });
        let mut scene = Scene::from_keys(Raster::plain(frame, ground), keys)?;
        scene.field.depth =
            heights.map(
                |&[ground_m, level_m]| {
                    if level_m > ground_m { to_height(level_m) - to_height(ground_m) } else { 0 }
                },
            );
        Run::start(scene, self.solver)
    }

    fn finish(&mut self, run: &mut Run, watch: impl FnMut(&mut Run) -> Result<()>) -> Result<()> {
        run.finish(watch)?;
        self.mass_error += run.volumes()?.error.abs();
        Ok(())
    }

    /// Starts such a scene and runs it to its end.
    fn run(
        &mut self,
        size: [i32; 2],
        cell_m: f64,
        keys: &str,
        ground_and_level: impl Fn(Point) -> [f64; 2],
    ) -> Result<Run> {
        let mut run = self.start(size, cell_m, keys, ground_and_level)?;
        self.finish(&mut run, |_| Ok(()))?;
        Ok(run)
    }
}

/// Dry ground.
fn dry(ground_m: f64) -> [f64; 2] {
    [ground_m, f64::MIN]
}

/// A height for each cell of the middle row, against its centre's x.
fn middle_row(run: &mut Run, value: impl Fn(&Field, Pos) -> i32) -> Result<Vec<[f64; 2]>> {
    let (frame, field) = (run.setup.frame, run.field()?);
    let point = |pos| [frame.centre(pos)[0], to_metres(value(field, pos))];
    Ok((0..frame.width).map(|x| point(Pos::new(x, frame.height / 2))).collect())
}

fn depths(run: &mut Run) -> Result<Vec<[f64; 2]>> {
    middle_row(run, |field, pos| field.depth[pos])
}

fn depth_at(run: &mut Run, point: Point) -> Result<f64> {
    let cell = run.setup.frame.nearest_cell(point);
    Ok(to_metres(run.field()?.depth[cell]))
}

fn root_mean_square(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value * value, count + 1.0));
    f64::sqrt(sum / count)
}

/// The place between two ends at which a function that changes its sign there is zero.
fn root_between([mut one, mut other]: [f64; 2], function: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..60 {
        let middle = one.midpoint(other);
        *(if (function(middle) > 0.0) == (function(one) > 0.0) { &mut one } else { &mut other }) = middle;
    }
    one
}

/// Each gauge's depth (1) or level (2) against time.
fn gauge_curves(run: &Run, column: usize, unit_s: f64) -> Vec<(String, Vec<[f64; 2]>)> {
    let curve = |points: &[[f64; 3]]| points.iter().map(|point| [point[0] / unit_s, point[column]]).collect();
    run.logs().gauges.iter().map(|gauge| (gauge.name.clone(), curve(&gauge.curve))).collect()
}
