//! `play`: opens the window straight on a game.

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::game_options::GameOptions;
use crate::game::{Game, GameSettings};
use crate::water::{Solver, SolverChoice};
use crate::{save, ui};

/// Start or load a game in the window
#[derive(Args)]
pub struct PlayArguments {
    #[command(flatten)]
    game: GameOptions,
    /// How many people take turns at this screen
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    players: u8,
    /// Learn the game by winning a first polder
    #[arg(long, conflicts_with = "load")]
    tutorial: bool,
    /// Go on with a saved game, whose own map and nations count
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// The water solver, in place of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    solver: Option<SolverChoice>,
}

pub fn run(arguments: PlayArguments) -> Outcome {
    let game = match &arguments.load {
        Some(path) => save::read_game(path)?,
        None if arguments.tutorial => Game::tutorial(),
        None => Game::new(&GameSettings {
            people: arguments.players,
            ..arguments.game.settings(ui::fresh_seed())
        })?,
    };
    let shell = ui::Shell::new(arguments.solver);
    let solver = Solver::new(shell.solver(), game.is_large())?;
    Ok(ui::open(shell, move || ui::PlayScreen::new(game, solver))?)
}
