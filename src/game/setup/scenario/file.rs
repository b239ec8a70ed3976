//! A scenario as it is written, in RON. `docs/scenarios.md` describes the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::geometry::Place;
use crate::game::state::{Dike, DikeGate, Story};
use crate::game::types::{
    FloodKind, Goods, Modifier, Quarter, RegimentKind, Season, Severity, Trait, UnitKind, WorkId,
};
use crate::grid::Dir;
use crate::mapgen::{Resource, Site, Soil, Terrain, Waters};

/// What a file may hold.
pub mod limits {
    use std::ops::RangeInclusive;

    pub const YEARS: RangeInclusive<u16> = 1400..=2100;
    pub const TURNS: u32 = 400;
    pub const GROUND_CM: RangeInclusive<i16> = -1000..=2000;
    pub const CREST_CM: RangeInclusive<i16> = -1000..=1000;
    pub const PEAK_CM: RangeInclusive<u16> = 30..=600;
    pub const WIND_PERCENT: RangeInclusive<u16> = 0..=300;
    pub const GOODS: RangeInclusive<i32> = 0..=100_000;
    pub const NATIONS: usize = 8;
    pub const MODIFIERS: usize = 8;
    pub const MEDALS: usize = 2;
    pub const TOWN_PEOPLE: u16 = 2000;
    /// Of a town, and as many regiments.
    pub const UNITS: usize = 20;
}

pub type Date = (Season, u16);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub story: Story,
    pub first_turn: Date,
    pub last_turn: Date,
    #[serde(default)]
    pub ends_early: bool,
    pub goals: Vec<(String, GoalEntry)>,
    /// Feats beyond the goals. A victory is bronze, silver with one of them, and gold with both.
    #[serde(default)]
    pub medals: Vec<(String, GoalEntry)>,
    pub legend: BTreeMap<char, LegendEntry>,
    pub map: Vec<String>,
    /// Each from its source to its mouth, by the tiles where it turns.
    #[serde(default)]
    pub rivers: Vec<Vec<Place>>,
    #[serde(default)]
    pub places: Vec<(String, Place)>,
    pub nations: Vec<NationEntry>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub floods: Vec<(Date, FloodKind, Severity, u16)>,
    /// The quarter of its sea floods. Without one they raise no waves, and stand equally high all round the map.
    #[serde(default)]
    pub storms_from: Option<Quarter>,
    #[serde(default)]
    pub wind: Vec<(Date, u16)>,
    #[serde(default)]
    pub ice: Vec<Date>,
    #[serde(default)]
    pub armies: Vec<ArmyEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GoalEntry {
    /// So many of the tiles drawn with these letters.
    Dry {
        letters: String,
        least: u32,
    },
    Drowned {
        most: u32,
    },
    Hold {
        towns: Vec<String>,
    },
    Relieve {
        town: String,
        regiments: u32,
    },
    Money {
        least: u32,
    },
    /// For a medal only.
    By {
        date: Date,
    },
}

/// What a letter of the map stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LegendEntry {
    pub cm: i16,
    #[serde(skip_serializing_if = "is_usual")]
    pub waters: Option<Waters>,
    #[serde(skip_serializing_if = "is_field")]
    pub terrain: Terrain,
    #[serde(skip_serializing_if = "is_clay")]
    pub soil: Soil,
    #[serde(skip_serializing_if = "is_usual")]
    pub resource: Option<Resource>,
    /// A village that has joined no one, a ruin or a lighthouse.
    #[serde(skip_serializing_if = "is_usual")]
    pub site: Option<Site>,
    /// Whether it starts dry, however low it lies.
    #[serde(skip_serializing_if = "is_usual")]
    pub drained: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub farm: bool,
}

impl Default for LegendEntry {
    fn default() -> Self {
        Self {
            cm: 0,
            terrain: Terrain::Field,
            soil: Soil::Clay,
            waters: None,
            resource: None,
            site: None,
            drained: false,
            farm: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NationEntry {
    pub name: String,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub ruler: Option<RulerEntry>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub goods: Goods,
    pub towns: Vec<TownEntry>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub dikes: Vec<DikeEntry>,
    /// Each with the side that it pumps to.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub mills: Vec<(Place, Dir)>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub ports: Vec<Place>,
    /// Structures, and upgrades of the farms, mills and ports on their tiles.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub works: Vec<(Place, WorkId)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulerEntry {
    /// With any title.
    pub name: String,
    pub age: u8,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub is_woman: bool,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub traits: Vec<Trait>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownEntry {
    pub name: String,
    pub at: Place,
    pub level: u8,
    pub people: u16,
    /// Rectangles, each by its north-west and south-east tiles, that it holds besides what it reaches.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub lands: Vec<(Place, Place)>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub units: Vec<UnitKind>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub regiments: Vec<RegimentKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DikeEntry {
    /// The corners where it begins, turns and ends.
    pub along: Vec<Place>,
    pub crest_cm: i16,
    #[serde(default = "sound", skip_serializing_if = "is_sound")]
    pub condition: i32,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub stone: bool,
    #[serde(default = "closed", skip_serializing_if = "is_closed")]
    pub gate: DikeGate,
}

fn sound() -> i32 {
    Dike::SOUND
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmyEntry {
    pub from: Date,
    pub town: String,
    pub regiments: Vec<RegimentKind>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub targets: Vec<String>,
}

fn closed() -> DikeGate {
    DikeGate::Closed
}

/// What a file may leave out is left out of one that is written.
fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_sound(condition: &i32) -> bool {
    *condition == sound()
}

fn is_closed(gate: &DikeGate) -> bool {
    *gate == closed()
}

fn is_field(terrain: &Terrain) -> bool {
    *terrain == Terrain::Field
}

fn is_clay(soil: &Soil) -> bool {
    *soil == Soil::Clay
}

impl ScenarioFile {
    /// The goals, and then the feats that earn medals.
    pub fn aims(&self) -> impl Iterator<Item = &GoalEntry> {
        self.goals.iter().chain(&self.medals).map(|(_, goal)| goal)
    }

    pub fn aims_mut(&mut self) -> impl Iterator<Item = &mut GoalEntry> {
        self.goals.iter_mut().chain(&mut self.medals).map(|(_, goal)| goal)
    }

    /// Every town, with its nation's seat.
    pub fn towns(&self) -> impl Iterator<Item = (usize, &TownEntry)> {
        self.nations.iter().enumerate().flat_map(|(seat, it)| it.towns.iter().map(move |town| (seat, town)))
    }
}
