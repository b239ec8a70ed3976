//! Farms, cities and ports.

use super::Mind;
use super::prices::PERSON;
use super::project::Project;
use crate::game::{Building, Farm, Plot, Port, Settlement, SettlementId, Structure, TileWork, Work, WorkId};
use crate::grid::Pos;

/// What a city level is worth each turn in score, and a tile of new territory in wild yield and room to build.
const LEVEL: i32 = 4 * PERSON;
const NEW_TILE: i32 = PERSON;
/// What it is worth to learn better works, for each person that they will serve.
const LEARNING: i32 = 3;
/// What a first port is worth besides its yield, when only boats can reach the rest of the map.
const SAILING: i32 = 20 * PERSON;

impl Mind<'_> {
    pub(super) fn growth_projects(&self) -> Vec<Project> {
        let sailing = if self.needs_boats() { SAILING } else { 0 };
        let mut projects = Vec::new();
        for (tile, plot) in self.view.territory(self.me) {
            let mut consider = |work, worth: &dyn Fn() -> i32| {
                if self.view.check_plan(self.me, Work::Tile(work, tile)).is_ok() {
                    projects.push(Project::on_tile(work, tile, worth()));
                }
            };
            match plot.building {
                None => {
                    consider(TileWork::City, &|| self.city_worth(tile));
                    if plot.is_dry() {
                        consider(TileWork::Farm, &|| self.farming_gain(tile, self.future_guard_cm(tile)));
                    }
                    if !self.survey.is_sheltered(tile) {
                        consider(TileWork::Port, &|| {
                            sailing + self.gain(tile, Building::Port(Port::default()))
                                - self.port_hindrance(tile)
                        });
                    }
                }
                Some(Building::Farm(farm)) => {
                    for kind in self.view.rules().upgrades_of(farm.kind) {
                        consider(TileWork::Upgrade(kind), &|| {
                            self.better_farm_worth(tile, Farm { kind, ..farm })
                        });
                    }
                }
                Some(Building::Port(port)) if port.stranded => consider(TileWork::Demolish, &|| 2 * PERSON),
                Some(Building::Port(port)) => {
                    let better = |port| self.gain(tile, Building::Port(port));
                    consider(TileWork::Mend, &|| better(Port { wrecked: false, ..port }));
                    for kind in self.view.rules().upgrades_of(port.kind) {
                        consider(TileWork::Upgrade(kind), &|| better(Port { kind, ..port }));
                    }
                }
                Some(Building::Structure(structure)) => {
                    let mended = Building::Structure(Structure { wrecked: false, ..structure });
                    consider(TileWork::Mend, &|| self.gain(tile, mended));
                }
                Some(Building::Mill(_)) => {}
            }
        }
        projects
    }

    /// What a tile yields as `plot` has it, once salt and silt have gone.
    pub(super) fn worth_as(&self, tile: Pos, plot: Plot) -> i32 {
        self.prices.of(self.view.yield_of(tile, &Plot { salt_turns: 0, silt_turns: 0, ..plot }).total())
    }

    /// What a tile would yield as a dry farm.
    pub(super) fn farm_worth(&self, tile: Pos) -> i32 {
        let plot = *self.plot(tile);
        let farm = Farm { kind: plot.farm().map_or(WorkId::FARM, |farm| farm.kind), ..Farm::default() };
        self.worth_as(tile, Plot { building: Some(Building::Farm(farm)), depth_cm: 0, ..plot })
    }

    /// What a farm behind `guard_cm` would add to a vacant tile's yield, after the floods that reach it.
    pub(super) fn farming_gain(&self, tile: Pos, guard_cm: i32) -> i32 {
        let plot = *self.plot(tile);
        if !self.is_arable(tile) {
            return 0;
        }
        let (farm, wild) = (self.farm_worth(tile), self.worth_as(tile, plot));
        let loss = self.risk_to_farm(tile, farm, guard_cm);
        // The wild yield suffers from the same floods, though less.
        farm - wild - loss * (farm - wild / 2) / farm.max(1)
    }

    /// A tile's guard once its dikes have been raised, unless a flood is on its way before that.
    fn future_guard_cm(&self, tile: Pos) -> i32 {
        let will_rise = self.survey.is_sheltered(tile) && !self.risk.is_warned;
        self.survey.guard_cm[tile].max(if will_rise { self.final_crest_cm(tile) } else { 0 })
    }

    /// The land that a port would keep wet: its own tile, and the shallows between it and deep water or a river.
    fn port_hindrance(&self, tile: Pos) -> i32 {
        let land = self.view.land();
        let stays_open =
            |&it: &Pos| self.survey.is_deep(it) || land.is_held(it) || self.plot(it).channel.is_some();
        let shallows = land.waterway(tile).find(stays_open).map_or(3, |open| open.distance(tile) - 1);
        let own = i32::from(self.survey.is_low(tile) && !stays_open(&tile));
        i32::from(self.reclaims) * (own + shallows) * self.prices.reclaimed
    }

    fn gain(&self, tile: Pos, building: Building) -> i32 {
        let plot = *self.plot(tile);
        self.worth_as(tile, Plot { building: Some(building), ..plot }) - self.worth_as(tile, plot)
    }

    fn better_farm_worth(&self, tile: Pos, farm: Farm) -> i32 {
        let gain = self.gain(tile, Building::Farm(farm));
        gain - self.risk_to_farm(tile, gain, self.future_guard_cm(tile))
    }

    fn city_worth(&self, tile: Pos) -> i32 {
        let (worth, people) = match self.view.settlement_at(tile) {
            Some((id, town)) => (self.next_level_worth(id, town), town.people / 4),
            None => {
                let town = &self.view.rules().levels[1];
                let homes = town.homes * self.prices.home / 4;
                let worth = self.prices.of(town.yields) - self.farming_gain(tile, self.survey.guard_cm[tile]);
                (worth + homes + LEVEL + self.new_territory(tile, town.reach_squared), town.homes)
            }
        };
        // More people there are more to lose.
        let loss = self.risk_to_people(tile, people, 0, self.survey.guard_cm[tile]);
        worth - loss.min(worth / 2)
    }

    fn next_level_worth(&self, id: SettlementId, town: &Settlement) -> i32 {
        let Some(next) = town.next_level(self.view.rules()) else { return 0 };
        let is_crowded = town.people * 10 >= self.view.homes(id) * 8;
        let homes = (next.homes - town.level(self.view.rules()).homes) * self.prices.home
            / if is_crowded { 1 } else { 4 };
        let is_first = town.level == self.view.best_level(self.me);
        let learning = if is_first { self.learning_worth(next.crest_cm) } else { 0 };
        let territory = self.new_territory(town.pos, next.reach_squared);
        self.prices.of(next.yields - town.level(self.view.rules()).yields)
            + homes
            + learning
            + territory
            + LEVEL
    }

    /// What it is worth to learn better works, and dikes as high as `crest_cm`.
    fn learning_worth(&self, crest_cm: i32) -> i32 {
        let limit_cm = self.view.crest_limit_cm(self.me);
        let saved = |(tile, _)| self.exposure(tile, limit_cm) - self.exposure(tile, crest_cm);
        LEARNING * self.view.population(self.me) + self.view.territory(self.me).map(saved).sum::<i32>()
    }

    fn new_territory(&self, centre: Pos, reach_squared: i32) -> i32 {
        let is_new = |tile: &Pos| {
            tile.distance_squared(centre) <= reach_squared
                && self
                    .view
                    .land()
                    .plots
                    .get(*tile)
                    .is_some_and(|it| it.claim.is_none() && it.waters.is_none())
        };
        centre.within(reach_squared.isqrt()).filter(is_new).count() as i32 * NEW_TILE
    }

    /// Whether it has no port, and water bars its units from a find or from the unknown.
    fn needs_boats(&self) -> bool {
        let plots = &self.view.land().plots;
        let is_unknown = |tile: Pos| plots.contains(tile) && !self.view.knows(self.me, tile);
        let lures = |&tile: &Pos| {
            self.view.knows(self.me, tile)
                && (self.view.has_find(self.me, tile) || tile.within(1).any(is_unknown))
        };
        self.view.territory(self.me).all(|(_, plot)| plot.port().is_none_or(|port| port.stranded))
            && !plots.positions().filter(lures).any(|tile| self.crew.reaches(tile))
    }
}
