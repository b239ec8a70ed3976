//! The title screen, over a living map.

use egui::{Align2, Button, RichText, Ui, vec2};

use super::art::Art;
use super::lab::Lab;
use super::map::{Camera, MapPainter, Moment, middle};
use super::new_game::NewGameScreen;
use super::palette::{BAD, BRICK, INK_SOFT};
use super::play::PlayScreen;
use super::saves::{Closed, LoadDialog};
use super::scenarios::ScenariosScreen;
use super::settings::SettingsPanel;
use super::{Next, Screen, Shell, theme, widgets};
use crate::game::{Game, NationId, showcase};
use crate::platform::IN_BROWSER;
use crate::save::{self, Entry, Shelf};

const MENU_WIDTH: f32 = 300.0;
const RESCUED: &str = "Polder Age hit a fault, and rescued your game. Continue takes it up. If the fault comes back, load an autosave.";

enum Dialog {
    Load(LoadDialog),
    Settings(SettingsPanel),
}

/// The living map behind the menu.
struct Backdrop {
    painter: MapPainter,
    side: i32,
    centre: egui::Pos2,
}

impl Backdrop {
    fn new() -> Self {
        let (game, centre) = showcase();
        let painter = MapPainter::new(&game.open_view(NationId::FIRST));
        Self { painter, side: game.size().width(), centre: middle(centre) }
    }

    fn paint(&mut self, ui: &Ui, still: bool) {
        let rect = ui.max_rect();
        let seconds = if still { 0.0 } else { ui.input(|input| input.time) as f32 };
        let drift = vec2((seconds * 0.05).sin() * 0.4, (seconds * 0.037).sin() * 0.3);
        let zoom = (rect.width() / 11.0).max(rect.height() / 7.0);
        let camera = Camera::still(self.side, rect, self.centre + drift, zoom);
        self.painter.paint(ui.painter(), &camera, Moment { still, ..Moment::default() });
    }
}

pub struct TitleScreen {
    backdrop: Option<Backdrop>,
    /// The newest save that can be played on.
    latest: Option<Entry>,
    dialog: Option<Dialog>,
    error: Option<String>,
}

impl TitleScreen {
    pub fn new() -> Self {
        let saves = Shelf::of_user().map(|shelf| shelf.list()).unwrap_or_default();
        let mut saves = saves.into_iter().peekable();
        let error = saves.peek().and_then(|newest| match &newest.summary {
            Ok(summary) if summary.name == Shelf::RESCUE => Some(RESCUED.into()),
            Ok(_) => None,
            Err(error) => Some(error.to_string()),
        });
        let latest = saves.find(|entry| entry.summary.is_ok());
        Self {
            backdrop: None,
            latest: latest.filter(|entry| entry.summary.as_ref().is_ok_and(|summary| !summary.is_over)),
            dialog: None,
            error,
        }
    }

    fn play(&mut self, game: Game, shell: &mut Shell) -> Option<Next> {
        PlayScreen::open(game, shell).inspect_err(|error| self.error = Some(error.to_string())).ok()
    }

    fn menu(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Next> {
        let mut next = None;
        let mut is_first = true;
        let mut entry = |ui: &mut Ui, text: &str| {
            let label =
                (egui::Atom::grow(), RichText::new(text).font(theme::heading_font(20.0)), egui::Atom::grow());
            let button =
                if std::mem::take(&mut is_first) { theme::primary_button(text) } else { Button::new(label) };
            ui.add(button.min_size(vec2(MENU_WIDTH, 40.0)))
        };
        if let Some(Entry { path, summary: Ok(summary), .. }) = &self.latest
            && entry(ui, "Continue").on_hover_text(format!("{}, {}", summary.nation, summary.turn)).clicked()
        {
            let game = save::read_game(path).inspect_err(|error| self.error = Some(error.to_string()));
            next = game.ok().and_then(|game| self.play(game, shell));
        }
        if entry(ui, "New game").clicked() {
            next = Some(Next::Switch(Box::new(NewGameScreen::new())));
        }
        if entry(ui, "Tutorial").on_hover_text("Win your first polder, in ten minutes.").clicked() {
            next = self.play(Game::tutorial(), shell);
        }
        if entry(ui, "Scenarios").clicked() {
            next = Some(Next::Switch(Box::new(ScenariosScreen::new(""))));
        }
        if entry(ui, "Flood lab").clicked() {
            match Lab::first_lesson(shell.solver(), || Box::new(Self::new())) {
                Ok(lab) => next = Some(Next::Switch(Box::new(lab))),
                Err(error) => self.error = Some(error.to_string()),
            }
        }
        if entry(ui, "Load").clicked() {
            self.dialog = Some(Dialog::Load(LoadDialog::new()));
        }
        if entry(ui, "Settings").clicked() {
            self.dialog = Some(Dialog::Settings(SettingsPanel::default()));
        }
        if !IN_BROWSER && entry(ui, "Quit").clicked() {
            next = Some(Next::Quit);
        }
        next
    }

    fn dialog(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Next> {
        let closed = match self.dialog.as_mut()? {
            Dialog::Load(dialog) => dialog.show(ui.ctx())?,
            Dialog::Settings(panel) => {
                panel.show(ui.ctx(), &mut shell.settings).then_some(Closed::Cancelled)?
            }
        };
        self.dialog = None;
        // The save to continue may have been deleted.
        self.latest = Self::new().latest;
        match closed {
            Closed::With(game) => self.play(game, shell),
            Closed::Cancelled => None,
        }
    }
}

impl Screen for TitleScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        // The menu shows first, since the map's shaders can take a second to compile on the first run.
        if ui.ctx().cumulative_frame_nr() >= 3 {
            self.backdrop.get_or_insert_with(Backdrop::new).paint(ui, shell.settings.reduced_motion);
        }

        let cartouche = |ui: &mut Ui| {
            ui.set_width(MENU_WIDTH);
            ui.vertical_centered(|ui| {
                ui.add_space(6.0);
                ui.add(Art::Emblem.image(84.0));
                ui.label(RichText::new("Polder Age").font(theme::heading_font(54.0)).color(BRICK));
                ui.label(RichText::new("Win the land from the water").color(INK_SOFT));
            });
            theme::rule(ui);
            let next = self.menu(ui, shell);
            for error in self.error.iter().chain(&shell.notice) {
                widgets::coloured(ui, BAD, widgets::capitalised(error));
            }
            next
        };
        let next = widgets::anchored(ui.ctx(), "title", Align2::LEFT_CENTER, vec2(64.0, 0.0), |ui| {
            theme::panel(ui, cartouche).inner
        });
        next.or_else(|| self.dialog(ui, shell)).unwrap_or(Next::Stay)
    }
}
