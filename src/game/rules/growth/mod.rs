//! What gives a game its arc: inventions, charters, contractors, and the race for named waters.
//!
//! A game whose floods are scripted offers neither inventions nor charters, since both are drawn by chance.

mod board;
mod charters;
mod contractors;
mod inventions;
mod pace;
mod waters;

use rand_chacha::ChaCha8Rng;

use crate::game::messages::{Event, GrowthCommand, GrowthNews, Happening, Refusal, require};
use crate::game::state::{Game, Growth};
use crate::game::types::{NationId, Purpose, dice};

impl Game {
    fn growth_mut(&mut self, nation: NationId) -> &mut Growth {
        &mut self.nation_mut(nation).growth
    }

    fn growth_dice(&self, purpose: Purpose, nation: NationId, occasion: u32) -> ChaCha8Rng {
        dice(self.seed(), purpose, u64::from(occasion) << 8 | u64::from(nation.0))
    }

    /// Runs once, when the nations have been seated and have looked about them.
    pub(in crate::game) fn start_growth(&mut self) {
        self.advance_growth(&[]);
    }

    pub(super) fn check_growth(&self, nation: NationId, command: GrowthCommand) -> Result<(), Refusal> {
        match command {
            GrowthCommand::Pick(id) => {
                require(self.nation(nation).growth.choice.contains(&id), Refusal::NotOffered)
            }
            GrowthCommand::Commission => self.check_commission(nation),
            GrowthCommand::Hire(work) => self.check_hire(nation, work),
            GrowthCommand::Sign(kind) => {
                require(self.offered_charters(nation).any(|it| it.kind == kind), Refusal::NotOffered)?;
                require(self.can_hold_another_charter(nation), Refusal::ChartersFull)
            }
            GrowthCommand::GiveUp(kind) => {
                require(self.signed_charters(nation).any(|it| it.kind == kind), Refusal::NotSigned)
            }
        }
    }

    pub(super) fn apply_growth(&mut self, nation: NationId, command: GrowthCommand) -> Vec<Happening> {
        let mut happened = Vec::new();
        match command {
            GrowthCommand::Pick(id) => self.learn(nation, id),
            GrowthCommand::Commission => self.commission(nation),
            GrowthCommand::Hire(work) => self.hire(nation, work),
            GrowthCommand::Sign(kind) => {
                happened.extend(self.sign_charter(nation, kind).map(Happening::Growth))
            }
            GrowthCommand::GiveUp(kind) => {
                happened.extend(self.close_charter(nation, kind, false).map(Happening::Growth))
            }
        }
        happened.extend(self.offer_inventions(nation).then_some(Happening::Revealed));
        happened
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_growth(&mut self, earlier: &[Event]) -> Vec<Event> {
        let Some(act) = self.act() else { return Vec::new() };
        // A game from before waters had names gets them here.
        if self.named_waters.is_empty() {
            self.name_waters();
        }
        let mut events = self.award_prizes();
        if self.length.turns().is_some_and(|turns| self.turn.0 >= turns) {
            let judge = |game: &mut Self, nation| {
                game.judge_charters(nation, earlier).into_iter().map(Happening::Growth).collect()
            };
            events.extend(self.each_nation(judge));
            return events;
        }
        events.extend(self.each_nation(|game, nation| {
            let mut news = Vec::from_iter(game.has_act_just_begun().then_some(GrowthNews::Act(act.number)));
            news.extend(game.judge_charters(nation, earlier));
            game.reward_greatest_town(nation);
            game.offer_inventions(nation);
            news.extend(game.offer_charters(nation, &act));
            news.into_iter().map(Happening::Growth).collect()
        }));
        events
    }
}
