//! A season of water: the slow rules, then the solver's passes, then what the water did.
//!
//! *Slow water* is the months of a season: groundwater, run-off and mills, as three integer rules. *Fast water* is a few
//! hours of tide, river and surge, which the solver plays out in *phases*. Between phases, dikes may breach.

mod breach;
mod damage;
mod fast;
mod frame;
mod mills;
mod physics;
mod reach;
mod slow;
mod weather;

pub use fast::FloodResult;
pub use frame::{FrameCell, WaterFrame};
pub use mills::{MillWork, best_outlet};
pub use physics::CELL_SIZE_M;
pub use reach::flood_levels_cm;

use crate::game::state::Game;
use crate::game::types::{Flood, Rule};
use crate::water::{Solver, SolverError};

impl Game {
    /// Moves all the water of one turn. With `record`, the result holds a frame for each phase.
    pub(in crate::game) fn move_water(
        &mut self,
        flood: Option<Flood>,
        solver: &mut Solver,
        record: bool,
    ) -> Result<FloodResult, SolverError> {
        slow::groundwater(&self.rules, &mut self.land);
        slow::run_off(&mut self.land);
        let discharges = self.run_mills();
        let strength =
            self.nation_ids().map(|nation| self.modified(nation, Rule::DikeStrength, 100)).collect();
        let season = fast::Conditions {
            flood,
            river_percent: self.rules.season(self.turn.season()).river_percent,
            discharges,
            strength,
        };
        let water = fast::play(&self.rules, &mut self.land, &season, solver, record)?;
        // A flood is left standing for the players to see. A mere tide is not, or its slosh would make tiles flicker.
        if flood.is_none() {
            slow::run_off(&mut self.land);
        }
        Ok(water)
    }
}
