//! What the water cost a nation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::ruleset::Ruleset;
use crate::game::types::{Flood, SettlementId};
use crate::grid::{Dir, Edge, Pos};

/// What the water cost one nation in one turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloodReport {
    /// None when the weather was calm, and the water came through a cut or a worn dike.
    pub flood: Option<Flood>,
    /// The first of its dry tiles to go under, and the side from which the water came.
    pub entry: Option<(Pos, Dir)>,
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
    pub soldiers_drowned: i32,
    pub units_drowned: i32,
    pub harvests_ruined: i32,
    pub farms_destroyed: i32,
    pub buildings_wrecked: i32,
    pub food_spoiled: i32,
}

impl FloodReport {
    /// Everyone who drowned, at home, at work and under arms.
    pub fn lives_lost(&self, rules: &Ruleset) -> i32 {
        self.drowned.values().sum::<i32>() + self.soldiers_drowned + self.units_drowned * rules.units.people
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
