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
    Runaway(NationId),
    JoinedLeague {
        nation: NationId,
        against: NationId,
    },
    LeagueEnded(NationId),
    /// To both nations.
    Claim {
        by: NationId,
        against: NationId,
        money: i32,
        stage: ClaimStage,
    },
    Scheme {
        with: NationId,
        stage: SchemeStage,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum ClaimStage {
    Made,
    Paid,
    Forgiven,
    /// It was won in a war, and is now a debt.
    Enforced,
    Dropped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum SchemeStage {
    Drafted,
    Agreed,
    Shelved,
    Built,
    /// It was built with so many per cent of the money missing.
    Skimped(i32),
    BooksInOrder,
    /// An audit has found the other member out, who forfeits this much money.
    CheatFound(i32),
    FoundOut(i32),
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
    /// Marchers found their way barred, or their war over, and have halted here.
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
    SoldiersDrowned {
        at: Pos,
        drowned: i32,
    },
    Desertion,
    /// A battle in the field.
    ArmyBeaten {
        at: Pos,
        enemy: NationId,
        is_won: bool,
    },
    Arrived(Pos),
    ArmySighted {
        at: Pos,
        of: NationId,
        regiments: usize,
    },
    /// Water stands in a camp, or winter has cost it regiments.
    CampSuffers {
        at: Pos,
        is_wet: bool,
        regiments_lost: usize,
    },
    /// To both sides.
    Siege {
        town: SettlementId,
        at: Pos,
        by: NationId,
        stage: SiegeStage,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum SiegeStage {
    Begun,
    /// The town can be stormed.
    Ripe,
    Hungry,
    /// Ships have brought food in.
    Fed,
    Lifted,
    Surrendered,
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
            | Self::SoldiersDrowned { at, .. }
            | Self::ArmyBeaten { at, .. }
            | Self::Arrived(at)
            | Self::ArmySighted { at, .. }
            | Self::CampSuffers { at, .. }
            | Self::Siege { at, .. } => Some(at),
            Self::DikeCut(edge) | Self::DikeCutByEnemy { edge, .. } | Self::RaidFailed(edge) => {
                Some(edge.sides()[0])
            }
            Self::Desertion => None,
        }
    }

    pub fn is_good_for(&self, nation: NationId) -> bool {
        match *self {
            Self::TownTaken { .. } | Self::TownHeld { .. } | Self::DikeCut(_) | Self::Arrived(_) => true,
            Self::ArmyBeaten { is_won, .. } => is_won,
            Self::Siege { by, stage, .. } => {
                (by == nation) != matches!(stage, SiegeStage::Fed | SiegeStage::Lifted)
            }
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommerceNews {
    RouteEnded {
        from: Pos,
        errand: Errand,
        why: RouteEnding,
    },
    Blockaded {
        port: Pos,
        by: NationId,
    },
    /// Guard ships have fought a blockade. The loser has a squadron less.
    SeaFight {
        port: Pos,
        enemy: NationId,
        is_won: bool,
    },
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
