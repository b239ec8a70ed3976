//! What tiles and people yield, and what a nation spends. Every sum keeps its parts, for the tooltips.

use crate::game::messages::Account;
use crate::game::ruleset::RULES;
use crate::game::state::{Building, Game, Plot, Wetness};
use crate::game::types::{Good, Goods, NationId, Rule};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Resource, Terrain};

/// What players call a resource.
pub fn resource_name(resource: Resource) -> &'static str {
    match resource {
        Resource::Fruit => "Orchard",
        Resource::Crop => "Wild grain",
        Resource::Spores => "Mushrooms",
        Resource::Animal => "Game",
        Resource::Metal => "Bog iron",
        Resource::Fish => "Fish",
        Resource::Whale => "Whales",
        Resource::Starfish => "Starfish",
        Resource::Aquacrop => "Sea kale",
    }
}

impl Game {
    /// What a tile gives in an average season, or would give if it were claimed.
    pub fn tile_yield(&self, tile: Pos) -> Account {
        self.yield_of(tile, self.plot(tile))
    }

    /// What a tile would give if it were as `plot` says.
    pub fn yield_of(&self, tile: Pos, plot: &Plot) -> Account {
        let yields = &RULES.yields;
        let bent = |rule, amount| {
            plot.claim.map_or(amount, |claim| self.modified_in(claim.settlement, rule, amount))
        };
        let mut account = Account::default();
        if let Some((_, settlement)) = self.settlement_at(tile) {
            let rules = settlement.rules();
            account.add("Settlement", rules.yields);
            // A lost city has its level as a gift, and must still earn the yields of it.
            if self.is_lost_city(settlement) {
                let (lacking, needed) =
                    ((rules.people_needed - settlement.people).max(0), rules.people_needed);
                let idle = rules.yields.map(|amount| amount * lacking / needed.max(1));
                account.add("Empty houses", -Goods { food: 0, ..idle });
            }
            if !plot.is_dry() {
                account.add("Under water", -account.total());
            }
            return account;
        }
        match (plot.building, plot.wetness()) {
            (Some(Building::Farm(farm)), Wetness::Dry) => {
                account.add("Farm", yields.farm[&plot.soil].map(|amount| bent(Rule::FarmYield, amount)));
                let is_trench =
                    |side: &Dir| self.land.plots.get(tile.step(*side)).is_some_and(|next| next.earthwork < 0);
                let extras = [
                    (plot.is_polder(), "Polder soil", yields.polder),
                    (plot.earthwork > 0, "Embanked", yields.embanked_farm),
                    (Dir::ALL.iter().any(is_trench), "Drained by a trench", yields.drained_farm),
                    (farm.dairy, "Dairy", yields.dairy),
                ];
                for (_, name, goods) in extras.into_iter().filter(|extra| extra.0) {
                    account.add(name, goods);
                }
            }
            (Some(Building::Port(port)), _) if !port.wrecked && self.has_waterway(tile) => {
                let lighthouses = plot.owner().map_or(0, |owner| self.nation(owner).lighthouses.len() as i32);
                account.add("Port", yields.port.map(|amount| bent(Rule::PortYield, amount)));
                account.add("Harbour", yields.harbour * port.harbour.into());
                account.add("Lighthouses", yields.port_per_lighthouse * lighthouses);
            }
            (Some(Building::Port(_) | Building::Mill(_)), _) => {}
            (_, Wetness::Dry) => match plot.terrain {
                Terrain::Forest => account.add("Forest", yields.forest),
                Terrain::Mountain => account.add("High ground", yields.high_ground),
                _ => account.add("Meadow", yields.field),
            },
            (_, Wetness::Marsh) if plot.terrain == Terrain::Forest => {
                account.add("Marsh wood", yields.forest)
            }
            (_, Wetness::Marsh) => account.add("Marsh", yields.marsh),
            (_, Wetness::Flooded) => account.add("Shallows", yields.flooded),
            (_, Wetness::Deep) => account.add("Deep water", yields.deep),
        }
        // Fish need water, and the rest need land.
        let thrives = |_: &Resource| plot.waters.is_some() == (plot.wetness() >= Wetness::Flooded);
        if let Some(resource) = plot.resource.filter(thrives) {
            account
                .add(resource_name(resource), yields.resources.get(&resource).copied().unwrap_or_default());
        }
        if plot.is_dry() && plot.salt_turns > 0 {
            account.scale_food("Salt", bent(Rule::SaltHarm, RULES.soil.salt_percent).max(-100));
        }
        if plot.is_dry() && plot.silt_turns > 0 {
            account.scale_food("Silt", RULES.soil.silt_percent);
        }
        if plot.farm().is_some_and(|farm| farm.ruined_turns > 0) {
            account.scale_food("Harvest ruined", -100);
        }
        account
    }

