//! The ways to start a game: on a generated map, from a scenario file, as the tutorial and as the title screen's landscape.

mod new_game;
mod scenario_check;
mod scenario_file;
mod scenario_start;
mod showcase;
mod sketch;
mod tutorial;

pub use new_game::GameSettings;
#[cfg(test)]
pub use scenario_check::{edges, pos, rectangle};
#[cfg(test)]
pub(super) use scenario_file::BUILT_IN;
pub use scenario_file::{MAX_SCENARIO_BYTES, ScenarioFile};
#[cfg(test)]
pub use scenario_file::{Place, ScenarioError};
pub use showcase::showcase;
#[cfg(test)]
pub use sketch::sketch;
