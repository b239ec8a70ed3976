//! Each nation's ruler, governors and pending events.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::person::Person;
use crate::game::ruleset::Who;
use crate::game::types::{Deed, EventId, Goods, Modifier, NationId, SettlementId, Turn, percent_of};

/// Amounts stop growing at this many per cent.
pub(in crate::game) const GREATEST_SCALE: i32 = 2000;

/// An event as it came to one nation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PendingEvent {
    pub(in crate::game) event: EventId,
    pub(in crate::game) town: SettlementId,
    pub(in crate::game) neighbour: Option<NationId>,
    /// Fixed when the first of a chain comes, so that a stake and its reward are in proportion.
    pub(in crate::game) scale_percent: i32,
}

impl PendingEvent {
    /// The post that `who` holds in this event.
    pub(in crate::game) fn post_of(&self, who: Who) -> Post {
        match who {
            Who::Ruler => Post::Ruler,
            Who::Heir => Post::Heir,
            Who::Governor => Post::Governor(self.town),
        }
    }

    pub(in crate::game) fn scaled(&self, goods: Goods) -> Goods {
        goods.map(|amount| percent_of(amount, self.scale_percent))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Court {
    /// In the order of the seats.
    pub(in crate::game) houses: Vec<House>,
}

/// One nation's court.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub ruler: Person,
    pub heir: Person,
    pub governors: BTreeMap<SettlementId, Person>,
    pub candidates: Vec<Person>,
    pub aftermaths: Vec<Aftermath>,
    /// The event that waits for an answer.
    pub(in crate::game) pending: Option<PendingEvent>,
    pub(in crate::game) sequels: Vec<(Turn, PendingEvent)>,
    pub(in crate::game) next_event: Turn,
    /// When each event last came.
    pub(in crate::game) told: BTreeMap<EventId, Turn>,
    /// When each deed was last done.
    pub(in crate::game) lately: BTreeMap<Deed, Turn>,
    pub(in crate::game) drowned_neighbour: Option<NationId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Post {
    Ruler,
    Heir,
    Governor(SettlementId),
}

/// What an event left behind, for a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    pub event: EventId,
    pub boon: Boon,
    /// The first turn without it.
    pub until: Turn,
}

/// A lasting gain or burden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    /// In one town, or in the whole nation.
    Bends(Modifier, Option<SettlementId>),
    /// Goods each turn.
    Dues(Goods),
}

impl House {
    pub fn holder(&self, post: Post) -> Option<&Person> {
        match post {
            Post::Ruler => Some(&self.ruler),
            Post::Heir => Some(&self.heir),
            Post::Governor(town) => self.governors.get(&town),
        }
    }

    pub(in crate::game) fn holder_mut(&mut self, post: Post) -> Option<&mut Person> {
        match post {
            Post::Ruler => Some(&mut self.ruler),
            Post::Heir => Some(&mut self.heir),
            Post::Governor(town) => self.governors.get_mut(&town),
        }
    }
}

impl Boon {
    pub fn is_good(self) -> bool {
        match self {
            Self::Bends(modifier, _) => modifier.is_good(),
            Self::Dues(goods) => goods.at_least_none() == goods,
        }
    }
}
