//! Polder Age: a turn-based strategy game of winning Dutch land from the water.
//!
//! The supported interface is the command line, which [`run`] starts. `docs/architecture.md` maps the modules.

mod cli;
mod grid;
mod mapgen;
mod ui;
mod water;

pub use cli::run;
