//! The tutorial's start: a small coast with a marsh to drain.

use std::sync::Arc;

use super::sketch::sketch;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Controller, Game, Lesson};
use crate::game::types::{Goods, Length, NationId, NationKind, Quarter};
use crate::grid::Pos;

const DRAWING: [&str; 11] = [
    "~~~--^^ff^^",
    "~~~--^1f2f^",
    "~~--0011fV2",
    "~~---0011ff",
    "~~--0001ff2",
    "~~--00C1fff",
    "~~--0111rrr",
    "~~--rrrrr1f",
    "~~~-0001R2f",
    "~~~--0^1ff^",
    "~~~~--^^f^^",
];

/// Enough for the first polder and a ring round the town, with room for mistakes.
const GOODS: Goods = Goods { food: 150, production: 280, tools: 32, money: 100 };

impl Game {
    pub fn tutorial(rules: &Arc<Ruleset>) -> Self {
        let seats = [(NationKind::default(), Controller::Person)];
        let mut game = Self::on_map(rules, &sketch(&DRAWING), &seats, Length::ThirtyYears, Some(Vec::new()));
        (game.lesson, game.climate.prevailing) = (Some(Lesson::Polder), Quarter::West);
        game.nation_mut(NationId::FIRST).goods = GOODS;
        game.reveal(NationId::FIRST, Pos::new(5, 5), DRAWING.len() as i32);
        game
    }
}
