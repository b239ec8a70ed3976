//! The numbers of war in `war.ron`.

use super::layer::Table;
use crate::game::types::{Goods, RegimentKind};

records! {
    pub struct WarRules {
        pub kinds: Table<RegimentKind, KindRules>,
        pub army: ArmyRules,
        pub water: Depths,
        /// The days that one tile of a march takes.
        pub march: StepCosts,
        /// The pace that one square of a battlefield takes.
        pub field: StepCosts,
        pub battle: BattleRules,
        pub siege: SiegeRules,
        pub conquest: ConquestRules,
    }

    pub struct KindRules {
        pub cost: Goods [0..=2000],
        pub people: i32 [1..=100],
        /// Money a turn.
        pub upkeep: i32 [0..=100],
        /// The least settlement level that can raise it.
        pub level: u8,
        /// The days that it can march in a turn.
        pub march: i32 [0..=100],
        /// The health that its blow takes, before anything bends it.
        pub attack: i32 [1..=100],
        /// The per cent of a blow that it turns aside.
        pub armour: i32 [0..=90],
        /// In squares. At 1 it fights hand to hand.
        pub range: i32 [1..=12],
        /// What it may spend on squares in a round.
        pub pace: i32 [0..=100],
        /// The highest acts first.
        pub initiative: i32 [0..=100],
        pub morale: i32 [1..=100],
        /// The kinds that it strikes harder.
        pub prey: Vec<RegimentKind>,
        /// Its rough weight in a battle, for comparing armies.
        pub worth: i32 [0..=100],
    }

    pub struct ArmyRules {
        /// Health regained in a quiet turn, with people from the town.
        pub rest: i32 [0..=100],
        /// Health lost in a turn without pay.
        pub desertion: i32 [0..=100],
        pub max_experience: i32 [0..=10],
        /// A garrison keeps every known town within this many tiles in sight.
        pub scouting: i32 [0..=100],
        /// The tiles that an army sees around it, and a garrison from its towers.
        pub sight: i32 [0..=20],
        pub tower_sight: i32 [0..=20],
        /// The health that a raid on a dike loses to each regiment that guards it.
        pub raid_loss: i32 [0..=100],
        /// Health lost in a turn in the field: in winter, in knee-deep water, and in deeper.
        pub winter_loss: i32 [0..=100],
        pub wet_loss: i32 [0..=100],
        pub flooded_loss: i32 [0..=100],
        /// Health lost by each regiment of a beaten army, and again if the victor has horse to pursue it.
        pub straggling: i32 [0..=100],
        /// A scenario's map is drawn larger, so its armies cover this many turns' march in one.
        pub scenario_marches: i32 [1..=20],
    }

    pub struct SiegeRules {
        /// The turns of digging before an assault, and one more for so many points of wall.
        pub least_turns: i32 [0..=20],
        pub walls_a_turn: i32 [1..=100],
        /// What each gun takes off the walls in a turn, and for how many there is room.
        pub battering: i32 [0..=100],
        pub batteries: usize [0..=16],
        /// What walls are worth behind a frozen moat.
        pub frozen_walls_percent: i32 [0..=100],
        /// How long a town's food lasts, and how long it holds out after that.
        pub stores_turns: i32 [0..=40],
        pub starving_turns: i32 [1..=40],
        /// The health that its defenders lose in each turn of hunger.
        pub hunger_loss: i32 [0..=100],
        /// The share of its province's yield that is lost, food aside.
        pub lost_yield_percent: i32 [0..=100],
    }

    pub struct Depths {
        /// From here on, cannon sink and the rest wade.
        pub knee_cm: i32 [1..=1000],
        /// From here on, boats float.
        pub boat_cm: i32 [1..=1000],
        /// From here on, no one wades.
        pub swim_cm: i32 [1..=1000],
    }

    pub struct StepCosts {
        pub dry: i32 [1..=100],
        /// Woods, high ground, and a river's ford.
        pub rough: i32 [1..=100],
        pub knee: i32 [1..=100],
        pub waist: i32 [1..=100],
        pub afloat: i32 [1..=100],
    }

    /// Each `_percent` is added to the hundred per cent of a blow, and the results are multiplied.
    pub struct BattleRules {
        /// Night falls after this many.
        pub rounds: i32 [1..=30],
        /// On each side.
        pub max_regiments: usize [1..=16],
        pub min_burghers: i32 [1..=10],
        /// A town has one more band of burghers for each so many people.
        pub people_per_burghers: i32 [1..=1000],
        pub max_burghers: i32 [1..=10],
        /// What one cannon shot into the town takes off the walls.
        pub battering: i32 [0..=100],
        /// How far the dice move a blow, either way.
        pub luck_percent: i32 [0..=90],
        pub prey_percent: i32 [-90..=100],
        /// For each battle won. It adds as much to morale.
        pub experience_percent: i32 [0..=20],
        /// Ground that is this much higher gives `height_percent`.
        pub height_cm: i32 [0..=1000],
        pub height_percent: i32 [-90..=100],
        pub wood_percent: i32 [-90..=100],
        pub dike_percent: i32 [-90..=100],
        /// For striking from the water.
        pub wading_percent: i32 [-90..=100],
        /// For being struck in the water.
        pub floundering_percent: i32 [-90..=100],
        /// For a gun, with each other gun on its side.
        pub smoke_percent: i32 [-90..=0],
        pub opportunity_percent: i32 [-90..=100],
        pub return_percent: i32 [-90..=100],
        /// Morale lost for each round that ends in the water.
        pub water_dismay: i32 [0..=100],
        /// Morale lost when a comrade breaks.
        pub rout_dismay: i32 [0..=100],
    }

    pub struct ConquestRules {
        /// Of a fallen town's people, these go to the loser's nearest settlement.
        pub fleeing_percent: i32 [0..=100],
        /// Of the town's share in the loser's treasury.
        pub plunder_percent: i32 [0..=100],
        /// Of the capitals that still stand: holding these wins the game.
        pub capitals_percent: usize [0..=100],
    }
}

impl KindRules {
    /// The people left in such a regiment at some health, which is in per cent.
    pub fn people_at(&self, health: i32) -> i32 {
        (self.people * health.max(0) + 99) / 100
    }
}
