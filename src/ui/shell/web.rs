//! The window as a canvas in a page, which itself says why it cannot start or has stopped.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::keeper;
use crate::game::Game;
use crate::platform::host;
use crate::save::Shelf;
use crate::ui::widgets::capitalised;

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

/// Shows the browser's own file picker, and says that it has.
pub fn pick_files() -> bool {
    host::files_pick();
    true
}

/// Autosaves, but only once for as long as the game stays the same, however often the page is hidden.
extern "C" fn leave() {
    thread_local! {
        static SAVED: RefCell<Option<Rc<Game>>> = const { RefCell::new(None) };
    }
    let game = keeper::held().filter(|game| SAVED.with_borrow(|saved| saved.as_ref() != Some(game)));
    match game.as_ref().map(|game| Shelf::of_user()?.autosave(game)) {
        Some(Ok(())) => SAVED.set(game),
        Some(Err(error)) => host::put(format!("{}.", capitalised(error))),
        None => {}
    }
}

extern "C" fn rescue() {
    keeper::rescue().into_iter().for_each(host::put);
}
