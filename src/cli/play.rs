//! `play`: opens the window straight on a game, or on real ground that is still to be framed.

use std::path::PathBuf;

use clap::Args;

use super::game_options::GameOptions;
use super::scenario::start_scenario;
use super::{Outcome, tell};
use crate::game::{Game, GameSettings};
use crate::game_match::Match;
use crate::language::Language;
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
    #[arg(long, conflicts_with_all = ["load", "terrain"])]
    tutorial: bool,
    /// Go on with a saved game, whose own map and nations count
    #[arg(long, value_name = "FILE", conflicts_with = "mods")]
    load: Option<PathBuf>,
    /// Play st-elizabeth, leiden, beemster, water-line, haarlemmermeer, flood-of-1953, or a scenario file
    #[arg(long, value_name = "NAME", conflicts_with_all = ["load", "tutorial", "terrain"])]
    scenario: Option<PathBuf>,
    /// The water solver, in place of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    solver: Option<SolverChoice>,
    /// The language, in place of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    language: Option<Language>,
}

pub fn run(arguments: PlayArguments) -> Outcome {
    let settings = GameSettings { people: arguments.players, ..arguments.game.settings(ui::fresh_seed())? };
    // The window's language comes last, since the command line's errors are in English.
    let shell = |rules| {
        let mut shell = ui::Shell::new(arguments.solver);
        arguments.language.into_iter().for_each(|language| shell.speak(language));
        shell.rules = rules;
        shell
    };
    if settings.real.is_some() && arguments.game.ground.sea_level.is_none() {
        let shell = shell(settings.rules.clone());
        return Ok(ui::open(shell, move || ui::NewGameScreen::on(settings))?);
    }
    let mut flaws = Vec::new();
    let game_match = match (&arguments.load, &arguments.scenario) {
        (Some(path), _) => save::read_match(path)?,
        (_, Some(name)) => {
            Match::new(start_scenario(name, &settings.rules, &mut flaws)?.at_detail(settings.detail))
        }
        _ if arguments.tutorial => Match::new(Game::tutorial(&settings.rules).at_detail(settings.detail)),
        _ => Match::new(Game::new(&settings)?),
    };
    flaws.iter().for_each(|flaw| tell(format_args!("warning: {flaw}")));
    let mut shell = shell(settings.rules);
    shell.notice = shell.notice.or(flaws.first().map(ToString::to_string));
    let solver = Solver::new(shell.solver(), game_match.game().is_large())?;
    Ok(ui::open(shell, move || ui::PlayScreen::new(game_match, solver))?)
}

/// Opens the title screen.
pub fn title() -> Outcome {
    Ok(ui::open(ui::Shell::new(None), ui::TitleScreen::new)?)
}
