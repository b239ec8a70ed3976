//! Steady flows from the textbooks, each over a range of slopes, cells and depths.

use super::plot::{Axis, Plot};
use super::{
    Bench, Check, Findings, GRAVITY, depth_at, depths, dry, middle_row, root_between, root_mean_square,
};
use crate::lab::problem::Result;
use crate::lab::units::HOUR_S;

/// Manning's law for a discharge a metre.
fn normal_depth_m(discharge: f64, manning: f64, slope: f64) -> f64 {
    (discharge * manning / slope.sqrt()).powf(0.6)
}

/// A broad weir's discharge a metre.
fn weir_law(head_m: f64) -> f64 {
    1.705 * head_m.powf(1.5)
}

pub(super) fn uniform_flow(bench: &mut Bench) -> Findings {
    let (mut ratios, mut outlet, mut points) = (Vec::new(), Vec::new(), Vec::new());
    // At 1 m²/s and n = 0.03 these give Froude numbers from 0.17 to 1.6.
    for slope in [0.0002, 0.001, 0.003, 0.005, 0.008, 0.0115, 0.016, 0.023, 0.033] {
        let normal_m = normal_depth_m(1.0, 0.03, slope);
        for (cells, cell_m) in [(300, 1.0), (60, 5.0), (60, 50.0)] {
            let length = f64::from(cells) * cell_m;
            let keys = format!(
                "duration_s = {}\nmanning = 0.03\ninflow = [{{ area = [0, 0, {cell_m}, {cell_m}], series = [[0, {cell_m}]] }}]\n\
                 outflow = [{{ area = [{}, 0, {length}, {cell_m}], slope = {slope} }}]",
                20.0 * length * normal_m,
                length - cell_m
            );
            let mut run = bench.run([cells, 1], cell_m, &keys, |[x, _]| dry(slope * (length - x)))?;
            let depth_m = depth_at(&mut run, [length / 2.0, 0.0])?;
            ratios.push(depth_m / normal_m);
            outlet.push(depth_at(&mut run, [length - 1.5 * cell_m, 0.0])? / normal_m);
            points.extend((cell_m == 5.0).then_some([100.0 * slope, depth_m]));
        }
    }
    let law = (1..=170)
        .map(|step| f64::from(step) / 50.0)
        .map(|percent| [percent, normal_depth_m(1.0, 0.03, percent / 100.0)]);
    let plot = Plot {
        title: "Uniform flow",
        x: Axis("Slope, %", 0.0..=3.5),
        y: Axis("Depth at 1 m²/s, m", 0.0..=1.7),
        curves: vec![("Computed".into(), points)],
        expected: vec![law.collect()],
    };
    let checks = vec![
        Check::worst("Depth at Froude 0.17 to 1.6, on cells of 1 to 50 m", ratios, 0.5),
        Check::worst("The same beside the outflow", outlet, 0.5),
    ];
    Ok((checks, Some(plot)))
}

pub(super) fn rain_on_a_slope(bench: &mut Bench) -> Findings {
    let mut ratios = Vec::new();
    for (slope, cell_m) in
        [0.01, 0.05, 0.15, 0.5].into_iter().flat_map(|slope| [0.5, 2.0, 30.0].map(|it| (slope, it)))
    {
        let (length, rain) = (100.0 * cell_m, 0.05 / HOUR_S);
        let depth_m = |x: f64| normal_depth_m(rain * x, 0.03, slope);
        let keys = format!(
            "duration_s = {}\nmanning = 0.03\nrain = [{{ series = [[0, 50]] }}]\ndrain = [{{ area = [{length}, 0, 1e6, 1e6] }}]",
            3.0 * depth_m(length) / rain
        );
        let mut run = bench.run([101, 1], cell_m, &keys, |[x, _]| dry(slope * (length - x)))?;
        ratios.push(depth_at(&mut run, [50.5 * cell_m, 0.0])? / depth_m(50.5 * cell_m));
    }
    Ok((
        vec![Check::worst("Depth at mid-slope, on slopes of 1 to 50% and cells of 0.5 to 30 m", ratios, 2.0)],
        None,
    ))
}

