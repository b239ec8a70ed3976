//! Turns works in metres and seconds into the solver's batches: a time step, a number of passes and their forcing.
//!
//! A batch depends only on the scene and on integers that every solver reports alike, so all take the same steps.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::governor::Governor;
use crate::grid::{Edge, Pos};
use crate::lab::limits::{to_height, to_metres};
use crate::lab::raster::{Block, Frame};
use crate::lab::scene::{Mill, Sea, Series, Setup, SupplyKind, Works, outlet};
use crate::lab::units::HOUR_S;
use crate::water::{self, Area, CellKind, Field, Forcing, METRE, Physics, Pump, Scheme, Source};

/// The depths that the time step is chosen for lie this factor apart, so that it seldom changes.
const RUNG: f64 = 1.125;
/// Room for water that gathers in a hollow during a batch.
const HEADROOM: f64 = 1.03;
/// A run has about this many batches or more, if it has passes enough. Each is a point of a gauge's curve.
const BATCHES: f64 = 1000.0;
/// From this many cells on, the solvers' speed matters more than short batches.
const LARGE_GRID: usize = 1 << 18;
/// The lunar tide: 12 h 25 min.
const TIDE_PERIOD_S: f64 = 44_714.0;
/// How fast the sea follows the weather's sliders, in m/s. At once, it would arrive as a bore.
const SEA_RISE: f64 = 3.0 / HOUR_S;
/// From mm/h to m/s.
const MM_AN_HOUR: f64 = 0.001 / HOUR_S;

/// Passes that share a time step and their forcing.
#[derive(Clone, Debug)]
pub struct Batch {
    /// The time step and the friction.
    pub physics: Physics,
    /// What acts on the water.
    pub forcing: Forcing,
    /// How many.
    pub passes: u32,
    /// The time after the last.
    pub end_s: f64,
}

/// A stretch of time.
#[derive(Clone, Copy)]
struct Span {
    from_s: f64,
    to_s: f64,
}

/// A source or a sink, with its rate in the form that all kinds share.
#[derive(Clone)]
struct Feed {
    areas: Vec<Area>,
    is_sink: bool,
    series: Series,
    /// What the weather adds to the series.
    extra: f64,
    /// How fast one unit of the series deepens each cell, in m/s.
    deepening: f64,
}

impl Feed {
    /// The depth that it adds to each of its cells.
    fn depth_m(&self, Span { from_s, to_s }: Span) -> f64 {
        (self.series.integral(from_s, to_s) + self.extra * (to_s - from_s)) * self.deepening
    }
}

/// Plans one batch after another.
#[derive(Clone, Default)]
pub struct Drive {
    feeds: Vec<Feed>,
    /// The lowest bed of each sea.
    sea_beds_m: Vec<f64>,
    pub memory: Memory,
}

/// What one batch leaves for the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Memory {
    /// For each feed, the part of a unit that has not fallen yet.
    carries: Vec<u32>,
    /// For each mill, the fraction of a unit a pass that earlier batches rounded away, times their passes.
    mill_arrears: Vec<f64>,
    /// How far the weather has raised the seas.
    sea_offset_m: f64,
    /// The depth for which the last time step was chosen.
    rung_m: f64,
    pub governor: Governor,
}

impl Drive {
    /// Takes stock of the works, at the start and after each edit.
    pub fn survey(&mut self, works: &Works, field: &Field, frame: &Frame) {
        let weather = works.weather;
        let feeds = works.supplies.iter().map(|supply| {
            let (areas, series) =
                (supply.region.blocks().iter().map(area_of).collect(), supply.series.clone());
            let is_sink = supply.kind == SupplyKind::Infiltration;
            if supply.kind != SupplyKind::Inflow {
                return Feed { areas, is_sink, series, extra: 0.0, deepening: MM_AN_HOUR };
            }
            let cells = supply.region.cells().filter(|&pos| field.kind(pos) == CellKind::Land).count();
            let deepening = 1.0 / (cells.max(1) as f64 * frame.cell_m * frame.cell_m);
            Feed { areas, is_sink, series, extra: weather.river, deepening }
        });
        let rain = (weather.rain > 0.0).then(|| Feed {
            areas: vec![Area::EVERYWHERE],
            is_sink: false,
            series: Series::constant(0.0),
            extra: weather.rain,
            deepening: MM_AN_HOUR,
        });
        self.feeds = feeds.chain(rain).collect();
        self.memory.carries.resize(self.feeds.len(), 0);
        let lowest_bed = |sea: &Sea| {
            let cells = sea.region.cells();
            let beds =
                cells.filter(|&pos| matches!(field.kind(pos), CellKind::Sea(_))).map(|pos| field.bed[pos]);
            beds.min().map_or(f64::INFINITY, to_metres)
        };
        self.sea_beds_m = works.seas.iter().map(lowest_bed).collect();
        self.memory.mill_arrears.resize(works.mills.len(), 0.0);
    }

