//! A flood that has passed, played again with some dikes left out.
//!
//! It is played in coarse cells at any detail, since only the difference that the dikes make is wanted.

use std::collections::BTreeSet;

use super::forcing::WATCH_PHASES;
use crate::game::ruleset::Ruleset;
use crate::game::state::{FastWater, Land, StormOrder};
use crate::game::types::NationId;
use crate::grid::{Edge, Grid};
use crate::water::{Solver, SolverChoice, SolverError};

/// All that a flood's course depended on.
pub(in crate::game) struct Rerun {
    land: Land,
    water: FastWater,
    orders: Vec<(NationId, u8, StormOrder)>,
}

impl Rerun {
    /// From the land before a flood, its water at any phase, and the orders of its watches.
    pub fn new(land: Land, water: &FastWater, orders: Vec<(NationId, u8, StormOrder)>) -> Self {
        let water = FastWater::on(
            &land,
            water.flood,
            water.river_percent,
            water.discharges.clone(),
            water.strength.clone(),
        );
        Self { land, water, orders }
    }

    /// Each tile's greatest depth, had some dikes not been there. With none left out, it is the flood as it was at the
    /// coarse detail.
    pub fn peaks_without(
        &self,
        rules: &Ruleset,
        left_out: &BTreeSet<Edge>,
    ) -> Result<Grid<i32>, SolverError> {
        let (mut land, mut water) = (self.land.clone(), self.water.clone());
        let mut solver = Solver::new(SolverChoice::Cpu, false)?;
        land.dikes.retain(|edge, _| !left_out.contains(edge));
        for (number, phase) in
            (1..).zip(WATCH_PHASES).filter(|it| self.orders.iter().any(|order| order.1 == it.0))
        {
            water.play_until(phase, rules, &mut land, &mut solver, None)?;
            self.orders.iter().filter(|it| it.1 == number).for_each(|it| land.obey(rules, it.2));
        }
        water.play_until(water.phases(), rules, &mut land, &mut solver, None)?;
        Ok(water.peak_cm(&land))
    }
}
