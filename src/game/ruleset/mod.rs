//! The ruleset.

mod commerce;
mod court;
mod diplomacy;
mod events;
mod nations;
mod realm;
mod traits;
mod war;

pub use commerce::COMMERCE;
pub use court::COURT;
pub use diplomacy::{DIPLOMACY, Feeling};
pub use events::{Choice, Condition, CourtEvent, Effect, Picture, TIDINGS, Who};
pub use nations::NationKind;
pub use realm::{Level, MillRules, RULES};
pub use traits::Trait;
pub use war::{StepCosts, WAR};
