//! The table of works in `works.ron`: what each costs, who builds it, what unlocks it, and what a building does.

use super::bonus::Bonus;
use super::layer::{Layered, Pass};
use crate::game::types::{Goods, Ground, InventionId, Rule, UnitKind, WorkId};

records! {
    pub struct WorkRules {
        pub name: String,
        /// An embankment or a trench is paid for each level, and a new dike for each half metre of its height.
        pub cost: Goods [0..=2000] = Goods::NONE,
        /// The rule whose modifiers bend the cost.
        pub cost_rule: Option<Rule> = None,
        pub builder: UnitKind = UnitKind::Worker,
        /// The level that one of a nation's settlements must have reached.
        pub needs_level: u8 = 0,
        /// The invention that a nation must know.
        pub invention: Option<InventionId> = None,
        /// Makes it a building of its own.
        pub structure: Option<StructureRules> = None,
        /// The building that it improves.
        pub upgrades: Option<WorkId> = None,
        /// What a building gives each turn, besides what the one that it upgrades gives.
        pub yields: Goods [-100..=200] = Goods::NONE,
        /// What a mill pumps in a turn of average wind, and how high.
        pub pump_tile_cm: i32 [0..=1000] = 0,
        pub lift_cm: i32 [0..=1000] = 0,
        /// The traders that a port sends out, and as many squadrons.
        pub berths: usize [0..=20] = 0,
        /// The regiments that a port can ship in a turn.
        pub ship_room: usize [0..=100] = 0,
        /// What a port adds to each sea route that starts or ends in it.
        pub route_money: i32 [0..=100] = 0,
    }

    /// Where a structure can stand, what it does there, and its price in water.
    pub struct StructureRules {
        /// Its tile is all of these. One that needs dry ground stands idle in water.
        pub stands_on: Vec<Ground>,
        /// One of the eight tiles around it is this.
        pub beside: Option<Ground> = None,
        /// The least distance to another of its kind.
        pub apart: i32 [1..=10] = 2,
        pub bonuses: Vec<Bonus> = Vec::new(),
        pub homes: i32 [0..=500] = 0,
        /// People who live there, and drown there.
        pub dwellers: i32 [0..=500] = 0,
        /// People of its settlement who are safe in any flood.
        pub shelters: i32 [0..=2000] = 0,
        /// The rise of the water that wrecks it, or 0 if none does.
        pub wrecked_cm: i32 [0..=2000] = 100,
        /// Whether it gives nothing on salt ground.
        pub hates_salt: bool = false,
        /// What it adds to the power and the lift of each mill within two tiles.
        pub mill_percent: i32 [-90..=300] = 0,
        pub mill_lift_cm: i32 [0..=300] = 0,
        /// What is left of a wave that crosses its tile.
        pub wave_percent: i32 [0..=100] = 100,
        /// How far the sea bed around it rises each turn, up to marsh. It is then spent.
        pub silts_cm: i32 [0..=50] = 0,
        /// The half metres that building it adds to its tile.
        pub raises: u8 [0..=6] = 0,
        /// How far its tile sinks in each turn that it works.
        pub sinks_cm: i32 [0..=50] = 0,
        /// After so many turns of work it is spent, and its tile is a lake with its bed at `lake_cm`.
        pub lake_turns: u8 [0..=200] = 0,
        pub lake_cm: i32 [-500..=-50] = -200,
        /// It fells one of the woods around it in so many turns.
        pub felling_turns: u8 [0..=200] = 0,
        /// The points that it takes each turn off the dikes of its tile and of those beside it.
        pub dike_wear: i32 [0..=50] = 0,
    }
}

impl Layered for Option<StructureRules> {
    fn read<'de, D: serde::Deserializer<'de>>(
        below: Option<&Self>,
        pass: &Pass,
        input: D,
    ) -> Result<Self, D::Error> {
        StructureRules::read(below.and_then(Option::as_ref), pass, input).map(Some)
    }
}

impl StructureRules {
    pub fn needs_dry_ground(&self) -> bool {
        self.stands_on.iter().any(|ground| matches!(ground, Ground::Dry | Ground::Polder))
    }
}
