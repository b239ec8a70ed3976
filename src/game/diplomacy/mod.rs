//! Treaties and opinions between nations.

use serde::{Deserialize, Serialize};

use super::economy::Account;
use super::event::Event;
use super::ids::*;

use super::state::Game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diplomacy {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiplomacyCommand {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiplomacyRefusal {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiplomacyNews {}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_diplomacy(&mut self) {}

    pub(super) fn check_diplomacy(
        &self,
        _nation: NationId,
        command: &DiplomacyCommand,
    ) -> Result<(), super::Refusal> {
        match *command {}
    }

    pub(super) fn apply_diplomacy(&mut self, _nation: NationId, command: &DiplomacyCommand) -> Vec<Event> {
        match *command {}
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_diplomacy(&mut self, _earlier: &[Event]) -> Vec<Event> {
        Vec::new()
    }

    /// Adds this part's lines to a nation's budget.
    pub(super) fn budget_diplomacy(&self, _nation: NationId, _account: &mut Account) {}

    /// What one nation knows of this part.
    pub(super) fn diplomacy_seen_by(&self, _viewer: NationId) -> Diplomacy {
        self.diplomacy.clone()
    }

    pub(super) fn verify_diplomacy(&self) -> Result<(), &'static str> {
        Ok(())
    }

    pub fn at_war(&self, _a: NationId, _b: NationId) -> bool {
        false
    }

    /// Notes whose works sent this turn's water onto whose land.
    pub(super) fn note_water_sent(
        &mut self,
        _flood: Option<super::weather::Flood>,
        _spate: &super::flood::Spate,
    ) {
    }
}
