//! Regiments, marches and battles.
//!
//! A *province* is a settlement with its territory, and its *garrison* is the regiments whose home it is. Marching
//! orders are given during the turn and carried out together when all have ended it. Each army that reaches an enemy
//! town then fights one [`Battle`], before the water moves. The numbers are in `assets/war.ron`.

mod assault;
mod battle;
mod conquest;
mod footing;
mod inundation;
mod march;
mod regiment;
mod rules;
#[cfg(test)]
pub mod tests;
mod verify;
mod way;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use assault::Odds;
pub use battle::{Battle, BattleMove, Blow, Deed, Ending, Fate, Ground, Manner, Position, Side, Troop};
pub use footing::Footing;
pub use regiment::{Duty, Regiment, RegimentId, RegimentKind};
pub use rules::WAR;
pub use way::Way;
pub use words::{WarNews, WarRefusal};

use super::command::Command;
use super::event::{Event, Happening};
use super::ids::{NationId, SettlementId};
use super::land::DikeGate;
use super::refusal::{Refusal, require};
use super::sight::Sight;
use super::state::Game;
use crate::grid::{Edge, Pos};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct War {
    regiments: BTreeMap<RegimentId, Regiment>,
    /// The battle that awaits a person's move.
    battle: Option<Battle>,
    /// The battles that the last marches led to, in order.
    fought: Vec<Battle>,
    /// The gates that stand open for an inundation, and how each stood before.
    opened: BTreeMap<Edge, (SettlementId, DikeGate)>,
    /// The first capitals that still stand, whoever holds them.
    capitals: BTreeSet<SettlementId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WarCommand {
    Raise {
        province: SettlementId,
        kind: RegimentKind,
    },
    /// Sends a regiment's people home.
    Disband(RegimentId),
    /// Sends regiments to the town on a tile when the turn ends: to garrison it, or to attack it.
    March {
        regiments: BTreeSet<RegimentId>,
        to: Pos,
    },
    /// Takes marching orders back.
    Halt(BTreeSet<RegimentId>),
    /// Has a regiment cut a dike at once: its own nation's, or an enemy's.
    Cut {
        regiment: RegimentId,
        edge: Edge,
    },
    /// Opens every gate that would let water into a province.
    Inundate(SettlementId),
    /// Sets those gates as they were.
    EndInundation(SettlementId),
    Fight(BattleMove),
}

impl From<WarCommand> for Command {
    fn from(command: WarCommand) -> Self {
        Self::War(command)
    }
}

fn news(nation: NationId, news: WarNews) -> Event {
    Event { nation, what: Happening::War(news) }
}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_war(&mut self) {
        self.war.capitals = self.settlements.keys().copied().collect();
    }

    pub(super) fn check_war(&self, nation: NationId, command: &WarCommand) -> Result<(), Refusal> {
        let is_fighting = matches!(command, WarCommand::Fight(_));
        require(is_fighting || !self.nation(nation).has_ended_turn, Refusal::TurnEnded)?;
        match *command {
            WarCommand::Raise { province, kind } => self.check_raise(nation, province, kind),
            WarCommand::Disband(id) => Ok(self.own_regiment(nation, id).map(drop)?),
            WarCommand::March { ref regiments, to } => {
                Ok(self.check_march(nation, regiments, to).map(drop)?)
            }
            WarCommand::Halt(ref regiments) => regiments.iter().try_for_each(|&id| {
                let is_marching = self.own_regiment(nation, id)?.destination().is_some();
                require(is_marching, WarRefusal::NotMarching.into())
            }),
            WarCommand::Cut { regiment, edge } => self.check_cut(nation, regiment, edge),
            WarCommand::Inundate(province) => {
                self.own_province(nation, province)?;
                require(!self.flood_gates(province).is_empty(), WarRefusal::NoWaterToLetIn.into())
            }
            WarCommand::EndInundation(province) => {
                self.own_province(nation, province)?;
                require(self.is_inundated(province), WarRefusal::NotInundated.into())
            }
            WarCommand::Fight(action) => {
                let battle = self.war.battle.as_ref().filter(|battle| battle.awaits() == Some(nation));
                Ok(battle.ok_or(WarRefusal::NoBattle)?.check(action)?)
            }
        }
    }

    pub(super) fn apply_war(&mut self, nation: NationId, command: &WarCommand) -> Vec<Event> {
        let revealed = Event { nation, what: Happening::Revealed };
        match *command {
            WarCommand::Raise { province, kind } => self.raise(nation, province, kind),
            WarCommand::Disband(id) => self.disband_regiment(id),
            WarCommand::March { ref regiments, to } => self.order_march(nation, regiments, to),
            WarCommand::Halt(ref regiments) => regiments.iter().for_each(|&id| self.assign(id, Duty::Ready)),
            WarCommand::Cut { regiment, edge } => return [self.cut(regiment, edge), vec![revealed]].concat(),
            WarCommand::Inundate(province) => self.inundate(province),
            WarCommand::EndInundation(province) => self.end_inundation(province),
            WarCommand::Fight(action) => return [self.fight(action), vec![revealed]].concat(),
        }
        Vec::new()
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_war(&mut self, _earlier: &[Event]) -> Vec<Event> {
        self.forget_closed_gates();
        self.each_nation(Self::keep_regiments)
    }

    /// A nation knows its own army, the garrisons that it has in sight, and the battles that it fights.
    pub(super) fn war_seen_by(&self, viewer: NationId) -> War {
        let war = &self.war;
        let owner_and_sight = |home: &SettlementId| {
            self.settlements.get(home).map(|town| (town.owner, self.sight_of(viewer, town.pos)))
        };
        let seen = |(&id, regiment): (&RegimentId, &Regiment)| match owner_and_sight(&regiment.home)? {
            (owner, _) if owner == viewer => Some((id, *regiment)),
            (_, Sight::Seen) => Some((id, Regiment { duty: Duty::Ready, ..*regiment })),
            _ => None,
        };
        let is_own = |home| owner_and_sight(home).is_some_and(|(owner, _)| owner == viewer);
        let is_in = |battle: &&Battle| battle.nations.contains(&viewer);
        War {
            regiments: war.regiments.iter().filter_map(seen).collect(),
            battle: war.battle.as_ref().filter(is_in).cloned(),
            fought: war.fought.iter().filter(is_in).cloned().collect(),
            opened: war
                .opened
                .iter()
                .filter(|(_, gate)| is_own(&gate.0))
                .map(|(&at, &it)| (at, it))
                .collect(),
            capitals: war.capitals.clone(),
        }
    }

    /// The battle that is being fought.
    pub fn battle(&self) -> Option<&Battle> {
        self.war.battle.as_ref()
    }

    /// The battles that have ended since the armies last marched.
    pub fn battles_fought(&self) -> &[Battle] {
        &self.war.fought
    }

    /// The nation whose move it is in the battle being fought. It may always [`BattleMove::Delegate`].
    pub fn battle_awaits(&self) -> Option<NationId> {
        self.battle()?.awaits()
    }
}
