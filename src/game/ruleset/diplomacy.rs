//! The numbers of diplomacy, read from `assets/diplomacy.ron`. Opinions and appraisals are in points.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::types::{Reason, Temperament, Treaty};

pub static DIPLOMACY: LazyLock<DiplomacyRules> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/diplomacy.ron")).expect("assets/diplomacy.ron is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiplomacyRules {
    /// How long no one may declare war at the start of a game.
    pub general_peace_turns: u32,
    /// How long a treaty binds. After that either side may end it without a forfeit.
    pub term_turns: u32,
    /// How long an offer waits for its answer.
    pub offer_turns: u32,
    /// How long a nation that has declined a treaty will not hear of it again.
    pub patience_turns: u32,
    /// The money owed for each treaty broken.
    pub fine: i32,
    /// The share of a treaty's price that its breaker must give back.
    pub repayment_percent: i32,
    /// What each trade pact does to the market's fee.
    pub pact_fee_percent: i32,
    pub pacts_that_count: usize,
    /// What a seat on any water board does to the wear of dikes.
    pub board_wear_percent: i32,
    /// Land this near another nation's crowds it.
    pub border_tiles: i32,
    pub tiles_a_border_point: i32,
    pub goodwill_percent_a_point: i32,
    pub feelings: BTreeMap<Reason, Feeling>,
    pub money_a_gift_point: i32,
    pub money_a_trade_point: i32,
    pub water: Water,
    pub fortune: Fortune,
    pub appraisal: Weights,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Feeling {
    /// What one occasion, or one tile, adds.
    pub step: i32,
    /// The most that it adds up to, either way.
    pub most: i32,
    /// What is forgotten each turn.
    pub fades_percent: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Water {
    pub mill_tile_cm_a_step: i32,
    /// Land that goes under this near a dike that held is blamed on the dike.
    pub shelter_tiles: i32,
    /// The rise that counts as flooding.
    pub risen_cm: i32,
    /// How long a cut is blamed for what comes through it.
    pub cut_turns: u32,
    /// What flooded land with nothing on it counts for, against a farm or a town.
    pub wild_percent: i32,
    /// The share of mill and flood water that a fellow on a water board still resents.
    pub board_percent: i32,
}

/// What moves the fortune of a war.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortune {
    pub battle: i32,
    pub town: i32,
    pub blockade: i32,
    pub most: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub wariness: BTreeMap<Treaty, i32>,
    pub profit: BTreeMap<Treaty, i32>,
    pub temperament: BTreeMap<Temperament, BTreeMap<Treaty, i32>>,
    pub weariness_a_turn: i32,
    /// A nation that declared a war is set against peace by so much for each of these turns still to come.
    pub zeal_turns: i32,
    pub zeal_a_turn: i32,
    pub common_enemy: i32,
    pub friend_of_enemy: i32,
    pub board_burden: i32,
    /// For a call to arms; against one from an aggressor; and against one that would end another treaty.
    pub duty: i32,
    pub not_our_war: i32,
    pub torn: i32,
    pub money_a_point: i32,
    /// The most points that a payment adds to a treaty other than peace.
    pub max_bought: i32,
    /// The gain that an indifferent nation wants from a barter. A friend asks less, and never less than nothing.
    pub margin_percent: i32,
}

impl Reason {
    pub fn feeling(self) -> Feeling {
        DIPLOMACY.feelings.get(&self).copied().unwrap_or_default()
    }
}
