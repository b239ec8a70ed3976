//! Marching orders, and the moment when all of them are carried out.

use std::collections::{BTreeMap, BTreeSet};

use super::way::{Marchers, Stop};
use crate::game::messages::{Event, WarNews, WarRefusal, news};
use crate::game::state::{Camp, Duty, Game, Regiment};
use crate::game::types::{NationId, RegimentId};
use crate::grid::{Dir, Pos};

/// An attacker holds up an army of less than this many times its strength.
const HOLDS_TIMES: i32 = 3;

/// Regiments that stand on one tile and have one order.
struct Column {
    nation: NationId,
    regiments: BTreeSet<RegimentId>,
    from: Pos,
    to: Pos,
    by_sea: bool,
}

/// What keeps a column from its next step.
enum Obstacle {
    /// It attacks this tile.
    Enemy(Pos),
    /// It stops, to lay a siege.
    Walls,
    /// It waits out the turn of warning.
    NewWar,
}

impl Game {
    /// Whether a nation's soldiers may strike at another's. A declaration gives a turn's warning.
    pub fn check_hostile(&self, nation: NationId, other: NationId) -> Result<(), WarRefusal> {
        match self.war_since(nation, other) {
            None => Err(WarRefusal::NotAtWar),
            Some(declared) if declared >= self.turn => Err(WarRefusal::JustDeclared),
            Some(_) => Ok(()),
        }
    }

    /// Parts regiments by where they stand.
    pub fn by_tile(&self, regiments: &BTreeSet<RegimentId>) -> BTreeMap<Pos, BTreeSet<RegimentId>> {
        let mut columns: BTreeMap<Pos, BTreeSet<RegimentId>> = BTreeMap::new();
        for &id in regiments {
            if let Some(tile) = self.regiment(id).and_then(|regiment| self.position(regiment)) {
                columns.entry(tile).or_default().insert(id);
            }
        }
        columns
    }

    pub(super) fn check_march(
        &self,
        nation: NationId,
        regiments: &BTreeSet<RegimentId>,
        to: Pos,
    ) -> Result<(), WarRefusal> {
        if regiments.is_empty() {
            return Err(WarRefusal::NoRegiments);
        }
        regiments.iter().try_for_each(|&id| self.own_regiment(nation, id)?.check_free())?;
        let memory = self.nation(nation).memory.get(to).and_then(Option::as_ref).ok_or(WarRefusal::NoWay)?;
        self.check_destination(nation, memory.plot.owner(), memory.settlement.is_some())?;
        let is_hostile_town = memory.settlement.as_ref().is_some_and(|town| town.owner != nation);
        for (from, column) in self.by_tile(regiments) {
            if from == to {
                return Err(WarRefusal::AlreadyThere);
            }
            // An army sees the town that it stands beside, so this tells nothing new.
            if is_hostile_town
                && Dir::between(from, to).is_some()
                && self.army_at(nation, from).next().is_some()
            {
                self.check_storm(nation, to)?;
                if !regiments.iter().any(|id| self.war.regiments[id].kind.is_foot()) {
                    return Err(WarRefusal::NoFoot);
                }
            }
            self.army_way(&column, to)?;
        }
        Ok(())
    }

    fn check_destination(
        &self,
        nation: NationId,
        owner: Option<NationId>,
        is_town: bool,
    ) -> Result<(), WarRefusal> {
        match owner.filter(|&owner| owner != nation) {
            _ if self.marches_are_forced() && !is_town => Err(WarRefusal::NoTown),
            Some(owner) if is_town && !self.at_war(nation, owner) => Err(WarRefusal::NotAtWar),
            Some(owner) if !self.may_march_in(nation, owner) => Err(WarRefusal::ClosedBorder),
            _ => Ok(()),
        }
    }

    pub(super) fn order_march(&mut self, regiments: &BTreeSet<RegimentId>, to: Pos) {
        for column in self.by_tile(regiments).into_values() {
            // Where the ships have gone to an earlier column, this one finds that out on the road.
            let by_sea = self.army_way(&column, to).is_ok_and(|way| way.by_sea());
            column.into_iter().for_each(|id| self.assign(id, Duty::March { to, by_sea }));
        }
    }

    /// Carries out every nation's marching orders, once all have ended the turn, and then fights the battles. Armies that
    /// are sent against another go first, and hold it where it is if they reach it.
    pub(in crate::game) fn march(&mut self) -> Vec<Event> {
        self.war.fought.clear();
        let (mut columns, nations) = (self.columns(), self.nations.len() as u32);
        columns.sort_by_key(|it| {
            (self.foe_at(it.nation, it.to).is_none(), (u32::from(it.nation.0) + self.turn.0) % nations)
        });
        let mut events = Vec::new();
        for column in columns {
            if self.is_held_fast(&column) {
                continue;
            }
            match self.march_column(&column) {
                Ok(happened) => events.extend(happened),
                Err(why) => {
                    column.regiments.iter().for_each(|&id| self.assign(id, Duty::Spent));
                    events.push(news(column.nation, WarNews::TurnedBack { at: column.from, why }));
                }
            }
        }
        events.extend(self.press_assaults());
        events
    }

