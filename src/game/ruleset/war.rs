//! The numbers of war, read from `assets/war.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::types::{Goods, RegimentKind};

pub static WAR: LazyLock<WarRules> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/war.ron")).expect("assets/war.ron is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WarRules {
    pub(in crate::game) kinds: BTreeMap<RegimentKind, KindRules>,
    pub army: ArmyRules,
    pub water: Depths,
    /// The hours that one tile of a march takes.
    pub march: StepCosts,
    /// The pace that one square of a battlefield takes.
    pub field: StepCosts,
    pub battle: BattleRules,
    pub conquest: ConquestRules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KindRules {
    pub cost: Goods,
    pub people: i32,
    /// Money a turn.
    pub upkeep: i32,
    /// The least settlement level that can raise it.
    pub level: u8,
    /// The hours that it can march in a turn.
    pub march: i32,
    /// The health that its blow takes, before anything bends it.
    pub attack: i32,
    /// The per cent of a blow that it turns aside.
    pub armour: i32,
    /// In squares. At 1 it fights hand to hand.
    pub range: i32,
    /// What it may spend on squares in a round.
    pub pace: i32,
    /// The highest acts first.
    pub initiative: i32,
    pub morale: i32,
    /// The kinds that it strikes harder.
    pub prey: Vec<RegimentKind>,
    /// Its rough weight in a battle, for comparing armies.
    pub worth: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmyRules {
    /// Health regained in a quiet turn, with people from the town.
    pub rest: i32,
    /// Health lost in a turn without pay.
    pub desertion: i32,
    pub max_experience: i32,
    /// A garrison keeps every known town within this many tiles in sight.
    pub scouting: i32,
    /// The regiments that one port can ship in a turn.
    pub port_room: usize,
    pub harbour_room: usize,
    /// The health that a raid on a dike loses to each regiment in that province.
    pub raid_loss: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depths {
    /// From here on, cannon sink and the rest wade.
    pub knee_cm: i32,
    /// From here on, boats float.
    pub boat_cm: i32,
    /// From here on, no one wades.
    pub swim_cm: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepCosts {
    pub dry: i32,
    /// Woods, high ground, and a river's ford.
    pub rough: i32,
    pub knee: i32,
    pub waist: i32,
    pub afloat: i32,
}

/// Each `_percent` is added to the hundred per cent of a blow, and the results are multiplied.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattleRules {
    /// Night falls after this many.
    pub rounds: i32,
    /// On each side.
    pub max_regiments: usize,
    pub min_burghers: i32,
    /// A town has one more band of burghers for each so many people.
    pub people_per_burghers: i32,
    pub max_burghers: i32,
    /// By settlement level: the per cent of a blow from outside that the walls stop.
    pub walls: Vec<i32>,
    /// What one cannon shot into the town takes off the walls.
    pub battering: i32,
    /// How far the dice move a blow, either way.
    pub luck_percent: i32,
    pub prey_percent: i32,
    /// For each battle won. It adds as much to morale.
    pub experience_percent: i32,
    /// Ground that is this much higher gives `height_percent`.
    pub height_cm: i32,
    pub height_percent: i32,
    pub wood_percent: i32,
    pub dike_percent: i32,
    /// For striking from the water.
    pub wading_percent: i32,
    /// For being struck in the water.
    pub floundering_percent: i32,
    pub opportunity_percent: i32,
    pub return_percent: i32,
    /// Morale lost for each round that ends in the water.
    pub water_dismay: i32,
    /// Morale lost when a comrade breaks.
    pub rout_dismay: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConquestRules {
    /// Of a fallen town's people, these go to the loser's nearest settlement.
    pub fleeing_percent: i32,
    /// Of the town's share in the loser's treasury.
    pub plunder_percent: i32,
    /// Of the capitals that still stand: holding these wins the game.
    pub capitals_percent: usize,
}

impl RegimentKind {
    pub fn rules(self) -> &'static KindRules {
        &WAR.kinds[&self]
    }
}
