//! What must hold of a battle that comes from a file, so that it can be shown and played on.

use super::ensure;

use crate::game::state::{Battle, BattleEvent, Battlefield, Regiment, Square, Troop};
use crate::grid::Edge;

const MAX_BATTLE_EVENTS: usize = 20_000;

const MAX_TROOPS: usize = 42;
pub(super) const MAX_EXPERIENCE: i32 = 10;
const MAX_MORALE: i32 = 1000;

const MAX_CM: i32 = 100_000;

impl Battle {
    pub(in crate::game) fn verify(&self) -> Result<(), &'static str> {
        let (squares, opening) = (&self.ground.squares, &self.opening);
        let is_level =
            |it: &Square| [it.ground_cm, it.depth_cm].iter().all(|cm| (-MAX_CM..MAX_CM).contains(cm));
        let is_on_field = |edge: &Edge| {
            let (Edge::EastOf(first) | Edge::SouthOf(first)) = *edge;
            squares.contains(first)
        };
        ensure(
            (squares.width(), squares.height()) == (Battlefield::COLUMNS, Battlefield::ROWS)
                && squares.values().iter().all(is_level)
                && self.ground.dikes.iter().all(is_on_field),
            "a battlefield is out of range",
        )?;

        ensure(
            (1..=MAX_TROOPS).contains(&opening.troops.len())
                && opening.troops.iter().all(|troop| self.is_sound_troop(troop))
                && (0..100).contains(&opening.walls)
                && (opening.round, opening.active) == (0, 0),
            "a battle's troops are out of range",
        )?;
        ensure(
            self.log.len() <= MAX_BATTLE_EVENTS && self.log.iter().all(|&event| self.is_sound_event(event)),
            "a battle's log is out of range",
        )?;
        let mut replayed = opening.clone();
        self.log.iter().for_each(|&event| replayed.enact(event));
        ensure(
            replayed == self.now && (self.now.ending.is_some() || self.now.active_troop().fate.is_none()),
            "a battle does not match its log",
        )
    }

    fn is_sound_troop(&self, troop: &Troop) -> bool {
        self.ground.squares.contains(troop.square)
            && (1..=Regiment::WHOLE).contains(&troop.health)
            && (1..MAX_MORALE).contains(&troop.morale)
            && (0..=MAX_EXPERIENCE).contains(&troop.experience)
    }

    fn is_sound_event(&self, event: BattleEvent) -> bool {
        let is_troop = |index: usize| index < self.opening.troops.len();
        let is_amount = |amount: i32| (0..=Regiment::WHOLE).contains(&amount);
        match event {
            BattleEvent::NewRound | BattleEvent::Ended(_) => true,
            BattleEvent::Turn(troop) | BattleEvent::Left { troop, .. } => is_troop(troop),
            BattleEvent::Stepped { troop, to } => is_troop(troop) && self.ground.squares.contains(to),
            BattleEvent::Struck { by, target, damage, .. } => {
                is_troop(by) && is_troop(target) && is_amount(damage)
            }
            BattleEvent::Battered(damage) => is_amount(damage),
            BattleEvent::Dismayed { troop, morale } => is_troop(troop) && is_amount(morale),
        }
    }
}
