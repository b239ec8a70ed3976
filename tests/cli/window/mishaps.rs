//! However the window ends, the game is kept or the player is asked.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::{PATIENCE, Window};

const GAME: [&str; 5] = ["play", "--size", "tiny", "--seed", "1"];

impl Window {
    /// Sends what a window manager sends for the close button. xdotool cannot, so this speaks X11 itself.
    pub(super) fn press_close(&self) {
        let mut server = UnixStream::connect(format!("/tmp/.X11-unix/X{}", &self.display[1..])).unwrap();
        let mut ask = |request: &[&[u8]], reply_bytes: usize| {
            let mut reply = vec![0; reply_bytes];
            server.write_all(&request.concat()).and_then(|()| server.read_exact(&mut reply)).unwrap();
            reply
        };
        let greeting = ask(&[b"l\0\x0b\0", &[0; 8]], 8);
        ask(&[], 4 * usize::from(u16::from_le_bytes([greeting[6], greeting[7]])));
        // InternAtom. Both names fill whole words.
        let [protocols, delete] = ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|name| {
            let length = name.len() as u8;
            ask(&[&[16, 0, 2 + length / 4, 0, length, 0, 0, 0], name.as_bytes()], 32)[8..12].to_vec()
        });
        // SendEvent with a ClientMessage, and GetInputFocus, whose reply shows that it has gone out.
        let window = self.id.parse::<u32>().unwrap().to_le_bytes();
        ask(
            &[
                &[25, 0, 11, 0],
                &window,
                &[0; 4],
                &[33, 32, 0, 0],
                &window,
                &protocols,
                &delete,
                &[0; 16],
                &[43, 0, 1, 0],
            ],
            32,
        );
    }

    pub(super) fn wait_for_the_end(&mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if let Some(status) = self.game.try_wait().unwrap() {
                return status;
            }
            assert!(start.elapsed() < PATIENCE, "the game does not end: {}", self.stderr());
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// How bright the top bar is. A dialog dims it.
    fn brightness(&self) -> f32 {
        self.screen("%[fx:p{640,3}.intensity]").parse().unwrap()
    }
}

#[test]
fn closing_the_window_saves_the_game_or_asks_first() {
    let damaged =
        |_: &mut _, data: &std::path::Path| std::fs::write(data.join("settings.toml"), "advice = ").unwrap();
    let Some(mut window) = Window::open_after(&GAME, damaged) else { return };
    assert!(window.stderr().contains("The usual settings are in use"), "{}", window.stderr());

    // With a file in the folder's place, not even root can save.
    let (saves, bright) = (window.data.path().join("saves"), window.brightness());
    std::fs::write(&saves, "").unwrap();
    window.press_close();
    window.wait_for("the question", |window| (window.brightness() < 0.9 * bright).then_some(()));
    window.xdotool("mousemove 10 400 key Escape");
    window.wait_for("the game", |window| (window.brightness() > 0.95 * bright).then_some(()));

    std::fs::remove_file(&saves).unwrap();
    window.press_close();
    assert!(window.wait_for_the_end().success());
    assert_eq!(window.saved("-auto-").unwrap()["seed"], 1);
}

#[test]
fn a_panic_writes_a_rescue_save() {
    // No thread can have a stack this large, so the one that passes the turn cannot start.
    let doomed =
        |game: &mut std::process::Command, _: &_| _ = game.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let Some(mut window) = Window::open_after(&GAME, doomed) else { return };
    window.xdotool("mousemove 10 400 key Return");
    assert!(!window.wait_for_the_end().success());
    assert!(window.stderr().contains("Your game has been saved as “Rescue”"), "{}", window.stderr());
    assert_eq!(window.saved("-rescue-").unwrap()["seed"], 1);
}
