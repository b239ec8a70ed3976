//! Who can strike whom, and how hard.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantNames};

use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, Battlefield, Manner, Regiment, Side, Troop};
use crate::game::types::{RegimentKind, percent_of};

/// However many guns there are, smoke takes no more than this off their blows.
const THICKEST_SMOKE: i32 = -75;

/// What makes a blow harder or softer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum BlowFactor {
    ThinnedRanks,
    Experience,
    Prey,
    HigherGround,
    Wading,
    TargetWading,
    Armour,
    Walls,
    Woods,
    BehindDike,
    HastyShot,
    StrikingBack,
    Smoke,
}

/// A blow before the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub base: i32,
    luck_percent: i32,
    factors: [(BlowFactor, i32); 12],
}

impl Blow {
    /// What bends it, each by so many per cent.
    pub fn factors(&self) -> impl Iterator<Item = (BlowFactor, i32)> {
        self.factors.into_iter().filter(|&(_, percent)| percent != 0)
    }

    pub fn expected(&self) -> i32 {
        self.with_luck(0)
    }

    /// The least and the most that the dice can make of it.
    pub fn spread(&self) -> RangeInclusive<i32> {
        self.with_luck(-self.luck_percent)..=self.with_luck(self.luck_percent)
    }

    pub(super) fn with_luck(&self, luck_percent: i32) -> i32 {
        let hundredths =
            self.factors().fold(self.base * (100 + luck_percent), |sum, (_, by)| sum * (100 + by) / 100);
        percent_of(hundredths, 1).max(1)
    }
}

impl Battle {
    /// How far a troop strikes. Those who shoot from the walls reach a square further.
    pub fn range(&self, rules: &Ruleset, troop: &Troop) -> i32 {
        let range = rules.regiment(troop.kind).range;
        let on_walls =
            troop.side == Side::Defender && self.now.walls > 0 && Battlefield::is_town(troop.square);
        range + i32::from(range > 1 && on_walls)
    }

    /// Whether a troop can strike at a square from where it stands. Cannon cannot aim at the next square.
    pub fn covers(&self, rules: &Ruleset, troop: &Troop, square: crate::grid::Pos) -> bool {
        let (range, distance_squared) = (self.range(rules, troop), troop.square.distance_squared(square));
        let too_near = if troop.kind == RegimentKind::Cannon { 2 } else { 0 };
        (too_near + 1..=range * (range + 1)).contains(&distance_squared)
    }

    /// The blow that one troop would deal another, each standing where it says.
    pub fn blow(&self, rules: &Ruleset, by: &Troop, target: &Troop, manner: Manner) -> Blow {
        let (battle, ground) = (&rules.war.battle, &self.ground);
        let when = |holds: bool, percent: i32| if holds { percent } else { 0 };
        let (is_cannon, is_shot) = (by.kind == RegimentKind::Cannon, rules.regiment(by.kind).range > 1);
        let above_cm = ground.squares[by.square].ground_cm - ground.squares[target.square].ground_cm;
        let is_walled = target.side == Side::Defender
            && Battlefield::is_town(target.square)
            && !Battlefield::is_town(by.square);
        let guns = self.now.standing_for(by.side).filter(|(_, it)| is_cannon && it.kind == by.kind).count();
        let factors = [
            (BlowFactor::Smoke, (guns.saturating_sub(1) as i32 * battle.smoke_percent).max(THICKEST_SMOKE)),
            (BlowFactor::ThinnedRanks, (by.health - Regiment::WHOLE) / 2),
            (BlowFactor::Experience, by.experience * battle.experience_percent),
            (
                BlowFactor::Prey,
                when(rules.regiment(by.kind).prey.contains(&target.kind), battle.prey_percent),
            ),
            (BlowFactor::HigherGround, when(above_cm >= battle.height_cm, battle.height_percent)),
            (BlowFactor::Wading, when(ground.is_wading(rules, by, by.square), battle.wading_percent)),
            (
                BlowFactor::TargetWading,
                when(ground.is_wading(rules, target, target.square), battle.floundering_percent),
            ),
            (BlowFactor::Armour, when(!is_cannon, -rules.regiment(target.kind).armour)),
            (BlowFactor::Walls, when(is_walled, -self.now.walls)),
            (BlowFactor::Woods, when(is_shot && ground.squares[target.square].wood, battle.wood_percent)),
            (
                BlowFactor::BehindDike,
                when(!is_walled && ground.is_behind_dike(target.square, by.square), battle.dike_percent),
            ),
            match manner {
                Manner::Attack => (BlowFactor::HastyShot, 0),
                Manner::Opportunity => (BlowFactor::HastyShot, battle.opportunity_percent),
                Manner::Return => (BlowFactor::StrikingBack, battle.return_percent),
            },
        ];
        Blow { base: rules.regiment(by.kind).attack, luck_percent: battle.luck_percent, factors }
    }

    /// The blow with which a target answers an attack at close quarters, if it is left standing.
    pub fn answer(&self, rules: &Ruleset, by: &Troop, target: &Troop) -> Option<Blow> {
        let is_close = by.square.distance(target.square) == 1 && target.kind != RegimentKind::Cannon;
        is_close.then(|| self.blow(rules, target, by, Manner::Return))
    }
}
