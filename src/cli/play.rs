//! `play`: opens the window straight on a game.

use std::path::PathBuf;

use clap::Args;

use super::Outcome;
use super::game_options::GameOptions;
use super::scenario::start_scenario;
use crate::game::{Game, GameSettings};
use crate::game_match::Match;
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
    #[arg(long, value_name = "FILE", conflicts_with = "mods")]
    load: Option<PathBuf>,
    /// Play st-elizabeth, leiden, beemster, water-line, or a scenario file, whose own map and nations count
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "tutorial"])]
    scenario: Option<PathBuf>,
    /// The water solver, in place of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    solver: Option<SolverChoice>,
}

pub fn run(arguments: PlayArguments) -> Outcome {
    let settings = GameSettings { people: arguments.players, ..arguments.game.settings(ui::fresh_seed())? };
    let game_match = match (&arguments.load, &arguments.scenario) {
        (Some(path), _) => save::read_match(path)?,
        (_, Some(name)) => Match::new(start_scenario(name, &settings.rules)?.at_detail(settings.detail)),
        _ if arguments.tutorial => Match::new(Game::tutorial(&settings.rules).at_detail(settings.detail)),
        _ => Match::new(Game::new(&settings)?),
    };
    let mut shell = ui::Shell::new(arguments.solver);
    shell.rules = settings.rules;
    let solver = Solver::new(shell.solver(), game_match.game().is_large())?;
    Ok(ui::open(shell, move || ui::PlayScreen::new(game_match, solver))?)
}

/// Opens the title screen.
pub fn title() -> Outcome {
    Ok(ui::open(ui::Shell::new(None), ui::TitleScreen::new)?)
}
