//! Sums of goods that keep their parts, for the tooltips.

use crate::mapgen::Resource;
use strum::{IntoStaticStr, VariantNames};

use crate::game::types::{EventId, Good, Goods, InventionId, Season, WorkId, percent_of};

/// A sum of goods, line by line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub lines: Vec<(AccountLine, Goods)>,
}

/// What a line of an account stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum AccountLine {
    Work(WorkId),
    Resource(Resource),
    Season(Season),
    /// Dues that a court event left behind.
    Aftermath(EventId),
    Invention(InventionId),
    Settlement,
    UnderWater,
    Evacuation,
    PolderSoil,
    PolderLand,
    Structures,
    Interest,
    Embanked,
    DrainedByTrench,
    Lighthouses,
    Forest,
    HighGround,
    Meadow,
    MarshWood,
    Marsh,
    Shallows,
    DeepWater,
    Salt,
    Silt,
    HarvestRuined,
    Farms,
    Ports,
    Settlements,
    WildLand,
    LabourAndTaxes,
    LeadersAndEvents,
    PortsFrozen,
    PeopleEat,
    DikeUpkeep,
    Millers,
    Wages,
    Governors,
    WaterBoards,
    SoldiersPay,
    Cargo,
    Distance,
    Harbours,
    ForeignWares,
    LeadersAndCustoms,
    SeaRoutes,
    Squadrons,
    HarbourDues,
    PortsBlockaded,
    Sieges,
    TradeBalance,
    BoardDues,
}

impl Account {
    /// The goods on one line, or none where there is no such line.
    pub fn line(&self, name: AccountLine) -> Goods {
        self.lines.iter().find(|line| line.0 == name).map_or(Goods::NONE, |line| line.1)
    }

    pub fn total(&self) -> Goods {
        self.lines.iter().map(|&(_, goods)| goods).sum()
    }

    /// Adds to the line of this name.
    pub(in crate::game) fn add(&mut self, name: AccountLine, goods: Goods) {
        match self.lines.iter_mut().find(|line| line.0 == name) {
            Some(line) => line.1 += goods,
            None if goods != Goods::NONE => self.lines.push((name, goods)),
            None => {}
        }
    }

    /// Adds a line that changes the food so far by a percentage.
    pub(in crate::game) fn scale_food(&mut self, name: AccountLine, percent: i32) {
        self.add(name, Goods::of(Good::Food, percent_of(self.total().food, percent)));
    }
}
