//! The past of a run, in bounded memory.

use std::sync::Arc;

use super::{Run, Snapshot};
use crate::lab::problem::Result;

/// Brief snapshots at even intervals. When there are too many, every other one is dropped.
#[derive(Clone)]
pub struct History {
    frames: Vec<Arc<Snapshot>>,
    interval_s: f64,
    most_frames: usize,
}

impl History {
    /// A history that covers a run's duration in `frames` intervals, and never holds many more.
    pub fn new(run: &mut Run, frames: usize) -> Result<Self> {
        let first = Arc::new(run.snapshot(Snapshot::BRIEF)?);
        Ok(Self {
            frames: vec![first],
            interval_s: run.setup.duration_s / frames as f64,
            most_frames: frames + 2,
        })
    }

    /// Keeps the present moment if a frame is due, or if the last frame shows it as it was before an edit.
    pub fn record(&mut self, run: &mut Run) -> Result<()> {
        let slot = |time_s: f64| (time_s / self.interval_s) as u64;
        let (now_s, last_s) = (run.time_s(), self.frames.last().map_or(0.0, |frame| frame.time_s));
        if now_s == last_s {
            self.frames.pop();
        } else if now_s < last_s || (slot(now_s) == slot(last_s) && !run.is_finished()) {
            return Ok(());
        }
        if self.frames.len() >= self.most_frames {
            self.frames = std::mem::take(&mut self.frames).into_iter().step_by(2).collect();
            self.interval_s *= 2.0;
        }
        self.frames.push(Arc::new(run.snapshot(Snapshot::BRIEF)?));
        Ok(())
    }

    /// Its frames, in order of time.
    pub fn frames(&self) -> &[Arc<Snapshot>] {
        &self.frames
    }

    /// The last frame at or before a time.
    pub fn at(&self, time_s: f64) -> &Arc<Snapshot> {
        &self.frames[self.frames.partition_point(|frame| frame.time_s <= time_s).saturating_sub(1)]
    }

    /// Forgets what came after a time.
    pub fn cut(&mut self, time_s: f64) {
        self.frames.truncate(self.frames.partition_point(|frame| frame.time_s <= time_s).max(1));
    }
}
