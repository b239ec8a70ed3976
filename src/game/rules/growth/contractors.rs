//! Contractors, who build a plan at once for a price. They let a rich nation spend what its units cannot.

use crate::game::messages::{Refusal, require};
use crate::game::state::Game;
use crate::game::types::{DikeWork, Goods, NationId, Work, percent_of};

/// They work this far beyond a nation's borders.
const REACH: i32 = 2;

impl Game {
    pub fn hire_cost(&self, nation: NationId, work: Work) -> Goods {
        let terms = &self.rules.growth.contractors;
        self.cost(nation, work).map(|amount| percent_of(amount, terms.cost_percent)) + terms.fee
    }

    /// Whether a nation has grown great enough to hire them.
    pub fn knows_contractors(&self, nation: NationId) -> bool {
        self.act().is_some() && self.best_level(nation) >= self.rules.growth.contractors.needs_level
    }

    pub(super) fn check_hire(&self, nation: NationId, work: Work) -> Result<(), Refusal> {
        require(self.nation(nation).plans.contains(&work), Refusal::NotPlanned)?;
        require(self.knows_contractors(nation), Refusal::NoContractors)?;
        require(self.outlook.warnings.is_empty(), Refusal::ContractorsGone)?;
        self.check_ready(nation, work)?;
        let is_near = work.sites().iter().any(|&site| self.is_near_land_of(nation, site, REACH));
        require(is_near && !matches!(work, Work::Dike(DikeWork::Cut, _)), Refusal::NotForContractors)?;
        self.check_funds(nation, self.hire_cost(nation, work))
    }

    pub(super) fn hire(&mut self, nation: NationId, work: Work) {
        let cost = self.hire_cost(nation, work);
        self.nation_mut(nation).goods -= cost;
        self.finish(nation, work);
    }
}
