//! The generals who lead computer nations and auto-resolve a person's battle.
//!
//! An easy general goes for whatever is nearest. A normal one picks the best blow, heeds the answer to it, and lets the guns
//! work first. A hard one also finishes off the shaken, avoids fire, and takes its time.

use super::steps::{Reach, distances};
use crate::game::messages::BattleMove;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, Battlefield, Manner, Side, Troop};
use crate::game::types::{Difficulty, RegimentKind};
use crate::grid::{Grid, Pos};

/// Scores are in tenths of a point of health.
const TENTHS: i32 = 10;

/// The health that breaking a troop is worth, beyond the blow itself.
const ROUT_WORTH: i32 = 20;

/// The score of one unit of pace nearer the goal, in the first round. It grows as the day wears on.
const URGENCY: i32 = 10;

/// The score for a defender of being inside the town.
const HOLDING_THE_TOWN: i32 = 150;

/// Walls multiply it, so that no one blow lures a defender out.
const WALLS_WORTH: i32 = 2;

/// The rounds that a hard general leaves for the storm after a bombardment, and how much sooner a normal one goes in.
const ROUNDS_TO_STORM: i32 = 7;
const IMPATIENCE: i32 = 2;

/// An attacker gives up when the defenders have this many times its fight left.
const HOPELESS: i32 = 4;

/// The distance of a square with no way to the goal.
const OUT_OF_REACH: i32 = 200;

/// What a troop is about this round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stance {
    /// Goes to where it can strike.
    Engage,
    /// Goes into the town, or stays there.
    MakeForTown,
    Wait,
}

impl Battle {
    /// A move that [`Battle::check`] accepts, and that is not [`BattleMove::Delegate`].
    pub(in crate::game) fn best_move(&self, rules: &Ruleset, skill: Difficulty) -> BattleMove {
        let troop = self.now.active_troop();
        if skill > Difficulty::Easy && troop.side == Side::Attacker && self.is_hopeless(rules) {
            return BattleMove::Retreat;
        }
        let square = if self.now.has_moved { troop.square } else { self.best_square(rules, skill) };
        match self.best_target(rules, square, skill) {
            _ if square != troop.square => BattleMove::Go(square),
            Some((_, target)) => BattleMove::Strike(target),
            None => BattleMove::Hold,
        }
    }

    fn is_hopeless(&self, rules: &Ruleset) -> bool {
        let fight = |side| -> i32 {
            self.now
                .standing_for(side)
                .map(|(_, it)| rules.regiment(it.kind).worth * it.morale.min(it.health))
                .sum()
        };
        fight(Side::Defender) > HOPELESS * fight(Side::Attacker)
    }

    /// The best blow that the active troop has from a square: its score and its target.
    fn best_target(&self, rules: &Ruleset, square: Pos, skill: Difficulty) -> Option<(i32, usize)> {
        let troop = Troop { square, ..*self.now.active_troop() };
        let score = |index: usize| {
            let target = &self.now.troops[index];
            let damage = self.blow(rules, &troop, target, Manner::Attack).expected();
            let left = target.morale.min(target.health);
            let answer =
                self.answer(rules, &troop, target).filter(|_| damage < left).map_or(0, |it| it.expected());
            let battering = if self.would_batter(&troop, target) { rules.war.battle.battering } else { 0 };
            TENTHS
                * match skill {
                    Difficulty::Easy => ROUT_WORTH - square.distance(target.square),
                    Difficulty::Normal => damage + battering - answer / 2,
                    Difficulty::Hard => {
                        damage + battering - answer / 2 + ROUT_WORTH * damage.min(left) / left.max(1)
                    }
                }
        };
        self.targets_from(rules, square).map(|target| (score(target), target)).max()
    }

    fn best_square(&self, rules: &Ruleset, skill: Difficulty) -> Pos {
        let (troop, reach) = (self.now.active_troop(), self.reach(rules));
        let stance = self.stance(rules, skill);
        let goal = self.distances_to_goal(rules, stance);
        // The last defender in the town must not leave it open.
        let garrisoning =
            i32::from(stance == Stance::MakeForTown) * if self.now.walls > 0 { WALLS_WORTH } else { 1 };
        let holding = HOLDING_THE_TOWN * (garrisoning + 2 * i32::from(self.is_last_in_town()));
        let score = |&square: &Pos| {
            let blow = self.best_target(rules, square, skill).map(|(score, _)| score);
            let in_town = troop.side == Side::Defender && Battlefield::is_town(square);
            let holding = if in_town { holding } else { 0 };
            // Within range of a target, one that shoots has no need to close in.
            let is_placed = blow.is_some() && rules.regiment(troop.kind).range > 1;
            let distance = if is_placed { 0 } else { goal[square].unwrap_or(OUT_OF_REACH) };
            let is_patient = skill == Difficulty::Hard && troop.side == Side::Attacker;
            let urgency = (URGENCY + self.now.round * URGENCY / 2) / if is_patient { 2 } else { 1 };
            let peril = self.peril(rules, &reach, square, skill);
            (blow.unwrap_or(0) + holding - distance * urgency - peril, square == troop.square)
        };
        reach.stops.iter().copied().max_by_key(score).unwrap_or(troop.square)
    }

