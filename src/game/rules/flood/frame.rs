//! A moment of a turn's water, kept small for showing and replaying.

use serde::{Deserialize, Serialize};

use super::forcing::FLOOD_PHASES;
use super::physics::physics;
use crate::game::state::{Cell, Land};
use crate::game::types::{Detail, Flood};
use crate::grid::{Edge, Grid};
use crate::water::{Pixel, Scheme};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaterFrame {
    pub cells: Grid<Pixel>,
    pub flood: Option<Flood>,
    /// The phases that came before it in its turn.
    pub phase: usize,
    /// The level of the sea, or in a river flood of the river's outfall.
    pub gauge_cm: i32,
    /// The dikes that have breached so far in this turn, in order.
    pub breaches: Vec<Edge>,
}

impl WaterFrame {
    /// The phase of a flood's last frame.
    pub const LAST_OF_A_FLOOD: usize = FLOOD_PHASES;

    /// The unit of its cells' velocities, in metres a second.
    pub fn speed_unit_m_s() -> f64 {
        Pixel::CELLS_A_PASS * Detail::Coarse.cell_m() / physics(Detail::Coarse).dt_s()
    }
}

impl Cell {
    pub fn pixel(&self) -> Pixel {
        Pixel::new(Scheme::Inertial, self.depth, [self.east, self.south])
    }
}

impl Land {
    /// The water as it stands.
    pub fn pixels(&self) -> Grid<Pixel> {
        let (side, (width, height)) = (self.detail.cells(), self.plots.size());
        let mut pixels = Grid::filled(width * side, height * side, Pixel::default());
        for tile in self.plots.positions() {
            self.detail
                .cells_of(tile)
                .zip(&*self.cells_of(tile))
                .for_each(|(at, cell)| pixels[at] = cell.pixel());
        }
        pixels
    }
}

impl Detail {
    /// The cell updates of one flood on a map of so many tiles a side.
    pub fn updates_a_flood(self, tiles: i32) -> f64 {
        f64::from(tiles * self.cells()).powi(2)
            * f64::from(super::physics::passes_a_phase(self))
            * FLOOD_PHASES as f64
    }
}
