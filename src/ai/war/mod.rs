//! The computer's part in war.

use super::Turn;

pub fn play(_turn: &mut Turn) {}

/// The next move of the battle that awaits this nation.
pub fn battle_move(
    _view: &crate::game::View,
    _difficulty: crate::game::Difficulty,
) -> Option<crate::game::Command> {
    None
}
