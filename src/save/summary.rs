//! What a list of saves shows, read without the rest of the game.

use serde::{Deserialize, Serialize};

use crate::game::{NationId, Turn};
use crate::game_match::{GameId, Match};
use crate::language::{phrase, say, translated};
use crate::map_picture::MapPicture;
use crate::mapgen::{MapSize, MapType};

const PICTURE_SIDE: u16 = 120;

/// Why a save was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Auto,
    Quick,
    /// Written when the program panics.
    Rescue,
    Named(String),
}

impl Slot {
    pub fn name(&self) -> &str {
        match self {
            Self::Auto => phrase!("slot-auto").words(),
            Self::Quick => phrase!("slot-quick").words(),
            Self::Rescue => phrase!("slot-rescue").words(),
            Self::Named(name) => name,
        }
    }
}

/// No migration reaches a summary, so a new field needs a default and an old one keeps its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub slot: Slot,
    /// The names of the nations that people lead.
    pub nations: Vec<String>,
    pub scenario: Option<String>,
    pub map: String,
    pub mods: Vec<String>,
    pub turn: Turn,
    pub population: i32,
    pub is_over: bool,
    /// Whether another window had taken the same game further when this was saved.
    pub is_overtaken: bool,
    pub picture: MapPicture,
}

impl Summary {
    pub(super) fn of(game_match: &Match, slot: Slot) -> Self {
        let (game, lead) = (game_match.game(), game_match.lead());
        Self {
            id: game_match.id(),
            slot,
            nations: game_match.people().map(|nation| game.nation_name(nation).into()).collect(),
            scenario: game.scenario().map(|scenario| scenario.story.title.clone()),
            map: match &game.land().surveyed {
                Some(surveyed) => surveyed.name.clone(),
                None => format!("{} {}", game.size(), game.map_type()),
            },
            mods: game.rules().mod_names(),
            turn: game.turn(),
            population: game.population(lead),
            is_over: game_match.is_over(),
            is_overtaken: false,
            picture: MapPicture::of(&game.view(lead), PICTURE_SIDE),
        }
    }

    /// A save of format 1 has no identity, so it is listed with the others of its map and nations.
    pub(super) fn of_format_1(game_match: &Match, name: String) -> Self {
        let slot = match name.as_str() {
            "Autosave" => Slot::Auto,
            "Quick save" => Slot::Quick,
            "Rescue" => Slot::Rescue,
            _ => Slot::Named(name),
        };
        let summary = Self::of(game_match, slot);
        let game = game_match.game();
        let kind = |nation: NationId| game.nation(nation).kind;
        let setup =
            (&summary.map, &summary.scenario, game.seed(), Vec::from_iter(game.nation_ids().map(kind)));
        Self { id: GameId(xxhash_rust::xxh3::xxh3_64(format!("{setup:?}").as_bytes())), ..summary }
    }

    /// Its map, in the language that is spoken.
    pub fn map_name(&self) -> String {
        let generated = |(size, kind): (&str, &str)| size.parse().ok().zip(kind.parse().ok());
        match self.map.split_once(' ').and_then(generated) {
            Some((size, kind)) => say!("map-name", size = MapSize::label(size), kind = MapType::label(kind)),
            None => self.map.clone(),
        }
    }

    /// The scenario's title, or the nations that people lead.
    pub fn title(&self) -> String {
        Vec::from_iter(self.names().iter().map(|name| translated(name))).join(", ")
    }

    /// What an exported file is named after, which is the same in every language.
    pub fn file_title(&self) -> String {
        format!("{} {:?} {}", self.names().join(" "), self.turn.season(), self.turn.year())
    }

    fn names(&self) -> &[String] {
        self.scenario.as_ref().map_or(&self.nations[..], std::slice::from_ref)
    }
}
