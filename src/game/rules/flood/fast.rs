//! Fast water: a few hours of tide, river and surge, played out by the solver in phases.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::breach::Wind;
use super::forcing::PASSES_A_PHASE;
use super::frame::WaterFrame;
use super::physics::physics;
use super::slow;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Discharge, FastWater, Land, Load, Wetness};
use crate::game::types::{Flood, percent_of};
use crate::grid::{Edge, Grid, Pos};
use crate::water::{Solver, SolverError};

/// What one turn's fast water did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloodResult {
    /// Each tile's depth before the passes.
    pub before_cm: Grid<i32>,
    /// Each tile's greatest depth.
    pub peak_cm: Grid<i32>,
    /// The tiles that were dry and went under, in order. Only a flood tracks them.
    pub gone_under: Vec<Pos>,
    /// The dikes that gave way, in order, each with the load that broke it.
    pub breaches: Vec<(Edge, Load)>,
    /// The dikes that water or waves ran over.
    pub overtopped: Vec<Edge>,
    /// The highest load on each dike.
    pub loads: BTreeMap<Edge, Load>,
    /// The dikes that gave way under a crew.
    pub lost_posts: Vec<Edge>,
}

impl FastWater {
    /// Before its first phase.
    pub(super) fn on(
        land: &Land,
        flood: Option<Flood>,
        river_percent: i32,
        discharges: Vec<Discharge>,
        strength: Vec<i32>,
    ) -> Self {
        Self {
            flood,
            river_percent,
            discharges,
            strength,
            phase: 0,
            before_cm: land.plots.map(|plot| plot.depth_cm),
            cell_peaks: land.field.depth.clone(),
            still_dry: land.plots.positions().filter(|&tile| land.plots[tile].is_dry()).collect(),
            gone_under: Vec::new(),
            strain: Default::default(),
        }
    }

    /// Plays on until `phase` phases are done. With `record`, returns the water as it stood and after each phase.
    pub(in crate::game) fn play_until(
        &mut self,
        phase: usize,
        rules: &Ruleset,
        land: &mut Land,
        solver: &mut Solver,
        record: bool,
    ) -> Result<Vec<WaterFrame>, SolverError> {
        let mut frames = Vec::from_iter(record.then(|| self.frame(land)));
        let physics = physics();
        self.slope_rim(rules, land, true);
        while self.phase < phase {
            let forcing = self.forcing(rules, land);
            land.ledger += solver.run(&mut land.field, &physics, &forcing, PASSES_A_PHASE)?;
            self.phase += 1;
            for (peak, &depth) in self.cell_peaks.values_mut().iter_mut().zip(land.field.depth.values()) {
                *peak = depth.max(*peak);
            }
            self.strain.bear(rules, land, &self.strength, self.wind(rules));
            if self.flood.is_some() {
                let is_under = |tile: &mut Pos| {
                    Wetness::at_depth(land.median_cm(*tile, &self.cell_peaks)) != Wetness::Dry
                };
                self.gone_under.extend(self.still_dry.extract_if(.., is_under));
            }
            frames.extend(record.then(|| self.frame(land)));
        }
        self.slope_rim(rules, land, false);
        land.measure_depths();
        Ok(frames)
    }

    fn wind(&self, rules: &Ruleset) -> Option<Wind> {
        let flood = self.flood?;
        let percent = percent_of(rules.storms.wind_percent.of(flood.severity), self.stage_percent());
        Some(Wind { from: flood.from?, percent })
    }

    fn frame(&self, land: &Land) -> WaterFrame {
        let broken = self.strain.breaches.iter().map(|breach| &breach.0).chain(&self.strain.cuts);
        let still_open = broken.copied().filter(|edge| land.dikes[edge].is_breached());
        WaterFrame::of(land, self.gauge_cm(), still_open.collect())
    }

    /// Each tile's greatest depth so far.
    pub(super) fn peak_cm(&self, land: &Land) -> Grid<i32> {
        Grid::from_fn(land.plots.width(), land.plots.height(), |tile| land.median_cm(tile, &self.cell_peaks))
    }

    /// Ends the fast water after its last phase.
    pub(in crate::game) fn finish(self, rules: &Ruleset, land: &mut Land) -> FloodResult {
        let peak_cm = self.peak_cm(land);
        match self.flood {
            Some(_) => self.strain.pound(rules, land),
            // A flood is left standing for the players to see. A mere tide is not, or its slosh would make tiles flicker.
            None => slow::run_off(land),
        }
        FloodResult {
            before_cm: self.before_cm,
            peak_cm,
            gone_under: self.gone_under,
            breaches: self.strain.breaches,
            overtopped: self.strain.overtopped.into_iter().collect(),
            loads: self.strain.loads,
            lost_posts: Vec::new(),
        }
    }
}
