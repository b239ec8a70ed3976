//! What happened. Commands and turns return events; the interface tells, animates and sounds them.

use serde::{Deserialize, Serialize};

use super::flood_report::FloodReport;
use super::news::{CommerceNews, CourtNews, DiplomacyNews, Find, GrowthNews, WarNews};
use crate::game::state::Outcome;
use crate::game::types::{Flood, NationId, SettlementId, UnitId, Work};
use crate::grid::{Edge, Pos};

/// Something that happened to one nation. Only that nation is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub nation: NationId,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    /// A unit walked over these tiles, from the first to the last.
    Moved {
        unit: UnitId,
        path: Vec<Pos>,
    },
    Built {
        unit: UnitId,
        work: Work,
    },
    Recruited(UnitId),
    /// Something that was hidden came into sight, so what led to it cannot be undone.
    Revealed,
    VillageJoined(SettlementId),
    Found {
        at: Pos,
        find: Find,
    },
    /// An explorer has seen all that it can reach.
    ExploringEnded(UnitId),
    /// A plan can no longer be built.
    PlanDropped(Work),
    /// A great flood will strike at the end of the season after the one that now begins.
    Warning(Flood),
    Flood(FloodReport),
    /// These tiles fell dry for the first time.
    Reclaimed(Vec<Pos>),
    /// Floodwater stands behind closed dikes here, with no way out.
    WaterTrapped(Pos),
    /// A farm stood in water for too long.
    FarmLost(Pos),
    /// A port's water no longer leads anywhere.
    PortStranded(Pos),
    Starved {
        people: i32,
    },
    UpkeepUnpaid,
    Abandoned {
        name: String,
        at: Pos,
    },
    Court(CourtNews),
    Diplomacy(DiplomacyNews),
    Commerce(CommerceNews),
    War(WarNews),
    Ended(Outcome),
    /// Another nation has lost its last settlement.
    Fallen(NationId),
    /// A crew of another nation has cut this dike in a flood.
    CutInFlood {
        edge: Edge,
        by: NationId,
    },
    /// A breach has scoured a pool into this tile.
    Scoured(Pos),
    /// These shallows have silted up into marsh.
    MarshGrown(Vec<Pos>),
    /// A lake has eaten this tile.
    ShoreLost(Pos),
    Growth(GrowthNews),
}

impl CommerceNews {
    pub(in crate::game) fn to(self, nation: NationId) -> Event {
        Event { nation, what: Happening::Commerce(self) }
    }
}

impl DiplomacyNews {
    pub(in crate::game) fn to(self, nation: NationId) -> Event {
        Event { nation, what: Happening::Diplomacy(self) }
    }
}

pub(in crate::game) fn news(nation: NationId, news: WarNews) -> Event {
    Event { nation, what: Happening::War(news) }
}
