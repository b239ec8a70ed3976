//! The end of a game.

use super::*;

#[test]
fn a_flood_in_the_last_turn_has_its_report_before_the_verdict() {
    const END_TURN: (i32, i32) = (1100, 756);
    const HOW_IT_ENDED: (i32, i32) = (1250, 756);
    const PLAY_AGAIN: (i32, i32) = (465, 766);
    // A common flood has no watches.
    let text = include_str!("../../../assets/scenarios/flood-of-1953.ron")
        .replace("(Autumn, 1951)", "(Winter, 1953)")
        .replace("FiftyYear", "Common");
    let write = |_: &mut Command, data: &Path| std::fs::write(data.join("short.ron"), text).unwrap();
    let Some(mut window) = Window::open_after(&["play", "--scenario", "short.ron"], write) else { return };
    window.xdotool("mousemove 10 10 key Escape");
    window.wait_for_red("End turn", END_TURN);
    window.xdotool("key Return");
    window.wait_for_red("the report", HOW_IT_ENDED);
    window.xdotool("key Return");
    window.wait_for_red("the verdict", PLAY_AGAIN);
}
