//! Tests of the rules. Each builds a small [`Scene`] and plays it by commands.

mod commerce;
mod court;
mod details;
pub mod diplomacy;
mod floods;
mod fog;
mod forecasts;
mod growth;
mod land;
mod limits;
mod marks;
mod mods;
mod monkey;
mod plans;
mod polders;
mod real_ground;
mod rivers;
mod rules;
mod scenario;
mod scene;
mod soak;
mod solvers;
mod storms;
mod story;
pub mod war;
mod watches;
mod world;

pub use monkey::Monkey;
pub use scene::{COAST, ME, Scene, at, block, forecast, with_worn_dikes};
pub use watches::at_a_failing_dike;

pub use rules::{modded, rules, settings};
