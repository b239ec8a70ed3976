//! Tests of the `polder-age` binary, one module for each command.

mod autoplay;
mod bench;
mod cases;
mod compare;
mod flood;
mod lab;
mod map;
#[cfg(target_os = "linux")]
mod memory;
mod mods;
mod play;
mod replay;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(unix)]
mod window;

use std::process::{Command, Output};

/// The binary with these arguments, and no display.
fn polder_age(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_polder-age"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The binary, started by a shell after `prelude`, which can set its limits.
#[cfg(target_os = "linux")]
fn limited(prelude: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!(r#"{prelude} "$0" "$@""#), env!("CARGO_BIN_EXE_polder-age")])
        .args(arguments);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Whether `gpu` can run. If not, it says loudly that a test is skipped, and fails in CI.
fn has_adapter() -> bool {
    use std::io::Write;
    let Err(error) = polder_age::Solver::Gpu.check() else { return true };
    assert!(std::env::var_os("CI").is_none(), "{error}");
    // Written directly, since the test harness hides what `eprintln!` prints.
    std::io::stderr().write_all(format!("SKIPPED a test of the gpu solver: {error}\n").as_bytes()).unwrap();
    false
}

/// Runs a command that must succeed, and returns its stdout and its stderr.
#[track_caller]
fn succeeds(command: &mut Command) -> (String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(status.success(), "{command:?} failed: {stderr}");
    (stdout, stderr)
}

/// Runs a command that must fail cleanly, with `words` in its message.
#[track_caller]
fn refuses(command: &mut Command, words: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{command:?}: {status}, {stderr}");
    assert!(stderr.contains(words), "{command:?} says {stderr:?}, without {words:?}");
}
