//! The sixteen land profiles of `assets/tribes.ron`, and the rates that follow from them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::names::named_enum;
use super::{Resource, Terrain};
use crate::language::translated;

named_enum! {
    /// A land profile: how much of each terrain and resource a capital's land holds.
    Tribe, "tribe" {
        XinXi = "xin-xi",
        Imperius = "imperius",
        Bardur = "bardur",
        Oumaji = "oumaji",
        Kickoo = "kickoo",
        Hoodrick = "hoodrick",
        Luxidoor = "luxidoor",
        Vengir = "vengir",
        Zebasi = "zebasi",
        AiMo = "ai-mo",
        Quetzali = "quetzali",
        Yadakk = "yadakk",
        Aquarion = "aquarion",
        Elyrion = "elyrion",
        Polaris = "polaris",
        Cymanti = "cymanti",
    }
}

named_enum! {
    /// How far a tile lies from the nearest settlement.
    Band, "band" {
        /// Next to one.
        Inner = "inner",
        /// Two tiles from one.
        Outer = "outer",
        /// Further away, where only starfish are found.
        Beyond = "beyond",
    }
}

/// A share, in millionths.
pub type Share = u64;

/// The share that is everything.
pub const WHOLE: Share = 1_000_000;

/// Base percentages of the land.
const FIELD: u64 = 48;
const FOREST: u64 = 38;
const MOUNTAIN: u64 = 14;

/// A modifier in per cent.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
struct Percent(u64);

impl Default for Percent {
    fn default() -> Self {
        Self(100)
    }
}

impl Percent {
    /// The fraction `part / of`, modified.
    fn share(self, part: u64, of: u64) -> Share {
        WHOLE * part * self.0 / (of * 100)
    }
}

/// A tribe's entry in the data file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    description: String,
    mountain: Percent,
    forest: Percent,
    fruit: Percent,
    crop: Percent,
    animal: Percent,
    metal: Percent,
    fish: Percent,
    water: Percent,
    spores: bool,
    ponds: bool,
    borrows: bool,
}

static PROFILES: LazyLock<BTreeMap<Tribe, Profile>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/tribes.ron")).expect("assets/tribes.ron is valid")
});

impl Tribe {
    /// One line for a menu.
    pub fn description(self) -> &'static str {
        translated(&PROFILES[&self].description)
    }

    /// Whether its capital has two fish ponds on Drylands.
    pub(super) fn digs_ponds(self) -> bool {
        PROFILES[&self].ponds
    }

    /// The rates of its land on a map that seats `tribes`. Polaris takes those of the first other tribe.
    pub fn profile(self, tribes: &[Self]) -> &'static Profile {
        let own = &PROFILES[&self];
        let lender = || tribes.iter().map(|tribe| &PROFILES[tribe]).find(|other| !other.borrows);
        if own.borrows { lender().unwrap_or(own) } else { own }
    }
}

impl Profile {
    /// The share of the land that is `terrain`. Mountain is settled first, then forest; field is the rest.
    pub fn terrain_share(&self, terrain: Terrain) -> Share {
        let mountain = self.mountain.share(MOUNTAIN, 100);
        let forest = self.forest.share(FOREST, FIELD + FOREST) * (WHOLE - mountain) / WHOLE;
        match terrain {
            Terrain::Mountain => mountain,
            Terrain::Forest => forest,
            Terrain::Field => WHOLE - mountain - forest,
            Terrain::Shallow | Terrain::Ocean => 0,
        }
    }

    /// The resources of `terrain` in `band`, each with its share of those tiles.
    pub fn resource_shares(&self, terrain: Terrain, band: Band) -> Vec<(Resource, Share)> {
        let by_band = |inner, outer| [inner, outer, 0][band as usize];
        let grain = if self.spores { Resource::Spores } else { Resource::Crop };
        let mut shares = match terrain {
            Terrain::Field => vec![
                (Resource::Fruit, self.fruit.share(by_band(18, 6), FIELD)),
                (grain, self.crop.share(by_band(18, 6), FIELD)),
            ],
            Terrain::Forest => vec![(Resource::Animal, self.animal.share(by_band(19, 6), FOREST))],
            Terrain::Mountain => vec![(Resource::Metal, self.metal.share(by_band(11, 3), MOUNTAIN))],
            Terrain::Shallow => vec![(Resource::Fish, self.fish.share(by_band(50, 50), 100))],
            Terrain::Ocean => vec![
                (Resource::Fish, self.fish.share(by_band(15, 15), 100)),
                (Resource::Whale, Percent::default().share(by_band(10, 10), 100)),
            ],
        };
        let total = shares.iter().map(|(_, share)| share).sum::<Share>().max(WHOLE);
        for (_, share) in &mut shares {
            *share = *share * WHOLE / total;
        }
        shares
    }

    /// The water modifier in per cent. It is on record, but changes no map.
    pub fn water_percent(&self) -> u64 {
        self.water.0
    }
}
