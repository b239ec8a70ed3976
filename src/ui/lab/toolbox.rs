//! The left panel: the tools, their settings and the weather.

use std::ops::RangeInclusive;

use egui::{Align2, Button, FontId, Rect, Response, RichText, Slider, Ui, vec2};

use super::Lab;
use super::tools::Tool;
use crate::lab::scene::{Edit, SupplyKind};
use crate::lab::session::Request;
use crate::ui::palette::{DELFT_PALE, INK};
use crate::ui::theme;

/// Room for a tool's hint and two sliders.
const SETTINGS_HEIGHT: f32 = 134.0;

impl Lab {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        let history = |ui: &mut Ui| {
            let buttons = [
                ("Redo", self.status.can_redo, "Make it again (Ctrl+Y)", Request::Redo),
                (
                    "Undo",
                    self.status.can_undo,
                    "Take back your last change, and return to its moment (Ctrl+Z)",
                    Request::Undo,
                ),
            ];
            let pressed = |(name, is_enabled, help, request)| {
                ui.add_enabled(is_enabled, Button::new(name).small())
                    .on_hover_text(help)
                    .clicked()
                    .then_some(request)
            };
            buttons.map(pressed).into_iter().flatten().next()
        };
        if let (_, Some(request)) = egui::Sides::new().show(ui, |ui| theme::heading(ui, "Tools"), history) {
            self.ask(request);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for row in Tool::ALL.chunks(4) {
                let size = vec2((ui.available_width() - 12.0) / 4.0, 47.0);
                ui.horizontal(|ui| {
                    for &(tool, name, icon, hint) in row {
                        let chosen = self.tools.tool == tool;
                        let button = ui.add_sized(
                            size,
                            Button::new("").selected(chosen).fill(if chosen {
                                DELFT_PALE
                            } else {
                                ui.visuals().widgets.inactive.weak_bg_fill
                            }),
                        );
                        let middle = button.rect.center();
                        ui.painter().add(
                            icon.shape(Rect::from_center_size(middle - vec2(0.0, 8.0), vec2(26.0, 26.0))),
                        );
                        ui.painter().text(
                            middle + vec2(0.0, 14.0),
                            Align2::CENTER_CENTER,
                            name,
                            FontId::proportional(14.5),
                            INK,
                        );
                        if button.on_hover_text(hint).clicked() {
                            self.tools.tool = tool;
                        }
                    }
                });
            }
        });
        // The settings always take the same room, so that the weather's sliders hold still.
        ui.allocate_ui(vec2(ui.available_width(), SETTINGS_HEIGHT), |ui| {
            ui.set_min_height(SETTINGS_HEIGHT);
            self.tool_settings(ui);
        });
        theme::rule(ui);
        self.weather(ui);
    }

    fn tool_settings(&mut self, ui: &mut Ui) {
        let (tools, frame, [low_m, high_m]) =
            (&mut self.tools, self.status.setup.frame, self.status.setup.bed_range_m);
        ui.label(RichText::new(tools.tool.hint()).size(15.0).weak());
        if tools.tool.is_brush() {
            let widest_m = f64::from(frame.width.max(frame.height).max(8)) * frame.cell_m / 4.0;
            setting(ui, "Width", &mut tools.width_m, frame.cell_m..=widest_m, "m");
        }
        let (name, value, range, unit) = match tools.tool {
            Tool::Raise | Tool::Lower | Tool::Water => ("Strength", &mut tools.strength, 0.2..=20.0, "m/s"),
            Tool::Dike => ("Height", &mut tools.dike_m, 0.2..=12.0, "m"),
            Tool::Pump | Tool::River => ("Flow", &mut tools.discharge, 0.01..=1000.0, "m³/s"),
            Tool::Block => ("Raise by", &mut tools.block_m, -10.0..=10.0, "m"),
            Tool::Breach => ("Grows for", &mut tools.growth_min, 0.0..=600.0, "min"),
            Tool::Sea => ("Level", &mut tools.sea_m, low_m..=high_m + 2.0, "m"),
            Tool::Rain => ("Rate", &mut tools.rain, 1.0..=200.0, "mm/h"),
            Tool::Soak => ("Rate", &mut tools.soak, 0.0..=200.0, "mm/h"),
            Tool::Rough => ("Manning's n", &mut tools.manning, 0.01..=0.2, ""),
            Tool::Outflow => ("Slope", &mut tools.slope, 0.01..=100.0, "m/km"),
            Tool::Look
            | Tool::Sluice
            | Tool::Drain
            | Tool::Gauge
            | Tool::Section
            | Tool::Profile
            | Tool::Erase => return,
        };
        setting(ui, name, value, range, unit);
    }

    fn weather(&mut self, ui: &mut Ui) {
        theme::heading(ui, "Weather").on_hover_text("These add to the scene's own sea, rivers and rain");
        let works = self.status.shown.works.clone();
        if self.worker.is_up_to_date() && !self.status.catching_up && ui.ctx().dragged_id().is_none() {
            self.weather = works.weather;
        }
        let before = self.weather;
        let weather = &mut self.weather;
        ui.add_enabled_ui(!works.seas.is_empty(), |ui| {
            let no_sea = "This scene has no sea";
            setting(ui, "Added tide", &mut weather.tide_m, 0.0..=3.0, "m")
                .on_hover_text("High water above the mean, every 12 h 25 min")
                .on_disabled_hover_text(no_sea);
            setting(ui, "Added surge", &mut weather.surge_m, -2.0..=5.0, "m")
                .on_hover_text("The sea follows at 3 m an hour")
                .on_disabled_hover_text(no_sea);
        });
        ui.add_enabled_ui(works.supplies.iter().any(|supply| supply.kind == SupplyKind::Inflow), |ui| {
            setting(ui, "River", &mut weather.river, 0.0..=2000.0, "m³/s")
                .on_hover_text("More water at each inflow")
                .on_disabled_hover_text("This scene has no inflow. Add one with the River tool");
        });
        setting(ui, "Rain", &mut weather.rain, 0.0..=200.0, "mm/h")
            .on_hover_text("A cloudburst is about 50 mm/h");
        if self.weather != before {
            self.tools.strokes += u64::from(!std::mem::replace(&mut self.is_setting_weather, true));
            self.ask(Request::Edit(Edit::Weather(self.weather), self.tools.strokes));
        }
        self.is_setting_weather &= ui.input(|input| input.pointer.any_down());
    }
}

/// A slider under its name and its value. One with a wide range is logarithmic.
fn setting(ui: &mut Ui, name: &str, value: &mut f64, range: RangeInclusive<f64>, unit: &str) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().slider_width = ui.available_width();
        let decimals = match value.abs() {
            0.0 => 0,
            _ if unit.is_empty() => 3,
            size => usize::from(size < 10.0 || unit == "m") + usize::from(size < 1.0),
        };
        egui::Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(format!("{value:.decimals$} {unit}")));
        let is_wide = *range.end() > 15.0 && (0.0..0.05 * range.end()).contains(range.start());
        ui.add(Slider::new(value, range).logarithmic(is_wide).smallest_positive(1.0).show_value(false))
    });
    shown.inner
}
