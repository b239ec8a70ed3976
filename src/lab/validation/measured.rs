//! Floods that were measured. Their ground and their measurements belong to others, and are read from a folder.

use super::plot::{Axis, Plot};
use super::{Bench, Check, Findings, root_mean_square};
use crate::lab::limits::to_metres;
use crate::lab::problem::{Problem, Result};
use crate::lab::run::Run;
use crate::lab::scene::{Overrides, Scene, read_text};

impl Bench<'_> {
    /// Runs a scene on the files of one folder, and reads a table there whose rows have `N` numbers.
    fn measured<const N: usize>(
        &mut self,
        name: &str,
        scene: &str,
        table: &str,
    ) -> Result<(Run, Vec<[f64; N]>)> {
        let folder = self.data.join(name);
        let numbers = |line: &str| {
            line.split([',', '\t']).map(|word| word.trim().parse().ok()).collect::<Option<Vec<_>>>()
        };
        let rows = Vec::from_iter(
            read_text(&folder.join(table))?.lines().filter_map(|line| numbers(line)?.try_into().ok()),
        );
        if rows.is_empty() {
            return Err(Problem::new(format!("{table} holds no rows of {N} numbers")));
        }
        let mut run =
            Run::start(Scene::from_text(scene, &folder, name, &Overrides::default())?, self.solver)?;
        self.finish(&mut run, |_| Ok(()))?;
        Ok((run, rows))
    }
}

pub(super) fn merewether(bench: &mut Bench) -> Findings {
    let scene = include_str!("../../../assets/scenes/measured/merewether.toml");
    let (mut run, marks) = bench.measured("merewether", scene, "ObservationPoints.csv")?;
    let frame = run.setup.frame;
    let (_, peak_level) = run.state_with_levels()?;
    let error_m =
        |&[x, y, _, _, level_m, _]: &[f64; 6]| to_metres(peak_level(frame.nearest_cell([x, y]))) - level_m;
    let check = Check::new(
        "RMSE of the peak level at five marks, m",
        root_mean_square(marks.iter().map(error_m)),
        0.0..=0.17,
    );
    let mut points = Vec::from_iter(marks.iter().map(|mark| [mark[4], error_m(mark)]));
    points.sort_by(|one, other| one[0].total_cmp(&other[0]));
    let plot = Plot {
        title: "Merewether, 2007",
        x: Axis("Level of the mark, m", 18.0..=24.0),
        y: Axis("Computed less measured, m", -0.5..=0.5),
        curves: vec![("Five marks".into(), points)],
        expected: vec![vec![[18.0, 0.0], [24.0, 0.0]]],
    };
    Ok((vec![check], Some(plot)))
}

pub(super) fn monai(bench: &mut Bench) -> Findings {
    let scene = include_str!("../../../assets/scenes/measured/monai.toml");
    let (run, table) = bench.measured::<4>("monai", scene, "output_ch5-7-9.txt")?;
    let peak = |curve: &[[f64; 2]]| {
        curve.iter().copied().max_by(|one, other| one[1].total_cmp(&other[1])).unwrap_or_default()
    };
    let (mut checks, mut curves, mut expected) = (Vec::new(), Vec::new(), Vec::new());
    for (column, gauge) in (1..).zip(&run.logs().gauges) {
        let found = Vec::from_iter(gauge.curve.iter().map(|point| [point[0], 100.0 * point[2]]));
        let measured = Vec::from_iter(
            table.iter().filter(|row| row[0] <= run.time_s()).map(|row| [row[0], row[column]]),
        );
        let ([found_s, found_cm], [time_s, level_cm]) = (peak(&found), peak(&measured));
        checks.push(Check::new(
            format!("Peak at {}, cm", gauge.name),
            found_cm,
            0.85 * level_cm..=1.15 * level_cm,
        ));
        checks.push(Check::new(
            format!("Its time, against {time_s} s"),
            found_s,
            time_s - 0.4..=time_s + 0.4,
        ));
        curves.push((gauge.name.clone(), found));
        expected.push(vec![[time_s - 0.4, level_cm], [time_s + 0.4, level_cm]]);
    }
    let plot = Plot {
        title: "Monai Valley, with the measured peaks",
        x: Axis("Time, s", 10.0..=22.5),
        y: Axis("Level, cm", -1.5..=5.0),
        curves,
        expected,
    };
    Ok((checks, Some(plot)))
}
