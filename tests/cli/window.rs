//! The real window, on an X server of its own, driven by xdotool. The saves that it writes show what happened.

mod editor;
mod ending;
mod manners;
mod mishaps;

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tempfile::TempDir;

use super::{polder_age, succeeds};

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(180);

struct Window {
    game: Child,
    server: Child,
    display: String,
    id: String,
    data: TempDir,
}

impl Window {
    /// None, said loudly, where the tools are missing. That fails in CI.
    fn open(arguments: &[&str]) -> Option<Self> {
        Self::open_after(arguments, |_, _| ())
    }

    /// The same, once `prepare` has had its way with the command and the data folder.
    fn open_after(arguments: &[&str], prepare: impl FnOnce(&mut Command, &Path)) -> Option<Self> {
        let server = Command::new("xdotool").arg("version").output().and_then(|_| {
            let arguments =
                ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24"];
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
        });
        let Ok(mut server) = server else {
            assert!(std::env::var_os("CI").is_none(), "the window tests need Xvfb and xdotool");
            // The test harness would swallow `eprintln!`.
            let notice = b"SKIPPED a test of the window: install Xvfb, xdotool and ImageMagick\n";
            std::io::stderr().write_all(notice).unwrap();
            return None;
        };
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, data) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let log = std::fs::File::create(data.path().join("stderr")).unwrap();
        let mut game = polder_age(arguments);
        game.env("DISPLAY", &display)
            .env("POLDER_AGE_DATA", data.path())
            .env("LANGUAGE", "en")
            .current_dir(data.path())
            .stderr(log);
        prepare(&mut game, data.path());
        let mut window = Self { game: game.spawn().unwrap(), server, display, id: String::new(), data };
        window.id = window.wait_for("the window", |window| {
            Some(window.xdotool("search --name Polder").trim().to_owned()).filter(|id| !id.is_empty())
        });
        window.wait_for("a picture", |window| {
            window.screen("%k").parse::<u32>().ok().filter(|&colours| colours > 2000)
        });
        Some(window)
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// What ImageMagick says of the screen, in its own `format`.
    fn screen(&self, format: &str) -> String {
        let arguments = ["-window", "root", "-depth", "8", "-format", format, "info:"];
        let output = Command::new("import").args(arguments).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn stderr(&self) -> String {
        std::fs::read_to_string(self.data.path().join("stderr")).unwrap()
    }

    fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            assert_eq!(
                self.game.try_wait().unwrap(),
                None,
                "the game ended before {what}: {}",
                self.stderr()
            );
            if let Some(found) = look(self) {
                return found;
            }
            assert!(start.elapsed() < PATIENCE, "no sign of {what}: {}", self.stderr());
            std::thread::sleep(Duration::from_millis(200));
        }
    }

    /// Waits until a screen's main button can be pressed.
    fn wait_for_red(&mut self, button: &str, (x, y): (i32, i32)) {
        let pixel = format!("%[hex:p{{{x},{y}}}]");
        self.wait_for(button, |window| window.screen(&pixel).starts_with("B0").then_some(()));
    }

    /// What `autoplay` says of the newest save whose file name has `part` in it.
    fn saved(&self, part: &str) -> Option<Value> {
        let files = std::fs::read_dir(self.data.path().join("saves")).ok()?.flatten();
        let named = files.filter(|file| file.file_name().to_string_lossy().contains(part));
        let newest: PathBuf =
            named.max_by_key(|file| file.metadata().and_then(|data| data.modified()).ok())?.path();
        let output =
            polder_age(&["autoplay", "--turns", "0", "--json", "--load"]).arg(newest).output().unwrap();
        serde_json::from_slice(&output.stdout).ok()
    }

    fn drag(&self, (x0, y0): (i32, i32), (x1, y1): (i32, i32)) {
        let half_way = format!("{} {}", (x0 + x1) / 2, (y0 + y1) / 2);
        self.xdotool(&format!("mousemove {x0} {y0} mousedown 1 sleep 0.3 mousemove {half_way} sleep 0.3 mousemove {x1} {y1} sleep 0.3 mouseup 1"));
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        for process in [&mut self.game, &mut self.server] {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

#[test]
fn a_polder_is_won_by_mouse_and_saved() {
    const END_TURN: (i32, i32) = (1100, 756);
    let Some(mut window) = Window::open(&["play", "--tutorial"]) else { return };
    window.wait_for_red("End turn", END_TURN);
    // The view starts on the capital, with tiles 96 pixels wide. The marsh lies to its north-west.
    let (north_west, south_east) = ((448, 329), (544, 425));
    window.xdotool("mousemove 290 740 click 1");
    window.drag(north_west, south_east);
    window.xdotool("mousemove 446 740 click 1 mousemove 448 329 click 1 mousemove 524 740 click 1");
    window.drag(north_west, south_east);
    let mut turn = 0;
    while window.saved("-auto-").is_none_or(|game| game["reclaimed_tiles"] != 4) {
        assert!(turn < 8, "no polder after {turn} turns: {:?}", window.saved("-auto-"));
        window.xdotool("mousemove 640 100");
        window.wait_for_red("End turn", END_TURN);
        window.xdotool("mousemove 1170 756 click 1");
        turn += 1;
        window.wait_for("the next turn", |window| window.saved("-auto-").filter(|game| game["turn"] == turn));
    }
    window.xdotool("mousemove 640 100");
    window.wait_for_red("End turn", END_TURN);
    window.xdotool("mousemove 1240 24 click 1");
    window.wait_for("the menu", |window| window.screen("%[hex:p{515,307}]").starts_with('F').then_some(()));
    window.xdotool("mousemove 640 307 click 1");
    window.wait_for_red("Save", (435, 441));
    window.xdotool("key Return");
    let saved = window.wait_for("a named save", |window| window.saved("-save-holland"));
    assert_eq!(saved["state_hash"], window.saved("-auto-").unwrap()["state_hash"]);
    assert_eq!(window.stderr(), "");
}

/// The seed and the steps of a run of random clicks. `POLDER_AGE_MONKEY=SEED,STEPS` makes it another, or longer.
fn monkey(usual_steps: u32) -> (u64, u32) {
    let Ok(choice) = std::env::var("POLDER_AGE_MONKEY") else { return (1, usual_steps) };
    choice.split_once(',').map(|(seed, steps)| (seed.parse().unwrap(), steps.parse().unwrap())).unwrap()
}

#[test]
fn random_clicks_keys_and_resizes_bring_no_panic_and_no_dead_end() {
    let (seed, steps) = monkey(150);
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("grown.polder");
    succeeds(
        polder_age(&[
            "autoplay", "--size", "tiny", "--rivals", "2", "--turns", "20", "--years", "endless", "--save",
        ])
        .arg(&save),
    );
    let Some(mut window) = Window::open(&["play", "--load", save.to_str().unwrap()]) else { return };
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    // Escape and the buttons for the menu and the lab are left out, or the run would soon leave the game.
    let keys: Vec<&str> = "Return Return Return 1 2 3 4 5 6 7 8 9 0 n x z e q y t f r p g c i m b h w a s d minus equal Tab space F5".split(' ').collect();
    let mut size = (1280, 800);
    for _ in 0..steps {
        let mut point = || (dice.random_range(0..size.0), dice.random_range(0..size.1));
        let (from, to) = (point(), point());
        let points = |pixels: i32| pixels * 1280 / size.0.min(size.1 * 8 / 5).max(512);
        let is_on_menu = from.0 > size.0 * 9 / 10 && from.1 < size.1 / 10;
        let is_on_lab = (145..205).contains(&points(from.0)) && points(size.1 - from.1) < 280;
        let from = if is_on_menu || is_on_lab { (size.0 / 2, size.1 / 2) } else { from };
        match dice.random_range(0..40) {
            0 => {
                size = *[(1024, 640), (1280, 800), (1500, 700), (700, 900), (320, 200)]
                    .choose(&mut dice)
                    .unwrap();
                window.xdotool(&format!("windowsize {} {} {} sleep 0.5", window.id, size.0, size.1));
            }
            1..4 => window.drag(from, to),
            4..16 => drop(
                window.xdotool(&format!("mousemove 10 10 key {} sleep 0.1", keys.choose(&mut dice).unwrap())),
            ),
            _ => {
                let button = [1, 1, 1, 1, 1, 3, 4, 5].choose(&mut dice).unwrap();
                window.xdotool(&format!("mousemove {} {} click {button} sleep 0.1", from.0, from.1));
            }
        }
        window.wait_for("the next step", |_| Some(()));
    }
    // Whatever is open now, Escape closes it and the turn can be ended.
    let turn = window.saved("-auto-").map_or(20, |game| game["turn"].as_u64().unwrap());
    window.wait_for("another turn", |window| {
        window.xdotool("mousemove 10 10 key Escape sleep 0.4 key Return sleep 0.4");
        window
            .saved("-auto-")
            .filter(|game| game["turn"].as_u64() > Some(turn) || game["outcome"] != "running")
    });
    assert_eq!(window.stderr(), "");
}
