//! The nations.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::types::{Modifier, Temperament};
use crate::mapgen::Tribe;

#[derive(Deserialize)]
struct NationData {
    name: String,
    profile: String,
    colour: [u8; 3],
    temperament: Temperament,
    edge: Modifier,
    towns: Vec<String>,
    /// Met only in scenarios.
    #[serde(default)]
    foreign: bool,
}

static NATIONS: LazyLock<Vec<NationData>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/nations.ron")).expect("assets/nations.ron is valid")
});

/// One of the Low Countries, by its place in `assets/nations.ron`. The default is Holland.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct NationKind(u8);

impl NationKind {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NATIONS.len() as u8).map(Self).filter(|kind| !kind.data().foreign)
    }

    /// A power from beyond the Low Countries, by its name.
    pub(in crate::game) fn foreign(name: &str) -> Option<Self> {
        (0..NATIONS.len() as u8)
            .map(Self)
            .find(|kind| kind.data().foreign && kind.name().eq_ignore_ascii_case(name))
    }

    fn data(self) -> &'static NationData {
        &NATIONS[usize::from(self.0)]
    }

    pub fn name(self) -> &'static str {
        &self.data().name
    }

    /// The land profile of its home ground.
    pub fn tribe(self) -> Tribe {
        self.data().profile.parse().unwrap_or_else(|_| panic!("{self} has a profile from assets/tribes.ron"))
    }

    pub fn temperament(self) -> Temperament {
        self.data().temperament
    }

    /// The one rule that it bends.
    pub fn edge(self) -> Modifier {
        self.data().edge
    }

    pub fn colour(self) -> [u8; 3] {
        self.data().colour
    }

    /// The name of the settlement that it founds after `earlier` others.
    pub(in crate::game) fn town_name(self, earlier: u32) -> String {
        let towns = &self.data().towns;
        let name = &towns[earlier as usize % towns.len()];
        match earlier as usize / towns.len() {
            0 => name.clone(),
            1 => format!("Nieuw-{name}"),
            round => format!("{name} {round}"),
        }
    }
}

impl TryFrom<u8> for NationKind {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if usize::from(index) < NATIONS.len() { Ok(Self(index)) } else { Err("there is no such nation") }
    }
}

impl From<NationKind> for u8 {
    fn from(kind: NationKind) -> Self {
        kind.0
    }
}

impl fmt::Display for NationKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for NationKind {
    type Err = String;

    /// Takes a nation's name or that of its land profile, in any letter case.
    fn from_str(text: &str) -> Result<Self, String> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        let is_named =
            |kind: &Self| [kind.name(), &kind.data().profile].map(letters).contains(&letters(text));
        Self::all().find(is_named).ok_or_else(|| {
            let names: Vec<String> =
                Self::all().map(|kind| kind.name().to_lowercase().replace(' ', "-")).collect();
            format!("there is no such nation; choose one of {}", names.join(", "))
        })
    }
}
