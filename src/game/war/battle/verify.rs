//! What must hold of a battle that comes from a file, so that it can be shown and played on.

use super::Battle;
use super::ground::{Ground, Square};
use super::position::{Deed, Troop};
use crate::game::verify::ensure;
use crate::game::war::regiment::Regiment;
use crate::game::war::rules::WAR;
use crate::grid::Edge;

const MOST_DEEDS: usize = 20_000;
const MOST_MORALE: i32 = 1000;
const MOST_CM: i32 = 100_000;

impl Battle {
    pub(in crate::game::war) fn verify(&self) -> Result<(), &'static str> {
        let (squares, opening) = (&self.ground.squares, &self.opening);
        let is_level =
            |it: &Square| [it.ground_cm, it.depth_cm].iter().all(|cm| (-MOST_CM..MOST_CM).contains(cm));
        let is_on_field = |edge: &Edge| {
            let (Edge::EastOf(first) | Edge::SouthOf(first)) = *edge;
            squares.contains(first)
        };
        ensure(
            (squares.width(), squares.height()) == (Ground::COLUMNS, Ground::ROWS)
                && squares.values().iter().all(is_level)
                && self.ground.dikes.iter().all(is_on_field),
            "a battlefield is out of range",
        )?;
        let most_troops = 2 * WAR.battle.most_regiments + WAR.battle.most_burghers as usize;
        ensure(
            (1..=most_troops).contains(&opening.troops.len())
                && opening.troops.iter().all(|troop| self.is_sound_troop(troop))
                && (0..100).contains(&opening.walls)
                && (opening.round, opening.active) == (0, 0),
            "a battle's troops are out of range",
        )?;
        ensure(
            self.log.len() <= MOST_DEEDS && self.log.iter().all(|&deed| self.is_sound_deed(deed)),
            "a battle's log is out of range",
        )?;
        let mut replayed = opening.clone();
        self.log.iter().for_each(|&deed| replayed.enact(deed));
        ensure(
            replayed == self.now && (self.now.ending.is_some() || self.now.active_troop().fate.is_none()),
            "a battle does not match its log",
        )
    }

    fn is_sound_troop(&self, troop: &Troop) -> bool {
        self.ground.squares.contains(troop.square)
            && (1..=Regiment::WHOLE).contains(&troop.health)
            && (1..MOST_MORALE).contains(&troop.morale)
            && (0..=WAR.army.most_experience).contains(&troop.experience)
    }

    fn is_sound_deed(&self, deed: Deed) -> bool {
        let is_troop = |index: usize| index < self.opening.troops.len();
        let is_amount = |amount: i32| (0..=Regiment::WHOLE).contains(&amount);
        match deed {
            Deed::NewRound | Deed::Ended(_) => true,
            Deed::Turn(troop) | Deed::Left { troop, .. } => is_troop(troop),
            Deed::Stepped { troop, to } => is_troop(troop) && self.ground.squares.contains(to),
            Deed::Struck { by, target, damage, .. } => is_troop(by) && is_troop(target) && is_amount(damage),
            Deed::Battered(damage) => is_amount(damage),
            Deed::Dismayed { troop, morale } => is_troop(troop) && is_amount(morale),
        }
    }
}
