use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::grid::Pos;
use crate::lab::scene::tests::EVERY_KEY;
use crate::lab::scene::{Brush, Overrides, Series, Weather};
use crate::lab::units::HOUR_S;

/// The area of the flume, which is flat: 200 × 80 m in cells of 5 m.
const FLUME_M2: f64 = 16_000.0;
/// A dike across the flume's middle, with a gauge on either side.
const TWO_BASINS: &str = "[[dike]]\nline = [[100, 0], [100, 80]]\ncrest_m = 3\n\
                          [[gauge]]\nname = \"west\"\nat = [50, 40]\n[[gauge]]\nname = \"east\"\nat = [150, 40]\n";

fn flume_on(solver: SolverChoice, duration_s: f64, rest: &str) -> Run {
    let text = format!("dem = \"builtin:flume\"\nduration_s = {duration_s:?}\n{rest}");
    Run::start(Scene::from_text(&text, Path::new(""), "test", &Overrides::default()).unwrap(), solver)
        .unwrap()
}

fn finished(mut run: Run) -> Run {
    run.finish(|_| Ok(())).unwrap();
    assert_eq!(run.volumes().unwrap().error, 0);
    run
}

fn flume(duration_s: f64, rest: &str) -> Run {
    finished(flume_on(SolverChoice::Cpu, duration_s, rest))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[test]
fn any_inflow_adds_its_integral_and_the_run_ends_on_time() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for _ in 0..25 {
        let mut time_s = rng.random_range(-50.0..50.0);
        let knots: Vec<[f64; 2]> = (0..rng.random_range(1..8))
            .map(|_| {
                time_s += rng.random_range(0.0_f64..6.0).powi(3).floor();
                [time_s, rng.random_range(0.0..8.0)]
            })
            .collect();
        let duration_s = rng.random_range(0.1_f64..9.0).powi(3);
        let mut run = flume(duration_s, &format!("[[inflow]]\narea = [0, 30, 10, 45]\nseries = {knots:?}"));
        // Each of the six cells may still be owed a fraction of a unit.
        let owed = 6.0 * 25.0 * to_metres(1);
        assert_near(
            run.volumes().unwrap().added,
            Series::new(knots).unwrap().integral(0.0, duration_s),
            owed,
        );
        assert_eq!(run.time_s(), duration_s);
        assert_near(run.simulation.seconds_at(run.account.passes as u32), duration_s, 1e-9);
    }
}

#[test]
fn the_lightest_rain_is_not_rounded_away() {
    let mut run = flume(10.0 * HOUR_S, "[[rain]]\nseries = [[0, 0.1]]");
    assert_near(run.volumes().unwrap().present, 0.001 * FLUME_M2, to_metres(1) * FLUME_M2);
}

#[test]
fn no_water_comes_before_its_series_says() {
    let run = flume(
        2000.0,
        "[[inflow]]\narea = [0, 0, 5, 5]\nseries = [[1000, 0], [1000, 1]]\n[[gauge]]\nname = \"a\"\nat = [2, 2]",
    );
    assert_near(run.logs().gauges[0].arrival_s.unwrap(), 1001.0, 1.0);
}

#[test]
fn the_time_step_is_stable_in_every_batch() {
    let sea = "[[sea]]\narea = [0, 0, 5, 80]\nseries = [[100, 0], [400, 6], [800, 6], [1000, 0]]";
    let mut run = flume_on(SolverChoice::Cpu, 2000.0, sea);
    let mut steps = Vec::new();
    run.finish(|run| {
        steps.push(run.physics.dt_s());
        assert!(run.physics.dt_s() <= 1.02 * Physics::stable_dt(5.0, to_metres(run.report.deepest)));
        Ok(())
    })
    .unwrap();
    let shortest = steps.iter().copied().fold(f64::MAX, f64::min);
    assert!(
        steps[0] > 5.0 * shortest && steps[steps.len() - 1] > 3.0 * shortest,
        "it follows the depth both ways"
    );
}

#[test]
fn a_rough_zone_slows_the_water_as_a_rough_scene_does() {
    let arrival_s = |keys: &str| {
        let rest =
            "[[inflow]]\narea = [0, 0, 5, 80]\nseries = [[0, 4]]\n[[gauge]]\nname = \"far\"\nat = [190, 40]";
        flume(3000.0, &format!("{keys}\n{rest}")).logs().gauges[0].arrival_s.unwrap()
    };
    let (smooth_s, rough_s) = (arrival_s("manning = 0.03"), arrival_s("manning = 0.12"));
    assert!(rough_s > 1.4 * smooth_s, "{rough_s} against {smooth_s}");
    let zoned_s = arrival_s("manning = 0.03\n[[roughness]]\narea = [0, 0, 200, 80]\nmanning = 0.12");
    assert_near(zoned_s, rough_s, 0.01 * rough_s);
}

