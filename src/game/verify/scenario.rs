//! What must hold of a scenario, whether it comes from its own file or from a save.

use super::ensure;
use crate::game::state::{Game, MAX_REGIMENTS};
use crate::game::types::Modifier;
use crate::grid::Pos;

const MAX_TURNS: u32 = 400;

impl Game {
    pub(in crate::game) fn verify_scenario(&self) -> Result<(), &'static str> {
        let Some(scenario) = self.scenario() else { return Ok(()) };
        let turns = scenario.last_turn.0.checked_sub(scenario.first_turn.0);
        ensure(
            scenario.first_turn <= self.turn && turns.is_some_and(|turns| turns < MAX_TURNS),
            "a scenario lasts 1 to 400 turns",
        )?;
        let modifiers = &scenario.modifiers;
        ensure(
            modifiers.len() <= 8
                && modifiers.iter().all(|it| Modifier::PERCENTS.contains(&it.percent.into())),
            "a scenario has at most 8 modifiers, each of −90 to 300 per cent",
        )?;
        ensure(scenario.wind.iter().all(|it| (0..=300).contains(&it.1)), "a wind is 0 to 300 per cent")?;
        ensure(
            scenario.floods.iter().all(|it| (30..=600).contains(&it.1.peak_cm)),
            "a flood peaks at 30 to 600 cm",
        )?;
        let mut armies = scenario.armies.iter();
        ensure(armies.all(|it| it.regiments.len() <= MAX_REGIMENTS), "an army has at most 20 regiments")?;
        let is_on_map = |tile: &Pos| self.land.plots.contains(*tile);
        let camps = scenario.armies.iter().flat_map(|army| army.targets.iter().chain([&army.town]));
        ensure(
            camps.chain(scenario.places.iter().map(|it| &it.1)).all(is_on_map),
            "a place lies off the map",
        )?;
        ensure(!scenario.goals.is_empty(), "a scenario needs a goal")?;
        ensure(
            scenario.goals.iter().chain(&scenario.feats).all(|(_, goal)| goal.tiles().iter().all(is_on_map)),
            "a goal lies off the map",
        )
    }
}
