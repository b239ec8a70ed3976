//! What each cell has been through.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::field::rows_of;
use super::{ARRIVAL_DEPTH, Field};
use crate::grid::{Grid, Pos};

/// Speeds are taken after every fourth pass. No water crosses a cell in fewer.
pub(super) const PASSES_A_SPEED: u32 = 4;
/// Recorded speeds and hazards stop here.
pub(super) const MAX_RECORD: i32 = 1 << 30;

/// What a [`Simulation`](super::Simulation) records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    /// Water has arrived in a cell once it is this many units deep, which must be one or more.
    pub arrival_depth: i32,
    /// Whether peak speeds and hazards are kept, in water of the arrival depth or more.
    pub speeds: bool,
}

impl Default for Recording {
    fn default() -> Self {
        Self { arrival_depth: ARRIVAL_DEPTH, speeds: false }
    }
}

/// The greatest values of each cell so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub(super) recording: Recording,
    /// Its depth, in units.
    pub peak: Grid<i32>,
    /// The number of passes after which `peak` reached the arrival depth; 0 until then.
    pub(super) arrival: Grid<u32>,
    /// Its speed, in units a second. The grid is empty unless speeds are kept.
    pub speed: Grid<i32>,
    /// Its depth times its speed, in 2⁻¹⁶ m²/s. Likewise.
    pub hazard: Grid<i32>,
}

impl Records {
    pub(super) fn new(field: &Field, recording: Recording) -> Self {
        let (width, height) = field.bed.size();
        let speeds = || if recording.speeds { Grid::filled(width, height, 0) } else { Grid::filled(0, 0, 0) };
        let (peak, arrival) = (Grid::filled(width, height, 0), Grid::filled(width, height, 0));
        Self { recording, peak, arrival, speed: speeds(), hazard: speeds() }
    }

    /// The number of passes after which the water arrived in a cell, if it has.
    pub fn arrival(&self, pos: Pos) -> Option<u32> {
        (self.peak[pos] >= self.recording.arrival_depth).then(|| self.arrival[pos])
    }

    /// Whether they record the same things on the same grid.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let sizes = |it: &Self| [it.peak.size(), it.arrival.size(), it.speed.size(), it.hazard.size()];
        self.recording == other.recording && sizes(self) == sizes(other)
    }

    pub(super) fn rows(&self, rows: &Range<i32>) -> Self {
        let [peak, speed, hazard] = [&self.peak, &self.speed, &self.hazard].map(|grid| rows_of(grid, rows));
        Self { recording: self.recording, peak, arrival: rows_of(&self.arrival, rows), speed, hazard }
    }

    pub(super) fn paste(&mut self, corner: Pos, part: &Self) {
        self.peak.paste(corner, &part.peak);
        self.arrival.paste(corner, &part.arrival);
        self.speed.paste(corner, &part.speed);
        self.hazard.paste(corner, &part.hazard);
    }

    /// Enters the depths of some rows after `passes` passes.
    pub(super) fn note(&mut self, field: &Field, rows: Range<i32>, passes: u32) {
        let (cells, enough) = (field.cells_of(rows), self.recording.arrival_depth);
        let peaks = &mut self.peak.values_mut()[cells.clone()];
        let records = peaks.iter_mut().zip(&mut self.arrival.values_mut()[cells.clone()]);
        for ((peak, arrival), &depth) in
            records.zip(&field.depth.values()[cells]).filter(|((peak, _), depth)| **depth > **peak)
        {
            if *peak < enough && depth >= enough {
                *arrival = passes;
            }
            *peak = depth;
        }
    }
}
