//! A scenario's goals, and how far the player has come with each.

use crate::game::state::{Game, Goal, PLAYER};
use crate::grid::Pos;

/// How one goal stands.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalStatus<'a> {
    pub text: &'a str,
    pub tiles: &'a [Pos],
    /// The count so far, in words.
    pub progress: String,
    pub is_met: bool,
    /// Whether it can no longer be met.
    pub is_failed: bool,
}

impl Game {
    /// How each goal of the scenario stands.
    pub fn standings(&self) -> Vec<GoalStatus<'_>> {
        self.scenario.iter().flat_map(|it| &it.goals).map(|(text, goal)| self.standing(text, goal)).collect()
    }

    fn standing<'a>(&self, text: &'a str, goal: &'a Goal) -> GoalStatus<'a> {
        let held =
            |tile: Pos| self.settlement_at(tile).filter(|(_, town)| town.owner == PLAYER).map(|(id, _)| id);
        let (progress, is_met, is_failed) = match *goal {
            Goal::Dry { ref tiles, least } => {
                let dry = tiles.iter().filter(|&&tile| self.plot(tile).is_dry()).count() as u32;
                (format!("{dry} of {} tiles dry; {least} needed", tiles.len()), dry >= least, false)
            }
            Goal::Drowned { most } => {
                let drowned = self.nation(PLAYER).drowned.unsigned_abs();
                (format!("{drowned} drowned; {most} at most"), drowned <= most, drowned > most)
            }
            Goal::Hold(ref towns) => {
                let kept = towns.iter().filter_map(|&tile| held(tile)).count();
                (format!("{kept} of {} held", towns.len()), kept == towns.len(), kept < towns.len())
            }
            Goal::Relieve { town, regiments } => {
                let arrived = held(town).map_or(0, |id| self.garrison(id).count()) as u32;
                (
                    format!("{arrived} of {regiments} regiments there"),
                    arrived >= regiments,
                    held(town).is_none(),
                )
            }
        };
        GoalStatus { text, tiles: goal.tiles(), progress, is_met, is_failed }
    }
}
