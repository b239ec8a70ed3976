//! The computer's part in diplomacy.

use super::Turn;

pub fn play(_turn: &mut Turn) {}
