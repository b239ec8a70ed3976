//! Spending what its units cannot on contractors.

use super::Mind;
use crate::ai::Planner;
use crate::ai::commerce::barter_stock;
use crate::game::{Command, Goods, GrowthCommand};

/// What it keeps for the projects of the next turns.
const KEPT: Goods = Goods { food: 0, production: 40, tools: 0, money: 120 };
/// A work that takes more production than this is left to its units, since the surcharge is in proportion.
const DEAREST: i32 = 40;
/// It plans no more than this many jobs beyond those of its own workers.
const MOST_JOBS: i32 = 8;

impl Mind<'_> {
    /// How many jobs its money would have contractors do.
    pub(super) fn hired_hands(&self) -> i32 {
        let can_hire = self.view.knows_contractors(self.me) && self.view.outlook().warnings.is_empty();
        let spare = self.view.own().goods.money - 2 * KEPT.money;
        // A job is about two dikes.
        let jobs = spare / (2 * self.view.rules().growth.contractors.fee.money).max(1);
        if can_hire { jobs.clamp(0, MOST_JOBS) } else { 0 }
    }
}

/// Hires them for the last plans first, which its units would be longest in getting to.
pub(super) fn hire(planner: &mut Planner) {
    let me = planner.view.viewer();
    if !planner.view.knows_contractors(me) {
        return;
    }
    let mut spare = (barter_stock(&planner.view) - KEPT).at_least_none();
    for work in planner.view.own().plans.clone().into_iter().rev() {
        let cost = planner.view.cost(me, work);
        let surcharge = planner.view.hire_cost(me, work) - cost;
        if cost.production <= DEAREST
            && spare.covers(surcharge)
            && planner.give(Command::Growth(GrowthCommand::Hire(work)))
        {
            spare -= surcharge;
        }
    }
}
