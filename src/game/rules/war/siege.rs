//! Sieges. Enough regiments on firm ground beside a walled town besiege it. In time they may storm it, or it starves.

use std::collections::BTreeSet;

use crate::game::messages::{Event, SiegeStage, WarNews, WarRefusal, news};
use crate::game::rules::battle::Footing;
use crate::game::state::{Duty, Game, Regiment, Settlement, Siege};
use crate::game::types::{Goods, NationId, RegimentId, RegimentKind, SettlementId, percent_of};
use crate::grid::{Dir, Pos};

impl Settlement {
    /// The regiments that it takes to besiege it.
    pub fn besiegers_needed(&self) -> usize {
        usize::from(self.level) + 1
    }
}

impl Game {
    pub fn sieges(&self) -> impl Iterator<Item = (SettlementId, &Siege)> {
        self.war.sieges.keys().filter_map(|&town| Some((town, self.siege(town)?)))
    }

    /// Peace ends a siege at once.
    pub fn siege(&self, town: SettlementId) -> Option<&Siege> {
        let owner = self.settlements.get(&town)?.owner;
        self.war.sieges.get(&town).filter(|siege| self.at_war(siege.by, owner))
    }

    pub fn needs_siege(&self, town: &Settlement) -> bool {
        town.walls(&self.rules) > 0 && !self.marches_are_forced()
    }

