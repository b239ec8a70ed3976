//! The tutorial's one storm, which waits until the player has farmed a polder.

use crate::game::state::{Game, Lesson};
use crate::game::types::{Flood, FloodKind, NationId, Quarter, Severity};

/// It would drown an open town, and its waves break a new dike that faces the open sea.
const STORM: Flood =
    Flood { kind: FloodKind::Sea, severity: Severity::TenYear, peak_cm: 185, from: Some(Quarter::West) };

impl Game {
    /// None in any other game.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson
    }

    /// Runs when a new turn has begun, before its weather is known.
    pub(in crate::game) fn advance_lesson(&mut self) {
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
