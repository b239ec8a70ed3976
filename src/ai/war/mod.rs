//! The computer's part in war: whom to fight, what to raise, where to march, and when to let the water in.
//!
//! It keeps no plan from turn to turn. Each turn it works out again whom it covets and what threatens it.

mod attack;
mod defence;
mod muster;
mod statecraft;
#[cfg(test)]
mod tests;

use super::Turn;
use crate::game::war::{BattleMove, WarCommand};
use crate::game::{Command, Difficulty};

pub fn play(turn: &mut Turn) {
    // Raising comes last: a new garrison seems to see towns whose defenders it has yet to count.
    let threats = defence::threats(&turn.view);
    let quarry = statecraft::quarry(&turn.view);
    let front = attack::front(&turn.view, quarry);
    let has_attacked = attack::storm(turn, &threats);
    if !has_attacked {
        attack::raid_dikes(turn);
        statecraft::sue_for_peace(turn);
    }
    if let Some(quarry) = quarry {
        statecraft::declare_if_ready(turn, quarry);
    }
    defence::reinforce(turn, &threats);
    if let Some(front) = front {
        attack::mass(turn, front, &threats);
    }
    defence::work_the_gates(turn, &threats);
    muster::keep_army(turn, &threats, front);
}

/// The move for a battle that awaits this nation. The rules accept it in every position, and after it the battle awaits
/// this nation no more, so a driver cannot spin.
pub fn battle_move(skill: Difficulty) -> Command {
    WarCommand::Fight(BattleMove::Delegate(skill)).into()
}
