//! Floods and waves whose course in time is known.

use std::f64::consts::{PI, TAU};

use super::plot::{Axis, Plot};
use super::steady::converging;
use super::{Bench, Check, Findings, GRAVITY, depth_at, depths, dry, root_between, root_mean_square};
use crate::lab::limits::to_metres;
use crate::lab::problem::Result;
use crate::lab::units::HOUR_S;

/// Water from a point on level ground spreads in a circle.
pub(super) fn round_flood(bench: &mut Bench) -> Findings {
    let keys = "duration_s = 3000\nmanning = 0.05\ninflow = [{ area = [0, 0, 10, 10], series = [[0, 0], [300, 5]] }]";
    let mut run = bench.run([100, 100], 5.0, keys, |_| dry(0.0))?;
    let mut ratios = Vec::new();
    // These cells on the axis and on the diagonal lie equally far from the corner, to a thousandth.
    for [along, across] in [[20.5, 14.5], [37.5, 26.5], [54.5, 38.5]] {
        ratios.push(depth_at(&mut run, [5.0 * along, 2.5])? / depth_at(&mut run, [5.0 * across; 2])?);
    }
    Ok((vec![Check::worst("Depth on the axis against the diagonal, at 100 to 270 m", ratios, 3.0)], None))
}

/// Stoker's depth at a distance from the dam over the time since it broke. On dry ground that is Ritter's.
fn stoker_m(speed: f64, [high_m, low_m]: [f64; 2]) -> f64 {
    let wave = |depth_m: f64| (GRAVITY * depth_m).sqrt();
    let flow = |depth_m| 2.0 * (wave(high_m) - wave(depth_m));
    let behind_bore =
        |depth_m: f64| (depth_m - low_m) * (GRAVITY * (depth_m + low_m) / (2.0 * depth_m * low_m)).sqrt();
    let middle_m =
        if low_m > 0.0 { root_between([low_m, high_m], |it| flow(it) - behind_bore(it)) } else { 0.0 };
    if low_m > 0.0 && speed > flow(middle_m) * middle_m / (middle_m - low_m) {
        return low_m;
    }
    ((2.0 * wave(high_m) - speed).max(0.0).powi(2) / (9.0 * GRAVITY)).clamp(middle_m, high_m)
}

