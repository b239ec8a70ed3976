//! The numbers of land, water and people in `rules.ron`.
//!
//! Heights are centimetres above mean sea level, chances are per cent a turn, and a *tile-centimetre* is the
//! water that covers one tile one centimetre deep.

use super::layer::Table;
use super::storms::{BySeverity, Storms};
use crate::game::types::{CALM_SEA_CM, Flood, FloodKind, Goods, LevelId, Season, Severity, Turn, UnitKind};
use crate::mapgen::{Resource, Soil};

records! {
    pub struct RealmRules {
        pub start: Start,
        pub seasons: Table<Season, SeasonRules>,
        pub floods: Floods,
        pub storms: Storms,
        pub damage: Damage,
        pub soil: SoilRules,
        pub yields: Yields,
        pub upkeep: Upkeep,
        pub people: People,
        /// Settlement levels, from the village up.
        pub levels: Table<LevelId, Level>,
        pub dikes: Dikes,
        pub units: Units,
        pub finds: Finds,
        pub victory: VictoryRules,
    }

    pub struct Start {
        pub people: i32 [10..=2000],
        pub goods: Goods [0..=20_000],
        pub units: Vec<UnitKind>,
        /// How far around the capital the map is known.
        pub sight: i32 [1..=60],
        pub village_people: i32 [1..=500],
    }

    pub struct SeasonRules {
        pub food_percent: i32 [0..=400],
        pub wind_percent: i32 [30..=400],
        pub river_percent: i32 [0..=1000],
        pub ice_chance: u32 [0..=100],
        /// Of a common flood. Great floods come with the acts.
        pub sea_flood_chance: u32 [0..=100],
        pub river_flood_chance: u32 [0..=100],
    }

    pub struct Floods {
        /// No flood at all comes in these first turns.
        pub calm_turns: u32 [0..=400],
        /// The sea's peak to windward in the first year.
        pub surge_cm: BySeverity [60..=600],
        pub surge_rise_cm_a_year: i32 [0..=10],
        /// A great flood is as high as announced, or this much lower or higher.
        pub spread_cm: i32 [0..=50],
        /// A river's discharge for each metre of its flood's height: from upstream, and from the brooks of each tile.
        pub river_m3s_a_metre: i32 [0..=2000],
        pub brook_m3s_a_metre: i32 [0..=200],
        /// The height of a river flood in the first year: the level where it leaves the map over land.
        pub backwater_cm: BySeverity [60..=600],
        /// What a river's source gives in a calm turn.
        pub calm_river_tile_cm: i32 [0..=50],
    }

    /// What a flood does, by its peak depth on a tile.
    pub struct Damage {
        pub drowning_starts_cm: i32 [0..=1000],
        pub drowning_all_cm: i32 [1..=2000],
        /// People who live on each farm, and drown there.
        pub farm_hands: i32 [0..=100],
        pub harvest_ruined_cm: i32 [0..=2000],
        pub harvest_ruined_turns: u8 [0..=100],
        pub farm_destroyed_cm: i32 [0..=2000],
        /// A farm that is not dry for this many turns running is lost.
        pub farm_sodden_turns: u8 [1..=200],
        /// The rise that wrecks a mill or a port.
        pub building_wrecked_cm: i32 [0..=2000],
        pub unit_swept_cm: i32 [1..=2000],
        /// Of a flooded settlement's share of the food in store.
        pub stores_lost_percent: i32 [0..=100],
    }

    pub struct SoilRules {
        /// Soaks away each turn above the water table.
        pub soak_mm: i32 [0..=1000],
        /// Seeps in each turn below it, and more for each metre further down.
        pub seep_mm: i32 [0..=1000],
        pub seep_mm_per_metre: i32 [0..=1000],
        pub peat_sinks_cm_a_year: i32 [0..=50],
        pub peat_sinks_max_cm: i32 [0..=300],
        pub salt_turns: u8 [0..=200],
        /// How long newly drained sea bed stays salt.
        pub sea_bed_salt_turns: u8 [0..=200],
        pub salt_percent: i32 [-100..=0],
        pub silt_turns: u8 [0..=200],
        pub silt_percent: i32 [0..=300],
    }

    /// What tiles give in an average season.
    pub struct Yields {
        pub field: Goods [-100..=200],
        pub forest: Goods [-100..=200],
        pub high_ground: Goods [-100..=200],
        pub marsh: Goods [-100..=200],
        pub flooded: Goods [-100..=200],
        pub deep: Goods [-100..=200],
        pub resources: Table<Resource, Goods> [-100..=200],
        pub farm: Table<Soil, Goods> [-100..=200],
        /// Added to a farm on drained bed.
        pub polder: Goods [-100..=200],
        /// Added to every tile of a polder, whatever stands on it.
        pub polder_land: Goods [-100..=200],
        pub embanked_farm: Goods [-100..=200],
        /// Added to a farm beside a trench.
        pub drained_farm: Goods [-100..=200],
        pub port_per_lighthouse: Goods [-100..=200],
        pub people_per_production: i32 [1..=1000],
        pub people_per_money: i32 [1..=1000],
    }

    /// Money a turn.
    pub struct Upkeep {
        pub dikes_per_money: i32 [1..=1000],
        pub mill: i32 [0..=100],
        pub unit: i32 [0..=100],
    }

    pub struct People {
        pub growth_per_mille: i32 [0..=500],
        /// Of those who find no food.
        pub starving_percent: i32 [0..=100],
        /// Of a settlement that stands in water.
        pub leaving_percent: i32 [0..=100],
        /// A settlement with fewer is abandoned.
        pub fewest: i32 [1..=100],
        /// The granaries hold this many turns' food, plus the base.
        pub granary_turns: i32 [0..=100],
        pub granary_base: i32 [0..=10_000],
        /// People who leave to found a new town.
        pub settlers: i32 [1..=500],
        /// Each tile of polder adds these homes to its settlement, and draws these people when it first falls dry.
        pub polder_homes: i32 [0..=100],
        pub polder_settlers: i32 [0..=100],
        /// People are born while the land feeds this many per cent more than there are.
        pub food_margin_percent: i32 [0..=50],
        /// The least distance between settlements.
        pub spacing: i32 [1..=8],
    }

    pub struct Level {
        pub name: String,
        pub homes: i32 [1..=2000],
        /// The square of the territory's radius.
        pub reach_squared: i32 [0..=50],
        pub yields: Goods [0..=200],
        /// To grow to this level.
        pub cost: Goods [0..=2000],
        pub people_needed: i32 [0..=2000],
        /// The highest dike that a nation with such a settlement can build.
        pub crest_cm: i32 [100..=1000],
        /// The per cent of a blow from outside that its walls stop.
        pub walls: i32 [0..=95],
    }

    /// A dike's condition runs from 100 points down to 0, where it breaches.
    pub struct Dikes {
        pub first_crest_cm: i32 [100..=600],
        /// Points a turn: twice that when upkeep is unpaid, and half behind stone.
        pub wear: i32 [0..=50],
        /// The standing order plans a repair below this.
        pub mend_below: i32 [0..=99],
        /// The difference in level that a dike holds with no points left, and with all of them.
        pub holds_cm: i32 [0..=2000],
        pub holds_cm_when_new: i32 [0..=2000],
        /// How much of that a dike with a sluice holds.
        pub sluice_percent: i32 [0..=100],
        /// Points lost in each phase of a flood, by the water over the crest and by the load beyond what it holds.
        pub overtopping_cm_per_point: i32 [1..=1000],
        pub overload_cm_per_point: i32 [1..=1000],
        /// The same, by the waves that wash over it.
        pub wash_cm_per_point: i32 [1..=1000],
        /// Points lost after a flood, by the greatest load.
        pub pounding_cm_per_point: i32 [1..=1000],
        /// Stone divides the harm of overtopping, waves and pounding.
        pub stone_divisor: i32 [1..=1000],
    }

    pub struct Units {
        pub cost: Goods [0..=2000],
        /// Taken from a settlement to form one.
        pub people: i32 [1..=100],
        pub moves: i32 [1..=12],
        pub sight: i32 [1..=12],
        /// A port needs at least this much connected water.
        pub navigable_tiles: usize [1..=100],
    }

    pub struct Finds {
        pub starfish: Goods [0..=2000],
        pub lighthouse_sight: i32 [0..=60],
        pub map_sight: i32 [0..=60],
        pub hoard: Goods [0..=2000],
        pub workshop: Goods [0..=2000],
        pub timber: Goods [0..=2000],
        pub survivors: i32 [0..=500],
        pub lost_city_level: u8,
    }

    /// The three goals are for one nation in thirty years on a Normal map. Other games scale them.
    pub struct VictoryRules {
        pub reclaimed_tiles: i32 [1..=1000],
        pub wealth: i32 [100..=1_000_000],
        /// To win on score, a nation needs the highest, and this much.
        pub score: i32 [10..=1_000_000],
        pub points_per_person: i32 [0..=1000],
        pub points_per_reclaimed_tile: i32 [0..=1000],
        pub points_per_city_level: i32 [0..=1000],
        pub money_per_point: i32 [1..=10_000],
    }
}

