//! The built-in scenes whose right answer is known.

use super::plot::{Axis, Plot};
use super::{Bench, Check, Findings, depths, gauge_curves, root_mean_square};
use crate::grid::Pos;
use crate::lab::limits::to_metres;
use crate::lab::units::{HOUR_S, MINUTE_S};

pub(super) fn lake(bench: &mut Bench, name: &str) -> Findings {
    let run = &mut bench.built_in(name)?;
    let before = run.field()?.clone();
    bench.finish(run, |_| Ok(()))?;
    let after = run.field()?;
    let moved =
        |&pos: &Pos| after.water(pos) != before.water(pos) || after.east[pos] != 0 || after.south[pos] != 0;
    Ok((
        vec![Check::new(
            "Cells that changed",
            before.bed.positions().filter(moved).count() as f64,
            0.0..=0.0,
        )],
        None,
    ))
}

pub(super) fn hunter_wave(bench: &mut Bench) -> Findings {
    let run = &mut bench.built_in("hunter-wave")?;
    bench.finish(run, |_| Ok(()))?;
    // At u = 1 m/s the front has come as many metres as seconds have passed.
    let (manning, front_m) = (run.setup.manning, run.time_s());
    let exact = |x: f64| (7.0 / 3.0 * manning * manning * (front_m - x).max(0.0)).powf(3.0 / 7.0);
    // The depth is imposed at the first cell's centre.
    let half_cell_m = run.setup.frame.cell_m / 2.0;
    let depths = Vec::from_iter(depths(run)?.into_iter().map(|[x, depth]| [x - half_cell_m, depth]));
    let wet = depths.iter().filter(|&&[x, depth]| depth > 0.0 || exact(x) > 0.0);
    let error_m = root_mean_square(wet.map(|&[x, depth]| depth - exact(x)));
    let plot = Plot {
        title: "Hunter's wave",
        x: Axis("Distance, m", 0.0..=4500.0),
        y: Axis("Depth after an hour, m", 0.0..=2.6),
        expected: vec![depths.iter().map(|&[x, _]| [x, exact(x)]).collect()],
        curves: vec![("Computed".into(), depths)],
    };
    Ok((vec![Check::new("RMSE of depth over the wet length, m", error_m, 0.0..=0.06)], Some(plot)))
}

pub(super) fn weir(bench: &mut Bench) -> Findings {
    const CREST_M: f64 = 2.0;
    /// The last ten minutes of each of the scene's three heads.
    const STEADY_S: [[f64; 2]; 3] = [[1200.0, 1800.0], [3000.0, 3600.0], [4800.0, 5400.0]];
    let run = &mut bench.built_in("weir")?;
    let law = |head_m: f64| 1.705 * head_m.powf(1.5);
    let [_, width_m] = run.setup.frame.size_m();
    let mut seen = Vec::new();
    bench.finish(run, |run| {
        seen.push([
            run.time_s(),
            run.logs().gauges[0].final_level_m - CREST_M,
            run.volumes()?.removed / width_m,
        ]);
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
        title: "Flow over a weir",
        x: Axis("Head over the crest, m", 0.0..=1.2),
        y: Axis("Discharge a metre, m²/s", 0.0..=2.2),
        curves: vec![("Computed at three heads".into(), steady.to_vec())],
        expected: vec![
            (0..=22).map(|step| f64::from(step) / 20.0).map(|head_m| [head_m, law(head_m)]).collect(),
        ],
    };
    Ok((steady.map(check).into(), Some(plot)))
}

pub(super) fn hollows(bench: &mut Bench) -> Findings {
    const LEVELS_M: [f64; 7] = [8.579, 8.868, 9.201, 9.535, 8.618, 8.951, 9.285];
    let run = &mut bench.built_in("ea-test-2")?;
    bench.finish(run, |_| Ok(()))?;
    let levels = run.logs().gauges.iter().zip(LEVELS_M).map(|(gauge, level_m)| {
        Check::new(
            format!("Final level at ({}), m", gauge.name),
            gauge.final_level_m,
            level_m - 0.02..=level_m + 0.02,
        )
    });
    let mut checks: Vec<_> = levels.collect();
    let (frame, peaks) = (run.setup.frame, &run.state()?.records().peak);
    let eastern = frame.block([1500.0, 0.0, 2000.0, 2000.0]).cells().map(|pos| peaks[pos]).max().unwrap_or(0);
    checks.push(Check::new("Peak depth in the hollows at x = 1750, m", to_metres(eastern), 0.0..=0.0));
    checks.push(Check::new("Stored, m³", run.volumes()?.present, 97_199.0..=97_201.0));
    let plot = Plot {
        title: "EA Test 2: hollows",
        x: Axis("Time, h", 0.0..=64.0),
        y: Axis("Level in seven hollows, m", 8.0..=9.8),
        curves: gauge_curves(run, 2, HOUR_S),
        expected: LEVELS_M.map(|level_m| vec![[44.0, level_m], [49.0, level_m]]).into(),
    };
    Ok((checks, Some(plot)))
}

pub(super) fn plain(bench: &mut Bench) -> Findings {
    /// For each gauge, the span of the published models' arrival in minutes and of their peak depth in metres.
    const BANDS: [([f64; 2], [f64; 2]); 4] = [
        ([8.0, 11.0], [0.295, 0.333]),
        ([25.0, 32.0], [0.210, 0.228]),
        ([52.0, 62.0], [0.168, 0.182]),
        ([54.0, 66.0], [0.164, 0.178]),
    ];
    let run = &mut bench.built_in("ea-test-4")?;
    bench.finish(run, |_| Ok(()))?;
    let (mut checks, mut expected) = (Vec::new(), Vec::new());
    for (gauge, ([early, late], [low, high])) in run.logs().gauges.iter().zip(BANDS) {
        let arrival = gauge.arrival_s.map_or(f64::INFINITY, |arrival_s| arrival_s / MINUTE_S);
        checks.push(Check::new(format!("Arrival at ({}), min", gauge.name), arrival, early..=late));
        checks.push(Check::new(format!("Peak depth at ({}), m", gauge.name), gauge.peak_depth_m, low..=high));
        expected.extend([vec![[early, 0.01], [late, 0.01]], vec![[242.0, low], [242.0, high]]]);
    }
    let plot = Plot {
        title: "EA Test 4: a flat plain",
        x: Axis("Time, min", 0.0..=330.0),
        y: Axis("Depth at four gauges, m", 0.0..=0.4),
        curves: gauge_curves(run, 1, MINUTE_S),
        expected,
    };
    Ok((checks, Some(plot)))
}
