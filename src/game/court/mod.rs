//! Rulers, governors, and the tidings that ask them to choose.

use serde::{Deserialize, Serialize};

use super::economy::Account;
use super::event::Event;
use super::ids::*;
use super::modifier::Rule;
use super::state::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Court {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourtCommand {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CourtRefusal {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourtNews {}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_court(&mut self) {}

    pub(super) fn check_court(
        &self,
        _nation: NationId,
        command: &CourtCommand,
    ) -> Result<(), super::Refusal> {
        match *command {}
    }

    pub(super) fn apply_court(&mut self, _nation: NationId, command: &CourtCommand) -> Vec<Event> {
        match *command {}
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_court(&mut self, _earlier: &[Event]) -> Vec<Event> {
        Vec::new()
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_court(&self, _nation: NationId, _account: &mut Account) {}

    /// What one nation knows of this part.
    pub(super) fn court_seen_by(&self, _viewer: NationId) -> Court {
        self.court.clone()
    }

    pub(super) fn verify_court(&self) -> Result<(), &'static str> {
        Ok(())
    }

    /// What leaders and events add to a rule, in per cent.
    pub(super) fn court_bonus(
        &self,
        _nation: NationId,
        _settlement: Option<SettlementId>,
        _rule: Rule,
    ) -> i32 {
        0
    }
}
