//! A turn's tide or flood while it is being played: what drives it, and what it has done so far.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::types::Flood;
use crate::grid::{Dir, Edge, Grid, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct FastWater {
    pub flood: Option<Flood>,
    pub river_percent: i32,
    pub discharges: Vec<Discharge>,
    /// How well each nation's dikes hold, in per cent.
    pub strength: Vec<i32>,
    /// How many phases have been played.
    pub phase: usize,
    /// Each tile's depth before the first.
    pub before_cm: Grid<i32>,
    /// Each cell's greatest depth, in the solver's units.
    pub cell_peaks: Arc<Grid<i32>>,
    /// The tiles that were dry, and those of them that have gone under, in order.
    pub still_dry: Vec<Pos>,
    pub gone_under: Vec<Pos>,
    pub strain: Strain,
}

/// Water that a mill has lifted, on its way out through one side of its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Discharge {
    pub mill: Pos,
    pub outlet: Dir,
    /// As [`tile_volume`](crate::game::types::scale::tile_volume) counts.
    pub volume: i64,
}

/// What the dikes have borne.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Strain {
    /// The dikes that gave way, in order, each with the load that broke it.
    pub breaches: Vec<(Edge, Load)>,
    /// Those that were cut by order.
    pub cuts: Vec<Edge>,
    pub overtopped: BTreeSet<Edge>,
    /// The highest load on each dike, with the greatest head that it has had.
    pub loads: BTreeMap<Edge, Load>,
}

/// The water against one dike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Load {
    /// The way that it would flow.
    pub flow: Dir,
    pub level_cm: i32,
    /// What its waves add.
    pub wave_cm: i32,
    /// How much higher it stands than the water or the ground behind the dike.
    pub head_cm: i32,
}

impl Load {
    /// The crest that keeps all of it out.
    pub fn crest_cm(&self) -> i32 {
        self.level_cm + self.wave_cm
    }

    /// The tile that it stands on, and the tile behind the dike on `edge`.
    pub fn sides(&self, edge: Edge) -> [Pos; 2] {
        let [first, second] = edge.sides();
        if self.flow == edge.forward() { [first, second] } else { [second, first] }
    }
}
