//! The source of a game's weather, and what is known of it.

use serde::{Deserialize, Serialize};

use crate::game::types::{Flood, FloodKind, Quarter, Turn};

/// What everyone knows of the weather while they play their turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// The wind's strength: 100 is the year's average.
    pub wind_percent: i32,
    /// Ice stops mills and ports, and carries walkers over shallow water.
    pub ice: bool,
    /// The great floods that are coming, each with the turn at whose end it strikes: this one or the next.
    /// A flood may come a little lower or higher than its warning, and from the next quarter clockwise.
    pub warnings: Vec<(Turn, Flood)>,
    /// Whether floods come just as they are announced.
    #[serde(default)]
    pub is_certain: bool,
}

/// The source of all weather in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Climate {
    pub(in crate::game) seed: u64,
    /// Without a sea, its floods come down the rivers.
    pub(in crate::game) has_sea: bool,
    pub(in crate::game) has_river: bool,
    /// Storms come from this quarter, or from one beside it.
    #[serde(default)]
    pub(in crate::game) prevailing: Quarter,
    /// When given, these floods come and no others.
    pub(in crate::game) script: Option<Vec<(Turn, Flood)>>,
}

impl Climate {
    /// Whether the map has the water for floods of this kind.
    pub fn has(&self, kind: FloodKind) -> bool {
        match kind {
            FloodKind::Sea => self.has_sea,
            FloodKind::River => self.has_river,
        }
    }
}
