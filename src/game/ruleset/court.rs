//! The numbers and the names of the court in `court/rules.ron`. A pair is a least and a most.

use crate::game::types::Goods;

records! {
    pub struct CourtRules {
        /// The earliest turn that can bring an event.
        pub first_event: u32 [0..=400],
        pub turns_between_events: (u32, u32) [1..=400],
        /// How long a deed stays fresh enough to bring an event.
        pub lately_turns: u32 [0..=400],
        /// A nation of this many people gets the amounts as written. Three times as many get twice as much.
        pub plain_scale_people: i32 [1..=10_000],
        /// No event takes a settlement below this many people.
        pub fewest_left: i32 [0..=400],
        /// No event takes a dike below this condition.
        pub weakest_dike: i32 [1..=100],
        pub ruler_age: (i32, i32) [0..=90],
        pub heir_age: (i32, i32) [0..=90],
        pub candidate_age: (i32, i32) [0..=90],
        /// From each age on, the deaths in a thousand a year. A thousand is death on that birthday.
        pub deaths: Vec<(i32, u32)> [0..=1000],
        pub max_traits: usize [2..=12],
        /// How many wait for a post each spring.
        pub candidates: usize [1..=8],
        /// A governor's money a turn, for each level of the town.
        pub stipend_a_level: i32 [0..=100],
        /// What it costs to be rid of a governor.
        pub pension: Goods [0..=2000],
        pub men: Vec<String>,
        pub women: Vec<String>,
        /// The surnames of rulers.
        pub houses: Vec<String>,
        /// The surnames of governors.
        pub families: Vec<String>,
    }
}
