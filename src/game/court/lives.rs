//! Appointment, death and succession.

use rand_chacha::ChaCha8Rng;

use super::deeds::Deed;
use super::person::{Birth, Person, pick};
use super::rules::COURT;
use super::{CourtNews, CourtRefusal, House};
use crate::game::calendar::{Season, Turn};
use crate::game::goods::{Good, Goods};
use crate::game::ids::{NationId, SettlementId};
use crate::game::refusal::{Refusal, require};
use crate::game::state::Game;

impl House {
    pub(super) fn draw(dice: &mut ChaCha8Rng, now: Turn) -> Self {
        let house = &pick(dice, &COURT.houses);
        Self {
            ruler: Person::draw(dice, Birth::Noble { house, age: COURT.ruler_age }, now),
            heir: Person::draw(dice, Birth::Noble { house, age: COURT.heir_age }, now),
            candidates: (0..COURT.candidates).map(|_| Person::draw(dice, Birth::Burgher, now)).collect(),
            ..Self::default()
        }
    }

    fn draw_heir(&mut self, dice: &mut ChaCha8Rng, now: Turn) {
        self.heir = Person::draw(dice, Birth::Noble { house: &self.ruler.surname, age: COURT.heir_age }, now);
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
        Goods::of(Good::Money, COURT.stipend_a_level * i32::from(level))
    }

    /// What it costs to make a town's post free.
    pub fn pension(&self, nation: NationId, town: SettlementId) -> Goods {
        if self.house(nation).governors.contains_key(&town) { COURT.pension } else { Goods::NONE }
    }

    pub(super) fn check_post(&self, nation: NationId, town: SettlementId) -> Result<(), Refusal> {
        let settlement = self.own_town(nation, town).ok_or(Refusal::NoSuchSettlement)?;
        require(settlement.level > 0, CourtRefusal::Village.into())?;
        self.check_funds(nation, self.pension(nation, town))
    }

    /// Pensions off a town's governor, if it has one, and puts a candidate in the post, if one is named.
    pub(super) fn fill_post(&mut self, nation: NationId, town: SettlementId, candidate: Option<usize>) {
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
        let (now, mut news) = (self.turn, Vec::new());
        let house = self.house_mut(nation);
        if house.heir.dies(dice, now) {
            news.push(CourtNews::HeirDied(house.heir.name()));
            house.draw_heir(dice, now);
        }
        let dead = house.governors.extract_if(.., |_, governor| governor.dies(dice, now));
        news.extend(dead.map(|(town, governor)| CourtNews::GovernorDied { name: governor.name(), town }));
        if house.ruler.dies(dice, now) {
            news.push(self.succeed(nation, dice));
        }
        news
    }

    pub(super) fn succeed(&mut self, nation: NationId, dice: &mut ChaCha8Rng) -> CourtNews {
        let now = self.turn;
        self.tally.successions += 1;
        let house = self.house_mut(nation);
        let old = std::mem::replace(&mut house.ruler, house.heir.clone());
        house.draw_heir(dice, now);
        house.lately.insert(Deed::Succeeded, now);
        CourtNews::Succeeded { old: old.titled(), age: old.age(now), new: house.ruler.titled() }
    }

    /// Candidates come only with the spring, so nothing that a player does brings new ones sooner. The one who has waited
    /// longest gives up.
    pub(super) fn renew_candidates(&mut self, nation: NationId, dice: &mut ChaCha8Rng) {
        let now = self.turn;
        if now.season() == Season::Spring {
            let candidates = &mut self.house_mut(nation).candidates;
            candidates.drain(..(candidates.len() + 1).saturating_sub(COURT.candidates));
            candidates.resize_with(COURT.candidates, || Person::draw(dice, Birth::Burgher, now));
        }
    }
}
