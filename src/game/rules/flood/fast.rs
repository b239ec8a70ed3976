//! Fast water: a few hours of tide, river and surge, played out by the solver in phases.

use serde::{Deserialize, Serialize};

use super::breach::Strain;
use super::frame::WaterFrame;
use super::mills::Discharge;
use super::physics::physics;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Land, Wetness, channel_cells};
use crate::game::types::scale::{
    CALM_SEA_CM, LEVEL_CM, TIDE_CM, TILE_CELLS, cell_in, side_cell, tile_volume, units,
};
use crate::game::types::{Flood, FloodKind, percent_of};
use crate::grid::{Edge, Grid, Pos};
use crate::water::{Area, Forcing, Sea, Solver, SolverError, Source};

const PASSES_A_PHASE: u32 = 48;

/// One tide, in per cent of its height, at the start of each phase and at the end of the last.
const TIDE: [i32; 13] = [0, -50, -87, -100, -87, -50, 0, 50, 87, 100, 87, 50, 0];

/// A flood rises, stands and ebbs, in per cent of its peak.
const FLOOD_WAVE: [i32; 37] = [
    0, 5, 14, 26, 40, 54, 67, 78, 87, 93, 97, 99, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 98, 94,
    87, 78, 67, 55, 43, 32, 23, 15, 9, 5, 2, 0, 0,
];

/// A river flood also holds up the sea at its mouth, by this share of its height.
const ESTUARY_PERCENT: i32 = 35;

/// What drives one turn's fast water.
pub struct Conditions {
    pub flood: Option<Flood>,
    pub river_percent: i32,
    pub discharges: Vec<Discharge>,
    /// How well each nation's dikes hold, in per cent.
    pub strength: Vec<i32>,
}

/// What one turn's fast water did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FloodResult {
    /// Each tile's depth before the passes.
    pub before_cm: Grid<i32>,
    /// Each tile's greatest depth.
    pub peak_cm: Grid<i32>,
    /// Each cell's greatest depth, in the solver's units.
    pub cell_peaks: Grid<i32>,
    /// The tiles that were dry and went under, in order. Only a flood tracks them.
    pub gone_under: Vec<Pos>,
    /// The dikes that gave way, in order.
    pub breaches: Vec<Edge>,
    /// The dikes that water ran over.
    pub overtopped: Vec<Edge>,
    /// The water before the first phase and after each, if it was recorded.
    pub frames: Vec<WaterFrame>,
}

pub(super) fn play(
    rules: &Ruleset,
    land: &mut Land,
    season: &Conditions,
    solver: &mut Solver,
    record: bool,
) -> Result<FloodResult, SolverError> {
    land.measure_depths();
    let before_cm = land.plots.map(|plot| plot.depth_cm);
    let mut cell_peaks = land.field.depth.clone();
    let mut strain = Strain::default();
    let mut still_dry: Vec<Pos> =
        land.plots.iter().filter(|(_, plot)| plot.is_dry()).map(|(tile, _)| tile).collect();
    let mut gone_under = Vec::new();
    let mut frames = Vec::from_iter(record.then(|| WaterFrame::of(land, CALM_SEA_CM, Vec::new())));
    let physics = physics();
    for phase in 0..season.phases() {
        let forcing = season.forcing(rules, land, phase);
        land.ledger += solver.run(&mut land.field, &physics, &forcing, PASSES_A_PHASE)?;
        for (peak, &depth) in cell_peaks.values_mut().iter_mut().zip(land.field.depth.values()) {
            *peak = depth.max(*peak);
        }
        strain.bear(rules, land, &season.strength);
        if season.flood.is_some() {
            let is_under =
                |tile: &mut Pos| Wetness::at_depth(land.median_cm(*tile, &cell_peaks)) != Wetness::Dry;
            gone_under.extend(still_dry.extract_if(.., is_under));
        }
        if record {
            let (sea_cm, outfall_cm) = season.levels_cm(phase + 1);
            frames.push(WaterFrame::of(land, sea_cm.max(outfall_cm), strain.breaches.clone()));
        }
    }
    if season.flood.is_some() {
        strain.leave_marks(rules, land);
    }
    land.measure_depths();
    let peak_cm =
        Grid::from_fn(before_cm.width(), before_cm.height(), |tile| land.median_cm(tile, &cell_peaks));
    let overtopped = strain.overtopped.into_iter().collect();
    Ok(FloodResult {
        before_cm,
        peak_cm,
        cell_peaks,
        gone_under,
        breaches: strain.breaches,
        overtopped,
        frames,
    })
}

