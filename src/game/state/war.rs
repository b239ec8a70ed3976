//! Regiments, and the sieges, battles and open gates of a war.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::battle::Battle;
use super::land::DikeGate;
use crate::game::ruleset::Ruleset;
use crate::game::types::{NationId, RegimentId, RegimentKind, SettlementId};
use crate::grid::{Dir, Edge, Pos};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct War {
    pub(in crate::game) regiments: BTreeMap<RegimentId, Regiment>,
    /// The battle that awaits a person's move.
    pub(in crate::game) battle: Option<Battle>,
    /// The battles that the last marches led to, in order.
    pub(in crate::game) fought: Vec<Battle>,
    /// The gates that stand open for an inundation, and how each stood before.
    pub(in crate::game) opened: BTreeMap<Edge, (SettlementId, DikeGate)>,
    /// The first capitals that still stand, whoever holds them.
    pub(in crate::game) capitals: BTreeSet<SettlementId>,
    /// Each nation's first capital, while another holds it.
    #[serde(default)]
    pub(in crate::game) lost_capitals: BTreeMap<NationId, SettlementId>,
    #[serde(default)]
    pub(in crate::game) sieges: BTreeMap<SettlementId, Siege>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Siege {
    pub by: NationId,
    /// The turns that the besiegers have been digging. A failed assault loses them their trenches.
    pub dug_turns: i32,
    /// What their guns have taken off the walls.
    pub battered: i32,
    /// The turns since food last came in.
    pub unfed_turns: i32,
}

impl Siege {
    /// Its turns are counted no further.
    pub(in crate::game) const LONGEST: i32 = 100;
}

/// Where a regiment stands outside a town.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    pub at: Pos,
    pub aboard: bool,
}

/// What a regiment does this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    Ready,
    /// Raised this turn. It defends, but cannot march.
    Drilling,
    /// It has cut a dike, marched or fought. It still defends.
    Spent,
    /// It has just taken its town.
    Victorious,
    /// It keeps order in the town that it took last turn.
    Occupying,
    /// It marches as each turn ends, until it is there.
    March {
        to: Pos,
        by_sea: bool,
    },
    /// It is about to attack the town or the army on a tile, which it has approached going in direction `heading`.
    Assault {
        to: Pos,
        by_sea: bool,
        heading: Dir,
    },
    /// On its way back from a battle, too late to defend its home.
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Regiment {
    pub kind: RegimentKind,
    pub owner: NationId,
    /// The province that it garrisons or last set out from, which is always its owner's.
    pub home: SettlementId,
    /// From [`Regiment::WHOLE`] down to 1.
    pub health: i32,
    /// The battles that it has won, up to a limit.
    pub experience: i32,
    pub duty: Duty,
    /// None while it is in its town.
    #[serde(default)]
    pub camp: Option<Camp>,
}

impl Regiment {
    pub const WHOLE: i32 = 100;

    pub(in crate::game) fn new(kind: RegimentKind, owner: NationId, home: SettlementId) -> Self {
        Self { kind, owner, home, health: Self::WHOLE, experience: 0, duty: Duty::Ready, camp: None }
    }

    pub fn is_aboard(&self) -> bool {
        self.camp.is_some_and(|camp| camp.aboard)
    }

    pub fn people(&self, rules: &Ruleset) -> i32 {
        rules.regiment(self.kind).people_at(self.health)
    }

    /// Its rough weight in a battle.
    pub fn strength(&self, rules: &Ruleset) -> i32 {
        let seasoning = 100 + self.experience * rules.war.battle.experience_percent;
        rules.regiment(self.kind).worth * self.health * seasoning / (100 * Self::WHOLE)
    }

    /// The tile that it has orders to march to.
    pub fn destination(&self) -> Option<Pos> {
        if let Duty::March { to, .. } = self.duty { Some(to) } else { None }
    }
}
