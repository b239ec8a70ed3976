//! Tests of the rules. Each builds a small [`Scene`] and plays it by commands.

mod floods;
mod fog;
mod land;
mod limits;
mod monkey;
mod plans;
mod polders;
mod scene;
mod soak;
mod solvers;
mod story;
mod world;

pub use monkey::Monkey;
pub use scene::{ME, Scene, at, block};
