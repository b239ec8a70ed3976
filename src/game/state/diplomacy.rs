//! How nations stand towards each other.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::deal::{Clause, Offer};
use crate::game::types::{Goods, NationId, Reason, Treaty, Turn};
use crate::grid::{Edge, Pos};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diplomacy {
    /// How the first nation stands towards the second. Nations that have met have one each way.
    pub(in crate::game) relations: BTreeMap<(NationId, NationId), Relation>,
    pub(in crate::game) offers: Vec<Offer>,
    /// Dikes lately cut or opened: by whom, and when.
    pub(in crate::game) cuts: BTreeMap<Edge, (NationId, Turn)>,
    /// The first turn in which war may be declared.
    pub(in crate::game) general_peace_ends: Turn,
    /// The nation that is outgrowing all the others, and those that have joined against it.
    #[serde(default)]
    pub(in crate::game) runaway: Option<NationId>,
    #[serde(default)]
    pub(in crate::game) league: BTreeSet<NationId>,
    #[serde(default)]
    pub(in crate::game) claims: Vec<WaterClaim>,
    #[serde(default)]
    pub(in crate::game) schemes: Vec<Scheme>,
}

/// What one nation's water has cost another, until it is paid, forgiven, fought over or forgotten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaterClaim {
    pub by: NationId,
    pub against: NationId,
    /// A flood that was turned aside, or a cut.
    pub reason: Reason,
    pub since: Turn,
    /// The dikes that did it, and the land that suffered.
    pub dikes: Vec<Edge>,
    pub tiles: Vec<Pos>,
    /// The most that they raised the water there.
    pub rise_cm: i32,
    pub people: i32,
    pub farms: i32,
    pub money: i32,
}

/// A water board's plan for a dike, which both members pay for in instalments.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scheme {
    pub members: [Member; 2],
    pub stretches: Vec<Stretch>,
    /// The land that it keeps dry.
    pub shelters: Vec<Pos>,
    /// What each member owes in a turn.
    pub dues: i32,
    /// The turns left to agree on it, and after that to pay for it.
    pub turns_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub edge: Edge,
    pub crest_cm: i32,
    pub keeper: NationId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub nation: NationId,
    pub stance: Stance,
    /// The dues that it has kept back.
    pub withheld: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    Undecided,
    Pays,
    /// It has agreed, and secretly pays nothing.
    Withholds,
}

impl Scheme {
    pub fn is_between(&self, a: NationId, b: NationId) -> bool {
        [[a, b], [b, a]].contains(&self.members.map(|member| member.nation))
    }

    pub fn member(&self, nation: NationId) -> Member {
        self.members[usize::from(self.members[0].nation != nation)]
    }

    /// The other member.
    pub fn partner(&self, nation: NationId) -> Member {
        self.members[usize::from(self.members[0].nation == nation)]
    }

    pub fn is_agreed(&self) -> bool {
        self.members.iter().all(|member| member.stance != Stance::Undecided)
    }
}

/// One nation's side of a relation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Relation {
    pub(in crate::game) war_since: Option<Turn>,
    /// Whether it declared their latest war.
    pub(in crate::game) is_aggressor: bool,
    /// How well the war goes for it.
    pub(in crate::game) fortune: i32,
    pub(in crate::game) treaties: BTreeMap<Treaty, Pledge>,
    /// Its reasons to like or dislike the other, in hundredths of a point.
    pub(in crate::game) feelings: BTreeMap<Reason, i32>,
    /// The ways in which the other has just sent it water, until both have been told.
    pub(in crate::game) complaints: Vec<Reason>,
    /// The forfeits that it has yet to pay the other.
    pub(in crate::game) debt: Goods,
    /// The money that it gets from their water board each turn, or pays when negative.
    pub(in crate::game) board_share: i32,
    /// Whether its dikes cost more than the other's.
    pub(in crate::game) has_more_dikes: bool,
    /// When it last declined each clause, or ended that treaty.
    pub(in crate::game) declined: BTreeMap<Clause, Turn>,
    /// Whether their latest war has seen a battle, a siege or a blockade.
    #[serde(default)]
    pub(in crate::game) has_fought: bool,
    /// The money that a trade pact brings it each turn, or drains from it when negative.
    #[serde(default)]
    pub(in crate::game) trade_balance: i32,
    /// The turn from which their water board may draw up a plan.
    #[serde(default)]
    pub(in crate::game) next_scheme: Turn,
}

/// Feelings are kept in hundredths of a point, so that small ones add up and fade smoothly.
pub(in crate::game) const POINT: i32 = 100;

pub(in crate::game) const STRONGEST_OPINION: i32 = 100;

/// One nation's word on a treaty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Pledge {
    /// The first turn in which it no longer binds.
    pub free_from: Turn,
    /// What the nation was paid for it.
    pub price: Goods,
}
