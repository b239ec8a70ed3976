//! Opens the screen that another has asked for, so that no screen needs to know the others.

use super::campaign::CampaignScreen;
use super::editor::{Editor, Opening};
use super::game_over::GameOverScreen;
use super::lab::Lab;
use super::new_game::NewGameScreen;
use super::play::PlayScreen;
use super::shell::{self, Destination, Screen, Shell, UiError};
use super::story_screen::StoryScreen;
use super::title::TitleScreen;
use crate::water::Solver;

/// Opens the window on a first screen, and returns when it is closed.
pub fn open<S: Screen + 'static>(shell: Shell, first: impl FnOnce() -> S + 'static) -> Result<(), UiError> {
    shell::open(shell, first, route)
}

fn route(destination: Destination, shell: &Shell) -> Result<Box<dyn Screen>, String> {
    Ok(match destination {
        Destination::Title => Box::new(TitleScreen::new()),
        Destination::NewGame(settings) => Box::new(NewGameScreen::new(settings, shell)),
        Destination::Campaign(chapter) => Box::new(CampaignScreen::new(chapter, &shell.rules)),
        Destination::Editor => Box::new(Editor::new(Opening::Draft, &shell.rules)),
        Destination::Lab(map) => Box::new(Lab::visited(map, shell).map_err(|error| error.to_string())?),
        Destination::Story(record) => Box::new(StoryScreen::new(*record, shell.solver())),
        Destination::Play(game_match) => {
            let solver = Solver::new(shell.solver(), game_match.game().is_large())
                .map_err(|error| error.to_string())?;
            Box::new(PlayScreen::new(*game_match, solver))
        }
        Destination::GameOver { game_match, player } => {
            Box::new(GameOverScreen::new(game_match, player, shell.solver()))
        }
    })
}
