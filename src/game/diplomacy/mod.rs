//! Treaties and opinions between nations.
//!
//! Two nations that have seen each other have a *relation*: they are at war or not, and hold any *treaties*. A treaty
//! *binds* for a term; breaking it sooner incurs a *forfeit*, which is a debt until it is paid. A *deal* is a treaty or
//! a call to arms, goods, or both; an *offer* is a deal that awaits its answer. Each nation holds an *opinion* of each
//! other, which is a sum of *reasons*.

mod appraisal;
mod knowledge;
mod news;
mod offers;
mod opinion;
mod rules;
#[cfg(test)]
pub mod tests;
mod treaties;
mod verify;
mod water;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use appraisal::Motive;
pub use news::{DiplomacyNews, DiplomacyRefusal};
pub use offers::{Clause, Deal, MOST_IN_A_DEAL, Offer};
pub use opinion::{Grievance, Reason};
pub use rules::DIPLOMACY;
pub use treaties::Treaty;

use super::calendar::Turn;
use super::event::{Event, Happening};
use super::goods::Goods;
use super::ids::NationId;
use super::refusal::{Refusal, require};
use super::state::Game;
use crate::grid::Edge;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diplomacy {
    /// How the first nation stands towards the second. Nations that have met have one each way.
    stances: BTreeMap<(NationId, NationId), Stance>,
    offers: Vec<Offer>,
    /// Dikes lately cut or opened: by whom, and when.
    cuts: BTreeMap<Edge, (NationId, Turn)>,
    /// The first turn in which war may be declared.
    general_peace_ends: Turn,
}

/// One nation's side of a relation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stance {
    war_since: Option<Turn>,
    /// Whether it declared their latest war.
    is_aggressor: bool,
    /// How well the war goes for it.
    fortune: i32,
    treaties: BTreeMap<Treaty, treaties::Pledge>,
    /// Its reasons to like or dislike the other, in hundredths of a point.
    feelings: BTreeMap<Reason, i32>,
    /// The ways in which the other has just sent it water, until both have been told.
    complaints: Vec<Reason>,
    /// The forfeits that it has yet to pay the other.
    debt: Goods,
    /// The money that it gets from their water board each turn, or pays when negative.
    board_share: i32,
    /// Whether its dikes cost more than the other's.
    has_more_dikes: bool,
    /// When it last declined each clause, or ended that treaty.
    declined: BTreeMap<Clause, Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiplomacyCommand {
    DeclareWar(NationId),
    /// Ends a treaty other than a truce.
    Renounce(NationId, Treaty),
    /// Sends a deal. What it gives is held back until the answer comes; a plain gift needs no answer.
    Offer {
        to: NationId,
        deal: Deal,
        why: Option<Motive>,
    },
    Withdraw {
        to: NationId,
        deal: Deal,
    },
    Answer {
        from: NationId,
        deal: Deal,
        accept: bool,
        why: Option<Motive>,
    },
}

impl DiplomacyCommand {
    pub fn offer_peace(to: NationId) -> Self {
        Self::Offer { to, deal: Deal::of(Clause::Sign(Treaty::Peace)), why: Some(Motive::Weariness) }
    }

    /// The nation that it is addressed to.
    fn other(&self) -> NationId {
        match *self {
            Self::DeclareWar(other) | Self::Renounce(other, _) => other,
            Self::Offer { to, .. } | Self::Withdraw { to, .. } => to,
            Self::Answer { from, .. } => from,
        }
    }
}

impl Game {
    pub fn has_met(&self, a: NationId, b: NationId) -> bool {
        self.stance(a, b).is_some()
    }

    /// The nations that one has met and that still play.
    pub fn acquaintances(&self, nation: NationId) -> impl Iterator<Item = NationId> {
        self.nation_ids().filter(move |&other| self.has_met(nation, other) && self.nation(other).is_playing())
    }

