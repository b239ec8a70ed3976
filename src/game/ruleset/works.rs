//! The table of works in `works.ron`: what each costs, who builds it, what unlocks it, and what a building does.

use crate::game::types::{Goods, Rule, UnitKind, WorkId};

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
}
