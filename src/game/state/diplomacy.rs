//! How nations stand towards each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deal::{Clause, Offer};
use crate::game::types::{Goods, NationId, Reason, Treaty, Turn};
use crate::grid::Edge;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diplomacy {
    /// How the first nation stands towards the second. Nations that have met have one each way.
    pub(in crate::game) relations: BTreeMap<(NationId, NationId), Relation>,
    pub(in crate::game) offers: Vec<Offer>,
    /// Dikes lately cut or opened: by whom, and when.
    pub(in crate::game) cuts: BTreeMap<Edge, (NationId, Turn)>,
    /// The first turn in which war may be declared.
    pub(in crate::game) general_peace_ends: Turn,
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
