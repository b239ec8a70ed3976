//! What a game stores, and plain ways to read it. Nothing here decides what happens next.

mod battle;
mod commerce;
mod court;
mod deal;
mod diplomacy;
mod fast_water;
mod game;
mod growth;
mod land;
mod nation;
mod person;
mod position;
mod scenario;
mod settlement;
mod unit;
mod war;
mod watch;
mod weather;

pub(super) use battle::TILE_SQUARES;
pub use battle::{Battle, Battlefield, Square};
pub(super) use commerce::{Book, Listing};
pub use commerce::{Commerce, Errand, Lane, Route, RouteEnding, RouteStatus};
pub(super) use court::GREATEST_SCALE;
pub use court::{Aftermath, Boon, Court, House, PendingEvent, Post};
pub use deal::{Clause, Deal, MAX_IN_A_DEAL, Motive, Offer};
pub use diplomacy::{Diplomacy, Member, Scheme, Stance, Stretch, WaterClaim};
pub(super) use diplomacy::{POINT, Pledge, Relation, STRONGEST_OPINION};
pub use fast_water::Load;
pub(super) use fast_water::{Discharge, FastWater, Strain};
pub use game::{Game, Tally};
pub use growth::{Charter, Growth, NamedWater, Pace, Task};
#[cfg(test)]
pub(super) use land::channel_cells;
pub use land::{
    Basin, Building, Cell, Channel, Claim, Dike, DikeGate, Farm, Land, Mill, Plot, Port, Structure, Surveyed,
    TileCells, Wetness, edges_at, river_curve, spring,
};
pub(super) use land::{RIVER_DEPTH_CM, SEA};
pub use nation::{Controller, Memory, Nation, Outcome, Sight, StormTally, TurnStats, Victory};
pub use person::Person;
pub use position::{BattleEnding, BattleEvent, Fate, Manner, Position, Side, Troop};
pub(super) use scenario::{Army, MAX_REGIMENTS, PLAYER};
pub use scenario::{Goal, Lesson, Medal, Scenario, Story};
pub use settlement::Settlement;
pub use unit::{Orders, Unit};
pub use war::{Camp, Duty, Regiment, Siege, War};
pub use watch::{Omens, StormOrder, Watch};
pub use weather::{Climate, Outlook};
