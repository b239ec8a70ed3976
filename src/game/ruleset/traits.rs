//! Traits, read from `assets/court/traits.ron`. Each bends one or two rules.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::types::{Deed, Modifier};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TraitData {
    name: String,
    about: String,
    weight: u32,
    modifiers: Vec<Modifier>,
    #[serde(default)]
    earned: Option<(Deed, u8)>,
}

static TRAITS: LazyLock<Vec<TraitData>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/court/traits.ron")).expect("assets/court/traits.ron is valid")
});

/// A trait. Files and saves hold its name, so the list can be reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trait(usize);

impl Trait {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRAITS.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        &TRAITS[self.0].name
    }

    /// A line of character.
    pub fn about(self) -> &'static str {
        &TRAITS[self.0].about
    }

    pub fn modifiers(self) -> &'static [Modifier] {
        &TRAITS[self.0].modifiers
    }

    /// Its modifiers in words.
    pub fn effect(self) -> String {
        self.modifiers().iter().map(Modifier::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Whether it is all gain, or all loss. None when it is some of each.
    pub fn is_good(self) -> Option<bool> {
        let first = self.modifiers().first()?.is_good();
        self.modifiers().iter().all(|modifier| modifier.is_good() == first).then_some(first)
    }

    /// Whether all that it does can be done in one town.
    pub fn suits_governor(self) -> bool {
        self.modifiers().iter().all(|modifier| modifier.rule.is_local())
    }

    /// The deed that brings it, and how many of them it takes.
    pub fn earned_by(self) -> Option<(Deed, u8)> {
        TRAITS[self.0].earned
    }

    /// How often people are born with it.
    pub(in crate::game) fn weight(self) -> u32 {
        TRAITS[self.0].weight
    }
}

impl TryFrom<String> for Trait {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::all().find(|it| it.name() == name).ok_or_else(|| format!("there is no trait called {name:?}"))
    }
}

impl From<Trait> for String {
    fn from(it: Trait) -> Self {
        it.name().into()
    }
}
