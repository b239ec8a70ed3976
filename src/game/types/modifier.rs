//! Percentages that bend a rule for one nation or one settlement.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::goods::Good;

/// A rule that can be bent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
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
    /// What sea routes earn.
    RouteYield,
    /// The market's cut of a sale or a purchase.
    MarketFee,
    RegimentCost,
    Morale,
    /// How warmly others think of the nation.
    Goodwill,
}

impl Rule {
    /// Whether it is asked for one settlement at a time, so that a governor can bend it.
    pub fn is_local(self) -> bool {
        use Rule::*;
        matches!(self, Yield(_) | FarmYield | PortYield | Growth | Homes | Drowning | Starvation)
            || matches!(self, PeatSinking | SaltHarm | MillPower | RegimentCost | Morale)
            || matches!(self, DikeCost | EarthworkCost | MillCost | FarmCost | CityCost)
    }
}

/// A change to one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifier {
    pub rule: Rule,
    pub percent: i32,
}

impl Modifier {
    /// How far one modifier may bend a rule.
    pub const PERCENTS: RangeInclusive<i64> = -90..=300;

    /// Whether the change is welcome to whoever has it.
    pub fn is_good(self) -> bool {
        use Rule::*;
        let is_burden = matches!(
            self.rule,
            Drowning
                | Starvation
                | PeatSinking
                | SaltHarm
                | Upkeep
                | DikeCost
                | DikeWear
                | EarthworkCost
                | MillCost
                | FarmCost
                | CityCost
                | UnitCost
                | MarketFee
                | RegimentCost
        );
        is_burden == (self.percent < 0)
    }
}