    pub(super) fn check_diplomacy(
        &self,
        nation: NationId,
        command: &DiplomacyCommand,
    ) -> Result<(), Refusal> {
        let other = command.other();
        require(self.has_met(nation, other), DiplomacyRefusal::NotMet.into())?;
        require(self.nation(other).is_playing(), DiplomacyRefusal::Gone.into())?;
        match *command {
            DiplomacyCommand::DeclareWar(_) => {
                if let Some(until) = self.general_peace_until() {
                    return Err(DiplomacyRefusal::GeneralPeace(until).into());
                }
                require(!self.at_war(nation, other), DiplomacyRefusal::AtWar.into())
            }
            DiplomacyCommand::Renounce(_, treaty) => require(
                treaty != Treaty::Peace && self.has_treaty(nation, other, treaty),
                DiplomacyRefusal::NoSuchTreaty.into(),
            ),
            DiplomacyCommand::Offer { deal, .. } => self.check_offer(nation, other, deal),
            DiplomacyCommand::Withdraw { deal, .. } => self.find_offer(nation, other, deal).map(drop),
            DiplomacyCommand::Answer { deal, accept, .. } => {
                self.find_offer(other, nation, deal)?;
                self.check_funds(nation, if accept { deal.ask } else { Goods::NONE })
            }
        }
    }

    pub(super) fn apply_diplomacy(&mut self, nation: NationId, command: &DiplomacyCommand) -> Vec<Event> {
        let other = command.other();
        let mut events = match *command {
            DiplomacyCommand::DeclareWar(_) => self.declare_war(nation, other),
            DiplomacyCommand::Renounce(_, treaty) => self.renounce(nation, other, treaty),
            DiplomacyCommand::Offer { deal, why, .. } => self.make_offer(nation, other, deal, why),
            DiplomacyCommand::Withdraw { deal, .. } => {
                self.take_offer(nation, other, deal);
                Vec::new()
            }
            DiplomacyCommand::Answer { deal, accept, why, .. } => {
                self.answer(other, nation, deal, accept, why)
            }
        };
        events.extend(self.drop_void_offers());
        // Goods that come back from an offer, or in as a gift, go to creditors first.
        events.extend(self.collect_debts());
        events
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_diplomacy(&mut self, _earlier: &[Event]) -> Vec<Event> {
        let mut events: Vec<Event> =
            self.nation_ids().flat_map(|nation| self.meet_strangers(nation)).collect();
        self.forget_the_fallen();
        events.extend(self.drop_void_offers());
        events.extend(self.lapse_offers());
        events.extend(self.collect_debts());
        events.extend(self.end_truces());
        self.settle_boards();
        events.extend(self.reconsider());
        events
    }

    /// Introduces a nation to each other whose land it has seen, or whose people it sees.
    pub(super) fn meet_strangers(&mut self, nation: NationId) -> Vec<Event> {
        let is_stranger = |other: &NationId| *other != nation && !self.has_met(nation, *other);
        if !self.nation_ids().any(|other| is_stranger(&other)) {
            return Vec::new();
        }
        let landowners =
            self.nation(nation).memory.values().iter().flatten().filter_map(|it| it.plot.owner());
        let in_sight =
            self.units.values().filter(|unit| self.sight_of(nation, unit.pos) == super::Sight::Seen);
        let seen: std::collections::BTreeSet<NationId> =
            landowners.chain(in_sight.map(|unit| unit.owner)).filter(is_stranger).collect();
        seen.into_iter().flat_map(|other| self.introduce(nation, other)).collect()
    }

    pub(super) fn introduce(&mut self, a: NationId, b: NationId) -> [Event; 3] {
        self.diplomacy.stances.entry((a, b)).or_default();
        self.diplomacy.stances.entry((b, a)).or_default();
        let revealed = Event { nation: a, what: Happening::Revealed };
        [DiplomacyNews::Met(b).to(a), DiplomacyNews::Met(a).to(b), revealed]
    }

    fn stance(&self, nation: NationId, towards: NationId) -> Option<&Stance> {
        self.diplomacy.stances.get(&(nation, towards))
    }

    fn stance_mut(&mut self, nation: NationId, towards: NationId) -> &mut Stance {
        self.diplomacy.stances.get_mut(&(nation, towards)).expect("rules name only nations that have met")
    }

    /// Every nation with each that it has met, both ways round.
    fn pairs(&self) -> Vec<(NationId, NationId)> {
        self.diplomacy.stances.keys().copied().collect()
    }
}
