//! What a choice on a card does to one nation at one moment.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::game::ruleset::Ruleset;
use crate::game::state::{Boon, Post};
use crate::game::types::{EventId, Goods, SettlementId, Trait, UnitKind};
use crate::grid::{Edge, Pos};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Consequence {
    /// Gained, or lost where negative.
    Goods(Goods),
    Lasting {
        boon: Boon,
        turns: u32,
    },
    People(Vec<(SettlementId, i32)>),
    Joins(UnitKind, Pos),
    /// Each dike's change in condition.
    Dikes(Vec<(Edge, i32)>),
    Faced(Vec<Edge>),
    /// How far each tile sinks, in centimetres.
    Sinks(Vec<(Pos, i32)>),
    Desalted(Vec<Pos>),
    Wrecked(Pos),
    Chart {
        centre: Pos,
        radius: i32,
    },
    Gains {
        post: Post,
        given_name: String,
        new: Trait,
    },
    Dismissed(SettlementId),
    Candidate(Trait),
    Succession {
        ruler: String,
        heir: String,
    },
    Sequel {
        event: EventId,
        turns: u32,
    },
    Gamble {
        percent: u32,
        won: Vec<Self>,
        lost: Vec<Self>,
    },
}

impl Consequence {
    /// Whether it rolls dice or shows something hidden, so that it must not be undone.
    pub(in crate::game) fn reveals(&self) -> bool {
        matches!(
            self,
            Self::Chart { .. } | Self::Candidate(_) | Self::Succession { .. } | Self::Gamble { .. }
        )
    }

    /// Whether it is welcome. None when it is neither, or both.
    pub fn is_good(&self, rules: &Ruleset) -> Option<bool> {
        match self {
            Self::Goods(goods) => Some(goods.at_least_none() == *goods),
            Self::Lasting { boon, .. } => Some(boon.is_good()),
            Self::People(changes) => changes.first().map(|&(_, change)| change > 0),
            Self::Dikes(changes) => changes.first().map(|&(_, change)| change > 0),
            Self::Gains { new, .. } => rules.traits[new].is_good(),
            Self::Joins(..)
            | Self::Faced(_)
            | Self::Desalted(_)
            | Self::Chart { .. }
            | Self::Candidate(_) => Some(true),
            Self::Sinks(_) | Self::Wrecked(_) => Some(false),
            Self::Dismissed(_) | Self::Succession { .. } | Self::Sequel { .. } | Self::Gamble { .. } => None,
        }
    }
}
