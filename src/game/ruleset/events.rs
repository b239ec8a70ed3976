//! Events as they are written in `assets/court/events.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::traits::Trait;
use crate::game::types::{Deed, Goods, Rule, Season, UnitKind};

pub static TIDINGS: LazyLock<Vec<CourtEvent>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/court/events.ron")).expect("assets/court/events.ron is valid")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourtEvent {
    /// Its name in saves and in sequels.
    pub key: String,
    pub title: String,
    pub picture: Picture,
    /// How likely it is among those that could come.
    #[serde(default = "usual_weight")]
    pub weight: u32,
    #[serde(default = "usual_rest_years")]
    pub again_after_years: u32,
    #[serde(default)]
    pub when: Vec<Condition>,
    /// `{ruler}`, `{heir}`, `{governor}`, `{town}` and `{neighbour}` stand for names.
    pub text: String,
    pub choices: Vec<Choice>,
    pub otherwise: Choice,
}

fn usual_weight() -> u32 {
    10
}

/// Longer than a game with a clock.
fn usual_rest_years() -> u32 {
    31
}

impl CourtEvent {
    pub fn named(key: &str) -> Option<&'static Self> {
        TIDINGS.iter().find(|event| event.key == key)
    }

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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    /// A trait that the ruler, or the governor of the event's town, must have.
    #[serde(default)]
    pub needs: Option<Trait>,
    pub effects: Vec<Effect>,
}

/// What must hold of a nation, and of the town that an event comes to. A number is the least that will do.
#[derive(Debug, Deserialize)]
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

/// Who gains a trait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Who {
    Ruler,
    Heir,
    Governor,
}

/// What a choice does, before it is scaled and fitted to a nation. [`super::Consequence`] is what comes of it.
#[derive(Debug, Deserialize)]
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
    Sequel(String, u32),
    /// The chance in per cent of the first effects; otherwise the second.
    Gamble(u32, Vec<Effect>, Vec<Effect>),
}
