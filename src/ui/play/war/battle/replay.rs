//! Plays a battle's log out at a pace that the eye can follow.

use crate::game::war::{Battle, Deed, Position};

/// When this many deeds wait, they are shown twice as fast.
const BACKLOG: f32 = 60.0;

pub struct Replay {
    /// The position after the deeds that have been played.
    position: Position,
    played: usize,
    /// How far the next deed has got, from 0 to 1.
    progress: f32,
}

fn seconds_of(deed: Deed) -> f32 {
    match deed {
        Deed::Stepped { .. } => 0.11,
        Deed::Struck { .. } => 0.65,
        Deed::Left { .. } => 0.55,
        Deed::Battered(_) => 0.3,
        Deed::Turn(_) => 0.08,
        Deed::NewRound | Deed::Dismayed { .. } | Deed::Ended(_) => 0.01,
    }
}

impl Replay {
    pub fn new(battle: &Battle) -> Self {
        Self { position: battle.opening().clone(), played: 0, progress: 0.0 }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn played(&self) -> usize {
        self.played
    }

    pub fn is_done(&self, battle: &Battle) -> bool {
        self.played >= battle.log().len()
    }

    /// The deed that is being shown, and how far it has got.
    pub fn current(&self, battle: &Battle) -> Option<(Deed, f32)> {
        Some((*battle.log().get(self.played)?, self.progress))
    }

    pub fn advance(&mut self, battle: &Battle, seconds: f32) {
        let waiting = battle.log().len().saturating_sub(self.played);
        let mut left = seconds * (1.0 + waiting as f32 / BACKLOG);
        while let Some((deed, progress)) = self.current(battle) {
            let needed = (1.0 - progress) * seconds_of(deed);
            if left < needed {
                self.progress += left / seconds_of(deed);
                return;
            }
            left -= needed;
            self.position.enact(deed);
            (self.played, self.progress) = (self.played + 1, 0.0);
        }
    }

    pub fn skip(&mut self, battle: &Battle) {
        *self = Self { position: battle.now().clone(), played: battle.log().len(), progress: 0.0 };
    }
}
