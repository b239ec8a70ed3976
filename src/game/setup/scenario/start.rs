//! Building the game that a scenario file describes.

use std::sync::Arc;

use super::builder::{Builder, written};
use super::file::{DikeEntry, NationEntry, TownEntry, limits};
use super::geometry::rectangle;
use super::{Gravity, Place, Problem, ScenarioFile, edges, pos};
use crate::game::ruleset::Ruleset;
use crate::game::state::{
    Basin, Building, Claim, Controller, Dike, Game, MAX_REGIMENTS, Mill, PLAYER, Person, Port, Structure,
    Wetness,
};
use crate::game::types::{Difficulty, FloodKind, Length, NationId, NationKind, Turn, WorkId};
use crate::grid::Pos;
use crate::language::{say, translated};
use crate::mapgen::Waters;

/// As much of a scenario as can be built, and what is wrong with it.
pub struct Draft {
    /// It is fit only to be looked at if a problem is fatal.
    pub game: Game,
    pub problems: Vec<Problem>,
}

impl Draft {
    /// The game at its first turn, or the first problem that forbids it.
    pub fn playable(self) -> Result<Game, Problem> {
        self.problems.into_iter().find(|problem| problem.gravity == Gravity::Fatal).map_or(Ok(self.game), Err)
    }
}

impl ScenarioFile {
    pub fn start(&self, rules: &Arc<Ruleset>) -> Result<Game, Problem> {
        self.draft(rules).playable()
    }

    pub fn draft(&self, rules: &Arc<Ruleset>) -> Draft {
        let mut builder = Builder::new(self, rules);
        let (grounds, scenario, seats) = (builder.grounds(), builder.script(), builder.seats());
        let map = builder.map(&grounds, rules.nations[&seats[0].0].profile);
        let mut game = Game::on_map(rules, &map, &seats, Length::Endless, Some(scenario.floods.clone()));
        for nation in game.nation_ids() {
            game.nation_mut(nation).goods = rules.start.goods;
        }
        game.turn = scenario.first_turn;
        game.climate.prevailing = self.storms_from.unwrap_or(game.climate.prevailing);
        game.outlook = game.climate.outlook(rules, game.turn);
        game.scenario = Some(scenario);
        game.script_weather();
        game.start_court();
        game.lay_ground(&grounds);
        builder.settle(&mut game);
        for (nation, entry) in game.nation_ids().zip(&self.nations) {
            builder.build(&mut game, nation, entry);
            builder.furnish(&mut game, nation, entry);
        }
        builder.look_over(&game);
        if builder.problems.iter().all(|problem| problem.gravity != Gravity::Fatal) {
            game.open_hostilities();
            game.verify().unwrap_or_else(|fault| builder.at("", []).note(Gravity::Fatal, fault.into()));
        }
        Draft { game, problems: builder.problems }
    }
}

impl<'a> Builder<'a> {
    /// At least one. A nation that does not exist gives its seat to the usual one.
    fn seats(&mut self) -> Vec<(NationKind, Controller)> {
        let (nations, mut kinds) = (&self.file.nations, Vec::new());
        self.at("nations", []).demand(!nations.is_empty(), || say!("scenario-no-nation"));
        self.at_most("nations", nations.len(), limits::NATIONS);
        for (seat, NationEntry { name, towns, .. }) in nations.iter().enumerate().take(limits::NATIONS) {
            let kind = self.rules.nation_named(name, true).ok();
            let choices = Vec::from_iter(self.rules.nations.values().map(|it| it.name.as_str())).join(", ");
            self.at(format!("nations/{seat}/name"), towns.iter().map(|town| pos(town.at)));
            self.demand(kind.is_some(), || say!("scenario-nation-unknown", name = name, choices = choices));
            self.demand(!towns.is_empty(), || say!("scenario-nation-townless", name = translated(name)));
            self.advise(kind.is_none() || !kinds.contains(&kind), || {
                say!("scenario-nation-twice", name = translated(name))
            });
            kinds.push(kind);
        }
        kinds.resize(kinds.len().max(1), None);
        let enemies = std::iter::repeat(Controller::Computer(Difficulty::Normal));
        kinds
            .into_iter()
            .map(Option::unwrap_or_default)
            .zip([Controller::Person].into_iter().chain(enemies))
            .collect()
    }

