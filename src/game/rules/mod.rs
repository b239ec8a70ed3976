//! What may be done and what follows from it, by subject. `apply.rs` takes a command, and `turn.rs` passes a turn.

mod apply;
mod battle;
mod commerce;
mod court;
mod diplomacy;
mod flood;
mod growth;
mod realm;
mod scenario;
mod turn;
mod victory;
mod war;
mod works;

#[cfg(test)]
pub(super) use battle::Prize;
pub use battle::{Blow, BlowFactor, Footing};
pub use commerce::PriceCause;
pub(super) use commerce::WIDEST_SWING;
#[cfg(test)]
pub(super) use commerce::quote;
pub use court::Card;
#[cfg(test)]
pub use diplomacy::Grievance;
#[cfg(test)]
pub(super) use flood::Rerun;
pub use flood::{
    Act, Breaker, CrestNeed, FloodResult, IsWanted, MillWork, Onlooker, Surge, WaterFrame, best_outlet,
    flood_levels_cm,
};
pub(super) use flood::{WATCH_PHASES, look_ahead};
pub use realm::{Routes, Stagnation};
pub use scenario::GoalStatus;
pub use turn::TurnReport;
pub use victory::ScoreLine;
pub use war::{Odds, Way};
pub use works::ring_around;
