//! Putting things on a scenario's map and taking them off, so that what names them stays right.

use std::collections::BTreeSet;

use super::file::{DikeEntry, GoalEntry, ScenarioFile, TownEntry};
use super::geometry::{lines_along, rectangle, rectangles};
use super::{Place, edges, line, place, pos};
use crate::game::ruleset::Ruleset;
use crate::game::types::{UnitKind, WorkId};
use crate::grid::{Dir, Edge, Pos};

impl ScenarioFile {
    /// Builds a dike, in place of any on its edges.
    pub fn add_dike(&mut self, seat: usize, dike: DikeEntry) {
        let side = self.size().width();
        let is_inside =
            |edge: &Edge| edge.sides().iter().all(|at| at.x.min(at.y) >= 0 && at.x.max(at.y) < side);
        let edges = BTreeSet::from_iter(edges(&dike.along).into_iter().filter(is_inside));
        self.remove_dikes(&edges);
        let lines = lines_along(edges).into_iter().map(|along| DikeEntry { along, ..dike.clone() });
        self.nations[seat].dikes.extend(lines);
    }

    pub fn remove_dikes(&mut self, gone: &BTreeSet<Edge>) {
        let left_of = |dike: &DikeEntry| match BTreeSet::from_iter(edges(&dike.along)) {
            own if own.is_disjoint(gone) => vec![dike.clone()],
            own => lines_along(&own - gone)
                .into_iter()
                .map(|along| DikeEntry { along, ..dike.clone() })
                .collect(),
        };
        for nation in &mut self.nations {
            nation.dikes = nation.dikes.iter().flat_map(left_of).collect();
        }
    }

    /// Founds a village with the next of its nation's names. A nation's first is a town, with a worker.
    pub fn add_town(&mut self, rules: &Ruleset, seat: usize, tile: Pos) {
        self.clear_buildings(tile);
        let kind = rules.nation_named(&self.nations[seat].name, true).unwrap_or_default();
        let names = (0..).map(|earlier| rules.nations[&kind].town_name(earlier));
        let name = names.into_iter().find(|name| self.towns().all(|(_, town)| town.name != *name));
        let is_first = self.nations[seat].towns.is_empty();
        self.nations[seat].towns.push(TownEntry {
            name: name.expect("the names never run out"),
            at: place(tile),
            level: is_first.into(),
            people: if is_first { 50 } else { 20 },
            lands: Vec::new(),
            units: Vec::from_iter(is_first.then_some(UnitKind::Worker)),
            regiments: Vec::new(),
        });
    }

    pub fn town_on(&mut self, tile: Pos) -> Option<&mut TownEntry> {
        self.nations.iter_mut().flat_map(|nation| &mut nation.towns).find(|town| pos(town.at) == tile)
    }

    /// The goals and the armies follow, unless another town has the same name.
    pub fn rename_town(&mut self, tile: Pos, name: &str) {
        let Some(old) = self.town_on(tile).map(|town| std::mem::replace(&mut town.name, name.into())) else {
            return;
        };
        if self.towns().any(|(_, town)| town.name == old) {
            return;
        }
        let mut named = Vec::new();
        for (_, aim) in self.goals.iter_mut().chain(&mut self.medals) {
            match aim {
                GoalEntry::Hold { towns } => named.extend(towns),
                GoalEntry::Relieve { town, .. } => named.push(town),
                _ => {}
            }
        }
        for army in &mut self.armies {
            named.extend(army.targets.iter_mut().chain([&mut army.town]));
        }
        named.into_iter().filter(|it| **it == old).for_each(|it| *it = name.into());
    }

    /// Gives tiles to the town on a tile, or to none, beyond what towns reach by themselves.
    pub fn grant(&mut self, to: Option<Pos>, tiles: &[Pos]) {
        let tiles = BTreeSet::from_iter(tiles.iter().copied().map(place));
        let side = self.size().width() as u8;
        for town in self.nations.iter_mut().flat_map(|nation| &mut nation.towns) {
            let on_map =
                |&(first, last): &(Place, Place)| (first, (last.0.min(side - 1), last.1.min(side - 1)));
            let held = BTreeSet::from_iter(town.lands.iter().map(on_map).flat_map(rectangle));
            let wanted = if to == Some(pos(town.at)) { &held | &tiles } else { &held - &tiles };
            if wanted != held {
                town.lands = rectangles(wanted);
            }
        }
    }

    /// Builds a mill, or turns the one that is there to its next side.
    pub fn add_mill(&mut self, seat: usize, tile: Pos, outlet: Dir) {
        match self.nations.iter_mut().flat_map(|nation| &mut nation.mills).find(|mill| pos(mill.0) == tile) {
            Some((_, outlet)) => *outlet = Dir::ALL[(*outlet as usize + 1) % Dir::ALL.len()],
            None => {
                self.clear_buildings(tile);
                self.nations[seat].mills.push((place(tile), outlet));
            }
        }
    }

    /// Builds any row of the table of works that leaves a building, with what an upgrade stands on.
    pub fn add_work(&mut self, rules: &Ruleset, seat: usize, tile: Pos, id: WorkId, outlet: Dir) {
        let mill = self.nations.iter().flat_map(|nation| &nation.mills).find(|mill| pos(mill.0) == tile);
        let outlet = mill.map_or(outlet, |mill| mill.1);
        self.clear_buildings(tile);
        match rules.lineage(id).find(|base| WorkId::BUILDINGS.contains(base)) {
            Some(base) if base == WorkId::FARM => self.paint(&[tile], |ground| ground.farm = true),
            Some(base) if base == WorkId::WINDMILL => self.nations[seat].mills.push((place(tile), outlet)),
            Some(_) => self.nations[seat].ports.push(place(tile)),
            None => {}
        }
        self.nations[seat].works.extend((!WorkId::BUILDINGS.contains(&id)).then_some((place(tile), id)));
    }

    fn clear_buildings(&mut self, tile: Pos) {
        let at = place(tile);
        for nation in &mut self.nations {
            nation.mills.retain(|mill| mill.0 != at);
            nation.ports.retain(|&port| port != at);
            nation.works.retain(|work| work.0 != at);
        }
        self.paint(&[tile], |ground| (ground.farm, ground.site) = (false, None));
    }

    /// Takes the uppermost thing off a tile: a name, a town, a building, a resource or a whole river.
    pub fn erase(&mut self, tile: Pos) {
        let layers: [fn(&mut Self, Pos); 5] = [
            |file, tile| file.places.retain(|it| pos(it.1) != tile),
            |file, tile| file.nations.iter_mut().for_each(|it| it.towns.retain(|town| pos(town.at) != tile)),
            Self::clear_buildings,
            |file, tile| file.paint(&[tile], |ground| ground.resource = None),
            |file, tile| file.rivers.retain(|turns| !line(turns).contains(&tile)),
        ];
        let before = self.clone();
        for take_off in layers {
            take_off(self, tile);
            if *self != before {
                return;
            }
        }
    }
}
