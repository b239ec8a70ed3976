//! A turn-based battle for a town, or for the camp of an army in the field.
//!
//! Each *round*, every *troop* acts in the order of initiative: it may move once, and then strike or hold. A side is led
//! by a person or by a *general*, who makes the same moves by the same rules. Every move brings nightfall nearer, so a
//! battle always ends.

mod blow;
mod footing;
mod general;
mod ground;
mod steps;

pub use blow::{Blow, BlowFactor};
pub use footing::Footing;

use rand::RngExt;

use crate::game::messages::{BattleMove, WarRefusal};
use crate::game::ruleset::Ruleset;
use crate::game::state::{
    Battle, BattleEnding, BattleEvent, Battlefield, Fate, Manner, Position, Side, Troop,
};
use crate::game::types::{Difficulty, NationId, Purpose, RegimentKind, dice};
use crate::grid::Pos;

/// What a battle is fought for.
pub(in crate::game) struct Prize {
    pub name: String,
    pub at: Pos,
    /// None for a camp.
    pub walls: Option<i32>,
}

impl Battle {
    /// The skill of whoever leads a person's side when it is left to the computer. A person can do better.
    pub const CAPTAIN: Difficulty = Difficulty::Normal;

    pub(in crate::game) fn new(
        rules: &Ruleset,
        number: u32,
        prize: Prize,
        nations: [NationId; 2],
        generals: [Option<Difficulty>; 2],
        ground: Battlefield,
        mut troops: Vec<Troop>,
    ) -> Self {
        troops.sort_by_key(|troop| (-rules.regiment(troop.kind).initiative, troop.side == Side::Attacker));
        steps::deploy(rules, &ground, &mut troops);
        let opening = Position {
            troops,
            walls: prize.walls.unwrap_or(0),
            round: 0,
            active: 0,
            has_moved: false,
            ending: None,
        };
        let (now, at, town, is_afield) = (opening.clone(), prize.at, prize.name, prize.walls.is_none());
        let mut battle =
            Self { number, town, is_afield, at, nations, ground, generals, opening, log: Vec::new(), now };
        battle.record(BattleEvent::NewRound);
        battle.pass_turn(rules, 0);
        battle
    }

    /// The enemies that the active troop could strike from a square. Cannon move or fire, not both, and
    /// climbing the walls takes a whole turn.
    pub fn targets_from(&self, rules: &Ruleset, square: Pos) -> impl Iterator<Item = usize> {
        let active = self.now.active_troop();
        let troop = Troop { square, ..*active };
        let is_limbered =
            troop.kind == RegimentKind::Cannon && (self.now.has_moved || square != active.square);
        let is_busy = is_limbered || Battlefield::is_climb(active, active.square, square, self.now.walls);
        let enemies = self.now.standing_for(troop.side.other());
        enemies.filter(move |(_, enemy)| !is_busy && self.covers(rules, &troop, enemy.square)).map(|it| it.0)
    }

    pub(in crate::game) fn check(&self, rules: &Ruleset, action: BattleMove) -> Result<(), WarRefusal> {
        let here = self.now.active_troop().square;
        match action {
            BattleMove::Go(to) if to == here || !self.reach(rules).stops.contains(&to) => {
                Err(WarRefusal::OutOfReach)
            }
            BattleMove::Strike(target) if !self.targets_from(rules, here).any(|it| it == target) => {
                Err(WarRefusal::OutOfRange)
            }
            _ => Ok(()),
        }
    }

    /// Makes a move that has been checked.
    pub(in crate::game) fn play(&mut self, rules: &Ruleset, action: BattleMove, seed: u64) {
        let (active, side) = (self.now.active, self.now.active_troop().side);
        match action {
            BattleMove::Go(to) => {
                let can_strike = self.targets_from(rules, to).next().is_some();
                self.walk(rules, to, seed);
                if can_strike && self.now.active_troop().fate.is_none() {
                    return;
                }
            }
            BattleMove::Strike(target) => self.attack(rules, target, seed),
            BattleMove::Hold => {}
            BattleMove::Retreat => return self.retreat(rules, side, seed),
            BattleMove::Delegate(skill) => return self.generals[side as usize] = Some(skill),
        }
        self.pass_turn(rules, active + 1);
    }

    /// Plays until the battle is over or awaits a person.
    pub(super) fn let_generals_play(&mut self, rules: &Ruleset, seed: u64) {
        while self.now.ending.is_none()
            && let Some(skill) = self.generals[self.now.active_troop().side as usize]
        {
            self.play(rules, self.best_move(rules, skill), seed);
        }
    }

    /// Plays to the end, with a captain in each person's place.
    pub(super) fn resolve(&mut self, rules: &Ruleset, seed: u64) {
        self.generals = self.generals.map(|general| general.or(Some(Self::CAPTAIN)));
        self.let_generals_play(rules, seed);
    }

    fn record(&mut self, event: BattleEvent) {
        self.now.enact(event);
        self.log.push(event);
    }

    fn walk(&mut self, rules: &Ruleset, to: Pos, seed: u64) {
        let (troop, path) = (self.now.active, self.reach(rules).path_to(to));
        let ambushes = self.ambushes(rules, &path);
        for step in path {
            self.record(BattleEvent::Stepped { troop, to: step });
            for &(watcher, _) in ambushes.iter().filter(|&&(_, square)| square == step) {
                self.strike(rules, watcher, troop, Manner::Opportunity, seed);
            }
            if self.now.troops[troop].fate.is_some() {
                return;
            }
        }
    }

