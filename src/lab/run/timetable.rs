//! The breaches of a run: when each opens, and how far it has grown.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Run;
use crate::grid::Pos;
use crate::lab::problem::Result;
use crate::lab::scene::{Breach, Opening};

/// A breach grows in this many stages.
const STAGES: u32 = 64;

/// What is still to happen to the ground.
#[derive(Clone, Default)]
pub(super) struct Timetable {
    /// The scene's breaches, in order of time.
    pub breaches: Arc<[(f64, Breach)]>,
    /// How many of them have begun.
    begun: usize,
    growing: Vec<Growth>,
    /// The highest level that each dug cell had before, which its peak depth no longer tells.
    pub earlier_levels: BTreeMap<Pos, i32>,
}

#[derive(Clone)]
struct Growth {
    opening: Arc<Opening>,
    start_s: f64,
    /// The next stage. After the last comes the breach's full size.
    stage: u32,
}

impl Growth {
    fn next_s(&self) -> f64 {
        self.start_s + self.opening.breach.grows_s * f64::from(self.stage) / f64::from(STAGES)
    }
}

impl Timetable {
    pub fn new(breaches: Vec<(f64, Breach)>) -> Self {
        Self { breaches: breaches.into(), ..Self::default() }
    }

    /// When the next thing happens.
    pub fn next_s(&self) -> f64 {
        let next_breach_s = self.breaches.get(self.begun).map_or(f64::INFINITY, |(at_s, _)| *at_s);
        self.growing.iter().map(Growth::next_s).fold(next_breach_s, f64::min)
    }
}

impl Run {
    /// Lets a breach begin at a time that has come.
    pub(super) fn begin(&mut self, breach: &Breach, start_s: f64) -> Result<()> {
        let opening = Arc::new(Opening::new(breach, &self.works, self.simulation.ground()));
        self.timetable.growing.push(Growth { opening, start_s, stage: 0 });
        self.grow(start_s)
    }

    /// Does all that is due, in order of time.
    pub(super) fn keep_timetable(&mut self) -> Result<()> {
        let breaches = self.timetable.breaches.clone();
        while let Some((at_s, breach)) =
            breaches.get(self.timetable.begun).filter(|(at_s, _)| *at_s <= self.time_s)
        {
            self.timetable.begun += 1;
            self.grow(*at_s)?;
            self.begin(breach, *at_s)?;
        }
        self.grow(self.time_s)
    }

    fn grow(&mut self, time_s: f64) -> Result<()> {
        let Timetable { growing, earlier_levels, .. } = &mut self.timetable;
        for growth in growing.iter_mut().filter(|growth| growth.next_s() <= time_s) {
            while growth.stage <= STAGES && growth.next_s() <= time_s {
                growth.stage += 1;
            }
            // Each stage has the size of its own middle.
            let (share, opening) = ((f64::from(growth.stage) - 0.5) / f64::from(STAGES), &growth.opening);
            let works = Arc::make_mut(&mut self.works);
            self.simulation.edit(opening.breach.region.bounds().rows, |field, records| {
                for pos in opening.cells().filter(|&pos| records.peak[pos] > 0) {
                    let level = field.bed[pos] + records.peak[pos];
                    earlier_levels
                        .entry(pos)
                        .and_modify(|earlier| *earlier = level.max(*earlier))
                        .or_insert(level);
                }
                opening.open(share.min(1.0), works, field);
            })?;
            self.reliefs.outdate();
            self.drive.memory.governor.startle();
        }
        growing.retain(|growth| growth.stage <= STAGES);
        Ok(())
    }
}
