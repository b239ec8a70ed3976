//! What the water cost a nation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::ruleset::Ruleset;
use crate::game::types::{Flood, SettlementId};
use crate::grid::{Edge, Pos};

/// What the water cost one nation in one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloodReport {
    /// None when the weather was calm, and the water came through a cut or a worn dike.
    pub flood: Option<Flood>,
    /// The name of a flood that ends an act.
    pub name: Option<String>,
    /// How the water reached the land behind its first breach, or else the first of its farms, towns or fields to go under.
    pub trace: Option<Trace>,
    /// Its dry tiles that went under.
    pub under: Vec<Pos>,
    /// Its dikes that gave way, in order.
    pub breaches: Vec<Edge>,
    pub overtopped: Vec<Edge>,
    /// Its dikes that stood against a flood and kept it out.
    pub dikes_held: usize,
    pub drowned: BTreeMap<SettlementId, i32>,
    /// The names of the settlements in which too few are left to stay.
    pub given_up: Vec<String>,
    /// People of its crews, on dikes that gave way under them.
    pub crews_drowned: i32,
    /// People whom crews brought out of settlements that went under.
    pub rescued: i32,
    pub soldiers_drowned: i32,
    pub units_drowned: i32,
    pub harvests_ruined: i32,
    pub farms_destroyed: i32,
    pub buildings_wrecked: i32,
    pub food_spoiled: i32,
}

/// The water's way to a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// From the water that it came from to the tile, as far as the nation knows the land. It is never empty.
    pub path: Vec<Pos>,
    /// The first of the dikes on that way, and how the water passed it.
    pub dike: Option<(Edge, Inlet)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Inlet {
    Breach,
    OverCrest,
    /// An open gate, a sluice or a river's culvert.
    Gate,
}

impl FloodReport {
    /// Everyone who drowned, at home, at work and under arms.
    pub fn lives_lost(&self, rules: &Ruleset) -> i32 {
        self.drowned.values().sum::<i32>()
            + self.crews_drowned
            + self.soldiers_drowned
            + self.units_drowned * rules.units.people
    }

    pub fn is_harmless(&self, rules: &Ruleset) -> bool {
        self.lives_lost(rules)
            + self.harvests_ruined
            + self.farms_destroyed
            + self.buildings_wrecked
            + self.food_spoiled
            == 0
            && self.breaches.is_empty()
    }
}
