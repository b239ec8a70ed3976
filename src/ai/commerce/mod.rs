//! The computer's part in commerce.

use super::Turn;

pub fn play(_turn: &mut Turn) {}
