//! What a turn's water costs each nation, and the report that says so.

use super::fast::FloodResult;
use crate::game::messages::{Event, FloodReport, Happening, WarNews};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Building, Farm, Game, Plot, Wetness};
use crate::game::types::{Flood, FloodKind, Knack, NationId, Rule, SettlementId, percent_of};
use crate::grid::{Dir, Edge, Pos};

/// Water that rises less than this in a turn is no flood: the tile was under already, or only damp.
const RISE_CM: i32 = 20;

impl FloodResult {
    /// The share of those on a tile who drown.
    pub(in crate::game) fn deadly_percent(&self, rules: &Ruleset, tile: Pos) -> i32 {
        let peak_cm = self.peak_cm[tile];
        if peak_cm - self.before_cm[tile] >= RISE_CM { rules.damage.drowned(100, peak_cm) } else { 0 }
    }
}

/// Fewer deaths on a settlement's land do not stop a flood for a watch.
const NOTABLE_TOLL: i32 = 3;

impl Game {
    /// Applies what the water did, and reports it to each nation.
    pub(in crate::game) fn suffer(&mut self, flood: Option<Flood>, water: &FloodResult) -> Vec<Event> {
        let mut reports: Vec<FloodReport> =
            self.nation_ids().map(|nation| self.survey(nation, flood, water)).collect();
        let risen = |&tile: &Pos| water.peak_cm[tile] - water.before_cm[tile] >= RISE_CM;
        for tile in self.land.plots.positions().filter(risen) {
            self.leave_deposit(tile, flood, water);
            if let Some(claim) = self.land.plots[tile].claim {
                self.flood_tile(tile, claim.settlement, water, &mut reports[claim.nation.index()]);
            }
        }
        self.sweep_units(water, &mut reports);
        self.drown_crews(water, &mut reports);
        self.tally.breaches += water.breaches.len() as u32;
        let mut events = self.flood_regiments(water);
        for event in &events {
            if let Happening::War(WarNews::SoldiersDrowned { drowned, .. }) = event.what {
                reports[event.nation.index()].soldiers_drowned += drowned;
            }
        }
        for (nation, mut report) in self.nation_ids().zip(reports) {
            let stricken = report.drowned.keys().map(|id| &self.settlements[id]);
            let emptied = stricken.filter(|town| town.people < self.rules.people.fewest);
            report.given_up = emptied.map(|town| town.name.clone()).collect();
            self.nation_mut(nation).drowned += report.lives_lost(&self.rules);
            if flood.is_some() || !report.is_harmless(&self.rules) {
                events.push(Event { nation, what: Happening::Flood(report) });
            }
        }
        events
    }

    fn survey(&self, nation: NationId, flood: Option<Flood>, water: &FloodResult) -> FloodReport {
        let plots = &self.land.plots;
        let is_own = |edge: &&Edge| self.land.dikes[edge].owner == nation;
        let under: Vec<Pos> =
            water.gone_under.iter().copied().filter(|&tile| plots[tile].owner() == Some(nation)).collect();
        let breaches: Vec<Edge> =
            water.breaches.iter().map(|breach| &breach.0).filter(is_own).copied().collect();
        let overtopped: Vec<Edge> = water.overtopped.iter().filter(is_own).copied().collect();
        let is_spared = |tile: Pos| water.peak_cm[tile] - water.before_cm[tile] < RISE_CM;
        let held = |edge: &&Edge| is_spared(edge.sides()[0]) != is_spared(edge.sides()[1]);
        // What matters is a breach, or the first farm or town to go under, not the first bare field.
        let is_worked = |tile: &&Pos| plots[**tile].building.is_some() || plots[**tile].settled;
        let mut behind_breaches =
            water.breaches.iter().filter(|it| is_own(&&it.0)).map(|(edge, load)| load.sides(*edge)[1]);
        let first = behind_breaches.find(|tile| under.contains(tile)).or(under
            .iter()
            .find(is_worked)
            .or(under.first())
            .copied());
        let trace = first.map(|tile| self.trace(nation, tile, flood, water));
        let dikes_held = self.land.dikes.keys().filter(is_own).filter(held).count();
        let name = self.flood_name(self.turn).filter(|_| flood.is_some_and(Flood::is_great));
        FloodReport { flood, name, trace, under, breaches, overtopped, dikes_held, ..FloodReport::default() }
    }

    /// The sea leaves salt on land that was dry, and a river leaves silt.
    fn leave_deposit(&mut self, tile: Pos, flood: Option<Flood>, water: &FloodResult) {
        let plot = &mut self.land.plots[tile];
        match flood
            .filter(|_| Wetness::at_depth(water.before_cm[tile]) == Wetness::Dry)
            .map(|flood| flood.kind)
        {
            Some(FloodKind::Sea) => plot.salt_turns = self.rules.soil.salt_turns,
            Some(FloodKind::River) => (plot.silt_turns, plot.salt_turns) = (self.rules.soil.silt_turns, 0),
            None => {}
        }
    }

