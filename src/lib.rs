//! Polder Age: a turn-based strategy game of winning Dutch land from the water.
//!
//! The supported interface is the command line, which [`run`] starts. `docs/architecture.md` maps the modules.

// What only the command line uses is left over in a browser. The desktop's build finds what nothing uses.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod ai;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(test)]
mod fuzz;
mod game;
mod game_match;
mod grid;
mod lab;
mod lettering;
mod map_picture;
mod mapgen;
mod platform;
mod save;
mod text;
mod ui;
mod water;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;

/// Opens the title screen in the page.
#[cfg(target_family = "wasm")]
pub fn run() -> std::process::ExitCode {
    let Ok(()) = ui::open(ui::Shell::new(None), ui::TitleScreen::new);
    std::process::ExitCode::SUCCESS
}