    fn stance(&self, rules: &Ruleset, skill: Difficulty) -> Stance {
        let troop = self.now.active_troop();
        let enemies = || self.now.standing_for(troop.side.other()).map(|(_, enemy)| enemy);
        let is_cannon = |it: &Troop| it.kind == RegimentKind::Cannon;
        let has_guns = self.now.standing_for(troop.side).any(|(_, it)| is_cannon(it));
        let is_town_empty =
            !self.now.standing_for(Side::Defender).any(|(_, it)| Battlefield::is_town(it.square));
        match troop.side {
            _ if is_town_empty && !is_cannon(troop) => Stance::MakeForTown,
            _ if skill == Difficulty::Easy => Stance::Engage,
            Side::Defender => {
                // Walls are no use against guns that cannot be answered.
                let is_shelled = enemies().any(|it| is_cannon(it) && !it.loaded) && !has_guns;
                let sallies = is_shelled && (troop.kind == RegimentKind::Horse || self.now.walls == 0);
                let is_entered = enemies().any(|it| Battlefield::is_town(it.square));
                if sallies || is_entered { Stance::Engage } else { Stance::MakeForTown }
            }
            Side::Attacker => {
                let to_storm =
                    if skill == Difficulty::Hard { ROUNDS_TO_STORM } else { ROUNDS_TO_STORM + IMPATIENCE };
                let has_time = self.now.round + to_storm <= rules.war.battle.rounds;
                let is_bombarding = has_guns && !enemies().any(is_cannon) && self.now.walls > 0 && has_time;
                if is_bombarding && !is_cannon(troop) { Stance::Wait } else { Stance::Engage }
            }
        }
    }

    /// How far each square is from where the active troop is bound.
    fn distances_to_goal(&self, rules: &Ruleset, stance: Stance) -> Grid<Option<i32>> {
        let troop = self.now.active_troop();
        let is_goal = |&square: &Pos| match stance {
            Stance::Wait => true,
            Stance::MakeForTown => Battlefield::is_town(square),
            Stance::Engage => {
                let mut enemies = self.now.standing_for(troop.side.other());
                self.ground.entry_cost(rules, troop, square).is_some()
                    && enemies.any(|(_, enemy)| self.covers(rules, &Troop { square, ..*troop }, enemy.square))
            }
        };
        distances(rules, &self.ground, troop, self.ground.squares.positions().filter(is_goal))
    }

    fn is_last_in_town(&self) -> bool {
        let mut others = self.now.standing_for(Side::Defender).filter(|&(index, _)| index != self.now.active);
        !others.any(|(_, other)| Battlefield::is_town(other.square))
    }

    /// The score that the active troop stands to lose by going to a square.
    fn peril(&self, rules: &Ruleset, reach: &Reach, square: Pos, skill: Difficulty) -> i32 {
        let troop = self.now.active_troop();
        let hit =
            |by: &Troop, square, manner| self.blow(rules, by, &Troop { square, ..*troop }, manner).expected();
        if skill == Difficulty::Easy {
            return 0;
        }
        let ambushes = self.ambushes(rules, &reach.path_to(square));
        let on_the_way: i32 =
            ambushes.iter().map(|&(by, at)| hit(&self.now.troops[by], at, Manner::Opportunity)).sum();
        let threats =
            self.now.standing_for(troop.side.other()).filter(|(_, enemy)| self.covers(rules, enemy, square));
        let on_arrival = threats.map(|(_, enemy)| hit(enemy, square, Manner::Attack)).max().unwrap_or(0);
        // An attacker must brave the fire sooner or later, so it weighs little.
        let caution = if troop.side == Side::Defender { 3 } else { 1 };
        caution * (on_the_way / 2 + if skill == Difficulty::Hard { on_arrival } else { 0 })
    }
}
