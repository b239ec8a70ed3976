//! The menu of a game in progress, and the dialogs that it opens.

use egui::{Button, Context, vec2};

use crate::game_match::Match;
use crate::platform::IN_BROWSER;
use crate::save::SaveError;
use crate::text::capitalised;
use crate::ui::palette::BAD;
use crate::ui::play::session::Session;
use crate::ui::saves::{Closed, LoadDialog, SaveDialog};
use crate::ui::settings::{Settings, SettingsPanel};
use crate::ui::{theme, widgets};

pub enum Menu {
    Main,
    Save(SaveDialog),
    Load(LoadDialog),
    Settings(SettingsPanel),
    /// The player wants to leave, but the game could not be saved.
    Unsaved {
        error: SaveError,
        exit: Exit,
    },
}

/// How the menu was left.
pub enum Choice {
    Resume,
    Saved(String),
    Leave(Exit),
    LeaveUnsaved(Exit),
}

/// Where the player goes from a game.
#[derive(Clone)]
pub enum Exit {
    Load(Box<Match>),
    Title,
    Quit,
}

impl Menu {
    pub fn show(&mut self, ctx: &Context, session: &Session, settings: &mut Settings) -> Option<Choice> {
        match self {
            Self::Main => self.main(ctx, session),
            Self::Save(dialog) => Some(match dialog.show(ctx, &session.open_game())? {
                Closed::With(name) => Choice::Saved(name),
                Closed::Cancelled => Choice::Resume,
            }),
            Self::Load(dialog) => Some(match dialog.show(ctx)? {
                Closed::With(game) => Choice::Leave(Exit::Load(Box::new(game))),
                Closed::Cancelled => Choice::Resume,
            }),
            Self::Settings(panel) => panel.show(ctx, settings).then_some(Choice::Resume),
            Self::Unsaved { error, exit } => unsaved(ctx, error, exit),
        }
    }

    fn main(&mut self, ctx: &Context, session: &Session) -> Option<Choice> {
        let mut choice = None;
        let closed = widgets::dialog(ctx, "Menu", 280.0, |ui| {
            let mut entry = |text: &str| ui.add_sized(vec2(280.0, 34.0), Button::new(text)).clicked();
            if entry("Save") {
                *self = Self::Save(SaveDialog::new(session.view()));
            }
            if entry("Load") {
                *self = Self::Load(LoadDialog::new());
            }
            if entry("Settings") {
                *self = Self::Settings(SettingsPanel::new(session.view().cells_a_side()));
            }
            if entry("Back to the title") {
                choice = Some(Choice::Leave(Exit::Title));
            }
            if !IN_BROWSER && entry("Quit") {
                choice = Some(Choice::Leave(Exit::Quit));
            }
            let game = session.game();
            let mut world = format!("{} {}, seed {}", capitalised(game.size()), game.map_type(), game.seed());
            if let mods @ [_, ..] = &game.rules().mod_names()[..] {
                world += &format!(".\nMods: {}", mods.join(", "));
            }
            widgets::note(
                ui,
                format!(
                    "{world}.\nWater: {} cells a tile, on {}.\nThe game saves itself each turn, and when you leave.",
                    session.view().detail().cells(),
                    session.solver_name()
                ),
            );
        });
        choice.or(closed.then_some(Choice::Resume))
    }
}

fn unsaved(ctx: &Context, error: &SaveError, exit: &Exit) -> Option<Choice> {
    let mut choice = None;
    let closed = widgets::dialog(ctx, "The game is not saved", 460.0, |ui| {
        widgets::coloured(ui, BAD, format!("{}.", capitalised(error)));
        ui.label("If you leave now, you lose what has happened since the last save.");
        ui.horizontal(|ui| {
            if ui.add(theme::primary_button("Try again")).clicked() {
                choice = Some(Choice::Leave(exit.clone()));
            }
            if ui.button("Leave without saving").clicked() {
                choice = Some(Choice::LeaveUnsaved(exit.clone()));
            }
        });
    });
    choice.or(closed.then_some(Choice::Resume))
}
