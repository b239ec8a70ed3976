//! The result of one game, as `autoplay` and `replay` print it.

use std::collections::BTreeMap;
use std::io::Write;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::census::{self, Standing};
use super::{Outcome, tell};
use crate::game::{self, Game, Goods, InventionId, NationId, StormTally, Tally};
use crate::water::Solver;

/// One game's result. Scripts rely on these keys.
#[derive(Serialize)]
pub struct Report {
    seed: u64,
    turn: u32,
    solver: &'static str,
    water_detail: i32,
    gpu_field_transfers: u64,
    outcome: &'static str,
    state_hash: String,
    slowest_turn_s: f64,
    start_population: i32,
    population: i32,
    reclaimed_tiles: i32,
    drowned: i32,
    score: i32,
    #[serde(flatten)]
    tally: Tally,
    #[serde(flatten)]
    storms: StormTally,
    drowned_by_rivers: i32,
    quiet_turns: u32,
    longest_quiet: u32,
    inventions: Vec<InventionId>,
    charters_met: u32,
    /// For each good, the turns that began with too little of it.
    short_turns: Goods,
    goods: Goods,
    first_reclaimed_turn: Option<usize>,
    improvements: BTreeMap<&'static str, usize>,
    nations: Vec<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forecast_s: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_forecast_s: Option<f64>,
}

/// What is noted while a game is played.
pub struct Notes {
    slowest_turn: Duration,
    drowned_by_rivers: i32,
    short_turns: Goods,
    /// As the last turn left them.
    river_floods: u32,
    drowned: i32,
}

impl Notes {
    pub fn new(game: &Game) -> Self {
        let (river_floods, drowned) = (game.tally().river_floods, game.nation(NationId::FIRST).drowned);
        Self {
            slowest_turn: Duration::ZERO,
            drowned_by_rivers: 0,
            short_turns: Goods::NONE,
            river_floods,
            drowned,
        }
    }

    /// Takes in the game after a turn that began at `start`, and passes on what the solver has to say.
    pub fn note_turn(&mut self, game: &Game, start: Instant, solver: &mut Solver) {
        let now = Self::new(game);
        let drowned = if now.river_floods > self.river_floods { now.drowned - self.drowned } else { 0 };
        *self = Self {
            slowest_turn: self.slowest_turn.max(start.elapsed()),
            drowned_by_rivers: self.drowned_by_rivers + drowned,
            short_turns: self.short_turns + census::shortages(game, NationId::FIRST),
            ..now
        };
        if let Some(notice) = solver.take_notice() {
            tell(format_args!("{notice}"));
        }
    }
}

impl Report {
    pub fn new(game: &Game, solver: &Solver, notes: &Notes) -> Self {
        let nation = game.nation(NationId::FIRST);
        Self {
            seed: game.seed(),
            turn: game.turn().0,
            solver: solver.name(),
            water_detail: game.detail().cells(),
            gpu_field_transfers: solver.traffic().field_transfers,
            outcome: match nation.outcome {
                game::Outcome::Running => "running",
                game::Outcome::WipedOut => "wiped_out",
                game::Outcome::Won(_) => "won",
                game::Outcome::Lost => "lost",
            },
            state_hash: format!("{:016x}", game.state_hash()),
            slowest_turn_s: notes.slowest_turn.as_secs_f64(),
            start_population: nation.history.first().map_or(0, |start| start.population),
            population: game.population(NationId::FIRST),
            reclaimed_tiles: game.reclaimed_tiles(NationId::FIRST),
            drowned: nation.drowned,
            score: game.score(NationId::FIRST),
            tally: game.tally(),
            storms: nation.storms,
            drowned_by_rivers: notes.drowned_by_rivers,
            quiet_turns: nation.pace.quiet_turns,
            longest_quiet: nation.pace.longest_quiet,
            inventions: game.inventions(NationId::FIRST).collect(),
            charters_met: nation.growth.charters_met,
            short_turns: notes.short_turns,
            goods: nation.goods,
            first_reclaimed_turn: nation.history.iter().position(|record| record.reclaimed_tiles > 0),
            improvements: census::improvements(game, NationId::FIRST),
            nations: census::standings(game),
            forecast_s: None,
            first_forecast_s: None,
        }
    }

    pub fn print(&self, as_json: bool) -> Outcome {
        let line = if as_json { serde_json::to_string(self)? } else { self.sentence() };
        Ok(writeln!(std::io::stdout(), "{line}")?)
    }

    fn sentence(&self) -> String {
        let Self { seed, turn, start_population, population, reclaimed_tiles, drowned, score, .. } = self;
        let Tally { sea_floods, river_floods, breaches, .. } = self.tally;
        format!(
            "seed {seed}: {} after {turn} turns; {start_population} → {population} people, {reclaimed_tiles} tiles reclaimed, \
             {drowned} drowned, score {score}; {sea_floods} sea floods, {river_floods} river floods, {breaches} breaches",
            self.outcome.replace('_', " ")
        )
    }
}
