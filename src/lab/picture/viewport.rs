//! The part of the map that a picture shows.

use serde::{Deserialize, Serialize};

use crate::lab::raster::{Frame, Point};

/// A place on a picture: right and down from its top left corner.
pub type Spot = [f32; 2];

/// A window on the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewport {
    /// The point in the middle of the picture.
    pub centre: Point,
    /// How many metres one unit of the picture spans.
    pub unit_m: f64,
    /// The picture's width and height.
    pub size: [f32; 2],
}

impl Viewport {
    /// The largest view of a whole frame in a picture of `size`.
    pub fn fitting(frame: &Frame, size: [f32; 2]) -> Self {
        let ([west, south, east, north], [width_m, height_m]) = (frame.extent(), frame.size_m());
        let unit_m = (width_m / f64::from(size[0])).max(height_m / f64::from(size[1]));
        Self { centre: [(west + east) / 2.0, (south + north) / 2.0], unit_m, size }
    }

    /// The same view, with `factor` times as many units each way.
    pub fn scaled(self, factor: f32) -> Self {
        Self { unit_m: self.unit_m / f64::from(factor), size: self.size.map(|side| side * factor), ..self }
    }

    /// Where a point of the map is drawn.
    pub fn spot(&self, [x, y]: Point) -> Spot {
        let (right, down) = ((x - self.centre[0]) / self.unit_m, (self.centre[1] - y) / self.unit_m);
        [right as f32 + self.size[0] / 2.0, down as f32 + self.size[1] / 2.0]
    }

    /// The point of the map that is drawn at a spot.
    pub fn point(&self, [right, down]: Spot) -> Point {
        let (right, down) = (f64::from(right - self.size[0] / 2.0), f64::from(down - self.size[1] / 2.0));
        [self.centre[0] + right * self.unit_m, self.centre[1] - down * self.unit_m]
    }

    /// The picture's size in whole pixels.
    pub fn pixels(&self) -> [usize; 2] {
        self.size.map(|side| (side.round() as usize).max(1))
    }
}
