//! A scenario's briefing, which opens by itself at the start, and its goals, which stay in sight.

use egui::{Align2, Sense, Ui, vec2};

use crate::game::{GoalStatus, Scenario, View};
use crate::language::{say, translated};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark, Tone};
use crate::ui::palette::INK;
use crate::ui::play::context::{Page, PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::settings::Action;
use crate::ui::{briefing, theme, widgets};

const GOALS_WIDTH: f32 = 270.0;

#[derive(Default)]
pub struct ScenarioPage {
    has_briefed: bool,
}

impl Page for ScenarioPage {
    fn action(&self) -> Action {
        Action::Goals
    }

    fn icon(&self) -> Art {
        Art::Compass
    }

    fn width(&self) -> f32 {
        1000.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(scenario) = cx.view.scenario() else { return };
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(600.0, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
                briefing::briefing(ui, cx.view, scenario)
            });
            ui.add_space(12.0);
            ui.vertical(|ui| {
                for (number, hint) in (1..).zip(&scenario.story.hints) {
                    let header = egui::CollapsingHeader::new(say!("goals-hint", number = number))
                        .id_salt((number, &scenario.story.title))
                        .default_open(number == 1);
                    header.show(ui, |ui| widgets::coloured(ui, INK, translated(hint)));
                }
            });
        });
    }

    fn always(&mut self, ui: &mut Ui, cx: &mut PanelContext, _camera: &Camera, marks: &mut Vec<Mark>) {
        let view = cx.view;
        let Some(scenario) = view.scenario() else { return };
        marks.extend(briefing::place_names(scenario));
        // The inspector takes their corner.
        let is_clicked = !cx.has_selection && goals(ui, view, scenario, marks);
        let is_new = !std::mem::replace(&mut self.has_briefed, true) && view.turn() == scenario.first_turn;
        if is_new || is_clicked {
            cx.ask(Request::Act(Action::Goals));
        }
    }
}

/// Pointing at one marks its tiles. Returns whether they were clicked.
fn goals(ui: &Ui, view: &View, scenario: &Scenario, marks: &mut Vec<Mark>) -> bool {
    let mut row = |ui: &mut Ui, standing: GoalStatus| {
        if ui.scope(|ui| briefing::goal_in_two_lines(ui, &standing)).response.contains_pointer() {
            marks.push(Mark::Area(standing.goal.tiles().to_vec(), Tone::Selected));
        }
    };
    widgets::anchored(ui.ctx(), "goals", Align2::RIGHT_TOP, vec2(-10.0, TOP_BAR_HEIGHT + 10.0), |ui| {
        let panel = theme::panel_frame().inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
            ui.set_width(GOALS_WIDTH);
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 20.0);
            widgets::note(ui, briefing::deadline(scenario));
            view.standings().into_iter().for_each(|standing| row(ui, standing));
            if let feats = view.feats()
                && !feats.is_empty()
            {
                widgets::note(ui, say!("briefing-for-medals"));
                feats.into_iter().for_each(|feat| row(ui, feat));
            }
        });
        panel.response.interact(Sense::CLICK).on_hover_text(say!("goals-click-for-briefing")).clicked()
    })
}
