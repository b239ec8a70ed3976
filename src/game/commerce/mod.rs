//! The market, offers between nations, and routes between ports.

use serde::{Deserialize, Serialize};

use super::economy::Account;
use super::event::Event;
use super::ids::*;

use super::state::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commerce {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommerceCommand {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommerceRefusal {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommerceNews {}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_commerce(&mut self) {}

    pub(super) fn check_commerce(
        &self,
        _nation: NationId,
        command: &CommerceCommand,
    ) -> Result<(), super::Refusal> {
        match *command {}
    }

    pub(super) fn apply_commerce(&mut self, _nation: NationId, command: &CommerceCommand) -> Vec<Event> {
        match *command {}
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_commerce(&mut self, _earlier: &[Event]) -> Vec<Event> {
        Vec::new()
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_commerce(&self, _nation: NationId, _account: &mut Account) {}

    /// What one nation knows of this part.
    pub(super) fn commerce_seen_by(&self, _viewer: NationId) -> Commerce {
        self.commerce.clone()
    }

    pub(super) fn verify_commerce(&self) -> Result<(), &'static str> {
        Ok(())
    }
}