    fn columns(&self) -> Vec<Column> {
        let mut columns: BTreeMap<_, BTreeSet<RegimentId>> = BTreeMap::new();
        for (id, regiment) in self.regiments() {
            if let (Duty::March { to, by_sea }, Some(from)) = (regiment.duty, self.position(regiment)) {
                columns.entry((regiment.owner, from, to, by_sea)).or_default().insert(id);
            }
        }
        let column = |((nation, from, to, by_sea), regiments)| Column { nation, regiments, from, to, by_sea };
        columns.into_iter().map(column).collect()
    }

    /// Whether a column in the field must stay to meet an attack. A handful cannot hold an army, and one that is about to
    /// storm a town does so after the fight.
    fn is_held_fast(&self, column: &Column) -> bool {
        let attacks = |it: &&Regiment| {
            matches!(it.duty, Duty::Assault { to, .. } if to == column.from)
                && self.at_war(column.nation, it.owner)
        };
        let strength = |it: &Regiment| it.strength(&self.rules);
        let attack: i32 = self.war.regiments.values().filter(attacks).map(strength).sum();
        let own: i32 = column.regiments.iter().map(|id| strength(&self.war.regiments[id])).sum();
        let storms = Dir::between(column.from, column.to).is_some()
            && self.settlement_at(column.to).is_some_and(|(_, town)| town.owner != column.nation);
        self.settlement_at(column.from).is_none() && !storms && HOLDS_TIMES * attack > own
    }

    /// Takes a column as far as it gets this turn.
    fn march_column(&mut self, column: &Column) -> Result<Vec<Event>, WarRefusal> {
        let &Column { nation, ref regiments, to, by_sea, .. } = column;
        self.check_destination(nation, self.plot(to).owner(), self.plot(to).settled)?;
        let way = Marchers::of(self, regiments)?.on_the_road().sailing_if(by_sea).way(to)?;
        let last = if self.marches_are_forced() { way.stops.len() - 1 } else { way.turn_ends()[0] };
        let obstacle =
            (1..=last).find_map(|next| Some((next - 1, self.obstacle(nation, way.stops[next], next == 1)?)));
        let here = way.stops[obstacle.as_ref().map_or(last, |it| it.0)];
        let mut events = Vec::new();
        let duty = match obstacle {
            Some((before, Obstacle::Enemy(target))) => {
                let heading = Dir::between(here.tile, way.stops[before + 1].tile).unwrap_or(Dir::East);
                Duty::Assault { to: target, by_sea: here.aboard || way.stops[before + 1].aboard, heading }
            }
            Some((_, Obstacle::Walls)) => Duty::Spent,
            None if here.tile == to => {
                events.extend((!self.plot(to).settled).then(|| news(nation, WarNews::Arrived(to))));
                Duty::Spent
            }
            _ => Duty::March { to, by_sea },
        };
        regiments.iter().for_each(|&id| self.assign(id, duty));
        // A forced march sets out from its town and comes back there.
        if here.tile != column.from && (!self.marches_are_forced() || here.tile == to) {
            let has_sailed = way.stops[..=last].iter().rev().take(2).any(|stop| stop.aboard);
            events.extend(self.arrive(nation, regiments, here, has_sailed));
        }
        Ok(events)
    }

    fn obstacle(&self, nation: NationId, next: Stop, is_first_step: bool) -> Option<Obstacle> {
        let attack = |enemy, tile| match self.check_hostile(nation, enemy) {
            Ok(()) => Obstacle::Enemy(tile),
            Err(_) => Obstacle::NewWar,
        };
        match self.settlement_at(next.tile) {
            None => Some(attack(self.foe_at(nation, next.tile)?, next.tile)),
            Some((_, town)) if town.owner != nation => {
                let may_storm =
                    !self.needs_siege(town) || is_first_step && self.check_storm(nation, town.pos).is_ok();
                Some(if may_storm { attack(town.owner, town.pos) } else { Obstacle::Walls })
            }
            // The way into a besieged town lies through the enemy's camp, or over the water.
            Some((id, _)) => {
                let camp = self.chief_camp(id).filter(|_| !next.aboard)?;
                Some(attack(self.siege(id)?.by, camp))
            }
        }
    }

    /// Puts regiments at a stop: in their nation's town if it has one there, and otherwise in the field.
    pub(super) fn arrive(
        &mut self,
        nation: NationId,
        regiments: &BTreeSet<RegimentId>,
        stop: Stop,
        has_sailed: bool,
    ) -> Vec<Event> {
        let mut found = Vec::new();
        self.discover(nation, stop.tile, &mut found);
        let town = self.settlement_at(stop.tile).filter(|(_, town)| town.owner == nation).map(|it| it.0);
        for (_, regiment) in self.war.regiments.iter_mut().filter(|(id, _)| regiments.contains(id)) {
            regiment.home = town.unwrap_or(regiment.home);
            regiment.camp = town.is_none().then_some(Camp { at: stop.tile, aboard: stop.aboard });
        }
        self.look_around(nation);
        let mut events: Vec<Event> = found.into_iter().map(|what| Event { nation, what }).collect();
        events.extend(town.filter(|_| has_sailed).map(|town| self.feed_from_ships(town)).unwrap_or_default());
        events
    }
}
