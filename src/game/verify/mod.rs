//! What must hold in every game. The rules rely on it, so a game from a file is checked before it is played.
//!
//! These are checks of structure, with limits far beyond play. None reads a tuning, so no tuning can spoil a save.

mod battle;
mod commerce;
mod court;
mod diplomacy;
mod game;
mod growth;
mod scenario;
mod war;
mod watch;

#[cfg(test)]
pub(super) use game::MAX_PEOPLE;

use super::state::Game;
use super::types::NationId;

/// Far more people, goods or turns than play can bring, and little enough that sums of them cannot overflow.
pub(super) const MAX_FIGURE: i32 = 100_000_000;

/// `Ok` if `holds`, and otherwise what is wrong.
fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Game {
    fn is_nation(&self, id: NationId) -> bool {
        id.index() < self.nations.len()
    }
}
