//! What things at court are worth to a nation, in tenths of a unit of production.

use crate::game::{
    Boon, Consequence, Good, Goods, Modifier, Person, Plot, Post, Rule, SettlementId, Temperament, Trait,
    View,
};

const PERSON: i32 = 45;
const UNIT: i32 = 350;
/// How long a trait of the ruler or of a governor is reckoned to last, in turns. An heir's counts half.
const REIGN: i32 = 30;

/// One nation's weights and measures, this turn.
pub struct Scales<'a> {
    view: &'a View,
    prices: Goods,
    income: Goods,
    people: i32,
    dikes: i32,
    minds_water: bool,
}

impl<'a> Scales<'a> {
    pub fn new(view: &'a View, minds_water: bool) -> Self {
        let me = view.viewer();
        let (store, people) = (view.own().goods, view.population(me).max(1));
        let prices = Goods {
            food: if store.food < people { 8 } else { 2 },
            production: 10,
            tools: if store.tools < 12 { 50 } else { 25 },
            money: if store.money < people / 2 { 14 } else { 9 },
        };
        let dikes = view.land().dikes.values().filter(|dike| dike.owner == me).count() as i32;
        Self { view, prices, income: view.income(me).total(), people, dikes, minds_water }
    }

    pub fn goods(&self, goods: Goods) -> i32 {
        goods.amounts().map(|(good, amount)| amount * self.prices[good]).sum()
    }

    /// Someone's traits, in one town or in the whole nation, for some turns.
    pub fn person(&self, person: &Person, town: Option<SettlementId>, turns: i32) -> i32 {
        let life = (turns - person.frailty(self.view.rules(), self.view.turn()) as i32 / 10).max(1);
        person.traits.iter().map(|&it| self.of_trait(it, town, life)).sum()
    }

    pub fn consequences(&self, consequences: &[Consequence]) -> i32 {
        consequences.iter().map(|consequence| self.consequence(consequence)).sum()
    }

    fn consequence(&self, consequence: &Consequence) -> i32 {
        let house = self.view.house(self.view.viewer());
        let water = i32::from(self.minds_water);
        match *consequence {
            Consequence::Goods(goods) => self.goods(goods),
            Consequence::Lasting { boon: Boon::Dues(goods), turns } => {
                self.goods(goods) * turns as i32 * 3 / 4
            }
            Consequence::Lasting { boon: Boon::Bends(it, town), turns } => {
                self.modifier(it, town, turns as i32)
            }
            Consequence::People(ref changes) => changes.iter().map(|&(_, change)| change * PERSON).sum(),
            Consequence::Joins(..) => UNIT,
            Consequence::Dikes(ref changes) => changes.iter().map(|&(_, points)| points).sum::<i32>() * water,
            Consequence::Faced(ref edges) => edges.len() as i32 * 60 * water,
            Consequence::Sinks(ref tiles) => -tiles.iter().map(|&(_, cm)| cm * 6).sum::<i32>(),
            Consequence::Desalted(ref tiles) => tiles.len() as i32 * 60,
            Consequence::Wrecked(_) => -300,
            Consequence::Chart { .. } | Consequence::Candidate(_) => 120,
            Consequence::Gains { post: Post::Ruler, new, .. } => self.of_trait(new, None, REIGN),
            Consequence::Gains { post: Post::Heir, new, .. } => self.of_trait(new, None, REIGN / 2),
            Consequence::Gains { post: Post::Governor(town), new, .. } => {
                self.of_trait(new, Some(town), REIGN)
            }
            Consequence::Dismissed(town) => {
                -house.governors.get(&town).map_or(0, |governor| self.person(governor, Some(town), REIGN / 2))
            }
            Consequence::Succession { .. } => {
                self.person(&house.heir, None, REIGN / 2) - self.person(&house.ruler, None, REIGN / 2)
            }
            // It knows no more of a sequel than a player does.
            Consequence::Sequel { .. } => 0,
            Consequence::Gamble { percent, ref won, ref lost } => {
                (self.consequences(won) * percent as i32 + self.consequences(lost) * (100 - percent as i32))
                    / 100
            }
        }
    }

    fn of_trait(&self, it: Trait, town: Option<SettlementId>, turns: i32) -> i32 {
        let governed = town.map_or(0, |town| self.goods(self.view.governor_yield(town, &[it])) * turns);
        let modifiers = self.view.rules().traits[&it].modifiers.iter();
        governed + modifiers.map(|&modifier| self.modifier(modifier, town, turns)).sum::<i32>()
    }

    pub fn modifier(&self, modifier: Modifier, town: Option<SettlementId>, turns: i32) -> i32 {
        let here =
            town.and_then(|town| self.view.settlements().get(&town)).map_or(self.people, |it| it.people);
        let whole = i64::from(self.at_stake(modifier.rule)) * i64::from(here) / i64::from(self.people);
        let worth = (whole * i64::from(modifier.percent.abs() * turns) / 100) as i32;
        if modifier.is_good() { worth } else { -worth }
    }

    /// Roughly what hangs on a rule each turn, in the whole nation.
    fn at_stake(&self, rule: Rule) -> i32 {
        let (view, me) = (self.view, self.view.viewer());
        let tiles =
            |is_such: fn(&Plot) -> bool| view.territory(me).filter(|(_, it)| is_such(it)).count() as i32;
        let earned = |good| self.income[good] * self.prices[good];
        let (building, water) = (earned(Good::Production), i32::from(self.minds_water));
        let warned = if view.outlook().warnings.is_empty() { 1 } else { 8 };
        let leaning = |to| if view.nation_rules(view.viewer()).temperament == to { 3 } else { 1 };
        match rule {
            Rule::Yield(good) => earned(good),
            Rule::FarmYield => tiles(|plot| plot.farm().is_some()) * 45,
            Rule::SaltHarm => tiles(|plot| plot.farm().is_some() && plot.salt_turns > 0) * 20,
            Rule::PortYield | Rule::RouteYield => tiles(|plot| plot.port().is_some()) * 55,
            Rule::MillPower => tiles(|plot| plot.mill().is_some()) * 40,
            Rule::PeatSinking => tiles(Plot::is_polder) * 3,
            Rule::Growth | Rule::Homes => self.people * 2,
            Rule::Drowning => self.people / 2 * warned,
            Rule::DikeStrength => self.dikes * 5 * warned,
            Rule::DikeWear => self.dikes * 2,
            Rule::Upkeep => self.dikes * 2 + self.people / 2,
            Rule::DikeCost => building / 2 * water,
            Rule::MillCost => building / 4 * water,
            Rule::FarmCost | Rule::CityCost | Rule::Moves => building / 4,
            Rule::RegimentCost | Rule::Morale => building / 10 * leaning(Temperament::Warlike),
            Rule::Goodwill => building / 12 * leaning(Temperament::Cautious),
            _ => building / 16,
        }
    }
}