    /// The batch that starts at `now_s`. It ends exactly at `stop_s`, or well before it.
    pub fn next(&mut self, setup: &Setup, works: &Works, now_s: f64, stop_s: f64, deepest: i32) -> Batch {
        let cell_m = setup.frame.cell_m;
        let mut passes = self.choose_step(setup, works, now_s, to_metres(deepest));
        let mut dt_s = Physics::stable_dt(cell_m, self.memory.rung_m);
        if setup.scheme == Scheme::Full {
            let limit;
            (passes, limit) = self.memory.governor.plan(passes, cell_m / (4.0 * dt_s));
            dt_s = dt_s.min(cell_m / (4.0 * limit));
        }
        let passes_until = |time_s: f64| (time_s - now_s) / dt_s;

        // Within a batch each series is one straight line, but for a single pass across each knot.
        let every_series = (self.feeds.iter().map(|feed| &feed.series))
            .chain(works.seas.iter().map(|sea| &sea.series))
            .chain(works.mills.iter().map(|mill| &mill.series));
        for knot_s in
            every_series.filter_map(|series| series.next_knot(now_s)).filter(|&knot_s| knot_s < stop_s)
        {
            passes = passes.min(passes_until(knot_s) as u32).max(1);
        }
        // The odd end is spread over all the last passes, since one very short step would lose the velocities.
        let left = passes_until(stop_s).ceil().max(1.0);
        let is_last = left <= f64::from(passes);
        if left <= 2.0 * f64::from(passes) + 8.0 {
            dt_s = (stop_s - now_s) / left;
            passes = passes.min(left as u32);
        }
        let span =
            Span { from_s: now_s, to_s: if is_last { stop_s } else { now_s + f64::from(passes) * dt_s } };
        let (seas, pumps) = (self.seas(works, span, passes), self.pumps(works, span, passes, cell_m));
        let forcing = Forcing { seas, pumps, ..self.sources(span, passes) };
        Batch {
            physics: Physics::new(cell_m, dt_s, setup.manning, self.memory.rung_m),
            forcing,
            passes,
            end_s: span.to_s,
        }
    }

    /// Sets the depth that the time step must bear, and returns the most passes that the batch should have.
    fn choose_step(&mut self, setup: &Setup, works: &Works, now_s: f64, deepest_m: f64) -> u32 {
        let dt_s = |depth_m| Physics::stable_dt(setup.frame.cell_m, depth_m);
        let rung_for = |passes: u32| {
            let (mut rung_m, top_m) = Physics::FLOW_DEPTHS_M.into_inner();
            let span = |rung_m| Span { from_s: now_s, to_s: now_s + f64::from(passes) * dt_s(rung_m) };
            while rung_m < top_m
                && (rung_m < deepest_m
                    || rung_m < HEADROOM * self.deepest_after(works, span(rung_m), deepest_m))
            {
                rung_m *= RUNG;
            }
            rung_m
        };
        // A strong inflow may add much in a long batch, which would shorten every step of it.
        let fewest = if setup.frame.cell_count() >= LARGE_GRID { 32 } else { 8 };
        let least_m = rung_for(fewest);
        let suits = |&passes: &u32| {
            f64::from(passes) * dt_s(least_m) <= setup.duration_s / BATCHES
                && rung_for(passes) <= least_m * RUNG
        };
        let passes = [64, 32, 16].into_iter().find(suits).unwrap_or(fewest).max(fewest);
        let needed_m = rung_for(passes);
        if !(needed_m..needed_m * RUNG * 1.01).contains(&self.memory.rung_m) {
            self.memory.rung_m = needed_m;
        }
        passes
    }

