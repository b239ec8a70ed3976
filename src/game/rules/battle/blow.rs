//! Who can strike whom, and how hard.

use std::ops::RangeInclusive;

use crate::game::ruleset::WAR;
use crate::game::state::{Battle, Battlefield, Manner, Regiment, Side, Troop};
use crate::game::types::{RegimentKind, percent_of};

/// A blow before the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub base: i32,
    factors: [(&'static str, i32); 11],
}

impl Blow {
    /// What bends it, each by so many per cent.
    pub fn factors(&self) -> impl Iterator<Item = (&'static str, i32)> {
        self.factors.into_iter().filter(|&(_, percent)| percent != 0)
    }

    pub fn expected(&self) -> i32 {
        self.with_luck(0)
    }

    /// The least and the most that the dice can make of it.
    pub fn spread(&self) -> RangeInclusive<i32> {
        self.with_luck(-WAR.battle.luck_percent)..=self.with_luck(WAR.battle.luck_percent)
    }

    pub(super) fn with_luck(&self, luck_percent: i32) -> i32 {
        let hundredths =
            self.factors().fold(self.base * (100 + luck_percent), |sum, (_, by)| sum * (100 + by) / 100);
        percent_of(hundredths, 1).max(1)
    }
}

impl Battle {
    /// How far a troop strikes. Those who shoot from the walls reach a square further.
    pub fn range(&self, troop: &Troop) -> i32 {
        let range = troop.kind.rules().range;
        let on_walls =
            troop.side == Side::Defender && self.now.walls > 0 && Battlefield::is_town(troop.square);
        range + i32::from(range > 1 && on_walls)
    }

    /// Whether a troop can strike at a square from where it stands. Cannon cannot aim at the next square.
    pub fn covers(&self, troop: &Troop, square: crate::grid::Pos) -> bool {
        let (range, distance_squared) = (self.range(troop), troop.square.distance_squared(square));
        let too_near = if troop.kind == RegimentKind::Cannon { 2 } else { 0 };
        (too_near + 1..=range * (range + 1)).contains(&distance_squared)
    }

    /// The blow that one troop would deal another, each standing where it says.
    pub fn blow(&self, by: &Troop, target: &Troop, manner: Manner) -> Blow {
        let (rules, ground) = (&WAR.battle, &self.ground);
        let when = |holds: bool, percent: i32| if holds { percent } else { 0 };
        let (is_cannon, is_shot) = (by.kind == RegimentKind::Cannon, by.kind.rules().range > 1);
        let above_cm = ground.squares[by.square].ground_cm - ground.squares[target.square].ground_cm;
        let is_walled = target.side == Side::Defender
            && Battlefield::is_town(target.square)
            && !Battlefield::is_town(by.square);
        let factors = [
            ("Thinned ranks", (by.health - Regiment::WHOLE) / 2),
            ("Experience", by.experience * rules.experience_percent),
            ("Their natural prey", when(by.kind.rules().prey.contains(&target.kind), rules.prey_percent)),
            ("Higher ground", when(above_cm >= rules.height_cm, rules.height_percent)),
            ("Striking from the water", when(ground.is_wading(by, by.square), rules.wading_percent)),
            ("Target in the water", when(ground.is_wading(target, target.square), rules.floundering_percent)),
            ("Armour", when(!is_cannon, -target.kind.rules().armour)),
            ("Walls", when(is_walled, -self.now.walls)),
            ("Woods", when(is_shot && ground.squares[target.square].wood, rules.wood_percent)),
            (
                "Behind a dike",
                when(!is_walled && ground.is_behind_dike(target.square, by.square), rules.dike_percent),
            ),
            match manner {
                Manner::Attack => ("", 0),
                Manner::Opportunity => ("A hasty shot", rules.opportunity_percent),
                Manner::Return => ("Striking back", rules.return_percent),
            },
        ];
        Blow { base: by.kind.rules().attack, factors }
    }

    /// The blow with which a target answers an attack at close quarters, if it is left standing.
    pub fn answer(&self, by: &Troop, target: &Troop) -> Option<Blow> {
        let is_close = by.square.distance(target.square) == 1 && target.kind != RegimentKind::Cannon;
        is_close.then(|| self.blow(target, by, Manner::Return))
    }
}
