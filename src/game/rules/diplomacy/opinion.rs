//! What nations think of each other, reason by reason.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::game::messages::{DiplomacyNews, Event};
use crate::game::ruleset::{Feeling, Fortune};
use crate::game::state::{Game, POINT, STRONGEST_OPINION};
use crate::game::types::{NationId, Reason, Rule, Treaty};

/// A blow in war.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grievance {
    BattleLost,
    TownTaken,
    /// One turn of it.
    Blockade,
}

impl Game {
    /// What one nation thinks of another, from −100 to 100.
    pub fn opinion(&self, holder: NationId, about: NationId) -> i32 {
        let sum: i32 = self.reasons(holder, about).iter().map(|line| line.1).sum();
        sum.clamp(-STRONGEST_OPINION, STRONGEST_OPINION)
    }

    /// The parts of an opinion, the strongest first.
    pub fn reasons(&self, holder: NationId, about: NationId) -> Vec<(Reason, i32)> {
        let Some(relation) = self.relation(holder, about) else { return Vec::new() };
        let standing = [
            (Reason::AtWar, self.at_war(holder, about)),
            (Reason::TradePact, self.has_treaty(holder, about, Treaty::TradePact)),
            (Reason::Alliance, self.allied(holder, about)),
            (Reason::WaterBoard, self.has_treaty(holder, about, Treaty::WaterBoard)),
            (Reason::CommonEnemy, self.share_an_enemy(holder, about)),
            (Reason::Runaway, self.runaway() == Some(about)),
            (Reason::League, self.in_league(holder, about)),
            (Reason::CapitalHeld, self.holds_capital_of(about, holder)),
            (
                Reason::TradesWithEnemy,
                self.enemies(holder).any(|enemy| self.has_treaty(about, enemy, Treaty::TradePact)),
            ),
        ];
        let standing = standing
            .into_iter()
            .filter(|it| it.1)
            .map(|(reason, _)| (reason, self.rules.diplomacy.feeling(reason).step));
        let felt = relation.feelings.iter().map(|(&reason, &amount)| (reason, amount.div_euclid(POINT)));
        let mut reasons: Vec<(Reason, i32)> = standing.chain(felt).filter(|line| line.1 != 0).collect();
        reasons.sort_by_key(|line| -line.1.abs());
        reasons
    }

    pub(super) fn share_an_enemy(&self, a: NationId, b: NationId) -> bool {
        self.enemies(a).any(|enemy| self.at_war(b, enemy))
    }

    /// Has the victim resent a blow, which also turns the fortune of their war against it.
    pub(in crate::game) fn record_grievance(&mut self, victim: NationId, culprit: NationId, what: Grievance) {
        let Fortune { battle, town, blockade, max } = self.rules.diplomacy.fortune;
        let (reason, swing) = match what {
            Grievance::BattleLost => (Reason::Bloodshed, battle),
            Grievance::TownTaken => (Reason::TownTaken, town),
            Grievance::Blockade => (Reason::Blockade, blockade),
        };
        self.feel(victim, culprit, reason, 1);
        if what == Grievance::TownTaken {
            let is_alarmed = |&other: &NationId| other != victim && !self.at_war(other, victim);
            for onlooker in self.acquaintances(culprit).filter(is_alarmed).collect::<Vec<_>>() {
                self.feel(onlooker, culprit, Reason::Conqueror, 1);
            }
        }
        if self.at_war(victim, culprit) {
            let fortune = (self.war_fortune(culprit, victim) + swing).min(max);
            self.relation_mut(culprit, victim).fortune = fortune;
            self.relation_mut(victim, culprit).fortune = -fortune;
        }
    }

    /// Has two nations think the better of each other for trade worth this much money.
    pub(in crate::game) fn record_trade(&mut self, a: NationId, b: NationId, money: i32) {
        for (holder, about) in [(a, b), (b, a)] {
            self.feel_part(holder, about, Reason::Trade, money, self.rules.diplomacy.money_a_trade_point);
        }
    }

    pub(in crate::game) fn feel(&mut self, holder: NationId, about: NationId, reason: Reason, steps: i32) {
        self.feel_part(holder, about, reason, steps, 1);
    }

    /// Adds one step of a feeling for each `a_step` in `amount`. Strangers feel nothing.
    pub(super) fn feel_part(
        &mut self,
        holder: NationId,
        about: NationId,
        reason: Reason,
        amount: i32,
        a_step: i32,
    ) {
        let Some(relation) = self.diplomacy.relations.get_mut(&(holder, about)) else { return };
        let Feeling { step, max, .. } = self.rules.diplomacy.feeling(reason);
        let felt = relation.feelings.entry(reason).or_default();
        let sum = i64::from(*felt) + i64::from(amount) * i64::from(step * POINT) / i64::from(a_step);
        *felt = sum.clamp((-max * POINT).into(), (max * POINT).into()) as i32;
    }

    /// Lets old feelings fade and takes in how things stand now. Those who have sent water are told so.
    pub(super) fn reconsider(&mut self) -> Vec<Event> {
        let (rules, crowding) = (Arc::clone(&self.rules), self.crowding());
        let mut events = Vec::new();
        for (holder, about) in self.pairs() {
            let goodwill = self.modified(about, Rule::Goodwill, 100) - 100;
            let relation = self.relation_mut(holder, about);
            relation.feelings.retain(|&reason, felt| {
                *felt = *felt * (100 - rules.diplomacy.feeling(reason).fades_percent) / 100;
                *felt != 0 && reason != Reason::Borders
            });
            let goodwill = (goodwill / rules.diplomacy.goodwill_percent_a_point)
                .clamp(-STRONGEST_OPINION, STRONGEST_OPINION);
            relation.feelings.insert(Reason::Goodwill, goodwill * POINT);
            let has_treaty = !relation.treaties.is_empty();
            let complaints = std::mem::take(&mut relation.complaints);
            let crowded = crowding.get(&(holder, about)).copied().unwrap_or(0);
            self.feel_part(holder, about, Reason::Borders, crowded, rules.diplomacy.tiles_a_border_point);
            self.feel(holder, about, Reason::WordKept, has_treaty.into());
            for reason in complaints {
                let news = DiplomacyNews::WaterSent { by: about, onto: holder, reason };
                events.extend([news.to(holder), news.to(about)]);
            }
        }
        events
    }

    /// How many of the first nation's tiles lie close to the second's.
    fn crowding(&self) -> BTreeMap<(NationId, NationId), i32> {
        let (plots, reach) = (&self.land.plots, self.rules.diplomacy.border_tiles);
        let mut crowding = BTreeMap::new();
        for (tile, owner) in plots.iter().filter_map(|(tile, plot)| Some((tile, plot.owner()?))) {
            let near = tile.within(reach).filter(|near| near.distance_squared(tile) < reach * reach);
            let others: BTreeSet<NationId> = near.filter_map(|near| plots.get(near)?.owner()).collect();
            for other in others.into_iter().filter(|&other| other != owner) {
                *crowding.entry((owner, other)).or_default() += 1;
            }
        }
        crowding
    }
}
