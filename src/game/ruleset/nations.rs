//! The table of nations in `nations.ron`.

use crate::game::types::{Goods, InventionId, Modifier, Temperament};
use crate::mapgen::Tribe;

records! {
    pub struct NationRules {
        pub name: String,
        /// The land profile of its home ground, from `tribes.ron`.
        pub profile: Tribe,
        pub colour: [u8; 3],
        pub temperament: Temperament,
        /// The one rule that it bends.
        pub edge: Modifier,
        /// What it knows from the start, and what it has besides the usual goods. Neither counts in a scenario.
        pub invention: Option<InventionId> = None,
        pub dowry: Goods [0..=2000] = Goods::NONE,
        /// The names of its settlements, the capital first.
        pub towns: Vec<String>,
        /// Met only in scenarios.
        pub foreign: bool = false,
    }
}

impl NationRules {
    /// The name of the settlement that it founds after `earlier` others.
    pub(in crate::game) fn town_name(&self, earlier: u32) -> String {
        let name = &self.towns[earlier as usize % self.towns.len()];
        match earlier as usize / self.towns.len() {
            0 => name.clone(),
            1 => format!("Nieuw-{name}"),
            round => format!("{name} {round}"),
        }
    }
}