pub(super) fn remote_pond(bench: &mut Bench) -> Findings {
    let mut run_off = |rain: f64, pond_m: f64| -> Result<f64> {
        let keys = format!(
            "duration_s = 7200\nmanning = 0.1\nrain = [{{ area = [0, 4, 100, 6], series = [[0, {rain}]] }}]\n\
             drain = [{{ area = [100, 4, 102, 6] }}]"
        );
        let ground = |[x, y]: [f64; 2]| match y {
            ..2.0 => [-pond_m, 0.0],
            ..4.0 => dry(f64::NAN),
            _ => dry(1.0 - 0.005 * x),
        };
        Ok(bench.run([51, 3], 2.0, &keys, ground)?.volumes()?.removed)
    };
    let mut ratios = Vec::new();
    for rain in [1.0, 5.0] {
        let alone = run_off(rain, 0.0)?;
        for pond_m in [5.0, 50.0] {
            ratios.push(run_off(rain, pond_m)? / alone);
        }
    }
    Ok((
        vec![Check::worst(
            "Run-off of 1 and 5 mm/h beside a walled pond of 5 and 50 m, against none",
            ratios,
            1.0,
        )],
        None,
    ))
}

/// Rain on a wide plane runs straight down it, whichever way that is.
pub(super) fn slanted_flow(bench: &mut Bench) -> Findings {
    let mut ratios = Vec::new();
    for degrees in [0.0_f64, 15.0, 30.0, 45.0] {
        let ((sin, cos), slope, rain) = (degrees.to_radians().sin_cos(), 0.01, 0.5 / HOUR_S);
        let keys = "duration_s = 2400\nmanning = 0.03\nrain = [{ series = [[0, 500]] }]\n\
                    drain = [{ area = [[395, 0, 400, 750], [0, 745, 400, 750]] }]";
        let mut run = bench.run([80, 150], 5.0, keys, |[x, y]| dry(-slope * (x * cos + y * sin)))?;
        // This far north, the water has all come from the western edge. The drains are too far off to draw it.
        let [x, y] = [302.5, 552.5];
        ratios.push(depth_at(&mut run, [x, y])? / normal_depth_m(rain * x / cos, 0.03, slope));
    }
    Ok((vec![Check::worst("Depth of a sheet that runs at 0 to 45° to the grid", ratios, 2.0)], None))
}

pub(super) fn slanted_weir(bench: &mut Bench) -> Findings {
    let (mut ratios, mut pools) = (Vec::new(), Vec::new());
    for (cell_m, head_m) in [(5.0_f64, 0.05_f64), (5.0, 0.2), (5.0, 1.0), (0.5, 0.2), (50.0, 0.2)] {
        for shift in [0.0, 5.0, 12.0, 20.0] {
            let [side, west, east] =
                [20.0, 20.0 - shift / 2.0, 20.0 + shift / 2.0].map(|cells| cells * cell_m);
            let (length, rise_s) = (side.hypot(east - west), 60.0 * cell_m);
            let keys = format!(
                "duration_s = {}\nmanning = 0.02\ndike = [{{ line = [[{west}, 0], [{east}, {side}]], crest_m = 6 }}]\n\
                 inflow = [{{ area = [0, 0, {}, {side}], series = [[0, 0], [{rise_s}, {}]] }}]\n\
                 drain = [{{ area = [{}, 0, 1e6, 1e6] }}]",
                rise_s + 200.0 * cell_m / head_m.sqrt(),
                2.0 * cell_m,
                weir_law(head_m) * length,
                34.0 * cell_m
            );
            let pool = |[x, y]: [f64; 2]| {
                [0.0, if x < west + (east - west) * y / side - cell_m { 6.0 } else { 0.0 }]
            };
            let mut run = bench.run([36, 20], cell_m, &keys, pool)?;
            let [far_m, near_m] = [3.5, 19.5].map(|cells| depth_at(&mut run, [cells * cell_m, side / 2.0]));
            let (far_m, near_m) = (far_m?, near_m?);
            ratios.push(weir_law(head_m) / weir_law(far_m - 6.0));
            pools.extend((shift == 0.0).then_some((near_m - 6.0) / (far_m - 6.0)));
        }
    }
    let checks = vec![
        Check::worst(
            "Discharge against 1.705·H^1.5: at 0 to 45°, H from 0.05 to 1 m, cells of 0.5 to 50 m",
            ratios,
            2.0,
        ),
        Check::worst("Head in the cell before the crest, against that far upstream", pools, 1.0),
    ];
    Ok((checks, None))
}

