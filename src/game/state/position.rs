//! How a battle stands, and the events that change it. A battle's log is its events, so it can be shown again.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::war::Regiment;
use crate::game::ruleset::Ruleset;
use crate::game::types::{RegimentId, RegimentKind};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Attacker { Self::Defender } else { Self::Attacker }
    }
}

/// How a troop came to be off the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// Its morale broke. It lives.
    Routed,
    Destroyed,
    /// It found no ground to stand on.
    Stranded,
}

/// A regiment, or a band of burghers, on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troop {
    /// None for burghers.
    pub regiment: Option<RegimentId>,
    pub kind: RegimentKind,
    pub side: Side,
    pub square: Pos,
    pub health: i32,
    pub morale: i32,
    pub experience: i32,
    /// Whether it came by ship, and so floats where the water is deep enough.
    pub boats: bool,
    /// Whether it has not struck since its last turn began.
    pub loaded: bool,
    pub fate: Option<Fate>,
}

impl Troop {
    pub(in crate::game) fn new(regiment: &Regiment, side: Side, morale: i32) -> Self {
        Self {
            regiment: None,
            kind: regiment.kind,
            side,
            square: Pos::default(),
            health: regiment.health,
            morale: morale.max(1),
            experience: regiment.experience,
            boats: false,
            loaded: true,
            fate: None,
        }
    }

    /// Whether it would fire on an enemy that moved within its range.
    pub fn is_watching(&self, rules: &Ruleset) -> bool {
        self.loaded && rules.regiment(self.kind).range > 1 && self.kind != RegimentKind::Cannon
    }
}

/// Why a blow is struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum Manner {
    /// In the troop's own turn.
    Attack,
    /// At an enemy that moves or retreats within range.
    Opportunity,
    /// In answer to a blow at close quarters.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames)]
pub enum BattleEnding {
    /// No defender is left on the field.
    Stormed,
    /// A round ended with the attackers' foot in the town, and no defender.
    Occupied,
    /// No attacker is left on the field.
    Repulsed,
    Nightfall,
    Retreat(Side),
    /// The attacker has no foot left who could enter the town.
    NoFoot,
}

impl BattleEnding {
    pub fn winner(self) -> Side {
        match self {
            Self::Stormed | Self::Occupied => Side::Attacker,
            Self::Repulsed | Self::Nightfall | Self::NoFoot => Side::Defender,
            Self::Retreat(side) => side.other(),
        }
    }
}

/// One thing that happened. Troops are named by their place in [`Position::troops`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BattleEvent {
    NewRound,
    Turn(usize),
    Stepped {
        troop: usize,
        to: Pos,
    },
    /// A blow takes as much morale as health.
    Struck {
        by: usize,
        target: usize,
        damage: i32,
        manner: Manner,
    },
    Battered(i32),
    Dismayed {
        troop: usize,
        morale: i32,
    },
    Left {
        troop: usize,
        fate: Fate,
    },
    Ended(BattleEnding),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// In the order of initiative.
    pub troops: Vec<Troop>,
    /// The per cent of a blow that the walls still stop. At 0 they are breached.
    pub walls: i32,
    pub round: i32,
    /// The troop whose turn it is.
    pub active: usize,
    pub has_moved: bool,
    pub ending: Option<BattleEnding>,
}

impl Position {
    pub fn enact(&mut self, event: BattleEvent) {
        match event {
            BattleEvent::NewRound => self.round += 1,
            BattleEvent::Turn(troop) => {
                (self.active, self.has_moved, self.troops[troop].loaded) = (troop, false, true)
            }
            BattleEvent::Stepped { troop, to } => (self.troops[troop].square, self.has_moved) = (to, true),
            BattleEvent::Struck { by, target, damage, manner } => {
                self.troops[by].loaded &= manner == Manner::Return;
                let target = &mut self.troops[target];
                (target.health, target.morale) =
                    ((target.health - damage).max(0), (target.morale - damage).max(0));
            }
            BattleEvent::Battered(damage) => self.walls = (self.walls - damage).max(0),
            BattleEvent::Dismayed { troop, morale } => {
                self.troops[troop].morale = (self.troops[troop].morale - morale).max(0)
            }
            BattleEvent::Left { troop, fate } => self.troops[troop].fate = Some(fate),
            BattleEvent::Ended(ending) => self.ending = Some(ending),
        }
    }

    /// The troops that are on the field.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Troop)> {
        self.troops.iter().enumerate().filter(|(_, troop)| troop.fate.is_none())
    }

    pub fn standing_for(&self, side: Side) -> impl Iterator<Item = (usize, &Troop)> {
        self.standing().filter(move |(_, troop)| troop.side == side)
    }

    pub fn troop_at(&self, square: Pos) -> Option<usize> {
        self.standing().find(|(_, troop)| troop.square == square).map(|(index, _)| index)
    }

    pub fn active_troop(&self) -> &Troop {
        &self.troops[self.active]
    }

    /// The summed health of a side, on the field and off it.
    pub fn health_of(&self, side: Side) -> i32 {
        self.troops.iter().filter(|troop| troop.side == side).map(|troop| troop.health).sum()
    }
}
