//! The rules of the game. There is no window, clock or file here.
//!
//! A [`Game`] changes through one door: [`Game::check`] gives a [`Refusal`] or lets [`Game::apply`] carry out a
//! [`Command`], which returns [`Event`]s. When every nation has ended its turn, [`Game::advance`] moves the water.
//! Players, human or not, look at a [`View`]. The same seed and commands give the same game everywhere.
//!
//! The folders are layers, from the lowest: `types`, `ruleset`, `state`, `messages`, `rules`, and then `view`, `verify`
//! and `setup`. The numbers come from the game's [`Ruleset`].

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
    Account, AccountLine, BattleMove, ClaimStage, Command, CommerceCommand, CommerceNews, CommerceRefusal,
    Consequence, CourtCommand, CourtNews, CourtRefusal, DiplomacyCommand, DiplomacyNews, DiplomacyRefusal,
    Event, Find, FloodReport, GrowthCommand, GrowthNews, Happening, Inlet, Refusal, SchemeStage, SiegeStage,
    Trace, WarCommand, WarNews, WarRefusal, WatchCommand, WatchRefusal,
};
pub use rules::{
    Act, Blow, BlowFactor, Breaker, Card, CrestNeed, Footing, GoalStatus, MillWork, Odds, Onlooker,
    PriceCause, Routes, ScoreLine, Stagnation, Surge, TurnReport, WaterFrame, Way, best_outlet,
    flood_levels_cm, ring_around,
};
pub use ruleset::{
    Bonus, Caller, MAX_DATA_FILE_BYTES, MAX_MODS, Mod, NationRules, Picture, Ruleset, Sources,
    StructureRules, WorkRules, data_file_paths,
};
pub use setup::{GameSettings, scenario, showcase};
pub use state::{
    Basin, Battle, BattleEnding, BattleEvent, Battlefield, Boon, Building, Channel, Charter, Clause,
    Controller, Deal, Dike, DikeGate, Duty, Errand, Farm, Fate, Game, Goal, Land, Lesson, Load,
    MAX_IN_A_DEAL, Manner, Medal, Mill, Motive, NamedWater, Offer, Omens, Orders, Outcome, Person, Plot,
    Port, Position, Post, Regiment, RouteEnding, RouteStatus, Scenario, Scheme, Settlement, Side, Sight,
    Stance, StormOrder, StormTally, Structure, Surveyed, Tally, Task, TileCells, Troop, TurnStats, Unit,
    Victory, Watch, WaterClaim, Wetness, edges_at, river_curve, spring,
};
pub use types::{
    CENTS, Detail, Difficulty, DikeWork, Flood, FloodKind, Good, Goods, Ground, InventionId, Knack, Length,
    Modifier, NationId, NationKind, Quarter, Reason, RegimentId, RegimentKind, Rule, Season, SettlementId,
    Severity, Temperament, TileWork, Trait, Treaty, Turn, UnitId, UnitKind, Ware, WaterId, Work, WorkId,
    scale,
};
pub use view::{Forecast, Losses, Scope, View};
