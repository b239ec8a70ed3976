//! The card: the tiding that waits for an answer, with each choice's consequences.

use super::arrival::Matter;
use super::consequence::Consequence;
use super::tidings::{Choice, Effect, Picture, Tiding};
use super::traits::Trait;
use super::{CourtNews, CourtRefusal, Post};
use crate::game::dice::Purpose;
use crate::game::event::Happening;
use crate::game::goods::Goods;
use crate::game::ids::{NationId, SettlementId};
use crate::game::refusal::{Refusal, require};
use crate::game::state::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub title: &'static str,
    pub picture: Picture,
    pub text: String,
    pub town: SettlementId,
    /// Whom it is most about.
    pub about: Post,
    /// The last is taken if the turn ends without an answer.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub text: &'static str,
    pub needs: Option<Trait>,
    pub consequences: Vec<Consequence>,
    /// What it pays for cannot happen now, so only the price is left.
    pub is_futile: bool,
}

impl Game {
    /// The tiding that waits for a nation's answer.
    pub fn card(&self, nation: NationId) -> Option<Card> {
        let (matter, tiding) = self.open_matter(nation)?;
        let answer = |choice: &'static Choice| {
            let consequences = self.consequences(nation, matter, &choice.effects);
            let is_futile = consequences.len() < choice.effects.len()
                && !consequences.is_empty()
                && consequences
                    .iter()
                    .all(|it| matches!(*it, Consequence::Goods(goods) if Goods::NONE.covers(goods)));
            Answer { text: &choice.text, needs: choice.needs, consequences, is_futile }
        };
        let named = [("{governor}", Post::Governor(matter.town)), ("{heir}", Post::Heir)];
        let about = named.into_iter().find(|(name, _)| tiding.text.contains(name));
        Some(Card {
            title: &tiding.title,
            picture: tiding.picture,
            text: self.with_names(nation, matter, &tiding.text),
            town: matter.town,
            about: about.map_or(Post::Ruler, |(_, post)| post),
            answers: tiding.all_choices().map(answer).collect(),
        })
    }

    pub fn has_card(&self, nation: NationId) -> bool {
        self.house(nation).matter.is_some()
    }

    fn open_matter(&self, nation: NationId) -> Option<(&Matter, &'static Tiding)> {
        let matter = self.house(nation).matter.as_ref()?;
        Some((matter, Tiding::named(&matter.key)?))
    }

    fn with_names(&self, nation: NationId, matter: &Matter, text: &str) -> String {
        let house = self.house(nation);
        let governor = house.governors.get(&matter.town).map_or("the governor".into(), |it| it.name());
        let neighbour = matter.neighbour.map_or("over the water", |other| self.nation(other).kind.name());
        text.replace("{ruler}", &house.ruler.titled())
            .replace("{heir}", &house.heir.given_name)
            .replace("{governor}", &governor)
            .replace("{town}", self.town_name(matter.town))
            .replace("{neighbour}", neighbour)
    }

    pub(super) fn check_answer(&self, nation: NationId, index: usize) -> Result<(), Refusal> {
        let (matter, tiding) = self.open_matter(nation).ok_or(CourtRefusal::NoTiding)?;
        let choice = tiding.all_choices().nth(index).ok_or(CourtRefusal::NoSuchChoice)?;
        if let Some(needed) = choice.needs {
            let holders =
                [Post::Ruler, Post::Governor(matter.town)].map(|post| self.house(nation).holder(post));
            let is_open = holders.into_iter().flatten().any(|person| person.traits.contains(&needed));
            require(is_open, CourtRefusal::NeedsTrait(needed).into())?;
        }
        let price = |effect: &Effect| if let Effect::Pay(price) = *effect { price } else { Goods::NONE };
        self.check_funds(nation, matter.scaled(choice.effects.iter().map(price).sum()))
    }

    /// Carries out a choice that has been checked.
    pub(super) fn take_answer(&mut self, nation: NationId, index: usize) -> Vec<Happening> {
        let card = self.card(nation);
        let (Some(mut card), Some(matter)) = (card, self.house_mut(nation).matter.take()) else {
            return Vec::new();
        };
        let consequences = card.answers.swap_remove(index).consequences;
        let revealed = consequences.iter().any(Consequence::reveals).then_some(Happening::Revealed);
        let (mut dice, mut news) = (self.court_dice(Purpose::Answer, nation), Vec::new());
        self.bring_about(nation, &matter, consequences, &mut dice, &mut news);
        news.into_iter().map(Happening::Court).chain(revealed).collect()
    }

    /// Takes the default of a tiding that is still open when its nation ends the turn.
    pub(in crate::game) fn let_tiding_lapse(&mut self, nation: NationId) -> Vec<Happening> {
        let Some(card) = self.card(nation) else { return Vec::new() };
        let last = card.answers.len() - 1;
        let outcome = self.in_words(nation, &card.answers[last].consequences);
        let mut happened = vec![Happening::Court(CourtNews::Lapsed { title: card.title.into(), outcome })];
        happened.extend(self.take_answer(nation, last));
        happened
    }
}
