//! A moment of a turn's water, kept small for showing and replaying.

use serde::{Deserialize, Serialize};

use super::physics::{CELL_SIZE_M, physics};
use crate::game::state::Land;
use crate::game::types::scale::centimetres;
use crate::grid::{Edge, Grid};
use crate::water::Scheme;

/// One cell of a [`WaterFrame`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameCell {
    pub depth_cm: u16,
    /// The current across the cell's east and south faces, in [`FrameCell::CM_A_SECOND`].
    pub east: i8,
    pub south: i8,
}

impl FrameCell {
    /// The unit of the current.
    pub const CM_A_SECOND: f64 = 2.0;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaterFrame {
    pub cells: Grid<FrameCell>,
    /// The level of the sea, or in a river flood of the river's outfall.
    pub gauge_cm: i32,
    /// The dikes that have breached so far in this turn, in order.
    pub breaches: Vec<Edge>,
}

impl WaterFrame {
    /// The water as it stands.
    pub fn of(land: &Land, gauge_cm: i32, breaches: Vec<Edge>) -> Self {
        let field = &land.field;
        let scale =
            physics().cells_a_second(Scheme::Inertial, 1) * CELL_SIZE_M * 100.0 / FrameCell::CM_A_SECOND;
        let speed = |velocity: i32| (f64::from(velocity) * scale) as i8;
        let cells = Grid::from_fn(field.width(), field.height(), |cell| FrameCell {
            depth_cm: centimetres(field.depth[cell]).clamp(0, u16::MAX.into()) as u16,
            east: speed(field.east[cell]),
            south: speed(field.south[cell]),
        });
        Self { cells, gauge_cm, breaches }
    }
}