    /// What a nation's land and people give in an average season.
    pub fn income(&self, nation: NationId) -> Account {
        let mut account = Account::default();
        let mut by_settlement = std::collections::BTreeMap::new();
        for (tile, plot) in self.territory(nation) {
            let name = match plot.building {
                Some(Building::Farm(_)) => "Farms",
                Some(Building::Port(_)) => "Ports",
                _ if plot.settled => "Settlements",
                _ => "Wild land",
            };
            let goods = self.tile_yield(tile).total();
            account.add(name, goods);
            *by_settlement.entry(plot.claim.map(|claim| claim.settlement)).or_insert(Goods::NONE) += goods;
        }
        for (id, settlement) in self.settlements_of(nation) {
            let (production, money) = (RULES.yields.people_per_production, RULES.yields.people_per_money);
            let labour = Goods {
                production: settlement.people / production,
                money: settlement.people / money,
                ..Goods::NONE
            };
            account.add("Labour and taxes", labour);
            let own = labour + by_settlement.get(&Some(id)).copied().unwrap_or_default();
            for good in Good::ALL {
                let change = self.modified_in(id, Rule::Yield(good), own[good]) - own[good];
                account.add("Leaders and events", Goods::of(good, change));
            }
        }
        account
    }

    /// How a nation's goods will change when this turn ends, if the water leaves it alone.
    pub fn budget(&self, nation: NationId) -> Account {
        let mut account = self.income(nation);
        let season = self.turn.season();
        account.scale_food(
            ["Spring", "Summer", "Autumn", "Winter"][season as usize],
            season.rules().food_percent - 100,
        );
        if self.outlook.ice {
            let ports = account.lines.iter().find(|line| line.0 == "Ports").map_or(0, |line| line.1.money);
            account.add("Ports frozen in", Goods::of(Good::Money, -ports));
        }
        account.add("People eat", Goods::of(Good::Food, -self.population(nation)));
        let upkeep = &RULES.upkeep;
        let dikes = self.land.dikes.values().filter(|dike| dike.owner == nation).count() as i32;
        let mills = self.territory(nation).filter(|(_, plot)| plot.mill().is_some()).count() as i32;
        let spending = [
            ("Dike upkeep", dikes / upkeep.dikes_per_money),
            ("Millers", mills * upkeep.mill),
            ("Wages", self.units_of(nation).count() as i32 * upkeep.unit),
        ];
        for (name, money) in spending {
            account.add(name, Goods::of(Good::Money, -self.modified(nation, Rule::Upkeep, money)));
        }
        self.budget_court(nation, &mut account);
        self.budget_diplomacy(nation, &mut account);
        self.budget_commerce(nation, &mut account);
        self.budget_war(nation, &mut account);
        account
    }

    /// The most food that a nation can store.
    pub fn granary(&self, nation: NationId) -> i32 {
        let rules = &RULES.people;
        self.modified(
            nation,
            Rule::Granary,
            rules.granary_base + rules.granary_turns * self.population(nation),
        )
    }
}
