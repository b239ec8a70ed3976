//! What tiles and people yield, and what a nation spends. Every sum keeps its parts, for the tooltips.

use crate::game::messages::{Account, AccountLine};
use crate::game::ruleset::StructureRules;
use crate::game::state::{Building, Game, Plot, Wetness};
use crate::game::types::{Good, Goods, Knack, NationId, Rule, SettlementId, WorkId, percent_of};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Resource, Terrain};

impl Game {
    /// What a tile gives in an average season, or would give if it were claimed.
    pub fn tile_yield(&self, tile: Pos) -> Account {
        self.yield_of(tile, self.plot(tile))
    }

    /// What a tile would give if it were as `plot` says.
    pub fn yield_of(&self, tile: Pos, plot: &Plot) -> Account {
        let mut account = Account::default();
        let settlement = self.settlement_at(tile);
        match settlement {
            Some((_, town)) => {
                account.add(AccountLine::Settlement, self.rules.level(self.earned_level(town)).yields)
            }
            None => self.add_land(tile, plot, &mut account),
        }
        if plot.is_polder() {
            account.add(AccountLine::PolderLand, self.rules.yields.polder_land);
        }
        if let Some(claim) = plot.claim {
            for (id, row) in self.known_inventions(claim.nation, |row| !row.bonuses.is_empty()) {
                account.add(AccountLine::Invention(id), self.land.bonus_yield(tile, plot, &row.bonuses));
            }
            account.add(AccountLine::Governors, self.governed_yield(claim, tile, plot));
        }
        match settlement {
            Some(_) if !plot.is_dry() => account.add(AccountLine::UnderWater, -account.total()),
            Some(_) => {}
            None => self.add_deposits(plot, &mut account),
        }
        account
    }

    /// `amount` as the modifiers of a tile's settlement change it.
    fn bent_on(&self, plot: &Plot, rule: Rule, amount: i32) -> i32 {
        plot.claim
            .filter(|_| amount != 0)
            .map_or(amount, |claim| self.modified_in(claim.settlement, rule, amount))
    }

    /// Adds what a tile's building or its wild growth gives.
    fn add_land(&self, tile: Pos, plot: &Plot, account: &mut Account) {
        let (yields, bent) = (&self.rules.yields, |rule, amount| self.bent_on(plot, rule, amount));
        match (plot.building, plot.wetness()) {
            (Some(Building::Farm(farm)), Wetness::Dry) => {
                let harvest = yields.farm[&plot.soil] + self.rules.work(WorkId::FARM).yields;
                account.add(
                    AccountLine::Work(WorkId::FARM),
                    harvest.map(|amount| bent(Rule::FarmYield, amount)),
                );
                let is_trench =
                    |side: &Dir| self.land.plots.get(tile.step(*side)).is_some_and(|next| next.earthwork < 0);
                let extras = [
                    (plot.is_polder(), AccountLine::PolderSoil, yields.polder),
                    (plot.earthwork > 0, AccountLine::Embanked, yields.embanked_farm),
                    (Dir::ALL.iter().any(is_trench), AccountLine::DrainedByTrench, yields.drained_farm),
                ];
                for (_, name, goods) in extras.into_iter().filter(|extra| extra.0) {
                    account.add(name, goods);
                }
                self.add_upgrades(farm.kind, account);
            }
            (Some(Building::Port(port)), _) if !port.wrecked && self.has_waterway(tile) => {
                let lighthouses = plot.owner().map_or(0, |owner| self.nation(owner).lighthouses.len() as i32);
                let plain = self.rules.work(WorkId::PORT).yields;
                account
                    .add(AccountLine::Work(WorkId::PORT), plain.map(|amount| bent(Rule::PortYield, amount)));
                self.add_upgrades(port.kind, account);
                account.add(AccountLine::Lighthouses, yields.port_per_lighthouse * lighthouses);
            }
            (Some(Building::Mill(mill)), _) if !mill.wrecked => {
                account.add(AccountLine::Work(WorkId::WINDMILL), self.rules.work(WorkId::WINDMILL).yields);
                self.add_upgrades(mill.kind, account);
            }
            (Some(Building::Structure(structure)), _) => {
                let is_spoilt = |row: &&StructureRules| row.hates_salt && plot.salt_turns > 0;
                if let Some(row) = plot.working_structure(&self.rules).filter(|row| !is_spoilt(row)) {
                    let goods = self.rules.work(structure.kind).yields
                        + self.land.bonus_yield(tile, plot, &row.bonuses);
                    account.add(AccountLine::Work(structure.kind), goods);
                }
            }
            (Some(Building::Port(_) | Building::Mill(_)), _) => {}
            (_, Wetness::Dry) => match plot.terrain {
                Terrain::Forest => account.add(AccountLine::Forest, yields.forest),
                Terrain::Mountain => account.add(AccountLine::HighGround, yields.high_ground),
                _ => account.add(AccountLine::Meadow, yields.field),
            },
            (_, Wetness::Marsh) if plot.terrain == Terrain::Forest => {
                account.add(AccountLine::MarshWood, yields.forest)
            }
            (_, Wetness::Marsh) => account.add(AccountLine::Marsh, yields.marsh),
            (_, Wetness::Flooded) => account.add(AccountLine::Shallows, yields.flooded),
            (_, Wetness::Deep) => account.add(AccountLine::DeepWater, yields.deep),
        }
        // Fish need water, and the rest need land.
        let thrives = |_: &Resource| plot.waters.is_some() == (plot.wetness() >= Wetness::Flooded);
        if let Some(resource) = plot.resource.filter(thrives) {
            account.add(
                AccountLine::Resource(resource),
                yields.resources.get(&resource).copied().unwrap_or_default(),
            );
        }
    }

