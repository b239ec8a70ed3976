//! Rulers, heirs, governors and candidates, and how they are drawn.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::deeds::Deed;
use super::rules::COURT;
use super::traits::Trait;
use crate::game::calendar::Turn;
use crate::game::modifier::Rule;

const WOMEN_PERCENT: u32 = 40;
/// Of candidates. Rulers and heirs always have a second trait.
const SECOND_TRAIT_PERCENT: u32 = 65;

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
    pub(super) deeds: BTreeMap<Deed, u8>,
}

/// What a person is drawn for.
#[derive(Clone, Copy)]
pub(super) enum Birth<'a> {
    Noble { house: &'a str, age: (i32, i32) },
    Burgher,
}

impl Person {
    /// Someone with one good trait, and often a second of any kind.
    pub(super) fn draw(dice: &mut ChaCha8Rng, birth: Birth, now: Turn) -> Self {
        let is_woman = dice.random_ratio(WOMEN_PERCENT, 100);
        let given_name = pick(dice, if is_woman { &COURT.women } else { &COURT.men });
        let (surname, (youngest, oldest), is_noble) = match birth {
            Birth::Noble { house, age } => (house.into(), age, true),
            Birth::Burgher => (pick(dice, &COURT.families), COURT.candidate_age, false),
        };
        let year = Turn::A_YEAR as i32;
        let born = now.0 as i32 - dice.random_range(youngest * year..(oldest + 1) * year);
        let mut person =
            Self { given_name, surname, is_woman, born, looks: dice.random(), ..Self::default() };
        person.draw_trait(dice, |it| it.is_good() == Some(true) && (is_noble || it.suits_governor()));
        if is_noble || dice.random_ratio(SECOND_TRAIT_PERCENT, 100) {
            person.draw_trait(dice, |it| is_noble || it.suits_governor());
        }
        person
    }

    /// Someone whom a scenario names, title and all.
    pub(in crate::game) fn of_history(name: &str, is_woman: bool, born: i32, traits: &[Trait]) -> Self {
        let looks = xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as u32;
        Self { given_name: name.into(), is_woman, born, looks, traits: traits.to_vec(), ..Self::default() }
    }

    /// Adds a trait that neither doubles nor cancels one that is there.
    fn draw_trait(&mut self, dice: &mut ChaCha8Rng, is_fit: impl Fn(Trait) -> bool) {
        let is_new = |it: &Trait| it.modifiers().iter().all(|modifier| self.bonus(modifier.rule) == 0);
        let fit: Vec<Trait> = Trait::all().filter(|&it| is_fit(it)).filter(is_new).collect();
        self.traits.extend(fit.choose_weighted(dice, |it| it.weight()).ok());
    }

    pub fn name(&self) -> String {
        format!("{} {}", self.given_name, self.surname).trim_end().into()
    }

    /// The name of a ruler.
    pub fn titled(&self) -> String {
        match self.is_woman {
            _ if self.surname.is_empty() => self.name(),
            true => format!("Countess {}", self.given_name),
            false => format!("Count {}", self.given_name),
        }
    }

    pub fn age(&self, now: Turn) -> i32 {
        (now.0 as i32 - self.born) / Turn::A_YEAR as i32
    }

    /// The chance of dying within a year, in thousandths.
    pub fn frailty(&self, now: Turn) -> u32 {
        COURT.deaths.iter().rfind(|&&(from, _)| self.age(now) >= from).map_or(0, |&(_, chance)| chance)
    }

    pub(super) fn dies(&self, dice: &mut ChaCha8Rng, now: Turn) -> bool {
        self.frailty(now) >= 1000 || dice.random_ratio(self.frailty(now), 1000 * Turn::A_YEAR)
    }

    pub(super) fn can_gain(&self, new: Trait) -> bool {
        !self.traits.contains(&new) && self.traits.len() < COURT.most_traits
    }

    /// What this person's traits add to a rule, in per cent.
    pub(super) fn bonus(&self, rule: Rule) -> i32 {
        let modifiers = self.traits.iter().flat_map(|it| it.modifiers());
        modifiers.filter(|modifier| modifier.rule == rule).map(|modifier| modifier.percent).sum()
    }

    pub(super) fn is_in_range(&self) -> bool {
        (-1_000..200_000_000).contains(&self.born) && self.traits.len() <= COURT.most_traits
    }
}

pub(super) fn pick(dice: &mut ChaCha8Rng, names: &[String]) -> String {
    names.choose(dice).cloned().unwrap_or_default()
}
