//! Takes fast water through its phases. The cells stay with the solver throughout: between phases the rules see only the
//! level on each side of each dike.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;

use super::frame::WaterFrame;
use super::physics::{passes_a_phase, physics};
use crate::game::ruleset::Ruleset;
use crate::game::state::{FastWater, Land, Wetness};
use crate::game::types::scale::units;
use crate::grid::{Edge, Grid};
use crate::water::{METRE, Peak, Pixel, Scheme, Solver, SolverChoice, SolverError, Start, Stretch};

/// The least depth that rounds to that of a marsh.
const UNDER_WATER: i32 = units(Wetness::MARSH_CM) - METRE / 200;

/// On a larger field the processor's cores share one flood well, and one for each would take too much memory.
const MOST_CELLS_FOR_ONE_CORE: i32 = 1 << 17;

/// Is given each frame as soon as it is solved.
pub type Onlooker<'a> = Option<&'a mut dyn FnMut(WaterFrame)>;

/// Is asked after each phase whether to go on.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// One flood on its land.
type Playing<'a> = (&'a mut FastWater, &'a mut Land);

impl FastWater {
    /// Plays on until `phase` phases are done. An onlooker sees the water as it stood and after each phase.
    pub(in crate::game) fn play_until(
        &mut self,
        phase: usize,
        rules: &Ruleset,
        land: &mut Land,
        solver: &mut Solver,
        mut onlooker: Onlooker,
    ) -> Result<(), SolverError> {
        let floods = &mut [(&mut *self, &mut *land)];
        let mut stretch = begin(floods, rules, solver)?;
        while floods[0].0.phase < phase {
            let frame = onlooker.is_some().then(|| floods[0].0.frame(floods[0].1));
            let pictures = play_phase(&mut stretch, floods, rules, frame.is_some())?;
            show(&mut onlooker, frame, pictures);
        }
        let (field, peaks) = stretch.fetch()?;
        land.take_cells(field);
        land.measure_depths();
        self.cell_peaks = Arc::new(peaks.clone());
        if self.flood.is_some() {
            self.note_gone_under(land, &stretch.peaks()?[0]);
        }
        if onlooker.is_some() {
            show(&mut onlooker, Some(self.frame(land)), stretch.pictures()?);
        }
        Ok(())
    }

    /// The frame of the present, still without its cells.
    fn frame(&self, land: &Land) -> WaterFrame {
        let broken = self.strain.breaches.iter().map(|breach| &breach.0).chain(&self.strain.cuts);
        let breaches = broken.copied().filter(|edge| land.dikes[edge].is_breached()).collect();
        let cells = Grid::filled(0, 0, Pixel::default());
        WaterFrame { cells, flood: self.flood, phase: self.phase, gauge_cm: self.gauge_cm(), breaches }
    }

    /// A tile goes under when half of its floor has.
    fn note_gone_under(&mut self, land: &Land, peaks: &Grid<Peak>) {
        let arrival =
            |peak: Peak| (i32::from(peak.depth_cm) >= Wetness::MARSH_CM).then_some(Reverse(peak.arrival));
        let mut gone_under = Vec::new();
        self.still_dry.retain(|&tile| {
            let since =
                land.median(tile, land.detail.cells_of(tile).map(|cell| arrival(peaks[cell]))).flatten();
            gone_under.extend(since.map(|Reverse(passes)| (passes, tile)));
            since.is_none()
        });
        gone_under.sort_by_key(|&(passes, _)| passes);
        self.gone_under.extend(gone_under.into_iter().map(|(_, tile)| tile));
    }
}

fn show(onlooker: &mut Onlooker, frame: Option<WaterFrame>, mut pictures: Vec<Grid<Pixel>>) {
    if let (Some(onlooker), Some(frame), Some(cells)) = (onlooker, frame, pictures.pop()) {
        onlooker(WaterFrame { cells, ..frame });
    }
}

