//! What time does to land and works: dikes wear, peat sinks, salt washes out, and new land is claimed.

use crate::game::messages::{Event, Happening};
use crate::game::rules::flood::{FloodResult, MillWork};

use crate::game::state::{Basin, Building, Farm, Game, Plot, Port, Wetness};
use crate::game::types::{Knack, NationId, Rule, Season};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Soil, Waters};

impl Game {
    /// Wear alone never breaches a dike: it takes water to finish it.
    pub(in crate::game) fn wear_dikes(&mut self) {
        // In hundredths of a point, so that a small modifier still tells over the years.
        let wear: Vec<i32> = (self.nation_ids())
            .map(|id| {
                self.modified(id, Rule::DikeWear, 100 * self.rules.dikes.wear)
                    * (1 + i32::from(self.nation(id).in_arrears))
            })
            .collect();
        let turn = i64::from(self.turn.0);
        for dike in self.land.dikes.values_mut().filter(|dike| !dike.is_breached()) {
            let wear = i64::from(wear[dike.owner.index()]) / (1 + i64::from(dike.stone));
            dike.condition = (dike.condition - (wear * (turn + 1) / 100 - wear * turn / 100) as i32).max(1);
        }
    }

    pub(in crate::game) fn age_land(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for tile in self.land.plots.positions() {
            let plot = &mut self.land.plots[tile];
            plot.silt_turns = plot.silt_turns.saturating_sub(1);
            plot.salt_turns = plot.salt_turns.saturating_sub(1);
            if let Some(farm) = plot.farm() {
                let sodden_turns = if plot.is_dry() { 0 } else { farm.sodden_turns.saturating_add(1) };
                let stands = sodden_turns < self.rules.damage.farm_sodden_turns;
                let farm = Farm { sodden_turns, ruined_turns: farm.ruined_turns.saturating_sub(1), ..farm };
                plot.building = stands.then_some(Building::Farm(farm));
                let loser = plot.owner().filter(|_| !stands);
                events.extend(loser.map(|nation| Event { nation, what: Happening::FarmLost(tile) }));
            }
            if self.turn.season() == Season::Summer {
                self.sink_peat(tile);
            }
        }
        events
    }

    /// Drained peat rots in the summer air.
    fn sink_peat(&mut self, tile: Pos) {
        let plot = self.land.plots[tile];
        if plot.soil == Soil::Peat && plot.is_polder() && plot.sunk_cm < self.rules.soil.peat_sinks_max_cm {
            let year_cm = self.rules.soil.peat_sinks_cm_a_year;
            self.land.plots[tile].sunk_cm += plot
                .claim
                .map_or(year_cm, |claim| self.modified_in(claim.settlement, Rule::PeatSinking, year_cm));
            self.land.reshape(tile);
        }
    }

    /// Gives a nation the free land that its mills have drained, and settlers for land that is dry for the first time.
    pub(in crate::game) fn claim_polders(&mut self, nation: NationId) -> Option<Happening> {
        let basin_of = |(tile, plot): (Pos, &Plot)| match self.land.mill_work(&self.rules, tile, plot.mill()?)
        {
            MillWork::Pumping { basin, .. } => Some(basin),
            _ => None,
        };
        for tile in self.territory(nation).filter_map(basin_of).flatten().collect::<Vec<_>>() {
            if self.plot(tile).is_reclaimed() {
                self.claim_tile(nation, tile);
            }
        }
        let is_new =
            |(tile, plot): (Pos, &Plot)| (plot.is_reclaimed() && !plot.once_reclaimed).then_some(tile);
        let new: Vec<Pos> = self.territory(nation).filter_map(is_new).collect();
        let settlers = self.rules.people.polder_settlers + self.knack(nation, Knack::Settlers);
        self.nation_mut(nation).goods.money += self.knack(nation, Knack::LandPrice) * new.len() as i32;
        for &tile in &new {
            if let Some(claim) = self.plot(tile).claim {
                self.settlement_mut(claim.settlement).people += settlers;
            }
            let plot = &mut self.land.plots[tile];
            plot.once_reclaimed = true;
            if plot.waters == Some(Waters::Sea) {
                plot.salt_turns = self.rules.soil.sea_bed_salt_turns;
            }
        }
        (!new.is_empty()).then_some(Happening::Reclaimed(new))
    }

    /// Tells a nation of each port that has newly lost its waterway.
    pub(in crate::game) fn strand_ports(&mut self, nation: NationId) -> Vec<Happening> {
        let ports: Vec<(Pos, Port)> =
            self.territory(nation).filter_map(|(tile, plot)| Some((tile, plot.port()?))).collect();
        let mut happened = Vec::new();
        for (tile, port) in ports {
            let stranded = !self.has_waterway(tile);
            self.land.plots[tile].building = Some(Building::Port(Port { stranded, ..port }));
            happened.extend((stranded && !port.stranded).then_some(Happening::PortStranded(tile)));
        }
        happened
    }

    /// The first of a nation's tiles where this turn's flood is shut in by its own dikes.
    pub(in crate::game) fn trapped_water(&self, nation: NationId, water: &FloodResult) -> Option<Happening> {
        let is_trapped = |tile: &&Pos| {
            let plot = self.plot(**tile);
            let has_no_way_out = |basin: Vec<Pos>| {
                let dikes =
                    basin.iter().flat_map(|&tile| Dir::ALL.map(|side| (side, self.land.dike(tile, side))));
                let stops: Vec<bool> = dikes.filter_map(|(side, dike)| Some(dike?.stops(side))).collect();
                !stops.is_empty() && stops.iter().all(|&stops| stops)
            };
            plot.owner() == Some(nation)
                && plot.wetness() >= Wetness::Flooded
                && matches!(self.land.basin(**tile), Basin::Closed(basin) if has_no_way_out(basin.clone()))
        };
        water.gone_under.iter().find(is_trapped).map(|&tile| Happening::WaterTrapped(tile))
    }
}
