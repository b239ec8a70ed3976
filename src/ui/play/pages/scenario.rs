//! A scenario's briefing, which opens by itself at the start, and its goals, which stay in sight.

use egui::{Align2, Sense, Ui, vec2};

use crate::language::{say, translated};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark, Tone};
use crate::ui::palette::INK;
use crate::ui::play::context::{Page, PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::settings::Action;
use crate::ui::{briefing, theme, widgets};

/// The height that a flood warning takes above the goals.
const WARNING_HEIGHT: f32 = 48.0;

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
                        .id_salt(number)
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
        let is_warned = !view.outlook().warnings.is_empty();
        let offset = vec2(0.0, TOP_BAR_HEIGHT + 10.0 + if is_warned { WARNING_HEIGHT } else { 0.0 });
        let response = widgets::anchored(ui.ctx(), "goals", Align2::CENTER_TOP, offset, |ui| {
            let panel = theme::panel_frame().inner_margin(vec2(10.0, 5.0)).show(ui, |ui| {
                (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (0.0, 20.0);
                ui.label(egui::RichText::new(briefing::deadline(scenario)).small().weak());
                for standing in view.standings() {
                    let row = ui.scope(|ui| briefing::goal(ui, &standing)).response;
                    if row.contains_pointer() {
                        marks.push(Mark::Area(standing.goal.tiles().to_vec(), Tone::Selected));
                    }
                }
            });
            panel.response.interact(Sense::CLICK).on_hover_text(say!("goals-click-for-briefing"))
        });
        let is_new = !std::mem::replace(&mut self.has_briefed, true) && view.turn() == scenario.first_turn;
        if is_new || response.clicked() {
            cx.ask(Request::Act(Action::Goals));
        }
    }
}
