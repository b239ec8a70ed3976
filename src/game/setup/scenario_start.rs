//! Building the game that a scenario file describes.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::scenario_check::{Checked, demand, each, edges, line, pos, rectangle};
use super::scenario_file::{LegendEntry, NationEntry, Place, ScenarioError, ScenarioFile, TownEntry};
use crate::game::ruleset::Ruleset;
use crate::game::state::{
    Building, Claim, Controller, Dike, DikeGate, Farm, Game, MAX_REGIMENTS, Mill, PLAYER, Person, Port,
};
use crate::game::types::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::types::{Difficulty, Length, NationId, NationKind, SettlementId, Turn, WorkId};
use crate::grid::{Grid, Pos};
use crate::mapgen::{Map, MapSettings, MapType, Mouth, River, Terrain, Tile};

const MAX_NATIONS: usize = 8;

const MAX_UNITS: usize = 20;

const MAX_TOWN_PEOPLE: u16 = 2000;

const MAX_GOODS: i32 = 100_000;

const OCEAN_CM: i16 = -200;

impl ScenarioFile {
    /// The game at its first turn.
    pub fn start(&self, rules: &Arc<Ruleset>) -> Checked<Game> {
        let (grounds, scenario) = (self.grounds()?, self.scenario()?);
        let seats = self.seats(rules)?;
        let map = self.map(rules, &grounds, seats[0].0)?;
        let mut game = Game::on_map(rules, &map, &seats, Length::Endless, Some(scenario.floods.clone()));
        for nation in game.nation_ids() {
            game.nation_mut(nation).goods = rules.start.goods;
        }
        game.turn = scenario.first_turn;
        game.climate.prevailing = self.storms_from.unwrap_or(game.climate.prevailing);
        game.outlook = game.climate.outlook(rules, game.turn);
        game.scenario = Some(scenario);
        game.verify_scenario().map_err(|fault| ScenarioError(fault.into()))?;
        game.script_weather();
        game.start_court();
        game.lay_ground(&grounds);
        self.settle(&mut game)?;
        for (nation, entry) in game.nation_ids().zip(&self.nations) {
            self.build(&mut game, nation, entry)?;
            game.furnish(nation, entry)?;
        }
        game.open_hostilities();
        game.verify().map_err(|fault| ScenarioError(fault.into()))?;
        Ok(game)
    }

    fn seats(&self, rules: &Ruleset) -> Checked<Vec<(NationKind, Controller)>> {
        demand((1..=MAX_NATIONS).contains(&self.nations.len()), || {
            format!("a scenario has 1 to {MAX_NATIONS} nations")
        })?;
        let kinds = each(&self.nations, |NationEntry { name, towns, .. }| {
            demand(!towns.is_empty(), || format!("{name} needs a town"))?;
            let known = rules.nation_named(name, true);
            known.map_err(|fault| ScenarioError(format!("{name:?}: {fault}, or Spain or France")))
        })?;
        let enemies = std::iter::repeat(Controller::Computer(Difficulty::Normal));
        Ok(kinds.into_iter().zip([Controller::Person].into_iter().chain(enemies)).collect())
    }

    fn map(&self, rules: &Ruleset, grounds: &Grid<LegendEntry>, kind: NationKind) -> Checked<Map> {
        let mut tiles = grounds.map(|ground| Tile {
            terrain: match ground.waters {
                Some(_) if ground.cm < OCEAN_CM => Terrain::Ocean,
                Some(_) => Terrain::Shallow,
                None => ground.terrain,
            },
            tribe: rules.nations[&kind].profile,
            resource: ground.resource,
            site: None,
            origin: None,
            // Ground between two levels has sunk from the higher.
            altitude: (i32::from(ground.cm) + LEVEL_CM - 1).div_euclid(LEVEL_CM) as i8,
            soil: ground.soil,
            waters: ground.waters,
            river: false,
        });
        let mut taken = BTreeSet::new();
        let rivers = each(&self.rivers, |turns| {
            each(turns, |&place| self.tile(place, "a river"))?;
            let course = line(turns)?;
            for &tile in &course {
                demand(taken.insert(tile), || {
                    format!("rivers cross at ({}, {}); keep them apart", tile.x, tile.y)
                })?;
                tiles[tile].river = tiles[tile].waters.is_none();
            }
            let end = course[course.len() - 1];
            demand(!tiles[end].river || tiles.ring(end) == 0, || {
                format!("the river that ends at ({}, {}) must reach water or the map's edge", end.x, end.y)
            })?;
            Ok(River { mouth: if tiles[end].river { Mouth::Drain } else { Mouth::Sea }, course })
        })?;
        let settings =
            MapSettings::new(self.size()?, MapType::Continents, 0, vec![rules.nations[&kind].profile]);
        Ok(Map { settings, tiles, capitals: Vec::new(), rivers })
    }

    /// Founds every town. Its own tile goes before anyone's lands, and lands go before any town's reach.
    fn settle(&self, game: &mut Game) -> Checked<()> {
        let mut founded: Vec<(Claim, &TownEntry)> = Vec::new();
        for (nation, entry) in game.nation_ids().zip(&self.nations) {
            for town in &entry.towns {
                let TownEntry { name, level, people, .. } = town;
                let at = self.free_tile(game, town.at, name)?;
                let (levels, fewest) = (game.rules().levels.len(), game.rules().people.fewest);
                demand(usize::from(*level) < levels, || {
                    format!("{name} needs a level from 0 to {}", levels - 1)
                })?;
                demand((fewest..=MAX_TOWN_PEOPLE.into()).contains(&i32::from(*people)), || {
                    format!("{name} needs {fewest} to {MAX_TOWN_PEOPLE} people")
                })?;
                demand(founded.iter().all(|it| it.1.name != *name), || {
                    format!("two towns are called {name}")
                })?;
                let settlement = game.found(nation, at, *level, (*people).into());
                game.settlement_mut(settlement).name = name.clone();
                founded.push((Claim { nation, settlement }, town));
            }
        }
        for (claim, town) in founded {
            for &(first, last) in &town.lands {
                self.tile(last, &format!("the land of {}", town.name))?;
                demand(first.0 <= last.0 && first.1 <= last.1, || {
                    format!("the land of {} must give its north-west tile first", town.name)
                })?;
                for place in rectangle((first, last)) {
                    let plot = &mut game.land.plots[pos(place)];
                    plot.claim = if plot.settled { plot.claim } else { Some(claim) };
                }
            }
            game.man(claim.settlement, town)?;
        }
        Ok(())
    }

