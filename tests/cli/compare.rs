use std::io::Write;

use super::{polder_age, refuses, succeeds};

#[test]
fn every_solver_agrees_on_the_built_in_storm() {
    let (table, warnings) = succeeds(&mut polder_age(&["compare"]));
    let rows =
        ["reference", "cpu", "gpu"].map(|name| table.lines().find(|row| row.starts_with(name)).unwrap());
    let hash = rows[0].split_whitespace().nth(4).unwrap();
    assert!(hash.len() == 16 && rows[1].contains(hash), "{table}");
    if warnings.contains("NOT COMPARED") {
        assert!(std::env::var_os("CI").is_none(), "CI needs a graphics adapter: {warnings}");
        // Written past the test harness, which would swallow `eprintln!`.
        write!(std::io::stderr(), "SKIPPED: {warnings}").unwrap();
    } else {
        assert!(rows[2].contains(hash), "{table}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_adapter_is_said_loudly() {
    let scene = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&scene, "dem = 'builtin:flume'\nduration_s = 60\n[[rain]]\nseries = [[0, 50]]").unwrap();
    let mut command = polder_age(&["compare", scene.path().to_str().unwrap()]);
    let (table, warnings) =
        succeeds(command.env("VK_DRIVER_FILES", "absent").env("VK_ICD_FILENAMES", "absent"));
    assert!(table.contains("SKIPPED") && table.contains("These 2 solvers agree"), "{table}");
    assert!(warnings.contains("WARNING: THE GPU SOLVER WAS NOT COMPARED"), "{warnings}");
}

#[test]
fn what_is_no_scene_is_refused() {
    refuses(&mut polder_age(&["compare", "absent.toml"]), "cannot read absent.toml");
    refuses(&mut polder_age(&["compare", "LICENSE"]), "is not a scene");
}
