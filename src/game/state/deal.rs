//! Deals between nations, and the offers that carry them.

use serde::{Deserialize, Serialize};

use crate::game::types::{Good, Goods, NationId, Treaty, Turn};

/// What speaks for or against a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Motive {
    /// As the nation's envoy would put it.
    pub fn words(self) -> String {
        match self {
            Self::Liking => "We think well of you",
            Self::Dislike => "We think ill of you",
            Self::Wariness => "We do not sign lightly",
            Self::Profit => "We would both profit by it",
            Self::Inclined => "It suits our ways",
            Self::Disinclined => "It goes against our ways",
            Self::Weariness => "This war has gone on long enough",
            Self::Zeal => "We have only just begun",
            Self::Winning => "We are winning",
            Self::Losing => "The war goes badly for us",
            Self::CommonEnemy => "We share an enemy",
            Self::FriendOfEnemy => "You are allied to our enemy",
            Self::DikesRelieved => "You would help to pay for our dikes",
            Self::DikesBurden => "We would be paying for your dikes",
            Self::QuarrelSettled => "It would settle our quarrel over water",
            Self::Duty => "An ally keeps its word",
            Self::NotOurWar => "You began this war yourself",
            Self::Torn => "We have given our word to your enemy",
            Self::Paid => "What you give is welcome",
            Self::Costly => "You ask a great deal",
            Self::NotForSale => "We do not pay for friendship",
            Self::NotBeaten => "We are not so beaten as to pay that",
            Self::Margin => "We must gain by it too",
            Self::OwnOffer => "We have offered it ourselves",
            Self::Needs(good) => return format!("We are short of {good}"),
            Self::HasPlenty(good) => return format!("We have no use for so much {good}"),
            Self::CannotSpare(good) => return format!("We cannot spare that much {good}"),
        }
        .to_owned()
    }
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
