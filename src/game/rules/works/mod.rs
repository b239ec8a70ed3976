//! Works: everything that a unit can build, with its cost, its conditions and its effect.

mod build;
mod check;
mod plans;

pub use plans::ring_around;

use crate::game::ruleset::RULES;
use crate::game::state::{Building, Game};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{DikeWork, Goods, NationId, Rule, TileWork, UnitKind, Work};
use crate::grid::{Edge, Pos};

impl Game {
    /// The kind of unit that builds a work.
    pub fn builder_of(&self, work: Work) -> UnitKind {
        match work {
            Work::Tile(TileWork::Farm, _) => UnitKind::Farmer,
            Work::Tile(TileWork::Upgrade, tile) if self.plot(tile).farm().is_some() => UnitKind::Farmer,
            _ => UnitKind::Worker,
        }
    }

    /// What a work on the map would cost a nation now.
    pub fn cost(&self, nation: NationId, work: Work) -> Goods {
        let costs = &RULES.costs;
        let (cost, rule) = match work {
            Work::Tile(work, tile) => self.tile_cost(work, tile),
            Work::Dike(work, edge) => {
                let dike = self.land.dikes.get(&edge);
                let crest_cm = dike.map_or(self.first_crest_cm(edge), |dike| dike.crest_cm);
                let whole =
                    costs.dike_per_level * ((crest_cm - self.land.grounds_cm(edge).0) / LEVEL_CM).max(1);
                let cost = match work {
                    DikeWork::Build => whole,
                    DikeWork::Raise => costs.raise,
                    DikeWork::Repair if dike.is_some_and(|dike| dike.is_breached()) => {
                        whole.map(|amount| amount / 2) + costs.repair
                    }
                    DikeWork::Repair => costs.repair,
                    DikeWork::Face => costs.facing,
                    DikeWork::Cut => costs.cut,
                };
                (cost, Some(Rule::DikeCost))
            }
        };
        rule.map_or(cost, |rule| cost.map(|amount| self.modified_at(nation, &work.sites(), rule, amount)))
    }

    fn tile_cost(&self, work: TileWork, tile: Pos) -> (Goods, Option<Rule>) {
        let (costs, plot) = (&RULES.costs, self.plot(tile));
        match (work, plot.building) {
            (TileWork::Embankment, _) => (costs.embankment, Some(Rule::EarthworkCost)),
            (TileWork::Trench, _) => (costs.trench, Some(Rule::EarthworkCost)),
            (TileWork::Windmill, _) => (costs.windmill, Some(Rule::MillCost)),
            (TileWork::Farm, _) => (costs.farm, Some(Rule::FarmCost)),
            (TileWork::Port, _) => (costs.port, None),
            (TileWork::City, _) => {
                let level =
                    self.settlement_at(tile).map_or(RULES.levels.get(1), |(_, town)| town.next_level());
                (level.map_or(Goods::NONE, |level| level.cost), Some(Rule::CityCost))
            }
            (TileWork::Upgrade, Some(Building::Farm(_))) => (costs.dairy, Some(Rule::FarmCost)),
            (TileWork::Upgrade, Some(Building::Mill(_))) => (costs.great_mill, Some(Rule::MillCost)),
            (TileWork::Upgrade, Some(Building::Port(_))) => (costs.harbour, None),
            (TileWork::Mend, _) => (costs.mend, None),
            (TileWork::Upgrade, None) | (TileWork::Demolish, _) => (Goods::NONE, None),
        }
    }

    /// The crest of a new dike. All start equally high, so that a ring has no low spot.
    pub fn first_crest_cm(&self, edge: Edge) -> i32 {
        RULES
            .dikes
            .first_crest_cm
            .max(self.land.grounds_cm(edge).1.div_euclid(LEVEL_CM) * LEVEL_CM + LEVEL_CM)
    }

    /// The highest crest that a nation can build.
    pub fn crest_limit_cm(&self, nation: NationId) -> i32 {
        RULES.levels[usize::from(self.best_level(nation))].crest_cm
    }
}
