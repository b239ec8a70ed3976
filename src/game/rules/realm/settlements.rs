//! Villages and cities, and the territory that they claim.

use crate::game::state::{Claim, Game, Plot, Settlement};
use crate::game::types::{NationId, Rule, SettlementId};
use crate::grid::Pos;
use crate::mapgen::Terrain;

impl Game {
    /// How many people a settlement can house: in its streets, in its polders and in its structures.
    pub fn homes(&self, id: SettlementId) -> i32 {
        let homes_on = |plot: &Plot| {
            i32::from(plot.is_polder()) * self.rules.people.polder_homes
                + plot.working_structure(&self.rules).map_or(0, |row| row.homes)
        };
        let on_land: i32 = self.province_tiles(id).map(|tile| homes_on(self.plot(tile))).sum();
        self.modified_in(id, Rule::Homes, self.settlements[&id].level(&self.rules).homes + on_land)
    }

    /// The people of a settlement who are neither evacuated nor have a refuge to run to.
    pub fn unsheltered(&self, id: SettlementId) -> i32 {
        let structures =
            self.province_tiles(id).filter_map(|tile| self.plot(tile).working_structure(&self.rules));
        let town = &self.settlements[&id];
        (town.people - town.evacuated - structures.map(|row| row.shelters).sum::<i32>()).max(0)
    }

    /// The level that a settlement yields, scores and teaches as. A lost city has its streets as a gift, and earns each
    /// level only as people come to fill them.
    pub fn earned_level(&self, town: &Settlement) -> u8 {
        let plot = self.plot(town.pos);
        let is_filled = |&level: &u8| town.people >= self.rules.level(level).people_needed;
        match plot.terrain == Terrain::Ocean && plot.earthwork > 0 {
            true => (0..=town.level).rfind(is_filled).unwrap_or(0),
            false => town.level,
        }
    }

    /// The highest level among a nation's settlements, which decides the works that it can build.
    pub fn best_level(&self, nation: NationId) -> u8 {
        self.settlements_of(nation).map(|(_, settlement)| self.earned_level(settlement)).max().unwrap_or(0)
    }

    pub fn nearest_settlement(&self, nation: NationId, to: Pos) -> Option<SettlementId> {
        self.settlements_of(nation)
            .min_by_key(|(_, settlement)| settlement.pos.distance_squared(to))
            .map(|(id, _)| id)
    }

    /// A nation's settlement with the most people.
    pub fn largest_settlement(&self, nation: NationId) -> Option<SettlementId> {
        self.settlements_of(nation).min_by_key(|(_, settlement)| -settlement.people).map(|(id, _)| id)
    }

    pub(in crate::game) fn found(
        &mut self,
        owner: NationId,
        pos: Pos,
        level: u8,
        people: i32,
    ) -> SettlementId {
        let id = SettlementId(self.take_id());
        let name = self.nation_rules(owner).town_name(self.nation(owner).towns_named);
        self.nation_mut(owner).towns_named += 1;
        self.settlements.insert(id, Settlement { name, owner, pos, level, people, growth: 0, evacuated: 0 });
        let plot = &mut self.land.plots[pos];
        (plot.settled, plot.site, plot.building) = (true, None, None);
        plot.claim = Some(Claim { nation: owner, settlement: id });
        self.claim_territory(id);
        id
    }

    /// Takes the free tiles in a settlement's reach, and those of its own nation that lie nearer to it than to their
    /// present settlement.
    pub(in crate::game) fn claim_territory(&mut self, id: SettlementId) {
        let Settlement { owner, pos, .. } = self.settlements[&id];
        let reach_squared = self.settlements[&id].level(&self.rules).reach_squared;
        for tile in
            pos.within(reach_squared.isqrt()).filter(|tile| tile.distance_squared(pos) <= reach_squared)
        {
            let Some(plot) = self.land.plots.get(tile) else { continue };
            let is_nearer = |claim: Claim| {
                claim.nation == owner
                    && self.settlements[&claim.settlement].pos.distance_squared(tile)
                        > pos.distance_squared(tile)
            };
            if plot.claim.is_none_or(is_nearer) {
                self.land.plots[tile].claim = Some(Claim { nation: owner, settlement: id });
            }
        }
    }

    /// Land that a nation wins from the water is its own, however far from its settlements.
    pub(in crate::game) fn claim_tile(&mut self, nation: NationId, tile: Pos) {
        if self.land.plots[tile].claim.is_none() {
            self.land.plots[tile].claim =
                self.nearest_settlement(nation, tile).map(|settlement| Claim { nation, settlement });
        }
    }

    /// Removes a settlement. Its worked land passes to the nation's other settlements, if there are any.
    pub(super) fn abandon(&mut self, id: SettlementId) {
        let Some(lost) = self.settlements.remove(&id) else { return };
        self.land.plots[lost.pos].settled = false;
        self.abandon_province(id, lost.pos);
        for tile in self.land.plots.positions() {
            let plot = &mut self.land.plots[tile];
            if plot.claim.take_if(|claim| claim.settlement == id).is_some()
                && (plot.building.is_some() || plot.is_polder())
            {
                self.claim_tile(lost.owner, tile);
            }
        }
        for other in self.settlements.keys().copied().collect::<Vec<_>>() {
            self.claim_territory(other);
        }
    }
}
