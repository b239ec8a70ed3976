//! A great flood that stands still for orders.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::fast_water::{FastWater, Load};
use super::land::Land;
use crate::game::types::{Flood, NationId, SettlementId};
use crate::grid::{Edge, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum StormOrder {
    /// A crew sandbags one of the nation's dikes, and stays there until the flood is over.
    Man(Edge),
    /// A crew sinks a ship in a breach, and then mans it.
    StopGap(Edge),
    /// A crew spends this watch bringing a settlement's people to safety.
    Evacuate(SettlementId),
    /// Cuts one of the nation's own dikes. It takes no crew.
    LetIn(Edge),
    /// A crew spends this watch cutting another nation's dike.
    CutTheirs(Edge),
}

impl StormOrder {
    /// The dike that its crew stays on.
    pub fn post(self) -> Option<Edge> {
        match self {
            Self::Man(edge) | Self::StopGap(edge) => Some(edge),
            Self::Evacuate(_) | Self::LetIn(_) | Self::CutTheirs(_) => None,
        }
    }
}

/// What the water will do before the next watch, or after the last one, unless someone acts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omens {
    /// The dikes that will give way, in order.
    pub failing: Vec<Edge>,
    /// The highest load on each dike that the water will reach.
    pub loads: BTreeMap<Edge, Load>,
    /// The greatest depth that each tile will have had.
    pub depth_cm: Grid<i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch {
    /// From 1 to [`Watch::LAST`].
    pub number: u8,
    pub flood: Flood,
    pub omens: Omens,
    /// Every order of this flood, with who gave it and in which watch.
    pub orders: Vec<(NationId, u8, StormOrder)>,
    /// The nations that have something to decide in this watch, and those that are done.
    pub(in crate::game) troubled: BTreeSet<NationId>,
    pub(in crate::game) passed: BTreeSet<NationId>,
    /// The people's nations that the computer leads through this flood.
    pub(in crate::game) delegated: BTreeSet<NationId>,
    /// The nations that a watch of this flood has shown a failing dike.
    pub(in crate::game) at_risk: BTreeSet<NationId>,
    /// Who starved at this turn's harvest, for the rules that follow the flood.
    pub(in crate::game) starved: Vec<(NationId, i32)>,
    /// Whether an order has changed the dikes since the omens were read.
    pub(in crate::game) is_stale: bool,
    /// None in a view.
    pub(in crate::game) water: Option<FastWater>,
    /// The land before the flood in coarse cells, for an inquest to play it again. None in a view, and without neighbours.
    #[serde(default)]
    pub(in crate::game) opening: Option<Box<Land>>,
}

impl Watch {
    pub const LAST: u8 = 3;

    /// Whether a crew stands on a dike.
    pub fn is_manned(&self, edge: Edge) -> bool {
        self.orders.iter().any(|(.., order)| order.post() == Some(edge))
    }
}