    /// Founds every town. Its own tile goes before anyone's lands, and lands go before any town's reach.
    fn settle(&mut self, game: &mut Game) {
        let (file, mut founded) = (self.file, Vec::new());
        for (nation, entry) in game.nation_ids().zip(&file.nations) {
            for (index, town) in entry.towns.iter().enumerate() {
                let way = format!("nations/{}/towns/{index}", nation.index());
                let claim = self.at(&way, [pos(town.at)]).found(game, nation, town);
                founded.extend(claim.map(|claim| (way, claim, town)));
            }
        }
        for (way, claim, town) in founded {
            self.at(way, [pos(town.at)]);
            town.lands.iter().for_each(|&lands| _ = self.grant(game, claim, town, lands));
            let units = self.at_most("units", town.units.len(), limits::UNITS);
            if self.at_most("regiments", town.regiments.len(), MAX_REGIMENTS).and(units).is_some() {
                town.units.iter().for_each(|&kind| _ = game.muster(claim.nation, kind, pos(town.at)));
                town.regiments.iter().for_each(|&kind| _ = game.place_regiment(claim.settlement, kind));
            }
        }
    }

    fn found(&mut self, game: &mut Game, nation: NationId, town: &TownEntry) -> Option<Claim> {
        let (name, fewest) = (&town.name, self.rules.people.fewest);
        let level = self.within("level", town.level, 0..=self.rules.levels.len() as u8 - 1);
        let people = self.within("people", town.people.into(), fewest..=limits::TOWN_PEOPLE.into());
        let is_new = game.settlements.values().all(|other| other.name != *name);
        self.demand(is_new, || say!("scenario-town-twice", town = name));
        let at = self.free_tile(game, town.at, name)?;
        let (place, is_awash) = (written(town.at), game.plot(at).wetness() >= Wetness::Flooded);
        self.advise(!is_awash, || say!("scenario-town-in-water", town = name, place = place));
        let settlement = game.found(nation, at, level.unwrap_or(0), people.unwrap_or(fewest));
        game.settlement_mut(settlement).name = name.clone();
        Some(Claim { nation, settlement })
    }

    fn grant(
        &mut self,
        game: &mut Game,
        claim: Claim,
        town: &TownEntry,
        lands: (Place, Place),
    ) -> Option<()> {
        let ((first, last), town) = (lands, &town.name);
        self.tile(last, &say!("scenario-land-of", town = town))?;
        self.demand(first.0 <= last.0 && first.1 <= last.1, || say!("scenario-land-order", town = town))?;
        for place in rectangle(lands) {
            let plot = &mut game.land.plots[pos(place)];
            plot.claim = if plot.settled { plot.claim } else { Some(claim) };
        }
        Some(())
    }

    fn free_tile(&mut self, game: &Game, place: Place, what: &str) -> Option<Pos> {
        let tile = self.on([pos(place)]).tile(place, what)?;
        let plot = game.plot(tile);
        let is_free = !plot.settled && (plot.building.is_none() || plot.farm().is_some());
        self.demand(is_free, || say!("scenario-tile-taken", what = what, place = written(place)))
            .map(|()| tile)
    }

    fn build(&mut self, game: &mut Game, owner: NationId, entry: &'a NationEntry) {
        let list = |name: &str| format!("nations/{}/{name}", owner.index());
        self.each(&list("dikes"), &entry.dikes, |builder, dike| builder.dike(game, owner, dike));
        self.each(&list("mills"), &entry.mills, |builder, &(place, outlet)| {
            let tile = builder.free_tile(game, place, &say!("scenario-a-mill"))?;
            let cause = || say!("scenario-mill-off-map", place = written(place));
            builder.demand(game.land.plots.contains(tile.step(outlet)), cause)?;
            let pumped_tile_cm = game.rules.work(WorkId::WINDMILL).pump_tile_cm;
            game.put_up(owner, tile, Building::Mill(Mill { pumped_tile_cm, ..Mill::new(outlet) }));
            Some(())
        });
        self.each(&list("ports"), &entry.ports, |builder, &place| {
            let tile = builder.free_tile(game, place, &say!("scenario-a-port"))?;
            let is_reached = game.land.has_waterway(&game.rules, tile);
            builder.advise(is_reached, || say!("scenario-port-inland", place = written(place)));
            game.put_up(owner, tile, Building::Port(Port::default()));
            Some(())
        });
        self.each(&list("works"), &entry.works, |builder, &(place, id)| builder.work(game, owner, place, id));
    }

    fn dike(&mut self, game: &mut Game, owner: NationId, entry: &DikeEntry) -> Option<()> {
        let DikeEntry { ref along, crest_cm, condition, stone, gate } = *entry;
        let last = self.size.width();
        let is_near = along.iter().all(|corner| i32::from(corner.0.max(corner.1)) <= last);
        let edges = if is_near { edges(along) } else { Vec::new() };
        self.on(edges.iter().flat_map(|edge| edge.sides())).straight(along)?;
        let crest_cm = self.within("crest_cm", crest_cm, limits::CREST_CM);
        let condition = self.within("condition", condition, 0..=Dike::SOUND);
        let is_inside = is_near && edges.iter().all(|&edge| game.land.has_edge(edge));
        self.demand(is_inside, || say!("scenario-dike-off-map", place = written(along[0])))?;
        let dike = Dike { owner, crest_cm: crest_cm?.into(), condition: condition?, stone, gate };
        game.land.dikes.extend(edges.into_iter().map(|edge| (edge, dike)));
        Some(())
    }

