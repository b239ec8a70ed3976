//! Ctrl-C, for a command that has results to keep.

use std::sync::atomic::{AtomicBool, Ordering};

/// What a shell reports for a program that Ctrl-C has stopped.
pub const EXIT_CODE: u8 = 130;

static ASKED: AtomicBool = AtomicBool::new(false);

/// From now on a request to stop is only noted. A second one ends the program at once.
pub fn catch() {
    let caught = ctrlc::set_handler(|| {
        if ASKED.swap(true, Ordering::Relaxed) {
            std::process::exit(EXIT_CODE.into());
        }
    });
    if let Err(error) = caught {
        super::tell(format_args!("notice: Ctrl-C will not keep the results so far ({error})"));
    }
}

/// Whether the user has asked to stop.
pub fn was_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}
