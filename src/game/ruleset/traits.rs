//! The table of traits in `court/traits.ron`. Each bends one or two rules.

use super::bonus::Bonus;
use crate::game::types::{Deed, Modifier};

records! {
    pub struct TraitRules {
        pub name: String,
        /// A line of character.
        pub about: String,
        /// How often people are born with it.
        pub weight: u32 [0..=1000],
        pub modifiers: Vec<Modifier>,
        /// What a governor with it adds to the tiles of the town.
        pub governs: Vec<Bonus> = Vec::new(),
        /// The deed that brings it, and how many of them it takes.
        pub earned: Option<(Deed, u8)> = None,
    }
}

impl TraitRules {
    /// Whether it is all gain, or all loss. None when it is some of each.
    pub fn is_good(&self) -> Option<bool> {
        let first = self.modifiers.first()?.is_good();
        self.modifiers.iter().all(|modifier| modifier.is_good() == first).then_some(first)
    }

    /// Whether all that it does can be done in one town.
    pub fn suits_governor(&self) -> bool {
        self.modifiers.iter().all(|modifier| modifier.rule.is_local())
    }
}
