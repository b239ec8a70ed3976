//! What diplomacy tells a nation, and why it refuses a command.

use serde::{Deserialize, Serialize};

use super::{Deal, MOST_IN_A_DEAL, Motive, Offer, Reason, Treaty};
use crate::game::calendar::Turn;
use crate::game::event::{Event, Happening};
use crate::game::goods::Goods;
use crate::game::ids::NationId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiplomacyNews {
    Met(NationId),
    WarDeclared {
        by: NationId,
        on: NationId,
    },
    /// Two other nations have made a treaty.
    Signed {
        between: [NationId; 2],
        treaty: Treaty,
    },
    Renounced {
        by: NationId,
        treaty: Treaty,
    },
    TruceEnded(NationId),
    WordBroken {
        by: NationId,
        to: NationId,
        forfeit: Goods,
    },
    DebtPaid {
        by: NationId,
        to: NationId,
        paid: Goods,
    },
    Gift {
        from: NationId,
        goods: Goods,
    },
    Offered(Offer),
    Answered {
        by: NationId,
        deal: Deal,
        accepted: bool,
        why: Option<Motive>,
    },
    /// An offer went unanswered, or was overtaken by events.
    Lapsed(Offer),
    WaterSent {
        by: NationId,
        onto: NationId,
        reason: Reason,
    },
}

impl DiplomacyNews {
    pub(super) fn to(self, nation: NationId) -> Event {
        Event { nation, what: Happening::Diplomacy(self) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiplomacyRefusal {
    #[error("You have met no such nation.")]
    NotMet,
    #[error("That nation is no more.")]
    Gone,
    #[error("You are at war with them. Make peace first.")]
    AtWar,
    #[error("The emperor’s peace forbids war until {0}.")]
    GeneralPeace(Turn),
    #[error("There is no such war.")]
    NotAtWar,
    #[error("You have no such treaty with them.")]
    NoSuchTreaty,
    #[error("You have that treaty already.")]
    AlreadySigned,
    #[error("Only an ally can be called to arms.")]
    NotAllied,
    #[error("They are in that war already.")]
    AlreadyFighting,
    #[error("They have not met that enemy.")]
    EnemyUnknown,
    #[error("A call to arms carries no goods.")]
    PaidCall,
    #[error("Put something in the offer first.")]
    Empty,
    #[error("A deal holds 0 to {MOST_IN_A_DEAL} of each good.")]
    OutOfRange,
    #[error("You both give and ask the same good. Leave it on one side only.")]
    BothWays,
    #[error("They have yet to answer your last offer of this kind. Wait, or withdraw it.")]
    Pending,
    #[error("They have just declined that, and will not hear of it before {0}.")]
    LatelyDeclined(Turn),
    #[error("That offer no longer stands.")]
    NoSuchOffer,
}
