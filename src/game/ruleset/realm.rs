//! The numbers of the game, read from `assets/rules.ron`.
//!
//! Heights are centimetres above mean sea level, chances are per cent a turn, and a *tile-centimetre* is the
//! water that covers one tile one centimetre deep.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::types::{Flood, FloodKind, Goods, Season, Severity, Turn, UnitKind};
use crate::mapgen::{Resource, Soil};

/// The rules that every game follows.
pub static RULES: LazyLock<Rules> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/rules.ron")).expect("assets/rules.ron is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub start: Start,
    /// Spring, summer, autumn, winter.
    pub seasons: [SeasonRules; 4],
    pub floods: Floods,
    pub damage: Damage,
    pub soil: SoilRules,
    pub yields: Yields,
    pub upkeep: Upkeep,
    pub people: People,
    /// Settlement levels, from the village up.
    pub levels: Vec<Level>,
    pub costs: Costs,
    pub unlocks: Unlocks,
    pub dikes: Dikes,
    pub mills: Mills,
    pub units: Units,
    pub finds: Finds,
    pub victory: VictoryRules,
}

#[derive(Deserialize)]
pub struct Start {
    pub people: i32,
    pub goods: Goods,
    pub units: Vec<UnitKind>,
    /// How far around the capital the map is known.
    pub sight: i32,
    pub village_people: i32,
}

#[derive(Deserialize)]
pub struct SeasonRules {
    pub food_percent: i32,
    pub wind_percent: i32,
    pub river_percent: i32,
    pub ice_chance: u32,
    /// Of a common flood. Great floods are drawn by the decade.
    pub sea_flood_chance: u32,
    pub river_flood_chance: u32,
}

/// One figure for each severity of flood.
#[derive(Deserialize)]
pub struct BySeverity {
    common: i32,
    ten_year: i32,
    fifty_year: i32,
}

impl BySeverity {
    pub fn of(&self, severity: Severity) -> i32 {
        match severity {
            Severity::Common => self.common,
            Severity::TenYear => self.ten_year,
            Severity::FiftyYear => self.fifty_year,
        }
    }
}

#[derive(Deserialize)]
pub struct Floods {
    /// No flood at all comes in these first turns.
    pub calm_turns: u32,
    /// No great flood comes in these first turns.
    pub mild_turns: u32,
    /// Before this turn a great flood is `gentle_cm` lower, so that a first dike holds until there has been time to raise it.
    pub gentle_turns: u32,
    pub gentle_cm: i32,
    /// That a decade after the first brings a fifty-year flood besides its ten-year one.
    pub fifty_year_chance: u32,
    /// The sea's peak in the first year.
    pub surge_cm: BySeverity,
    pub surge_rise_cm_a_year: i32,
    /// What swollen brooks add to each tile of a river.
    pub river_tile_cm: BySeverity,
    /// The peak of a river in the first year: where it leaves the map over land, and the most that brooks raise it to.
    pub backwater_cm: BySeverity,
    /// What a river's source gives in a calm turn.
    pub calm_river_tile_cm: i32,
}

/// What a flood does, by its peak depth on a tile.
#[derive(Deserialize)]
pub struct Damage {
    pub drowning_starts_cm: i32,
    pub drowning_all_cm: i32,
    /// People who live on each farm, and drown there.
    pub farm_hands: i32,
    pub harvest_ruined_cm: i32,
    pub harvest_ruined_turns: u8,
    pub farm_destroyed_cm: i32,
    /// A farm that is not dry for this many turns running is lost.
    pub farm_sodden_turns: u8,
    /// The rise that wrecks a mill or a port.
    pub building_wrecked_cm: i32,
    pub unit_swept_cm: i32,
    /// Of a flooded settlement's share of the food in store.
    pub stores_lost_percent: i32,
}

#[derive(Deserialize)]
pub struct SoilRules {
    /// Soaks away each turn above the water table.
    pub soak_mm: i32,
    /// Seeps in each turn below it, and more for each metre further down.
    pub seep_mm: i32,
    pub seep_mm_per_metre: i32,
    pub peat_sinks_cm_a_year: i32,
    pub peat_sinks_max_cm: i32,
    pub salt_turns: u8,
    /// How long newly drained sea bed stays salt.
    pub sea_bed_salt_turns: u8,
    pub salt_percent: i32,
    pub silt_turns: u8,
    pub silt_percent: i32,
}

/// What tiles give in an average season.
#[derive(Deserialize)]
pub struct Yields {
    pub field: Goods,
    pub forest: Goods,
    pub high_ground: Goods,
    pub marsh: Goods,
    pub flooded: Goods,
    pub deep: Goods,
    pub resources: BTreeMap<Resource, Goods>,
    pub farm: BTreeMap<Soil, Goods>,
    /// Added to a farm on drained bed.
    pub polder: Goods,
    pub embanked_farm: Goods,
    /// Added to a farm beside a trench.
    pub drained_farm: Goods,
    pub dairy: Goods,
    pub port: Goods,
    pub harbour: Goods,
    pub port_per_lighthouse: Goods,
    pub people_per_production: i32,
    pub people_per_money: i32,
}

