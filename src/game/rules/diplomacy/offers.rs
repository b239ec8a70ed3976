//! Deals on their way between nations. What an offer gives leaves the giver's stores at once, so it is never promised
//! twice, and both halves of a deal change hands in the same moment.

use crate::game::messages::{DiplomacyNews, DiplomacyRefusal, Event, Refusal, require};

use crate::game::state::{Clause, Deal, Game, Motive, Offer};
use crate::game::types::{Good, NationId, Reason, Treaty, Turn};

impl Game {
    /// The offers that await an answer. A view has only those made by or to its nation.
    pub fn offers(&self) -> &[Offer] {
        &self.diplomacy.offers
    }

    /// When a nation last declined a clause from another.
    pub fn declined(&self, by: NationId, from: NationId, clause: Clause) -> Option<Turn> {
        self.relation(by, from)?.declined.get(&clause).copied()
    }

    pub(super) fn check_offer(&self, from: NationId, to: NationId, deal: Deal) -> Result<(), Refusal> {
        require(deal.is_in_range(), DiplomacyRefusal::OutOfRange.into())?;
        require(deal != Deal::default(), DiplomacyRefusal::Empty.into())?;
        let goes_both_ways = |good: Good| deal.give[good] > 0 && deal.ask[good] > 0;
        require(!Good::ALL.into_iter().any(goes_both_ways), DiplomacyRefusal::BothWays.into())?;
        self.check_terms(from, to, deal)?;
        let is_like = |offer: &Offer| (offer.from, offer.to, offer.deal.clause) == (from, to, deal.clause);
        require(deal.is_gift() || !self.offers().iter().any(is_like), DiplomacyRefusal::Pending.into())?;
        let declined = deal.clause.and_then(|clause| self.declined(to, from, clause));
        if let Some(until) = declined.map(|when| when.after(self.rules.diplomacy.patience_turns)) {
            require(until <= self.turn, DiplomacyRefusal::LatelyDeclined(until).into())?;
        }
        self.check_funds(from, deal.give)
    }

    /// Whether a deal makes sense as two nations stand.
    fn check_terms(&self, from: NationId, to: NationId, deal: Deal) -> Result<(), DiplomacyRefusal> {
        use DiplomacyRefusal::*;
        match deal.clause {
            _ if !self.nation(from).is_playing() || !self.nation(to).is_playing() => Err(Gone),
            Some(Clause::Sign(Treaty::Peace)) if self.at_war(from, to) => Ok(()),
            Some(Clause::Sign(Treaty::Peace)) => Err(NotAtWar),
            _ if self.at_war(from, to) => Err(AtWar),
            Some(Clause::Sign(treaty)) if self.has_treaty(from, to, treaty) => Err(AlreadySigned),
            Some(Clause::Sign(_))
                if self.is_leagued_against(from, to) || self.is_leagued_against(to, from) =>
            {
                Err(InLeague)
            }
            Some(Clause::League(against))
                if self.runaway() != Some(against) || [from, to].contains(&against) =>
            {
                Err(NoRunaway)
            }
            Some(Clause::League(_)) if self.in_league(from, to) => Err(AlreadySigned),
            Some(Clause::League(against)) if !self.has_met(from, against) || !self.has_met(to, against) => {
                Err(EnemyUnknown)
            }
            Some(Clause::JoinWar(_)) if !self.allied(from, to) => Err(NotAllied),
            Some(Clause::JoinWar(enemy)) if !self.at_war(from, enemy) => Err(NotAtWar),
            Some(Clause::JoinWar(enemy)) if self.at_war(to, enemy) => Err(AlreadyFighting),
            Some(Clause::JoinWar(enemy)) if !self.has_met(to, enemy) => Err(EnemyUnknown),
            Some(clause @ Clause::JoinWar(_)) if deal != Deal::of(clause) => Err(PaidCall),
            _ => Ok(()),
        }
    }

    pub(super) fn find_offer(&self, from: NationId, to: NationId, deal: Deal) -> Result<usize, Refusal> {
        let found = self.offers().iter().position(|it| (it.from, it.to, it.deal) == (from, to, deal));
        found.ok_or(DiplomacyRefusal::NoSuchOffer.into())
    }

