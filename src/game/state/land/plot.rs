//! One tile as the game has changed it.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::types::{NationId, SettlementId, WorkId};
use crate::grid::Dir;
use crate::mapgen::{Resource, Site, Soil, Terrain, Tile, Waters};

/// How wet a tile is, by the median depth of its floor.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
pub enum Wetness {
    Dry,
    Marsh,
    Flooded,
    Deep,
}

impl Wetness {
    /// The least depth that is not dry.
    pub const MARSH_CM: i32 = 10;

    pub fn at_depth(depth_cm: i32) -> Self {
        match depth_cm {
            ..Self::MARSH_CM => Self::Dry,
            Self::MARSH_CM..45 => Self::Marsh,
            45..150 => Self::Flooded,
            150.. => Self::Deep,
        }
    }
}

/// A river's bed through a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    /// The side where the river enters; none at its source.
    pub upstream: Option<Dir>,
    /// The side where it leaves; none in the sea. At a drain it points off the map.
    pub downstream: Option<Dir>,
    pub bed_cm: i32,
}

/// What stands on a tile. Dikes stand on edges, earthworks are in [`Plot::earthwork`], and cities are settlements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Building {
    Farm(Farm),
    Mill(Mill),
    Port(Port),
    Structure(Structure),
}

/// A building that is no farm, mill or port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Structure {
    /// Its row in the table of works.
    pub kind: WorkId,
    /// The turns that it has worked since it was built, or since it last felled a wood.
    pub worked_turns: u8,
    pub wrecked: bool,
}

