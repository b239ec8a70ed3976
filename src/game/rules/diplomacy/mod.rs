//! Treaties and opinions between nations.
//!
//! Two nations that have seen each other have a *relation*: they are at war or not, and hold any *treaties*. A treaty
//! *binds* for a term; breaking it sooner incurs a *forfeit*, which is a debt until it is paid. A *deal* is a treaty or
//! a call to arms, goods, or both; an *offer* is a deal that awaits its answer. Each nation holds an *opinion* of each
//! other, which is a sum of *reasons*. A *claim* is the bill for water sent a neighbour's way, and a *scheme* is a water
//! board's plan for a dike.

mod appraisal;
mod board;
mod board_survey;
mod claims;
mod inquest;
mod league;
mod offers;
mod opinion;
mod treaties;
mod water;

pub use opinion::Grievance;

use crate::game::messages::{
    ClaimStage, DiplomacyCommand, DiplomacyNews, DiplomacyRefusal, Event, Happening, Refusal, require,
};
use crate::game::state::{Game, Relation, Sight};
use crate::game::types::{Good, Goods, NationId, Treaty};

impl Game {
    pub fn has_met(&self, a: NationId, b: NationId) -> bool {
        self.relation(a, b).is_some()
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
            DiplomacyCommand::PayClaim(_) => {
                let claim = self.water_claim(other, nation).ok_or(DiplomacyRefusal::NoClaim)?;
                self.check_funds(nation, Goods::of(Good::Money, claim.money))
            }
            DiplomacyCommand::Forgive(_) => {
                require(self.water_claim(nation, other).is_some(), DiplomacyRefusal::NoClaim.into())
            }
            DiplomacyCommand::Fund { .. } => Ok(self.check_scheme(nation, other, None)?),
            DiplomacyCommand::Veto(_) => Ok(self.check_scheme(nation, other, Some(false))?),
            DiplomacyCommand::Audit(_) => {
                self.check_scheme(nation, other, Some(true))?;
                self.check_funds(nation, Goods::of(Good::Money, self.rules.diplomacy.schemes.audit_money))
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
            DiplomacyCommand::PayClaim(_) => self.settle_claim(other, nation, ClaimStage::Paid),
            DiplomacyCommand::Forgive(_) => self.settle_claim(nation, other, ClaimStage::Forgiven),
            DiplomacyCommand::Fund { is_honest, .. } => self.fund_scheme(nation, other, is_honest),
            DiplomacyCommand::Veto(_) => self.shelve_scheme(nation, other),
            DiplomacyCommand::Audit(_) => self.audit(nation, other),
        };
        events.extend(self.drop_void_offers());
        // Goods that come back from an offer, or in as a gift, go to creditors first.
        events.extend(self.collect_debts());
        events
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(in crate::game) fn advance_diplomacy(&mut self, _earlier: &[Event]) -> Vec<Event> {
        let mut events: Vec<Event> =
            self.nation_ids().flat_map(|nation| self.meet_strangers(nation)).collect();
        events.extend(self.lapse_claims());
        self.forget_the_fallen();
        events.extend(self.watch_the_leader());
        events.extend(self.drop_void_offers());
        events.extend(self.lapse_offers());
        events.extend(self.collect_debts());
        events.extend(self.end_truces());
        self.settle_boards();
        self.balance_trade();
        events.extend(self.advance_schemes());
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
        let in_sight = self.units.values().filter(|unit| self.sight_of(nation, unit.pos) == Sight::Seen);
        let seen: std::collections::BTreeSet<NationId> =
            landowners.chain(in_sight.map(|unit| unit.owner)).filter(is_stranger).collect();
        seen.into_iter().flat_map(|other| self.introduce(nation, other)).collect()
    }

    pub(in crate::game) fn introduce(&mut self, a: NationId, b: NationId) -> [Event; 3] {
        self.diplomacy.relations.entry((a, b)).or_default();
        self.diplomacy.relations.entry((b, a)).or_default();
        let revealed = Event { nation: a, what: Happening::Revealed };
        [DiplomacyNews::Met(b).to(a), DiplomacyNews::Met(a).to(b), revealed]
    }

    pub(in crate::game) fn relation(&self, nation: NationId, towards: NationId) -> Option<&Relation> {
        self.diplomacy.relations.get(&(nation, towards))
    }

    pub(in crate::game) fn relation_mut(&mut self, nation: NationId, towards: NationId) -> &mut Relation {
        self.diplomacy.relations.get_mut(&(nation, towards)).expect("rules name only nations that have met")
    }

    /// Every nation with each that it has met, both ways round.
    pub(in crate::game) fn pairs(&self) -> Vec<(NationId, NationId)> {
        self.diplomacy.relations.keys().copied().collect()
    }
}