#[test]
fn a_dike_holds_until_the_second_of_its_breach() {
    let run = flume(
        1500.0,
        &format!(
            "{TWO_BASINS}[[sea]]\narea = [0, 0, 5, 80]\nseries = [[0, 0], [300, 1]]\n\
             [[breach]]\narea = [95, 30, 105, 50]\nat_s = 500.5\n[[gauge]]\nname = \"gap\"\nat = [102, 42]"
        ),
    );
    assert_near(run.logs().gauges[2].arrival_s.unwrap(), 501.5, 1.0);
    assert_near(run.logs().gauges[1].final_level_m, 1.0, 0.05);
}

#[test]
fn a_sluice_lets_water_out_and_not_back() {
    let run = flume(
        4000.0,
        &format!(
            "initial_level_m = 1\n{TWO_BASINS}[[sluice]]\narea = [95, 20, 105, 60]\ntowards = \"west\"\n\
             [[sea]]\narea = [0, 0, 5, 80]\nseries = [[0, 1], [1500, 0.4], [2000, 0.4], [3500, 2]]"
        ),
    );
    assert_near(run.logs().gauges[0].final_level_m, 2.0, 0.05);
    assert_near(run.logs().gauges[1].final_level_m, 0.4, 0.03);
}

#[test]
fn a_pump_moves_its_capacity_however_small_and_stops_at_its_lift() {
    let east_m3 = |capacity: f64, area: &str, lift: &str| {
        let pump = format!("[[pump]]\narea = {area}\ntowards = \"east\"\nseries = [[0, {capacity}]]\n{lift}");
        let mut run = flume(2000.0, &format!("initial_level_m = 1\n{TWO_BASINS}{pump}"));
        let field = run.field().unwrap();
        let water: i64 = field.depth.positions().filter(|pos| pos.x >= 20).map(|pos| field.water(pos)).sum();
        water as f64 * field.volume_unit_m() * 25.0 - FLUME_M2 / 2.0
    };
    assert_near(east_m3(1.0, "[95, 30, 100, 40]", ""), 2000.0, 0.1);
    assert_near(east_m3(1.0, "[85, 30, 115, 40]", ""), 2000.0, 0.1);
    assert_near(east_m3(0.0003, "[95, 30, 100, 35]", ""), 0.6, 0.01);
    assert_near(east_m3(1.0, "[95, 30, 100, 40]", "lift_m = 0.2"), 0.1 * FLUME_M2 / 2.0, 60.0);
}

#[test]
fn painting_and_weather_enter_the_ledger() {
    let mut run = flume_on(SolverChoice::Cpu, HOUR_S, "");
    let brush = Brush { centre: Pos::new(1, 1), radius: 4 };
    run.edit(&[Edit::Water(brush, 1.0), Edit::Ground(brush, 2.0), Edit::Water(brush, -0.5)]).unwrap();
    let Volumes { added, removed, present, error, .. } = run.volumes().unwrap();
    assert!(error == 0 && removed > 0.0);
    assert_near(added, 2.0 * removed, 0.1);

    run.edit(&[Edit::Weather(Weather { rain: 10.0, ..Weather::default() })]).unwrap();
    assert_near(finished(run).volumes().unwrap().present, present + 0.01 * FLUME_M2, 0.3);
}

#[test]
fn a_race_fails_at_the_first_cell_that_differs() {
    let rain = "[[rain]]\nseries = [[0, 50]]";
    let mut runs = [SolverChoice::Reference, SolverChoice::Cpu].map(|solver| flume_on(solver, 600.0, rain));
    let mut race = Race { runs: runs.each_mut().into() };
    assert_eq!(race.step().unwrap(), None);
    race.runs[1].edit(&[Edit::Water(Brush { centre: Pos::new(3, 2), radius: 0 }, to_metres(1))]).unwrap();
    assert_eq!(race.difference().unwrap().unwrap().cell, Some(Pos::new(3, 2)));
    assert!(race.step().unwrap().is_some());
}

#[test]
fn the_soil_takes_its_rate_or_what_there_is() {
    let soaked_m = |rain: f64| {
        let keys = format!("[[rain]]\nseries = [[0, {rain}]]\n[[infiltration]]\nmm_per_h = 10");
        let volumes = flume(HOUR_S, &keys).volumes().unwrap();
        assert_eq!(volumes.infiltrated, volumes.removed);
        volumes.infiltrated / FLUME_M2
    };
    assert_near(soaked_m(30.0), 0.010, 3e-5);
    assert_near(soaked_m(4.0), 0.004, 3e-5);
}

#[test]
fn a_section_measures_to_its_right_at_the_chosen_interval() {
    let run = flume(
        3000.0,
        "output_interval_s = 700\n[[inflow]]\narea = [0, 0, 5, 80]\nseries = [[0, 8]]\n[[drain]]\narea = [195, 0, 200, 80]\n\
         [[section]]\nname = 'north'\nline = [[50, 0], [90, 80]]\n[[section]]\nname = 'south'\nline = [[90, 80], [50, 0]]",
    );
    let [north, south] = [0, 1].map(|at| &run.logs().sections[at]);
    assert_near(north.final_m3_s, 8.0, 0.01);
    assert_near(south.final_m3_s, -8.0, 0.01);
    assert_eq!(
        Vec::from_iter(north.curve.iter().map(|row| row[0])),
        [0.0, 700.0, 1400.0, 2100.0, 2800.0, 3000.0]
    );
}

