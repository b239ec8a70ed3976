//! Rulers, governors, and the events that ask them to choose.
//!
//! Each nation has a [`House`]: a ruler, an heir, governors and candidates, whose [`Trait`]s bend rules. A *event* is
//! what players call an event. It comes as a [`Card`] of choices, and a choice may leave an [`Aftermath`] or a sequel.
//!
//! A game whose floods are scripted leaves nothing to chance here either: its rulers have no traits unless they are given
//! some, no one dies, and no events come.

mod arrival;
mod card;
mod consequence;
mod deeds;
mod lives;

pub use card::Card;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::game::messages::{
    Account, AccountLine, CourtCommand, CourtRefusal, Event, Happening, Refusal, require,
};
use crate::game::state::{Boon, Claim, Game, House, Plot, Settlement};
use crate::game::types::{Goods, NationId, Purpose, Rule, SettlementId, Trait, dice};
use crate::grid::Pos;

impl Game {
    fn own_town(&self, nation: NationId, town: SettlementId) -> Option<&Settlement> {
        self.settlements.get(&town).filter(|town| town.owner == nation)
    }

    fn leaves_nothing_to_chance(&self) -> bool {
        self.climate.script.is_some()
    }

    fn court_dice(&self, purpose: Purpose, nation: NationId) -> ChaCha8Rng {
        let seed = if self.leaves_nothing_to_chance() { 0 } else { self.seed() };
        dice(seed, purpose, u64::from(self.turn.0) << 8 | u64::from(nation.0))
    }

    /// Runs once, when the nations have been seated.
    pub(in crate::game) fn start_court(&mut self) {
        let found = |nation| {
            let mut dice = self.court_dice(Purpose::Lives, nation);
            let mut house = House::draw(&self.rules, &mut dice, self.turn);
            house.next_event = self.turn.after(self.rules.court.first_event + dice.random_range(0..=2));
            if self.leaves_nothing_to_chance() {
                house.ruler.traits.clear();
            }
            house
        };
        self.court.houses = self.nation_ids().map(found).collect();
    }

    pub(super) fn check_court(&self, nation: NationId, command: &CourtCommand) -> Result<(), Refusal> {
        let house = self.house(nation);
        match *command {
            CourtCommand::Answer(index) => self.check_answer(nation, index),
            CourtCommand::Appoint { town, candidate } => {
                require(candidate < house.candidates.len(), CourtRefusal::NoSuchCandidate.into())?;
                self.check_post(nation, town)
            }
            CourtCommand::Dismiss(town) => {
                self.check_post(nation, town)?;
                require(house.governors.contains_key(&town), CourtRefusal::NoGovernor.into())
            }
        }
    }

    pub(super) fn apply_court(&mut self, nation: NationId, command: &CourtCommand) -> Vec<Event> {
        match *command {
            CourtCommand::Answer(index) => {
                return self
                    .take_answer(nation, index)
                    .into_iter()
                    .map(|what| Event { nation, what })
                    .collect();
            }
            CourtCommand::Appoint { town, candidate } => self.fill_post(nation, town, Some(candidate)),
            CourtCommand::Dismiss(town) => self.fill_post(nation, town, None),
        }
        Vec::new()
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(in crate::game) fn advance_court(&mut self, earlier: &[Event]) -> Vec<Event> {
        self.each_nation(|game, nation| {
            let (now, towns): (_, Vec<_>) = (game.turn, game.governable(nation).collect());
            let house = game.house_mut(nation);
            house.governors.retain(|town, _| towns.contains(town));
            house.aftermaths.retain(|aftermath| aftermath.until > now);
            let mut lives = game.court_dice(Purpose::Lives, nation);
            game.renew_candidates(nation, &mut lives);
            if game.leaves_nothing_to_chance() {
                return Vec::new();
            }
            let mut news = game.note_deeds(nation, earlier);
            news.extend(game.pass_lives(nation, &mut lives));
            game.bring_event(nation, &mut game.court_dice(Purpose::CourtEvents, nation));
            news.into_iter().map(Happening::Court).collect()
        })
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_court(&self, nation: NationId, account: &mut Account) {
        let house = self.house(nation);
        account.add(
            AccountLine::Governors,
            -house.governors.keys().map(|&town| self.stipend(town)).sum::<Goods>(),
        );
        for aftermath in &house.aftermaths {
            if let Boon::Dues(goods) = aftermath.boon {
                account.add(AccountLine::Aftermath(aftermath.event), goods);
            }
        }
    }

    /// What the governor of a tile's settlement adds to its yield.
    pub(super) fn governed_yield(&self, claim: Claim, tile: Pos, plot: &Plot) -> Goods {
        let governor =
            self.court.houses.get(claim.nation.index()).and_then(|it| it.governors.get(&claim.settlement));
        let traits = governor.into_iter().flat_map(|governor| &governor.traits);
        traits.map(|it| self.land.bonus_yield(tile, plot, &self.rules.traits[it].governs)).sum()
    }

    /// What someone's traits would add to the tiles of a town, as its governor.
    pub fn governor_yield(&self, town: SettlementId, traits: &[Trait]) -> Goods {
        let on_tile = |tile: Pos, it: &Trait| {
            self.land.bonus_yield(tile, self.plot(tile), &self.rules.traits[it].governs)
        };
        self.province_tiles(town).flat_map(|tile| traits.iter().map(move |it| on_tile(tile, it))).sum()
    }

    /// What leaders and events add to a rule, in per cent.
    pub(super) fn court_bonus(&self, nation: NationId, settlement: Option<SettlementId>, rule: Rule) -> i32 {
        // Nations are seated before their courts are drawn.
        let Some(house) = self.court.houses.get(nation.index()) else { return 0 };
        let governor = settlement.and_then(|town| house.governors.get(&town));
        let lasting = house.aftermaths.iter().map(|aftermath| match aftermath.boon {
            Boon::Bends(it, town) if it.rule == rule && (town.is_none() || town == settlement) => it.percent,
            _ => 0,
        });
        house.ruler.bonus(&self.rules, rule)
            + governor.map_or(0, |governor| governor.bonus(&self.rules, rule))
            + lasting.sum::<i32>()
    }
}
