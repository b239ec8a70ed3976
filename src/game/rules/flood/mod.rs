//! A season of water: the slow rules, then the solver's passes, then what the water did.
//!
//! *Slow water* is the months of a season: groundwater, run-off and mills, as three integer rules. *Fast water* is a few
//! hours of tide, river and surge, which the solver plays out in *phases*. Between phases, dikes may breach, and a great
//! flood stops at three *watches* for orders.

mod acts;
mod breach;
mod damage;
mod fast;
mod forcing;
mod frame;
mod marks;
mod mills;
mod orders;
mod phases;
mod physics;
mod reach;
mod rerun;
mod slow;
mod surge;
mod trace;
mod watch;
mod weather;

pub use acts::Act;
pub use fast::FloodResult;
pub(in crate::game) use forcing::WATCH_PHASES;
pub use frame::WaterFrame;
pub use mills::{MillWork, best_outlet};
pub use phases::{IsWanted, Onlooker, look_ahead};
pub use reach::flood_levels_cm;
pub(in crate::game) use rerun::Rerun;
pub use surge::{Breaker, CrestNeed, Surge};

use crate::game::state::{FastWater, Game};
use crate::game::types::{Flood, Rule};

impl Game {
    /// Moves all the water of one turn, without a stop for orders.
    #[cfg(test)]
    pub(in crate::game) fn move_water(
        &mut self,
        flood: Option<Flood>,
        solver: &mut crate::water::Solver,
    ) -> Result<FloodResult, crate::water::SolverError> {
        let mut water = self.move_slow_water(flood);
        water.play_until(water.phases(), &self.rules, &mut self.land, solver, None)?;
        let peak_cm = water.peak_cm(&self.land);
        Ok(water.finish(&self.rules, &mut self.land, peak_cm))
    }

    /// Moves a turn's slow water, and returns its fast water before the first phase.
    pub(in crate::game) fn move_slow_water(&mut self, flood: Option<Flood>) -> FastWater {
        self.land.shape_cells();
        slow::groundwater(&self.rules, &mut self.land);
        slow::run_off(&mut self.land);
        let discharges = self.run_mills();
        self.land.measure_depths();
        let strength =
            self.nation_ids().map(|nation| self.modified(nation, Rule::DikeStrength, 100)).collect();
        FastWater::on(
            &self.land,
            flood,
            self.rules.season(self.turn.season()).river_percent,
            discharges,
            strength,
        )
    }
}
