//! Acts and named waters in `growth.ron`, and the tables in `inventions.ron` and `charters.ron`.

use serde::Deserialize;

use super::bonus::Bonus;
use super::layer::Table;
use crate::game::types::{Goods, Knack, Modifier, WaterKind, WorkId};

records! {
    pub struct GrowthRules {
        pub acts: Acts,
        pub learning: Learning,
        pub board: Board,
        pub contractors: Contractors,
        pub waters: NamedWaters,
    }

    /// A game is played in acts, each of which ends in a named flood.
    pub struct Acts {
        pub turns: u32 [8..=400],
        /// The storm of each act, as high as it would be in the first year. The last comes in all later acts.
        pub surge_cm: Vec<i32> [60..=600],
        /// The same for the rivers, on a map without a sea.
        pub backwater_cm: Vec<i32> [60..=600],
        /// That an act after the first also brings a ten-year river flood.
        pub river_chance: u32 [0..=100],
        pub names: Vec<String>,
    }

    pub struct Learning {
        /// How many inventions are offered for one pick.
        pub choices: usize [1..=4],
        /// The price of the first pick that is bought, and how much dearer each is than the one before.
        pub commission: Goods [0..=5000],
        pub dearer_percent: i32 [0..=300],
        /// No more of a treasury than this earns interest.
        pub interest_cap: i32 [0..=50_000],
    }

    /// The board on which a nation's charters are offered.
    pub struct Board {
        pub offers: (u32, u32) [0..=4],
        /// An offer beyond the least number comes once in so many turns.
        pub turns_between: u32 [1..=100],
        /// How long an offer stays.
        pub open_turns: u32 [1..=100],
        /// How many charters a nation can hold at once.
        pub held: i32 [0..=4],
        /// Each act adds this much to a charter's goods and points, up to `scaled_acts` times.
        pub percent_an_act: i32 [0..=200],
        pub scaled_acts: u32 [0..=10],
        /// The share of its points that a failed charter costs, besides its advance.
        pub forfeit_percent: i32 [0..=200],
        /// The share of their usual worth that a supply contract pays for goods.
        pub supply_percent: i32 [10..=200],
    }

    /// Contractors build a plan at once, for a share of its cost and a fee.
    pub struct Contractors {
        /// The level of town that brings them.
        pub needs_level: u8 [0..=20],
        pub cost_percent: i32 [100..=1000],
        pub fee: Goods [0..=1000],
    }

    pub struct NamedWaters {
        /// The fewest and the most tiles under one name.
        pub tiles: (u32, u32) [2..=20],
        /// The lowest sea bed that is part of one.
        pub deepest_sea_cm: i32 [-1000..=0],
        /// A water of this many tiles is a prize, for the first nation to hold `prize_percent` of it dry.
        pub prize_tiles: usize [2..=21],
        pub prize_percent: usize [1..=100],
        /// For each of its tiles.
        pub prize: Goods [0..=200],
        pub prize_points: i32 [0..=200],
        pub names: Table<WaterKind, Vec<String>>,
    }

    /// An invention. A work that needs it names it in `works.ron`.
    pub struct InventionRules {
        pub name: String,
        /// A line of character.
        pub about: String,
        /// The first act in which it is offered, from 1.
        pub act: u32 [1..=20] = 1,
        pub bonuses: Vec<Bonus> = Vec::new(),
        pub knacks: Table<Knack, i32> [1..=300] = Table::new(),
        pub modifiers: Vec<Modifier> = Vec::new(),
    }

    /// A kind of charter. Its place and its figures come from the game in play.
    pub struct CharterRules {
        pub name: String,
        pub asks: Ask,
        /// How often it is drawn.
        pub weight: u32 [0..=1000],
        pub turns: u32 [1..=100],
        /// After one has ended, so many turns pass before its kind is offered again.
        pub rest_turns: u32 [0..=100] = 0,
        /// How much it asks in each act. The last holds for all later ones.
        pub sizes: Vec<i32> [1..=1000] = vec![1],
        /// Paid on signing.
        pub advance: Goods [0..=2000] = Goods::NONE,
        pub reward: Goods [0..=2000] = Goods::NONE,
        pub points: i32 [0..=1000],
        /// Whether meeting it earns a pick of inventions.
        pub teaches: bool = false,
    }
}

/// What a kind of charter asks for. Each says what its size means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ask {
    /// So many more tiles of a named water dry.
    Drain,
    /// A town that lies open kept dry through the act's flood, which is at most `turns` away.
    KeepDry,
    /// A sea route between two of the nation's towns.
    Link,
    /// So many per cent more people in a town.
    Grow,
    /// So many more of a work.
    Build(WorkId),
    /// So many more of a structure that the nation has learned.
    BuildInvented,
    /// A free village.
    Settle,
    /// So many per cent of its largest store of wares, for as much worth of the good that it has least of.
    Supply,
    /// So many per cent of the treasury, once that is ten times the row's points. Each 100 money earns those points.
    Endow,
}

read_whole!(Ask);

/// The figure of an act, from a list whose last one holds for all later acts.
pub fn of_act(figures: &[i32], act: u32) -> i32 {
    figures[(act as usize).min(figures.len() - 1)]
}
