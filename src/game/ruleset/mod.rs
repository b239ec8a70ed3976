//! The numbers, tables and names that a game is played by, read from data files. `docs/mods.md` describes the files.
//!
//! A [`Ruleset`] is a value. Each game holds its own, so games with other mods, and tests, live side by side.

#[macro_use]
mod layer;

mod bonus;
mod commerce;
mod court;
mod cross_check;
mod diplomacy;
mod events;
mod growth;
mod load;
mod nations;
mod realm;
mod sources;
mod storms;
mod traits;
mod war;
mod whole;
mod works;

pub use bonus::Bonus;
pub use diplomacy::{Feeling, Fortune};
pub use events::{Caller, Choice, Condition, CourtEvent, Effect, Picture, Who};
pub use growth::{Ask, CharterRules, InventionRules, of_act};
pub(super) use load::{deserialize_ruleset, serialize_ruleset};
pub use nations::NationRules;
pub use realm::Level;
pub use sources::{MAX_DATA_FILE_BYTES, MAX_MODS, Mod, Sources, data_file_paths};
pub use traits::TraitRules;
pub use war::StepCosts;
pub use whole::Ruleset;
pub use works::{StructureRules, WorkRules};