/// A bank in the ground itself has no weir law, only the equations. These bands state what a coarse bank costs.
pub(super) fn earth_bank(bench: &mut Bench) -> Findings {
    let mut ratio = |crest_cells: f64, slope_cells: f64| -> Result<f64> {
        let cells = (crest_cells + 2.0 * slope_cells) as i32 + 30;
        let keys = format!(
            "duration_s = 900\nmanning = 0\nsea = [{{ area = [0, 0, 1, 1], series = [[0, 3], [200, 3.3]] }}]\n\
             drain = [{{ area = [{}, 0, 1e6, 1] }}]\nsection = [{{ name = \"\", line = [[10, 0], [10, 1]] }}]",
            cells - 8
        );
        let ground = |[x, _]: [f64; 2]| {
            let aside = (x - 20.0 - slope_cells - crest_cells / 2.0).abs() - crest_cells / 2.0;
            [
                3.0 * (1.0 - aside / slope_cells.max(1e-9)).clamp(0.0, 1.0),
                if x < 20.0 + slope_cells { 3.0 } else { 0.0 },
            ]
        };
        Ok(bench.run([cells, 1], 1.0, &keys, ground)?.logs().sections[0].final_m3_s / weir_law(0.3))
    };
    let mut checks = Vec::new();
    for (crest, slope, band) in
        [(1.0, 0.0, 1.0..=1.35), (3.0, 2.0, 0.9..=1.1), (16.0, 0.0, 0.8..=1.0), (24.0, 96.0, 0.95..=1.05)]
    {
        let what =
            format!("Discharge over 1.705·H^1.5, with {crest} cells on the crest and {slope} on each slope");
        checks.push(Check::new(what, ratio(crest, slope)?, band));
    }
    Ok((checks, None))
}

pub(super) fn canal_loss(bench: &mut Bench) -> Findings {
    let mut checks = Vec::new();
    for cell_m in [0.5, 10.0] {
        let keys = format!(
            "duration_s = 14400\nmanning = 0.025\ninflow = [{{ area = [0, 0, 10, {cell_m}], series = [[0, 0], [3600, {}]] }}]\n\
             sea = [{{ area = [{}, 0, 500, {cell_m}], series = [[0, 0]] }}]\n\
             gauge = [{{ name = \"up\", at = [50, 0] }}, {{ name = \"down\", at = [450, 0] }}]",
            0.3 * cell_m,
            500.0 - cell_m
        );
        let run = bench.run([(500.0 / cell_m) as i32, 1], cell_m, &keys, |_| [-3.0, 0.0])?;
        // The canal still rings a little, so this is the mean of the last hour.
        let [up, down] =
            [0, 1].map(|gauge| run.logs().gauges[gauge].curve.iter().filter(|point| point[0] > 3.0 * HOUR_S));
        let losses = Vec::from_iter(up.zip(down).map(|(up, down)| 1e3 * (up[2] - down[2])));
        let what = format!("Head lost over 400 m at 0.1 m/s on cells of {cell_m} m, mm");
        checks.push(Check::new(what, losses.iter().sum::<f64>() / losses.len() as f64, 0.55..=0.61));
    }
    Ok((checks, None))
}

/// MacDonald's method: the ground is made to fit a chosen depth, which is then the exact answer.
pub(super) fn backwater(bench: &mut Bench) -> Findings {
    let depth_m = |x: f64| 0.9 + 0.35 * (-(x / 250.0 - 2.0).powi(2)).exp();
    let ground_m = |x: f64| {
        let part = |step: i32| x + (1000.0 - x) * (f64::from(step) + 0.5) / 400.0;
        let friction_m: f64 =
            (0..400).map(|step| 0.06_f64.powi(2) / depth_m(part(step)).powf(10.0 / 3.0)).sum();
        friction_m * (1000.0 - x) / 400.0 - depth_m(x) - 2.0 / (GRAVITY * depth_m(x).powi(2))
    };
    let mut errors_mm = Vec::new();
    for cell_m in [16.0, 4.0, 1.0] {
        let (cells, length) = (1024.0 / cell_m, 1024.0 - cell_m / 2.0);
        let keys = format!(
            "duration_s = 3000\nmanning = 0.03\ninflow = [{{ area = [0, 0, {cell_m}, {cell_m}], series = [[0, {}]] }}]\n\
             sea = [{{ area = [{length}, 0, 1024, {cell_m}], series = [[0, {}]] }}]",
            2.0 * cell_m,
            ground_m(length) + depth_m(length)
        );
        let mut run =
            bench.run([cells as i32, 1], cell_m, &keys, |[x, _]| [ground_m(x), ground_m(x) + depth_m(x)])?;
        let inner = depths(&mut run)?.into_iter().filter(|[x, _]| (100.0..900.0).contains(x));
        errors_mm.push((cell_m, 1e3 * root_mean_square(inner.map(|[x, found_m]| found_m - depth_m(x)))));
    }
    Ok((converging("RMSE of depth", "mm", &errors_mm, 40.0, 0.35), None))
}

