//! Polder Age: a turn-based strategy game of winning Dutch land from the water.
//!
//! This is its small library. Build a [`Field`], add [`Forcing`], run it as a [`Simulation`] on any [`Solver`], and ask
//! for the [`first_difference`] between two. Or generate a [`Map`]. Everything is in metres and seconds.
//!
//! ```
//! use polder_age::{Field, Forcing, Simulation, Solver};
//!
//! // A brook 300 m long and 5 m wide, which falls by 1 in 200.
//! let mut field = Field::new(60, 1, 5.0, |[x, _]| -x / 200.0)?;
//! field.add(Forcing::Outflow([295.0, 0.0, 300.0, 5.0], 1.0 / 200.0))?;
//! field.add(Forcing::Inflow([0.0, 0.0, 5.0, 5.0], vec![[0.0, 5.0]]))?;
//!
//! let mut simulation = Simulation::new(&field, Solver::Cpu)?;
//! simulation.run_until(3600.0)?;
//! assert!((simulation.depth_m([200.0, 2.0])? - 0.710).abs() < 0.002, "Manning's law");
//! # Ok::<(), polder_age::Error>(())
//! ```
//!
//! With `default-features = false` it builds without the window and sound. [`run`] starts the command line.

// What only the command line uses is left over in a browser, and what only the window uses is left over without it. The
// desktop's whole build finds what nothing uses.
#![cfg_attr(any(target_family = "wasm", not(feature = "window")), allow(dead_code, unused_imports))]

mod ai;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod film;
#[cfg(test)]
mod fuzz;
mod game;
mod game_match;
mod grid;
mod lab;
mod language;
mod lettering;
mod library;
mod map_picture;
mod mapgen;
mod platform;
mod save;
mod text;
#[cfg(feature = "window")]
mod ui;
mod water;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use library::{
    Area, Difference, Direction, Error, Field, Forcing, Map, MapSize, MapType, Point, Scheme, Simulation,
    Solver, Terrain, Tile, first_difference,
};

/// Opens the title screen in the page.
#[cfg(all(target_family = "wasm", feature = "window"))]
pub fn run() -> std::process::ExitCode {
    let Ok(()) = ui::open(ui::Shell::new(None), ui::TitleScreen::new);
    std::process::ExitCode::SUCCESS
}
