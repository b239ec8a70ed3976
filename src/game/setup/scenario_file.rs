//! A scenario as it is written, in RON. `docs/scenarios.md` describes the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::game::state::{Dike, Story};
use crate::game::types::{
    FloodKind, Goods, Modifier, Quarter, RegimentKind, Season, Severity, Trait, UnitKind,
};
use crate::grid::Dir;
use crate::mapgen::{Resource, Soil, Terrain, Waters};

/// Many times the largest real scenario.
pub const MAX_SCENARIO_BYTES: usize = 64 << 10;

pub(in crate::game) const BUILT_IN: [(&str, &str); 4] = [
    ("st-elizabeth", include_str!("../../../assets/scenarios/st-elizabeth.ron")),
    ("leiden", include_str!("../../../assets/scenarios/leiden.ron")),
    ("beemster", include_str!("../../../assets/scenarios/beemster.ron")),
    ("water-line", include_str!("../../../assets/scenarios/water-line.ron")),
];

/// What is wrong with a scenario, in words for its author.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScenarioError(pub(super) String);

/// A column and a row, from 0 in the north-west. As a corner, the north-west corner of that tile.
pub type Place = (u8, u8);

pub type Date = (Season, u16);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub(in crate::game) story: Story,
    pub(in crate::game) first_turn: Date,
    pub(in crate::game) last_turn: Date,
    #[serde(default)]
    pub(in crate::game) ends_early: bool,
    pub(in crate::game) goals: Vec<(String, GoalEntry)>,
    pub(super) legend: BTreeMap<char, LegendEntry>,
    pub(in crate::game) map: Vec<String>,
    /// Each from its source to its mouth, by the tiles where it turns.
    #[serde(default)]
    pub(super) rivers: Vec<Vec<Place>>,
    #[serde(default)]
    pub(in crate::game) places: Vec<(String, Place)>,
    pub(super) nations: Vec<NationEntry>,
    #[serde(default)]
    pub(in crate::game) modifiers: Vec<Modifier>,
    #[serde(default)]
    pub(in crate::game) floods: Vec<(Date, FloodKind, Severity, u16)>,
    /// The quarter of its sea floods. Without one they raise no waves, and stand equally high all round the map.
    #[serde(default)]
    pub(in crate::game) storms_from: Option<Quarter>,
    #[serde(default)]
    pub(in crate::game) wind: Vec<(Date, u16)>,
    #[serde(default)]
    pub(in crate::game) ice: Vec<Date>,
    #[serde(default)]
    pub(in crate::game) armies: Vec<ArmyEntry>,
}

#[derive(Debug, Deserialize)]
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
}

/// What a letter of the map stands for.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LegendEntry {
    pub cm: i16,
    pub terrain: Terrain,
    pub soil: Soil,
    pub waters: Option<Waters>,
    pub resource: Option<Resource>,
    /// Whether it starts dry, however low it lies.
    pub drained: bool,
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
            drained: false,
            farm: false,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NationEntry {
    pub name: String,
    #[serde(default)]
    pub ruler: Option<RulerEntry>,
    #[serde(default)]
    pub goods: Goods,
    pub towns: Vec<TownEntry>,
    #[serde(default)]
    pub dikes: Vec<DikeEntry>,
    /// Each with the side that it pumps to.
    #[serde(default)]
    pub mills: Vec<(Place, Dir)>,
    #[serde(default)]
    pub ports: Vec<Place>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulerEntry {
    /// With any title.
    pub name: String,
    pub age: u8,
    #[serde(default)]
    pub is_woman: bool,
    #[serde(default)]
    pub traits: Vec<Trait>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TownEntry {
    pub name: String,
    pub at: Place,
    pub level: u8,
    pub people: u16,
    /// Rectangles, each by its north-west and south-east tiles, that it holds besides what it reaches.
    #[serde(default)]
    pub lands: Vec<(Place, Place)>,
    #[serde(default)]
    pub units: Vec<UnitKind>,
    #[serde(default)]
    pub regiments: Vec<RegimentKind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DikeEntry {
    /// The corners where it begins, turns and ends.
    pub along: Vec<Place>,
    pub crest_cm: i16,
    #[serde(default = "sound")]
    pub condition: i32,
}

fn sound() -> i32 {
    Dike::SOUND
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmyEntry {
    pub from: Date,
    pub town: String,
    pub regiments: Vec<RegimentKind>,
    #[serde(default)]
    pub targets: Vec<String>,
}

impl ScenarioFile {
    /// The names of the scenarios that come with the game, in the order of history.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, _)| name)
    }

    /// One that comes with the game, by its name in any letter case.
    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.into_iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
        Some(Self::parse(text.as_bytes()).expect("the scenarios in assets/scenarios are valid"))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, ScenarioError> {
        if bytes.len() > MAX_SCENARIO_BYTES {
            return Err(ScenarioError(format!(
                "it is larger than any scenario ({} kB at most)",
                MAX_SCENARIO_BYTES >> 10
            )));
        }
        let text =
            str::from_utf8(bytes).map_err(|_| ScenarioError("it is not text; save it as UTF-8".into()))?;
        let options =
            ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        options
            .from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| ScenarioError(format!("line {}: {}", error.span.end.line, error.code)))
    }
}
