//! The card: the event that waits for an answer, with each choice's consequences.

use crate::game::messages::{Consequence, CourtNews, CourtRefusal, Happening, Refusal, require};
use crate::game::ruleset::{Choice, CourtEvent, Effect, Picture};
use crate::game::state::{Game, PendingEvent, Post};
use crate::game::types::{EventId, Goods, NationId, Purpose, SettlementId, Trait};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its row in the table of events, which has its words.
    pub event: EventId,
    pub picture: Picture,
    /// The other nation that it speaks of.
    pub neighbour: Option<NationId>,
    pub town: SettlementId,
    /// Whom it is most about.
    pub about: Post,
    /// The last is taken if the turn ends without an answer.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub needs: Option<Trait>,
    pub consequences: Vec<Consequence>,
    /// What it pays for cannot happen now, so only the price is left.
    pub is_futile: bool,
}

impl Game {
    /// The event that waits for a nation's answer.
    pub fn card(&self, nation: NationId) -> Option<Card> {
        let (pending, event) = self.open_event(nation)?;
        let answer = |choice: &Choice| {
            let consequences = self.consequences(nation, pending, &choice.effects);
            let is_futile = consequences.len() < choice.effects.len()
                && !consequences.is_empty()
                && consequences
                    .iter()
                    .all(|it| matches!(*it, Consequence::Goods(goods) if Goods::NONE.covers(goods)));
            Answer { needs: choice.needs, consequences, is_futile }
        };

        Some(Card {
            event: pending.event,
            picture: event.picture,
            neighbour: pending.neighbour,
            town: pending.town,
            about: pending.post_of(event.about),
            answers: event.all_choices().map(answer).collect(),
        })
    }

    pub fn has_card(&self, nation: NationId) -> bool {
        self.house(nation).pending.is_some()
    }

    fn open_event(&self, nation: NationId) -> Option<(&PendingEvent, &CourtEvent)> {
        let pending = self.house(nation).pending.as_ref()?;
        Some((pending, self.rules.events.get(&pending.event)?))
    }

    pub(super) fn check_answer(&self, nation: NationId, index: usize) -> Result<(), Refusal> {
        let (pending, event) = self.open_event(nation).ok_or(CourtRefusal::NoEvent)?;
        let choice = event.all_choices().nth(index).ok_or(CourtRefusal::NoSuchChoice)?;
        if let Some(needed) = choice.needs {
            let holders =
                [Post::Ruler, Post::Governor(pending.town)].map(|post| self.house(nation).holder(post));
            let is_open = holders.into_iter().flatten().any(|person| person.traits.contains(&needed));
            require(is_open, CourtRefusal::NeedsTrait(needed).into())?;
        }
        let price = |effect: &Effect| if let Effect::Pay(price) = *effect { price } else { Goods::NONE };
        self.check_funds(nation, pending.scaled(choice.effects.iter().map(price).sum()))
    }

    /// Carries out a choice that has been checked.
    pub(super) fn take_answer(&mut self, nation: NationId, index: usize) -> Vec<Happening> {
        let card = self.card(nation);
        let (Some(mut card), Some(pending)) = (card, self.house_mut(nation).pending.take()) else {
            return Vec::new();
        };
        let consequences = card.answers.swap_remove(index).consequences;
        let revealed = consequences.iter().any(Consequence::reveals).then_some(Happening::Revealed);
        let (mut dice, mut news) = (self.court_dice(Purpose::Answer, nation), Vec::new());
        self.bring_about(nation, &pending, consequences, &mut dice, &mut news);
        news.into_iter().map(Happening::Court).chain(revealed).collect()
    }

    /// Takes the default of an event that is still open when its nation ends the turn.
    pub(in crate::game) fn let_event_lapse(&mut self, nation: NationId) -> Vec<Happening> {
        let Some(card) = self.card(nation) else { return Vec::new() };
        let last = card.answers.len() - 1;
        let outcome = card.answers[last].consequences.clone();
        let mut happened = vec![Happening::Court(CourtNews::Lapsed { event: card.event, outcome })];
        happened.extend(self.take_answer(nation, last));
        happened
    }
}
