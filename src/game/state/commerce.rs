//! Prices, each nation's trade, and its ships.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::ruleset::Ruleset;
use crate::game::types::{Goods, NationId};
use crate::grid::Pos;

/// The world's market in one ware.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Listing {
    pub(in crate::game) flood_percent: i32,
    /// Stores, trades and chance in one figure, from which no single nation's stores can be read.
    pub(in crate::game) supply_percent: i32,
    /// The price in cents in each recent turn, this one last.
    pub history: Vec<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commerce {
    pub(in crate::game) listings: [Listing; 3],
    /// One for each seat.
    pub(in crate::game) books: Vec<Book>,
    /// The foreign ships in sight. Only a view has any.
    #[serde(skip)]
    pub(in crate::game) sighted: Vec<Lane>,
}

/// One nation's trade, which no other sees.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct Book {
    /// How much more of each ware it has lately bought than sold.
    pub(in crate::game) pressure: [i32; 3],
    pub(in crate::game) routes: Vec<Route>,
    /// What foreign ships pay in its ports this turn.
    pub(in crate::game) dues: i32,
    /// Its ports that are shut, and by whom.
    pub(in crate::game) blockaded: BTreeMap<Pos, NationId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    Trade,
    /// Shuts an enemy's port.
    Blockade,
    /// Lies in its own port in a war, and sails against any blockade of its nation that it can reach.
    Guard,
}

impl Errand {
    pub fn cost(self, rules: &Ruleset) -> Goods {
        match self {
            Self::Trade => rules.commerce.routes.ship,
            Self::Blockade | Self::Guard => rules.commerce.routes.squadron,
        }
    }
}

/// How a route fares this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RouteStatus {
    /// It was laid this turn, and sails in the next.
    Fitting,
    Sailing,
    Frozen,
    /// A flood has wrecked one of its ports.
    Wrecked,
    Blockaded,
}

/// Why a route has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum RouteEnding {
    Cut,
    PortLost,
    /// The trade pact or the war that it rested on is over.
    TermsChanged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub errand: Errand,
    pub from: Pos,
    pub to: Pos,
    /// Whose port it goes to.
    pub host: NationId,
    /// Every tile of the way, both ports included.
    pub way: Vec<Pos>,
    pub status: RouteStatus,
}

/// A stretch of water on which a nation's ships can be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    pub owner: NationId,
    pub errand: Errand,
    pub way: Vec<Pos>,
}
