//! `polder-age bench`.

use std::process::Command;

use serde_json::Value;

use super::{has_adapter, polder_age, refuses, succeeds};

fn small_bench(more: &[&str]) -> Command {
    polder_age(&[&["bench", "--cells", "48", "--until", "20"], more].concat())
}

/// This build has no OpenGL back end, so asking for it leaves no adapter.
fn without_adapter(mut command: Command) -> Command {
    command.env("WGPU_BACKEND", "gl");
    command
}

#[test]
fn every_solver_is_timed_to_the_same_moment_and_the_drivers_keep_quiet() {
    let (stdout, stderr) = succeeds(small_bench(&["--json", "--scene", "WET"]).env_remove("XDG_RUNTIME_DIR"));
    let cases: Vec<Value> = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let solvers: Vec<_> = cases.iter().map(|case| case["solver"].as_str().unwrap()).collect();
    if stderr.starts_with("gpu is left out") && std::env::var_os("CI").is_none() {
        assert_eq!(solvers, ["cpu", "reference"]);
    } else {
        assert_eq!((&solvers[..], &stderr[..]), (&["cpu", "gpu", "reference"][..], ""));
        assert!(cases[1]["adapter"].is_string());
    }
    for case in &cases {
        assert!((case["simulated_s"].as_f64().unwrap() - 20.0).abs() < 1e-9);
        assert!(case["updates_per_s"].as_f64().unwrap() > 0.0 && case["moving"].as_f64().unwrap() > 0.9);
        assert_eq!(case["centre_level_m"], cases[0]["centre_level_m"]);
    }
}

#[test]
fn without_an_adapter_gpu_is_left_out_unless_it_is_demanded() {
    let (stdout, stderr) = succeeds(&mut without_adapter(small_bench(&[])));
    assert!(stdout.contains("cpu: ") && stdout.contains("48×48") && !stdout.contains("gpu"), "{stdout}");
    assert!(stderr.starts_with("gpu is left out"), "{stderr}");
    refuses(&mut without_adapter(small_bench(&["--solver", "gpu"])), "use --solver cpu");
}

#[test]
fn a_grid_beyond_the_limit_is_refused() {
    refuses(&mut polder_age(&["bench", "--cells", "4097"]), "4096");
}

#[test]
fn flood_turns_are_timed_on_each_solver_and_checked_against_each_other() {
    let (report, _) =
        succeeds(&mut polder_age(&["bench", "--floods", "--size", "tiny", "--water-detail", "6"]));
    let rows = Vec::from_iter(report.lines().filter(|line| line.starts_with("| tiny | 6 |")));
    assert!(rows.len() == 2 && rows[0].contains("common") && rows[1].contains("great"), "{report}");
    if has_adapter() {
        assert!(report.contains("- `gpu`: ") && rows.iter().all(|row| row.ends_with("| yes |")), "{report}");
    }
}
