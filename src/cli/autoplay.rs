//! `autoplay`: the computer plays whole games without a window.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use super::Outcome;
use super::game_options::GameOptions;
use super::report::{Notes, Report};
use super::world::DEFAULT_SEED;
use crate::ai::Policy;
use crate::game::{Difficulty, Game, GameSettings, NationId, Scope, Severity};
use crate::game_match::{Autopilot, Match};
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
    /// The first nation gives no orders in the watches of a great flood
    #[arg(long)]
    no_storm_orders: bool,
    /// How many turns to play, from the start or from the loaded save
    #[arg(long, default_value_t = 120)]
    turns: u32,
    /// How many games to play, on consecutive seeds
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Go on with a saved game, whose own map and nations count
    #[arg(long, value_name = "FILE", conflicts_with = "mods")]
    load: Option<PathBuf>,
    /// Save the game when play stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write every command and each turn's hash, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    solver: SolverChoice,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    /// Time the first nation's forecast of a fifty-year flood when play stops
    #[arg(long, requires = "json")]
    forecast: bool,
}

pub fn run(arguments: AutoplayArguments) -> Outcome {
    if arguments.games > 1 && (arguments.load.is_some() || arguments.save.is_some()) {
        return Err("a save holds one game; leave out --games when you use --load or --save".into());
    }
    if arguments.games > 1 && arguments.record.is_some() {
        return Err("a record holds one game; leave out --games when you use --record".into());
    }
    for path in arguments.save.iter().chain(&arguments.record) {
        save::check_writable(path)?;
    }
    let settings = arguments.game.settings(DEFAULT_SEED)?;
    let pilot = Autopilot {
        policy: arguments.policy,
        skill: arguments.skill,
        watch_policy: if arguments.no_storm_orders { Policy::Idle } else { arguments.policy },
    };
    for number in 0..arguments.games {
        let mut game_match = match &arguments.load {
            Some(path) => save::read_match(path)?,
            None => Match::new(Game::new(&GameSettings {
                seed: settings.seed.wrapping_add(number.into()),
                ..settings.clone()
            })?),
        };
        let mut solver = Solver::new(arguments.solver, game_match.game().is_large())?;
        let (first_turn, mut notes) = (game_match.checkpoint(), Notes::new(game_match.game()));
        for _ in 0..arguments.turns {
            if game_match.is_over() {
                break;
            }
            let start = Instant::now();
            game_match.autoplay_turn(pilot, &mut solver)?;
            notes.note_turn(game_match.game(), start, &mut solver);
        }
        // A save is a record too, so it comes last in case both go to one file.
        if let Some(path) = &arguments.record {
            save::write_match(path, &game_match.since(first_turn))?;
        }
        if let Some(path) = &arguments.save {
            save::write_match(path, &game_match)?;
        }
        let game = game_match.game();
        let mut report = Report::new(game, &solver, &notes);
        let mut timed =
            |scope| arguments.forecast.then(|| time_forecast(game, scope, &mut solver)).transpose();
        (report.first_forecast_s, report.forecast_s) = (timed(Scope::LikeliestStorm)?, timed(Scope::Whole)?);
        report.print(arguments.json)?;
    }
    Ok(())
}

fn time_forecast(game: &Game, scope: Scope, solver: &mut Solver) -> Result<f64, SolverError> {
    let start = Instant::now();
    let kind = game.chief_threat();
    game.view(NationId::FIRST).forecast(kind, Severity::FiftyYear, scope, solver, &|| true)?;
    Ok(start.elapsed().as_secs_f64())
}
