//! Scenarios: games with a drawn map, a set start, scripted weather and goals of their own.
//!
//! A `ScenarioFile` is what an author writes. Starting it builds a [`Game`], which keeps the part that is needed later,
//! the [`Scenario`], so that a save needs no file. The first nation is the player's. The others never build or treat:
//! they are supplied from beyond the map, and march as the script says.

mod goals;
mod lesson;

pub use goals::GoalStatus;

use std::collections::BTreeSet;

use crate::game::messages::{Command, Event, Happening, Refusal, WarCommand, require};

use crate::game::state::{Army, Game, Goal, Outcome, PLAYER, Scenario, Victory};
use crate::game::types::{Flood, Goods, NationId, Rule, Turn};

/// What each other nation has in store at the start of every turn.
const SUPPLIES: Goods = Goods { food: 20_000, production: 0, tools: 0, money: 2_000 };

impl Game {
    pub fn scenario(&self) -> Option<&Scenario> {
        self.scenario.as_ref()
    }

    /// The turns played, and how many there are in all.
    pub fn clock(&self) -> (u32, Option<u32>) {
        match self.scenario() {
            Some(scenario) => (self.turn.0 - scenario.first_turn.0, Some(scenario.turns())),
            None => (self.turn.0, self.length.turns()),
        }
    }

    /// The floods of a scenario that are still to come.
    pub fn foretold(&self) -> impl Iterator<Item = &(Turn, Flood)> {
        self.scenario.iter().flat_map(|scenario| &scenario.floods).filter(|(when, _)| *when >= self.turn)
    }

    pub(super) fn scenario_bonus(&self, nation: NationId, rule: Rule) -> i32 {
        let modifiers = self.scenario.iter().filter(|_| nation == PLAYER).flat_map(|it| &it.modifiers);
        modifiers.filter(|modifier| modifier.rule == rule).map(|modifier| modifier.percent).sum()
    }

    pub(super) fn check_scenario(&self, command: &Command) -> Result<(), Refusal> {
        let Some(scenario) = self.scenario() else { return Ok(()) };
        match command {
            Command::Diplomacy(_) => Err(Refusal::NoParley),
            Command::War(WarCommand::Raise { province, .. }) => {
                let place = self.settlements.get(province).map(|town| town.pos);
                let is_besieged = |(_, goal): &(String, Goal)| matches!(*goal, Goal::Relieve { town, .. } if Some(town) == place);
                require(!scenario.goals.iter().any(is_besieged), Refusal::Besieged)
            }
            _ => Ok(()),
        }
    }

    /// Sets the wind and the ice of a turn that has just begun.
    pub(in crate::game) fn script_weather(&mut self) {
        let Some(scenario) = &self.scenario else { return };
        let wind = scenario.wind.iter().find(|(when, _)| *when == self.turn);
        self.outlook.wind_percent =
            wind.map_or(self.rules.season(self.turn.season()).wind_percent, |&(_, percent)| percent);
        self.outlook.ice = scenario.ice.contains(&self.turn);
    }

    /// Plays the whole turn of every nation but the player's.
    pub(in crate::game) fn script_enemies(&mut self) {
        let Some(armies) = self.scenario().map(|scenario| scenario.armies.clone()) else { return };
        let now = self.turn;
        let is_current = |army: &&Army| {
            army.from <= now
                && !armies.iter().any(|it| it.town == army.town && army.from < it.from && it.from <= now)
        };
        armies.iter().filter(is_current).for_each(|army| self.lead(army));
        for nation in self.nation_ids().filter(|&nation| nation != PLAYER) {
            (self.nation_mut(nation).goods, self.nation_mut(nation).has_ended_turn) = (SUPPLIES, true);
        }
    }

    fn lead(&mut self, army: &Army) {
        let Some((home, nation)) = self.settlement_at(army.town).map(|(id, town)| (id, town.owner)) else {
            return;
        };
        if nation == PLAYER {
            return;
        }
        if army.from == self.turn {
            self.withdraw_garrison(home);
            army.regiments.iter().for_each(|&kind| _ = self.place_regiment(home, kind));
        }
        self.reveal(nation, army.town, 2 * self.size.width());
        for &to in &army.targets {
            let can_reach = |kind| self.way_for(nation, kind, army.town, to).is_ok();
            let able = self.garrison(home).filter(|(_, regiment)| can_reach(regiment.kind));
            let regiments: BTreeSet<_> =
                able.map(|(id, _)| id).take(self.rules.war.battle.max_regiments).collect();
            let is_players = self.settlement_at(to).is_some_and(|(_, town)| town.owner == PLAYER);
            if is_players && self.apply(nation, &WarCommand::March { regiments, to }.into()).is_ok() {
                return;
            }
        }
    }

    /// Ends a scenario that has been won or lost.
    pub(super) fn judge_scenario(&mut self) -> Vec<Event> {
        let Some(scenario) = self.scenario().filter(|_| self.nation(PLAYER).is_playing()) else {
            return Vec::new();
        };
        let (standings, time_is_up) = (self.standings(), self.turn > scenario.last_turn);
        let outcome = if self.settlements_of(PLAYER).next().is_none() {
            Outcome::WipedOut
        } else if standings.iter().all(|it| it.is_met) && (time_is_up || scenario.ends_early) {
            Outcome::Won(Victory::Scenario)
        } else if time_is_up || standings.iter().any(|it| it.is_failed) {
            Outcome::Lost
        } else {
            return Vec::new();
        };
        self.nation_mut(PLAYER).outcome = outcome;
        vec![Event { nation: PLAYER, what: Happening::Ended(outcome) }]
    }
}
