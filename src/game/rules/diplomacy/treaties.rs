//! War, the four treaties, and what it costs to break one.

use crate::game::messages::{Account, AccountLine, ClaimStage, DiplomacyNews, Event};
use crate::game::state::{Clause, Game, Pledge};
use crate::game::types::{Good, Goods, NationId, Reason, Rule, Treaty, Turn, percent_of};

impl Game {
    /// Forbids war in the first years, when a few militia could put an end to a nation of one town.
    pub(in crate::game) fn proclaim_general_peace(&mut self) {
        self.diplomacy.general_peace_ends = self.turn.after(self.rules.diplomacy.general_peace_turns);
    }

    /// The turn from which war may be declared, if that is yet to come.
    pub fn general_peace_until(&self) -> Option<Turn> {
        Some(self.diplomacy.general_peace_ends).filter(|&ends| ends > self.turn)
    }

    pub fn at_war(&self, a: NationId, b: NationId) -> bool {
        self.war_since(a, b).is_some()
    }

    pub fn war_since(&self, a: NationId, b: NationId) -> Option<Turn> {
        self.relation(a, b)?.war_since
    }

    /// Whether a nation declared its war with another. Its allies then owe it no help.
    pub fn is_aggressor(&self, nation: NationId, enemy: NationId) -> bool {
        self.relation(nation, enemy).is_some_and(|relation| relation.is_aggressor)
    }

    /// How well a war goes for a nation: above zero when it is winning.
    pub fn war_fortune(&self, nation: NationId, enemy: NationId) -> i32 {
        self.relation(nation, enemy).map_or(0, |relation| relation.fortune)
    }

    pub fn has_treaty(&self, a: NationId, b: NationId, treaty: Treaty) -> bool {
        self.relation(a, b).is_some_and(|relation| relation.treaties.contains_key(&treaty))
    }

    pub fn allied(&self, a: NationId, b: NationId) -> bool {
        self.has_treaty(a, b, Treaty::Alliance)
    }

    pub fn enemies(&self, nation: NationId) -> impl Iterator<Item = NationId> {
        self.acquaintances(nation).filter(move |&other| self.at_war(nation, other))
    }

    pub fn allies(&self, nation: NationId) -> impl Iterator<Item = NationId> {
        self.partners(nation, Treaty::Alliance)
    }

    pub fn partners(&self, nation: NationId, treaty: Treaty) -> impl Iterator<Item = NationId> {
        self.acquaintances(nation).filter(move |&other| self.has_treaty(nation, other, treaty))
    }

    /// The turn from which a nation is free to end a treaty, if it still binds.
    pub fn bound_until(&self, nation: NationId, other: NationId, treaty: Treaty) -> Option<Turn> {
        Some(self.relation(nation, other)?.treaties.get(&treaty)?.free_from).filter(|&free| free > self.turn)
    }

    /// Whether a nation would break its word by going to war with another.
    pub fn is_bound(&self, nation: NationId, other: NationId) -> bool {
        !self.has_cause(nation, other)
            && Treaty::ALL.into_iter().any(|treaty| self.bound_until(nation, other, treaty).is_some())
    }

    /// What a nation would owe for ending a treaty now: the fine, and more than it was paid. An unpaid claim frees it.
    pub fn forfeit(&self, nation: NationId, other: NationId, treaty: Treaty) -> Goods {
        let pledge = self.relation(nation, other).and_then(|relation| relation.treaties.get(&treaty));
        pledge.filter(|pledge| pledge.free_from > self.turn && !self.has_cause(nation, other)).map_or(
            Goods::NONE,
            |pledge| {
                pledge.price.map(|amount| percent_of(amount, self.rules.diplomacy.repayment_percent))
                    + Goods::of(Good::Money, self.rules.diplomacy.fine)
            },
        )
    }

    /// The forfeits that a nation has yet to pay another.
    pub fn debt(&self, debtor: NationId, creditor: NationId) -> Goods {
        self.relation(debtor, creditor).map_or(Goods::NONE, |relation| relation.debt)
    }

    /// The money that a nation gets each turn from its water board with another, or pays when negative.
    pub fn board_share(&self, nation: NationId, other: NationId) -> i32 {
        self.relation(nation, other).map_or(0, |relation| relation.board_share)
    }

    /// The money that a trade pact with another nation brings each turn, or would bring. It is negative for the smaller.
    pub fn trade_balance(&self, nation: NationId, other: NationId) -> i32 {
        self.relation(nation, other).map_or(0, |relation| relation.trade_balance)
    }

