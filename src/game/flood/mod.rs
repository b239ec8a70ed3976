//! A season of water: the slow rules, then the solver's passes, then what the water did.
//!
//! *Slow water* is the months of a season: groundwater, run-off and mills, as three integer rules. *Fast water* is a few
//! hours of tide, river and surge, which the solver plays out in *phases*. Between phases, dikes may breach.

mod breach;
mod damage;
mod fast;
mod forecast;
mod frame;
mod mills;
mod slow;

pub use damage::FloodReport;
pub use fast::{CELL_SIZE_M, Spate};
pub use forecast::Forecast;
pub use frame::{Frame, FrameCell};
pub use mills::{MillWork, best_outlet};

use super::modifier::Rule;
use super::state::Game;
use super::weather::Flood;
use crate::water::{Solver, SolverError};

impl Game {
    /// Moves all the water of one turn. With `record`, the result holds a frame for each phase.
    pub(super) fn move_water(
        &mut self,
        flood: Option<Flood>,
        solver: &mut Solver,
        record: bool,
    ) -> Result<Spate, SolverError> {
        slow::groundwater(&mut self.land);
        slow::run_off(&mut self.land);
        let discharges = self.run_mills();
        let strength =
            self.nation_ids().map(|nation| self.modified(nation, Rule::DikeStrength, 100)).collect();
        let season = fast::Conditions {
            flood,
            river_percent: self.turn.season().rules().river_percent,
            discharges,
            strength,
        };
        let spate = fast::play(&mut self.land, &season, solver, record)?;
        // A flood is left standing for the players to see. A mere tide is not, or its slosh would make tiles flicker.
        if flood.is_none() {
            slow::run_off(&mut self.land);
        }
        Ok(spate)
    }
}
