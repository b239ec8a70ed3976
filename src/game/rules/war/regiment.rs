//! Regiments: raising, pay, rest, and what floods do to them.

use std::collections::BTreeMap;

use crate::game::messages::{
    Account, AccountLine, Event, Happening, Refusal, WarNews, WarRefusal, news, require,
};
use crate::game::rules::flood::FloodResult;
use crate::game::state::{Duty, Game, Regiment, Settlement};
use crate::game::types::{Good, Goods, NationId, RegimentId, RegimentKind, Rule, SettlementId};
use crate::grid::Pos;

impl Regiment {
    /// Whether it can still be given orders this turn, or why not.
    pub fn check_free(&self) -> Result<(), WarRefusal> {
        match self.duty {
            Duty::Ready | Duty::March { .. } => Ok(()),
            Duty::Drilling => Err(WarRefusal::Drilling),
            Duty::Occupying => Err(WarRefusal::Occupying),
            _ => Err(WarRefusal::Spent),
        }
    }
}

impl Game {
    pub fn regiment(&self, id: RegimentId) -> Option<&Regiment> {
        self.war.regiments.get(&id)
    }

    pub fn regiments(&self) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.war.regiments.iter().map(|(&id, regiment)| (id, regiment))
    }

    pub fn regiments_of(&self, nation: NationId) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.regiments().filter(move |(_, regiment)| regiment.owner == nation)
    }

    pub fn garrison(&self, province: SettlementId) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.regiments().filter(move |(_, regiment)| regiment.home == province && regiment.camp.is_none())
    }

    /// The summed [`Regiment::strength`] of a nation. In a view, that counts only the regiments in sight.
    pub fn army_strength(&self, nation: NationId) -> i32 {
        self.regiments_of(nation).map(|(_, regiment)| regiment.strength(&self.rules)).sum()
    }

    pub fn regiment_cost(&self, province: SettlementId, kind: RegimentKind) -> Goods {
        self.rules.regiment(kind).cost.map(|amount| self.modified_in(province, Rule::RegimentCost, amount))
    }

    /// The money that a nation's regiments cost each turn.
    pub fn army_pay(&self, nation: NationId) -> i32 {
        let pay =
            self.regiments_of(nation).map(|(_, regiment)| self.rules.regiment(regiment.kind).upkeep).sum();
        self.modified(nation, Rule::Upkeep, pay)
    }

    /// Puts a whole regiment in a province, ready to march, free of charge and without taking its people.
    pub(in crate::game) fn place_regiment(&mut self, home: SettlementId, kind: RegimentKind) -> RegimentId {
        let (id, owner) = (RegimentId(self.take_id()), self.settlements[&home].owner);
        self.war.regiments.insert(id, Regiment::new(kind, owner, home));
        self.look_around(owner);
        id
    }

    /// Takes a province's regiments off the map, people and all.
    pub(in crate::game) fn withdraw_garrison(&mut self, province: SettlementId) {
        self.war.regiments.retain(|_, regiment| regiment.home != province);
    }

    pub(in crate::game) fn own_regiment(
        &self,
        nation: NationId,
        id: RegimentId,
    ) -> Result<&Regiment, WarRefusal> {
        let is_own = |it: &&Regiment| it.owner == nation && self.settlements.contains_key(&it.home);
        self.regiment(id).filter(is_own).ok_or(WarRefusal::NoSuchRegiment)
    }

    pub(in crate::game) fn own_province(
        &self,
        nation: NationId,
        id: SettlementId,
    ) -> Result<&Settlement, Refusal> {
        self.settlements.get(&id).filter(|town| town.owner == nation).ok_or(Refusal::NoSuchSettlement)
    }

    pub(super) fn assign(&mut self, id: RegimentId, duty: Duty) {
        self.war.regiments.entry(id).and_modify(|regiment| regiment.duty = duty);
    }

    /// Sets a regiment's health. At none, it is gone.
    pub(super) fn set_health(&mut self, id: RegimentId, health: i32) {
        match health {
            ..=0 => drop(self.war.regiments.remove(&id)),
            1.. => drop(self.war.regiments.entry(id).and_modify(|regiment| regiment.health = health)),
        }
    }

    pub(super) fn check_raise(
        &self,
        nation: NationId,
        province: SettlementId,
        kind: RegimentKind,
    ) -> Result<(), Refusal> {
        let town = self.own_province(nation, province)?;
        require(town.level >= self.rules.regiment(kind).level, WarRefusal::NeedsLevel(kind).into())?;
        require(
            self.siege(province).is_none() || kind == RegimentKind::Militia,
            WarRefusal::Invested.into(),
        )?;
        let drilling = self.garrison(province).filter(|(_, it)| it.duty == Duty::Drilling).count();
        require(drilling <= town.level.into(), WarRefusal::DrillGroundFull.into())?;
        let needed = self.rules.people.fewest + self.rules.regiment(kind).people;
        require(town.people >= needed, Refusal::NeedsPeople(needed))?;
        self.check_funds(nation, self.regiment_cost(province, kind))
    }

    pub(super) fn raise(&mut self, nation: NationId, home: SettlementId, kind: RegimentKind) {
        let cost = self.regiment_cost(home, kind);
        self.nation_mut(nation).goods -= cost;
        self.settlement_mut(home).people -= self.rules.regiment(kind).people;
        let id = RegimentId(self.take_id());
        self.war.regiments.insert(id, Regiment { duty: Duty::Drilling, ..Regiment::new(kind, nation, home) });
    }

    pub(super) fn disband_regiment(&mut self, id: RegimentId) {
        if let Some(regiment) = self.war.regiments.remove(&id) {
            self.settlement_mut(regiment.home).people += regiment.people(&self.rules);
        }
    }

    /// A new turn: the paid fill their ranks in a town that is not besieged, and the unpaid slip home.
    pub(super) fn keep_regiments(&mut self, nation: NationId) -> Vec<Happening> {
        let is_unpaid = self.nation(nation).in_arrears;
        let army: Vec<(RegimentId, Regiment)> = self.regiments_of(nation).map(|(id, it)| (id, *it)).collect();
        for &(id, regiment) in &army {
            let health = match regiment.duty {
                _ if is_unpaid => regiment.health - self.rules.war.army.desertion,
                Duty::Ready | Duty::Occupying
                    if regiment.camp.is_none() && self.siege(regiment.home).is_none() =>
                {
                    (regiment.health + self.rules.war.army.rest).min(Regiment::WHOLE)
                }
                _ => regiment.health,
            };
            let recruits =
                self.rules.regiment(regiment.kind).people_at(health) - regiment.people(&self.rules);
            if recruits <= 0 || self.settlements[&regiment.home].people - recruits >= self.rules.people.fewest
            {
                self.settlement_mut(regiment.home).people -= recruits;
                self.set_health(id, health);
            }
            match regiment.duty {
                Duty::March { .. } => {}
                Duty::Victorious => self.assign(id, Duty::Occupying),
                _ => self.assign(id, Duty::Ready),
            }
        }
        Vec::from_iter((is_unpaid && !army.is_empty()).then_some(Happening::War(WarNews::Desertion)))
    }

    /// A flood takes the same share of a garrison as of its town, and of an army as of anyone on its tile.
    pub(in crate::game) fn flood_regiments(&mut self, water: &FloodResult) -> Vec<Event> {
        let mut drowned: BTreeMap<(NationId, Pos), i32> = BTreeMap::new();
        for (id, regiment) in self.war.regiments.clone() {
            let Some(at) = self.position(&regiment).filter(|_| !regiment.is_aboard()) else { continue };
            let loss = match (water.deadly_percent(&self.rules, at), regiment.camp) {
                (percent, None) => self.modified_in(regiment.home, Rule::Drowning, percent),
                (percent, Some(_)) => percent,
            };
            let health = regiment.health * (100 - loss) / 100;
            *drowned.entry((regiment.owner, at)).or_default() +=
                regiment.people(&self.rules) - self.rules.regiment(regiment.kind).people_at(health);
            self.set_health(id, health);
        }
        let losses = drowned.into_iter().filter(|&(_, drowned)| drowned > 0);
        losses.map(|((nation, at), drowned)| news(nation, WarNews::SoldiersDrowned { at, drowned })).collect()
    }

    pub(in crate::game) fn budget_war(&self, nation: NationId, account: &mut Account) {
        account.add(AccountLine::SoldiersPay, Goods::of(Good::Money, -self.army_pay(nation)));
        for (town, _) in self.sieges().filter(|(town, _)| self.settlements[town].owner == nation) {
            account.add(AccountLine::Sieges, -self.siege_loss(town));
        }
    }

    /// The people in a nation's regiments.
    pub(in crate::game) fn soldiers(&self, nation: NationId) -> i32 {
        self.regiments_of(nation).map(|(_, regiment)| regiment.people(&self.rules)).sum()
    }
}
