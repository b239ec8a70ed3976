//! The table of events in `court/events.ron`.

use serde::Deserialize;

use super::layer::{Layered, out_of_range};
use crate::game::types::{Deed, EventId, Goods, Modifier, Rule, Season, Trait, UnitKind};

records! {
    pub struct CourtEvent {
        pub title: String,
        pub picture: Picture,
        /// How likely it is among those that could come.
        pub weight: u32 [0..=1000] = 10,
        /// The default is longer than a game with a clock.
        pub again_after_years: u32 [0..=1000] = 31,
        pub when: Vec<Condition> = Vec::new(),
        /// Whose portrait its card shows, unless it has a caller.
        pub about: Who = Who::Ruler,
        pub caller: Option<Caller> = None,
        /// `{ruler}`, `{heir}`, `{governor}`, `{town}` and `{neighbour}` stand for names.
        pub text: String,
        pub choices: Vec<Choice>,
        pub otherwise: Choice,
    }

    pub struct Choice {
        pub text: String,
        /// A trait that the ruler, or the governor of the event's town, must have.
        pub needs: Option<Trait> = None,
        pub effects: Vec<Effect>,
    }
}

/// Someone from outside the court who brings an event, or whose story it is.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caller {
    pub title: String,
    pub age: u8,
    #[serde(default)]
    pub is_woman: bool,
}

read_whole!(Picture, Who, Option<Caller>);
read_whole!(Condition; fault: |it: &Self| match it {
    Condition::Has(goods) => out_of_range("an amount", goods.figures(), 0..=2000),
    _ => None,
});
read_whole!(Effect; fault: |it: &Self| it.with_parts().into_iter().find_map(Effect::stray_figure));

impl CourtEvent {
    /// Every choice. The last is the default.
    pub fn all_choices(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().chain([&self.otherwise])
    }
}

/// What the card shows above the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Picture {
    Dike,
    Flood,
    Mill,
    Bog,
    Field,
    Garden,
    Ice,
    Sea,
    Harbour,
    Town,
    Fire,
    Plague,
    Hall,
}

/// What must hold of a nation, and of the town that an event comes to. A number is the least that will do.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Condition {
    Seasons(Vec<Season>),
    /// Years played.
    FromYear(u32),
    BeforeYear(u32),
    Ice,
    /// A great flood is announced.
    Warned,
    Lately(Deed),
    /// Goods in store, scaled as a price is.
    Has(Goods),
    People(i32),
    Towns(usize),
    Dikes(usize),
    Mills(usize),
    Farms(usize),
    /// Polder tiles of peat.
    Peat(usize),
    /// Farms with salt in them.
    Salted(usize),
    /// It knows another nation.
    Neighbour,
    RulerOver(i32),
    HeirUnder(i32),
    /// The sea is near the town.
    Coast,
    /// The town has a port.
    Port,
    /// The town has a governor.
    Governed,
    TownPeople(i32),
}

/// Someone at court.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Who {
    Ruler,
    Heir,
    Governor,
}

/// What a choice does, before it is scaled and fitted to a nation. A `Consequence` is what comes of it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Effect {
    /// A price: the choice is closed to those who cannot pay it.
    Pay(Goods),
    Gain(Goods),
    /// As much of this as there is.
    Lose(Goods),
    /// Goods gained or paid each turn, and for how many.
    Dues(Goods, u32),
    /// A rule, per cent and turns, in the whole nation.
    Lasting(Rule, i32, u32),
    /// The same in the event's town.
    Local(Rule, i32, u32),
    /// Per cent of the town's people.
    People(i32),
    PeopleEverywhere(i32),
    Newcomers(i32),
    Joins(UnitKind),
    /// Points of condition for every dike. Stone takes no harm.
    Dikes(i32),
    /// Faces this many dikes with stone, those on the lowest ground first.
    FaceDikes(usize),
    /// Centimetres, in every peat polder.
    SinkPeat(i32),
    Desalt,
    WreckMill,
    /// Shows the land within this many tiles of the town.
    Chart(i32),
    Gains(Who, Trait),
    /// The town's governor goes without a pension.
    Dismiss,
    Candidate(Trait),
    Succession,
    /// Another event, after this many turns.
    Sequel(EventId, u32),
    /// The chance in per cent of the first effects; otherwise the second.
    Gamble(u32, Vec<Effect>, Vec<Effect>),
}

impl Effect {
    /// This effect, and all that its gambles can lead to.
    pub fn with_parts(&self) -> Vec<&Self> {
        let parts = if let Self::Gamble(_, won, lost) = self { [&won[..], lost] } else { Default::default() };
        std::iter::once(self).chain(parts.into_iter().flatten().flat_map(Self::with_parts)).collect()
    }

    fn stray_figure(&self) -> Option<String> {
        let one = |name, figure: i64, range| out_of_range(name, vec![figure], range);
        let lasts = |turns: u32| one("a number of turns", turns.into(), 1..=400);
        match *self {
            Self::Pay(goods) | Self::Gain(goods) | Self::Lose(goods) => {
                out_of_range("an amount", goods.figures(), 0..=2000)
            }
            Self::Dues(goods, turns) => {
                out_of_range("an amount", goods.figures(), -100..=100).or(lasts(turns))
            }
            Self::Lasting(rule, percent, turns) | Self::Local(rule, percent, turns) => {
                Modifier { rule, percent }.fault().or(lasts(turns))
            }
            Self::People(change) | Self::PeopleEverywhere(change) | Self::Dikes(change) => {
                one("a change", change.into(), -100..=100)
            }
            Self::Newcomers(count) | Self::SinkPeat(count) | Self::Chart(count) => {
                one("a count", count.into(), 1..=100)
            }
            Self::FaceDikes(count) => one("a count", count as i64, 1..=100),
            Self::Sequel(_, turns) => lasts(turns),
            Self::Gamble(percent, ..) => one("a chance", percent.into(), 0..=100),
            Self::Joins(_)
            | Self::Desalt
            | Self::WreckMill
            | Self::Gains(..)
            | Self::Dismiss
            | Self::Candidate(_)
            | Self::Succession => None,
        }
    }
}
