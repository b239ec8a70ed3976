//! The `storms` section of `rules.ron`: waves, the watches of a great flood, and the marks that water leaves.

use serde::Deserialize;

use crate::game::types::{Goods, Severity};

records! {
    pub struct Storms {
        /// The surge at the map's lee end, in per cent of that to windward.
        pub lee_percent: i32 [0..=100],
        /// The wind of a storm, in per cent of 30 m/s.
        pub wind_percent: BySeverity [0..=300],
        /// The fetch beyond the map's rim.
        pub open_sea_tiles: i32 [0..=200],
        /// No wave is higher than this share of the water's depth.
        pub breaking_percent: i32 [0..=100],
        /// What is left of a wave after one tile of marsh, and of woods.
        pub marsh_percent: i32 [0..=100],
        pub woods_percent: i32 [0..=100],
        /// A nation has this many crews, and one more for each `people_a_crew`, up to `max_crews`.
        pub crews: i32 [0..=20],
        pub people_a_crew: i32 [1..=10_000],
        pub max_crews: i32 [0..=20],
        /// Those who drown when a manned dike breaks.
        pub crew_people: i32 [0..=100],
        /// What a crew adds to a crest until the flood is over, and to the dike's condition.
        pub sandbag_cm: i32 [0..=300],
        pub patch_points: i32 [1..=100],
        /// The people whom one crew brings to safety.
        pub evacuees: i32 [1..=10_000],
        /// How far from a port a ship can stop a gap, and what the ship is worth.
        pub ship_reach: i32 [0..=60],
        pub ship: Goods [0..=2000],
        /// How far beyond the border a crew can cut a dike.
        pub cut_reach: i32 [0..=10],
        /// A breach under this difference in level scours a pool.
        pub scour_head_cm: i32 [1..=2000],
        /// Shallows rise by this much a year where a ten-year storm raises no higher waves than these.
        pub silting_cm_a_year: i32 [0..=50],
        pub sheltered_wave_cm: i32 [0..=1000],
        /// What each great flood's wind takes off a lake's lee shore of peat.
        pub shore_loss_cm: i32 [0..=100],
    }
}

/// One figure for each severity of flood.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BySeverity {
    common: i32,
    ten_year: i32,
    fifty_year: i32,
}

impl BySeverity {
    pub fn of(&self, severity: Severity) -> i32 {
        match severity {
            Severity::Common => self.common,
            Severity::TenYear => self.ten_year,
            Severity::FiftyYear => self.fifty_year,
        }
    }
}

read_whole!(BySeverity; figures: |it: &Self| [it.common, it.ten_year, it.fifty_year].map(i64::from).into());
