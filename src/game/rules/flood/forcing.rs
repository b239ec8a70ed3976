//! What drives the fast water in each phase: the sea at the map's rim, the rivers and the mills.

use super::physics::{passes_a_phase, physics};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Discharge, FastWater, Land, SEA, spring};
use crate::game::types::scale::{CALM_SEA_CM, Detail, TIDE_CM, TILE_SIZE_M, tile_volume, units};
use crate::game::types::{FloodKind, percent_of};
use crate::grid::Pos;
use crate::mapgen::Waters;
use crate::water::{CellKind, Drive, Field, METRE, Sea, Source};

/// One tide, in per cent of its height, at the start of each phase and at the end of the last.
const TIDE: [i32; 13] = [0, -50, -87, -100, -87, -50, 0, 50, 87, 100, 87, 50, 0];

/// A flood rises, stands and ebbs, in per cent of its peak.
const FLOOD_WAVE: [i32; 37] = [
    0, 5, 14, 26, 40, 54, 67, 78, 87, 93, 97, 99, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 98, 94,
    87, 78, 67, 55, 43, 32, 23, 15, 9, 5, 2, 0, 0,
];

pub(super) const FLOOD_PHASES: usize = FLOOD_WAVE.len() - 1;

/// The phases after which a great flood stops: as it rises, as it reaches its peak, and halfway through that.
pub(in crate::game) const WATCH_PHASES: [usize; 3] = [5, 12, 17];

/// A river flood also holds up the sea at its mouth, by this share of its height.
const ESTUARY_PERCENT: i32 = 35;

/// The seas of the calm rim and of the outfalls come first. Then there is one for each per cent of a surge.
const FIRST_SLOPING_SEA: i32 = 2;

impl FastWater {
    pub(in crate::game) fn phases(&self) -> usize {
        if self.flood.is_some() { FLOOD_PHASES } else { TIDE.len() - 1 }
    }

    /// How much of its strength a flood has now, in per cent.
    pub(super) fn stage_percent(&self) -> i32 {
        FLOOD_WAVE[self.phase]
    }

    /// The level of the sea to windward, or in a river flood of the outfalls.
    pub(super) fn gauge_cm(&self) -> i32 {
        let (sea_cm, outfall_cm) = self.levels_cm(self.phase);
        if self.flood.is_some() { sea_cm.max(outfall_cm) } else { sea_cm }
    }

    /// The level of the sea to windward and of the rivers' outfalls at the start of a phase.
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

    /// The land's field, with each cell of the rim held to the sea of its own share of a storm's surge.
    pub(super) fn field(&self, rules: &Ruleset, land: &Land) -> Field {
        let mut field = land.field();
        let Some(from) = self.flood.and_then(|flood| flood.from) else { return field };
        for (cell, _) in land.held_cells().into_iter().filter(|&(_, kind)| kind == SEA) {
            let sea = FIRST_SLOPING_SEA + land.surge_percent(rules, from, land.detail.tile_of(cell));
            field.set_kind(cell, CellKind::Sea(sea as u16));
        }
        field
    }

    /// What drives the next phase.
    pub(super) fn drive(&self, rules: &Ruleset, land: &Land) -> Drive {
        let passes = passes_a_phase(land.detail);
        let [(sea, outfall), (next_sea, next_outfall)] = [0, 1].map(|on| self.levels_cm(self.phase + on));
        let ramp = |from_cm, to_cm| Sea::new(units(from_cm), units(to_cm) - units(from_cm), passes);
        let mut seas = vec![ramp(sea, next_sea), ramp(outfall, next_outfall)];
        if self.flood.is_some_and(|flood| flood.from.is_some()) {
            let share = |level_cm, percent| CALM_SEA_CM + percent_of(level_cm - CALM_SEA_CM, percent);
            seas.extend((0..=100).map(|percent| ramp(share(sea, percent), share(next_sea, percent))));
        }
        let mut sources = self.river_sources(rules, land);
        sources.extend(
            self.discharges.iter().filter_map(|discharge| mill_source(land.detail, discharge, self.phase)),
        );
        Drive { seas, sources }
    }

    /// A river is fed at its source. In flood, the discharge from upstream comes in there, and brooks add to it on its way.
    fn river_sources(&self, rules: &Ruleset, land: &Land) -> Vec<Source> {
        let floods = &rules.floods;
        let calm = tile_volume(floods.calm_river_tile_cm) * i64::from(self.river_percent)
            / 100
            / (TIDE.len() - 1) as i64;
        let flood = self.flood.filter(|flood| flood.kind == FloodKind::River);
        let mut sources = Vec::new();
        for (tile, plot) in land.plots.iter().filter(|(_, plot)| plot.waters != Some(Waters::Sea)) {
            let Some(channel) = plot.channel else { continue };
            if channel.upstream.is_none() && plot.has_river() {
                sources.push(Source::new(
                    spring(land.detail, tile, channel),
                    calm as i32,
                    passes_a_phase(land.detail),
                ));
            }
            let Some(flood) = flood else { continue };
            // In a view, a river begins where it comes out of the fog.
            let above = channel.upstream.and_then(|side| land.plots.get(tile.step(side))?.channel);
            let m3s = match above {
                None => rules.discharge_m3s(flood),
                Some(_) => floods.brook_m3s_a_metre * (flood.peak_cm - CALM_SEA_CM).max(0) / 100,
            };
            sources.push(tile_source(land.detail, tile, percent_of(m3s, self.stage_percent())));
        }
        sources
    }
}

/// A discharge that is spread over a tile.
fn tile_source(detail: Detail, tile: Pos, m3s: i32) -> Source {
    let volume_m3 = f64::from(m3s) * physics(detail).dt_s() * f64::from(passes_a_phase(detail));
    let depth = volume_m3 / (TILE_SIZE_M * TILE_SIZE_M) * f64::from(METRE);
    Source::new(detail.area_of(tile), depth as i32, passes_a_phase(detail))
}

/// A mill empties over the first half of a calm turn, so that its water has spread by the end.
fn mill_source(detail: Detail, discharge: &Discharge, phase: usize) -> Option<Source> {
    const PHASES: usize = TIDE.len() / 2;
    let area = detail.side_of(discharge.mill.step(discharge.outlet), discharge.outlet.opposite());
    let depth =
        discharge.volume * i64::from(detail.split()) / i64::from(Detail::Coarse.cells()) / PHASES as i64;
    (phase < PHASES).then(|| Source::new(area, depth as i32, passes_a_phase(detail)))
}