    /// The deepest that forcing alone can make any cell within a span.
    fn deepest_after(&self, works: &Works, span: Span, deepest_m: f64) -> f64 {
        let offset_m = self.memory.sea_offset_m.max(self.sea_offset_after(works, span));
        let seas = works.seas.iter().zip(&self.sea_beds_m);
        let sea_depths =
            seas.map(|(sea, bed_m)| sea.series.range(span.from_s, span.to_s)[1] + offset_m - bed_m);
        let sources = self.feeds.iter().filter(|feed| !feed.is_sink);
        sea_depths.fold(deepest_m, f64::max) + sources.map(|feed| feed.depth_m(span)).sum::<f64>()
    }

    fn sea_offset_after(&self, works: &Works, Span { from_s, to_s }: Span) -> f64 {
        let wanted_m = works.weather.surge_m + works.weather.tide_m * (TAU * to_s / TIDE_PERIOD_S).sin();
        let most_m = SEA_RISE * (to_s - from_s);
        wanted_m.clamp(self.memory.sea_offset_m - most_m, self.memory.sea_offset_m + most_m)
    }

    fn seas(&mut self, works: &Works, span: Span, passes: u32) -> Vec<water::Sea> {
        let after_m = self.sea_offset_after(works, span);
        let before_m = std::mem::replace(&mut self.memory.sea_offset_m, after_m);
        let sea = |series: &Series| {
            let start = to_height(series.at(span.from_s) + before_m);
            water::Sea::new(start, to_height(series.at(span.to_s) + after_m) - start, passes)
        };
        works.seas.iter().map(|it| sea(&it.series)).collect()
    }

    /// Each source and sink at its mean rate over the span, so that the volume is the series' integral.
    fn sources(&mut self, span: Span, passes: u32) -> Forcing {
        let mut forcing = Forcing::default();
        for (feed, carry) in self.feeds.iter().zip(&mut self.memory.carries) {
            let units_a_pass = feed.depth_m(span) * f64::from(METRE) / f64::from(passes);
            let on = |area| Source::steady(area, units_a_pass, *carry);
            let list = if feed.is_sink { &mut forcing.sinks } else { &mut forcing.sources };
            list.extend(feed.areas.iter().copied().map(on));
            *carry = on(Area::EVERYWHERE).carry_after(passes);
        }
        forcing
    }

    /// Pumps that share a face and work alike add up.
    fn pumps(&mut self, works: &Works, span: Span, passes: u32, cell_m: f64) -> Vec<Pump> {
        let mut pumps = BTreeMap::<Edge, Pump>::new();
        for (index, (mill, arrears)) in works.mills.iter().zip(&mut self.memory.mill_arrears).enumerate() {
            // Twins are rounded as one.
            let is_twin = |other: &&Mill| {
                (&other.block, other.towards, other.lift) == (&mill.block, mill.towards, mill.lift)
            };
            if works.mills[..index].iter().any(|other| is_twin(&other)) {
                continue;
            }
            let volume_m3: f64 =
                works.mills.iter().filter(is_twin).map(|it| it.series.integral(span.from_s, span.to_s)).sum();
            let (dir, lift) = (mill.towards, mill.lift);
            let outlet_m2 = outlet(&mill.block, dir).count() as f64 * cell_m * cell_m;
            let due = volume_m3 / outlet_m2 * f64::from(METRE) + *arrears;
            let capacity = (due / f64::from(passes)) as i32;
            *arrears = due % f64::from(passes);
            for from in mill.block.cells() {
                let alike =
                    pumps.get(&Edge::of(from, dir)).filter(|other| (other.dir, other.lift) == (dir, lift));
                let capacity = capacity.saturating_add(alike.map_or(0, |other| other.capacity));
                pumps.insert(Edge::of(from, dir), Pump { from, dir, capacity, lift });
            }
        }
        pumps.into_values().collect()
    }
}

fn area_of(Block { columns, rows }: &Block) -> Area {
    Area { first: Pos::new(columns.start, rows.start), last: Pos::new(columns.end - 1, rows.end - 1) }
}
