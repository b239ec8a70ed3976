//! The closed sets that both the data files and the state name.

use std::fmt;

use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
}

impl Reason {
    pub fn is_water(self) -> bool {
        matches!(self, Self::MillWater | Self::FloodWater | Self::DikeCut)
    }
}

/// As the holder would say it to the other's face.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::AtWar => "We are at war",
            Self::TradePact => "Our trade pact",
            Self::Alliance => "Our alliance",
            Self::WaterBoard => "Our water board",
            Self::CommonEnemy => "We share an enemy",
            Self::Borders => "Your borders crowd ours",
            Self::Goodwill => "Your name abroad",
            Self::Gifts => "Your gifts",
            Self::Trade => "Our trade",
            Self::WordKept => "You keep your word",
            Self::StoodByUs => "You stood by us in war",
            Self::WordBroken => "You broke your word to us",
            Self::Faithless => "You broke your word to others",
            Self::Renounced => "You ended a treaty",
            Self::Attacked => "You declared war on us",
            Self::Bloodshed => "You shed our blood",
            Self::TownTaken => "You took our towns",
            Self::Blockade => "You blockaded our ports",
            Self::Conqueror => "You take other nations' towns",
            Self::MillWater => "Your mills pump onto our land",
            Self::FloodWater => "Your dikes turned the flood on us",
            Self::DikeCut => "You cut a dike and drowned our land",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

impl fmt::Display for Treaty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Peace => "peace",
            Self::TradePact => "trade pact",
            Self::Alliance => "alliance",
            Self::WaterBoard => "water board",
        })
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Temperament {
    Diking,
    Trading,
    Warlike,
    Cautious,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnitKind {
    /// Builds everything but farms.
    Worker,
    /// Builds farms.
    Farmer,
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RegimentKind {
    Militia,
    Pike,
    Shot,
    Horse,
    Cannon,
}

impl RegimentKind {
    pub const ALL: [Self; 5] = [Self::Militia, Self::Pike, Self::Shot, Self::Horse, Self::Cannon];
}

impl fmt::Display for RegimentKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