    pub(super) fn make_offer(
        &mut self,
        from: NationId,
        to: NationId,
        deal: Deal,
        why: Option<Motive>,
    ) -> Vec<Event> {
        if deal.is_gift() {
            self.hand_over(from, to, deal.give);
            self.feel_part(
                to,
                from,
                Reason::Gifts,
                self.worth(deal.give).least,
                self.rules.diplomacy.money_a_gift_point,
            );
            return vec![DiplomacyNews::Gift { from, goods: deal.give }.to(to)];
        }
        self.nation_mut(from).goods -= deal.give;
        let offer =
            Offer { from, to, deal, why, last_turn: self.turn.after(self.rules.diplomacy.offer_turns) };
        self.diplomacy.offers.push(offer);
        vec![DiplomacyNews::Offered(offer).to(to)]
    }

    /// Removes an offer, and returns what it held to its maker.
    pub(super) fn take_offer(&mut self, from: NationId, to: NationId, deal: Deal) {
        if let Ok(index) = self.find_offer(from, to, deal) {
            self.diplomacy.offers.remove(index);
            self.nation_mut(from).goods += deal.give;
        }
    }

    pub(super) fn answer(
        &mut self,
        from: NationId,
        by: NationId,
        deal: Deal,
        accepted: bool,
        why: Option<Motive>,
    ) -> Vec<Event> {
        self.take_offer(from, by, deal);
        let mut events = vec![DiplomacyNews::Answered { by, deal, accepted, why }.to(from)];
        events.extend(if accepted { self.carry_out(from, by, deal) } else { self.decline(from, by, deal) });
        events
    }

    fn carry_out(&mut self, from: NationId, to: NationId, deal: Deal) -> Vec<Event> {
        self.hand_over(from, to, deal.give);
        self.hand_over(to, from, deal.ask);
        match deal.clause {
            Some(Clause::Sign(treaty)) => self.sign(treaty, [(from, deal.ask), (to, deal.give)]),
            Some(Clause::JoinWar(enemy)) => {
                self.feel(from, to, Reason::StoodByUs, 1);
                self.declare_war(to, enemy)
            }
            Some(Clause::League(against)) => self.join_league([from, to], against),
            None => {
                self.tally.trades += 1;
                self.record_trade(from, to, self.worth(deal.give).least.min(self.worth(deal.ask).least));
                Vec::new()
            }
        }
    }

    fn decline(&mut self, from: NationId, by: NationId, deal: Deal) -> Vec<Event> {
        let (Some(clause), turn) = (deal.clause, self.turn) else { return Vec::new() };
        self.relation_mut(by, from).declined.insert(clause, turn);
        match clause {
            Clause::JoinWar(enemy) if self.allied(by, from) && !self.is_aggressor(from, enemy) => {
                self.renounce(by, from, Treaty::Alliance)
            }
            _ => Vec::new(),
        }
    }

    /// Returns the offers that events have overtaken.
    pub(super) fn drop_void_offers(&mut self) -> Vec<Event> {
        let is_void = |offer: &&Offer| self.check_terms(offer.from, offer.to, offer.deal).is_err();
        let void: Vec<Offer> = self.offers().iter().filter(is_void).copied().collect();
        self.drop_offers(void)
    }

    /// A battle ends the offers of peace that were made before it.
    pub(in crate::game) fn drop_peace_offers(&mut self, between: [NationId; 2]) -> Vec<Event> {
        let is_stale = |offer: &&Offer| {
            offer.deal.clause == Some(Clause::Sign(Treaty::Peace))
                && between.contains(&offer.from)
                && between.contains(&offer.to)
        };
        let stale: Vec<Offer> = self.offers().iter().filter(is_stale).copied().collect();
        self.drop_offers(stale)
    }

    fn drop_offers(&mut self, offers: Vec<Offer>) -> Vec<Event> {
        offers.iter().for_each(|offer| self.take_offer(offer.from, offer.to, offer.deal));
        offers.into_iter().map(|offer| DiplomacyNews::Lapsed(offer).to(offer.from)).collect()
    }

    /// Silence is an answer in the end: it declines. A treaty or a call is put once more in its last turn.
    pub(super) fn lapse_offers(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(&offer) = self.offers().iter().find(|offer| offer.last_turn < self.turn) {
            self.take_offer(offer.from, offer.to, offer.deal);
            events.push(DiplomacyNews::Lapsed(offer).to(offer.from));
            events.extend(self.decline(offer.from, offer.to, offer.deal));
        }
        events.extend(self.drop_void_offers());
        let last_calls =
            self.offers().iter().filter(|offer| offer.last_turn == self.turn && offer.deal.clause.is_some());
        events.extend(last_calls.map(|&offer| DiplomacyNews::Offered(offer).to(offer.to)));
        events
    }
}
