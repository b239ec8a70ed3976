//! Percentages that bend a rule for one nation or one settlement.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::goods::Good;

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

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}% ", if self.percent < 0 { "−" } else { "+" }, self.percent.unsigned_abs())?;
        f.write_str(match self.rule {
            Rule::Yield(good) => return good.fmt(f),
            Rule::FarmYield => "farm yield",
            Rule::PortYield => "port yield",
            Rule::Growth => "births",
            Rule::Homes => "homes",
            Rule::Drowning => "drowning",
            Rule::Starvation => "deaths from hunger",
            Rule::PeatSinking => "sinking of peat",
            Rule::SaltHarm => "harm from salt",
            Rule::Granary => "granary room",
            Rule::Upkeep => "upkeep",
            Rule::DikeCost => "cost of dikes",
            Rule::DikeWear => "wear of dikes",
            Rule::DikeStrength => "strength of dikes",
            Rule::EarthworkCost => "cost of earthworks",
            Rule::MillCost => "cost of mills",
            Rule::MillPower => "mill power",
            Rule::FarmCost => "cost of farms",
            Rule::CityCost => "cost of cities",
            Rule::UnitCost => "cost of units",
            Rule::Moves => "moves",
            Rule::Sight => "sight",
            Rule::Finds => "finds",
            Rule::RouteYield => "income from routes",
            Rule::MarketFee => "market fees",
            Rule::RegimentCost => "cost of regiments",
            Rule::Morale => "morale",
            Rule::Goodwill => "goodwill abroad",
        })
    }
}
