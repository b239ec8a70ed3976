//! Regiments, marches and battles.

use serde::{Deserialize, Serialize};

use super::economy::Account;
use super::event::Event;
use super::ids::*;

use super::state::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct War {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WarCommand {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WarRefusal {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WarNews {}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_war(&mut self) {}

    pub(super) fn check_war(&self, _nation: NationId, command: &WarCommand) -> Result<(), super::Refusal> {
        match *command {}
    }

    pub(super) fn apply_war(&mut self, _nation: NationId, command: &WarCommand) -> Vec<Event> {
        match *command {}
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_war(&mut self, _earlier: &[Event]) -> Vec<Event> {
        Vec::new()
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_war(&self, _nation: NationId, _account: &mut Account) {}

    /// What one nation knows of this part.
    pub(super) fn war_seen_by(&self, _viewer: NationId) -> War {
        self.war.clone()
    }

    pub(super) fn verify_war(&self) -> Result<(), &'static str> {
        Ok(())
    }

    /// The nation whose move it is in the battle being fought.
    pub fn battle_awaits(&self) -> Option<NationId> {
        None
    }

    /// Carries out every nation's marching orders together, once all have ended the turn.
    pub(super) fn march(&mut self) -> Vec<Event> {
        Vec::new()
    }

    /// The people in a nation's regiments.
    pub(super) fn soldiers(&self, _nation: NationId) -> i32 {
        0
    }

    /// What a nation has towards victory by conquest, and what that takes. None without rivals.
    pub(super) fn conquest(&self, _nation: NationId) -> Option<(i32, i32)> {
        None
    }
}
