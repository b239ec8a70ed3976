//! The ground, prepared for drawing: a height and a light for each cell.

use serde::{Deserialize, Serialize};

use crate::grid::{Dir, Grid, Pos};

/// The ground of a snapshot.
#[derive(Debug, Serialize, Deserialize)]
pub struct Relief {
    /// Heights in metres; NaN for a wall.
    pub heights: Grid<f32>,
    /// How much each cell faces a sun in the north-west, from -1 to 1.
    pub(super) light: Grid<f32>,
    /// The heights that take the first and the last of the ground's colours.
    pub(super) tones: [f32; 2],
    /// The rise from one cell to the next that counts as steep here. Polders need far more contrast than hills.
    steep: f32,
}

impl Relief {
    /// Lights a grid of heights. Colours and contrast stay as they were `before`, so that an edit changes only itself.
    pub fn new(heights: Grid<f32>, before: Option<&Self>) -> Self {
        let mut light =
            Grid::from_fn(heights.width(), heights.height(), |pos| rise_from_the_sun(&heights, pos));
        let (tones, steep) = before.map(|before| (before.tones, before.steep)).unwrap_or_else(|| {
            let [low, high] = quantiles(heights.values().iter().copied(), [0.03, 0.98]);
            let [steep] = quantiles(light.values().iter().map(|rise| rise.abs()), [0.92]);
            ([low, high.max(low + 1.0)], steep.max(0.02))
        });
        for rise in light.values_mut() {
            *rise /= rise.hypot(1.5 * steep);
        }
        Self { heights, light, tones, steep }
    }

    /// Whether it draws as another does. Each snapshot from a browser's worker brings a copy of its own.
    pub fn looks_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| bytemuck::cast_slice::<f32, u32>(it.heights.values()));
        std::ptr::eq(self, other) || (self.tones, self.steep, own) == (other.tones, other.steep, others)
    }
}

/// How much the ground rises across a cell, from north-west to south-east.
fn rise_from_the_sun(heights: &Grid<f32>, pos: Pos) -> f32 {
    let beside =
        |dir| heights.get(pos.step(dir)).copied().filter(|height| !height.is_nan()).unwrap_or(heights[pos]);
    let rise =
        (beside(Dir::East) - beside(Dir::West)) * 0.4 + (beside(Dir::South) - beside(Dir::North)) * 0.3;
    if rise.is_nan() { 0.0 } else { rise }
}

/// The values below which these shares of the numbers lie, from a sample of them.
fn quantiles<const N: usize>(values: impl ExactSizeIterator<Item = f32>, shares: [f32; N]) -> [f32; N] {
    const SAMPLE: usize = 20_000;
    let step = (values.len() / SAMPLE) | 1;
    let mut sample: Vec<f32> = values.step_by(step).filter(|value| !value.is_nan()).collect();
    sample.sort_unstable_by(f32::total_cmp);
    shares.map(|share| sample.get((share * sample.len() as f32) as usize).copied().unwrap_or(0.0))
}
