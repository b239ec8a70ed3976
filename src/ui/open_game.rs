//! The game that this window has open, as everything that saves it holds it.

use std::rc::Rc;

use crate::game_match::Match;
use crate::save::{Packed, SaveError, SaveFolder, Sitting, Slot};

#[derive(Clone)]
pub struct OpenGame {
    pub game_match: Rc<Match>,
    pub sitting: Rc<Sitting>,
}

impl OpenGame {
    pub fn save(&self, slot: Slot) -> Result<(), SaveError> {
        SaveFolder::of_user()?.save(&self.game_match, &self.sitting, slot)
    }

    pub fn autosave(&self, packed: Packed) -> Result<(), SaveError> {
        SaveFolder::of_user()?.save_packed(&self.game_match, packed, &self.sitting, Slot::Auto)
    }
}
