//! Sums of goods that keep their parts, for the tooltips.

use crate::game::types::{Good, Goods, percent_of};

/// A sum of goods, line by line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub lines: Vec<(&'static str, Goods)>,
}

impl Account {
    pub fn total(&self) -> Goods {
        self.lines.iter().map(|&(_, goods)| goods).sum()
    }

    /// Adds to the line of this name.
    pub(in crate::game) fn add(&mut self, name: &'static str, goods: Goods) {
        match self.lines.iter_mut().find(|line| line.0 == name) {
            Some(line) => line.1 += goods,
            None if goods != Goods::NONE => self.lines.push((name, goods)),
            None => {}
        }
    }

    /// Adds a line that changes the food so far by a percentage.
    pub(in crate::game) fn scale_food(&mut self, name: &'static str, percent: i32) {
        self.add(name, Goods::of(Good::Food, percent_of(self.total().food, percent)));
    }
}
