//! People eat, are born, starve and leave.

use crate::game::messages::Happening;

use crate::game::state::{Game, Wetness};
use crate::game::types::{NationId, Rule, SettlementId, percent_of};

/// Why a settlement does not grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagnation {
    UnderWater,
    NoHomes,
    NoFood,
}

impl Game {
    /// How many more people a nation's land would feed over a year, with a margin for the granaries. People are born
    /// only while there is room here, so growth alone never brings famine.
    pub fn food_to_spare(&self, nation: NationId) -> i32 {
        let (food, people) = (self.income(nation).total().food, self.population(nation));
        let margin = percent_of(people, self.rules.people.food_margin_percent);
        if food < people { food - people } else { (food - people - margin).max(0) }
    }

    /// What keeps a settlement from growing, given its nation's [`Game::food_to_spare`].
    pub fn stagnation(&self, id: SettlementId, food_to_spare: i32) -> Option<Stagnation> {
        let settlement = &self.settlements[&id];
        if !self.plot(settlement.pos).is_dry() {
            Some(Stagnation::UnderWater)
        } else if settlement.people >= self.homes(id) {
            Some(Stagnation::NoHomes)
        } else {
            (food_to_spare <= 0).then_some(Stagnation::NoFood)
        }
    }

    /// Collects a nation's yields, pays its upkeep and feeds its people.
    pub(in crate::game) fn harvest(&mut self, nation: NationId) -> Vec<Happening> {
        let mut happened = Vec::new();
        let goods = self.nation(nation).goods + self.budget(nation).total();
        let granary = self.granary(nation);
        for town in self.settlements.values_mut().filter(|town| town.owner == nation) {
            town.evacuated = 0;
        }
        let own = self.nation_mut(nation);
        own.goods = goods.at_least_none();
        own.goods.food = own.goods.food.min(granary);
        own.in_arrears = goods.money < 0;
        if own.in_arrears {
            happened.push(Happening::UpkeepUnpaid);
        }
        match goods.food {
            ..0 => happened.extend(self.starve(nation, -goods.food)),
            0.. => self.grow(nation),
        }
        happened
    }

    fn grow(&mut self, nation: NationId) {
        let mut spare = self.food_to_spare(nation);
        for id in self.settlement_ids(nation) {
            if self.stagnation(id, spare).is_none() {
                let people = self.settlements[&id].people;
                let growth = self.settlements[&id].growth
                    + self.modified_in(id, Rule::Growth, people * self.rules.people.growth_per_mille);
                let born = (growth / 1000).min(spare).min(self.homes(id) - people);
                spare -= born;
                (self.settlement_mut(id).people, self.settlement_mut(id).growth) =
                    (people + born, growth % 1000);
            }
        }
    }

    fn starve(&mut self, nation: NationId, unfed: i32) -> Option<Happening> {
        let population = self.population(nation).max(1);
        let mut people = 0;
        for id in self.settlement_ids(nation) {
            let here = self.settlements[&id].people;
            let hungry = (i64::from(unfed) * i64::from(here) / i64::from(population)) as i32;
            let dead = self
                .modified_in(id, Rule::Starvation, percent_of(hungry, self.rules.people.starving_percent))
                .min(here);
            self.settlement_mut(id).people -= dead;
            people += dead;
        }
        (people > 0).then_some(Happening::Starved { people })
    }

    /// People leave settlements that stay under water, and the last few give a place up. They go to the nearest
    /// settlement that is left.
    pub(in crate::game) fn desert_settlements(&mut self, nation: NationId) -> Vec<Happening> {
        let mut happened = Vec::new();
        for id in self.settlement_ids(nation) {
            let settlement = self.settlements[&id].clone();
            if settlement.people < self.rules.people.fewest {
                self.abandon(id);
                if let Some(refuge) = self.nearest_settlement(nation, settlement.pos) {
                    self.settlement_mut(refuge).people += settlement.people;
                }
                happened.push(Happening::Abandoned { name: settlement.name, at: settlement.pos });
            }
        }
        happened
    }

    /// Before the next water comes, some people leave each settlement that has stood in the last all season.
    pub(in crate::game) fn leave_standing_water(&mut self, before_cm: &crate::grid::Grid<i32>) {
        for settlement in self.settlements.values_mut() {
            if Wetness::at_depth(before_cm[settlement.pos]) >= Wetness::Flooded {
                settlement.people -= percent_of(settlement.people, self.rules.people.leaving_percent);
            }
        }
    }

    fn settlement_ids(&self, nation: NationId) -> Vec<SettlementId> {
        self.settlements_of(nation).map(|(id, _)| id).collect()
    }

    /// The people in a nation's settlements, units and regiments.
    pub fn population(&self, nation: NationId) -> i32 {
        let at_home: i32 = self.settlements_of(nation).map(|(_, settlement)| settlement.people).sum();
        at_home + self.units_of(nation).count() as i32 * self.rules.units.people + self.soldiers(nation)
    }
}
