//! Deals between nations, and the offers that carry them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::{Good, Goods, NationId, Treaty, Turn};

/// What speaks for or against a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Motive {
    Liking,
    Dislike,
    Wariness,
    Profit,
    Inclined,
    Disinclined,
    Weariness,
    Zeal,
    Winning,
    Losing,
    CommonEnemy,
    FriendOfEnemy,
    DikesRelieved,
    DikesBurden,
    QuarrelSettled,
    Duty,
    NotOurWar,
    Torn,
    Paid,
    Costly,
    NotForSale,
    NotBeaten,
    Margin,
    Needs(Good),
    CannotSpare(Good),
    HasPlenty(Good),
    OwnOffer,
    Runaway,
    League,
    CapitalLost,
    Besieging,
    Undersold,
    Underselling,
    OutOfReach,
}

/// The most of one good that a deal can name.
pub const MAX_IN_A_DEAL: i32 = 9999;

/// What a deal settles besides goods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Clause {
    Sign(Treaty),
    /// A call to arms: the ally is to declare war on this nation. To decline ends the alliance, unless the caller
    /// began the war.
    JoinWar(NationId),
    /// Both join the league against this nation, which is running away with the game.
    League(NationId),
}

/// Terms, as their proposer sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub clause: Option<Clause>,
    pub give: Goods,
    pub ask: Goods,
}

impl Deal {
    /// A clause with no goods either way.
    pub fn of(clause: Clause) -> Self {
        Self { clause: Some(clause), ..Self::default() }
    }

    pub fn is_gift(&self) -> bool {
        self.clause.is_none() && self.ask == Goods::NONE
    }

    pub(in crate::game) fn is_in_range(&self) -> bool {
        [self.give, self.ask]
            .into_iter()
            .flat_map(Goods::amounts)
            .all(|it| (0..=MAX_IN_A_DEAL).contains(&it.1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub from: NationId,
    pub to: NationId,
    pub deal: Deal,
    /// What a computer nation says for it.
    pub why: Option<Motive>,
    /// The last turn in which it can be answered.
    pub last_turn: Turn,
}
