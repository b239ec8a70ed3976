//! The closed sets in which the data files describe inventions, structures and named waters.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// Something that a tile can be or have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, IntoStaticStr, VariantNames)]
pub enum Ground {
    Dry,
    /// Dry or marsh.
    Land,
    Polder,
    Marsh,
    /// Marsh or deeper.
    Water,
    /// Sea that is not dry.
    Sea,
    /// Sea that is deeper than marsh.
    Shallows,
    River,
    Peat,
    Clay,
    Sand,
    Woods,
    Dunes,
    Farm,
    Mill,
    Port,
    Town,
    /// With a dike on one of its sides.
    Diked,
}

/// A rule that an invention brings. Each goes with an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantNames)]
pub enum Knack {
    /// More crews in a great flood.
    Crews,
    /// Dikes can be raised this much further.
    CrestLimitCm,
    /// New dikes stand this much higher, for the same price.
    NewCrestCm,
    /// A worker does the planned dikes this many tiles around it in the same job.
    GangReach,
    /// Mills never turn slower, but in ice.
    LeastWindPercent,
    /// Each tile that falls dry for the first time brings so many more people.
    Settlers,
    /// ... and so much money.
    LandPrice,
    /// What the treasury earns each turn.
    InterestPercent,
    /// More charters can be held at once.
    Charters,
    /// Farms suffer as if a flood stood this much lower.
    FarmMoundCm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum WaterKind {
    Marsh,
    Mere,
    Inlet,
}

impl WaterKind {
    pub const ALL: [Self; 3] = [Self::Marsh, Self::Mere, Self::Inlet];
}
