//! Marching orders, and the moment when all of them are carried out.

use std::collections::BTreeSet;

use super::way::{Marchers, Way};
use crate::game::messages::{Event, WarNews, WarRefusal, news};

use crate::game::state::{Duty, Game, Regiment};
use crate::game::types::{NationId, RegimentId};
use crate::grid::Pos;

impl Game {
    /// Whether a nation's soldiers may strike at another's towns and dikes. A declaration gives a turn's warning.
    pub fn check_hostile(&self, nation: NationId, other: NationId) -> Result<(), WarRefusal> {
        match self.war_since(nation, other) {
            None => Err(WarRefusal::NotAtWar),
            Some(declared) if declared >= self.turn => Err(WarRefusal::JustDeclared),
            Some(_) => Ok(()),
        }
    }

    /// The way of each regiment to a town, if all may go.
    pub(super) fn check_march(
        &self,
        nation: NationId,
        regiments: &BTreeSet<RegimentId>,
        to: Pos,
    ) -> Result<Vec<Way>, WarRefusal> {
        let memory = self.nation(nation).memory.get(to).and_then(Option::as_ref);
        let holder = memory.and_then(|it| it.settlement.as_ref()).ok_or(WarRefusal::NoTown)?.owner;
        let others = || self.regiments_of(nation).filter(|(id, _)| !regiments.contains(id)).map(|it| it.1);
        if regiments.is_empty() {
            return Err(WarRefusal::NoRegiments);
        }
        if holder != nation {
            self.check_hostile(nation, holder)?;
            let sent = others().filter(|other| other.destination() == Some(to)).count();
            if sent + regiments.len() > self.rules.war.battle.max_regiments {
                return Err(WarRefusal::FieldFull);
            }
        }
        let way = |&id: &RegimentId| {
            let regiment = self.own_regiment(nation, id)?;
            regiment.check_free()?;
            match self.settlements[&regiment.home].pos {
                from if from == to => Err(WarRefusal::AlreadyThere),
                from => self.army_way(nation, regiment.kind, from, to),
            }
        };
        let ways = regiments.iter().map(way).collect::<Result<Vec<Way>, _>>()?;
        let embarked =
            others().filter(|other| matches!(other.duty, Duty::March { by_sea: true, .. })).count();
        let (embarking, room) = (ways.iter().filter(|way| way.by_sea).count(), self.ship_room(nation));
        if embarking > 0 && embarked + embarking > room { Err(WarRefusal::NoShips(room)) } else { Ok(ways) }
    }

    pub(super) fn order_march(&mut self, nation: NationId, regiments: &BTreeSet<RegimentId>, to: Pos) {
        for (&id, way) in regiments.iter().zip(self.check_march(nation, regiments, to).unwrap_or_default()) {
            self.assign(id, Duty::March { to, by_sea: way.by_sea });
        }
    }

    /// Carries out every nation's marching orders together, once all have ended the turn. Reinforcements arrive before
    /// any battle, and an army that attacks is not at home to defend.
    pub(in crate::game) fn march(&mut self) -> Vec<Event> {
        self.war.fought.clear();
        let mut events = Vec::new();
        for (id, regiment) in self.war.regiments.clone() {
            let Duty::March { to, by_sea } = regiment.duty else { continue };
            let arrived = self.arrive(regiment, to, by_sea).unwrap_or_else(|why| {
                let turned_back = news(regiment.owner, WarNews::TurnedBack { at: to, why });
                events.extend((!events.contains(&turned_back)).then_some(turned_back));
                Regiment { duty: Duty::Spent, ..regiment }
            });
            self.war.regiments.insert(id, arrived);
        }
        events.extend(self.press_assaults());
        events
    }

    /// A regiment at the end of its march.
    fn arrive(&self, regiment: Regiment, to: Pos, by_sea: bool) -> Result<Regiment, WarRefusal> {
        let (province, town) = self.settlement_at(to).ok_or(WarRefusal::NoTown)?;
        let from = self.settlements.get(&regiment.home).ok_or(WarRefusal::NoTown)?.pos;
        let way = Marchers::on_the_road(self, regiment.owner, regiment.kind, by_sea).way(from, to)?;
        if town.owner == regiment.owner {
            return Ok(Regiment { home: province, duty: Duty::Spent, ..regiment });
        }
        self.check_hostile(regiment.owner, town.owner)?;
        Ok(Regiment { duty: Duty::Assault { to, by_sea: way.by_sea, heading: way.heading() }, ..regiment })
    }
}
