//! The computer's part in war: whom to fight, what to raise, where to march, and when to let the water in.
//!
//! It keeps no plan from turn to turn. Each turn it works out again whom it covets and what threatens it.

mod campaign;
mod defence;
mod fleet;
mod forces;
mod muster;
mod raid;
mod siege;
mod statecraft;
#[cfg(test)]
mod tests;

pub use statecraft::{could_fight, wants_war_with};

use super::Planner;
use crate::game::{BattleMove, Command, Difficulty, WarCommand};

pub fn play(planner: &mut Planner) {
    let threats = defence::threats(&planner.view);
    defence::meet_invaders(planner);
    siege::press(planner);
    defence::reinforce(planner, &threats);
    campaign::take_open_villages(planner, &threats);
    let campaign = campaign::choose(planner).or_else(|| statecraft::covet(planner));
    if campaign.is_none_or(|it| campaign::army_for(&planner.view, it, &threats).is_none()) {
        raid::cut_dikes(planner);
    }
    if let Some(campaign) = campaign {
        statecraft::declare_if_ready(planner, campaign, &threats);
        campaign::advance(planner, campaign, &threats);
    }
    forces::bring_home(planner);
    statecraft::sue_for_peace(planner);
    defence::work_the_gates(planner, &threats);
    fleet::fit_out(planner);
    // Raising comes last: a new garrison seems to see towns whose defenders it has yet to count.
    muster::keep_army(planner, &threats, campaign);
}

/// The move for a battle that awaits this nation. The rules accept it in every position, and after it the battle awaits
/// this nation no more, so a driver cannot spin.
pub fn battle_move(skill: Difficulty) -> Command {
    WarCommand::Fight(BattleMove::Delegate(skill)).into()
}