    /// Counts a war as fought, once.
    pub(in crate::game) fn note_fighting(&mut self, a: NationId, b: NationId) {
        self.tally.wars_fought += u32::from(!self.relation_mut(a, b).has_fought);
        (self.relation_mut(a, b).has_fought, self.relation_mut(b, a).has_fought) = (true, true);
    }

    /// What treaties add to a rule, in per cent.
    pub(in crate::game) fn treaty_bonus(&self, nation: NationId, rule: Rule) -> i32 {
        let count = |treaty, most| self.partners(nation, treaty).take(most).count() as i32;
        match rule {
            Rule::MarketFee => {
                self.rules.diplomacy.pact_fee_percent
                    * count(Treaty::TradePact, self.rules.diplomacy.pacts_that_count)
            }
            Rule::DikeWear => self.rules.diplomacy.board_wear_percent * count(Treaty::WaterBoard, 1),
            _ => 0,
        }
    }

    pub(in crate::game) fn budget_diplomacy(&self, nation: NationId, account: &mut Account) {
        for other in self.partners(nation, Treaty::WaterBoard) {
            account.add(AccountLine::WaterBoards, Goods::of(Good::Money, self.board_share(nation, other)));
        }
        account.add(AccountLine::BoardDues, Goods::of(Good::Money, -self.board_dues(nation)));
        for other in self.partners(nation, Treaty::TradePact) {
            account.add(AccountLine::TradeBalance, Goods::of(Good::Money, self.trade_balance(nation, other)));
        }
    }

    /// Puts a treaty in force. Each nation comes with what it was paid.
    pub(super) fn sign(&mut self, treaty: Treaty, [a, b]: [(NationId, Goods); 2]) -> Vec<Event> {
        let free_from = self.turn.after(self.rules.diplomacy.term_turns);
        let mut events = Vec::new();
        for ((nation, price), (other, _)) in [(a, b), (b, a)] {
            if treaty == Treaty::Peace {
                let has_won = self.war_fortune(nation, other) > 0;
                events.extend(self.settle_claim(
                    nation,
                    other,
                    if has_won { ClaimStage::Enforced } else { ClaimStage::Dropped },
                ));
                self.leave_league_if(nation, self.is_leagued_against(nation, other));
            }
            let relation = self.relation_mut(nation, other);
            (relation.war_since, relation.fortune) = (None, 0);
            relation.treaties.insert(treaty, Pledge { free_from, price });
        }
        let between = [a.0, b.0];
        events.extend(
            self.onlookers(between).map(|nation| DiplomacyNews::Signed { between, treaty }.to(nation)),
        );
        events
    }

    pub(in crate::game) fn declare_war(&mut self, by: NationId, on: NationId) -> Vec<Event> {
        let mut events = self.end_treaties(by, on, &Treaty::ALL);
        for (nation, other) in [(by, on), (on, by)] {
            self.relation_mut(nation, other).war_since = Some(self.turn);
            self.relation_mut(nation, other).is_aggressor = nation == by;
            self.relation_mut(nation, other).has_fought = false;
        }
        self.leave_league_if(by, self.in_league(by, on));
        self.withdraw(by, on);
        self.feel(on, by, Reason::Attacked, 1);
        self.tally.wars += 1;
        let told = self.onlookers([by, on]).chain([by, on]);
        events.extend(told.map(|nation| DiplomacyNews::WarDeclared { by, on }.to(nation)));
        events
    }

    pub(super) fn renounce(&mut self, by: NationId, other: NationId, treaty: Treaty) -> Vec<Event> {
        self.feel(other, by, Reason::Renounced, 1);
        let turn = self.turn;
        self.relation_mut(by, other).declined.insert(Clause::Sign(treaty), turn);
        let mut events = vec![DiplomacyNews::Renounced { by, treaty }.to(other)];
        events.extend(self.end_treaties(by, other, &[treaty]));
        events
    }

