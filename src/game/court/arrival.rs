//! Which tiding comes to a nation, and when.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::deeds::Deed;
use super::rules::COURT;
use super::tidings::{Condition, TIDINGS, Tiding};
use crate::game::calendar::Turn;
use crate::game::goods::{Goods, percent_of};
use crate::game::ids::{NationId, SettlementId};
use crate::game::land::Plot;
use crate::game::state::Game;
use crate::mapgen::{Soil, Waters};

/// A town is on the coast with sea within this many tiles.
const COAST_TILES: i32 = 4;
/// Amounts stop growing at this many per cent.
pub(super) const GREATEST_SCALE: i32 = 2000;

/// A tiding as it came to one nation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matter {
    pub(super) key: String,
    pub(super) town: SettlementId,
    pub(super) neighbour: Option<NationId>,
    /// Fixed when the first of a chain comes, so that a stake and its reward are in proportion.
    pub(super) scale_percent: i32,
}

impl Matter {
    pub(super) fn scaled(&self, goods: Goods) -> Goods {
        goods.map(|amount| percent_of(amount, self.scale_percent))
    }
}

impl Game {
    /// Brings a sequel that is due, or a new tiding if it is time for one.
    pub(super) fn bring_tiding(&mut self, nation: NationId, dice: &mut ChaCha8Rng) {
        let Some(mut matter) = self.due_matter(nation, dice) else { return };
        let now = self.turn;
        if self.own_town(nation, matter.town).is_none() {
            matter.town = self.largest_settlement(nation).unwrap_or(matter.town);
        }
        self.tally.events += 1;
        let house = self.house_mut(nation);
        let (least, most) = COURT.turns_between_tidings;
        house.next_tiding = house.next_tiding.max(now).after(dice.random_range(least..=most));
        house.told.insert(matter.key.clone(), now);
        house.matter = Some(matter);
    }

    fn due_matter(&mut self, nation: NationId, dice: &mut ChaCha8Rng) -> Option<Matter> {
        let now = self.turn;
        let house = self.house_mut(nation);
        match house.sequels.iter().position(|&(due, _)| due <= now) {
            Some(index) => Some(house.sequels.remove(index).1),
            None if now >= house.next_tiding => self.draw_matter(nation, dice),
            None => None,
        }
    }

    fn draw_matter(&self, nation: NationId, dice: &mut ChaCha8Rng) -> Option<Matter> {
        let possible: Vec<(&Tiding, Vec<SettlementId>)> = (TIDINGS.iter())
            .map(|tiding| (tiding, self.towns_for(nation, tiding)))
            .filter(|(_, towns)| !towns.is_empty())
            .collect();
        let (tiding, towns) = possible.choose_weighted(dice, |(tiding, _)| tiding.weight).ok()?;
        let is_of_the_drowned =
            tiding.when.iter().any(|it| matches!(it, Condition::Lately(Deed::NeighbourDrowned)));
        let drowned = self.house(nation).drowned_neighbour.filter(|_| is_of_the_drowned);
        Some(Matter {
            key: tiding.key.clone(),
            town: *towns.choose(dice)?,
            neighbour: drowned.or(self.neighbours(nation).choose(dice).copied()),
            scale_percent: self.scale_percent(nation),
        })
    }

    pub(super) fn scale_percent(&self, nation: NationId) -> i32 {
        let plain = COURT.plain_scale_people;
        (50 + self.population(nation).saturating_mul(50) / plain).min(GREATEST_SCALE)
    }

    /// The settlements that a tiding could come to now.
    pub(super) fn towns_for(&self, nation: NationId, tiding: &Tiding) -> Vec<SettlementId> {
        let told = self.house(nation).told.get(&tiding.key);
        if told.is_some_and(|told| self.turn < told.after(tiding.again_after_years * Turn::A_YEAR)) {
            return Vec::new();
        }
        let towns = self.settlements_of(nation).map(|(id, _)| id);
        towns
            .filter(|&town| tiding.when.iter().all(|condition| self.holds(nation, town, condition)))
            .collect()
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
                house.lately.get(&deed).is_some_and(|then| now <= then.after(COURT.lately_turns))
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
