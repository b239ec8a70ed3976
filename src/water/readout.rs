//! What can be read of the water without fetching all of it: staffs, pictures and overviews.
//!
//! This is the definition of each. `shaders/water_readout.wgsl` gives the same on a card.

use bytemuck::{Pod, Zeroable, cast};
use serde::{Deserialize, Serialize};

use super::engine::World;
use super::{Area, CellKind, Field, METRE, Records, Scheme};
use crate::grid::{Dir, Grid, Pos};

/// A staff leaves out the cells that have no more water than this: 5 cm.
pub(super) const FILM: i32 = METRE / 20;
/// A picture shows depths up to this: 256 m.
pub(super) const DEEPEST_PICTURED: i32 = 256 * METRE;
/// A [`Pixel`]'s velocity of one cell a pass would be 2 to this power.
pub(super) const PIXEL_VELOCITY_BITS: u32 = 9;

/// Units of height in centimetres, to the nearest.
pub const fn centimetres(units: i32) -> i32 {
    (units as i64 * 100 + METRE as i64 / 2).div_euclid(METRE as i64) as i32
}

/// What a picture shows of each cell, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picture {
    Pixels,
    Peaks,
}

/// The water of one cell in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Pod, Zeroable)]
#[repr(C)]
pub struct Pixel {
    /// Its depth.
    pub depth_cm: u16,
    /// The velocity across its east face, in [`Self::CELLS_A_PASS`].
    pub east: i8,
    /// And across its south face.
    pub south: i8,
}

impl Pixel {
    /// The unit of its velocities.
    pub const CELLS_A_PASS: f64 = 1.0 / (1 << PIXEL_VELOCITY_BITS) as f64;

    /// From a depth and two velocities as a [`Field`] has them.
    pub fn new(scheme: Scheme, depth: i32, velocities: [i32; 2]) -> Self {
        let shift = scheme.velocity_bits() - PIXEL_VELOCITY_BITS;
        let [east, south] = velocities.map(|it| ((it + (1 << (shift - 1))) >> shift).clamp(-127, 127) as i8);
        Self { depth_cm: pictured_cm(depth), east, south }
    }
}

/// What one cell has been through, in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Peak {
    /// Its greatest depth.
    pub depth_cm: u16,
    /// The passes after which the water arrived, if it has, up to 65,535.
    pub arrival: u16,
}

fn pictured_cm(depth: i32) -> u16 {
    ((depth.min(DEEPEST_PICTURED) * 100 + METRE / 2) / METRE) as u16
}

/// One cell of an [`Overview`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Sample {
    /// Its depth, in units.
    pub depth: i32,
    /// Its greatest depth.
    pub peak: i32,
    /// Twice its velocity to the east and to the south: the sum over two faces.
    pub velocities: [i32; 2],
    /// The passes after which the water arrived, or [`Self::NEVER`].
    arrival: u32,
}

impl Sample {
    pub(super) const NEVER: u32 = u32::MAX;

    /// The passes after which the water arrived, if it has.
    pub fn arrival(&self) -> Option<u32> {
        Some(self.arrival).filter(|&passes| passes != Self::NEVER)
    }
}

/// A field thinned out to the size of a screen, with what is counted on all its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// The middle cell of each square of some cells a side.
    pub samples: Grid<Sample>,
    /// The cells for which [`Records::is_flooded`] holds.
    pub flooded_cells: u32,
    /// As [`Field::volume`].
    pub volume: i64,
}

impl Overview {
    /// The samples across and down a field.
    pub fn size(field: &Field, stride: i32) -> (i32, i32) {
        ((field.width() + stride - 1) / stride, (field.height() + stride - 1) / stride)
    }

    /// The cell that a sample shows.
    pub fn cell(field: &Field, stride: i32, sample: Pos) -> Pos {
        let middle = |index: i32, count: i32| (index * stride + stride / 2).min(count - 1);
        Pos::new(middle(sample.x, field.width()), middle(sample.y, field.height()))
    }

    pub(super) fn of(field: &Field, records: &Records, stride: i32) -> Self {
        let sample = |sample| {
            let pos = Self::cell(field, stride, sample);
            let both = |faces: &Grid<i32>, back| faces[pos] + faces.get(pos.step(back)).copied().unwrap_or(0);
            Sample {
                depth: field.depth[pos],
                peak: records.peak[pos],
                velocities: [both(&field.east, Dir::West), both(&field.south, Dir::North)],
                arrival: records.arrival(pos).unwrap_or(Sample::NEVER),
            }
        };
        let (width, height) = Self::size(field, stride);
        Self {
            samples: Grid::from_fn(width, height, sample),
            flooded_cells: field.bed.positions().filter(|&pos| records.is_flooded(field, pos)).count() as u32,
            volume: field.volume(),
        }
    }
}

impl Records {
    /// Whether a cell is land that was dry at the start, and that the water has reached.
    pub fn is_flooded(&self, field: &Field, pos: Pos) -> bool {
        self.arrival(pos).is_some_and(|passes| passes > 0) && field.kind(pos) == CellKind::Land
    }
}

/// What a staff reads: the mean level of the wet cells of an area, in centimetres.
pub(super) fn mean_level_cm(sum_cm: i32, wet_cells: i32) -> Option<i32> {
    sum_cm.checked_div(wet_cells)
}

impl World<'_> {
    /// Reads a staff on a world that is up to date in memory.
    pub fn level_cm(&self, staff: Area) -> Option<i32> {
        let wet = staff.cells().filter(|&cell| self.field.depth[cell] > FILM);
        let (sum_cm, count) =
            wet.fold((0, 0), |(sum, count), cell| (sum + centimetres(self.field.level(cell)), count + 1));
        mean_level_cm(sum_cm, count)
    }

    /// Likewise takes a picture.
    pub fn picture(&self, picture: Picture) -> Vec<u32> {
        let field = &*self.field;
        match self.records.as_ref().filter(|_| picture == Picture::Peaks) {
            Some(records) => {
                let peak = |(&peak, &arrival): (&i32, &u32)| Peak {
                    depth_cm: pictured_cm(peak),
                    arrival: arrival.min(u16::MAX.into()) as u16,
                };
                records.peak.values().iter().zip(records.arrival.values()).map(peak).map(cast).collect()
            }
            None => {
                let cells =
                    field.depth.values().iter().zip(field.east.values().iter().zip(field.south.values()));
                cells
                    .map(|(&depth, (&east, &south))| cast(Pixel::new(field.scheme(), depth, [east, south])))
                    .collect()
            }
        }
    }
}
