//! How often the window draws: no faster than the player's cap, and slower while no one is using it.

use std::time::Duration;

/// So long after the last input, the window counts as idle.
const IDLE_AFTER: Duration = Duration::from_secs(5);
/// Frames a second while it is idle. The water and the mills still move.
const IDLE_RATE: u32 = 20;
/// The same while another window has the keyboard.
const BACKGROUND_RATE: u32 = 2;
/// A hidden window draws nothing, and looks this often whether it still is.
pub(super) const WHILE_HIDDEN: Duration = Duration::from_millis(400);

/// What the window is being used for.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub since_input: Duration,
    pub has_keyboard: bool,
    /// Whether something is being played out on it.
    pub is_lively: bool,
}

/// The least time that a frame takes, given the cap in frames a second, of which 0 is none.
pub(super) fn frame_time(cap: u32, Use { since_input, has_keyboard, is_lively }: Use) -> Duration {
    let period = |rate: u32| Duration::from_secs(1).checked_div(rate).unwrap_or_default();
    let is_idle = since_input >= IDLE_AFTER && !is_lively;
    period(cap).max(period(if !is_idle {
        0
    } else if has_keyboard {
        IDLE_RATE
    } else {
        BACKGROUND_RATE
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_is_left_alone_and_plays_nothing_slows_down() {
        for (cap, seconds, has_keyboard, is_lively, milliseconds) in [
            (0, 1, true, false, 0),
            (30, 1, false, false, 33),
            (60, 9, true, false, 50),
            (0, 9, false, false, 500),
            (60, 9, false, true, 16),
        ] {
            let since_input = Duration::from_secs(seconds);
            assert_eq!(
                frame_time(cap, Use { since_input, has_keyboard, is_lively }).as_millis(),
                milliseconds
            );
        }
    }
}
