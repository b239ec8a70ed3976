//! Plays a battle's log out at a pace that the eye can follow.

use crate::game::{Battle, BattleEvent, Position};

/// When this many events wait, they are shown twice as fast.
const BACKLOG: f32 = 60.0;

pub struct Replay {
    /// The position after the events that have been played.
    position: Position,
    played: usize,
    /// How far the next event has got, from 0 to 1.
    progress: f32,
}

fn seconds_of(event: BattleEvent) -> f32 {
    match event {
        BattleEvent::Stepped { .. } => 0.11,
        BattleEvent::Struck { .. } => 0.65,
        BattleEvent::Left { .. } => 0.55,
        BattleEvent::Battered(_) => 0.3,
        BattleEvent::Turn(_) => 0.08,
        BattleEvent::NewRound | BattleEvent::Dismayed { .. } | BattleEvent::Ended(_) => 0.01,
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

    /// The event that is being shown, and how far it has got.
    pub fn current(&self, battle: &Battle) -> Option<(BattleEvent, f32)> {
        Some((*battle.log().get(self.played)?, self.progress))
    }

    pub fn advance(&mut self, battle: &Battle, seconds: f32) {
        let waiting = battle.log().len().saturating_sub(self.played);
        let mut left = seconds * (1.0 + waiting as f32 / BACKLOG);
        while let Some((event, progress)) = self.current(battle) {
            let needed = (1.0 - progress) * seconds_of(event);
            if left < needed {
                self.progress += left / seconds_of(event);
                return;
            }
            left -= needed;
            self.position.enact(event);
            (self.played, self.progress) = (self.played + 1, 0.0);
        }
    }

    pub fn skip(&mut self, battle: &Battle) {
        *self = Self { position: battle.now().clone(), played: battle.log().len(), progress: 0.0 };
    }
}
