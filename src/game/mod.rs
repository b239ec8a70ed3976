//! The rules of the game. There is no window, clock or file here.
//!
//! A [`Game`] changes through one door: [`Game::check`] gives a [`Refusal`] or lets [`Game::apply`] carry out a
//! [`Command`], which returns [`Event`]s. When every nation has ended its turn, [`Game::advance`] moves the water.
//! Players, human or not, look at a [`View`]. The same seed and commands give the same game everywhere.
//!
//! Each module holds one rule and adds its methods to [`Game`]. The numbers are in `assets/rules.ron`.

mod ageing;
mod calendar;
mod command;
pub mod commerce;
pub mod court;
mod dice;
pub mod diplomacy;
mod discovery;
mod economy;
mod event;
mod flood;
mod goods;
mod ids;
mod land;
mod modifier;
mod movement;
mod nation;
mod population;
mod refusal;
mod rules;
pub mod scenario;
mod settlement;
mod setup;
mod showcase;
mod sight;
mod sketch;
mod state;
#[cfg(test)]
pub mod tests;
mod turn;
mod tutorial;
mod unit;
mod verify;
mod victory;
mod view;
pub mod war;
mod weather;
mod works;

pub use calendar::{Length, Season, Turn};
pub use command::Command;
pub use discovery::Find;
pub use economy::{Account, resource_name};
pub use event::{Event, Happening};
pub use flood::{CELL_SIZE_M, FloodReport, Forecast, Frame, FrameCell, MillWork};
pub use goods::{Good, Goods};
pub use ids::{NationId, SettlementId, UnitId};
pub use land::{
    Basin, Building, Channel, Dike, DikeGate, Farm, Land, Mill, Plot, Port, Wetness, channel_cells, edges_at,
    scale,
};
pub use modifier::{Modifier, Rule};
pub use movement::Routes;
pub use nation::{Controller, Difficulty, NationKind, Temperament};
pub use population::Stagnation;
pub use refusal::Refusal;
pub use rules::RULES;
pub use settlement::Settlement;
pub use setup::GameSettings;
pub use showcase::showcase;
pub use sight::Sight;
pub use state::{Game, Tally};

pub use turn::TurnReport;
pub use tutorial::Lesson;
pub use unit::{Orders, Unit, UnitKind};
pub use victory::{Outcome, Record, Victory};
pub use view::View;
pub use weather::{Flood, FloodKind, Severity};
pub use works::{DikeWork, TileWork, Work, ring_around};
