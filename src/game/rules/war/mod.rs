//! Regiments, marches, sieges and battles.
//!
//! A *province* is a settlement with its territory, and its *garrison* is the regiments in its town. The others stand in
//! *camps*, and those of one nation on one tile are an *army*. Marching orders are carried out together when all have
//! ended the turn. Each army that meets an enemy then fights one [`Battle`], before the water moves. The numbers are in
//! `assets/war.ron`.

mod aftermath;
mod assault;
mod camp;
mod conquest;
mod inundation;
mod march;
mod regiment;
mod siege;
mod way;

pub use assault::Odds;
pub use way::Way;

use crate::game::messages::{Event, Happening, Refusal, WarCommand, WarRefusal, require};
use crate::game::state::{Battle, Duty, Game};
use crate::game::types::NationId;

impl Game {
    /// Runs once, when the nations have been seated.
    pub(in crate::game) fn start_war(&mut self) {
        self.war.capitals = self.settlements.keys().copied().collect();
    }

    pub(super) fn check_war(&self, nation: NationId, command: &WarCommand) -> Result<(), Refusal> {
        let is_fighting = matches!(command, WarCommand::Fight(_));
        require(is_fighting || !self.nation(nation).has_ended_turn, Refusal::TurnEnded)?;
        match *command {
            WarCommand::Raise { province, kind } => self.check_raise(nation, province, kind),
            WarCommand::Disband(id) => Ok(self.own_regiment(nation, id).map(drop)?),
            WarCommand::March { ref regiments, to } => Ok(self.check_march(nation, regiments, to)?),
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
                Ok(battle.ok_or(WarRefusal::NoBattle)?.check(&self.rules, action)?)
            }
        }
    }

    pub(super) fn apply_war(&mut self, nation: NationId, command: &WarCommand) -> Vec<Event> {
        let revealed = Event { nation, what: Happening::Revealed };
        match *command {
            WarCommand::Raise { province, kind } => self.raise(nation, province, kind),
            WarCommand::Disband(id) => self.disband_regiment(id),
            WarCommand::March { ref regiments, to } => self.order_march(regiments, to),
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
        [self.each_nation(Self::keep_regiments), self.keep_camps()].concat()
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
