//! A dike on the edge between two tiles.

use serde::{Deserialize, Serialize};

use crate::game::ruleset::Ruleset;
use crate::game::types::{NationId, percent_of};
use crate::grid::Dir;

/// How a dike lets water through below its crest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DikeGate {
    Closed,
    /// One way only: water may flow in this direction.
    Sluice(Dir),
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dike {
    pub owner: NationId,
    pub crest_cm: i32,
    /// From [`Dike::SOUND`] down to 0, where it is breached or cut and holds nothing.
    pub condition: i32,
    pub stone: bool,
    pub gate: DikeGate,
}

impl Dike {
    pub const SOUND: i32 = 100;

    pub fn is_breached(&self) -> bool {
        self.condition <= 0
    }

    /// Whether it stops water below its crest that would flow in direction `flow`.
    pub fn stops(&self, flow: Dir) -> bool {
        !self.is_breached() && self.gate != DikeGate::Open && self.gate != DikeGate::Sluice(flow)
    }

    pub fn lets_boats_pass(&self) -> bool {
        self.is_breached() || self.gate == DikeGate::Open
    }

    /// The difference in level that it bears without harm.
    pub fn holds_cm(&self, rules: &Ruleset) -> i32 {
        let rules = &rules.dikes;
        let holds =
            rules.holds_cm + (rules.holds_cm_when_new - rules.holds_cm) * self.condition / Self::SOUND;
        if matches!(self.gate, DikeGate::Sluice(_)) { percent_of(holds, rules.sluice_percent) } else { holds }
    }
}
