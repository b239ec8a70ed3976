//! The closed sets that both the data files and the state name.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    /// Water did harm.
    Flooded,
    Breached,
    /// Dikes kept a flood out, and none broke.
    Held,
    Reclaimed,
    Starved,
    /// Upkeep went unpaid.
    Unpaid,
    Succeeded,
    /// People drowned in a nation that this one knows.
    NeighbourDrowned,
}

/// Why one nation likes or dislikes another.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Hash,
    IntoStaticStr,
    VariantNames,
)]
pub enum Reason {
    AtWar,
    TradePact,
    Alliance,
    WaterBoard,
    CommonEnemy,
    Borders,
    Goodwill,
    Gifts,
    Trade,
    WordKept,
    StoodByUs,
    WordBroken,
    Faithless,
    Renounced,
    Attacked,
    Bloodshed,
    TownTaken,
    Blockade,
    MillWater,
    FloodWater,
    DikeCut,
    Conqueror,
    Runaway,
    League,
    CapitalHeld,
    TradesWithEnemy,
    Forgiven,
    Audited,
    Cheated,
}

impl Reason {
    pub fn is_water(self) -> bool {
        matches!(self, Self::MillWater | Self::FloodWater | Self::DikeCut)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Hash,
    IntoStaticStr,
    VariantNames,
)]
pub enum Treaty {
    /// Ends a war, and stands as a truce for its term.
    Peace,
    TradePact,
    Alliance,
    WaterBoard,
}

impl Treaty {
    pub const ALL: [Self; 4] = [Self::Peace, Self::TradePact, Self::WaterBoard, Self::Alliance];
}

/// How well a computer nation plays. The rules are the same for all.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What a computer nation cares for most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Hash, IntoStaticStr, VariantNames,
)]
pub enum Temperament {
    Diking,
    Trading,
    Warlike,
    Cautious,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Hash, IntoStaticStr, VariantNames)]
pub enum UnitKind {
    /// Builds everything but farms.
    Worker,
    /// Builds farms.
    Farmer,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Hash,
    IntoStaticStr,
    VariantNames,
)]
pub enum RegimentKind {
    Militia,
    Pike,
    Shot,
    Horse,
    Cannon,
}

impl RegimentKind {
    pub const ALL: [Self; 5] = [Self::Militia, Self::Pike, Self::Shot, Self::Horse, Self::Cannon];

    /// Only these climb walls and take towns.
    pub fn is_foot(self) -> bool {
        !matches!(self, Self::Horse | Self::Cannon)
    }
}
