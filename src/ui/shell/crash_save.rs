//! Holds the game that is being played, so that it can be saved however the program ends.

use std::cell::RefCell;

use crate::language::say;
use crate::save::Slot;
use crate::text::capitalised;
use crate::ui::open_game::OpenGame;

thread_local! {
    // A browser calls back between frames, and after a panic that has not unwound: neither can reach the screen.
    static HELD: RefCell<Option<OpenGame>> = const { RefCell::new(None) };
}

/// Takes the game as it stands between two frames.
pub(super) fn hold(game: Option<OpenGame>) {
    HELD.set(game);
}

pub(super) fn held() -> Option<OpenGame> {
    HELD.with_borrow(Clone::clone)
}

/// Saves the game after a fault, if there is one, and says what has become of it.
pub(super) fn rescue() -> Option<String> {
    let game = held()?;
    Some(match game.save(Slot::Rescue) {
        Ok(()) => say!("save-rescued", name = Slot::Rescue.name()),
        Err(error) => format!("{}.", capitalised(error)),
    })
}
