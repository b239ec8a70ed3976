//! The window as a canvas in a page, which itself says why it cannot start or has stopped.

use std::path::PathBuf;

use super::crash_save;

use crate::platform::host;
use crate::save::Slot;
use crate::text::capitalised;

/// What one notch of the wheel reports.
pub(super) const WHEEL_NOTCH: f32 = 100.0;

/// The page has checked for WebGL before it starts the program.
pub type UiError = std::convert::Infallible;

/// Handed to the code that opens the window, to say when it has.
pub(super) struct Opened(());

impl Opened {
    pub(super) fn confirm(self) {
        host::page_ready(leave, rescue);
    }
}

/// Runs `show_window`, which returns before the first frame.
pub(super) fn explaining_failure(show_window: impl FnOnce(Opened)) -> Result<(), UiError> {
    show_window(Opened(()));
    // Only now, since macroquad sets a hook of its own.
    host::explain_panics();
    Ok(())
}

/// The files that were picked or dropped since the last call.
pub(super) fn dropped_files() -> Vec<PathBuf> {
    std::iter::from_fn(|| host::files_next().then(|| host::take_text().into())).collect()
}

/// A page may not sleep. The browser paces its frames, and stops them while it is hidden.
pub(super) fn rest(_time: std::time::Duration) {}

/// Tells the page whether to ask before it is closed or reloaded.
pub(super) fn guard_leaving(has_unsaved_work: bool) {
    host::page_guard(has_unsaved_work);
}

/// Shows the browser's own file picker, and says that it has.
pub fn pick_files() -> bool {
    host::files_pick();
    true
}

/// Autosaves, but only once for as long as the game stays the same, however often the page is hidden.
extern "C" fn leave() {
    if let Some(Err(error)) = crash_save::held().map(|game| game.save(Slot::Auto)) {
        host::put(format!("{}.", capitalised(error)));
    }
}

extern "C" fn rescue() {
    crash_save::rescue().into_iter().for_each(host::put);
}
