//! Armies in the field: where they stand, what they see, and what water and winter do to them.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::messages::{Event, WarNews, news};
use crate::game::rules::battle::Footing;
use crate::game::state::{Camp, Duty, Game, Regiment, Settlement, Siege, Sight};
use crate::game::types::{NationId, RegimentId, RegimentKind, Season};
use crate::grid::Pos;

/// How far around a town its enemies' scouts see: the ground that a battle for it would be fought on.
pub(super) const SCOUTED_RADIUS: i32 = 2;

impl Game {
    /// The tile that a regiment is on.
    pub fn position(&self, regiment: &Regiment) -> Option<Pos> {
        regiment.camp.map(|camp| camp.at).or_else(|| Some(self.settlements.get(&regiment.home)?.pos))
    }

    /// A nation's regiments in the field on a tile.
    pub fn army_at(&self, nation: NationId, tile: Pos) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.regiments_of(nation).filter(move |(_, it)| it.camp.is_some_and(|camp| camp.at == tile))
    }

    /// A nation's regiments on a tile, in the field or in its town.
    pub fn regiments_at(&self, nation: NationId, tile: Pos) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.regiments_of(nation).filter(move |(_, it)| self.position(it) == Some(tile))
    }

    /// Every army in the field, by its tile and its nation.
    pub fn armies(&self) -> BTreeMap<(Pos, NationId), BTreeSet<RegimentId>> {
        let mut armies: BTreeMap<_, BTreeSet<RegimentId>> = BTreeMap::new();
        for (id, regiment) in self.regiments() {
            regiment
                .camp
                .into_iter()
                .for_each(|camp| _ = armies.entry((camp.at, regiment.owner)).or_default().insert(id));
        }
        armies
    }

    /// The enemy of a nation that has an army on a tile.
    pub fn foe_at(&self, nation: NationId, tile: Pos) -> Option<NationId> {
        let there = self.regiments().filter(|(_, it)| it.camp.is_some_and(|camp| camp.at == tile));
        there.map(|(_, it)| it.owner).find(|&owner| self.at_war(nation, owner))
    }

    /// What a regiment in the field stands in. In its ships it is as well off as on dry land.
    pub fn camp_footing(&self, regiment: &Regiment) -> Footing {
        let ashore = regiment.camp.filter(|camp| !camp.aboard);
        ashore.map_or(Footing::Dry, |camp| self.footing_for(regiment.owner, self.plot(camp.at)))
    }

    /// The health that a turn in its camp costs a regiment. Cannon sink in water that is more than knee-deep.
    pub fn hardship(&self, regiment: &Regiment) -> i32 {
        let army = &self.rules.war.army;
        let is_cold = regiment.camp.is_some() && self.turn.season() == Season::Winter;
        army.winter_loss * i32::from(is_cold)
            + match self.camp_footing(regiment) {
                Footing::Dry | Footing::Ice => 0,
                Footing::Knee => army.wet_loss,
                _ if regiment.kind == RegimentKind::Cannon => Regiment::WHOLE,
                _ => army.flooded_loss,
            }
    }

    /// A new turn in the field. An army that stands where it has no right to be is sent home.
    pub(super) fn keep_camps(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for ((at, nation), army) in self.armies() {
            let town = self.settlement_at(at).filter(|(_, town)| town.owner == nation).map(|it| it.0);
            let (floats, mut is_wet, mut regiments_lost) = (self.bears_ships(self.plot(at)), false, 0);
            let trespasses = self.plot(at).owner().is_some_and(|owner| !self.may_march_in(nation, owner));
            let refuge = self.nearest_settlement(nation, at).filter(|_| trespasses);
            for id in army {
                let mut regiment = self.war.regiments[&id];
                regiment.home = town.unwrap_or(regiment.home);
                regiment.camp = town.is_none().then_some(Camp { at, aboard: regiment.is_aboard() && floats });
                if let Some(refuge) =
                    refuge.filter(|_| regiment.destination().is_none() && !regiment.is_aboard())
                {
                    regiment.duty = Duty::March { to: self.settlements[&refuge].pos, by_sea: false };
                }
                let health = regiment.health - self.hardship(&regiment);
                is_wet |= self.camp_footing(&regiment) >= Footing::Knee;
                regiments_lost += usize::from(health <= 0);
                self.war.regiments.insert(id, regiment);
                self.set_health(id, health);
            }
            let suffering = news(nation, WarNews::CampSuffers { at, is_wet, regiments_lost });
            events.extend((is_wet || regiments_lost > 0).then_some(suffering));
        }
        events
    }

    /// A nation that declares war must first take its armies out of the other's land. They go to its nearest town.
    pub(in crate::game) fn withdraw(&mut self, nation: NationId, host: NationId) {
        for ((at, owner), army) in self.armies() {
            let is_guest = owner == nation && self.plot(at).owner() == Some(host);
            let Some(home) = self.nearest_settlement(nation, at).filter(|_| is_guest) else { continue };
            for (_, regiment) in self.war.regiments.iter_mut().filter(|(id, _)| army.contains(id)) {
                (regiment.home, regiment.camp, regiment.duty) = (home, None, Duty::Spent);
            }
        }
    }

    /// Tells each nation of the enemy armies that it sees, unless they are known to besiege a town.
    pub(super) fn report_sightings(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for ((at, of), army) in self.armies() {
            let besieges = |(id, siege): (_, &Siege)| {
                siege.by == of && self.besiegers(id, of).any(|(other, _)| army.contains(&other))
            };
            if self.sieges().any(besieges) {
                continue;
            }
            let watchers = self.enemies(of).filter(|&enemy| self.sight_of(enemy, at) == Sight::Seen);
            events.extend(
                watchers.map(|enemy| news(enemy, WarNews::ArmySighted { at, of, regiments: army.len() })),
            );
        }
        events
    }

    /// What a nation's regiments keep in sight, as places with a radius: the land around them, and the known foreign towns
    /// that their scouts reach.
    pub(in crate::game) fn scouted(&self, nation: NationId) -> Vec<(Pos, i32)> {
        let army = &self.rules.war.army;
        let post = |(_, it): (_, &Regiment)| {
            let afield = army.sight + i32::from(it.kind == RegimentKind::Horse);
            Some((self.position(it)?, if it.camp.is_some() { afield } else { army.tower_sight }))
        };
        let posts: BTreeSet<(Pos, i32)> = self.regiments_of(nation).filter_map(post).collect();
        let is_watched = |town: &&Settlement| {
            town.owner != nation
                && self.knows(nation, town.pos)
                && posts.iter().any(|(post, _)| post.distance(town.pos) <= army.scouting)
        };
        let towns = self.settlements.values().filter(is_watched).map(|town| (town.pos, SCOUTED_RADIUS));
        towns.chain(posts.iter().copied()).collect()
    }
}