    /// Strikes out treaties. If any still bound, the breaker owes its forfeit and all who know it think the worse of it.
    fn end_treaties(&mut self, by: NationId, other: NationId, treaties: &[Treaty]) -> Vec<Event> {
        let forfeit: Goods = treaties.iter().map(|&treaty| self.forfeit(by, other, treaty)).sum();
        for (a, b) in [(by, other), (other, by)] {
            self.relation_mut(a, b).treaties.retain(|treaty, _| !treaties.contains(treaty));
        }
        if forfeit == Goods::NONE {
            return Vec::new();
        }
        self.relation_mut(by, other).debt += forfeit;
        self.pay_debt(by, other);
        for witness in self.acquaintances(by).collect::<Vec<_>>() {
            self.feel(witness, by, if witness == other { Reason::WordBroken } else { Reason::Faithless }, 1);
        }
        self.relation_mut(other, by).feelings.remove(&Reason::WordKept);
        [by, other].map(|nation| DiplomacyNews::WordBroken { by, to: other, forfeit }.to(nation)).into()
    }

    /// Pays as much of a debt as the debtor's stores allow, and returns that.
    fn pay_debt(&mut self, debtor: NationId, creditor: NationId) -> Goods {
        let debt = self.debt(debtor, creditor);
        let left = self.nation(debtor).goods.short_of(debt);
        self.relation_mut(debtor, creditor).debt = left;
        self.hand_over(debtor, creditor, debt - left);
        debt - left
    }

    pub(super) fn hand_over(&mut self, from: NationId, to: NationId, goods: Goods) {
        self.nation_mut(from).goods -= goods;
        self.nation_mut(to).goods += goods;
    }

    /// Debts are taken straight after the harvest, so that no one can spend their way out of one.
    pub(super) fn collect_debts(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for (by, to) in self.pairs() {
            if self.is_landless(to) {
                continue;
            }
            let paid = self.pay_debt(by, to);
            if paid != Goods::NONE {
                events.extend([by, to].map(|nation| DiplomacyNews::DebtPaid { by, to, paid }.to(nation)));
            }
        }
        events
    }

    pub(super) fn end_truces(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for (nation, other) in self.pairs() {
            if self.bound_until(nation, other, Treaty::Peace).is_none()
                && self.relation_mut(nation, other).treaties.remove(&Treaty::Peace).is_some()
            {
                events.push(DiplomacyNews::TruceEnded(other).to(nation));
            }
        }
        events
    }

    /// Wars, treaties and debts end with a nation.
    pub(super) fn forget_the_fallen(&mut self) {
        for (a, b) in self.pairs() {
            if [a, b].iter().any(|&nation| self.is_landless(nation)) {
                *self.relation_mut(a, b) = Default::default();
            }
        }
    }

    /// On a water board, the member whose dikes cost less pays half the difference. One that sits on several spreads
    /// its dikes over them, so that no one is ever paid more than half its upkeep.
    pub(super) fn settle_boards(&mut self) {
        let mut dikes = vec![0; self.nations.len()];
        for dike in self.land.dikes.values() {
            dikes[dike.owner.index()] += 1;
        }
        let dikes_per_money = self.rules.upkeep.dikes_per_money;
        let upkeep = |nation: NationId| dikes[nation.index()] / dikes_per_money;
        for (a, b) in self.pairs() {
            let seats = |nation| self.partners(nation, Treaty::WaterBoard).count() as i32;
            let difference = upkeep(a) - upkeep(b);
            let payer = if difference > 0 { b } else { a };
            let is_paid = self.has_treaty(a, b, Treaty::WaterBoard) && !self.nation(payer).in_arrears;
            let share = if is_paid { difference / (2 * seats(a).max(seats(b)).max(1)) } else { 0 };
            let relation = self.relation_mut(a, b);
            (relation.board_share, relation.has_more_dikes) = (share, difference > 1);
        }
    }

    /// The wares of a greater nation undersell a lesser one's. Nothing is earned from one that cannot pay.
    pub(super) fn balance_trade(&mut self) {
        let people: Vec<i32> = self.nation_ids().map(|nation| self.population(nation)).collect();
        let (a_guilder, most) =
            (self.rules.diplomacy.people_a_pact_guilder, self.rules.diplomacy.max_trade_balance);
        for (a, b) in self.pairs() {
            let balance = ((people[a.index()] - people[b.index()]) / a_guilder).clamp(-most, most);
            let is_paid = !self.nation(if balance > 0 { b } else { a }).in_arrears;
            self.relation_mut(a, b).trade_balance = if is_paid { balance } else { 0 };
        }
    }

    /// The other nations that know both of a pair, and so hear of their wars and treaties.
    fn onlookers(&self, [a, b]: [NationId; 2]) -> impl Iterator<Item = NationId> {
        self.acquaintances(a).filter(move |&nation| self.has_met(nation, b))
    }
}
