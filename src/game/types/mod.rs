//! Plain values that every other layer shares. They know no ruleset and no game.

mod calendar;
mod dice;
mod flood;
mod goods;
mod growth;
mod ids;
mod key;
mod kinds;
mod modifier;
pub mod scale;
mod work;

pub use calendar::{Length, Season, Turn};
pub use dice::{Purpose, dice};
pub use flood::{Flood, FloodKind, Quarter, Severity};
pub use goods::{CENTS, Good, Goods, Ware, percent_of};
pub use growth::{Ground, Knack, WaterKind};
pub use ids::{NationId, RegimentId, SettlementId, UnitId, WaterId};
pub use key::{CharterId, EventId, InventionId, LevelId, NationKind, Trait, WorkId};
pub use kinds::{Deed, Difficulty, Reason, RegimentKind, Temperament, Treaty, UnitKind};
pub use modifier::{Modifier, Rule};
pub use scale::{CALM_SEA_CM, Detail};
pub use work::{DikeWork, TileWork, Work};
