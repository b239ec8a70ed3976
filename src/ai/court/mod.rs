//! The computer's part in court.

use super::Turn;

pub fn play(_turn: &mut Turn) {}
