//! Works: everything that a unit can build, with its cost, its conditions and its effect.

mod build;
mod check;
mod plans;
mod schedule;
mod structures;

pub use plans::ring_around;

use crate::game::state::{Dike, Game};
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{DikeWork, Goods, Knack, NationId, TileWork, UnitKind, Work};
use crate::grid::{Edge, Pos};

impl Game {
    /// The kind of unit that builds a work.
    pub fn builder_of(&self, work: Work) -> UnitKind {
        self.rules.work(work.id()).builder
    }

    /// What a work on the map would cost a nation now.
    pub fn cost(&self, nation: NationId, work: Work) -> Goods {
        let row = self.rules.work(work.id());
        let cost = match work {
            Work::Tile(TileWork::City, tile) => {
                let level = self.settlement_at(tile).map_or(0, |(_, town)| town.level);
                row.cost + self.rules.level_after(level).map_or(Goods::NONE, |next| next.cost)
            }
            Work::Dike(DikeWork::Build, edge) => self.whole_dike_cost(edge),
            Work::Dike(DikeWork::Repair, edge)
                if self.land.dikes.get(&edge).is_some_and(Dike::is_breached) =>
            {
                row.cost + self.whole_dike_cost(edge).map(|amount| amount / 2)
            }
            _ => row.cost,
        };
        row.cost_rule
            .map_or(cost, |rule| cost.map(|amount| self.modified_at(nation, &work.sites(), rule, amount)))
    }

    /// A dike is paid for by the level, from the lower ground up to its crest.
    fn whole_dike_cost(&self, edge: Edge) -> Goods {
        let crest_cm = self.land.dikes.get(&edge).map_or(self.first_crest_cm(edge), |dike| dike.crest_cm);
        self.rules.work(DikeWork::Build.id()).cost
            * ((crest_cm - self.land.grounds_cm(edge).0) / LEVEL_CM).max(1)
    }

    pub fn work_name(&self, work: Work) -> &str {
        &self.rules.work(work.id()).name
    }

    /// The works that would improve the building on `tile`, unlocked or not.
    pub fn upgrades_at(&self, tile: Pos) -> impl Iterator<Item = Work> {
        let kinds = self.plot(tile).building.into_iter().flat_map(|it| self.rules.upgrades_of(it.kind()));
        kinds.map(move |kind| Work::Tile(TileWork::Upgrade(kind), tile))
    }

    /// The crest of a new dike. All start equally high, so that a ring has no low spot.
    pub fn first_crest_cm(&self, edge: Edge) -> i32 {
        self.rules
            .dikes
            .first_crest_cm
            .max(self.land.grounds_cm(edge).1.div_euclid(LEVEL_CM) * LEVEL_CM + LEVEL_CM)
    }

    /// The highest crest that a nation can build.
    pub fn crest_limit_cm(&self, nation: NationId) -> i32 {
        self.rules.levels[usize::from(self.best_level(nation))].crest_cm
            + self.knack(nation, Knack::CrestLimitCm)
    }
}
