//! Why a command is refused.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::{Goods, InventionId, RegimentKind, Trait, Turn, UnitKind, WorkId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum Refusal {
    GameOver,
    TurnEnded,
    OffMap,
    Unexplored,
    Foreign,
    OutsideTerritory,
    TooPoor(Goods),
    Occupied,
    AlreadyPlanned,
    NotPlanned,
    ClashingPlan,
    TooWet,
    NotDryYet,
    TooDeep,
    Barren,
    OpenSea,
    EarthworkLimit,
    HighGround,
    DikeExists,
    NoDike,
    Breached,
    Sound,
    CrestLimit(i32),
    FullyImproved,
    NoBuilding,
    NeedsLevel(u8),
    NeedsPeople(i32),
    RaidersAtWork,
    TooClose,
    NoWaterway,
    HasPort,
    NoMill,
    SluiceAlongDike,
    NoSuchUnit,
    NoSuchSettlement,
    NeedsUnit(UnitKind),
    NotThere,
    HasWorked,
    NoWay,
    NoParley,
    Besieged,
    Court(CourtRefusal),
    Diplomacy(DiplomacyRefusal),
    Commerce(CommerceRefusal),
    War(WarRefusal),
    Watch(WatchRefusal),
    ScourPool,
    NeedsInvention(InventionId),
    /// The tile is not what this structure stands on, or beside.
    WrongGround(WorkId),
    /// Another structure of this kind stands or is planned too near.
    TooCrowded(WorkId),
    NotOffered,
    NothingToLearn,
    NotSigned,
    ChartersFull,
    NoContractors,
    ContractorsGone,
    NotForContractors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum WatchRefusal {
    NoWatch,
    NoCrew,
    Manned,
    NoGap,
    NoShip,
    TooLate,
    AllSafe,
    OwnDike,
    OutOfReach,
}

impl From<WatchRefusal> for Refusal {
    fn from(why: WatchRefusal) -> Self {
        Self::Watch(why)
    }
}

/// `Ok` if `allowed`, and otherwise the refusal.
pub(in crate::game) fn require(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum CommerceRefusal {
    NoAmount,
    Glut(i32),
    Dearth(i32),
    Worthless,
    NoHomePort,
    NoPort,
    Served,
    TooNear,
    PortWrecked,
    NoWater,
    NoPact,
    NoBerth,
    NoSuchRoute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum CourtRefusal {
    NoEvent,
    NoSuchChoice,
    NeedsTrait(Trait),
    NoSuchCandidate,
    Village,
    NoGovernor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum DiplomacyRefusal {
    NotMet,
    Gone,
    AtWar,
    GeneralPeace(Turn),
    NotAtWar,
    NoSuchTreaty,
    AlreadySigned,
    NotAllied,
    AlreadyFighting,
    EnemyUnknown,
    PaidCall,
    Empty,
    OutOfRange,
    BothWays,
    Pending,
    LatelyDeclined(Turn),
    NoSuchOffer,
    NoRunaway,
    InLeague,
    NoClaim,
    NoScheme,
    SchemeAgreed,
    SchemeNotAgreed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum WarRefusal {
    NoSuchRegiment,
    NoRegiments,
    NeedsLevel(RegimentKind),
    DrillGroundFull,
    Drilling,
    Occupying,
    Spent,
    NotMarching,
    NoTown,
    AlreadyThere,
    NotAtWar,
    JustDeclared,
    ClosedBorder,
    TooFar {
        days: i32,
        pace: i32,
    },
    CannonStopped,
    EnemyInTheWay,
    NoWay,
    NoShips(usize),
    NoWaterToLetIn,
    NotInundated,
    NoBattle,
    OutOfReach,
    OutOfRange,
    /// It takes this many regiments on firm ground to besiege the town.
    NoSiege(usize),
    /// The trenches need this many more turns.
    StillDigging(i32),
    NoFoot,
    Invested,
}

macro_rules! from_subject { ($($subject:ident($refusal:ty)),*) => {$(
    impl From<$refusal> for Refusal {
        fn from(refusal: $refusal) -> Self {
            Self::$subject(refusal)
        }
    }
)*}; }
from_subject!(Court(CourtRefusal), Diplomacy(DiplomacyRefusal), Commerce(CommerceRefusal), War(WarRefusal));
