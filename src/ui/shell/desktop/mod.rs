//! The window on a desktop. One that cannot open becomes an error that says why.
//!
//! macroquad reports such a failure only by panicking, so the panic is caught, and kept off stderr.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11/mod.rs")]
mod host;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

pub(super) use host::System;

const HEADLESS: &str = "The map, flood, compare, autoplay and bench commands need no display";

/// Why the window could not open.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UiError {
    /// No display is named.
    #[error(
        "there is no display to open a window on (DISPLAY is not set). Run this from a desktop with X11 or \
         XWayland, or under xvfb-run. {HEADLESS}"
    )]
    NoDisplay,
    /// The named display does not answer.
    #[error(
        "cannot connect to the display \"{0}\". Check that DISPLAY names a running X server that you may use. \
         {HEADLESS}"
    )]
    DeadDisplay(String),
    /// A system library is missing, or the display has no OpenGL.
    #[error(
        "cannot open a window on this display: {0}. The game needs OpenGL 2 and, on Linux, the X11 libraries \
         (Debian and Ubuntu: apt install libx11-6 libxi6 libxkbcommon0 libgl1 libgl1-mesa-dri). {HEADLESS}"
    )]
    NoGraphics(String),
}

thread_local! {
    static OPENING: Cell<bool> = const { Cell::new(false) };
}

/// Handed to the code that opens the window, to say when it has.
pub(super) struct Opened(());

impl Opened {
    /// From here on a panic is a fault of the program, and is reported as usual.
    pub(super) fn confirm(self) {
        OPENING.set(false);
    }
}

/// Runs `show_window`, and explains a panic that comes before it confirms that the window is open.
pub(super) fn explaining_failure(show_window: impl FnOnce(Opened)) -> Result<(), UiError> {
    let display = std::env::var_os("DISPLAY").unwrap_or_default().to_string_lossy().into_owned();
    if cfg!(target_os = "linux") && display.is_empty() {
        return Err(UiError::NoDisplay);
    }
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !OPENING.get() {
            usual_report(info);
        }
    }));
    OPENING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| show_window(Opened(()))));
    let Err(payload) = outcome else { return Ok(()) };
    if !OPENING.replace(false) {
        panic::resume_unwind(payload);
    }
    let text = payload.downcast_ref::<String>().map(String::as_str);
    Err(explain(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default(), display))
}

fn explain(panic_text: &str, display: String) -> UiError {
    if panic_text.contains("XOpenDisplay") {
        return UiError::DeadDisplay(display);
    }
    let mut words = panic_text.split(|c: char| !c.is_alphanumeric() && c != '.');
    UiError::NoGraphics(match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => format!("{library} is missing"),
        None => "OpenGL did not start".into(),
    })
}

pub(super) fn rest(time: std::time::Duration) {
    std::thread::sleep(time);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_to_open_names_its_cause() {
        let cause = |text| explain(text, ":7".into());
        assert_eq!(cause("XOpenDisplay() failed!"), UiError::DeadDisplay(":7".into()));
        assert_eq!(
            cause("X11 backend failed: LibraryNotFound(DlOpenError(\"libXi.so.6\"))"),
            UiError::NoGraphics("libXi.so.6 is missing".into())
        );
        assert_eq!(cause("called `Option::unwrap()`"), UiError::NoGraphics("OpenGL did not start".into()));
    }
}
