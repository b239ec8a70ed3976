//! What the court, diplomacy, commerce, war, growth and exploring tell a nation.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::consequence::Consequence;
use super::refusal::WarRefusal;
use crate::game::state::{Charter, Deal, Errand, Motive, Offer, Person, RouteEnding};
use crate::game::types::{EventId, Goods, NationId, Reason, SettlementId, Trait, Treaty, WaterId, WorkId};
use crate::grid::{Edge, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum DiplomacyNews {
    Met(NationId),
    WarDeclared {
        by: NationId,
        on: NationId,
    },
    /// Two other nations have made a treaty.
    Signed {
        between: [NationId; 2],
        treaty: Treaty,
    },
    Renounced {
        by: NationId,
        treaty: Treaty,
    },
    TruceEnded(NationId),
    WordBroken {
        by: NationId,
        to: NationId,
        forfeit: Goods,
    },
    DebtPaid {
        by: NationId,
        to: NationId,
        paid: Goods,
    },
    Gift {
        from: NationId,
        goods: Goods,
    },
    Offered(Offer),
    Answered {
        by: NationId,
        deal: Deal,
        accepted: bool,
        why: Option<Motive>,
    },
    /// An offer went unanswered, or was overtaken by events.
    Lapsed(Offer),
    WaterSent {
        by: NationId,
        onto: NationId,
        reason: Reason,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum WarNews {
    TownTaken {
        name: String,
        at: Pos,
        from: NationId,
        plunder: i32,
    },
    TownLost {
        name: String,
        at: Pos,
        to: NationId,
        plunder: i32,
    },
    TownHeld {
        name: String,
        at: Pos,
        against: NationId,
    },
    AttackFailed {
        name: String,
        at: Pos,
    },
    /// Marchers found their way barred, or their war over.
    TurnedBack {
        at: Pos,
        why: WarRefusal,
    },
    DikeCut(Edge),
    DikeCutByEnemy {
        edge: Edge,
        by: NationId,
    },
    /// Raiders were destroyed, or found no dike of the enemy's.
    RaidFailed(Edge),
    GarrisonFlooded {
        name: String,
        at: Pos,
        drowned: i32,
    },
    Desertion,
}

impl WarNews {
    /// Where it happened.
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Self::TownTaken { at, .. }
            | Self::TownLost { at, .. }
            | Self::TownHeld { at, .. }
            | Self::AttackFailed { at, .. }
            | Self::TurnedBack { at, .. }
            | Self::GarrisonFlooded { at, .. } => Some(at),
            Self::DikeCut(edge) | Self::DikeCutByEnemy { edge, .. } | Self::RaidFailed(edge) => {
                Some(edge.sides()[0])
            }
            Self::Desertion => None,
        }
    }

    pub fn is_good(&self) -> bool {
        matches!(self, Self::TownTaken { .. } | Self::TownHeld { .. } | Self::DikeCut(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommerceNews {
    RouteEnded { from: Pos, errand: Errand, why: RouteEnding },
    Blockaded { port: Pos, by: NationId },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum CourtNews {
    Lapsed { event: EventId, outcome: Vec<Consequence> },
    Gambled { is_won: bool, outcome: Vec<Consequence> },
    Earned { name: String, earned: Trait },
    HeirDied(String),
    GovernorDied { name: String, town: SettlementId },
    Succeeded { old: Box<Person>, age: i32, new: Box<Person> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Find {
    Hoard(Goods),
    Workshop(Goods),
    Timber(Goods),
    Survivors(i32),
    Chart,
    LostCity(SettlementId),
    Starfish(Goods),
    Lighthouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum GrowthNews {
    /// An act after the first has begun.
    Act(u32),
    Offered(Charter),
    Met(Charter),
    Failed(Charter),
    Prize {
        water: WaterId,
        by: NationId,
    },
    /// A structure has done its work, and is gone.
    Spent {
        work: WorkId,
        at: Pos,
    },
    Felled(Pos),
}
