//! When plans will be done: a nation's coming turns, played through without the water.

use std::collections::BTreeMap;

use crate::game::messages::Happening;
use crate::game::state::{Game, Orders};
use crate::game::types::{NationId, Turn, Work};

impl Game {
    /// Lets a nation's units work, its people grow and its dikes wear, up to the moment when the water of turn `last`
    /// comes. Returns the turn in which each work was built. It is meant for a copy of a view.
    pub(in crate::game) fn rehearse(&mut self, nation: NationId, last: Turn) -> BTreeMap<Work, Turn> {
        // What explorers would find is unknown.
        for unit in self.units.values_mut().filter(|unit| unit.orders == Orders::Explore) {
            unit.orders = Orders::Stay;
        }
        self.let_event_lapse(nation);
        let mut built = BTreeMap::new();
        loop {
            let mut happened = Vec::new();
            if !self.nation(nation).plans.is_empty() {
                self.follow_orders(nation, &mut happened);
            }
            for what in happened {
                if let Happening::Built { work, .. } = what {
                    built.entry(work).or_insert(self.turn);
                }
            }
            self.harvest(nation);
            if self.turn >= last {
                return built;
            }
            self.wear_dikes();
            (self.turn, self.outlook.ice) = (self.turn.after(1), false);
            self.refresh_units(nation);
            self.review_plans(nation);
        }
    }
}
