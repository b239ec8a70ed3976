//! What must hold of the courts.

use super::ensure;
use crate::game::state::{Aftermath, Boon, GREATEST_SCALE, Game, PendingEvent, Person};
use crate::game::types::NationId;

const MAX_TRAITS: usize = 12;

impl Game {
    pub(super) fn verify_court(&self) -> Result<(), &'static str> {
        /// Far more than play brings, and little enough that sums cannot overflow.
        const MAX_TOTAL: u64 = 100_000;
        ensure(self.court.houses.len() == self.nations.len(), "a nation has no court")?;
        let is_nation = |id: Option<NationId>| id.is_none_or(|id| self.is_nation(id));
        for house in &self.court.houses {
            let people = [&house.ruler, &house.heir].into_iter().chain(house.governors.values());
            ensure(
                people.chain(&house.candidates).all(|person| self.is_sound_person(person)),
                "a courtier is out of range",
            )?;
            let mut pending = house.pending.iter().chain(house.sequels.iter().map(|(_, pending)| pending));
            let is_sound = |pending: &PendingEvent| {
                self.rules.events.contains_key(&pending.event)
                    && is_nation(pending.neighbour)
                    && (0..=GREATEST_SCALE).contains(&pending.scale_percent)
            };
            ensure(pending.all(is_sound) && is_nation(house.drowned_neighbour), "an event is unknown")?;
            let size = |aftermath: &Aftermath| match aftermath.boon {
                Boon::Bends(modifier, _) => u64::from(modifier.percent.unsigned_abs()),
                Boon::Dues(goods) => goods.amounts().map(|(_, it)| u64::from(it.unsigned_abs())).sum(),
            };
            ensure(house.aftermaths.iter().map(size).sum::<u64>() <= MAX_TOTAL, "an event is out of range")?;
        }
        Ok(())
    }

    fn is_sound_person(&self, person: &Person) -> bool {
        (-1_000..200_000_000).contains(&person.born)
            && person.traits.len() <= MAX_TRAITS
            && person.traits.iter().all(|id| self.rules.traits.contains_key(id))
    }
}
