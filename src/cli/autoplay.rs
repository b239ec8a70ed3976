//! `autoplay`: the computer plays whole games without a window.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::Outcome;
use super::census::{self, Standing};
use super::game_options::GameOptions;
use super::world::DEFAULT_SEED;
use crate::ai::{self, Policy};
use crate::game::{self, Difficulty, Game, GameSettings, NationId, Severity, Tally};
use crate::save;
use crate::water::{Solver, SolverChoice, SolverError};

/// Let the computer play, and report how it fared
#[derive(Args)]
pub struct AutoplayArguments {
    #[command(flatten)]
    game: GameOptions,
    /// How the first nation plays
    #[arg(long, value_enum, ignore_case = true, default_value_t = Policy::Builder)]
    policy: Policy,
    /// How well the first nation plays as a builder
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    skill: Difficulty,
    /// How many turns to play, from the start or from the loaded save
    #[arg(long, default_value_t = 120)]
    turns: u32,
    /// How many games to play, on consecutive seeds
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Go on with a saved game, whose own map and nations count
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Save the game when play stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    solver: SolverChoice,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Time the first nation's forecast of a fifty-year flood when play stops
    #[arg(long, requires = "json")]
    forecast: bool,
}

/// One game's result. Scripts rely on these keys.
#[derive(Serialize)]
struct Report {
    seed: u64,
    turn: u32,
    solver: &'static str,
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
    drowned_by_rivers: i32,
    first_reclaimed_turn: Option<usize>,
    improvements: BTreeMap<&'static str, usize>,
    nations: Vec<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forecast_s: Option<f64>,
}

/// What is noted while a game is played.
#[derive(Default)]
struct Notes {
    slowest_turn: Duration,
    drowned_by_rivers: i32,
}

pub fn run(arguments: AutoplayArguments) -> Outcome {
    if arguments.games > 1 && (arguments.load.is_some() || arguments.save.is_some()) {
        return Err("a save holds one game; leave out --games when you use --load or --save".into());
    }
    let settings = arguments.game.settings(DEFAULT_SEED);
    for number in 0..arguments.games {
        let game = match &arguments.load {
            Some(path) => save::read_game(path)?,
            None => Game::new(&GameSettings { seed: settings.seed.wrapping_add(number.into()), ..settings })?,
        };
        let mut solver = Solver::new(arguments.solver, game.is_large())?;
        let (game, notes) = play(game, &arguments, &mut solver)?;
        if let Some(path) = &arguments.save {
            save::write_game(path, &game)?;
        }
        let forecast_s = arguments.forecast.then(|| time_forecast(&game, &mut solver)).transpose()?;
        let report = Report { forecast_s, ..Report::new(&game, &solver, &notes) };
        let line = if arguments.json { serde_json::to_string(&report)? } else { report.sentence() };
        writeln!(std::io::stdout(), "{line}")?;
    }
    Ok(())
}

fn time_forecast(game: &Game, solver: &mut Solver) -> Result<f64, SolverError> {
    let start = Instant::now();
    let kind = game.chief_threat();
    game.view(NationId::FIRST).forecast(kind, Severity::FiftyYear, solver)?;
    Ok(start.elapsed().as_secs_f64())
}

/// The game when play stops.
fn play(
    mut game: Game,
    arguments: &AutoplayArguments,
    solver: &mut Solver,
) -> Result<(Game, Notes), SolverError> {
    let mut notes = Notes::default();
    for _ in 0..arguments.turns {
        if !game.nation(NationId::FIRST).is_playing() {
            break;
        }
        let (river_floods, drowned) = (game.tally().river_floods, game.nation(NationId::FIRST).drowned);
        let start = Instant::now();
        game = ai::autoplay_turn(game, arguments.policy, arguments.skill, solver)?;
        notes.slowest_turn = notes.slowest_turn.max(start.elapsed());
        if game.tally().river_floods > river_floods {
            notes.drowned_by_rivers += game.nation(NationId::FIRST).drowned - drowned;
        }
        if let Some(notice) = solver.take_notice() {
            eprintln!("{notice}");
        }
    }
    Ok((game, notes))
}

impl Report {
    fn new(game: &Game, solver: &Solver, notes: &Notes) -> Self {
        let nation = game.nation(NationId::FIRST);
        Self {
            seed: game.seed(),
            turn: game.turn().0,
            solver: solver.name(),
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
            drowned_by_rivers: notes.drowned_by_rivers,
            first_reclaimed_turn: nation.history.iter().position(|record| record.reclaimed_tiles > 0),
            improvements: census::improvements(game, NationId::FIRST),
            nations: census::standings(game),
            forecast_s: None,
        }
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
