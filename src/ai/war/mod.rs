//! The computer's part in war: whom to fight, what to raise, where to march, and when to let the water in.
//!
//! It keeps no plan from turn to turn. Each turn it works out again whom it covets and what threatens it.

mod attack;
mod defence;
mod muster;
mod statecraft;
#[cfg(test)]
mod tests;

use super::Planner;
use crate::game::{BattleMove, Command, Difficulty, WarCommand};

pub fn play(planner: &mut Planner) {
    // Raising comes last: a new garrison seems to see towns whose defenders it has yet to count.
    let threats = defence::threats(&planner.view);
    let quarry = statecraft::quarry(&planner.view);
    let front = attack::front(&planner.view, quarry);
    let has_attacked = attack::storm(planner, &threats);
    if !has_attacked {
        attack::raid_dikes(planner);
        statecraft::sue_for_peace(planner);
    }
    if let Some(quarry) = quarry {
        statecraft::declare_if_ready(planner, quarry);
    }
    defence::reinforce(planner, &threats);
    if let Some(front) = front {
        attack::mass(planner, front, &threats);
    }
    defence::work_the_gates(planner, &threats);
    muster::keep_army(planner, &threats, front);
}

/// The move for a battle that awaits this nation. The rules accept it in every position, and after it the battle awaits
/// this nation no more, so a driver cannot spin.
pub fn battle_move(skill: Difficulty) -> Command {
    WarCommand::Fight(BattleMove::Delegate(skill)).into()
}
