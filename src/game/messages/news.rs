//! What the court, diplomacy, commerce, war and exploring tell a nation.

use serde::{Deserialize, Serialize};

use super::refusal::WarRefusal;
use crate::game::ruleset::Trait;
use crate::game::state::{Deal, Errand, Game, Motive, Offer, RouteEnding};
use crate::game::types::{Goods, NationId, Reason, SettlementId, Treaty};
use crate::grid::{Edge, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// One sentence for the nation that it happened to.
    pub fn tell(&self, game: &Game) -> String {
        let nation = |id: &NationId| game.nation(*id).kind;
        match self {
            Self::TownTaken { name, from, plunder, .. } => {
                format!("You have taken {name} from {}, and {plunder} money with it.", nation(from))
            }
            Self::TownLost { name, to, plunder, .. } => {
                format!("{name} has fallen to {}, and {plunder} money with it.", nation(to))
            }
            Self::TownHeld { name, against, .. } => format!("{name} has held against {}.", nation(against)),
            Self::AttackFailed { name, .. } => format!("Your attack on {name} has failed."),
            Self::TurnedBack { why, .. } => format!("Your army has turned back. {why}"),
            Self::DikeCut(_) => "The dike is cut. The water comes in when the turn ends.".into(),
            Self::DikeCutByEnemy { by, .. } => format!("Soldiers of {} have cut your dike.", nation(by)),
            Self::RaidFailed(_) => "Your raid on the dike has failed.".into(),
            Self::GarrisonFlooded { name, drowned, .. } => {
                format!("The flood has swept the garrison of {name}: {drowned} drowned.")
            }
            Self::Desertion => "Unpaid soldiers are deserting. Find money, or disband regiments.".into(),
        }
    }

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CourtNews {
    Lapsed { title: String, outcome: String },
    Gambled { is_won: bool, outcome: String },
    Earned { name: String, earned: Trait },
    HeirDied(String),
    GovernorDied { name: String, town: SettlementId },
    Succeeded { old: String, age: i32, new: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

impl Find {
    /// The story of the find.
    pub fn tale(self) -> String {
        match self {
            Self::Hoard(goods) => format!("Under a fallen altar lies a pot of Roman coin: {goods}."),
            Self::Workshop(goods) => format!("A smith left in haste, and left his anvil: {goods}."),
            Self::Timber(goods) => format!("The bog has kept a drowned hall's oak beams sound: {goods}."),
            Self::Survivors(people) => {
                format!("{people} people have lived in the old tower since the last flood. They join you.")
            }
            Self::Chart => {
                "A monk has painted the country on the chapel wall. Your surveyors copy it.".into()
            }
            Self::LostCity(_) => {
                "Bells ring under the sea. At low tide a lost city rises, and opens its gates to you.".into()
            }
            Self::Starfish(goods) => format!("A bed of starfish sells as a curiosity in the towns: {goods}."),
            Self::Lighthouse => {
                "The lighthouse keeper shows you the sea. Each of your ports now earns more.".into()
            }
        }
    }
}
