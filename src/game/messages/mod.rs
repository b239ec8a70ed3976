//! What goes into a game and what comes out: commands, refusals and events. They are values, which `text` words.

mod account;
mod command;
mod consequence;
mod event;
mod flood_report;
mod news;
mod refusal;

pub use account::{Account, AccountLine};
pub use command::{
    BattleMove, Command, CommerceCommand, CourtCommand, DiplomacyCommand, GrowthCommand, WarCommand,
    WatchCommand,
};
pub use consequence::Consequence;
pub(super) use event::news;
pub use event::{Event, Happening};
pub use flood_report::{FloodReport, Inlet, Trace};
pub use news::{
    ClaimStage, CommerceNews, CourtNews, DiplomacyNews, Find, GrowthNews, SchemeStage, SiegeStage, WarNews,
};
pub(super) use refusal::require;
pub use refusal::{CommerceRefusal, CourtRefusal, DiplomacyRefusal, Refusal, WarRefusal, WatchRefusal};
