//! Which event comes to a nation, and when.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::game::ruleset::{Condition, CourtEvent};
use crate::game::state::{GREATEST_SCALE, Game, PendingEvent, Plot};
use crate::game::types::{Deed, EventId, NationId, SettlementId, Turn, percent_of};
use crate::mapgen::{Soil, Waters};

/// A town is on the coast with sea within this many tiles.
const COAST_TILES: i32 = 4;

impl Game {
    /// Brings a sequel that is due, or a new event if it is time for one.
    pub(super) fn bring_event(&mut self, nation: NationId, dice: &mut ChaCha8Rng) {
        let Some(mut pending) = self.due_event(nation, dice) else { return };
        let now = self.turn;
        if self.own_town(nation, pending.town).is_none() {
            pending.town = self.largest_settlement(nation).unwrap_or(pending.town);
        }
        self.tally.events += 1;
        let (least, most) = self.rules.court.turns_between_events;
        let house = self.house_mut(nation);
        house.next_event = house.next_event.max(now).after(dice.random_range(least..=most));
        house.told.insert(pending.event, now);
        house.pending = Some(pending);
    }

    fn due_event(&mut self, nation: NationId, dice: &mut ChaCha8Rng) -> Option<PendingEvent> {
        let now = self.turn;
        let house = self.house_mut(nation);
        match house.sequels.iter().position(|&(due, _)| due <= now) {
            Some(index) => Some(house.sequels.remove(index).1),
            None if now >= house.next_event => self.draw_event(nation, dice),
            None => None,
        }
    }

    fn draw_event(&self, nation: NationId, dice: &mut ChaCha8Rng) -> Option<PendingEvent> {
        let possible: Vec<_> = (self.rules.events.iter())
            .map(|(&id, event)| (id, event, self.towns_for(nation, id, event)))
            .filter(|(.., towns)| !towns.is_empty())
            .collect();
        let (id, event, towns) = possible.choose_weighted(dice, |(_, event, _)| event.weight).ok()?;
        let is_of_the_drowned =
            event.when.iter().any(|it| matches!(it, Condition::Lately(Deed::NeighbourDrowned)));
        let drowned = self.house(nation).drowned_neighbour.filter(|_| is_of_the_drowned);
        Some(PendingEvent {
            event: *id,
            town: *towns.choose(dice)?,
            neighbour: drowned.or(self.neighbours(nation).choose(dice).copied()),
            scale_percent: self.scale_percent(nation),
        })
    }

    pub(in crate::game) fn scale_percent(&self, nation: NationId) -> i32 {
        let plain = self.rules.court.plain_scale_people;
        (50 + self.population(nation).saturating_mul(50) / plain).min(GREATEST_SCALE)
    }

    /// The settlements that an event could come to now.
    fn towns_for(&self, nation: NationId, id: EventId, event: &CourtEvent) -> Vec<SettlementId> {
        let told = self.house(nation).told.get(&id);
        if told.is_some_and(|told| self.turn < told.after(event.again_after_years * Turn::A_YEAR)) {
            return Vec::new();
        }
        let towns = self.settlements_of(nation).map(|(id, _)| id);
        towns.filter(|&town| event.when.iter().all(|condition| self.holds(nation, town, condition))).collect()
    }

    fn holds(&self, nation: NationId, town: SettlementId, condition: &Condition) -> bool {
        let (house, now) = (self.house(nation), self.turn);
        let tiles = |is_such: fn(&Plot) -> bool| self.territory(nation).filter(|(_, it)| is_such(it)).count();
        match *condition {
            Condition::Seasons(ref seasons) => seasons.contains(&now.season()),
            Condition::FromYear(year) => now.years_played() >= year,
            Condition::BeforeYear(year) => now.years_played() < year,
            Condition::Ice => self.outlook.ice,
            Condition::Warned => !self.outlook.warnings.is_empty(),
            Condition::Lately(deed) => {
                house.lately.get(&deed).is_some_and(|then| now <= then.after(self.rules.court.lately_turns))
            }
            Condition::Has(goods) => {
                self.nation(nation).goods.covers(goods.map(|it| percent_of(it, self.scale_percent(nation))))
            }
            Condition::People(least) => self.population(nation) >= least,
            Condition::Towns(least) => self.settlements_of(nation).count() >= least,
            Condition::Dikes(least) => self.standing_dikes(nation).count() >= least,
            Condition::Mills(least) => tiles(has_sound_mill) >= least,
            Condition::Farms(least) => tiles(|plot| plot.farm().is_some()) >= least,
            Condition::Peat(least) => tiles(is_drained_peat) >= least,
            Condition::Salted(least) => tiles(|plot| plot.farm().is_some() && plot.salt_turns > 0) >= least,
            Condition::Neighbour => !self.neighbours(nation).is_empty(),
            Condition::RulerOver(age) => house.ruler.age(now) > age,
            Condition::HeirUnder(age) => house.heir.age(now) < age,
            Condition::Coast => (self.settlements[&town].pos.within(COAST_TILES))
                .any(|tile| self.land.plots.get(tile).is_some_and(|plot| plot.waters == Some(Waters::Sea))),
            Condition::Port => self.territory(nation).any(|(_, plot)| {
                plot.port().is_some() && plot.claim.is_some_and(|claim| claim.settlement == town)
            }),
            Condition::Governed => house.governors.contains_key(&town),
            Condition::TownPeople(least) => self.settlements[&town].people >= least,
        }
    }
}

pub(super) fn has_sound_mill(plot: &Plot) -> bool {
    plot.mill().is_some_and(|mill| !mill.wrecked)
}

pub(super) fn is_drained_peat(plot: &Plot) -> bool {
    plot.soil == Soil::Peat && plot.is_polder()
}