#[test]
fn a_breach_grows_to_the_size_of_a_sudden_one() {
    let discharges = |grows_s: f64| {
        let keys = format!(
            "output_interval_s = 100\n{TWO_BASINS}[[sea]]\narea = [0, 0, 90, 80]\nseries = [[0, 0], [100, 2]]\n\
             [[drain]]\narea = [105, 0, 200, 80]\n[[section]]\nname = 'gap'\nline = [[100, 0], [100, 80]]\n\
             [[breach]]\narea = [95, 20, 105, 60]\nat_s = 200\nsill_m = 0.5\ngrows_s = {grows_s}"
        );
        Vec::from_iter(flume(1500.0, &keys).logs().sections[0].curve.iter().map(|row| row[1]))
    };
    let (sudden, growing) = (discharges(0.0), discharges(1000.0));
    assert!(growing[..13].is_sorted() && growing[8] > 0.0 && growing[8] < 0.3 * sudden[8], "{growing:?}");
    assert_near(growing[15], sudden[15], 0.01 * sudden[15]);
    assert_near(sudden[15], 1.705 * 40.0 * 1.5_f64.powf(1.5), 5.0);
}

#[test]
fn the_inertial_scheme_says_when_and_where_its_cap_acts() {
    let notices = |scheme: &str| {
        let keys = format!(
            "scheme = '{scheme}'\nmanning = 0.01\n[[ground]]\narea = [0, 0, 20, 80]\nraise_m = 1\n\
             [[inflow]]\narea = [0, 0, 5, 80]\nseries = [[0, 0], [60, 40]]\n[[drain]]\narea = [195, 0, 200, 80]"
        );
        flume(300.0, &keys).take_notices()
    };
    let inertial = notices("inertial");
    assert!(inertial[0].starts_with("at 0:0") && inertial[0].contains("Froude 0.544"), "{inertial:?}");
    assert!(inertial[0].contains(" at x "), "{inertial:?}");
    assert!(!notices("full").concat().contains("Froude"));
}

fn every_key() -> Scene {
    Scene::from_text(EVERY_KEY, Path::new(""), "test", &Overrides::default()).unwrap()
}

fn until(time_s: f64) -> Run {
    let mut run = Run::start(every_key(), SolverChoice::Cpu).unwrap();
    while run.time_s() < time_s {
        run.step().unwrap();
    }
    run
}

#[test]
fn a_stored_or_forked_run_goes_on_exactly() {
    let mut whole = until(60.0);
    // Before the breach, while it grows, and after.
    for time_s in [1.0, 9.0, 30.0] {
        let (mut run, mut file) = (until(time_s), Vec::new());
        run.write_state(&mut file).unwrap();
        let resumed = Run::resume(every_key(), SolverChoice::Reference, Checkpoint::read(&file[..]).unwrap());
        for mut other in [resumed, run.fork(SolverChoice::Reference)].map(|it| finished(it.unwrap())) {
            assert!(other.state().unwrap() == whole.state().unwrap(), "from {time_s} s");
            assert_eq!(other.volumes().unwrap(), whole.volumes().unwrap());
            assert_eq!(other.logs().sections[0].curve, whole.logs().sections[0].curve);
        }
        assert!(Checkpoint::read(&file[..file.len() - 9]).is_err());
    }
}

#[test]
fn history_stays_bounded_when_a_run_goes_on() {
    let mut run = flume_on(SolverChoice::Cpu, 1000.0, "[[rain]]\nseries = [[0, 50]]");
    let mut history = History::new(&mut run, 10).unwrap();
    run.setup.duration_s = 20_000.0;
    run.finish(|run| history.record(run)).unwrap();
    let times: Vec<_> = history.frames().iter().map(|frame| frame.time_s).collect();
    assert!((6..=12).contains(&times.len()) && times.is_sorted(), "{times:?}");
    assert_eq!((times[0], times[times.len() - 1]), (0.0, 20_000.0));
}

#[test]
fn a_section_finds_the_dikes_that_it_crosses() {
    let snapshot = flume_on(SolverChoice::Cpu, 1.0, TWO_BASINS).snapshot(Snapshot::SHARP).unwrap();
    let across = |line| snapshot.dikes_across(line).collect::<Vec<_>>();
    assert_eq!(across([[50.0, 10.0], [175.0, 60.0]]), [(0.4, 3.0)]);
    assert_eq!(across([[50.0, 10.0], [50.0, 70.0]]), []);
}

#[test]
fn a_thinned_snapshot_keeps_its_place_on_the_map() {
    let mut run = flume_on(SolverChoice::Cpu, 1.0, "");
    run.edit(&[Edit::Water(Brush { centre: Pos::new(31, 4), radius: 0 }, 1.0)]).unwrap();
    let snapshot = run.snapshot(100).unwrap();
    assert_eq!((snapshot.frame.width, snapshot.frame.height), (14, 6));
    assert_eq!(snapshot.at([157.5, 57.5]).unwrap().1.depth_m, 1.0);
}