    /// Scales a tile's food by what floods have left on it.
    fn add_deposits(&self, plot: &Plot, account: &mut Account) {
        if plot.is_dry() && plot.salt_turns > 0 {
            account.scale_food(
                AccountLine::Salt,
                self.bent_on(plot, Rule::SaltHarm, self.rules.soil.salt_percent).max(-100),
            );
        }
        if plot.is_dry() && plot.silt_turns > 0 {
            account.scale_food(AccountLine::Silt, self.rules.soil.silt_percent);
        }
        if plot.farm().is_some_and(|farm| farm.ruined_turns > 0) {
            account.scale_food(AccountLine::HarvestRuined, -100);
        }
    }

    /// Adds what each upgrade on the way to `building` yields. No modifier bends these.
    fn add_upgrades(&self, building: WorkId, account: &mut Account) {
        for id in self.rules.lineage(building).filter(|id| !WorkId::BUILDINGS.contains(id)) {
            account.add(AccountLine::Work(id), self.rules.work(id).yields);
        }
    }

    /// What a nation's land and people give in an average season.
    pub fn income(&self, nation: NationId) -> Account {
        let mut account = Account::default();
        let mut by_settlement = std::collections::BTreeMap::new();
        for (tile, plot) in self.territory(nation) {
            let name = match plot.building {
                Some(Building::Farm(_)) => AccountLine::Farms,
                Some(Building::Port(_)) => AccountLine::Ports,
                Some(Building::Structure(_)) => AccountLine::Structures,
                _ if plot.settled => AccountLine::Settlements,
                _ => AccountLine::WildLand,
            };
            let goods = self.tile_yield(tile).total();
            account.add(name, goods);
            *by_settlement.entry(plot.claim.map(|claim| claim.settlement)).or_insert(Goods::NONE) += goods;
        }
        for (id, settlement) in self.settlements_of(nation) {
            let labour = self.labour(settlement.people);
            account.add(AccountLine::LabourAndTaxes, labour);
            let own = labour + by_settlement.get(&Some(id)).copied().unwrap_or_default();
            for good in Good::ALL {
                let change = self.modified_in(id, Rule::Yield(good), own[good]) - own[good];
                account.add(AccountLine::LeadersAndEvents, Goods::of(good, change));
            }
        }
        account
    }

    fn labour(&self, people: i32) -> Goods {
        let yields = &self.rules.yields;
        Goods {
            production: people / yields.people_per_production,
            money: people / yields.people_per_money,
            ..Goods::NONE
        }
    }

    /// What an evacuation costs: a turn of all that a settlement and its land give, but for the food.
    pub fn evacuation_cost(&self, id: SettlementId) -> Goods {
        let town = &self.settlements[&id];
        let lands =
            self.territory(town.owner).filter(|(_, plot)| plot.claim.is_some_and(|it| it.settlement == id));
        let yields: Goods = lands.map(|(tile, _)| self.tile_yield(tile).total()).sum();
        Goods { food: 0, ..yields + self.labour(town.people) }.at_least_none()
    }

    /// How a nation's goods will change when this turn ends, if the water leaves it alone.
    pub fn budget(&self, nation: NationId) -> Account {
        let mut account = self.income(nation);
        let season = self.turn.season();
        account.scale_food(AccountLine::Season(season), self.rules.season(season).food_percent - 100);
        if self.outlook.ice {
            let ports = account.line(AccountLine::Ports).money;
            account.add(AccountLine::PortsFrozen, Goods::of(Good::Money, -ports));
        }
        for (id, _) in self.settlements_of(nation).filter(|(_, town)| town.evacuated > 0) {
            account.add(AccountLine::Evacuation, -self.evacuation_cost(id));
        }
        account.add(AccountLine::PeopleEat, Goods::of(Good::Food, -self.population(nation)));
        let upkeep = &self.rules.upkeep;
        let dikes = self.land.dikes.values().filter(|dike| dike.owner == nation).count() as i32;
        let mills = self.territory(nation).filter(|(_, plot)| plot.mill().is_some()).count() as i32;
        let spending = [
            (AccountLine::DikeUpkeep, dikes / upkeep.dikes_per_money),
            (AccountLine::Millers, mills * upkeep.mill),
            (AccountLine::Wages, self.units_of(nation).count() as i32 * upkeep.unit),
        ];
        for (name, money) in spending {
            account.add(name, Goods::of(Good::Money, -self.modified(nation, Rule::Upkeep, money)));
        }
        let earning = self.nation(nation).goods.money.min(self.rules.growth.learning.interest_cap);
        let interest = percent_of(earning, self.knack(nation, Knack::InterestPercent));
        account.add(AccountLine::Interest, Goods::of(Good::Money, interest));
        self.budget_court(nation, &mut account);
        self.budget_diplomacy(nation, &mut account);
        self.budget_commerce(nation, &mut account);
        self.budget_war(nation, &mut account);
        account
    }

    /// The most food that a nation can store.
    pub fn granary(&self, nation: NationId) -> i32 {
        let rules = &self.rules.people;
        self.modified(
            nation,
            Rule::Granary,
            rules.granary_base + rules.granary_turns * self.population(nation),
        )
    }
}