/// Money a turn.
#[derive(Deserialize)]
pub struct Upkeep {
    pub dikes_per_money: i32,
    pub mill: i32,
    pub unit: i32,
}

#[derive(Deserialize)]
pub struct People {
    pub growth_per_mille: i32,
    /// Of those who find no food.
    pub starving_percent: i32,
    /// Of a settlement that stands in water.
    pub leaving_percent: i32,
    /// A settlement with fewer is abandoned.
    pub fewest: i32,
    /// The granaries hold this many turns' food, plus the base.
    pub granary_turns: i32,
    pub granary_base: i32,
    /// People who leave to found a new town.
    pub settlers: i32,
    /// The least distance between settlements.
    pub spacing: i32,
}

#[derive(Deserialize)]
pub struct Level {
    pub name: String,
    pub homes: i32,
    /// The square of the territory's radius.
    pub reach_squared: i32,
    pub yields: Goods,
    /// To grow to this level.
    pub cost: Goods,
    pub people_needed: i32,
    /// The highest dike that a nation with such a settlement can build.
    pub crest_cm: i32,
}

#[derive(Deserialize)]
pub struct Costs {
    /// For each level.
    pub embankment: Goods,
    pub trench: Goods,
    /// For each half metre between the lower ground and the crest.
    pub dike_per_level: Goods,
    pub raise: Goods,
    pub repair: Goods,
    pub facing: Goods,
    pub cut: Goods,
    pub windmill: Goods,
    pub great_mill: Goods,
    pub farm: Goods,
    pub dairy: Goods,
    pub port: Goods,
    pub harbour: Goods,
    pub mend: Goods,
    pub unit: Goods,
}

/// The settlement level that each better work needs.
#[derive(Deserialize)]
pub struct Unlocks {
    pub facing: u8,
    pub great_mill: u8,
    pub dairy: u8,
    pub harbour: u8,
}

/// A dike's condition runs from 100 points down to 0, where it breaches.
#[derive(Deserialize)]
pub struct Dikes {
    pub first_crest_cm: i32,
    /// Points a turn: twice that when upkeep is unpaid, and half behind stone.
    pub wear: i32,
    /// The standing order plans a repair below this.
    pub mend_below: i32,
    /// The difference in level that a dike holds with no points left, and with all of them.
    pub holds_cm: i32,
    pub holds_cm_when_new: i32,
    /// How much of that a dike with a sluice holds.
    pub sluice_percent: i32,
    /// Points lost in each phase of a flood, by the water over the crest and by the load beyond what it holds.
    pub overtopping_cm_per_point: i32,
    pub overload_cm_per_point: i32,
    /// Points lost after a flood, by the greatest load.
    pub pounding_cm_per_point: i32,
    /// Stone divides the harm of overtopping and pounding.
    pub stone_divisor: i32,
}

#[derive(Deserialize)]
pub struct Mills {
    pub plain: MillRules,
    pub great: MillRules,
}

#[derive(Deserialize)]
pub struct MillRules {
    /// Pumped in a turn of average wind.
    pub tile_cm: i32,
    pub lift_cm: i32,
}

#[derive(Deserialize)]
pub struct Units {
    /// Taken from a settlement to form one.
    pub people: i32,
    pub moves: i32,
    pub sight: i32,
    /// A port needs at least this much connected water.
    pub navigable_tiles: usize,
}

#[derive(Deserialize)]
pub struct Finds {
    pub starfish: Goods,
    pub lighthouse_sight: i32,
    pub map_sight: i32,
    pub hoard: Goods,
    pub workshop: Goods,
    pub timber: Goods,
    pub survivors: i32,
    pub lost_city_level: u8,
}

/// The three goals are for one nation in thirty years on a Normal map. Other games scale them.
#[derive(Deserialize)]
pub struct VictoryRules {
    pub reclaimed_tiles: i32,
    pub wealth: i32,
    /// To win on score, a nation needs the highest, and this much.
    pub score: i32,
    pub points_per_person: i32,
    pub points_per_reclaimed_tile: i32,
    pub points_per_city_level: i32,
    pub money_per_point: i32,
}

impl Season {
    pub fn rules(self) -> &'static SeasonRules {
        &RULES.seasons[self as usize]
    }
}

impl Flood {
    /// The flood of this kind and severity, as high as it would be in `turn`: the sea grows wilder by the year.
    pub fn new(kind: FloodKind, severity: Severity, turn: Turn) -> Self {
        let floods = &RULES.floods;
        let first_year_cm = match kind {
            FloodKind::Sea => floods.surge_cm.of(severity),
            FloodKind::River => floods.backwater_cm.of(severity),
        };
        // The rise stops after five decades, so that the best dikes can hold in an endless game.
        let rise_cm = turn.years_played().min(50) as i32 * floods.surge_rise_cm_a_year;
        Self { kind, severity, peak_cm: first_year_cm + rise_cm }
    }
}
