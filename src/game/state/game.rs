//! The whole state of a game, and ways to read it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::commerce::Commerce;
use super::court::{Court, House};
use super::diplomacy::Diplomacy;
use super::growth::NamedWater;
use super::land::{Land, Plot};
use super::nation::Nation;
use super::scenario::{Lesson, Scenario};
use super::settlement::Settlement;
use super::unit::Unit;
use super::war::War;
use super::watch::Watch;
use super::weather::{Climate, Outlook};
use crate::game::ruleset::{NationRules, Ruleset, deserialize_ruleset, serialize_ruleset};
use crate::game::types::{Detail, FloodKind, Length, NationId, Quarter, SettlementId, Turn, UnitId, WaterId};
use crate::grid::Pos;
use crate::mapgen::{MapSize, MapType};

/// What has happened in the whole world so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub sea_floods: u32,
    pub river_floods: u32,
    pub breaches: u32,
    pub events: u32,
    pub successions: u32,
    pub trades: u32,
    pub wars: u32,
    pub battles: u32,
    /// The wars that have seen a battle, a siege or a blockade.
    pub wars_fought: u32,
    pub sieges: u32,
    pub sea_fights: u32,
    pub leagues: u32,
    pub water_claims: u32,
    pub board_dikes: u32,
}

/// A game. It changes only through [`Game::apply`] and [`Game::advance`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    #[serde(serialize_with = "serialize_ruleset", deserialize_with = "deserialize_ruleset")]
    pub(in crate::game) rules: Arc<Ruleset>,
    pub(in crate::game) size: MapSize,
    pub(in crate::game) map_type: MapType,
    pub(in crate::game) length: Length,
    pub(in crate::game) climate: Climate,
    pub(in crate::game) turn: Turn,
    pub(in crate::game) outlook: Outlook,
    /// The great flood that has stopped for orders.
    #[serde(default)]
    pub(in crate::game) watch: Option<Watch>,
    pub(in crate::game) land: Land,
    #[serde(default)]
    pub(in crate::game) named_waters: BTreeMap<WaterId, NamedWater>,
    pub(in crate::game) nations: Vec<Nation>,
    pub(in crate::game) settlements: BTreeMap<SettlementId, Settlement>,
    pub(in crate::game) units: BTreeMap<UnitId, Unit>,
    pub(in crate::game) court: Court,
    pub(in crate::game) diplomacy: Diplomacy,
    pub(in crate::game) commerce: Commerce,
    pub(in crate::game) war: War,
    pub(in crate::game) lesson: Option<Lesson>,
    pub(in crate::game) scenario: Option<Scenario>,
    pub(in crate::game) tally: Tally,
    pub(in crate::game) next_id: u32,
}

impl Game {
    /// The ruleset that this game is played by.
    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    /// The row of `nation` in the table of nations.
    pub fn nation_rules(&self, nation: NationId) -> &NationRules {
        &self.rules.nations[&self.nation(nation).kind]
    }

    /// What `nation` is called.
    pub fn nation_name(&self, nation: NationId) -> &str {
        &self.nation_rules(nation).name
    }

    pub fn size(&self) -> MapSize {
        self.size
    }

    pub fn map_type(&self) -> MapType {
        self.map_type
    }

    pub fn detail(&self) -> Detail {
        self.land.detail
    }

    /// The water cells along one side of the map.
    pub fn cells_a_side(&self) -> i32 {
        self.size.width() * self.detail().cells()
    }

    /// Whether it has as many cells as a Large map, so that a graphics card is worth a trial.
    pub fn is_large(&self) -> bool {
        self.cells_a_side() >= MapSize::Large.width() * Detail::Coarse.cells()
    }

    pub fn seed(&self) -> u64 {
        self.climate.seed
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.watch.as_ref()
    }

    /// The quarter that storms come from, or from beside.
    pub fn prevailing_wind(&self) -> Quarter {
        self.climate.prevailing
    }

    /// Whether a nation has lost its last settlement.
    pub(in crate::game) fn is_landless(&self, nation: NationId) -> bool {
        self.settlements_of(nation).next().is_none()
    }

