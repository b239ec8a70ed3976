use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{polder_age, refuses, succeeds};

/// Four columns and three rows of 10 m: a low northern row, a bank with a gap in the data, and a low southern row.
const BED: &str = "ncols 4\nnrows 3\nxllcorner 1000.5\nyllcorner 2000\ncellsize 10\nNODATA_value -9999\n\
                   0 0 0 0\n5 -9999 5 5\n-1 -1 -1 -1\n";

/// 200 m³ into the northern row.
const SCENE: &str = r#"
dem = "bed.asc"
duration_s = 3600
manning = 0.05

[[inflow]]
area = [1000, 2020, 1010, 2030]
series = [[100, 0], [300, 1], [500, 0]]

[[gauge]]
name = "=north, <east>"
at = [1035, 2025]

[[gauge]]
name = "south"
at = [1035, 2005]
"#;

/// A folder that holds `in/bed.asc` and `in/scene.toml`, to run in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.0.path().join("in")).unwrap();
        folder.write("in/bed.asc", BED);
        folder.write("in/scene.toml", SCENE);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn flood(&self, arguments: &str) -> Command {
        let mut command = polder_age(&["flood"]);
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&succeeds(self.flood(arguments).arg("--json")).0).unwrap()
    }

    /// The values of a grid that has exactly the header of [`BED`].
    fn grid(&self, name: &str) -> Vec<f64> {
        let text = String::from_utf8(self.read(name)).unwrap();
        assert!(text.lines().take(6).eq(BED.lines().take(6)), "{text}");
        text.lines().skip(6).flat_map(str::split_whitespace).map(|word| word.parse().unwrap()).collect()
    }
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() <= tolerance, "{found} is not near {expected}");
}