    fn work(&mut self, game: &mut Game, owner: NationId, place: Place, id: WorkId) -> Option<()> {
        let (rules, work) = (self.rules, id.id());
        let row = rules.works.get(&id).filter(|row| row.structure.is_some() || row.upgrades.is_some());
        self.on([pos(place)]).demand(row.is_some(), || say!("scenario-work-unknown", work = work))?;
        if rules.structure(id).is_some() {
            let tile = self.free_tile(game, place, work)?;
            game.put_up(owner, tile, Building::Structure(Structure::new(id)));
            return Some(());
        }
        let tile = self.tile(place, work)?;
        let building = game.plot(tile).building.filter(|it| rules.lineage(id).any(|base| base == it.kind()));
        self.demand(building.is_some(), || {
            say!("scenario-work-baseless", work = work, place = written(place))
        });
        game.land.plots[tile].building = Some(building?.upgraded(id));
        Some(())
    }

    /// Gives a nation its goods and its ruler.
    fn furnish(&mut self, game: &mut Game, nation: NationId, entry: &NationEntry) {
        self.at(format!("nations/{}/goods", nation.index()), []);
        entry.goods.amounts().for_each(|(_, amount)| _ = self.within("goods", amount, limits::GOODS));
        // Worn dikes are part of the puzzle.
        (game.nation_mut(nation).goods, game.nation_mut(nation).auto_repair) = (entry.goods, false);
        let Some(ruler) = &entry.ruler else { return };
        self.at(format!("nations/{}/ruler", nation.index()), []);
        let mut traits = ruler.traits.clone();
        traits.retain(|it| {
            let is_known = self.rules.traits.contains_key(it);
            self.demand(is_known, || say!("scenario-trait-unknown", name = it.id())).is_some()
        });
        let born = game.turn.0 as i32 - i32::from(ruler.age) * Turn::A_YEAR as i32;
        game.house_mut(nation).ruler = Person::of_history(&ruler.name, ruler.is_woman, born, &traits);
    }

    /// What shows only once everything stands.
    fn look_over(&mut self, game: &Game) {
        let (file, plots) = (self.file, &game.land.plots);
        let has_coast =
            plots.iter().any(|(at, plot)| plots.ring(at) == 0 && plot.waters == Some(Waters::Sea));
        self.each("floods", &file.floods, |builder, &(_, kind, ..)| {
            match kind {
                FloodKind::Sea => builder.advise(has_coast, || say!("scenario-no-coast")),
                FloodKind::River => builder.advise(!file.rivers.is_empty(), || say!("scenario-no-river")),
            }
            Some(())
        });
        for (seat, nation) in file.nations.iter().enumerate().take(limits::NATIONS) {
            self.each(&format!("nations/{seat}/mills"), &nation.mills, |builder, &(place, _)| {
                let plot = plots.get(pos(place))?;
                let is_awash = plot.waters == Some(Waters::Sea) && plot.wetness() >= Wetness::Flooded;
                let is_at_sea = is_awash && matches!(game.land.basin(pos(place)), Basin::Open(_));
                builder
                    .on([pos(place)])
                    .advise(!is_at_sea, || say!("scenario-mill-at-sea", place = written(place)));
                Some(())
            });
        }
        let standings = game.standings();
        let is_won = standings.len() == file.goals.len() && standings.iter().all(|it| it.is_met);
        self.at("ends_early", []).advise(!file.ends_early || !is_won, || say!("scenario-won-at-once"));
    }
}

impl Game {
    fn put_up(&mut self, owner: NationId, tile: Pos, building: Building) {
        let plot = &mut self.land.plots[tile];
        (plot.building, plot.site) = (Some(building), None);
        plot.claim.take_if(|claim| claim.nation != owner);
        self.claim_tile(owner, tile);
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

    /// A scenario at its start, but with one of its floods at the end of this very turn, and no other.
    pub fn rehearsing(mut self, flood: usize) -> Self {
        let floods = self.scenario.iter().filter_map(|scenario| scenario.floods.get(flood));
        self.climate.script = Some(floods.map(|&(_, flood)| (self.turn, flood)).collect());
        self.outlook = self.climate.outlook(&self.rules, self.turn);
        self
    }
}