    /// The kind of flood that most endangers this map.
    pub fn chief_threat(&self) -> FloodKind {
        if self.is_threatened_by(FloodKind::Sea) { FloodKind::Sea } else { FloodKind::River }
    }

    /// Whether floods of this kind come on this map.
    pub fn is_threatened_by(&self, kind: FloodKind) -> bool {
        self.climate.has(kind)
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn land(&self) -> &Land {
        &self.land
    }

    pub fn plot(&self, tile: Pos) -> &Plot {
        &self.land.plots[tile]
    }

    pub fn named_waters(&self) -> &BTreeMap<WaterId, NamedWater> {
        &self.named_waters
    }

    pub fn nation_ids(&self) -> impl Iterator<Item = NationId> + use<> {
        (0..self.nations.len() as u8).map(NationId)
    }

    pub fn nation(&self, id: NationId) -> &Nation {
        &self.nations[id.index()]
    }

    pub fn settlements(&self) -> &BTreeMap<SettlementId, Settlement> {
        &self.settlements
    }

    pub fn settlements_of(&self, nation: NationId) -> impl Iterator<Item = (SettlementId, &Settlement)> {
        self.settlements.iter().filter(move |(_, it)| it.owner == nation).map(|(&id, it)| (id, it))
    }

    pub fn settlement_at(&self, tile: Pos) -> Option<(SettlementId, &Settlement)> {
        let plot = self.land.plots.get(tile).filter(|plot| plot.settled)?;
        let id = plot.claim?.settlement;
        Some((id, self.settlements.get(&id)?))
    }

    pub fn units(&self) -> &BTreeMap<UnitId, Unit> {
        &self.units
    }

    pub fn units_of(&self, nation: NationId) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.iter().filter(move |(_, unit)| unit.owner == nation).map(|(&id, unit)| (id, unit))
    }

    /// A nation's tiles.
    pub fn territory(&self, nation: NationId) -> impl Iterator<Item = (Pos, &Plot)> {
        self.land.plots.iter().filter(move |(_, plot)| plot.owner() == Some(nation))
    }

    /// A nation's tiles that lay under water in 1400 and are dry now.
    pub fn reclaimed_tiles(&self, nation: NationId) -> i32 {
        self.territory(nation).filter(|(_, plot)| plot.is_reclaimed()).count() as i32
    }

    /// A digest of everything, the water included. It is the same on every platform and with every solver.
    pub fn state_hash(&self) -> u64 {
        let Self {
            rules: _,
            size,
            map_type,
            length,
            climate,
            turn,
            outlook,
            watch,
            land,
            named_waters,
            nations,
            settlements,
            units,
            court,
            diplomacy,
            commerce,
            war,
            lesson,
            scenario,
            tally,
            next_id,
        } = self;
        let scenario = scenario.as_ref().map(Scenario::hashed);
        let setting = (size, map_type, length, climate, named_waters, lesson, scenario);
        let realms = (nations, settlements, units, court, diplomacy, commerce, war);
        let state = postcard::to_allocvec(&(setting, turn, outlook, watch, land, realms, tally, next_id));
        xxhash_rust::xxh3::xxh3_64(&state.expect("a game always serialises"))
    }

    pub(in crate::game) fn nation_mut(&mut self, id: NationId) -> &mut Nation {
        &mut self.nations[id.index()]
    }

    pub(in crate::game) fn settlement_mut(&mut self, id: SettlementId) -> &mut Settlement {
        self.settlements.get_mut(&id).expect("rules name only settlements that exist")
    }

    pub(in crate::game) fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        self.units.get_mut(&id).expect("rules name only units that exist")
    }

    pub(in crate::game) fn take_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    /// A nation's court. Of another nation's, a view holds only the ruler.
    pub fn house(&self, nation: NationId) -> &House {
        &self.court.houses[nation.index()]
    }

    pub(in crate::game) fn house_mut(&mut self, nation: NationId) -> &mut House {
        &mut self.court.houses[nation.index()]
    }
}
