//! The rules of the game. There is no window, clock or file here.
//!
//! A [`Game`] changes through one door: [`Game::check`] gives a [`Refusal`] or lets [`Game::apply`] carry out a
//! [`Command`], which returns [`Event`]s. When every nation has ended its turn, [`Game::advance`] moves the water.
//! Players, human or not, look at a [`View`]. The same seed and commands give the same game everywhere.
//!
//! Each module holds one rule and adds its methods to [`Game`]. The numbers are in `assets/rules.ron`.

mod messages;
mod rules;
mod ruleset;
mod setup;
mod state;
#[cfg(test)]
pub mod tests;
mod types;
mod verify;
mod view;

pub use messages::{
    Account, BattleMove, Command, CommerceCommand, CommerceNews, CommerceRefusal, Consequence, CourtCommand,
    CourtNews, DiplomacyCommand, DiplomacyNews, Event, Find, FloodReport, Happening, Refusal, WarCommand,
    WarNews,
};
pub use rules::{
    Answer, Blow, CELL_SIZE_M, Card, Footing, FrameCell, GoalStatus, MillWork, Odds, Routes, Stagnation,
    TurnReport, WaterFrame, Way, resource_name, ring_around, span,
};
pub use ruleset::{COMMERCE, DIPLOMACY, NationKind, Picture, RULES, Trait, WAR};
pub use setup::{GameSettings, MAX_SCENARIO_BYTES, ScenarioFile, showcase};
pub use state::{
    Basin, Battle, BattleEnding, BattleEvent, Battlefield, Boon, Building, Channel, Clause, Controller, Deal,
    Dike, DikeGate, Duty, Errand, Farm, Fate, Game, Land, Lesson, MAX_IN_A_DEAL, Manner, Mill, Motive, Offer,
    Orders, Outcome, Person, Plot, Port, Position, Post, Regiment, RouteEnding, RouteStatus, Scenario,
    Settlement, Side, Sight, Tally, Troop, TurnStats, Unit, Victory, Wetness, channel_cells, edges_at,
};
pub use types::{
    CENTS, Difficulty, DikeWork, Flood, FloodKind, Good, Goods, Length, Modifier, NationId, Reason,
    RegimentId, RegimentKind, Rule, Season, SettlementId, Severity, Temperament, TileWork, Treaty, Turn,
    UnitId, UnitKind, Ware, Work, scale,
};
pub use view::{Forecast, View};
