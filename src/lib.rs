//! Polder Age: a turn-based strategy game of winning Dutch land from the water.
//!
//! The supported interface is the command line, which [`run`] starts. `docs/architecture.md` maps the modules.

mod ai;
mod cli;
#[cfg(test)]
mod fuzz;
mod game;
mod grid;
mod lab;
mod lettering;
mod mapgen;
mod save;
mod ui;
mod water;

pub use cli::run;
