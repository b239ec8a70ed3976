//! Appointment, death and succession.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::game::messages::{CourtNews, CourtRefusal, Refusal, require};
use crate::game::ruleset::{Ruleset, TraitRules};
use crate::game::state::{Game, House, Person};
use crate::game::types::{Deed, Good, Goods, NationId, Season, SettlementId, Turn};

const WOMEN_PERCENT: u32 = 40;

/// Of candidates. Rulers and heirs always have a second trait.
const SECOND_TRAIT_PERCENT: u32 = 65;

/// What a person is drawn for.
#[derive(Clone, Copy)]
pub(super) enum Birth<'a> {
    Noble { house: &'a str, age: (i32, i32) },
    Burgher,
}

impl Person {
    /// Someone with one good trait, and often a second of any kind.
    pub(super) fn draw(rules: &Ruleset, dice: &mut ChaCha8Rng, birth: Birth, now: Turn) -> Self {
        let is_woman = dice.random_ratio(WOMEN_PERCENT, 100);
        let given_name = pick(dice, if is_woman { &rules.court.women } else { &rules.court.men });
        let (surname, (youngest, oldest), is_noble) = match birth {
            Birth::Noble { house, age } => (house.into(), age, true),
            Birth::Burgher => (pick(dice, &rules.court.families), rules.court.candidate_age, false),
        };
        let year = Turn::A_YEAR as i32;
        let born = now.0 as i32 - dice.random_range(youngest * year..(oldest + 1) * year);
        let mut person =
            Self { given_name, surname, is_woman, born, looks: dice.random(), ..Self::default() };
        person.draw_trait(rules, dice, |it| it.is_good() == Some(true) && (is_noble || it.suits_governor()));
        if is_noble || dice.random_ratio(SECOND_TRAIT_PERCENT, 100) {
            person.draw_trait(rules, dice, |it| is_noble || it.suits_governor());
        }
        person
    }

    /// Adds a trait that neither doubles nor cancels one that is there.
    fn draw_trait(&mut self, rules: &Ruleset, dice: &mut ChaCha8Rng, is_fit: impl Fn(&TraitRules) -> bool) {
        let is_new =
            |it: &TraitRules| it.modifiers.iter().all(|modifier| self.bonus(rules, modifier.rule) == 0);
        let fit: Vec<_> = rules.traits.iter().filter(|(_, it)| is_fit(it) && is_new(it)).collect();
        self.traits.extend(fit.choose_weighted(dice, |(_, it)| it.weight).ok().map(|&(&id, _)| id));
    }

    fn dies(&self, rules: &Ruleset, dice: &mut ChaCha8Rng, now: Turn) -> bool {
        self.frailty(rules, now) >= 1000 || dice.random_ratio(self.frailty(rules, now), 1000 * Turn::A_YEAR)
    }
}

fn pick(dice: &mut ChaCha8Rng, names: &[String]) -> String {
    names.choose(dice).cloned().unwrap_or_default()
}

impl House {
    pub(super) fn draw(rules: &Ruleset, dice: &mut ChaCha8Rng, now: Turn) -> Self {
        let house = &pick(dice, &rules.court.houses);
        Self {
            ruler: Person::draw(rules, dice, Birth::Noble { house, age: rules.court.ruler_age }, now),
            heir: Person::draw(rules, dice, Birth::Noble { house, age: rules.court.heir_age }, now),
            candidates: (0..rules.court.candidates)
                .map(|_| Person::draw(rules, dice, Birth::Burgher, now))
                .collect(),
            ..Self::default()
        }
    }

    fn draw_heir(&mut self, rules: &Ruleset, dice: &mut ChaCha8Rng, now: Turn) {
        self.heir = Person::draw(
            rules,
            dice,
            Birth::Noble { house: &self.ruler.surname, age: rules.court.heir_age },
            now,
        );
    }
}

impl Game {
    /// A nation's settlements that can have a governor.
    pub fn governable(&self, nation: NationId) -> impl Iterator<Item = SettlementId> {
        self.settlements_of(nation).filter(|(_, town)| town.level > 0).map(|(id, _)| id)
    }

    /// What the governor of a town is paid each turn.
    pub fn stipend(&self, town: SettlementId) -> Goods {
        let level = self.settlements.get(&town).map_or(0, |town| town.level);
        Goods::of(Good::Money, self.rules.court.stipend_a_level * i32::from(level))
    }

    /// What it costs to make a town's post free.
    pub fn pension(&self, nation: NationId, town: SettlementId) -> Goods {
        if self.house(nation).governors.contains_key(&town) { self.rules.court.pension } else { Goods::NONE }
    }

    pub(super) fn check_post(&self, nation: NationId, town: SettlementId) -> Result<(), Refusal> {
        let settlement = self.own_town(nation, town).ok_or(Refusal::NoSuchSettlement)?;
        require(settlement.level > 0, CourtRefusal::Village.into())?;
        self.check_funds(nation, self.pension(nation, town))
    }

    /// Pensions off a town's governor, if it has one, and puts a candidate in the post, if one is named.
    pub(in crate::game) fn fill_post(
        &mut self,
        nation: NationId,
        town: SettlementId,
        candidate: Option<usize>,
    ) {
        let pension = self.pension(nation, town);
        self.nation_mut(nation).goods -= pension;
        let house = self.house_mut(nation);
        house.governors.remove(&town);
        if let Some(index) = candidate {
            house.governors.insert(town, house.candidates.remove(index));
        }
    }

    /// Lets everyone at a nation's court grow a season older.
    pub(super) fn pass_lives(&mut self, nation: NationId, dice: &mut ChaCha8Rng) -> Vec<CourtNews> {
        let (rules, now, mut news) = (Arc::clone(&self.rules), self.turn, Vec::new());
        let house = self.house_mut(nation);
        if house.heir.dies(&rules, dice, now) {
            news.push(CourtNews::HeirDied(house.heir.name()));
            house.draw_heir(&rules, dice, now);
        }
        let dead = house.governors.extract_if(.., |_, governor| governor.dies(&rules, dice, now));
        news.extend(dead.map(|(town, governor)| CourtNews::GovernorDied { name: governor.name(), town }));
        if house.ruler.dies(&rules, dice, now) {
            news.push(self.succeed(nation, dice));
        }
        news
    }

    pub(super) fn succeed(&mut self, nation: NationId, dice: &mut ChaCha8Rng) -> CourtNews {
        let (rules, now) = (Arc::clone(&self.rules), self.turn);
        self.tally.successions += 1;
        let house = self.house_mut(nation);
        let old = std::mem::replace(&mut house.ruler, house.heir.clone());
        house.draw_heir(&rules, dice, now);
        house.lately.insert(Deed::Succeeded, now);
        CourtNews::Succeeded { age: old.age(now), old: old.into(), new: house.ruler.clone().into() }
    }

    /// Candidates come only with the spring, so nothing that a player does brings new ones sooner. The one who has waited
    /// longest gives up.
    pub(super) fn renew_candidates(&mut self, nation: NationId, dice: &mut ChaCha8Rng) {
        let (rules, now) = (Arc::clone(&self.rules), self.turn);
        if now.season() == Season::Spring {
            let candidates = &mut self.house_mut(nation).candidates;
            candidates.drain(..(candidates.len() + 1).saturating_sub(rules.court.candidates));
            candidates
                .resize_with(rules.court.candidates, || Person::draw(&rules, dice, Birth::Burgher, now));
        }
    }
}
