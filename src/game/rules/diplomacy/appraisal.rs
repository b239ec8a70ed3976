//! How a computer nation weighs a deal. It weighs only what both sides know, so the proposer can be shown the answer
//! beforehand. What stays hidden is its stores: whether it can spare what is asked, and use what is given.

use crate::game::state::{Clause, Deal, Game, Motive, Offer};
use crate::game::types::{Goods, NationId, Reason, Treaty};

/// A deal's merits, line by line. It is acceptable if they come to nothing or more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appraisal {
    pub lines: Vec<(Motive, i32)>,
}

impl Appraisal {
    pub fn total(&self) -> i32 {
        self.lines.iter().map(|line| line.1).sum()
    }

    pub fn is_acceptable(&self) -> bool {
        self.total() >= 0
    }

    /// The weightiest line on the side that prevails.
    pub fn chief_motive(&self) -> Option<Motive> {
        let side = if self.is_acceptable() { 1 } else { -1 };
        self.lines.iter().max_by_key(|line| line.1 * side).map(|line| line.0)
    }

    fn add(&mut self, motive: Motive, points: i32) {
        self.add_either(motive, motive, points);
    }

    fn add_either(&mut self, pro: Motive, contra: Motive, points: i32) {
        if points != 0 {
            self.lines.push((if points > 0 { pro } else { contra }, points));
        }
    }
}

impl Game {
    /// How `judge` weighs a deal that `from` proposes.
    pub fn appraise(&self, from: NationId, judge: NationId, deal: Deal) -> Appraisal {
        let weights = &self.rules.diplomacy.appraisal;
        let (gets, pays) = (self.worth(deal.give).least, self.worth(deal.ask).most);
        let opinion = self.opinion(judge, from);
        let mut sum = Appraisal::default();
        let Some(clause) = deal.clause else {
            // A barter is weighed in money. Liking narrows the margin, but no friend trades at a loss.
            sum.add(Motive::Paid, gets);
            sum.add(Motive::Costly, -pays);
            let margin = (pays * weights.margin_percent + 99) / 100;
            sum.add(Motive::Margin, -margin);
            sum.add_either(Motive::Liking, Motive::Dislike, (margin * opinion / 50).min(margin));
            return sum;
        };
        let is_peace = clause == Clause::Sign(Treaty::Peace);
        // Every enemy is hated, so hatred counts for less at the peace table.
        sum.add_either(Motive::Liking, Motive::Dislike, if is_peace { opinion / 4 } else { opinion });
        match clause {
            Clause::Sign(treaty) => self.weigh_treaty(from, judge, treaty, &mut sum),
            Clause::League(against) => {
                sum.add(Motive::Runaway, weights.league);
                sum.add(Motive::Torn, weights.torn * i32::from(self.allied(judge, against)));
            }
            Clause::JoinWar(enemy) => {
                let forfeit = self.worth(self.forfeit(judge, from, Treaty::Alliance)).least;
                match self.is_aggressor(from, enemy) {
                    true => sum.add(Motive::NotOurWar, weights.not_our_war),
                    false => sum.add(Motive::Duty, weights.duty + forfeit / weights.money_a_point),
                }
                let has_given_word = Treaty::ALL.into_iter().any(|it| self.has_treaty(judge, enemy, it));
                sum.add(Motive::Torn, weights.torn * i32::from(has_given_word));
            }
        }
        let is_own = |offer: &Offer| (offer.from, offer.to, offer.deal) == (judge, from, Deal::of(clause));
        if self.offers().iter().any(is_own) {
            sum.add(Motive::OwnOffer, (-sum.total()).max(0));
        }
        let points = (gets - pays).div_euclid(weights.money_a_point);
        sum.add_either(
            Motive::Paid,
            Motive::Costly,
            if is_peace { points } else { points.min(weights.max_bought) },
        );
        // A nation pays only for peace, and as far as it is beaten. Otherwise it could be milked by signing again and again.
        let tribute = (-self.war_fortune(judge, from)).max(0) * weights.money_a_point;
        if pays > gets + tribute && sum.is_acceptable() {
            sum.add(if is_peace { Motive::NotBeaten } else { Motive::NotForSale }, -sum.total() - 1);
        }
        sum
    }

    /// The least money that would make `judge` accept a deal in place of the money in it, up to `most`.
    pub fn asking_price(&self, from: NationId, judge: NationId, deal: Deal, most: i32) -> Option<i32> {
        let is_enough = |&money: &i32| {
            self.appraise(from, judge, Deal { give: Goods { money, ..deal.give }, ..deal }).is_acceptable()
        };
        let (mut short, mut enough) = (-1, Some(most).filter(is_enough)?);
        while enough - short > 1 {
            let between = (short + enough) / 2;
            *if is_enough(&between) { &mut enough } else { &mut short } = between;
        }
        Some(enough)
    }

    fn weigh_treaty(&self, from: NationId, judge: NationId, treaty: Treaty, sum: &mut Appraisal) {
        let weights = &self.rules.diplomacy.appraisal;
        sum.add(Motive::Wariness, weights.wariness[&treaty]);
        sum.add(Motive::Profit, weights.profit.get(&treaty).copied().unwrap_or(0));
        let leaning = weights.temperament[&self.nation_rules(judge).temperament].get(&treaty);
        sum.add_either(Motive::Inclined, Motive::Disinclined, leaning.copied().unwrap_or(0));
        match treaty {
            Treaty::Peace => {
                let turns =
                    self.war_since(judge, from).map_or(0, |since| self.turn.0.saturating_sub(since.0));
                let turns = turns.min(100) as i32;
                sum.add(Motive::Weariness, turns * weights.weariness_a_turn);
                if self.is_aggressor(judge, from) {
                    sum.add(Motive::Zeal, (turns - weights.zeal_turns).min(0) * weights.zeal_a_turn);
                }
                sum.add_either(Motive::Losing, Motive::Winning, -self.war_fortune(judge, from));
                let besieges =
                    self.sieges().any(|(town, it)| it.by == judge && self.settlements[&town].owner == from);
                sum.add(Motive::Besieging, weights.besieging * i32::from(besieges));
                sum.add(
                    Motive::CapitalLost,
                    weights.capital_lost * i32::from(self.holds_capital_of(from, judge)),
                );
                sum.add(Motive::League, -weights.league * i32::from(self.is_leagued_against(judge, from)));
            }
            Treaty::Alliance => {
                sum.add(
                    Motive::CommonEnemy,
                    weights.common_enemy * i32::from(self.share_an_enemy(judge, from)),
                );
            }
            Treaty::WaterBoard => {
                let has_more = |a, b| i32::from(self.relation(a, b).is_some_and(|it| it.has_more_dikes));
                let relief = weights.board_burden * (has_more(judge, from) - has_more(from, judge));
                sum.add_either(Motive::DikesRelieved, Motive::DikesBurden, relief);
                let reasons = self.reasons(judge, from);
                let quarrel =
                    reasons.iter().filter(|line| matches!(line.0, Reason::MillWater | Reason::FloodWater));
                sum.add(Motive::QuarrelSettled, -quarrel.map(|line| line.1).sum::<i32>());
            }
            Treaty::TradePact => {
                let balance = weights.trade_balance * self.trade_balance(judge, from);
                sum.add_either(Motive::Underselling, Motive::Undersold, balance);
            }
        }
        if treaty != Treaty::Peace && self.allies(from).any(|ally| self.at_war(judge, ally)) {
            sum.add(Motive::FriendOfEnemy, weights.friend_of_enemy);
        }
    }
}
