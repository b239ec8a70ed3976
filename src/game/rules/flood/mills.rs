//! Windmills: each draws on the whole of its basin, as if through ditches, and lifts the water to one neighbour.

use crate::game::ruleset::Ruleset;
use crate::game::state::{Basin, Building, Cell, Discharge, Game, Land, Mill};
use crate::game::types::scale::{CALM_SEA_CM, tile_volume, units};
use crate::game::types::{Knack, Rule, WorkId, percent_of};
use crate::grid::{Dir, Pos};

/// What a mill can do where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MillWork {
    /// It drains these tiles, down to a level that its lift allows.
    Pumping { basin: Vec<Pos>, lowest_cm: i32 },
    /// The sea comes back in along this way.
    Open { way: Vec<Pos> },
    /// It pumps into its own basin.
    Circular { basin: Vec<Pos> },
}

impl Land {
    /// What `mill` does, or would do, on a tile.
    pub fn mill_work(&self, rules: &Ruleset, tile: Pos, mill: Mill) -> MillWork {
        let target = tile.step(mill.outlet);
        match self.basin(tile) {
            Basin::Open(way) => MillWork::Open { way },
            Basin::Closed(basin) if basin.contains(&target) || !self.plots.contains(target) => {
                MillWork::Circular { basin }
            }
            Basin::Closed(basin) => MillWork::Pumping { basin, lowest_cm: self.lowest_cm(rules, tile, mill) },
        }
    }

    /// The lowest level from which a mill can lift water to its outlet.
    fn lowest_cm(&self, rules: &Ruleset, tile: Pos, mill: Mill) -> i32 {
        self.discharge_level_cm(tile.step(mill.outlet)) - self.lift_cm(rules, tile, mill.kind)
    }

    /// How high a mill of a kind lifts on a tile.
    pub fn lift_cm(&self, rules: &Ruleset, tile: Pos, kind: WorkId) -> i32 {
        rules.work(kind).lift_cm + self.mill_help(rules, tile).1
    }

    /// What it pumps there in a turn of average wind, before its nation's modifiers.
    pub fn pump_tile_cm(&self, rules: &Ruleset, tile: Pos, kind: WorkId) -> i32 {
        percent_of(rules.work(kind).pump_tile_cm, 100 + self.mill_help(rules, tile).0)
    }

    /// How high a mill must lift its water to be rid of it on a tile.
    fn discharge_level_cm(&self, tile: Pos) -> i32 {
        match self.plots[tile].channel {
            Some(channel) if self.plots[tile].has_river() => CALM_SEA_CM.max(channel.bed_cm),
            _ => self.plots[tile].surface_cm(),
        }
    }

    /// Lowers the water over `basin` evenly, by at most `volume` and not below `lowest`. Returns what it took.
    fn draw_down(&mut self, basin: &[Pos], lowest: i32, volume: i64) -> i64 {
        let is_drained = |tile: &&Pos| !self.plots[**tile].has_river() || !self.plots[**tile].is_dry();
        let tiles = Vec::from_iter(basin.iter().filter(is_drained).copied());
        let cells = tiles.iter().map(|&tile| self.cells_of(tile));
        let mut wet = Vec::new();
        cells.for_each(|cells| {
            wet.extend(cells.iter().filter(|cell| cell.depth > 0 && cell.level() > lowest).copied())
        });
        let above = |cell: &Cell, level: i32| (cell.level() - level).clamp(0, cell.depth);
        let volume_above = |level: i32| wet.iter().map(|cell| i64::from(above(cell, level))).sum::<i64>();
        let cells_a_coarse_one = i64::from(self.detail.split().pow(2));
        let (mut low, mut high) = (lowest, wet.iter().map(Cell::level).max().unwrap_or(lowest));
        while low < high {
            let level = low + (high - low) / 2;
            if volume_above(level) > volume * cells_a_coarse_one {
                low = level + 1;
            } else {
                high = level;
            }
        }
        for tile in tiles {
            self.change_cells(tile, |cell| cell.depth -= above(cell, low));
        }
        basin.iter().for_each(|&tile| self.measure_depth(tile));
        volume_above(low) / cells_a_coarse_one
    }
}

/// The best side for a mill on `tile` to pump to: out of its basin, within its lift, away from any ring in which
/// people live or work, over a dike, and onto water, open water rather than another polder's.
pub fn best_outlet(rules: &Ruleset, land: &Land, tile: Pos) -> Dir {
    let basin = match land.basin(tile) {
        Basin::Closed(basin) => basin,
        Basin::Open(_) => Vec::new(),
    };
    let rank = |&(side, next): &(Dir, Pos)| {
        let plot = &land.plots[next];
        let is_water = !plot.is_dry() || plot.has_river();
        let beyond_lift_cm = land.discharge_level_cm(next)
            - land.lift_cm(rules, tile, WorkId::WINDMILL)
            - land.plots[tile].ground_cm();
        let ring = match land.basin(next) {
            Basin::Closed(tiles) => Some(tiles),
            Basin::Open(_) => None,
        };
        let would_drown = |&tile: &Pos| {
            let plot = &land.plots[tile];
            plot.is_dry() && (plot.settled || plot.farm().is_some())
        };
        (
            basin.contains(&next),
            beyond_lift_cm.max(0),
            !is_water && ring.iter().flatten().any(would_drown),
            land.dike(tile, side).is_none(),
            !is_water,
            ring.is_some(),
            plot.building.is_some(),
            plot.ground_cm(),
        )
    };
    land.plots.neighbours(tile).min_by_key(rank).map_or(Dir::North, |(side, _)| side)
}

