//! A scenario's goals, and how far the player has come with each.

use crate::game::state::{Game, Goal, Medal, Outcome, PLAYER, Victory};
use crate::grid::Pos;

/// How one goal stands.
#[derive(Clone, Debug, PartialEq)]
pub struct GoalStatus<'a> {
    pub text: &'a str,
    /// What is asked.
    pub goal: &'a Goal,
    /// How many there are now of what the goal counts: dry tiles, drowned people, towns, regiments or money.
    pub count: u32,
    pub is_met: bool,
    /// Whether it can no longer be met.
    pub is_failed: bool,
}

impl Game {
    /// How each goal of the scenario stands.
    pub fn standings(&self) -> Vec<GoalStatus<'_>> {
        self.scenario.iter().flat_map(|it| &it.goals).map(|(text, goal)| self.standing(text, goal)).collect()
    }

    /// The same for the feats that earn medals.
    pub fn feats(&self) -> Vec<GoalStatus<'_>> {
        self.scenario.iter().flat_map(|it| &it.feats).map(|(text, goal)| self.standing(text, goal)).collect()
    }

    /// What a scenario that has been won has earned: gold with every feat, and silver with one.
    pub fn medal(&self) -> Option<Medal> {
        let feats = self.feats();
        (self.nation(PLAYER).outcome == Outcome::Won(Victory::Scenario)).then(|| {
            match feats.iter().filter(|feat| feat.is_met).count() {
                0 => Medal::Bronze,
                met if met < feats.len() => Medal::Silver,
                _ => Medal::Gold,
            }
        })
    }

    fn standing<'a>(&self, text: &'a str, goal: &'a Goal) -> GoalStatus<'a> {
        let held =
            |tile: Pos| self.settlement_at(tile).filter(|(_, town)| town.owner == PLAYER).map(|(id, _)| id);
        let (count, is_met, is_failed) = match *goal {
            Goal::Dry { ref tiles, least } => {
                let dry = tiles.iter().filter(|&&tile| self.plot(tile).is_dry()).count() as u32;
                (dry, dry >= least, false)
            }
            Goal::Drowned { most } => {
                let drowned = self.nation(PLAYER).drowned.unsigned_abs();
                (drowned, drowned <= most, drowned > most)
            }
            Goal::Hold(ref towns) => {
                let kept = towns.iter().filter_map(|&tile| held(tile)).count();
                (kept as u32, kept == towns.len(), kept < towns.len())
            }
            Goal::Relieve { town, regiments } => {
                let arrived = held(town).map_or(0, |id| self.garrison(id).count()) as u32;
                (arrived, arrived >= regiments, held(town).is_none())
            }
            Goal::Money { least } => {
                let money = self.nation(PLAYER).goods.money.max(0) as u32;
                (money, money >= least, false)
            }
            Goal::By(last) => {
                // A game is judged when its turn has passed.
                let is_late = self.turn > last.after(u32::from(!self.nation(PLAYER).is_playing()));
                (0, !is_late && matches!(self.nation(PLAYER).outcome, Outcome::Won(_)), is_late)
            }
        };
        GoalStatus { text, goal, count, is_met, is_failed }
    }
}
