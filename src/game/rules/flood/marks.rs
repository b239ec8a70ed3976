//! The marks that water leaves on the land: scour pools, new marsh, and lakes that eat their shores.

use std::collections::BTreeMap;

use super::breach::Wind;
use super::fast::FloodResult;
use crate::game::messages::{Event, Happening};
use crate::game::state::{Dike, DikeGate, Game, Load, Wetness};
use crate::game::types::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::types::{Flood, FloodKind, NationId, Quarter, Season, Severity};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{Soil, Terrain, Waters};

/// Silt settles only where the ground lies no lower than this.
const DEEPEST_SILTING_CM: i32 = -2 * LEVEL_CM;

impl Game {
    pub(in crate::game) fn leave_marks(&mut self, flood: Option<Flood>, water: &FloodResult) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(flood) = flood {
            events.extend(water.breaches.iter().filter_map(|(edge, load)| self.scour(*edge, load)));
            if flood.is_great() {
                events.extend(self.eat_shores(flood));
            }
        }
        if self.turn.season() == Season::Summer {
            events.extend(self.silt_up());
        }
        events
    }

    /// A breach under a great head digs a pool behind it. The dike's line moves round that tile, as gaps to be closed.
    fn scour(&mut self, edge: Edge, load: &Load) -> Option<Event> {
        let (dike, tile) = (*self.land.dikes.get(&edge)?, load.sides(edge)[1]);
        let (plot, side) = (self.land.plots[tile], load.flow.opposite());
        let is_soft = (plot.is_vacant() || plot.farm().is_some()) && plot.channel.is_none();
        let is_inland = self.land.plots.ring(tile) > 0;
        if !(dike.is_breached() && load.head_cm >= self.rules.storms.scour_head_cm && is_soft && is_inland) {
            return None;
        }
        self.land.dikes.remove(&edge);
        for other in Dir::ALL.into_iter().filter(|&other| other != side) {
            let (round, beyond) = (Edge::of(tile, other), self.land.plots[tile.step(other)]);
            if self.land.grounds_cm(round).1 < dike.crest_cm && beyond.pool != Some(other.opposite()) {
                let gap = Dike { stone: false, gate: DikeGate::Closed, ..dike };
                self.land.dikes.entry(round).or_insert(gap);
            }
        }
        self.land.plots[tile].building = None;
        self.land.plots[tile].pool = Some(side);
        self.land.lower_under_water(tile);
        Some(Event { nation: dike.owner, what: Happening::Scoured(tile) })
    }

    /// Whether a great flood's wind would take peat off a tile: it lies open to a lake that no one has drained.
    pub fn is_lee_shore(&self, tile: Pos, from: Quarter) -> bool {
        let (plot, (dx, dy)) = (self.plot(tile), from.upwind());
        let is_lashed = |(side, lake): (Dir, Pos)| {
            let (lake, (x, y)) = (self.plot(lake), side.offset());
            x * dx + y * dy > 0
                && lake.waters == Some(Waters::Lake)
                && !lake.is_dry()
                && self.land.dike(tile, side).is_none_or(Dike::is_breached)
        };
        plot.soil == Soil::Peat
            && (plot.waters, plot.channel) == (None, None)
            && (plot.is_vacant() || plot.farm().is_some())
            && self.land.plots.neighbours(tile).any(is_lashed)
    }

    fn eat_shores(&mut self, flood: Flood) -> Vec<Event> {
        let from = flood.from.unwrap_or(self.prevailing_wind());
        let shores: Vec<Pos> =
            self.land.plots.positions().filter(|&tile| self.is_lee_shore(tile, from)).collect();
        let mut events = Vec::new();
        for tile in shores {
            let plot = &mut self.land.plots[tile];
            plot.sunk_cm += self.rules.storms.shore_loss_cm;
            if Wetness::at_depth(CALM_SEA_CM - plot.ground_cm()) >= Wetness::Flooded {
                (plot.terrain, plot.waters, plot.resource) = (Terrain::Shallow, Some(Waters::Lake), None);
                events.extend(plot.owner().map(|nation| Event { nation, what: Happening::ShoreLost(tile) }));
            }
            self.land.lower_under_water(tile);
        }
        events
    }

    /// Whether silt is raising a tile: shallow sea beside a shore, out of the waves, that no river or port keeps clear.
    pub fn is_silting(&self, tile: Pos) -> bool {
        let (land, plot, storms) = (&self.land, self.plot(tile), &self.rules.storms);
        let is_shore =
            |(side, next): (Dir, Pos)| land.plots[next].ground_cm() >= 0 || land.dike(tile, side).is_some();
        let is_kept_clear = |near: Pos| land.plots.get(near).is_some_and(|it| it.port().is_some());
        let waves_cm = || {
            let level_cm = self.rules.flood(FloodKind::Sea, Severity::TenYear, self.turn).peak_cm;
            let wind =
                Wind { from: self.prevailing_wind(), percent: storms.wind_percent.of(Severity::TenYear) };
            land.waves(&self.rules, tile, level_cm, wind).height_cm
        };
        plot.waters == Some(Waters::Sea)
            && (DEEPEST_SILTING_CM..0).contains(&plot.ground_cm())
            && plot.is_vacant()
            && !plot.once_reclaimed
            && (plot.earthwork, plot.channel) == (0, None)
            && land.plots.ring(tile) > 0
            && land.plots.neighbours(tile).any(is_shore)
            && !tile.within(1).any(is_kept_clear)
            && waves_cm() <= storms.sheltered_wave_cm
    }

    fn silt_up(&mut self) -> Vec<Event> {
        let silting: Vec<Pos> = self.land.plots.positions().filter(|&tile| self.is_silting(tile)).collect();
        let mut grown: BTreeMap<NationId, Vec<Pos>> = BTreeMap::new();
        for tile in silting {
            let plot = &mut self.land.plots[tile];
            let was_marsh = plot.is_wild_marsh();
            plot.sunk_cm -= self.rules.storms.silting_cm_a_year.min(-plot.ground_cm());
            if let Some(owner) = plot.owner().filter(|_| plot.is_wild_marsh() && !was_marsh) {
                grown.entry(owner).or_default().push(tile);
            }
            self.land.reshape(tile);
        }
        grown
            .into_iter()
            .map(|(nation, tiles)| Event { nation, what: Happening::MarshGrown(tiles) })
            .collect()
    }
}
