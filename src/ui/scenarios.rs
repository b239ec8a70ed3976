//! The screen on which a scenario is chosen, and the briefing that it shares with the play screen.

use egui::{Align2, Button, RichText, Sense, Ui, Vec2, vec2};

use super::map::{Camera, MapPainter, Mark, Moment, Spot, Tone};
use super::palette::{BAD, BRICK, GOOD, INK, INK_SOFT};
use super::play::PlayScreen;
use super::title::TitleScreen;
use super::{Next, Screen, Shell, theme, widgets};
use crate::game::scale::metres;
use crate::game::{Game, GoalStatus, NationId, Scenario, ScenarioFile};

const MAP_SIDE: f32 = 560.0;
const TEXT_WIDTH: f32 = 560.0;

pub struct ScenariosScreen {
    games: Vec<Game>,
    chosen: usize,
    painter: MapPainter,
    error: Option<String>,
}

impl ScenariosScreen {
    /// With the scenario of `title` chosen, or else the first.
    pub fn new(title: &str) -> Self {
        let games: Vec<Game> = starts().collect();
        let chosen = games.iter().position(|game| is_called(game, title)).unwrap_or(0);
        Self {
            painter: MapPainter::new(&games[chosen].open_view(NationId::FIRST)),
            games,
            chosen,
            error: None,
        }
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
        if let Some(error) = &self.error {
            widgets::coloured(ui, BAD, widgets::capitalised(error));
        }
        let back = |ui: &mut Ui| ui.add_sized([120.0, 38.0], Button::new("Back")).clicked();
        let play = |ui: &mut Ui| ui.add(theme::primary_button("Play").min_size(vec2(200.0, 38.0))).clicked();
        match egui::Sides::new().height(38.0).show(ui, back, play) {
            (_, true) => PlayScreen::open(game.clone(), shell).unwrap_or_else(|error| {
                self.error = Some(error.to_string());
                Next::Stay
            }),
            (back, _) if back || ui.input(|input| input.key_pressed(egui::Key::Escape)) => {
                Next::Switch(Box::new(TitleScreen::new()))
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

fn starts() -> impl Iterator<Item = Game> {
    ScenarioFile::names().filter_map(|name| ScenarioFile::built_in(name)?.start().ok())
}

fn is_called(game: &Game, title: &str) -> bool {
    game.scenario().is_some_and(|scenario| scenario.story.title == title)
}

/// The start of the built-in scenario with this title.
pub fn start_of(title: &str) -> Option<Game> {
    starts().find(|game| is_called(game, title))
}

pub fn place_names(scenario: &Scenario) -> impl Iterator<Item = Mark> {
    scenario.places.iter().map(|(name, tile)| Mark::Note(Spot::Tile(*tile), name.clone(), Tone::Plain))
}

/// The history, the goals as they stand, and what is foretold.
pub fn briefing(ui: &mut Ui, game: &Game, scenario: &Scenario) {
    let Scenario { story, first_turn, last_turn, .. } = scenario;
    ui.label(RichText::new(&story.title).font(theme::heading_font(28.0)).color(BRICK));
    ui.weak(format!("{first_turn} to {last_turn} · {}", widgets::count(scenario.turns(), "turn")));
    for paragraph in &story.briefing {
        widgets::coloured(ui, INK, paragraph);
    }
    theme::rule(ui);
    widgets::title(ui, deadline(scenario));
    game.standings().iter().for_each(|standing| goal(ui, standing));
    for (when, flood) in game.foretold().filter(|(_, flood)| flood.is_great()) {
        let height = metres(flood.peak_cm);
        widgets::note(ui, format!("A {flood} of {height} strikes at the end of {when}."));
    }
    for modifier in &scenario.modifiers {
        widgets::note(ui, format!("You have {modifier}."));
    }
}

pub fn deadline(scenario: &Scenario) -> String {
    format!("{} the end of {}", if scenario.ends_early { "By" } else { "At" }, scenario.last_turn)
}

pub fn goal(ui: &mut Ui, standing: &GoalStatus) {
    ui.horizontal(|ui| {
        let colour = match standing {
            GoalStatus { is_failed: true, .. } => BAD,
            GoalStatus { is_met: true, .. } => GOOD,
            _ => INK_SOFT,
        };
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
        ui.painter().circle_stroke(rect.center(), 6.0, (1.5, colour));
        if standing.is_met {
            ui.painter().circle_filled(rect.center(), 3.5, colour);
        }
        ui.label(standing.text);
        ui.colored_label(colour, &standing.progress);
    });
}