impl Conditions {
    fn phases(&self) -> usize {
        if self.flood.is_some() { FLOOD_WAVE.len() - 1 } else { TIDE.len() - 1 }
    }

    /// The level of the sea and of the rivers' outfalls at the start of a phase.
    fn levels_cm(&self, phase: usize) -> (i32, i32) {
        let Some(flood) = self.flood else {
            return (CALM_SEA_CM + percent_of(TIDE_CM, TIDE[phase]), CALM_SEA_CM);
        };
        let rise_cm = percent_of(flood.peak_cm - CALM_SEA_CM, FLOOD_WAVE[phase]);
        match flood.kind {
            FloodKind::Sea => (CALM_SEA_CM + rise_cm, CALM_SEA_CM),
            FloodKind::River => (CALM_SEA_CM + percent_of(rise_cm, ESTUARY_PERCENT), CALM_SEA_CM + rise_cm),
        }
    }

    fn forcing(&self, rules: &Ruleset, land: &Land, phase: usize) -> Forcing {
        let ((sea, outfall), (next_sea, next_outfall)) = (self.levels_cm(phase), self.levels_cm(phase + 1));
        let ramp = |from_cm, to_cm| Sea::new(units(from_cm), units(to_cm) - units(from_cm), PASSES_A_PHASE);
        let mut sources = self.river_sources(rules, land, phase);
        sources.extend(self.discharges.iter().filter_map(|discharge| mill_source(discharge, phase)));
        Forcing { seas: vec![ramp(sea, next_sea), ramp(outfall, next_outfall)], sources, pumps: Vec::new() }
    }

    /// A river is fed at its source; in flood, swollen brooks feed it all along.
    fn river_sources(&self, rules: &Ruleset, land: &Land, phase: usize) -> Vec<Source> {
        let floods = &rules.floods;
        let calm = tile_volume(floods.calm_river_tile_cm) * i64::from(self.river_percent)
            / 100
            / (TIDE.len() - 1) as i64;
        let swollen = self.flood.filter(|flood| flood.kind == FloodKind::River).map(|flood| {
            let whole = units(floods.river_tile_cm.of(flood.severity));
            let depth =
                i64::from(whole) * i64::from(FLOOD_WAVE[phase]) / i64::from(FLOOD_WAVE.iter().sum::<i32>());
            (depth as i32, flood.peak_cm)
        });
        let mut sources = Vec::new();
        for (tile, plot) in land.plots.iter().filter(|(_, plot)| plot.has_river()) {
            let Some(channel) = plot.channel else { continue };
            if channel.upstream.is_none() {
                sources.push(Source::new(
                    Area::cell(channel_cells(tile, channel)[0]),
                    calm as i32,
                    PASSES_A_PHASE,
                ));
            }
            if let Some((depth, peak_cm)) = swollen {
                // The brooks back up at the flood's peak. Else a long river between dikes would top any crest.
                let highest = units(peak_cm.max(plot.ground_cm() + LEVEL_CM));
                let depth = depth.min(highest - land.field.level(channel_cells(tile, channel)[0])).max(0);
                let whole_tile =
                    Area { first: cell_in(tile, 0, 0), last: cell_in(tile, TILE_CELLS - 1, TILE_CELLS - 1) };
                sources.push(Source::new(whole_tile, depth, PASSES_A_PHASE));
            }
        }
        sources
    }
}

/// A mill empties over the first half of a calm turn, so that its water has spread by the end.
fn mill_source(discharge: &Discharge, phase: usize) -> Option<Source> {
    const PHASES: usize = TIDE.len() / 2;
    let (target, side) = (discharge.mill.step(discharge.outlet), discharge.outlet.opposite());
    let area = Area { first: side_cell(target, side, 0), last: side_cell(target, side, TILE_CELLS - 1) };
    let depth = discharge.volume / i64::from(TILE_CELLS) / PHASES as i64;
    (phase < PHASES).then(|| Source::new(area, depth as i32, PASSES_A_PHASE))
}