    fn attack(&mut self, rules: &Ruleset, target: usize, seed: u64) {
        let by = self.now.active;
        let (striker, struck) = (self.now.troops[by], self.now.troops[target]);
        self.strike(rules, by, target, Manner::Attack, seed);
        if self.would_batter(&striker, &struck) {
            self.record(BattleEvent::Battered(rules.war.battle.battering));
        }
        if self.answer(rules, &striker, &struck).is_some() {
            self.strike(rules, target, by, Manner::Return, seed);
        }
    }

    /// Whether a blow would also harm the walls.
    pub fn would_batter(&self, by: &Troop, target: &Troop) -> bool {
        let is_siege_gun = by.kind == RegimentKind::Cannon && by.side == Side::Attacker;
        is_siege_gun && self.now.walls > 0 && Battlefield::is_town(target.square)
    }

    fn strike(&mut self, rules: &Ruleset, by: usize, target: usize, manner: Manner, seed: u64) {
        let (striker, struck) = (&self.now.troops[by], &self.now.troops[target]);
        if striker.fate.is_none() && struck.fate.is_none() {
            let (luck, occasion) =
                (rules.war.battle.luck_percent, u64::from(self.number) << 32 | self.log.len() as u64);
            let luck = dice(seed, Purpose::Battle, occasion).random_range(-luck..=luck);
            let damage = self.blow(rules, striker, struck, manner).with_luck(luck).min(struck.health);
            self.record(BattleEvent::Struck { by, target, damage, manner });
            self.rout_the_broken(rules);
        }
    }

    /// Takes troops without health or morale off the field. Each shakes its comrades, so a rout can spread.
    fn rout_the_broken(&mut self, rules: &Ruleset) {
        loop {
            let broken = self.now.standing().find(|(_, troop)| troop.health.min(troop.morale) == 0);
            let Some((troop, &Troop { health, side, .. })) = broken else { return };
            self.record(BattleEvent::Left {
                troop,
                fate: if health == 0 { Fate::Destroyed } else { Fate::Routed },
            });
            for troop in self.now.standing_for(side).map(|it| it.0).collect::<Vec<_>>() {
                self.record(BattleEvent::Dismayed { troop, morale: rules.war.battle.rout_dismay });
            }
        }
    }

    fn retreat(&mut self, rules: &Ruleset, side: Side, seed: u64) {
        for by in self.now.standing_for(side.other()).map(|it| it.0).collect::<Vec<_>>() {
            let in_range =
                |(_, troop): &(usize, &Troop)| self.covers(rules, &self.now.troops[by], troop.square);
            let target = self.now.standing_for(side).find(in_range).map(|it| it.0);
            if let Some(target) = target {
                self.strike(rules, by, target, Manner::Opportunity, seed);
            }
        }
        self.record(BattleEvent::Ended(BattleEnding::Retreat(side)));
    }

    /// Gives the turn to the next troop from `first` on, or to the first of a new round, or ends the battle.
    fn pass_turn(&mut self, rules: &Ruleset, first: usize) {
        let next_from = |now: &Position, first| now.standing().map(|it| it.0).find(|&index| index >= first);
        let mut ending = self.wipe_out(rules);
        if ending.is_none() && next_from(&self.now, first).is_none() {
            ending = self.end_round(rules);
        }
        match (ending, next_from(&self.now, first).or(next_from(&self.now, 0))) {
            (None, Some(troop)) => self.record(BattleEvent::Turn(troop)),
            _ => self.record(BattleEvent::Ended(ending.unwrap_or(BattleEnding::Repulsed))),
        }
    }

    fn wipe_out(&self, rules: &Ruleset) -> Option<BattleEnding> {
        let is_gone = |side| self.now.standing_for(side).next().is_none();
        let town = || self.ground.squares.positions().filter(|&square| Battlefield::is_town(square));
        let has_way_in =
            |troop: &Troop| steps::distances(rules, &self.ground, troop, town())[troop.square].is_some();
        match (is_gone(Side::Attacker), is_gone(Side::Defender)) {
            (true, _) => Some(BattleEnding::Repulsed),
            (_, true) if self.is_afield || self.takers().any(has_way_in) => Some(BattleEnding::Stormed),
            (_, true) => Some(BattleEnding::NoFoot),
            _ => self.takers().next().is_none().then_some(BattleEnding::NoFoot),
        }
    }

    /// The attackers who could take what is fought for: any a camp, but only foot a town.
    fn takers(&self) -> impl Iterator<Item = &Troop> {
        self.now
            .standing_for(Side::Attacker)
            .map(|it| it.1)
            .filter(|troop| self.is_afield || troop.kind.is_foot())
    }

    fn end_round(&mut self, rules: &Ruleset) -> Option<BattleEnding> {
        let wading =
            self.now.standing().filter(|(_, troop)| self.ground.is_wading(rules, troop, troop.square));
        for troop in wading.map(|it| it.0).collect::<Vec<_>>() {
            self.record(BattleEvent::Dismayed { troop, morale: rules.war.battle.water_dismay });
        }
        self.rout_the_broken(rules);
        let is_in_town = |troop: &Troop| Battlefield::is_town(troop.square);
        let is_held = self.now.standing_for(Side::Defender).any(|(_, troop)| is_in_town(troop));
        let ending = (self.wipe_out(rules))
            .or((!is_held && self.takers().any(is_in_town)).then_some(BattleEnding::Occupied))
            .or((self.now.round >= rules.war.battle.rounds).then_some(BattleEnding::Nightfall));
        if ending.is_none() {
            self.record(BattleEvent::NewRound);
        }
        ending
    }
}
