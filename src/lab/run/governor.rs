//! Keeps the full scheme's fastest water under its limit of a quarter of a cell a pass.
//!
//! Velocities are known only between batches. So the limit is set with a margin, and batches are short while the
//! fastest water still gathers speed.

use serde::{Deserialize, Serialize};

/// The limit lies this factor above the speed that is expected.
const MARGIN: f64 = 1.2;
/// It may lie this much higher still before it is lowered, so that the time step seldom changes.
const SLACK: f64 = 1.25;
/// A batch is short enough for the speed to grow by this share of the limit.
const GROWTH: f64 = 0.15;

/// What it remembers from batch to batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Governor {
    /// The greatest speed after the last batch, in m/s.
    speed: f64,
    /// How much that grew in each of its passes.
    growth: f64,
    /// Those passes; none at the start and after a sudden change.
    passes: u32,
    limit: f64,
}

impl Governor {
    /// Takes in the greatest speed after a batch.
    pub fn observe(&mut self, speed: f64, passes: u32) {
        (self.growth, self.speed) = ((speed - self.speed).max(0.0) / f64::from(passes.max(1)), speed);
        self.passes = passes;
    }

    /// Notes that the water may be about to leap.
    pub fn startle(&mut self) {
        self.passes = 0;
    }

    /// The most passes for the next batch, and the speed that its time step must bear.
    ///
    /// The step that the depth asks for bears `free_speed` anyway.
    pub fn plan(&mut self, passes: u32, free_speed: f64) -> (u32, f64) {
        let affordable = GROWTH * self.speed.max(free_speed) / self.growth;
        let passes = passes.min(2 * self.passes).min(affordable as u32).max(1);
        let needed = MARGIN * (self.speed + self.growth * f64::from(passes));
        if !(needed..needed * SLACK).contains(&self.limit) {
            self.limit = needed * (1.0 + SLACK) / 2.0;
        }
        (passes, self.limit)
    }
}
