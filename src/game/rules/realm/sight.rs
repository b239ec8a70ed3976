//! Fog: what each nation sees now, and what it remembers.

use crate::game::state::{Game, Memory, Sight, Unit};
use crate::game::types::{NationId, Rule, UnitId};
use crate::grid::{Dir, Grid, Pos};
use crate::mapgen::Terrain;

impl Game {
    pub fn knows(&self, nation: NationId, tile: Pos) -> bool {
        self.sight_of(nation, tile) != Sight::Unknown
    }

    pub(in crate::game) fn sight_of(&self, nation: NationId, tile: Pos) -> Sight {
        match self.nation(nation).memory.get(tile) {
            Some(Some(memory)) if memory.in_sight => Sight::Seen,
            Some(Some(_)) => Sight::Remembered,
            _ => Sight::Unknown,
        }
    }

    /// Brings a nation's memory up to date with all that it sees. Returns whether that told it something new about a
    /// tile that was out of sight.
    pub(in crate::game) fn look_around(&mut self, nation: NationId) -> bool {
        let mut learned = false;
        for (tile, &in_sight) in self.field_of_view(nation).iter() {
            if in_sight {
                learned |= self.see(nation, tile);
            } else if self.nation(nation).memory[tile]
                .as_ref()
                .is_some_and(|it| it.plot.owner() == Some(nation))
            {
                // Its own land is always in sight, so it has just lost this.
                self.nation_mut(nation).memory[tile] = Some(self.memory_of(tile, false));
            } else if let Some(memory) = &mut self.nation_mut(nation).memory[tile] {
                memory.in_sight = false;
            }
        }
        learned
    }

    /// The part of [`Self::look_around`] that one unit's step can change.
    pub(super) fn look_from(&mut self, id: UnitId) -> bool {
        let unit = self.units[&id];
        let tiles: Vec<Pos> = self.disc(unit.pos, self.sight_radius(&unit)).collect();
        tiles.into_iter().fold(false, |learned, tile| self.see(unit.owner, tile) | learned)
    }

    fn see(&mut self, nation: NationId, tile: Pos) -> bool {
        let now = Some(self.memory_of(tile, true));
        let memory = &mut self.nation_mut(nation).memory[tile];
        let old = std::mem::replace(memory, now);
        old.is_none_or(|old| !old.in_sight && Some(Memory { in_sight: true, ..old }) != *memory)
    }

    /// The tiles within a round radius of a place.
    fn disc(&self, centre: Pos, radius: i32) -> impl Iterator<Item = Pos> {
        centre.within(radius).filter(move |&tile| {
            tile.distance_squared(centre) <= radius * (radius + 1) && self.land.plots.contains(tile)
        })
    }

    fn sight_radius(&self, unit: &Unit) -> i32 {
        self.modified(unit.owner, Rule::Sight, self.rules.units.sight)
            + i32::from(self.plot(unit.pos).terrain == Terrain::Mountain)
    }

    /// Shows a nation the tiles within a round `radius` of a place, once.
    pub(in crate::game) fn reveal(&mut self, nation: NationId, centre: Pos, radius: i32) {
        for tile in self.disc(centre, radius).collect::<Vec<_>>() {
            self.nation_mut(nation).memory[tile] = Some(self.memory_of(tile, false));
        }
        self.look_around(nation);
    }

    pub(in crate::game) fn memory_of(&self, tile: Pos, in_sight: bool) -> Memory {
        Memory {
            plot: *self.plot(tile),
            dikes: Dir::ALL.map(|side| self.land.dike(tile, side).copied()),
            settlement: self.settlement_at(tile).map(|(_, settlement)| settlement.clone()),
            in_sight,
        }
    }

    /// Allies share their sight, and so does a league.
    fn field_of_view(&self, nation: NationId) -> Grid<bool> {
        let mut seen = self.land.plots.map(|_| false);
        let friends =
            self.acquaintances(nation).filter(|&it| self.allied(nation, it) || self.in_league(nation, it));
        friends.chain([nation]).for_each(|watcher| self.scan(watcher, &mut seen));
        seen
    }

    /// A nation sees around its units, two tiles beyond its borders, and both sides of its dikes.
    fn scan(&self, nation: NationId, seen: &mut Grid<bool>) {
        let from_units = self.units_of(nation).map(|(_, unit)| (unit.pos, self.sight_radius(unit)));
        // What an inland tile sees, the border sees too.
        let is_border =
            |tile| self.land.plots.neighbours(tile).any(|(_, next)| self.plot(next).owner() != Some(nation));
        let from_land = self.territory(nation).map(|(tile, _)| (tile, if is_border(tile) { 2 } else { 0 }));
        let own_dikes = self.land.dikes.iter().filter(|(_, dike)| dike.owner == nation);
        let from_dikes = own_dikes.flat_map(|(edge, _)| edge.sides().map(|tile| (tile, 0)));
        for (centre, radius) in from_units.chain(from_land).chain(from_dikes).chain(self.scouted(nation)) {
            self.disc(centre, radius).for_each(|tile| seen[tile] = true);
        }
    }
}
