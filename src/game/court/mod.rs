//! Rulers, governors, and the tidings that ask them to choose.
//!
//! Each nation has a [`House`]: a ruler, an heir, governors and candidates, whose [`Trait`]s bend rules. A *tiding* is
//! what players call an event. It comes as a [`Card`] of choices, and a choice may leave an [`Aftermath`] or a sequel.
//!
//! A game whose floods are scripted leaves nothing to chance here either: its rulers have no traits unless they are given
//! some, no one dies, and no tidings come.

mod arrival;
mod card;
mod consequence;
mod deeds;
mod lives;
mod person;
mod rules;
#[cfg(test)]
mod tests;
mod tidings;
mod traits;
mod verify;
mod words;

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use arrival::Matter;
pub use card::{Answer, Card};
pub use consequence::Consequence;
use deeds::Deed;
pub use person::Person;
use rules::COURT;
pub use tidings::Picture;
use tidings::Tiding;
pub use traits::Trait;
pub use words::span;

use super::calendar::Turn;
use super::dice::{Purpose, dice};
use super::economy::Account;
use super::event::{Event, Happening};
use super::goods::Goods;
use super::ids::{NationId, SettlementId};
use super::modifier::{Modifier, Rule};
use super::refusal::{Refusal, require};
use super::settlement::Settlement;
use super::state::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Court {
    /// In the order of the seats.
    houses: Vec<House>,
}

/// One nation's court.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub ruler: Person,
    pub heir: Person,
    pub governors: BTreeMap<SettlementId, Person>,
    pub candidates: Vec<Person>,
    pub aftermaths: Vec<Aftermath>,
    /// The tiding that waits for an answer.
    matter: Option<Matter>,
    sequels: Vec<(Turn, Matter)>,
    next_tiding: Turn,
    /// When each tiding last came.
    told: BTreeMap<String, Turn>,
    /// When each deed was last done.
    lately: BTreeMap<Deed, Turn>,
    drowned_neighbour: Option<NationId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Ruler,
    Heir,
    Governor(SettlementId),
}

/// What a tiding left behind, for a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    key: String,
    pub boon: Boon,
    /// The first turn without it.
    pub until: Turn,
}

/// A lasting gain or burden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Boon {
    /// In one town, or in the whole nation.
    Bends(Modifier, Option<SettlementId>),
    /// Goods each turn.
    Dues(Goods),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourtCommand {
    /// Takes one of the answers on the card.
    Answer(usize),
    /// Gives a town to a candidate. A governor who is there already gets a pension.
    Appoint {
        town: SettlementId,
        candidate: usize,
    },
    Dismiss(SettlementId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CourtRefusal {
    #[error("No event waits for an answer.")]
    NoTiding,
    #[error("There is no such choice.")]
    NoSuchChoice,
    #[error("That needs a ruler{} with the trait {}.", if .0.suits_governor() { ", or a governor of this town," } else { "" }, .0.name())]
    NeedsTrait(Trait),
    #[error("There is no such candidate. New ones come each spring.")]
    NoSuchCandidate,
    #[error("A village has no governor. Let it grow into a town first.")]
    Village,
    #[error("That town has no governor.")]
    NoGovernor,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CourtNews {
    Lapsed { title: String, outcome: String },
    Gambled { is_won: bool, outcome: String },
    Earned { name: String, earned: Trait },
    HeirDied(String),
    GovernorDied { name: String, town: SettlementId },
    Succeeded { old: String, age: i32, new: String },
}

impl Aftermath {
    /// The title of the tiding that it came of.
    pub fn cause(&self) -> &'static str {
        Tiding::named(&self.key).map_or("", |tiding| &tiding.title)
    }
}

impl House {
    pub fn holder(&self, post: Post) -> Option<&Person> {
        match post {
            Post::Ruler => Some(&self.ruler),
            Post::Heir => Some(&self.heir),
            Post::Governor(town) => self.governors.get(&town),
        }
    }

    fn holder_mut(&mut self, post: Post) -> Option<&mut Person> {
        match post {
            Post::Ruler => Some(&mut self.ruler),
            Post::Heir => Some(&mut self.heir),
            Post::Governor(town) => self.governors.get_mut(&town),
        }
    }
}

impl Game {
    /// A nation's court. Of another nation's, a view holds only the ruler.
    pub fn house(&self, nation: NationId) -> &House {
        &self.court.houses[nation.index()]
    }

    pub(super) fn house_mut(&mut self, nation: NationId) -> &mut House {
        &mut self.court.houses[nation.index()]
    }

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
    pub(super) fn start_court(&mut self) {
        let found = |nation| {
            let mut dice = self.court_dice(Purpose::Lives, nation);
            let mut house = House::draw(&mut dice, self.turn);
            house.next_tiding = self.turn.after(COURT.first_tiding + dice.random_range(0..=2));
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
    pub(super) fn advance_court(&mut self, earlier: &[Event]) -> Vec<Event> {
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
            game.bring_tiding(nation, &mut game.court_dice(Purpose::Tidings, nation));
            news.into_iter().map(Happening::Court).collect()
        })
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_court(&self, nation: NationId, account: &mut Account) {
        let house = self.house(nation);
        account.add("Governors", -house.governors.keys().map(|&town| self.stipend(town)).sum::<Goods>());
        for aftermath in &house.aftermaths {
            if let Boon::Dues(goods) = aftermath.boon {
                account.add(aftermath.cause(), goods);
            }
        }
    }

    /// What one nation knows: every ruler, and its own court but not its future.
    pub(super) fn court_seen_by(&self, viewer: NationId) -> Court {
        let seen = |nation| match self.house(nation) {
            own if nation == viewer => House { sequels: Vec::new(), next_tiding: Turn(0), ..own.clone() },
            other => {
                House { ruler: Person { deeds: BTreeMap::new(), ..other.ruler.clone() }, ..House::default() }
            }
        };
        Court { houses: self.nation_ids().map(seen).collect() }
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
        house.ruler.bonus(rule) + governor.map_or(0, |governor| governor.bonus(rule)) + lasting.sum::<i32>()
    }
}
