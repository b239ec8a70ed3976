//! The ways to start a game: on a generated map or real ground, from a scenario file, as the tutorial and as the title screen's
//! landscape.

mod new_game;
pub mod scenario;
mod showcase;
mod sketch;
mod tutorial;

pub use new_game::GameSettings;
pub use showcase::showcase;
#[cfg(test)]
pub use sketch::sketch;
