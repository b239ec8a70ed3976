//! What units find: villages, ruins, starfish and lighthouses.

use rand::RngExt;

use crate::game::messages::{Find, Happening};

use crate::game::state::Game;
use crate::game::types::scale::LEVEL_CM;
use crate::game::types::{Goods, NationId, Purpose, Rule, SettlementId, dice};
use crate::grid::Pos;
use crate::mapgen::{Resource, Site, Terrain};

/// A lost city rises to this height.
const LOST_CITY_CM: i32 = 200;

const LOST_CITY_PROFILE: &str = "aquarion";

impl Game {
    /// Whether a nation remembers something on a tile that a unit would gain by going there.
    pub fn has_find(&self, nation: NationId, tile: Pos) -> bool {
        self.nation(nation).memory[tile].as_ref().is_some_and(|memory| match memory.plot.site {
            Some(Site::Lighthouse) => !self.nation(nation).lighthouses.contains(&tile),
            Some(_) => memory.plot.owner().is_none_or(|owner| owner == nation),
            None => memory.plot.resource == Some(Resource::Starfish),
        })
    }

    /// Gives a nation whatever its unit finds on reaching a tile.
    pub(in crate::game) fn discover(&mut self, nation: NationId, at: Pos, happened: &mut Vec<Happening>) {
        let plot = self.land.plots[at];
        let is_free = plot.owner().is_none_or(|owner| owner == nation);
        let mut found = |find| happened.push(Happening::Found { at, find });
        if plot.resource == Some(Resource::Starfish) {
            self.land.plots[at].resource = None;
            found(Find::Starfish(self.grant(nation, self.rules.finds.starfish)));
        }
        match plot.site {
            Some(Site::Lighthouse) if !self.nation(nation).lighthouses.contains(&at) => {
                self.nation_mut(nation).lighthouses.push(at);
                self.reveal(nation, at, self.rules.finds.lighthouse_sight);
                found(Find::Lighthouse);
            }
            Some(Site::Ruin) if is_free => {
                self.land.plots[at].site = None;
                found(self.search_ruin(nation, at));
            }
            Some(Site::Village | Site::Capital) if is_free => {
                happened.push(Happening::VillageJoined(self.found(
                    nation,
                    at,
                    0,
                    self.rules.start.village_people,
                )));
            }
            _ => {}
        }
    }

    fn search_ruin(&mut self, nation: NationId, at: Pos) -> Find {
        let finds = self.rules.finds.clone();
        if self.plot(at).terrain == Terrain::Ocean
            && LOST_CITY_PROFILE.parse().ok() == Some(self.nation_rules(nation).profile)
        {
            return Find::LostCity(self.raise_lost_city(nation, at));
        }
        match dice(self.seed(), Purpose::Ruin, self.land.plots.offset(at) as u64).random_range(0..5) {
            0 => Find::Hoard(self.grant(nation, finds.hoard)),
            1 => Find::Workshop(self.grant(nation, finds.workshop)),
            2 => Find::Timber(self.grant(nation, finds.timber)),
            3 => {
                if let Some(home) = self.nearest_settlement(nation, at) {
                    self.settlement_mut(home).people += finds.survivors;
                }
                Find::Survivors(finds.survivors)
            }
            _ => {
                self.reveal(nation, at, finds.map_sight);
                Find::Chart
            }
        }
    }

    fn raise_lost_city(&mut self, nation: NationId, at: Pos) -> SettlementId {
        let plot = &mut self.land.plots[at];
        plot.earthwork = (LOST_CITY_CM / LEVEL_CM) as i8 - plot.altitude;
        self.land.reshape(at);
        for (index, tile) in at.within(1).enumerate() {
            if self
                .land
                .plots
                .get(tile)
                .is_some_and(|plot| tile != at && plot.waters.is_some() && plot.resource.is_none())
            {
                self.land.plots[tile].resource =
                    Some(if index % 2 == 0 { Resource::Fish } else { Resource::Aquacrop });
            }
        }
        let level = self.rules.finds.lost_city_level;
        self.found(nation, at, level, self.rules.start.village_people)
    }

    fn grant(&mut self, nation: NationId, goods: Goods) -> Goods {
        let goods = goods.map(|amount| self.modified(nation, Rule::Finds, amount));
        self.nation_mut(nation).goods += goods;
        goods
    }
}
