//! What must hold of the map, the nations and their settlements.

use super::{MAX_FIGURE, ensure};
use crate::game::state::{
    Building, Dike, Game, Nation, Orders, Plot, Settlement, StormTally, Tally, TurnStats,
};
use crate::game::types::{Flood, Turn, Work, WorkId};
use crate::grid::Pos;

pub(in crate::game) const MAX_PEOPLE: i32 = 100_000;

const MAX_PUMPED_CM: i32 = 1_000_000;

impl Game {
    /// Says what is wrong with this game, if anything is.
    pub fn verify(&self) -> Result<(), &'static str> {
        let plots = &self.land.plots;
        ensure(
            plots.width() == self.size.width() && plots.height() == self.size.width(),
            "the map has the wrong size",
        )?;
        ensure((1..=16).contains(&self.nations.len()), "a game has 1 to 16 nations")?;
        ensure(
            self.turn < Turn(MAX_FIGURE as u32) && self.next_id < MAX_FIGURE as u32,
            "the turn is out of range",
        )?;
        ensure(
            [self.land.ledger.added, self.land.ledger.removed]
                .iter()
                .all(|sum| (0..i64::MAX / 2).contains(sum)),
            "the ledger is out of range",
        )?;
        ensure(self.land.is_balanced(), "the water does not match its ledger")?;
        let Tally { sea_floods, river_floods, breaches, events, successions, trades, wars, battles, .. } =
            self.tally;
        let Tally { wars_fought, sieges, sea_fights, leagues, water_claims, board_dikes, .. } = self.tally;
        let counts = [
            [sea_floods, river_floods, breaches, events, successions, trades, wars],
            [battles, wars_fought, sieges, sea_fights, leagues, water_claims, board_dikes],
        ]
        .concat();
        ensure(counts.iter().all(|&count| count < MAX_FIGURE as u32), "a count is out of range")?;
        self.verify_weather()?;
        self.verify_scenario()?;
        for (tile, plot) in plots.iter() {
            let home = plot
                .claim
                .map(|claim| self.settlements.get(&claim.settlement).filter(|it| it.owner == claim.nation));
            ensure(home.is_none_or(|home| home.is_some()), "a tile belongs to no settlement")?;
            ensure(
                plot.settled == home.flatten().is_some_and(|home| home.pos == tile),
                "a settlement is misplaced",
            )?;
            ensure(self.is_sound_plot(tile, plot), "a tile is out of range")?;
        }
        for (&id, settlement) in &self.settlements {
            ensure(
                id.0 <= self.next_id && self.is_sound_settlement(settlement),
                "a settlement is out of range",
            )?;
            ensure(
                self.settlement_at(settlement.pos).is_some_and(|at| at.0 == id),
                "a settlement is misplaced",
            )?;
        }
        for (id, unit) in &self.units {
            let goal = if let Orders::GoTo(goal) = unit.orders { goal } else { unit.pos };
            let is_placed = plots.contains(unit.pos) && plots.contains(goal) && self.is_nation(unit.owner);
            ensure(
                is_placed && id.0 <= self.next_id && (0..100).contains(&unit.moves),
                "a unit is out of range",
            )?;
        }
        ensure(self.land.dikes.values().all(|dike| self.is_nation(dike.owner)), "a dike has no owner")?;
        self.nations.iter().try_for_each(|nation| self.verify_nation(nation))?;
        self.verify_growth()?;
        self.verify_court()?;
        self.verify_diplomacy()?;
        self.verify_commerce()?;
        self.verify_watch()?;
        self.verify_war()
    }

    fn verify_weather(&self) -> Result<(), &'static str> {
        let is_possible = |(_, flood): &(Turn, Flood)| (0..2000).contains(&flood.peak_cm);
        let mut floods = self.climate.script.iter().flatten().chain(&self.outlook.warnings);
        ensure(
            floods.all(is_possible) && (0..1000).contains(&self.outlook.wind_percent),
            "the weather is out of range",
        )
    }

    fn verify_nation(&self, nation: &Nation) -> Result<(), &'static str> {
        let (plots, StormTally { great_floods, great_floods_at_risk, storm_orders }) =
            (&self.land.plots, nation.storms);
        let counts = [nation.towns_named, great_floods, great_floods_at_risk, storm_orders];
        ensure(
            nation.goods.amounts().all(|(_, amount)| (0..=MAX_FIGURE).contains(&amount)),
            "a store is out of range",
        )?;
        ensure(
            (0..=MAX_FIGURE).contains(&nation.drowned)
                && counts.iter().all(|&count| count < MAX_FIGURE as u32),
            "a count is out of range",
        )?;
        ensure(self.rules.nations.contains_key(&nation.kind), "a nation is unknown")?;
        ensure(
            nation.plans.iter().all(|plan| self.rules.works.contains_key(&plan.id())),
            "a plan is unknown",
        )?;
        let is_on_map = |work: &Work| match *work {
            Work::Tile(_, tile) => plots.contains(tile),
            Work::Dike(_, edge) => self.land.has_edge(edge),
        };
        ensure(nation.plans.iter().all(is_on_map), "a plan lies off the map")?;
        ensure(
            nation.lighthouses.len() <= 4 && nation.lighthouses.iter().all(|&tile| plots.contains(tile)),
            "a lighthouse is misplaced",
        )?;
        let is_possible = |it: &TurnStats| {
            [it.population, it.reclaimed_tiles, it.money, it.score].iter().all(|&figure| figure >= 0)
        };
        ensure(nation.history.iter().all(is_possible), "a nation's history is out of range")?;
        let memory = &nation.memory;
        ensure(
            (memory.width(), memory.height()) == (plots.width(), plots.height()),
            "a nation's map has the wrong size",
        )?;
        for (tile, memory) in memory.iter().filter_map(|(tile, memory)| Some((tile, memory.as_ref()?))) {
            let has_dike = |(side, dike): (_, Option<Dike>)| {
                dike.is_none_or(|dike| {
                    dike.is_in_range() && self.is_nation(dike.owner) && plots.contains(tile.step(side))
                })
            };
            let is_sound = self.is_sound_plot(tile, &memory.plot)
                && crate::grid::Dir::ALL.into_iter().zip(memory.dikes).all(has_dike)
                && memory.settlement.iter().all(|it| self.is_sound_settlement(it) && it.pos == tile);
            ensure(is_sound, "a remembered tile is out of range")?;
        }
        Ok(())
    }

    fn is_sound_plot(&self, tile: Pos, plot: &Plot) -> bool {
        plot.is_in_range()
            && plot.building.is_none_or(|building| self.is_known_building(building))
            && plot.owner().is_none_or(|owner| self.is_nation(owner))
            && plot.mill().is_none_or(|mill| {
                self.land.plots.contains(tile.step(mill.outlet))
                    && (0..MAX_PUMPED_CM).contains(&mill.pumped_tile_cm)
            })
    }

    /// Whether its kind is a row of the table of works that grows out of the same plain building.
    fn is_known_building(&self, building: Building) -> bool {
        let plain = match building {
            Building::Farm(_) => WorkId::FARM,
            Building::Mill(_) => WorkId::WINDMILL,
            Building::Port(_) => WorkId::PORT,
            Building::Structure(structure) => return self.rules.structure(structure.kind).is_some(),
        };
        self.rules.lineage(building.kind()).last() == Some(plain)
    }

    fn is_sound_settlement(&self, settlement: &Settlement) -> bool {
        self.is_nation(settlement.owner)
            && usize::from(settlement.level) < self.rules.levels.len()
            && (0..=MAX_PEOPLE).contains(&settlement.people)
            && (0..=MAX_PEOPLE).contains(&settlement.evacuated)
            && (0..1000).contains(&settlement.growth)
    }
}
