//! Maps of real ground: a square of an elevation file, a level for the sea, and the map rules for the rest.
//!
//! `docs/terrain.md` gives the steps. Like the generator they use integers only.

mod elevation;
mod levels;
mod rivers;
mod settle;
mod survey;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use self::elevation::{Elevation, Framing};
use self::levels::Levels;
use self::survey::Survey;
pub use self::survey::{RELIEF_SIDE, RELIEF_STEP_CM};
use super::{Map, MapError, MapSettings};
use crate::grid::Grid;
use crate::language::say;

/// The ground that a player has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealGround {
    pub elevation: Arc<Elevation>,
    pub framing: Framing,
}

pub struct RealMap {
    pub map: Map,
    /// How far each place of a tile lies over its floor, in steps of [`RELIEF_STEP_CM`], row by row.
    pub relief: Grid<Arc<[i8]>>,
    /// The game's heights, in per cent of the true ones.
    pub stretch_percent: i32,
}

/// Why some ground makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
pub enum Unfit {
    #[error("{}", say!("unfit-blank"))]
    Blank,
    #[error("{}", say!("unfit-flat"))]
    Flat,
    #[error("{}", say!("unfit-small", cells = *.cells, tiles = *.tiles))]
    TooSmall { cells: i32, tiles: i32 },
    #[error("{}", say!("unfit-drowned", percent = *.land_percent))]
    Drowned { land_percent: usize },
    #[error("{}", say!("unfit-dry"))]
    NoLowLand,
    #[error("{}", say!("unfit-crowded", room = *.room, asked = *.asked))]
    Crowded { room: usize, asked: usize },
}

impl RealGround {
    /// With the frame and the sea that suit the file.
    pub fn suggested(elevation: Arc<Elevation>) -> Self {
        Self { framing: elevation.suggested_framing(), elevation }
    }

    /// The map. The type in `settings` gives way to the one that is most like it.
    pub fn map(&self, settings: &MapSettings) -> Result<RealMap, MapError> {
        if settings.tribes.is_empty() {
            return Err(MapError::NoTribes);
        }
        let survey = Survey::take(&self.elevation, self.framing, settings.size.width())?;
        let mut levels = Levels::of(&survey, self.framing.sea_cm)?;
        let rivers = rivers::trace(&survey, &mut levels);
        let map = settle::populate(settings, &levels, rivers)?;
        Ok(RealMap { relief: survey.relief(&levels), stretch_percent: levels.stretch_percent, map })
    }
}