pub(super) fn dam_break(bench: &mut Bench) -> Findings {
    let mut profile = |cell_m: f64, [high_m, low_m]: [f64; 2], keys: &str| -> Result<Vec<[f64; 2]>> {
        let water = |[x, _]: [f64; 2]| [0.0, if x < 500.0 { high_m } else { low_m }];
        let mut run = bench.run([(1000.0 / cell_m) as i32, 1], cell_m, keys, water)?;
        Ok(depths(&mut run)?.into_iter().map(|[x, depth_m]| [x - 500.0, depth_m]).collect())
    };
    let (mut checks, mut curves, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for (name, levels_m) in [("onto dry ground", [5.0, 0.0]), ("onto 0.5 m", [5.0, 0.5])] {
        let mut errors_m = Vec::new();
        for cell_m in [1.0, 0.25] {
            let found = profile(cell_m, levels_m, "duration_s = 30\nmanning = 0")?;
            errors_m.push((
                cell_m,
                root_mean_square(found.iter().map(|&[x, depth_m]| depth_m - stoker_m(x / 30.0, levels_m))),
            ));
            if cell_m == 1.0 {
                expected.push(found.iter().map(|&[x, _]| [x, stoker_m(x / 30.0, levels_m)]).collect());
                curves.push((format!("5 m {name}"), found));
            }
        }
        checks.extend(converging(&format!("RMSE of 5 m {name}"), "m", &errors_m, 0.05, 0.75));
    }
    // Without friction Ritter has this front at 319 m. Even n = 0.001 holds so thin a tip back.
    let mut lags_m = Vec::new();
    for cell_m in [1.0, 0.25] {
        let found = profile(cell_m, [1.0, 0.0], "duration_s = 60\nmanning = 0")?;
        let front_m = found.iter().rfind(|[_, depth_m]| *depth_m >= 0.01).map_or(0.0, |[x, _]| *x);
        lags_m.push((cell_m, (60.0 * (2.0 * GRAVITY.sqrt() - (0.09 * GRAVITY).sqrt()) - front_m).abs()));
    }
    checks.extend(converging(
        "Error of the 1 cm front of 1 m, at 319 m after 60 s,",
        "m",
        &lags_m,
        20.0,
        0.3,
    ));
    let found = profile(1.0, [1.0, 0.0], "duration_s = 60\nmanning = 0.001")?;
    let at_the_dam_m = found[499][1].midpoint(found[500][1]);
    checks.push(Check::new("Its depth at the dam, against 4/9 m", at_the_dam_m, 0.435..=0.453));
    let plot = Plot {
        title: "A dam breaks",
        x: Axis("Distance, m", -300.0..=450.0),
        y: Axis("Depth after 30 s, m", 0.0..=5.5),
        curves,
        expected,
    };
    Ok((checks, Some(plot)))
}

/// Thacker's bowl: a tilted plane of water swings to and fro for ever, and stays a plane.
pub(super) fn bowl(bench: &mut Bench) -> Findings {
    const RADIUS_M: f64 = 100.0;
    const DEPTH_M: f64 = 2.0;
    /// How far the water's middle swings out, at a slant to the grid.
    const SWING_M: [f64; 2] = [16.0, 12.0];
    let period_s = TAU * RADIUS_M / (2.0 * GRAVITY * DEPTH_M).sqrt();
    let rise_m = |[x, y]: [f64; 2], part: f64| {
        DEPTH_M * ((x - 128.0 - part * SWING_M[0]).powi(2) + (y - 128.0 - part * SWING_M[1]).powi(2))
            / RADIUS_M.powi(2)
    };
    let depth_m = |point, time_s: f64| DEPTH_M - rise_m(point, (TAU * time_s / period_s).cos());
    let (mut errors_mm, mut curve) = (Vec::new(), Vec::new());
    for cell_m in [4.0, 1.0] {
        let keys = format!(
            "duration_s = {}\nmanning = 0\ngauge = [{{ name = \"\", at = [192, 176] }}]",
            2.0 * period_s
        );
        let water = |point| [rise_m(point, 0.0), rise_m(point, 0.0) + depth_m(point, 0.0)];
        let mut run = bench.run([(256.0 / cell_m) as i32; 2], cell_m, &keys, water)?;
        curve = run.logs().gauges[0].curve.iter().map(|point| [point[0], point[1]]).collect();
        let frame = run.setup.frame;
        let pairs = run
            .field()?
            .depth
            .iter()
            .map(|(pos, &found)| [to_metres(found), depth_m(frame.centre(pos), 0.0).max(0.0)]);
        errors_mm.push((
            cell_m,
            1e3 * root_mean_square(pairs.filter(|pair| pair[1] > 0.0).map(|[found, exact]| found - exact)),
        ));
    }
    let plot = Plot {
        title: "Water swings in a bowl",
        x: Axis("Time, s", 0.0..=2.0 * period_s),
        y: Axis("Depth near the shore, m", 0.0..=1.6),
        expected: vec![
            curve.iter().map(|&[time_s, _]| [time_s, depth_m([192.5, 175.5], time_s).max(0.0)]).collect(),
        ],
        curves: vec![("Cells of 1 m".into(), curve)],
    };
    Ok((converging("RMSE of depth after two periods", "mm", &errors_mm, 100.0, 0.4), Some(plot)))
}

pub(super) fn seiche(bench: &mut Bench) -> Findings {
    let period_s = 2000.0 / (GRAVITY * 10.0).sqrt();
    let mut losses = Vec::new();
    for cell_m in [8.0, 2.0] {
        let keys = format!(
            "duration_s = {}\nmanning = 0\ngauge = [{{ name = \"\", at = [0, 0] }}]",
            10.0 * period_s
        );
        let run = bench.run([(1000.0 / cell_m) as i32, 1], cell_m, &keys, |[x, _]| {
            [-10.0, 0.02 * (PI * x / 1000.0).cos()]
        })?;
        let last = run.logs().gauges[0].curve.iter().filter(|point| point[0] > 9.25 * period_s);
        losses.push((cell_m, 100.0 - last.map(|point| point[2].abs()).fold(0.0, f64::max) / 0.0002));
    }
    Ok((converging("Loss of a 2 cm wave in ten periods", "%", &losses, 10.0, 0.5), None))
}

/// After a quick tide a smooth bay stops sloshing. Its eddies turn for days, no faster than friction allows.
pub(super) fn bay(bench: &mut Bench) -> Findings {
    const HOURS: f64 = 96.0;
    let keys = format!(
        "duration_s = {}\nmanning = 0.01\nsea = [{{ area = [0, 0, 10, 300], series = [[0, -2], [600, 0]] }}]\n\
         gauge = [{{ name = \"\", at = [105, 205] }}]",
        HOURS * HOUR_S
    );
    let ground = |[x, y]: [f64; 2]| dry(-2.0 + x / 100.0 + 0.15 * (x / 17.0).sin() * (y / 23.0).cos());
    let run = bench.run([30, 30], 10.0, &keys, ground)?;
    let later = run.logs().gauges[0].curve.iter().filter(|point| point[0] > 8.0 * HOUR_S);
    let swing_mm = later.map(|point| 1e3 * point[2].abs()).fold(0.0, f64::max);
    // du/dt = −g·n²·u²/h^(4/3) leaves at most this of any current in 2 m of water.
    let most_mm_s = 1e3 * 2.0_f64.powf(4.0 / 3.0) / (GRAVITY * 1e-4 * HOURS * HOUR_S);
    let checks = vec![
        Check::new("Greatest swing of the level after 8 hours, mm", swing_mm, 0.0..=0.1),
        Check::new("Fastest water after 96 hours, mm/s", 1e3 * run.fastest_m_s(), 0.0..=most_mm_s),
    ];
    Ok((checks, None))
}