    /// A nation's regiments on the four tiles beside a town.
    pub fn besiegers(
        &self,
        town: SettlementId,
        nation: NationId,
    ) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        let pos = self.settlements[&town].pos;
        self.regiments_of(nation)
            .filter(move |(_, it)| it.camp.is_some_and(|camp| Dir::between(camp.at, pos).is_some()))
    }

    /// Those of them that do not stand in water.
    fn diggers(&self, town: SettlementId, nation: NationId) -> impl Iterator<Item = (RegimentId, &Regiment)> {
        self.besiegers(town, nation).filter(|(_, it)| self.camp_footing(it) < Footing::Knee)
    }

    /// The tile with most of a town's besiegers ashore.
    pub fn chief_camp(&self, town: SettlementId) -> Option<Pos> {
        let by = self.siege(town)?.by;
        let camps = self.besiegers(town, by).filter_map(|(_, it)| it.camp).filter(|camp| !camp.aboard);
        camps.map(|camp| camp.at).max_by_key(|&tile| (self.army_at(by, tile).count(), tile))
    }

    /// The per cent of a blow that a town's walls stop today: less what the guns have done, and less behind a frozen moat.
    pub fn walls_now(&self, town: SettlementId) -> i32 {
        let battered = self.siege(town).map_or(0, |siege| siege.battered);
        let walls = (self.settlements[&town].walls(&self.rules) - battered).max(0);
        let is_frozen = self.outlook.ice && !self.marches_are_forced();
        if is_frozen { percent_of(walls, self.rules.war.siege.frozen_walls_percent) } else { walls }
    }

    /// The turns until a town's besiegers can storm it. Ice bridges the moat at once.
    pub fn turns_to_storm(&self, town: SettlementId) -> i32 {
        let (rules, dug) = (&self.rules.war.siege, self.siege(town).map_or(0, |siege| siege.dug_turns));
        let needed =
            if self.outlook.ice { 1 } else { rules.least_turns + self.walls_now(town) / rules.walls_a_turn };
        (needed - dug).max(0)
    }

    /// Whether a nation's regiments beside a town may attack it.
    pub fn check_storm(&self, nation: NationId, at: Pos) -> Result<(), WarRefusal> {
        let (id, town) = self.settlement_at(at).ok_or(WarRefusal::NoTown)?;
        match self.siege(id).filter(|siege| siege.by == nation).map(|_| self.turns_to_storm(id)) {
            _ if !self.needs_siege(town) => Ok(()),
            None => Err(WarRefusal::NoSiege(town.besiegers_needed())),
            Some(0) => Ok(()),
            Some(turns) => Err(WarRefusal::StillDigging(turns)),
        }
    }

    /// The ports of a town's province through which food can come in. One that no ship can reach from the sea does not
    /// count, since no squadron could shut it.
    pub fn supply_ports(&self, town: SettlementId) -> impl Iterator<Item = Pos> {
        let owner = self.settlements[&town].owner;
        self.province_tiles(town).filter(move |&tile| {
            self.launches_ships(owner, tile, self.plot(tile))
                && self.land.waterway(tile).any(|it| self.land.is_held(it))
        })
    }

    /// The turns that a besieged town has gone hungry. Below zero, the turns of food that it has left.
    pub fn hungry_turns(&self, town: SettlementId) -> i32 {
        self.siege(town).map_or(0, |siege| siege.unfed_turns) - self.rules.war.siege.stores_turns
    }

    /// What a siege costs a town's nation each turn.
    pub fn siege_loss(&self, town: SettlementId) -> Goods {
        self.evacuation_cost(town).map(|amount| percent_of(amount, self.rules.war.siege.lost_yield_percent))
    }

    pub(super) fn feed_from_ships(&mut self, town: SettlementId) -> Vec<Event> {
        match self.war.sieges.get_mut(&town).filter(|siege| siege.unfed_turns > 0) {
            Some(siege) => {
                siege.unfed_turns = 0;
                let by = siege.by;
                self.tell_of_siege(town, by, SiegeStage::Fed)
            }
            None => Vec::new(),
        }
    }

    fn tell_of_siege(&self, town: SettlementId, by: NationId, stage: SiegeStage) -> Vec<Event> {
        let Settlement { owner, pos: at, .. } = self.settlements[&town];
        [by, owner].map(|nation| news(nation, WarNews::Siege { town, at, by, stage })).into()
    }

    /// Runs at the start of each new turn, once the water, the weather and the ships have had their say.
    pub(in crate::game) fn advance_sieges(&mut self, _earlier: &[Event]) -> Vec<Event> {
        let mut events = Vec::new();
        self.war.sieges = self.sieges().map(|(town, siege)| (town, *siege)).collect();
        for town in self.settlements.keys().copied().collect::<Vec<_>>() {
            let (before, now) = (self.siege(town).map(|siege| siege.by), self.besieger(town));
            if let Some(by) = before.filter(|_| before != now) {
                self.war.sieges.remove(&town);
                events.extend(self.tell_of_siege(town, by, SiegeStage::Lifted));
            }
            let Some(by) = now else { continue };
            if before != now {
                self.war.sieges.insert(town, Siege { by, dug_turns: 0, battered: 0, unfed_turns: 0 });
                self.tally.sieges += 1;
                self.note_fighting(by, self.settlements[&town].owner);
                events.extend(self.tell_of_siege(town, by, SiegeStage::Begun));
            }
            events.extend(self.press_siege(town, by, before == now));
        }
        events.extend(self.report_sightings());
        events
    }

    /// The nation that has enough regiments before a town. One that is there already keeps its place.
    fn besieger(&self, id: SettlementId) -> Option<NationId> {
        let town = Some(&self.settlements[&id]).filter(|town| self.needs_siege(town))?;
        let mut enemies = self.siege(id).map(|siege| siege.by).into_iter().chain(self.enemies(town.owner));
        enemies.find(|&enemy| self.diggers(id, enemy).count() >= town.besiegers_needed())
    }

    /// One turn of digging and of hunger. The guns need a turn to be set up.
    fn press_siege(&mut self, town: SettlementId, by: NationId, has_batteries: bool) -> Vec<Event> {
        let rules = self.rules.war.siege.clone();
        let is_gun = |it: &Regiment| has_batteries && it.kind == RegimentKind::Cannon && !it.is_aboard();
        let guns = self.diggers(town, by).filter(|it| is_gun(it.1)).count().min(rules.batteries) as i32;
        let (is_fed, walls) =
            (self.supply_ports(town).next().is_some(), self.settlements[&town].walls(&self.rules));
        let mut events = if is_fed { self.feed_from_ships(town) } else { Vec::new() };
        let was_ripe = self.turns_to_storm(town) == 0 && !self.outlook.ice;
        self.war.sieges.entry(town).and_modify(|siege| {
            siege.dug_turns = (siege.dug_turns + 1).min(Siege::LONGEST);
            siege.battered = (siege.battered + guns * rules.battering).min(walls);
            siege.unfed_turns = (siege.unfed_turns + i32::from(!is_fed)).min(Siege::LONGEST);
        });
        let hungry_turns = self.hungry_turns(town);
        if hungry_turns > 0 {
            for (id, health) in self.garrison(town).map(|(id, it)| (id, it.health)).collect::<Vec<_>>() {
                self.set_health(id, (health - rules.hunger_loss).max(1));
            }
        }
        let has_foot = self.diggers(town, by).any(|(_, it)| it.kind.is_foot());
        if hungry_turns >= rules.starving_turns && has_foot {
            events.extend(self.tell_of_siege(town, by, SiegeStage::Surrendered));
            self.garrison(town)
                .map(|it| it.0)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|id| self.disband_regiment(id));
            let victors: BTreeSet<RegimentId> = self.besiegers(town, by).map(|it| it.0).collect();
            events.extend(self.take_town(town, by, &victors));
            victors.into_iter().for_each(|id| self.assign(id, Duty::Occupying));
        } else if hungry_turns == 1 {
            events.extend(self.tell_of_siege(town, by, SiegeStage::Hungry));
        } else if !was_ripe && self.turns_to_storm(town) == 0 {
            events.extend(self.tell_of_siege(town, by, SiegeStage::Ripe));
        }
        events
    }
}
