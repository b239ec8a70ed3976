//! What a nation has learned and undertaken, and the waters that have names.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::{
    CharterId, Goods, InventionId, NationId, SettlementId, Turn, WaterId, WaterKind, Work, WorkId,
};
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth {
    /// The inventions that it has picked, and those that it was offered beside them.
    pub picked: Vec<InventionId>,
    pub passed_over: Vec<InventionId>,
    /// The picks that it has earned and not yet made.
    pub picks: u32,
    /// What it can choose from in the first of them.
    pub choice: Vec<InventionId>,
    /// The picks that it has bought, and those that its greatest town has earned.
    pub(in crate::game) commissions: u32,
    pub(in crate::game) level_picks: u8,
    /// Those on offer and those signed, the oldest first.
    pub charters: Vec<Charter>,
    pub charters_met: u32,
    /// The first turn in which a kind that has ended is offered again.
    pub(in crate::game) resting: BTreeMap<CharterId, Turn>,
    /// The points from charters and prizes.
    pub renown: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charter {
    /// A nation has one charter of a kind at a time.
    pub kind: CharterId,
    pub task: Task,
    /// The last turn in which it can be signed, and the last in which it can be met.
    pub open_until: Turn,
    pub due: Turn,
    pub advance: Goods,
    pub reward: Goods,
    pub points: i32,
    pub is_signed: bool,
}

/// What a charter asks. Counts include what was there when it was offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Task {
    Drain {
        water: WaterId,
        tiles: i32,
    },
    KeepDry(SettlementId),
    Link(SettlementId, SettlementId),
    Grow {
        town: SettlementId,
        people: i32,
    },
    Build {
        work: WorkId,
        count: i32,
    },
    Settle(Pos),
    /// Paid as soon as the stores allow.
    Pay(Goods),
}

/// A marsh, a mere or an inlet as it lay in 1400.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedWater {
    pub name: String,
    pub kind: WaterKind,
    /// From its middle outward. A view holds only the known ones.
    pub tiles: Vec<Pos>,
    pub size: usize,
    /// The nation that has won it as a prize.
    pub winner: Option<NationId>,
}

/// How often a nation has let a turn pass with no order to build, recruit, attack, pick or answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub quiet_turns: u32,
    pub longest_quiet: u32,
    pub(in crate::game) quiet_run: u32,
    pub(in crate::game) has_ordered: bool,
    /// The plans taken back in this turn. To plan one of them again is no new order.
    pub(in crate::game) withdrawn: Vec<Work>,
}