impl Game {
    /// What a mill can pump in this turn's wind, in tile-centimetres.
    pub fn mill_power(&self, tile: Pos, mill: Mill) -> i32 {
        match self.land.plots[tile].owner() {
            Some(nation) if !mill.wrecked && !self.outlook.ice => {
                let wind_percent = self.outlook.wind_percent.max(self.knack(nation, Knack::LeastWindPercent));
                let power = percent_of(self.land.pump_tile_cm(&self.rules, tile, mill.kind), wind_percent);
                self.modified_at(nation, &[tile], Rule::MillPower, power)
            }
            _ => 0,
        }
    }

    /// Lets every mill draw its water, which the fast passes then discharge.
    pub(super) fn run_mills(&mut self) -> Vec<Discharge> {
        let plots = &self.land.plots;
        let mills: Vec<(Pos, Mill)> =
            plots.iter().filter_map(|(tile, plot)| Some((tile, plot.mill()?))).collect();
        // The basins are those of the water as it stood before any mill ran.
        let work: Vec<MillWork> =
            mills.iter().map(|&(tile, mill)| self.land.mill_work(&self.rules, tile, mill)).collect();
        // A chain runs from its outer end inward, so that each mill has made room before the next one lifts.
        let places = places_in_chains(&mills, &work);
        let mut in_order = Vec::from_iter(places.into_iter().zip(mills.into_iter().zip(work)));
        in_order.sort_by_key(|&(place, _)| place);
        let (mills, work): (Vec<_>, Vec<_>) = in_order.into_iter().map(|(_, it)| it).unzip();
        let mut lifts = Vec::new();
        for (&(tile, mill), work) in mills.iter().zip(work) {
            let power = tile_volume(self.mill_power(tile, mill));
            let (basin, lifted) = match work {
                MillWork::Pumping { basin, .. } => {
                    let lifted = self.land.draw_down(
                        &basin,
                        units(self.land.lowest_cm(&self.rules, tile, mill)),
                        power,
                    );
                    (basin, lifted)
                }
                MillWork::Open { .. } | MillWork::Circular { .. } => (Vec::new(), 0),
            };
            lifts.push(Lift { basin, target: tile.step(mill.outlet), power, lifted, handed_on: 0 });
        }
        hand_on(&mut lifts);
        let mut discharges = Vec::new();
        for ((tile, mill), lift) in mills.into_iter().zip(lifts) {
            let pumped_tile_cm = (lift.lifted / tile_volume(1)) as i32;
            self.land.plots[tile].building = Some(Building::Mill(Mill { pumped_tile_cm, ..mill }));
            let volume = lift.lifted - lift.handed_on;
            discharges.extend((volume > 0).then_some(Discharge { mill: tile, outlet: mill.outlet, volume }));
        }
        discharges
    }
}

/// For each mill, how many more lift its water before it is out. A circle of mills counts as the longest chain.
fn places_in_chains(mills: &[(Pos, Mill)], work: &[MillWork]) -> Vec<u32> {
    const LONGEST_CHAIN: u32 = 8;
    let takers = |&(tile, mill): &(Pos, Mill)| {
        let takes = |&other: &usize| matches!(&work[other], MillWork::Pumping { basin, .. } if basin.contains(&tile.step(mill.outlet)));
        (0..mills.len()).filter(takes).collect()
    };
    let takers: Vec<Vec<usize>> = mills.iter().map(takers).collect();
    (0..LONGEST_CHAIN).fold(vec![0; mills.len()], |places, _| {
        let place = |takers: &Vec<usize>| takers.iter().map(|&it| places[it] + 1).min().unwrap_or(0);
        takers.iter().map(place).collect()
    })
}

/// One mill's work in one turn.
struct Lift {
    basin: Vec<Pos>,
    target: Pos,
    power: i64,
    lifted: i64,
    /// The part of what it lifted that the next mill of a chain took over.
    handed_on: i64,
}

/// Lets each mill that has power left lift on what is pumped into its basin, which would else stand there all season.
fn hand_on(lifts: &mut [Lift]) {
    for lower in (0..lifts.len()).rev() {
        let (others, [lower, ..]) = lifts.split_at_mut(lower) else { continue };
        for upper in others.iter_mut().filter(|upper| upper.basin.contains(&lower.target)) {
            let volume = (lower.lifted - lower.handed_on).min(upper.power - upper.lifted);
            lower.handed_on += volume;
            upper.lifted += volume;
        }
    }
}
