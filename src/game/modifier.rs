//! Percentages that bend a rule for one nation or one settlement. Each rule asks here before it applies.

use serde::{Deserialize, Serialize};

use super::goods::{Good, percent_of};
use super::ids::{NationId, SettlementId};
use super::state::Game;

/// A rule that can be bent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// All that a settlement and its land give of a good.
    Yield(Good),
    FarmYield,
    PortYield,
    Growth,
    Homes,
    Drowning,
    Starvation,
    PeatSinking,
    /// How much salt cuts a harvest.
    SaltHarm,
    Granary,
    Upkeep,
    DikeCost,
    DikeWear,
    DikeStrength,
    EarthworkCost,
    MillCost,
    MillPower,
    FarmCost,
    CityCost,
    UnitCost,
    Moves,
    Sight,
    /// The goods found in ruins and starfish beds.
    Finds,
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

    fn bonus_percent(&self, _nation: NationId, _settlement: Option<SettlementId>, _rule: Rule) -> i32 {
        0
    }
}

/// Modifiers add up, and never take away more than nine tenths.
fn bend(amount: i32, bonus_percent: i32) -> i32 {
    percent_of(amount, 100 + bonus_percent.max(-90))
}
