//! Fast water: a few hours of tide, river and surge, from its start to what it has done.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::breach::Wind;
use super::slow;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Discharge, FastWater, Land, Load};
use crate::game::types::scale::centimetres;
use crate::game::types::{Flood, percent_of};
use crate::grid::{Edge, Grid, Pos};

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
            cell_peaks: Arc::new(land.bare_field().depth),
            still_dry: land.plots.positions().filter(|&tile| land.plots[tile].is_dry()).collect(),
            gone_under: Vec::new(),
            strain: Default::default(),
        }
    }

    pub(super) fn wind(&self, rules: &Ruleset) -> Option<Wind> {
        let flood = self.flood?;
        let percent = percent_of(rules.storms.wind_percent.of(flood.severity), self.stage_percent());
        Some(Wind { from: flood.from?, percent })
    }

    /// Each tile's greatest depth so far.
    pub(in crate::game) fn peak_cm(&self, land: &Land) -> Grid<i32> {
        land.medians(|cell| self.cell_peaks[cell]).map(|&peak| centimetres(peak))
    }

    /// Ends the fast water after its last phase, given each tile's greatest depth.
    pub(in crate::game) fn finish(self, rules: &Ruleset, land: &mut Land, peak_cm: Grid<i32>) -> FloodResult {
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