impl RealmRules {
    pub fn season(&self, season: Season) -> &SeasonRules {
        &self.seasons[&season]
    }

    /// A level by its rank: 0 is the village.
    pub fn level(&self, rank: u8) -> &Level {
        &self.levels[usize::from(rank)]
    }

    /// The level that a settlement can grow to next.
    pub fn level_after(&self, rank: u8) -> Option<&Level> {
        self.levels.get_index(usize::from(rank) + 1).map(|(_, level)| level)
    }

    /// The flood of a kind and severity, as high as it would be in `turn`: the sea grows wilder by the year.
    pub fn flood(&self, kind: FloodKind, severity: Severity, turn: Turn) -> Flood {
        let first_year_cm = match kind {
            FloodKind::Sea => self.floods.surge_cm.of(severity),
            FloodKind::River => self.floods.backwater_cm.of(severity),
        };
        Flood { kind, severity, peak_cm: first_year_cm + self.rise_cm(turn), from: None }
    }

    /// How much higher floods are in `turn` than in the first year. The rise stops after five decades, so that the best
    /// dikes can hold in an endless game.
    pub fn rise_cm(&self, turn: Turn) -> i32 {
        turn.years_played().min(50) as i32 * self.floods.surge_rise_cm_a_year
    }

    /// What a river brings from upstream at the peak of a flood, in cubic metres a second.
    pub fn discharge_m3s(&self, flood: Flood) -> i32 {
        self.floods.river_m3s_a_metre * (flood.peak_cm - CALM_SEA_CM).max(0) / 100
    }
}

impl SeasonRules {
    /// The chance of a common flood, in per cent.
    pub fn flood_chance(&self, kind: FloodKind) -> u32 {
        match kind {
            FloodKind::Sea => self.sea_flood_chance,
            FloodKind::River => self.river_flood_chance,
        }
    }
}

impl Damage {
    /// The part of `whole` that drowns in water of some depth.
    pub fn drowned(&self, whole: i32, depth_cm: i32) -> i32 {
        let (starts_cm, all_cm) = (self.drowning_starts_cm, self.drowning_all_cm);
        whole * (depth_cm.clamp(starts_cm, all_cm) - starts_cm) / (all_cm - starts_cm)
    }
}
