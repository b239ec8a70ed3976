//! Score, and the ways that a game ends.

use strum::{IntoStaticStr, VariantNames};

use crate::game::messages::{Event, Happening};
use crate::game::state::{Game, Outcome, TurnStats, Victory};
use crate::game::types::{Length, NationId};
use crate::mapgen::MapSize;

/// What a score is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum ScoreLine {
    People,
    ReclaimedLand,
    CityLevels,
    Treasury,
    Renown,
}

/// A goal that ends the game at once shrinks less than the score to beat, or a rush would win in the first years.
const SUDDEN_PERCENT: i64 = 33;

impl Game {
    /// A nation's points, line by line.
    pub fn score_lines(&self, nation: NationId) -> [(ScoreLine, i32); 5] {
        let rules = &self.rules.victory;
        let levels: i32 =
            self.settlements_of(nation).map(|(_, settlement)| i32::from(self.earned_level(settlement))).sum();
        [
            (ScoreLine::People, self.population(nation) * rules.points_per_person),
            (ScoreLine::ReclaimedLand, self.reclaimed_tiles(nation) * rules.points_per_reclaimed_tile),
            (ScoreLine::CityLevels, levels * rules.points_per_city_level),
            (ScoreLine::Treasury, self.nation(nation).goods.money / rules.money_per_point),
            (ScoreLine::Renown, self.nation(nation).growth.renown),
        ]
    }

    pub fn score(&self, nation: NationId) -> i32 {
        self.score_lines(nation).iter().map(|line| line.1).sum()
    }

    /// What a nation has towards a victory, and what that takes. An endless game has no victories.
    pub fn progress(&self, nation: NationId, victory: Victory) -> Option<(i32, i32)> {
        let (rules, turns) = (&self.rules.victory, self.length.turns()?);
        Some(match victory {
            Victory::Reclamation => {
                (self.reclaimed_tiles(nation), self.goal(rules.reclaimed_tiles, turns, SUDDEN_PERCENT, 1))
            }
            Victory::Wealth => {
                (self.nation(nation).goods.money, self.goal(rules.wealth, turns, SUDDEN_PERCENT, 100))
            }
            Victory::Conquest => self.conquest(nation)?,
            Victory::Scenario => return None,
            Victory::Score => (self.score(nation), self.goal(rules.score, turns, 0, 10)),
        })
    }

    /// A goal that is set for one nation in thirty years on a Normal map, fitted to this game and rounded to `step`.
    /// Rivals and a shorter game leave `firm_percent` of it as it is.
    fn goal(&self, alone: i32, turns: u32, firm_percent: i64, step: i32) -> i32 {
        let [width, normal] = [self.size, MapSize::Normal].map(|size| i64::from(size.width()));
        // Less land allows less, but more land takes more time to win, so it counts only by its width.
        let room = (width * width.min(normal), normal * normal);
        // Each rival takes a share of the map, of which a winner takes some back.
        let nations = self.nations.len() as i64;
        let share = (nations + 2, 3 * nations);
        let time = (i64::from(turns), Length::ThirtyYears.turns().map_or(1, i64::from));
        let percent = firm_percent + (100 - firm_percent) * share.0 * time.0 / (share.1 * time.1);
        let goal = i64::from(alone) * room.0 * percent / (room.1 * 100);
        (goal as i32 / step).max(1) * step
    }

    /// This game without an end, for those whom a victory or the clock has stopped. A scenario stays ended.
    pub fn played_on(&self) -> Option<Self> {
        let mut game = Self { length: Length::Endless, ..self.clone() };
        for nation in game.nations.iter_mut().filter(|nation| nation.outcome != Outcome::WipedOut) {
            nation.outcome = Outcome::Running;
        }
        self.scenario.is_none().then_some(game)
    }

    pub(in crate::game) fn record_history(&mut self, nation: NationId) {
        let record = TurnStats {
            population: self.population(nation),
            reclaimed_tiles: self.reclaimed_tiles(nation),
            money: self.nation(nation).goods.money,
            score: self.score(nation),
        };
        self.nation_mut(nation).history.push(record);
    }

    /// Ends the game of each nation that is gone, and of all when one has won or time is up.
    pub(super) fn judge(&mut self) -> Vec<Event> {
        if self.scenario.is_some() {
            return self.judge_scenario();
        }
        let playing: Vec<NationId> = self.nation_ids().filter(|&id| self.nation(id).is_playing()).collect();
        let is_gone = |id: NationId| self.is_landless(id);
        let has = |id: NationId, victory| self.progress(id, victory).is_some_and(|(have, need)| have >= need);
        let time_is_up = self.length.turns().is_some_and(|turns| self.turn.0 >= turns);
        let leader = |victory| {
            let qualified = playing.iter().copied().filter(|&id| !is_gone(id) && has(id, victory));
            qualified.max_by_key(|&id| self.score(id)).map(|id| (id, victory))
        };
        // Land and money count only once they have stood an act's flood.
        let has_been_tried = self.act().is_none() || self.has_act_just_begun();
        let winner = leader(Victory::Reclamation)
            .or(leader(Victory::Wealth))
            .filter(|_| has_been_tried)
            .or(leader(Victory::Conquest))
            .or(leader(Victory::Score).filter(|_| time_is_up));
        let verdict = |id: NationId| match winner {
            _ if is_gone(id) => Some(Outcome::WipedOut),
            Some((winner, victory)) if winner == id => Some(Outcome::Won(victory)),
            _ => (winner.is_some() || time_is_up).then_some(Outcome::Lost),
        };
        let verdicts: Vec<(NationId, Outcome)> =
            playing.iter().filter_map(|&id| Some((id, verdict(id)?))).collect();
        let mut events = Vec::new();
        for (nation, outcome) in verdicts {
            let told = playing.iter().filter(|&&other| {
                outcome == Outcome::WipedOut && other != nation && self.has_met(other, nation)
            });
            events.extend(told.map(|&other| Event { nation: other, what: Happening::Fallen(nation) }));
            events.push(Event { nation, what: Happening::Ended(outcome) });
            self.nation_mut(nation).outcome = outcome;
        }
        events
    }
}