impl Structure {
    pub fn new(kind: WorkId) -> Self {
        Self { kind, worked_turns: 0, wrecked: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Farm {
    /// Its row in the table of works: the plain farm, or its latest upgrade.
    pub kind: WorkId,
    /// Turns until a ruined harvest is made good.
    pub ruined_turns: u8,
    /// Turns running that the tile has not been dry.
    pub sodden_turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mill {
    /// The neighbour that it pumps to.
    pub outlet: Dir,
    /// Its row in the table of works: the plain mill, or its latest upgrade.
    pub kind: WorkId,
    pub wrecked: bool,
    /// What it pumped last turn.
    pub pumped_tile_cm: i32,
}

impl Mill {
    pub fn new(outlet: Dir) -> Self {
        Self { outlet, kind: WorkId::WINDMILL, wrecked: false, pumped_tile_cm: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    /// Its row in the table of works: the plain port, or its latest upgrade.
    pub kind: WorkId,
    /// Whether it had no waterway when the last turn ended.
    pub stranded: bool,
    pub wrecked: bool,
}

/// Whose territory a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub nation: NationId,
    pub settlement: SettlementId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    /// What it was in 1400. A building hides it.
    pub terrain: Terrain,
    pub soil: Soil,
    pub waters: Option<Waters>,
    pub resource: Option<Resource>,
    /// A village that has joined no one, a ruin not yet searched, or a lighthouse.
    pub site: Option<Site>,
    pub channel: Option<Channel>,
    /// Its height in 1400, in half-metre levels.
    pub altitude: i8,
    /// Levels raised by embankments, or lowered by trenches when negative.
    pub earthwork: i8,
    /// How far drained peat has sunk or a shore has worn away, or when negative how far silt has raised it.
    pub sunk_cm: i32,
    /// The median depth of water on its floor.
    pub depth_cm: i32,
    pub salt_turns: u8,
    pub silt_turns: u8,
    /// Whether it has ever been won from the water.
    pub once_reclaimed: bool,
    /// The side where a breach has scoured a pool into it. No dike stands there again, and nothing is built on the tile.
    #[serde(default)]
    pub pool: Option<Dir>,
    pub building: Option<Building>,
    /// Whether a settlement stands here: the one that claims it.
    pub settled: bool,
    pub claim: Option<Claim>,
}

impl Default for Farm {
    fn default() -> Self {
        Self { kind: WorkId::FARM, ruined_turns: 0, sodden_turns: 0 }
    }
}

impl Default for Port {
    fn default() -> Self {
        Self { kind: WorkId::PORT, stranded: false, wrecked: false }
    }
}

impl Building {
    /// Its row in the table of works.
    pub fn kind(self) -> WorkId {
        match self {
            Self::Farm(Farm { kind, .. }) | Self::Mill(Mill { kind, .. }) | Self::Port(Port { kind, .. }) => {
                kind
            }
            Self::Structure(structure) => structure.kind,
        }
    }

    /// The same building, made into a `kind`.
    pub(in crate::game) fn upgraded(self, kind: WorkId) -> Self {
        match self {
            Self::Farm(farm) => Self::Farm(Farm { kind, ..farm }),
            Self::Mill(mill) => Self::Mill(Mill { kind, ..mill }),
            Self::Port(port) => Self::Port(Port { kind, ..port }),
            Self::Structure(structure) => Self::Structure(Structure { kind, ..structure }),
        }
    }

    /// The same building, wrecked or mended. A farm is never either.
    pub(in crate::game) fn with_wrecked(self, wrecked: bool) -> Self {
        match self {
            Self::Farm(_) => self,
            Self::Mill(mill) => Self::Mill(Mill { wrecked, ..mill }),
            Self::Port(port) => Self::Port(Port { wrecked, ..port }),
            Self::Structure(structure) => Self::Structure(Structure { wrecked, ..structure }),
        }
    }
}

impl Plot {
    /// Bare ground with nothing on it.
    pub(in crate::game) fn bare(terrain: Terrain, soil: Soil, waters: Option<Waters>, altitude: i8) -> Self {
        Self {
            terrain,
            soil,
            waters,
            resource: None,
            site: None,
            channel: None,
            altitude,
            earthwork: 0,
            sunk_cm: 0,
            depth_cm: 0,
            salt_turns: 0,
            silt_turns: 0,
            once_reclaimed: false,
            pool: None,
            building: None,
            settled: false,
            claim: None,
        }
    }

    pub(super) fn from_tile(tile: &Tile) -> Self {
        Self {
            resource: tile.resource,
            site: tile.site,
            ..Self::bare(tile.terrain, tile.soil, tile.waters, tile.altitude)
        }
    }

    pub fn natural_ground_cm(&self) -> i32 {
        i32::from(self.altitude) * LEVEL_CM
    }

    /// The height of its floor above mean sea level.
    pub fn ground_cm(&self) -> i32 {
        self.natural_ground_cm() + i32::from(self.earthwork) * LEVEL_CM - self.sunk_cm
    }

    /// The level of its water, or of its ground when there is none.
    pub fn surface_cm(&self) -> i32 {
        self.ground_cm() + self.depth_cm
    }

    pub fn wetness(&self) -> Wetness {
        Wetness::at_depth(self.depth_cm)
    }

    pub fn is_dry(&self) -> bool {
        self.wetness() == Wetness::Dry
    }

    /// Whether it lay under water in 1400, or has become a lake since, and is dry now.
    pub fn is_reclaimed(&self) -> bool {
        (self.altitude <= 0 || self.waters.is_some() && self.ground_cm() < 0) && self.is_dry()
    }

    /// Whether reeds grow on it in calm weather.
    pub fn is_wild_marsh(&self) -> bool {
        Wetness::at_depth(CALM_SEA_CM - self.ground_cm()) == Wetness::Marsh
            && !self.once_reclaimed
            && !self.settled
    }

    /// Whether nothing stands on it, and something could.
    pub fn is_vacant(&self) -> bool {
        self.building.is_none() && !self.settled && self.site.is_none() && self.pool.is_none()
    }

    /// Whether it was reclaimed by draining, which leaves the richest soil.
    pub fn is_polder(&self) -> bool {
        self.is_reclaimed() && self.earthwork <= 0
    }

    /// Whether a river runs through it between banks.
    pub fn has_river(&self) -> bool {
        self.channel.is_some() && self.waters.is_none()
    }

    /// Whether a boat floats on it.
    pub fn floats(&self) -> bool {
        self.wetness() >= Wetness::Flooded || self.has_river()
    }

    /// Whether its water meets that of its neighbour. A river between banks does so only along its channel.
    pub fn shares_water(&self, dir: Dir, next: &Self) -> bool {
        let runs = |plot: &Self, dir| {
            plot.channel.is_some_and(|it| [it.upstream, it.downstream].contains(&Some(dir)))
        };
        self.wetness().min(next.wetness()) >= Wetness::Flooded
            || runs(self, dir)
            || runs(next, dir.opposite())
    }

    pub fn owner(&self) -> Option<NationId> {
        self.claim.map(|claim| claim.nation)
    }

    pub fn mill(&self) -> Option<Mill> {
        match self.building {
            Some(Building::Mill(mill)) => Some(mill),
            _ => None,
        }
    }

    pub fn farm(&self) -> Option<Farm> {
        match self.building {
            Some(Building::Farm(farm)) => Some(farm),
            _ => None,
        }
    }

    pub fn port(&self) -> Option<Port> {
        match self.building {
            Some(Building::Port(port)) => Some(port),
            _ => None,
        }
    }

    pub fn structure(&self) -> Option<Structure> {
        match self.building {
            Some(Building::Structure(structure)) => Some(structure),
            _ => None,
        }
    }

    /// Whether a flood has wrecked its building.
    pub fn is_wrecked(&self) -> bool {
        self.building.is_some_and(|building| building != building.with_wrecked(false))
    }
}
