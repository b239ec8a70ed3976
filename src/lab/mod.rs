//! The flood lab: floods on any ground, to watch, to measure and to race the solvers on.
//!
//! A [`raster`] is an elevation file. A [`scene`] is ground with water and *works* on it: dikes, pumps, seas, inflows
//! and gauges. A [`run`] is a scene on a solver, advanced in *batches* of passes. A *snapshot* is one moment of a run,
//! from which a [`picture`] is drawn. Everything here is in metres and seconds, with `y` to the north.

mod elevation;
pub mod export;
pub mod limits;
pub mod picture;
mod problem;
pub mod raster;
pub mod run;
pub mod scene;
pub mod session;
pub mod units;
pub mod validation;
pub mod words;

pub use elevation::read_elevation;
pub use problem::{Problem, Result};
