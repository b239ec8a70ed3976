//! The menu of a game in progress, and the dialogs that it opens.

use egui::{Button, Context, vec2};

use crate::game_match::Match;
use crate::language::say;
use crate::platform::IN_BROWSER;
use crate::save::SaveError;
use crate::text::{capitalised, map_name};
use crate::ui::palette::BAD;
use crate::ui::play::session::Session;
use crate::ui::saves::{Closed, LoadDialog, SaveDialog};
use crate::ui::settings::SettingsPanel;
use crate::ui::shell::Shell;
use crate::ui::{theme, widgets};

pub enum Menu {
    Main,
    Save(SaveDialog),
    Load(LoadDialog),
    Settings(SettingsPanel),
    /// A button outside the menu has asked for a way out.
    Leaving(Exit),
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
    Lab,
    Back,
    Quit,
}

impl Menu {
    pub fn show(&mut self, ctx: &Context, session: &Session, shell: &mut Shell) -> Option<Choice> {
        match self {
            Self::Main => self.main(ctx, session, shell),
            Self::Leaving(exit) => Some(Choice::Leave(exit.clone())),
            Self::Save(dialog) => Some(match dialog.show(ctx, &session.open_game())? {
                Closed::With(name) => Choice::Saved(name),
                Closed::Cancelled => Choice::Resume,
            }),
            Self::Load(dialog) => Some(match dialog.show(ctx)? {
                Closed::With(game) => Choice::Leave(Exit::Load(Box::new(game))),
                Closed::Cancelled => Choice::Resume,
            }),
            Self::Settings(panel) => panel.show(ctx, &mut shell.settings).then_some(Choice::Resume),
            Self::Unsaved { error, exit } => unsaved(ctx, error, exit),
        }
    }

    fn main(&mut self, ctx: &Context, session: &Session, shell: &Shell) -> Option<Choice> {
        let mut choice = None;
        let closed = widgets::dialog(ctx, &say!("game-menu-title"), 280.0, |ui| {
            let mut entry = |text: String| ui.add_sized(vec2(280.0, 34.0), Button::new(text)).clicked();
            if entry(say!("game-menu-save")) {
                *self = Self::Save(SaveDialog::new(session.view()));
            }
            if entry(say!("game-menu-load")) {
                *self = Self::Load(LoadDialog::new());
            }
            if entry(say!("game-menu-settings")) {
                *self = Self::Settings(SettingsPanel::new(session.view().cells_a_side()));
            }
            if entry(shell.way_back().into()) {
                choice = Some(Choice::Leave(Exit::Back));
            }
            if !IN_BROWSER && entry(say!("game-menu-quit")) {
                choice = Some(Choice::Leave(Exit::Quit));
            }
            widgets::note(ui, about(session));
        });
        choice.or(closed.then_some(Choice::Resume))
    }
}

fn about(session: &Session) -> String {
    let (game, cells) = (session.game(), session.view().detail().cells());
    let mods = game.rules().mod_names();
    let world = || say!("game-menu-world", map = map_name(game), seed = game.seed().to_string());
    let mut lines = Vec::from_iter(game.scenario().is_none().then(world));
    lines.extend((!mods.is_empty()).then(|| say!("game-menu-mods", mods = mods.join(", "))));
    lines.push(say!("game-menu-water", cells = cells, solver = session.solver_name()));
    lines.push(say!("game-menu-autosave"));
    lines.join("\n")
}

fn unsaved(ctx: &Context, error: &SaveError, exit: &Exit) -> Option<Choice> {
    let mut choice = None;
    let closed = widgets::dialog(ctx, &say!("game-menu-unsaved"), 460.0, |ui| {
        widgets::coloured(ui, BAD, format!("{}.", capitalised(error)));
        ui.label(say!("game-menu-unsaved-warning"));
        ui.horizontal(|ui| {
            if ui.add(theme::primary_button(say!("game-menu-retry"))).clicked() {
                choice = Some(Choice::Leave(exit.clone()));
            }
            if ui.button(say!("game-menu-leave-unsaved")).clicked() {
                choice = Some(Choice::LeaveUnsaved(exit.clone()));
            }
        });
    });
    choice.or(closed.then_some(Choice::Resume))
}
