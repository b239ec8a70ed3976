//! A ruler, an heir, a governor or a candidate.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::ruleset::Ruleset;
use crate::game::types::{Deed, Rule, Trait, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub given_name: String,
    /// Empty for someone from history, whose whole name and title are in `given_name`.
    pub surname: String,
    pub is_woman: bool,
    /// The turn of birth, which is negative for those born before the calendar starts.
    pub born: i32,
    /// The seed of the portrait.
    pub looks: u32,
    pub traits: Vec<Trait>,
    /// What has happened under this person's rule, counted towards earned traits.
    pub(in crate::game) deeds: BTreeMap<Deed, u8>,
}

impl Person {
    /// Someone whom a scenario names, title and all.
    pub(in crate::game) fn of_history(name: &str, is_woman: bool, born: i32, traits: &[Trait]) -> Self {
        let looks = xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as u32;
        Self { given_name: name.into(), is_woman, born, looks, traits: traits.to_vec(), ..Self::default() }
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.given_name, self.surname).trim_end().into()
    }

    pub fn age(&self, now: Turn) -> i32 {
        (now.0 as i32 - self.born) / Turn::A_YEAR as i32
    }

    /// The chance of dying within a year, in thousandths.
    pub fn frailty(&self, rules: &Ruleset, now: Turn) -> u32 {
        rules.court.deaths.iter().rfind(|&&(from, _)| self.age(now) >= from).map_or(0, |&(_, chance)| chance)
    }

    pub(in crate::game) fn can_gain(&self, rules: &Ruleset, new: Trait) -> bool {
        !self.traits.contains(&new) && self.traits.len() < rules.court.max_traits
    }

    /// What this person's traits add to a rule, in per cent.
    pub(in crate::game) fn bonus(&self, rules: &Ruleset, rule: Rule) -> i32 {
        let modifiers = self.traits.iter().flat_map(|it| &rules.traits[it].modifiers);
        modifiers.filter(|modifier| modifier.rule == rule).map(|modifier| modifier.percent).sum()
    }
}
