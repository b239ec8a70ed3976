//! The dialog that saves a game under a name.

use egui::{Button, Context, Key, TextEdit};

use super::Closed;
use crate::game::View;
use crate::language::{say, translated};
use crate::save::{SaveError, SaveFolder, Slot};
use crate::text::capitalised;
use crate::ui::open_game::OpenGame;
use crate::ui::palette::{BAD, WARNING};
use crate::ui::{theme, widgets};

pub struct SaveDialog {
    name: String,
    error: Option<SaveError>,
}

impl SaveDialog {
    pub fn new(view: &View) -> Self {
        Self {
            name: format!("{}, {}", translated(view.nation_name(view.viewer())), view.turn()),
            error: None,
        }
    }

    /// Closes with the name that the game was saved under.
    pub fn show(&mut self, ctx: &Context, game: &OpenGame) -> Option<Closed<String>> {
        let mut saved = None;
        let cancelled = widgets::dialog(ctx, &say!("save-title"), 440.0, |ui| {
            let field = TextEdit::singleline(&mut self.name)
                .char_limit(SaveFolder::LONGEST_NAME)
                .desired_width(f32::INFINITY);
            ui.add(field).request_focus();
            let replaces =
                SaveFolder::of_user().is_ok_and(|folder| folder.has(game.game_match.id(), self.name.trim()));
            if replaces {
                widgets::coloured(ui, WARNING, say!("save-name-taken"));
            }
            if let Some(error) = &self.error {
                widgets::coloured(ui, BAD, format!("{}.", capitalised(error)));
            }
            if crate::platform::IN_BROWSER {
                widgets::note(ui, say!("save-in-a-browser"));
            }
            let button: Button =
                theme::primary_button(if replaces { say!("save-replace") } else { say!("save-confirm") });
            if ui.add(button).clicked() || ui.input(|input| input.key_pressed(Key::Enter)) {
                self.error = game.save(Slot::Named(self.name.trim().into())).err();
                saved = self.error.is_none().then(|| self.name.trim().to_owned());
            }
        });
        saved.map(Closed::With).or(cancelled.then_some(Closed::Cancelled))
    }
}
