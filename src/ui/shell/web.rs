//! The window as a canvas in a page, which itself says why it cannot start or has stopped.

use std::cell::Cell;
use std::path::PathBuf;

use super::crash_save;
use super::host::Host;
use crate::language::Language;
use crate::platform::host;
use crate::save::Slot;
use crate::text::capitalised;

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

/// A page may not sleep. The browser paces its frames, and stops them while it is hidden.
pub(super) fn rest(_time: std::time::Duration) {}

pub(super) struct System {
    /// The language that the page was last told of.
    language: Cell<Option<Language>>,
}

impl System {
    pub(super) fn new() -> Self {
        Self { language: Cell::new(None) }
    }
}

impl Host for System {
    fn wheel_notch(&self) -> f32 {
        100.0
    }

    /// That is the browser's own business.
    fn set_full_screen(&self, _is_full: bool) {}

    fn take_files(&self) -> Vec<PathBuf> {
        std::iter::from_fn(|| host::files_next().then(|| host::take_text().into())).collect()
    }

    fn follow_typing(&self, caret: Option<egui::Pos2>) {
        let at = caret.unwrap_or_default();
        host::page_typing(caret.is_some(), at.x, at.y);
    }

    fn end_frame(&self, has_input_waiting: bool, has_unsaved_work: bool) {
        host::page_frame(has_input_waiting, has_unsaved_work);
        let spoken = Language::spoken();
        if self.language.replace(Some(spoken)) != Some(spoken) {
            host::put(spoken.tag());
            host::page_speak();
        }
    }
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
