//! War's refusals and news, in words for the player.

use serde::{Deserialize, Serialize};

use super::regiment::RegimentKind;
use super::rules::WAR;
use crate::game::ids::NationId;
use crate::game::rules::RULES;
use crate::game::state::Game;
use crate::grid::{Edge, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum WarRefusal {
    #[error("You have no such regiment.")]
    NoSuchRegiment,
    #[error("Choose a regiment first.")]
    NoRegiments,
    #[error("{} needs a {} or better.", .0, RULES.levels[usize::from(.0.rules().level)].name)]
    NeedsLevel(RegimentKind),
    #[error("Only a greater town drills more at once.")]
    DrillGroundFull,
    #[error("A new regiment drills until next turn.")]
    Drilling,
    #[error("The regiment keeps order for a turn in the town that it has taken.")]
    Occupying,
    #[error("The regiment has done its work for this turn.")]
    Spent,
    #[error("The regiment has no marching orders.")]
    NotMarching,
    #[error("An army marches to a town, and you know of none there.")]
    NoTown,
    #[error("The regiment is there already.")]
    AlreadyThere,
    #[error("You are not at war with that nation. Declare war, and attack a turn later.")]
    NotAtWar,
    #[error("War was declared only this turn. Armies may attack from the next.")]
    JustDeclared,
    #[error("One battlefield holds at most {} of your regiments.", WAR.battle.most_regiments)]
    FieldFull,
    #[error("The way takes {hours} hours, and {kind} can march {}. Start nearer, sail, or wait for ice.", .kind.rules().march)]
    TooFar { kind: RegimentKind, hours: i32 },
    #[error("Cannon cannot cross water, even knee-deep. They need dry ground, ice or a ship.")]
    CannonStopped,
    #[error("Another enemy province bars the way. Take it first, or pass it by boat.")]
    EnemyInTheWay,
    #[error("No way there is known. Explore the land between; deep water needs a port that is free of ice.")]
    NoWay,
    #[error("Your ports can ship only {0} regiments a turn. Build a port or a harbour.")]
    NoShips(usize),
    #[error("No dike of this province holds back water that would cover its land.")]
    NoWaterToLetIn,
    #[error("No gates of this province stand open for an inundation.")]
    NotInundated,
    #[error("No battle awaits your move.")]
    NoBattle,
    #[error("The troop cannot get there this round.")]
    OutOfReach,
    #[error("No enemy stands in range there.")]
    OutOfRange,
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