    fn free_tile(&self, game: &Game, place: Place, what: &str) -> Checked<Pos> {
        let tile = self.tile(place, what)?;
        let plot = game.plot(tile);
        demand(!plot.settled && plot.mill().is_none() && plot.port().is_none(), || {
            format!("{what} at {place:?} stands on a town, a mill or a port")
        })?;
        Ok(tile)
    }

    fn build(&self, game: &mut Game, owner: NationId, entry: &NationEntry) -> Checked<()> {
        for dike in &entry.dikes {
            let (along, crest_cm, condition) = (&dike.along, dike.crest_cm.into(), dike.condition);
            demand((0..=Dike::SOUND).contains(&condition) && (-1000..=1000).contains(&crest_cm), || {
                format!(
                    "the dike along {along:?} needs a condition of 0 to 100 and a crest within 1000 cm of the sea"
                )
            })?;
            for edge in edges(along)? {
                demand(game.land.has_edge(edge), || {
                    format!("the dike along {along:?} must run between tiles of the map")
                })?;
                game.land
                    .dikes
                    .insert(edge, Dike { owner, crest_cm, condition, stone: false, gate: DikeGate::Closed });
            }
        }
        let pumped_tile_cm = game.rules.work(WorkId::WINDMILL).pump_tile_cm;
        let mills = entry.mills.iter().map(|&(place, outlet)| {
            let mill = Mill { pumped_tile_cm, ..Mill::new(outlet) };
            (place, "a mill", Building::Mill(mill))
        });
        let ports = entry.ports.iter().map(|&place| (place, "a port", Building::Port(Port::default())));
        for (place, what, building) in mills.chain(ports) {
            let tile = self.free_tile(game, place, what)?;
            game.land.plots[tile].building = Some(building);
            let outlet = game.plot(tile).mill().map_or(tile, |mill| tile.step(mill.outlet));
            demand(game.land.plots.contains(outlet), || format!("the mill at {place:?} pumps off the map"))?;
            game.land.plots[tile].claim.take_if(|claim| claim.nation != owner);
            game.claim_tile(owner, tile);
        }
        Ok(())
    }
}

impl Game {
    /// Sinks, drains and farms the tiles as the legend says.
    fn lay_ground(&mut self, grounds: &Grid<LegendEntry>) {
        for (tile, ground) in grounds.iter() {
            let plot = &mut self.land.plots[tile];
            plot.sunk_cm = plot.natural_ground_cm() - i32::from(ground.cm);
            plot.once_reclaimed = ground.drained;
            plot.building = ground.farm.then_some(Building::Farm(Farm::default()));
            self.land.reshape(tile);
            self.land.fill(tile, if ground.drained { ground.cm.into() } else { CALM_SEA_CM });
        }
        self.land.measure_depths();
    }

    fn man(&mut self, id: SettlementId, town: &TownEntry) -> Checked<()> {
        demand(town.units.len() <= MAX_UNITS && town.regiments.len() <= MAX_REGIMENTS, || {
            format!("{} can have at most {MAX_UNITS} units and {MAX_REGIMENTS} regiments", town.name)
        })?;
        let (owner, at) = (self.settlements[&id].owner, self.settlements[&id].pos);
        town.units.iter().for_each(|&kind| _ = self.muster(owner, kind, at));
        town.regiments.iter().for_each(|&kind| _ = self.place_regiment(id, kind));
        Ok(())
    }

    /// Gives a nation its goods and its ruler.
    fn furnish(&mut self, nation: NationId, entry: &NationEntry) -> Checked<()> {
        demand(entry.goods.amounts().all(|(_, amount)| (0..=MAX_GOODS).contains(&amount)), || {
            format!("{} needs 0 to {MAX_GOODS} of each good", entry.name)
        })?;
        // Worn dikes are part of the puzzle.
        (self.nation_mut(nation).goods, self.nation_mut(nation).auto_repair) = (entry.goods, false);
        if let Some(ruler) = &entry.ruler {
            let born = self.turn.0 as i32 - i32::from(ruler.age) * Turn::A_YEAR as i32;
            self.house_mut(nation).ruler =
                Person::of_history(&ruler.name, ruler.is_woman, born, &ruler.traits);
        }
        Ok(())
    }

    /// Shows everyone the map, and sets the player at war with the others since the turn before the first.
    fn open_hostilities(&mut self) {
        let first_turn = self.turn;
        self.turn = Turn(first_turn.0.saturating_sub(1));
        for enemy in self.nation_ids().filter(|&nation| nation != PLAYER) {
            self.introduce(PLAYER, enemy);
            self.declare_war(enemy, PLAYER);
        }
        self.turn = first_turn;
        for nation in self.nation_ids() {
            self.reveal(nation, Pos::new(0, 0), 2 * self.size.width());
            self.record_history(nation);
        }
        self.script_enemies();
    }
}
