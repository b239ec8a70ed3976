//! Inventions: how picks are earned, what is offered, and what a nation's inventions add up to.

use rand::seq::IndexedRandom;

use crate::game::messages::{Refusal, require};
use crate::game::ruleset::InventionRules;
use crate::game::state::Game;
use crate::game::types::{Goods, InventionId, Knack, NationId, Purpose, Rule, percent_of};

/// No pick costs more of a good than this.
const DEAREST: i32 = 1_000_000;

impl Game {
    /// What a nation knows: its own invention, and then those that it has picked.
    pub fn inventions(&self, nation: NationId) -> impl Iterator<Item = InventionId> {
        let own = self.nation_rules(nation).invention.filter(|_| self.scenario.is_none());
        own.into_iter().chain(self.nation(nation).growth.picked.iter().copied())
    }

    pub fn has_invention(&self, nation: NationId, id: InventionId) -> bool {
        self.inventions(nation).any(|known| known == id)
    }

    /// The rows of the inventions that a nation knows, among those that `matters` accepts. Yields ask for them tile by
    /// tile, so the cheap test comes first.
    pub(in crate::game) fn known_inventions(
        &self,
        nation: NationId,
        matters: impl Fn(&InventionRules) -> bool,
    ) -> impl Iterator<Item = (InventionId, &InventionRules)> {
        let (own, picked) = (self.inventions(nation).next(), &self.nation(nation).growth.picked);
        let rows = self.rules.inventions.iter().map(|(&id, row)| (id, row));
        rows.filter(move |(id, row)| matters(row) && (own == Some(*id) || picked.contains(id)))
    }

    /// How much of a knack a nation has. It is 0 without an invention that brings it.
    pub fn knack(&self, nation: NationId, knack: Knack) -> i32 {
        let known = self.known_inventions(nation, |row| row.knacks.keys().any(|&it| it == knack));
        known.map(|(_, row)| row.knacks[&knack]).sum()
    }

    /// What inventions add to a rule, in per cent.
    pub(in crate::game) fn invention_bonus(&self, nation: NationId, rule: Rule) -> i32 {
        let known = self.known_inventions(nation, |row| row.modifiers.iter().any(|it| it.rule == rule));
        known.flat_map(|(_, row)| &row.modifiers).filter(|it| it.rule == rule).map(|it| it.percent).sum()
    }

    /// What an invention's bonuses give on a nation's land as it is now.
    pub fn invention_yield(&self, nation: NationId, id: InventionId) -> Goods {
        let bonuses = &self.rules.inventions[&id].bonuses;
        self.territory(nation).map(|(tile, plot)| self.land.bonus_yield(tile, plot, bonuses)).sum()
    }

    /// The inventions that a nation could be offered now: those of this act or an earlier one for which it has a use.
    fn learnable(&self, nation: NationId) -> Vec<InventionId> {
        let Some(act) = self.act() else { return Vec::new() };
        let is_of_use = |id: InventionId, row: &InventionRules| {
            let mut works = self.rules.works_of(id);
            (row.bonuses.is_empty() || self.invention_yield(nation, id) != Goods::NONE)
                && works.all(|work| self.sites_for(nation, work).next().is_some())
        };
        let rows = self.rules.inventions.iter();
        rows.filter(|&(&id, row)| {
            row.act <= act.number && !self.has_invention(nation, id) && is_of_use(id, row)
        })
        .map(|(&id, _)| id)
        .collect()
    }

    /// Draws the choice for a pick that has none yet, and returns whether it did. With nothing to learn, the pick waits.
    pub(super) fn offer_inventions(&mut self, nation: NationId) -> bool {
        let growth = &self.nation(nation).growth;
        if growth.picks == 0 || !growth.choice.is_empty() {
            return false;
        }
        let mut dice = self.growth_dice(Purpose::Inventions, nation, growth.picked.len() as u32);
        let choice: Vec<InventionId> =
            self.learnable(nation).sample(&mut dice, self.rules.growth.learning.choices).copied().collect();
        let is_drawn = !choice.is_empty();
        self.growth_mut(nation).choice = choice;
        is_drawn
    }

    pub(super) fn learn(&mut self, nation: NationId, id: InventionId) {
        let growth = self.growth_mut(nation);
        growth.passed_over.extend(growth.choice.drain(..).filter(|&other| other != id));
        growth.picked.push(id);
        growth.picks = growth.picks.saturating_sub(1);
    }

    /// Each level above the town earns a pick, the first time that a nation reaches it.
    pub(super) fn reward_greatest_town(&mut self, nation: NationId) {
        let earned = self.best_level(nation).saturating_sub(1);
        let growth = self.growth_mut(nation);
        growth.picks += u32::from(earned.saturating_sub(growth.level_picks));
        growth.level_picks = growth.level_picks.max(earned);
    }

    /// What a nation's next bought pick costs.
    pub fn commission_cost(&self, nation: NationId) -> Goods {
        let learning = &self.rules.growth.learning;
        let dearer =
            |cost: Goods, _| cost.map(|it| percent_of(it, 100 + learning.dearer_percent).min(DEAREST));
        (0..self.nation(nation).growth.commissions).fold(learning.commission, dearer)
    }

    pub(super) fn check_commission(&self, nation: NationId) -> Result<(), Refusal> {
        let unspoken_for = self.learnable(nation).len() > self.nation(nation).growth.picks as usize;
        require(unspoken_for, Refusal::NothingToLearn)?;
        self.check_funds(nation, self.commission_cost(nation))
    }

    pub(super) fn commission(&mut self, nation: NationId) {
        let cost = self.commission_cost(nation);
        self.nation_mut(nation).goods -= cost;
        self.growth_mut(nation).commissions += 1;
        self.growth_mut(nation).picks += 1;
    }
}
