//! The title screen, over a living map.

use egui::{Align2, Button, RichText, Ui, vec2};

use super::art::Art;
use super::map::{Camera, MapPainter, Moment, middle};
use super::palette::{BAD, BRICK, INK_SOFT};
use super::saves::{Closed, LoadDialog, Wish};
use super::settings::SettingsPanel;
use super::shell::{Destination, Next, Screen, Shell};
use super::{theme, widgets};
use crate::game::{Game, NationId, showcase};
use crate::game_match::Match;
use crate::language::say;
use crate::platform::IN_BROWSER;
use crate::save::Slot;
use crate::save::{self, Entry, SaveFolder, SavedGame};
use crate::text::capitalised;

const MENU_WIDTH: f32 = 300.0;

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
        let saves = SaveFolder::of_user().map(|folder| folder.list()).unwrap_or_default();
        let latest = saves.games.first().map(SavedGame::latest);
        let is_rescued = latest.is_some_and(|save| save.contents.slot == Slot::Rescue);
        let error =
            saves.newest_fault().map(ToString::to_string).or(is_rescued.then(|| say!("title-rescued")));
        Self {
            backdrop: None,
            latest: latest.filter(|save| !save.contents.is_over).cloned(),
            dialog: None,
            error,
        }
    }

    fn menu(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Next> {
        let mut next = None;
        let mut is_first = true;
        let mut entry = |ui: &mut Ui, text: String| {
            let label = (
                egui::Atom::grow(),
                RichText::new(&text).font(theme::heading_font(20.0)),
                egui::Atom::grow(),
            );
            let button =
                if std::mem::take(&mut is_first) { theme::primary_button(text) } else { Button::new(label) };
            ui.add(button.min_size(vec2(MENU_WIDTH, 40.0)))
        };
        if let Some(Entry { path, contents: summary, .. }) = &self.latest
            && entry(ui, say!("title-continue"))
                .on_hover_text(format!("{}, {}", summary.title(), summary.turn))
                .clicked()
        {
            let game = save::read_match(path).inspect_err(|error| self.error = Some(error.to_string()));
            next = game.ok().map(Next::play);
        }
        if entry(ui, say!("title-new-game")).clicked() {
            next = Some(Next::Go(Destination::NewGame(None)));
        }
        if entry(ui, say!("title-tutorial")).on_hover_text(say!("title-tutorial-hint")).clicked() {
            next = Some(Next::play(Match::new(Game::tutorial(&shell.rules))));
        }
        if entry(ui, say!("title-campaign")).on_hover_text(say!("title-campaign-hint")).clicked() {
            next = Some(Next::Go(Destination::Campaign(None)));
        }
        if entry(ui, say!("title-editor")).clicked() {
            next = Some(Next::Go(Destination::Editor));
        }
        if entry(ui, say!("title-lab")).clicked() {
            next = Some(Next::Go(Destination::Lab(None)));
        }
        if entry(ui, say!("title-load")).clicked() {
            self.dialog = Some(Dialog::Load(LoadDialog::new()));
        }
        if entry(ui, say!("title-settings")).clicked() {
            let largest = crate::mapgen::MapSize::Massive.width() * crate::game::Detail::Finest.cells();
            self.dialog = Some(Dialog::Settings(SettingsPanel::new(largest)));
        }
        if !IN_BROWSER && entry(ui, say!("title-quit")).clicked() {
            next = Some(Next::Quit);
        }
        next
    }

    fn dialog(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Next> {
        let closed = match self.dialog.as_mut()? {
            Dialog::Load(dialog) => dialog.show_with(ui.ctx(), true)?,
            Dialog::Settings(panel) => {
                panel.show(ui.ctx(), &mut shell.settings).then_some(Closed::Cancelled)?
            }
        };
        self.dialog = None;
        // The save to continue may have been deleted.
        self.latest = Self::new().latest;
        match closed {
            Closed::With(Wish::Play(game_match)) => Some(Next::play(game_match)),
            Closed::With(Wish::Watch(record)) => Some(Next::Go(Destination::Story(record.into()))),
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

        self.dialog = LoadDialog::importing(&shell.dropped_files).map(Dialog::Load).or(self.dialog.take());
        let cartouche = |ui: &mut Ui| {
            ui.set_width(MENU_WIDTH);
            ui.vertical_centered(|ui| {
                ui.add_space(6.0);
                ui.add(Art::Emblem.image(84.0));
                ui.label(RichText::new("Polder Age").font(theme::heading_font(54.0)).color(BRICK));
                ui.label(RichText::new(say!("title-motto")).color(INK_SOFT));
            });
            theme::rule(ui);
            let next = self.menu(ui, shell);
            for error in self.error.iter().chain(&shell.notice) {
                widgets::coloured(ui, BAD, capitalised(error));
            }
            next
        };
        let next = widgets::anchored(ui.ctx(), "title", Align2::LEFT_CENTER, vec2(64.0, 0.0), |ui| {
            theme::panel(ui, cartouche).inner
        });
        next.or_else(|| self.dialog(ui, shell)).unwrap_or(Next::Stay)
    }
}