    fn flood_tile(&mut self, tile: Pos, home: SettlementId, water: &FloodResult, report: &mut FloodReport) {
        let rules = &self.rules.damage;
        let plot = self.land.plots[tile];
        let peak_cm = water.peak_cm[tile] - self.mound_cm(&plot);
        let outlying = self.outlying_drowned(tile, home, water.peak_cm[tile]);
        let structure = plot.structure().and_then(|it| self.rules.structure(it.kind));
        let wrecked_cm = structure
            .map_or(Some(rules.building_wrecked_cm), |it| (it.wrecked_cm > 0).then_some(it.wrecked_cm));
        let wrecks = wrecked_cm.is_some_and(|cm| peak_cm - water.before_cm[tile] >= cm) && !plot.is_wrecked();
        self.land.plots[tile].building = match plot.building {
            Some(Building::Farm(farm)) if peak_cm >= rules.harvest_ruined_cm => {
                let stands = peak_cm < rules.farm_destroyed_cm;
                *if stands { &mut report.harvests_ruined } else { &mut report.farms_destroyed } += 1;
                // One more than the rule, since the turn of the flood counts one off.
                stands
                    .then_some(Building::Farm(Farm { ruined_turns: rules.harvest_ruined_turns + 1, ..farm }))
            }
            Some(building) if wrecks => Some(building.with_wrecked(true)),
            unharmed => unharmed,
        };
        report.buildings_wrecked += i32::from(self.land.plots[tile].is_wrecked() && wrecks);
        // A forecast may know a foreign tile and not yet its town.
        let Some(town) = self.settlements.get(&home) else { return };
        let (nation, people, exposed) = (town.owner, town.people, self.unsheltered(home));
        let mut drowned = outlying.min(exposed);
        if town.evacuated > 0 {
            report.rescued += outlying.min(people);
            drowned = 0;
        }
        if plot.settled && peak_cm >= rules.drowning_starts_cm {
            drowned = self.drowned_in(home, exposed, peak_cm);
            report.rescued += people - exposed;
            let share = i64::from(self.nation(nation).goods.food) * i64::from(people)
                / i64::from(self.population(nation).max(1));
            let spoiled = percent_of(share as i32, rules.stores_lost_percent);
            self.nation_mut(nation).goods.food -= spoiled;
            report.food_spoiled += spoiled;
        }
        if drowned > 0 {
            self.settlement_mut(home).people -= drowned;
            *report.drowned.entry(home).or_default() += drowned;
        }
    }

    /// How high a farm's house stands above its fields.
    fn mound_cm(&self, plot: &Plot) -> i32 {
        plot.farm().and(plot.owner()).map_or(0, |owner| self.knack(owner, Knack::FarmMoundCm))
    }

    /// How many of those who live on a farm or in a structure drown when water rises to a depth, unless they are called in.
    fn outlying_drowned(&self, tile: Pos, home: SettlementId, depth_cm: i32) -> i32 {
        let plot = self.plot(tile);
        let people = match plot.farm() {
            Some(_) => self.rules.damage.farm_hands,
            None => plot.working_structure(&self.rules).map_or(0, |row| row.dwellers),
        };
        match people > 0 && self.settlements.contains_key(&home) {
            true => self.drowned_in(home, people, depth_cm - self.mound_cm(plot)),
            false => 0,
        }
    }

    /// How many drown on a tile when water rises to a depth.
    pub(in crate::game) fn tile_toll(&self, tile: Pos, depth_cm: i32) -> i32 {
        let Some(home) = self.plot(tile).claim.map(|claim| claim.settlement) else { return 0 };
        match self.plot(tile).settled {
            true => self.drowned_in(home, self.unsheltered(home), depth_cm),
            false if self.settlements[&home].evacuated > 0 => 0,
            false => self.outlying_drowned(tile, home, depth_cm),
        }
    }

    /// How many a watch's omens show drowning on a settlement's land, if that is enough to think of an evacuation.
    pub fn outlying_toll(&self, id: SettlementId) -> Option<i32> {
        let watch = self.watch.as_ref().filter(|_| self.settlements[&id].evacuated == 0)?;
        let tolls =
            self.province_tiles(id).map(|tile| self.outlying_drowned(tile, id, watch.omens.depth_cm[tile]));
        Some(tolls.sum::<i32>().min(self.unsheltered(id))).filter(|&toll| toll >= NOTABLE_TOLL)
    }

    /// How many of some people of a settlement drown when water rises to a depth.
    pub fn drowned_in(&self, home: SettlementId, people: i32, depth_cm: i32) -> i32 {
        self.modified_in(home, Rule::Drowning, percent_of(people, self.rules.damage.drowned(100, depth_cm)))
            .min(people)
    }

    /// A crew comes from the settlement nearest to its dike.
    fn drown_crews(&mut self, water: &FloodResult, reports: &mut [FloodReport]) {
        for post in &water.lost_posts {
            let nation = self.land.dikes[post].owner;
            if let Some(home) = self.nearest_settlement(nation, post.sides()[0]) {
                let drowned = self.rules.storms.crew_people.min(self.settlements[&home].people);
                self.settlement_mut(home).people -= drowned;
                reports[nation.index()].crews_drowned += drowned;
            }
        }
    }

    /// Units caught by deep water run for safer ground or onto a dike close by, and drown if there is none.
    fn sweep_units(&mut self, water: &FloodResult, reports: &mut [FloodReport]) {
        let land = &self.land;
        let is_safe = |tile: Pos| {
            let has_refuge = |side| {
                let on_top_cm = |crest_cm| land.plots[tile].ground_cm() + water.peak_cm[tile] - crest_cm;
                land.dike(tile, side).is_some_and(|dike| !dike.is_breached() && on_top_cm(dike.crest_cm) < 50)
            };
            water.peak_cm[tile] < self.rules.damage.unit_swept_cm || Dir::ALL.into_iter().any(has_refuge)
        };
        self.units.retain(|_, unit| {
            if unit.aboard || is_safe(unit.pos) {
                return true;
            }
            let near = unit.pos.within(1).filter(|&tile| land.plots.contains(tile) && is_safe(tile));
            let refuge = near.min_by_key(|&tile| water.peak_cm[tile]);
            unit.pos = refuge.unwrap_or(unit.pos);
            reports[unit.owner.index()].units_drowned += i32::from(refuge.is_none());
            refuge.is_some()
        });
    }
}
