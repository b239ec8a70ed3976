//! From a battle back to the map: the losses, the retreat, and the town that changes hands.

use std::collections::BTreeSet;

use super::way::Marchers;
use crate::game::messages::{Event, WarNews, news};
use crate::game::rules::diplomacy::Grievance;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, BattleEnding, Duty, Fate, Game, Side, Troop};
use crate::game::types::{NationId, RegimentId, RegimentKind, SettlementId};
use crate::grid::Pos;

/// A beaten army seeks a way to so many of its nearest towns.
const REFUGES_TRIED: usize = 3;

impl Battle {
    /// The health that each regiment of a side would lose on the road if it were beaten. Horse doubles it.
    pub fn straggling(&self, rules: &Ruleset, side: Side) -> i32 {
        let is_pursued = self.now.standing_for(side.other()).any(|(_, it)| it.kind == RegimentKind::Horse);
        rules.war.army.straggling * if is_pursued { 2 } else { 1 }
    }

    /// A regiment's health once the battle is behind it. The beaten straggle, and leave their guns if they run.
    pub fn health_after(&self, rules: &Ruleset, troop: &Troop) -> i32 {
        let has_run =
            troop.fate == Some(Fate::Routed) || self.now.ending == Some(BattleEnding::Retreat(troop.side));
        match self.winner() == Some(troop.side.other()) && troop.regiment.is_some() {
            true if has_run && troop.kind == RegimentKind::Cannon => 0,
            true => (troop.health - self.straggling(rules, troop.side)).max(troop.health.min(1)),
            false => troop.health,
        }
    }
}

impl Game {
    /// Writes a battle's end onto the map.
    pub(super) fn conclude(&mut self, battle: &Battle) -> Vec<Event> {
        let Some(winner) = battle.winner() else { return Vec::new() };
        let (victor, beaten) = (battle.nation_of(winner), battle.nation_of(winner.other()));
        let (name, at) = (battle.town.clone(), battle.at);
        self.count_losses(battle);
        let army = |game: &Self, side| -> BTreeSet<RegimentId> {
            let enlisted = battle.now.troops.iter().filter(|troop| troop.side == side);
            enlisted.filter_map(|troop| troop.regiment).filter(|&id| game.regiment(id).is_some()).collect()
        };
        let province = self.settlement_at(at).filter(|_| !battle.is_afield).map(|it| it.0);
        if let Some(province) = province.filter(|_| winner == Side::Attacker) {
            return self.take_town(province, victor, &army(self, winner));
        }
        self.record_grievance(beaten, victor, Grievance::BattleLost);
        if let Some(province) = province {
            self.war.sieges.entry(province).and_modify(|siege| siege.dug_turns = 0);
            return vec![
                news(beaten, WarNews::AttackFailed { name: name.clone(), at }),
                news(victor, WarNews::TownHeld { name, at, against: beaten }),
            ];
        }
        // Those of a beaten camp who found no room on the field go too.
        let mut routed = army(self, winner.other());
        routed.extend(self.army_at(beaten, at).map(|it| it.0));
        routed.retain(|id| self.war.regiments[id].camp.is_some());
        let mut events = self.fall_back(beaten, &routed, None);
        for (nation, enemy) in [(victor, beaten), (beaten, victor)] {
            events.push(news(nation, WarNews::ArmyBeaten { at, enemy, is_won: nation == victor }));
        }
        events
    }

    fn count_losses(&mut self, battle: &Battle) {
        let province = self.settlement_at(battle.at).map(|it| it.0);
        for (before, troop) in battle.opening.troops.iter().zip(&battle.now.troops) {
            let Some(id) = troop.regiment else {
                let burghers = self.rules.regiment(troop.kind);
                let fallen = burghers.people_at(before.health) - burghers.people_at(troop.health);
                // A battle leaves a town enough people to go on.
                let fewest = self.rules.people.fewest;
                if let Some(town) = province.map(|id| self.settlement_mut(id)) {
                    town.people = (town.people - fallen).max(fewest.min(town.people));
                }
                continue;
            };
            self.set_health(id, battle.health_after(&self.rules, troop));
            if let Some(regiment) = self.war.regiments.get_mut(&id) {
                let has_won = battle.winner() == Some(troop.side);
                regiment.experience =
                    (regiment.experience + i32::from(has_won)).min(self.rules.war.army.max_experience);
                regiment.duty = if regiment.duty == Duty::Ready { Duty::Spent } else { regiment.duty };
            }
        }
    }

    /// Marches the victors into a town, and its garrison out.
    pub(super) fn take_town(
        &mut self,
        province: SettlementId,
        victor: NationId,
        army: &BTreeSet<RegimentId>,
    ) -> Vec<Event> {
        let town = self.settlements[&province].clone();
        self.record_grievance(town.owner, victor, Grievance::TownTaken);
        let stays = self.garrison(province).filter(|(_, it)| !matches!(it.duty, Duty::Assault { .. }));
        let mut events = self.fall_back(town.owner, &stays.map(|it| it.0).collect(), Some(province));
        for (_, regiment) in self.war.regiments.iter_mut().filter(|(id, _)| army.contains(id)) {
            (regiment.home, regiment.camp, regiment.duty) = (province, None, Duty::Victorious);
        }
        let (name, at, plunder) = (town.name, town.pos, self.conquer(province, victor));
        events.extend([
            news(victor, WarNews::TownTaken { name: name.clone(), at, from: town.owner, plunder }),
            news(town.owner, WarNews::TownLost { name, at, to: victor, plunder }),
        ]);
        events
    }

    /// Beaten regiments go a turn's march towards a town of theirs. Those that cannot get away lay down their arms.
    fn fall_back(
        &mut self,
        nation: NationId,
        beaten: &BTreeSet<RegimentId>,
        lost: Option<SettlementId>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for (from, column) in self.by_tile(beaten) {
            let mut refuges: Vec<Pos> =
                self.settlements_of(nation).filter(|it| Some(it.0) != lost).map(|it| it.1.pos).collect();
            refuges.sort_by_key(|tile| tile.distance_squared(from));
            refuges.truncate(REFUGES_TRIED);
            let without_guns =
                column.iter().copied().filter(|id| self.war.regiments[id].kind != RegimentKind::Cannon);
            let escape = [column.clone(), without_guns.collect()].into_iter().find_map(|runners| {
                let marchers = Marchers::of(self, &runners).ok()?.on_the_road();
                let way =
                    refuges.iter().filter_map(|&to| marchers.way(to).ok()).min_by_key(|way| way.days())?;
                let last = if self.marches_are_forced() { way.stops.len() - 1 } else { way.turn_ends()[0] };
                let stop =
                    way.stops[1..=last].iter().rfind(|stop| self.foe_at(nation, stop.tile).is_none())?;
                Some((runners, *stop, way.stops.last()?.tile, way.by_sea()))
            });
            if let Some((runners, stop, to, by_sea)) = &escape {
                let duty =
                    if stop.tile == *to { Duty::Returning } else { Duty::March { to: *to, by_sea: *by_sea } };
                runners.iter().for_each(|&id| self.assign(id, duty));
                events.extend(self.arrive(nation, runners, *stop, false));
            }
            for id in column.into_iter().filter(|id| escape.as_ref().is_none_or(|it| !it.0.contains(id))) {
                self.set_health(id, 0);
            }
        }
        events
    }
}
