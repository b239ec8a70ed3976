//! What each work does to the map.

use crate::game::messages::Happening;
use crate::game::rules::flood::best_outlet;

use crate::game::state::{Building, Dike, DikeGate, Farm, Game, Mill, Port, Structure};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{DikeWork, Knack, NationId, TileWork, UnitId, Work};
use crate::grid::{Edge, Pos};

impl Game {
    /// Has a unit pay for and build a work that has been checked. With dike work it also does the other planned edges
    /// within its reach, as far as the goods go.
    pub(in crate::game) fn build(&mut self, id: UnitId, work: Work, happened: &mut Vec<Happening>) {
        let unit = self.units[&id];
        let mut job = vec![work];
        if matches!(work, Work::Dike(..)) {
            let here = |plan: &&Work| {
                matches!(plan, Work::Dike(..)) && **plan != work && self.is_within_reach(&unit, **plan)
            };
            job.extend(self.nation(unit.owner).plans.iter().filter(here));
        }
        for work in job {
            if self.check_build(&unit, work).is_ok() {
                let cost = self.cost(unit.owner, work);
                self.nation_mut(unit.owner).goods -= cost;
                self.finish(unit.owner, work);
                happened.push(Happening::Built { unit: id, work });
            }
        }
        (self.unit_mut(id).has_worked, self.unit_mut(id).moves) = (true, 0);
    }

    /// Puts a work on the map, free of charge, and takes it off the plans.
    pub(in crate::game) fn finish(&mut self, nation: NationId, work: Work) {
        self.nation_mut(nation).plans.retain(|&plan| plan != work);
        match work {
            Work::Tile(work, tile) => self.finish_on_tile(nation, work, tile),
            Work::Dike(work, edge) => self.finish_on_edge(nation, work, edge),
        }
    }

    fn finish_on_tile(&mut self, nation: NationId, work: TileWork, tile: Pos) {
        let old = self.land.plots[tile].building;
        self.land.plots[tile].building = match (work, old) {
            (TileWork::Embankment | TileWork::Trench, _) => {
                self.land.plots[tile].earthwork += if work == TileWork::Trench { -1 } else { 1 };
                self.land.reshape(tile);
                old
            }
            (TileWork::City, _) => {
                self.grow_or_found(nation, tile);
                None
            }
            (TileWork::Windmill, _) => Some(Building::Mill(Mill::new(self.planned_outlet(nation, tile)))),
            (TileWork::Farm, _) => Some(Building::Farm(Farm::default())),
            (TileWork::Port, _) => Some(Building::Port(Port::default())),
            (TileWork::Upgrade(kind), _) => old.map(|building| building.upgraded(kind)),
            (TileWork::Structure(kind), _) => {
                if let Some(raises @ 1..) = self.rules.structure(kind).map(|row| row.raises) {
                    let plot = &mut self.land.plots[tile];
                    plot.earthwork = plot.earthwork.max(raises as i8);
                    self.land.reshape(tile);
                }
                Some(Building::Structure(Structure::new(kind)))
            }
            (TileWork::Mend, _) => old.map(|building| building.with_wrecked(false)),
            (TileWork::Demolish, _) => None,
        };
        if matches!(work, TileWork::Windmill | TileWork::Structure(_)) || self.plot(tile).is_reclaimed() {
            self.claim_tile(nation, tile);
        }
    }

    /// The side that a new mill will pump to, with an eye to the dikes that are still only planned.
    pub fn planned_outlet(&self, nation: NationId, tile: Pos) -> crate::grid::Dir {
        best_outlet(&self.rules, &self.land_with_planned_dikes(nation), tile)
    }

    fn grow_or_found(&mut self, nation: NationId, tile: Pos) {
        if let Some((id, _)) = self.settlement_at(tile) {
            self.settlement_mut(id).level += 1;
            self.claim_territory(id);
        } else if let Some(mother) = self.largest_settlement(nation) {
            self.settlement_mut(mother).people -= self.rules.people.settlers;
            self.found(nation, tile, 1, self.rules.people.settlers);
        }
    }

    pub fn new_dike(&self, owner: NationId, edge: Edge) -> Dike {
        Dike {
            owner,
            crest_cm: self.first_crest_cm(edge) + self.knack(owner, Knack::NewCrestCm),
            condition: Dike::SOUND,
            stone: false,
            gate: DikeGate::Closed,
        }
    }

    fn finish_on_edge(&mut self, nation: NationId, work: DikeWork, edge: Edge) {
        let new = self.new_dike(nation, edge);
        let dike = self.land.dikes.entry(edge).or_insert(new);
        match work {
            DikeWork::Build => *dike = new,
            DikeWork::Raise => dike.crest_cm += LEVEL_CM,
            DikeWork::Repair => dike.condition = Dike::SOUND,
            DikeWork::Face => dike.stone = true,
            // A cut dike is gone, so that no standing order closes it again.
            DikeWork::Cut => drop(self.land.dikes.remove(&edge)),
        }
        if work == DikeWork::Cut {
            self.note_cut(nation, edge);
        }
    }
}
