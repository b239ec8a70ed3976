//! Starting a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Climate, Controller, Game, Land, Nation, Surveyed, Tally};
use crate::game::types::{
    Detail, Difficulty, Flood, FloodKind, Length, NationId, NationKind, Severity, Turn,
};
use crate::mapgen;
use crate::mapgen::real::{RealGround, RealMap};
use crate::mapgen::{Map, MapError, MapSettings, MapSize, MapType, Waters};

/// What the player chooses for a new game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSettings {
    /// What the game is played by.
    pub rules: Arc<Ruleset>,
    pub size: MapSize,
    pub map_type: MapType,
    /// Real ground, in place of a generated map of that type.
    pub real: Option<RealGround>,
    pub seed: u64,
    pub nation: NationKind,
    /// How many people share the screen. They take the first seats.
    pub people: u8,
    pub rivals: u8,
    pub difficulty: Difficulty,
    pub length: Length,
    pub detail: Detail,
}

impl GameSettings {
    /// Holland alone, for thirty years.
    pub fn new(size: MapSize, map_type: MapType, seed: u64) -> Self {
        Self {
            rules: Ruleset::base(),
            size,
            map_type,
            real: None,
            seed,
            nation: NationKind::default(),
            people: 1,
            rivals: 0,
            difficulty: Difficulty::default(),
            length: Length::default(),
            detail: Detail::default(),
        }
    }

    /// The nations in the order of their seats. Which rivals come depends on the seed.
    pub fn seats(&self) -> Vec<(NationKind, Controller)> {
        let others: Vec<NationKind> =
            self.rules.playable_nations().filter(|&kind| kind != self.nation).collect();
        let kinds = others.iter().copied().cycle().skip((self.seed % others.len() as u64) as usize);
        let people = std::iter::repeat_n(Controller::Person, self.people.into());
        let rivals = std::iter::repeat_n(Controller::Computer(self.difficulty), self.rivals.into());
        std::iter::once(self.nation).chain(kinds).zip(people.chain(rivals)).collect()
    }

    /// The map, and what a game keeps of real ground.
    pub(in crate::game) fn map(&self) -> Result<(Map, Option<Surveyed>), MapError> {
        let tribes = self.seats().into_iter().map(|(kind, _)| self.rules.nations[&kind].profile).collect();
        let settings = MapSettings::new(self.size, self.map_type, self.seed, tribes);
        let Some(real) = &self.real else { return Ok((mapgen::generate(&settings)?, None)) };
        let RealMap { map, relief, stretch_percent } = real.map(&settings)?;
        let side_mm = real.elevation.cell_mm * i64::from(real.framing.side);
        let surveyed = Surveyed {
            name: real.elevation.name.clone(),
            tile_m: (side_mm / 1000 / i64::from(self.size.width())) as i32,
            stretch_percent,
            relief: relief.map(|places| (self.detail != Detail::Coarse).then(|| Arc::clone(places))),
        };
        Ok((map, Some(surveyed)))
    }
}

impl Game {
    /// A game on a generated map, or on real ground.
    pub fn new(settings: &GameSettings) -> Result<Self, MapError> {
        let (map, surveyed) = settings.map()?;
        let mut game = Self::on_map(&settings.rules, &map, &settings.seats(), settings.length, None);
        game.land.surveyed = surveyed;
        game.proclaim_general_peace();
        Ok(game.at_detail(settings.detail))
    }

    /// The same game with its water at a detail, unless a flood stands at a watch.
    pub fn at_detail(mut self, detail: Detail) -> Self {
        if self.watch.is_none() {
            self.land = self.land.at_detail(detail);
        }
        self
    }

    /// The same game with a flood from the prevailing wind at the end of this turn, and no other after it.
    pub fn on_the_eve_of(mut self, kind: FloodKind, severity: Severity) -> Self {
        let from = (kind == FloodKind::Sea).then_some(self.prevailing_wind());
        self.climate.script =
            Some(vec![(self.turn, Flood { from, ..self.rules.flood(kind, severity, self.turn) })]);
        self.outlook = self.climate.outlook(&self.rules, self.turn);
        self
    }

    /// A game on any map that has a capital for each seat. With a `script`, those floods come and no others.
    pub fn on_map(
        rules: &Arc<Ruleset>,
        map: &Map,
        seats: &[(NationKind, Controller)],
        length: Length,
        script: Option<Vec<(Turn, Flood)>>,
    ) -> Self {
        let has_sea = map.tiles.values().iter().any(|tile| tile.waters == Some(Waters::Sea));
        let (land, seed) = (Land::new(map), map.settings.seed);
        let prevailing = land.draw_prevailing_wind(rules, seed);
        let climate = Climate { seed, has_sea, has_river: !map.rivers.is_empty(), prevailing, script };
        let mut game = Self {
            rules: Arc::clone(rules),
            size: map.settings.size,
            map_type: map.settings.kind,
            length,
            turn: Turn::default(),
            outlook: climate.outlook(rules, Turn::default()),
            climate,
            watch: None,
            land,
            named_waters: BTreeMap::new(),
            nations: seats
                .iter()
                .map(|&(kind, controller)| Nation::new(kind, controller, map.tiles.width()))
                .collect(),
            settlements: BTreeMap::new(),
            units: BTreeMap::new(),
            court: Default::default(),
            diplomacy: Default::default(),
            commerce: Default::default(),
            war: Default::default(),
            lesson: None,
            scenario: None,
            tally: Tally::default(),
            next_id: 0,
        };
        for (nation, &capital) in game.nation_ids().zip(&map.capitals) {
            game.seat(nation, capital);
        }
        for (nation, &capital) in game.nation_ids().zip(&map.capitals) {
            game.reveal(nation, capital, rules.start.sight);
            game.record_history(nation);
        }
        game.start_court();
        game.start_commerce();
        game.start_war();
        game.start_growth();
        game
    }

    fn seat(&mut self, nation: NationId, capital: crate::grid::Pos) {
        let start = self.rules.start.clone();
        self.nation_mut(nation).goods = start.goods + self.nation_rules(nation).dowry;
        self.found(nation, capital, 1, start.people - start.units.len() as i32 * self.rules.units.people);
        for &kind in &start.units {
            self.muster(nation, kind, capital);
        }
    }
}

impl Game {
    /// The choices that this game was begun with, but for real ground, whose file it does not hold.
    pub fn settings(&self) -> GameSettings {
        let skills: Vec<Difficulty> =
            self.nations.iter().filter_map(|nation| nation.controller.difficulty()).collect();
        GameSettings {
            rules: Arc::clone(&self.rules),
            size: self.size,
            map_type: self.map_type,
            real: None,
            seed: self.seed(),
            nation: self.nation(NationId::FIRST).kind,
            people: (self.nations.len() - skills.len()) as u8,
            rivals: skills.len() as u8,
            difficulty: skills.first().copied().unwrap_or_default(),
            length: self.length,
            detail: self.detail(),
        }
    }
}
