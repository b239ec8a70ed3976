//! The numbers and the names of the court, read from `assets/court/rules.ron`. A pair is a least and a most.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::types::Goods;

pub static COURT: LazyLock<CourtRules> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/court/rules.ron")).expect("assets/court/rules.ron is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourtRules {
    /// The earliest turn that can bring an event.
    pub first_event: u32,
    pub turns_between_events: (u32, u32),
    /// How long a deed stays fresh enough to bring an event.
    pub lately_turns: u32,
    /// A nation of this many people gets the amounts as written. Three times as many get twice as much.
    pub plain_scale_people: i32,
    /// No event takes a settlement below this many people.
    pub fewest_left: i32,
    /// No event takes a dike below this condition.
    pub weakest_dike: i32,
    pub ruler_age: (i32, i32),
    pub heir_age: (i32, i32),
    pub candidate_age: (i32, i32),
    /// From each age on, the deaths in a thousand a year. A thousand is death on that birthday.
    pub deaths: Vec<(i32, u32)>,
    pub max_traits: usize,
    /// How many wait for a post each spring.
    pub candidates: usize,
    /// A governor's money a turn, for each level of the town.
    pub stipend_a_level: i32,
    /// What it costs to be rid of a governor.
    pub pension: Goods,
    pub men: Vec<String>,
    pub women: Vec<String>,
    /// The surnames of rulers.
    pub houses: Vec<String>,
    /// The surnames of governors.
    pub families: Vec<String>,
}