/// Plays floods that are at one phase, on lands of one size, until a later one. Only their dikes and their tiles' depths
/// follow; their cells stay as they were. Returns each tile's greatest depth in each.
///
/// A card runs them as one batch. The processor gives each small one a core.
pub fn look_ahead(
    floods: &mut [(FastWater, Land)],
    phase: usize,
    rules: &Ruleset,
    solver: &mut Solver,
    is_wanted: IsWanted,
) -> Result<Vec<Grid<i32>>, SolverError> {
    let Some(side) = floods.first().map(|(_, land)| land.plots.width() * land.detail.cells()) else {
        return Ok(Vec::new());
    };
    let together = floods.len().min(Stretch::capacity(side));
    let play = |floods: &mut [(FastWater, Land)], solver: &mut Solver| {
        let floods = &mut Vec::from_iter(floods.iter_mut().map(|(water, land)| (water, land)));
        let mut stretch = begin(floods, rules, solver)?;
        while floods[0].0.phase < phase {
            is_wanted().then_some(()).ok_or(SolverError::Unwanted)?;
            play_phase(&mut stretch, floods, rules, false)?;
        }
        let pictures = stretch.peaks()?.into_iter().zip(stretch.pictures()?);
        let outcome = |((water, land), (peaks, pixels)): (&mut Playing, (Grid<Peak>, Grid<Pixel>))| {
            water.note_gone_under(land, &peaks);
            let depths_cm = land.medians(|cell| pixels[cell].depth_cm.into());
            depths_cm.iter().for_each(|(tile, &depth_cm)| land.plots[tile].depth_cm = depth_cm);
            land.medians(|cell| peaks[cell].depth_cm.into())
        };
        Ok(Vec::from_iter(floods.iter_mut().zip(pictures).map(outcome)))
    };
    let is_on_card = solver.takes_card_for(Scheme::Inertial, together * (side * side) as usize);
    let peaks_cm: Result<Vec<_>, SolverError> = if is_on_card
        || together == 1
        || side * side > MOST_CELLS_FOR_ONE_CORE
    {
        floods.chunks_mut(if is_on_card { together } else { 1 }).map(|floods| play(floods, solver)).collect()
    } else {
        floods
            .par_chunks_mut(1)
            .map(|flood| play(flood, &mut Solver::new(SolverChoice::Cpu, false)?))
            .collect()
    };
    Ok(peaks_cm?.concat())
}

fn begin<'a>(
    floods: &[Playing],
    rules: &Ruleset,
    solver: &'a mut Solver,
) -> Result<Stretch<'a>, SolverError> {
    let start = |(water, land): &Playing| {
        let staffs = |edge: &Edge| {
            let [first, second] = edge.sides();
            [
                land.detail.side_of(first, edge.forward()),
                land.detail.side_of(second, edge.forward().opposite()),
            ]
        };
        let staffs = land.dikes.keys().flat_map(staffs).collect();
        Start { field: water.field(rules, land), peaks: water.cell_peaks.clone(), staffs }
    };
    let (phase, detail) = (floods[0].0.phase as u32, floods[0].1.detail);
    Stretch::begin(
        solver,
        physics(detail),
        floods.iter().map(start),
        (phase * passes_a_phase(detail), UNDER_WATER),
    )
}

/// Returns the floods as they stood before it, if that is asked for.
fn play_phase(
    stretch: &mut Stretch,
    floods: &mut [Playing],
    rules: &Ruleset,
    wants_pictures: bool,
) -> Result<Vec<Grid<Pixel>>, SolverError> {
    let drives = floods.iter().map(|(water, land)| water.drive(rules, land)).collect();
    let readings = stretch.play(drives, passes_a_phase(floods[0].1.detail), wants_pictures)?;
    if let [(_, land)] = floods {
        land.ledger += readings.ledger;
    }
    for (number, ((water, land), levels_cm)) in floods.iter_mut().zip(readings.levels_cm).enumerate() {
        water.phase += 1;
        let wind = water.wind(rules);
        for breach in water.strain.bear(rules, land, levels_cm.as_chunks().0, &water.strength, wind) {
            stretch.set_barriers(number, &Vec::from_iter(land.barriers_on(breach)))?;
        }
    }
    Ok(readings.pictures)
}