#[test]
fn json_reports_the_grid_the_ledger_and_the_gauges() {
    let result = Folder::new().json("in/scene.toml --solver CPU");
    let expected = json!({
        "solver": "cpu", "adapter": null, "width": 4, "height": 3, "cell_size_m": 10.0,
        "bed_min_m": -1.0, "bed_max_m": 5.0, "nodata_cells": 1, "mass_error": 0,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(result.get(key), Some(value), "{key}");
    }
    assert!(
        result["passes"].as_u64().unwrap() > 0
            && result["solve_s"].is_f64()
            && result["state_hash"].is_string()
    );
    for (key, volume) in [("initial", 0.0), ("added", 200.0), ("removed", 0.0), ("final", 200.0)] {
        assert_near(&result["volume_m3"][key], volume, 0.01);
    }
    let north = &result["gauges"][0];
    assert_eq!(north["name"], "=north, <east>");
    assert_near(&north["arrival_s"], 200.0, 60.0);
    for key in ["peak_depth_m", "final_depth_m", "final_level_m"] {
        assert_near(&north[key], 0.5, 0.01);
    }
    let dry = json!({"name": "south", "arrival_s": null, "peak_depth_m": 0.0, "peak_speed_m_s": 0.0, "final_depth_m": 0.0, "final_level_m": -1.0});
    assert_eq!(result["gauges"][1], dry);
}

#[test]
fn outputs_lie_on_the_inputs_grid_and_do_not_change_the_answer() {
    let folder = Folder::new();
    let with_outputs = folder.json("in/scene.toml --out new/results --gif films/flood.gif");
    assert_eq!(with_outputs["state_hash"], folder.json("in/scene.toml --solver reference")["state_hash"]);

    let [depth, peak, arrival] =
        ["final_depth", "max_depth", "arrival"].map(|name| folder.grid(&format!("new/results/{name}.asc")));
    assert!((0..4).all(|cell| (depth[cell] - 0.5).abs() < 0.01 && peak[cell] >= depth[cell]), "{depth:?}");
    assert_eq!(depth[4..], [0.0, -9999.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert!(arrival[0] > 100.0 && arrival[..4].is_sorted() && arrival[4..] == [-9999.0; 8], "{arrival:?}");

    let table = String::from_utf8(folder.read("new/results/gauges.csv")).unwrap();
    assert!(table.starts_with("time_s,gauge,depth_m,level_m\n0.000,\"'=north, <east>\",0.00000,0.00000\n"));
    assert!(table.ends_with("3600.000,south,0.00000,-1.00000\n"));
    assert!(folder.read("new/results/max_depth.png").starts_with(b"\x89PNG"));
    let film = folder.read("films/flood.gif");
    assert!(
        gif::DecodeOptions::new().read_info(&film[..]).unwrap().into_iter().map(Result::unwrap).count() > 30
    );
}

#[test]
fn a_run_starts_from_the_depths_that_another_left() {
    let folder = Folder::new();
    let first = folder.json("in/scene.toml --out in");
    folder.write("again.toml", "dem = 'in/bed.asc'\ninitial_depth = 'in/final_depth.asc'\nduration_s = 1");
    assert_eq!(folder.json("again.toml")["volume_m3"]["initial"], first["volume_m3"]["final"]);
}

#[test]
fn the_sea_comes_in_where_the_edge_is_below_it() {
    let folder = Folder::new();
    let volume =
        |level: &str| folder.json(&format!("in/bed.asc --sea-level {level} --hours 0.1"))["volume_m3"].take();
    assert_near(&volume("-0.5")["final"], 200.0, 0.01);
    assert_near(&volume("1")["final"], 1200.0, 0.01);

    let (_, notices) = succeeds(&mut folder.flood("in/bed.asc --sea-level -2 --hours 1"));
    assert!(notices.contains("no water comes in"), "{notices}");
}

#[test]
fn bad_input_is_refused_with_its_remedy() {
    let folder = Folder::new();
    folder.write("typo.toml", &SCENE.replace("duration_s", "duraton_s"));
    folder.write("moved.toml", SCENE);
    folder.write("huge.asc", &BED.replace("ncols 4", "ncols 2000000000"));
    folder.write(
        "blank.asc",
        &BED.replace("ncols 4\nnrows 3", "ncols 1\nnrows 1")
            .replace("0 0 0 0\n5 -9999 5 5\n-1 -1 -1 -1", "nan"),
    );
    for (arguments, words) in [
        ("typo.toml", "typo.toml: line 3: unknown key `duraton_s`. Did you mean `duration_s`?"),
        ("moved.toml", "cannot read bed.asc"),
        ("absent.toml", "cannot read absent.toml"),
        ("dyke-breach", "Did you mean `dike-breach`?"),
        ("in/bed.asc", "give both --sea-level METRES and --hours H"),
        ("in/bed.asc --sea-level 1 --hours -1", "cannot run for -1 hours"),
        ("in/bed.asc --sea-level nan --hours 1", "the sea level is NaN"),
        ("in/scene.toml --sea-level 1", "[[sea]]"),
        ("huge.asc --sea-level 1 --hours 1", "too large"),
        ("blank.asc --sea-level 1 --hours 1", "every cell"),
        ("in/scene.toml --out in/bed.asc", "cannot write in/bed.asc"),
        ("in/scene.toml --gif in", "cannot write in"),
        ("in/scene.toml --gif in/bed.asc", "would replace"),
        ("in/scene.toml --gif in/../in/scene.toml", "would replace"),
        ("in/scene.toml --resume in", "Name a folder that --out has filled"),
        ("in/scene.toml --against weir", "same grid"),
    ] {
        refuses(&mut folder.flood(arguments), words);
    }
    assert_eq!(folder.read("in/bed.asc"), BED.as_bytes());
}

#[test]
fn check_lists_every_problem_of_a_scene() {
    let folder = Folder::new();
    let scene = SCENE.replace("manning = 0.05", "manning = -1").replace("1035, 2005", "1, 2");
    folder.write("in/two.toml", &scene);
    for words in ["`manning` is -1", "outside the grid"] {
        let output = polder_age(&["check", "in/two.toml"]).current_dir(folder.0.path()).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(words), "{said}");
    }
    succeeds(polder_age(&["check", "in/scene.toml"]).current_dir(folder.0.path()));
}

#[test]
fn two_designs_are_compared() {
    let folder = Folder::new();
    folder.write(
        "in/mound.toml",
        &format!("{SCENE}\n[[ground]]\narea = [1030, 2020, 1040, 2030]\nraise_m = 2"),
    );
    let result = folder.json("in/mound.toml --against in/scene.toml --out both");
    assert_eq!([&result["flooded_m2"], &result["against"]["flooded_m2"]], [300.0, 400.0]);
    assert!(folder.read("both/difference.tif").starts_with(b"II*"));
    assert_eq!(folder.grid("both/against/final_depth.asc").iter().filter(|&&depth| depth > 0.4).count(), 4);
}

#[test]
fn a_closed_pipe_keeps_the_results() {
    let (folder, (reader, writer)) = (Folder::new(), std::io::pipe().unwrap());
    drop(reader);
    let mut flood = folder.flood("in/bed.asc --sea-level 1 --hours 0.01 --out kept");
    let status = flood.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
    assert!(status.success() && folder.grid("kept/max_depth.asc")[0] > 0.9, "{status}");
}

#[test]
#[cfg(unix)]
fn an_interrupted_run_keeps_its_results_and_goes_on_exactly() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = Folder::new();
    // The notice of the rain on nodata comes once the run has begun.
    folder
        .write("in/long.toml", &format!("{}\n[[rain]]\nseries = [[0, 0.01]]", SCENE.replace("3600", "2e6")));
    let mut flood = folder.flood("in/long.toml --out kept --json");
    let mut child = flood.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notices = BufReader::new(child.stderr.take().unwrap()).lines();
    notices.next().unwrap().unwrap();
    succeeds(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]));
    let output = child.wait_with_output().unwrap();
    let so_far: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &so_far["finished"]), (Some(130), &json!(false)));

    let [resumed, whole] = ["in/long.toml --resume kept", "in/long.toml"].map(|it| folder.json(it));
    for key in ["state_hash", "passes", "volume_m3", "gauges"] {
        assert_eq!(resumed[key], whole[key], "{key}");
    }
}

#[test]
fn a_state_of_format_1_goes_on() {
    let folder = Folder::new();
    let state = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/flood-state-1.bin");
    std::fs::copy(state, folder.0.path().join("in/state.bin")).unwrap();
    // It was stored at 360 s, while the inflow ran.
    let result = folder.json("in/scene.toml --resume in");
    assert_near(&result["volume_m3"]["final"], 200.0, 0.01);
    assert_near(&result["gauges"][0]["arrival_s"], 200.0, 60.0);
}
