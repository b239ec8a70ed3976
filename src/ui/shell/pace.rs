//! How often the window draws: no faster than the player's cap, and slower while no one is using it.

use std::time::Duration;

/// So long after the last input, the window counts as idle.
const IDLE_AFTER: Duration = Duration::from_secs(5);
/// Frames a second while it is idle. The water and the mills still move.
const IDLE_RATE: u32 = 20;
/// An idle window rests this many times as long as it draws, which slows it further where drawing is dear.
const IDLE_REST: u32 = 5;
/// Frames a second while another window has the keyboard.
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
    /// How long the last frame took to draw.
    pub drawing: Duration,
}

/// The least time that a frame takes, given the cap in frames a second, of which 0 is none.
pub(super) fn frame_time(cap: u32, Use { since_input, has_keyboard, is_lively, drawing }: Use) -> Duration {
    let period = |rate: u32| Duration::from_secs(1).checked_div(rate).unwrap_or_default();
    period(cap).max(if since_input < IDLE_AFTER || is_lively {
        Duration::ZERO
    } else if has_keyboard {
        (drawing * (IDLE_REST + 1)).clamp(period(IDLE_RATE), period(BACKGROUND_RATE))
    } else {
        period(BACKGROUND_RATE)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_window_that_is_left_alone_and_plays_nothing_slows_down() {
        for (cap, seconds, has_keyboard, is_lively, drawing_ms, milliseconds) in [
            (0, 1, true, false, 30, 0),
            (30, 1, false, false, 2, 33),
            (60, 9, true, false, 2, 50),
            (60, 9, true, false, 30, 180),
            (60, 9, true, false, 3000, 500),
            (0, 9, false, false, 2, 500),
            (60, 9, false, true, 30, 16),
        ] {
            let (since_input, drawing) = (Duration::from_secs(seconds), Duration::from_millis(drawing_ms));
            let time = frame_time(cap, Use { since_input, has_keyboard, is_lively, drawing });
            assert_eq!(time.as_millis(), milliseconds);
        }
    }
}
