//! Adds up the modifiers that a nation or a settlement has. Each rule asks here before it applies.

use crate::game::state::Game;
use crate::game::types::{NationId, Rule, SettlementId, percent_of};
use crate::grid::Pos;

/// Modifiers add up, and never take away more than nine tenths.
fn bend(amount: i32, bonus_percent: i32) -> i32 {
    percent_of(amount, 100 + bonus_percent.max(-90))
}

impl Game {
    /// `amount` as a nation's modifiers change it.
    pub fn modified(&self, nation: NationId, rule: Rule, amount: i32) -> i32 {
        bend(amount, self.bonus_percent(nation, None, rule))
    }

    /// `amount` as the modifiers of a settlement and of its nation change it.
    pub fn modified_in(&self, settlement: SettlementId, rule: Rule, amount: i32) -> i32 {
        let owner = self.settlements.get(&settlement).map(|settlement| settlement.owner);
        owner.map_or(amount, |nation| bend(amount, self.bonus_percent(nation, Some(settlement), rule)))
    }

    /// `amount` as the modifiers of a nation change it, and those of its settlement that holds one of `tiles`.
    pub fn modified_at(&self, nation: NationId, tiles: &[Pos], rule: Rule, amount: i32) -> i32 {
        let claim = tiles.iter().filter_map(|&tile| self.plot(tile).claim).find(|it| it.nation == nation);
        bend(amount, self.bonus_percent(nation, claim.map(|claim| claim.settlement), rule))
    }

    fn bonus_percent(&self, nation: NationId, settlement: Option<SettlementId>, rule: Rule) -> i32 {
        let edge = self.nation_rules(nation).edge;
        self.court_bonus(nation, settlement, rule)
            + self.invention_bonus(nation, rule)
            + self.treaty_bonus(nation, rule)
            + self.scenario_bonus(nation, rule)
            + if edge.rule == rule { edge.percent } else { 0 }
    }
}
