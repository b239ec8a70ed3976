//! Holds the game that is being played, so that it can be saved however the program ends.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::Game;
use crate::save::Shelf;
use crate::ui::widgets::capitalised;

thread_local! {
    // A browser calls back between frames, and after a panic that has not unwound: neither can reach the screen.
    static HELD: RefCell<Option<Rc<Game>>> = const { RefCell::new(None) };
}

/// Takes the game as it stands between two frames.
pub(super) fn hold(game: Option<Rc<Game>>) {
    HELD.set(game);
}

pub(super) fn held() -> Option<Rc<Game>> {
    HELD.with_borrow(Clone::clone)
}

/// Saves the game after a fault, if there is one, and says what has become of it.
pub(super) fn rescue() -> Option<String> {
    let game = held()?;
    Some(match Shelf::of_user().and_then(|shelf| shelf.save(Shelf::RESCUE, &game)) {
        Ok(()) => format!("Your game has been saved as “{}”.", Shelf::RESCUE),
        Err(error) => format!("{}.", capitalised(error)),
    })
}