/// Checks that an error starts below `first`, and that each finer grid leaves at most a `share` of it.
pub(super) fn converging(
    what: &str,
    unit: &str,
    errors: &[(f64, f64)],
    first: f64,
    share: f64,
) -> Vec<Check> {
    let bounds = [first].into_iter().chain(errors.iter().map(|(_, error)| share * error));
    let check = |(&(cell_m, error), most): (&(f64, f64), f64)| {
        Check::new(format!("{what} on cells of {cell_m} m, {unit}"), error, 0.0..=most)
    };
    errors.iter().zip(bounds).map(check).collect()
}

pub(super) fn bump(bench: &mut Bench) -> Findings {
    const DISCHARGE: f64 = 0.18;
    let ground_m = |x: f64| (0.2 - 0.05 * (x - 10.0).powi(2)).max(0.0);
    let energy_m = |depth_m: f64| depth_m + DISCHARGE.powi(2) / (2.0 * GRAVITY * depth_m * depth_m);
    let momentum = |depth_m: f64| DISCHARGE.powi(2) / depth_m + GRAVITY * depth_m * depth_m / 2.0;
    let critical_m = (DISCHARGE.powi(2) / GRAVITY).cbrt();
    let depth_for = |x: f64, head_m: f64, end_m: f64| {
        root_between([critical_m, end_m], |it| energy_m(it) + ground_m(x) - head_m)
    };
    let (upstream_m, downstream_m) = (0.2 + energy_m(critical_m), energy_m(0.33));
    let jump = root_between([11.3, 12.0], |x| {
        momentum(depth_for(x, upstream_m, 1e-3)) - momentum(depth_for(x, downstream_m, 1.0))
    });
    let level_m = |x: f64| {
        ground_m(x)
            + if x < jump {
                depth_for(x, upstream_m, if x < 10.0 { 1.0 } else { 1e-3 })
            } else {
                depth_for(x, downstream_m, 1.0)
            }
    };

    let (mut errors_mm, mut levels) = (Vec::new(), Vec::new());
    for cell_m in [0.1, 0.025] {
        let keys = format!(
            "duration_s = 300\nmanning = 0\ninflow = [{{ area = [0, 0, {cell_m}, {cell_m}], series = [[0, 0], [20, {}]] }}]\n\
             sea = [{{ area = [{}, 0, 25, 1], series = [[0, 0.33]] }}]",
            DISCHARGE * cell_m,
            25.0 - cell_m
        );
        let mut run = bench.run([(25.0 / cell_m) as i32, 1], cell_m, &keys, |[x, _]| [ground_m(x), 0.33])?;
        levels = middle_row(&mut run, |field, pos| field.level(pos))?.split_off(4);
        let sum: f64 = levels.iter().map(|&[x, found_m]| (found_m - level_m(x)).abs()).sum();
        errors_mm.push((cell_m, 1e3 * sum / levels.len() as f64));
    }
    let steepest = levels
        .windows(2)
        .max_by(|one, other| (one[1][1] - one[0][1]).total_cmp(&(other[1][1] - other[0][1])));
    let mut checks = converging("Mean error of level", "mm", &errors_mm, 10.0, 0.5);
    checks.push(Check::new(
        "Place of the jump, m",
        steepest.map_or(0.0, |pair| pair[0][0].midpoint(pair[1][0])),
        jump - 0.1..=jump + 0.1,
    ));
    let plot = Plot {
        title: "A jump behind a bump",
        x: Axis("Distance, m", 5.0..=16.0),
        y: Axis("Height, m", 0.0..=0.5),
        expected: vec![levels.iter().map(|&[x, _]| [x, level_m(x)]).collect()],
        curves: vec![
            ("Surface".into(), levels.clone()),
            ("Ground".into(), levels.iter().map(|&[x, _]| [x, ground_m(x)]).collect()),
        ],
    };
    Ok((checks, Some(plot)))
}
