//! Square grids: positions, directions, the edges between squares, and [`Grid<T>`].
//!
//! `x` grows to the east and `y` to the south. The same types address map tiles and water cells.

mod coords;
mod storage;

pub use coords::{Dir, Edge, Pos};
pub use storage::Grid;
