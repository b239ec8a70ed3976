//! The numbers of diplomacy in `diplomacy.ron`. Opinions and appraisals are in points.

use super::layer::Table;
use crate::game::types::{Reason, Temperament, Treaty};

records! {
    pub struct DiplomacyRules {
        /// How long no one may declare war at the start of a game.
        pub general_peace_turns: u32 [0..=400],
        /// How long a treaty binds. After that either side may end it without a forfeit.
        pub term_turns: u32 [0..=400],
        /// How long an offer waits for its answer.
        pub offer_turns: u32 [0..=400],
        /// How long a nation that has declined a treaty will not hear of it again.
        pub patience_turns: u32 [0..=400],
        /// The money owed for each treaty broken.
        pub fine: i32 [0..=5000],
        /// The share of a treaty's price that its breaker must give back.
        pub repayment_percent: i32 [0..=500],
        /// What each trade pact does to the market's fee.
        pub pact_fee_percent: i32 [-90..=100],
        pub pacts_that_count: usize [0..=400],
        /// Under a pact, the greater nation's wares drain one money a turn from the lesser for each so many people more.
        pub people_a_pact_guilder: i32 [1..=10000],
        pub max_trade_balance: i32 [0..=1000],
        /// What a seat on any water board does to the wear of dikes.
        pub board_wear_percent: i32 [-90..=100],
        /// Land this near another nation's crowds it.
        pub border_tiles: i32 [0..=8],
        pub tiles_a_border_point: i32 [1..=1000],
        pub goodwill_percent_a_point: i32 [1..=1000],
        pub feelings: Table<Reason, Feeling>,
        pub money_a_gift_point: i32 [1..=1000],
        pub money_a_trade_point: i32 [1..=1000],
        pub water: WaterBlame,
        pub claims: ClaimRules,
        pub schemes: SchemeRules,
        pub league: LeagueRules,
        pub fortune: Fortune,
        pub appraisal: Weights,
    }

    pub struct Feeling {
        /// What one occasion, or one tile, adds.
        pub step: i32 [-100..=100] = 0,
        /// The most that it adds up to, either way.
        pub max: i32 [0..=100] = 0,
        /// What is forgotten each turn.
        pub fades_percent: i32 [0..=100] = 0,
    }

    pub struct WaterBlame {
        pub mill_tile_cm_a_step: i32 [1..=1000],
        /// An inquest looks into the dikes that held this near to a neighbour's loss.
        pub suspect_tiles: i32 [0..=100],
        /// How often it may solve one flood again.
        pub inquest_floods: usize [0..=16],
        /// The rise that counts as flooding.
        pub risen_cm: i32 [0..=100],
        /// How long a cut is blamed for what comes through it.
        pub cut_turns: u32 [0..=100],
        /// The share of mill and flood water that a fellow on a water board still resents.
        pub board_percent: i32 [0..=100],
    }

    pub struct ClaimRules {
        /// The money for a life, a farm swept away, a harvest, and other land under water.
        pub life: i32 [0..=1000],
        pub farm: i32 [0..=1000],
        pub harvest: i32 [0..=1000],
        pub land: i32 [0..=1000],
        /// The least rise that is blamed on a dike, and the least loss that is claimed.
        pub least_rise_cm: i32 [1..=1000],
        pub least_money: i32 [1..=1000],
        pub money_a_step: i32 [1..=1000],
        /// An unpaid claim is a cause for war after the first of these, and lapses after the second.
        pub grace_turns: u32 [0..=400],
        pub lapse_turns: u32 [1..=400],
    }

    pub struct SchemeRules {
        /// The turns to agree on a plan, to pay for it, and before the next is drawn up.
        pub debate_turns: u32 [1..=100],
        pub building_turns: u32 [1..=100],
        pub resting_turns: u32 [1..=100],
        /// What a board pays for a dike, against a nation.
        pub cost_percent: i32 [1..=500],
        pub most_stretches: usize [1..=100],
        pub audit_money: i32 [0..=1000],
        /// What a cheat who is found out forfeits, of what it withheld.
        pub forfeit_percent: i32 [100..=1000],
    }

    pub struct LeagueRules {
        /// A nation is a runaway from this share of the next best score on, until it falls below the other.
        pub lead_percent: i32 [100..=1000],
        pub caught_up_percent: i32 [100..=1000],
        /// It is also one while it holds this many first capitals.
        pub capitals: i32 [2..=16],
    }

    /// What moves the fortune of a war.
    pub struct Fortune {
        pub battle: i32 [0..=1000],
        pub town: i32 [0..=1000],
        pub blockade: i32 [0..=1000],
        pub max: i32 [0..=1000],
    }

    pub struct Weights {
        pub wariness: Table<Treaty, i32> [-200..=200],
        pub profit: Table<Treaty, i32> [-200..=200],
        pub temperament: Table<Temperament, Table<Treaty, i32>> [-200..=200],
        pub weariness_a_turn: i32 [-200..=200],
        /// A nation that declared a war is set against peace by so much for each of these turns still to come.
        pub zeal_turns: i32 [-200..=200],
        pub zeal_a_turn: i32 [-200..=200],
        pub common_enemy: i32 [-200..=200],
        pub friend_of_enemy: i32 [-200..=200],
        pub board_burden: i32 [-200..=200],
        /// For a call to arms; against one from an aggressor; and against one that would end another treaty.
        pub duty: i32 [-200..=200],
        pub not_our_war: i32 [-200..=200],
        pub torn: i32 [-200..=200],
        /// For a league, and against a peace that would desert it.
        pub league: i32 [-200..=200],
        /// Against peace with the holder of its capital, and with a nation that it besieges.
        pub capital_lost: i32 [-200..=200],
        pub besieging: i32 [-200..=200],
        /// For each money that a trade pact would bring in a turn.
        pub trade_balance: i32 [-200..=200],
        pub money_a_point: i32 [1..=1000],
        /// The most points that a payment adds to a treaty other than peace.
        pub max_bought: i32 [-200..=200],
        /// The gain that an indifferent nation wants from a barter. A friend asks less, and never less than nothing.
        pub margin_percent: i32 [0..=100],
    }
}

impl DiplomacyRules {
    pub fn feeling(&self, reason: Reason) -> Feeling {
        self.feelings.get(&reason).cloned().unwrap_or(Feeling { step: 0, max: 0, fades_percent: 0 })
    }
}
