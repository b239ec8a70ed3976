//! What must hold of the courts in a game that comes from a file.

use super::arrival::{GREATEST_SCALE, Matter};
use super::tidings::Tiding;
use super::{Aftermath, Boon, Person};
use crate::game::ids::NationId;
use crate::game::state::Game;
use crate::game::verify::ensure;

impl Game {
    pub(in crate::game) fn verify_court(&self) -> Result<(), &'static str> {
        /// Far more than play brings, and little enough that sums cannot overflow.
        const MOST: u64 = 5000;
        ensure(self.court.houses.len() == self.nations.len(), "a nation has no court")?;
        let is_nation = |id: Option<NationId>| id.is_none_or(|id| self.is_nation(id));
        for house in &self.court.houses {
            let people = [&house.ruler, &house.heir].into_iter().chain(house.governors.values());
            ensure(people.chain(&house.candidates).all(Person::is_in_range), "a courtier is out of range")?;
            let mut matters = house.matter.iter().chain(house.sequels.iter().map(|(_, matter)| matter));
            let is_sound = |matter: &Matter| {
                Tiding::named(&matter.key).is_some()
                    && is_nation(matter.neighbour)
                    && (0..=GREATEST_SCALE).contains(&matter.scale_percent)
            };
            ensure(matters.all(is_sound) && is_nation(house.drowned_neighbour), "an event is unknown")?;
            let size = |aftermath: &Aftermath| match aftermath.boon {
                Boon::Bends(modifier, _) => u64::from(modifier.percent.unsigned_abs()),
                Boon::Dues(goods) => goods.amounts().map(|(_, it)| u64::from(it.unsigned_abs())).sum(),
            };
            ensure(house.aftermaths.iter().map(size).sum::<u64>() <= MOST, "an event is out of range")?;
        }
        Ok(())
    }
}
