//! Scenario files: reading, checking, editing and writing them, and the game that one starts. `docs/scenarios.md` has the format.

mod builder;
mod campaign;
mod edit;
mod file;
mod geometry;
mod ground;
mod of_game;
mod outline;
mod paint;
mod problem;
mod read;
mod script;
mod start;
mod write;

pub use campaign::{CAMPAIGN, Chapter};
pub use file::{
    ArmyEntry, Date, DikeEntry, GoalEntry, LegendEntry, NationEntry, RulerEntry, ScenarioFile, limits,
};
#[cfg(test)]
pub use geometry::rectangle;
pub use geometry::{Place, edges, line, place, pos, turns_of};
pub use problem::{Gravity, Problem};
pub use read::{MAX_SCENARIO_BYTES, check};
pub use start::Draft;
