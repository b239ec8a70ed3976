//! The screen on which a scenario is chosen, and the briefing that it shares with the play screen.

use std::sync::Arc;

use egui::{Align2, Button, RichText, Sense, Ui, Vec2, vec2};

use super::briefing::{briefing, is_called, place_names, starts};
use super::map::{Camera, MapPainter, Mark, Moment};
use super::palette::{BAD, BRICK};
use super::shell::{Destination, Next, Screen, Shell};
use super::{theme, widgets};
use crate::game::{Game, NationId, Ruleset, Scenario};
use crate::game_match::Match;
use crate::text::capitalised;

const MAP_SIDE: f32 = 560.0;
const TEXT_WIDTH: f32 = 560.0;

pub struct ScenariosScreen {
    games: Vec<Game>,
    chosen: usize,
    painter: MapPainter,
}

impl ScenariosScreen {
    /// With the scenario of `title` chosen, or else the first.
    pub fn new(title: Option<&str>, rules: &Arc<Ruleset>) -> Self {
        let games: Vec<Game> = starts(rules).collect();
        let chosen =
            games.iter().position(|game| title.is_some_and(|title| is_called(game, title))).unwrap_or(0);
        Self { painter: MapPainter::new(&games[chosen].open_view(NationId::FIRST)), games, chosen }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let width = (ui.available_width() + ui.spacing().item_spacing.x) / self.games.len() as f32;
        ui.horizontal(|ui| {
            for (index, game) in self.games.iter().enumerate() {
                let Some(Scenario { story, last_turn, .. }) = game.scenario() else { continue };
                let text = RichText::new(&story.title).font(theme::heading_font(20.0));
                let button = Button::new(text).selected(index == self.chosen);
                let response = ui.add_sized([width - ui.spacing().item_spacing.x, 40.0], button);
                if response.on_hover_text(format!("{} Until {last_turn}.", story.summary)).clicked() {
                    (self.chosen, self.painter) = (index, MapPainter::new(&game.open_view(NationId::FIRST)));
                }
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui, shell: &Shell) -> Next {
        ui.set_width(MAP_SIDE + TEXT_WIDTH + 24.0);
        ui.label(RichText::new("Scenarios").font(theme::heading_font(34.0)).color(BRICK));
        self.tabs(ui);
        theme::rule(ui);
        let game = &self.games[self.chosen];
        let Some(scenario) = game.scenario() else { return Next::Stay };
        let side = MAP_SIDE.min(ui.ctx().content_rect().height() - 240.0);
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            let marks: Vec<Mark> = place_names(scenario).collect();
            let moment = Moment { still: shell.settings.reduced_motion, marks: &marks, ..Moment::default() };
            self.painter.paint(ui.painter(), &Camera::whole(game.size().width(), rect), moment);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let text = egui::ScrollArea::vertical().max_height(side).min_scrolled_height(side);
                text.show(ui, |ui| briefing(ui, game, scenario));
            });
        });
        if let Some(error) = &shell.notice {
            widgets::coloured(ui, BAD, capitalised(error));
        }
        let back = |ui: &mut Ui| ui.add_sized([120.0, 38.0], Button::new("Back")).clicked();
        let play = |ui: &mut Ui| ui.add(theme::primary_button("Play").min_size(vec2(200.0, 38.0))).clicked();
        match egui::Sides::new().height(38.0).show(ui, back, play) {
            (_, true) => Next::play(Match::new(game.clone())),
            (back, _) if back || ui.input(|input| input.key_pressed(egui::Key::Escape)) => {
                Next::Go(Destination::Title)
            }
            _ => Next::Stay,
        }
    }
}

impl Screen for ScenariosScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        widgets::anchored(ui.ctx(), "scenarios", Align2::CENTER_CENTER, Vec2::ZERO, |ui| {
            theme::panel(ui, |ui| self.contents(ui, shell)).inner
        })
    }
}
