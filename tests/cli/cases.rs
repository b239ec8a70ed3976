//! The inputs in `tests/cases`. Each stands for a kind of fault, and has one right answer.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{polder_age, refuses, succeeds};

/// How `flood` went.
struct Flood {
    json: Value,
    notices: String,
    out: TempDir,
}

fn command(arguments: &str) -> Command {
    let mut command = polder_age(&["flood"]);
    command
        .args(arguments.split(' '))
        .current_dir(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases"));
    command
}

impl Flood {
    fn of(arguments: &str) -> Self {
        Self::by(&mut command(arguments))
    }

    fn by(command: &mut Command) -> Self {
        let out = TempDir::new().unwrap();
        let (json, notices) = succeeds(command.args(["--json", "--out"]).arg(out.path()));
        let json: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(json["mass_error"], 0);
        Self { json, notices, out }
    }

    fn number(&self, pointer: &str) -> f64 {
        self.json.pointer(pointer).and_then(Value::as_f64).unwrap()
    }

    fn grid(&self, name: &str) -> Vec<Vec<f64>> {
        let text = std::fs::read_to_string(self.out.path().join(name)).unwrap();
        let rows = text.lines().filter(|line| !line.starts_with(char::is_alphabetic));
        rows.map(|row| row.split_whitespace().map(|word| word.parse().unwrap()).collect()).collect()
    }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

#[test]
fn water_stands_as_deep_as_the_textbooks_say() {
    for (case, [row, column], depth_m, tolerance_m) in [
        ("steep-channel", [0, 30], 0.519, 0.001),
        ("rain-on-slope", [0, 50], 0.0059, 0.0001),
        ("diagonal-slope", [50, 50], 0.0927, 0.001),
        ("diagonal-weir", [9, 8], 3.2, 0.002),
        ("weir-pool", [0, 1], 3.2, 0.001),
        ("weir-pool", [0, 4], 3.2, 0.001),
        ("dam-break", [0, 500], 0.444, 0.002),
        // Friction holds the 1 cm front at 291 m, 28 m short of Ritter's, and cells of 1 m cost another 11.
        ("dam-break", [0, 500 + 280], 0.01, 0.002),
        ("seiche", [0, 0], 10.02, 0.002),
    ] {
        let found_m = Flood::of(&format!("water/{case}/scene.toml")).grid("final_depth.asc")[row][column];
        assert!((found_m - depth_m).abs() <= tolerance_m, "{case}: {found_m} m, not {depth_m}");
    }
    let canal = &Flood::of("water/canal-loss/scene.toml").grid("final_depth.asc")[0];
    assert_near(canal[100] - canal[900], 0.000_58, 0.000_3);
}

#[test]
fn a_walled_pond_changes_no_run_off() {
    let [with, without] = ["scene", "without"]
        .map(|name| Flood::of(&format!("water/remote-pond/{name}.toml")).number("/volume_m3/removed"));
    assert_near(with, without, 0.001 * without);
}

#[test]
fn a_bay_stops_sloshing() {
    let [before, after] =
        [11, 12].map(|hours| Flood::of(&format!("water/never-rests/bay.toml --hours {hours}")));
    assert_near(after.number("/volume_m3/final"), before.number("/volume_m3/final"), 0.5);
    assert_near(after.number("/gauges/0/final_level_m"), 0.0, 0.0001);
}

#[test]
fn the_sea_rises_without_a_wave() {
    let depths = Flood::of("scenes/sea-level-wave/coast.asc --sea-level 2.5 --hours 6").grid("max_depth.asc");
    assert!(depths.iter().all(|row| row[60..].iter().all(|&depth| depth == 0.0) && row[59] < 2.76));
}

#[test]
fn works_do_what_they_say() {
    assert!(Flood::of("scenes/breach-sill/scene.toml").json["gauges"][0]["arrival_s"].is_null());
    let [twin, double] = ["twin", "double"].map(|name| Flood::of(&format!("scenes/twin-pumps/{name}.toml")));
    assert_eq!(twin.json["state_hash"], double.json["state_hash"]);
    assert_near(Flood::of("scenes/sloping-brook/scene.toml").number("/gauges/0/final_level_m"), 10.0, 0.1);
}

#[test]
fn a_steady_flow_stays_steady_when_it_is_resumed() {
    let first = Flood::of("scenes/restart/scene.toml --hours 2");
    let second = Flood::by(command("scenes/restart/scene.toml --hours 2.02 --resume").arg(first.out.path()));
    let (before, after) = (first.grid("final_depth.asc"), second.grid("final_depth.asc"));
    assert_near(after[2][1], before[2][1], 0.0001);
    assert_near(after[2][50], 0.539, 0.002);
}

#[test]
fn what_has_no_effect_gets_a_notice() {
    for (scene, words) in [
        ("roof-rain/scene", "10 m³ of rain"),
        ("no-effect/latebreach", "the run ends at 600 s"),
        ("no-effect/edgedike", "on the grid's edge"),
        ("no-effect/lowsea", "never rises above its ground"),
        ("no-effect/two_seas", "replaces an earlier"),
        ("no-effect/sea_then_drain", "replaces an earlier"),
    ] {
        let notices = Flood::of(&format!("scenes/{scene}.toml")).notices;
        assert!(notices.contains(words), "{scene}: {notices}");
    }
    refuses(&mut command("scenes/misplaced-key/scene.toml"), "[[breach]] has no such key");
}

#[test]
fn scenes_from_windows_open() {
    let [one, other] = ["bs2", "bs3"].map(|name| Flood::of(&format!("scenes/windows-path/{name}.toml")));
    assert_eq!(one.json["state_hash"], other.json["state_hash"]);
    assert_eq!(
        Flood::of("scenes/windows-text/cp1252.toml").json["gauges"][0]["name"],
        "’s-Gravenzande – kërk €"
    );
}

#[test]
fn elevation_files_open_in_true_metres() {
    let flood = |file: &str| command(&format!("rasters/{file} --sea-level 11 --hours 0.01"));
    for (file, expected, notice) in [
        ("heights-in-feet-by-crs/dem.tif", [10.0, 3.048, 10.211, 0.0], "0.3048 m"),
        ("prj-heights-in-feet/dem.asc", [10.0, 3.048, 10.211, 0.0], "0.3048 m"),
        ("feet-by-epsg-code/dem.tif", [3.048, 10.0, 33.5, 0.0], "0.3048 m"),
        ("mask-band/dem.tif", [10.0, 11.5, 33.5, 3.0], ""),
        ("nodata-in-aux-xml/dem.tif", [10.0, 11.5, 33.5, 3.0], ""),
        ("world-mercator/dem.tif", [6.144, 10.0, 33.5, 0.0], "stretches lengths"),
        ("degrees/dem.tif", [68.264, 50.0, 50.0, 0.0], "in degrees"),
        ("degrees/dem.asc", [57.228, 10.0, 33.5, 0.0], "in degrees"),
        ("nearly-square/dem.tif", [90.0, 10.0, 33.5, 0.0], "taken as squares"),
        ("zstd-lerc/zstd.tif", [10.0, 10.0, 33.5, 0.0], ""),
    ] {
        let result = Flood::by(&mut flood(file));
        let found =
            ["/cell_size_m", "/bed_min_m", "/bed_max_m", "/nodata_cells"].map(|key| result.number(key));
        assert!(
            found.iter().zip(expected).all(|(found, right)| (found - right).abs() < 0.001),
            "{file}: {found:?}"
        );
        assert!(result.notices.contains(notice), "{file}: {}", result.notices);
    }
    refuses(&mut flood("zstd-lerc/lerc.tif"), "compressed with LERC");
    refuses(&mut flood("other-header-advice/dem.grd"), "nor an ESRI ASCII grid");
}
