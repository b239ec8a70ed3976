//! The tutorial's game: a small coast whose one storm waits until the player has farmed a polder.

use serde::{Deserialize, Serialize};

use super::calendar::{Length, Turn};
use super::goods::Goods;
use super::ids::NationId;
use super::nation::{Controller, NationKind};
use super::sketch::sketch;
use super::state::Game;
use super::weather::{Flood, FloodKind, Severity};
use crate::grid::Pos;

const DRAWING: [&str; 11] = [
    "~~~--^^ff^^",
    "~~~--^1f2f^",
    "~~--0011fV2",
    "~~--00011ff",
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
/// It would drown an open town, and stays under a new dike's crest.
const STORM: Flood = Flood { kind: FloodKind::Sea, severity: Severity::TenYear, peak_cm: 180 };

/// How far the tutorial's game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// The weather is calm until a polder is farmed.
    Polder,
    /// The storm strikes at the end of this turn.
    Storm(Turn),
    /// For the one turn after the storm. From then on it is a game like any other.
    Aftermath,
}

impl Game {
    pub fn tutorial() -> Self {
        let seats = [(NationKind::default(), Controller::Person)];
        let mut game = Self::on_map(&sketch(&DRAWING), &seats, Length::ThirtyYears, Some(Vec::new()));
        game.lesson = Some(Lesson::Polder);
        game.nation_mut(NationId::FIRST).goods = GOODS;
        game.reveal(NationId::FIRST, Pos::new(5, 5), DRAWING.len() as i32);
        game
    }

    /// None in any other game.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// Runs when a new turn has begun, before its weather is known.
    pub(super) fn advance_lesson(&mut self) {
        let is_farmed =
            || self.territory(NationId::FIRST).any(|(_, plot)| plot.farm().is_some() && plot.is_polder());
        match self.lesson {
            Some(Lesson::Polder) if is_farmed() => {
                let when = self.turn.after(1);
                (self.lesson, self.climate.script) = (Some(Lesson::Storm(when)), Some(vec![(when, STORM)]));
            }
            Some(Lesson::Storm(when)) if self.turn > when => self.lesson = Some(Lesson::Aftermath),
            Some(Lesson::Aftermath) => (self.lesson, self.climate.script) = (None, None),
            _ => {}
        }
    }
}
