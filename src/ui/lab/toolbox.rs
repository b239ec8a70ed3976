//! The left panel: the tools, their settings and the weather.

use std::ops::RangeInclusive;

use egui::{Align2, Button, FontId, Rect, Response, RichText, Slider, Ui, vec2};

use super::Lab;
use super::tools::Tool;
use crate::lab::scene::{Edit, SupplyKind};
use crate::lab::session::Request;
use crate::language::{Phrase, decimal, phrase, say};
use crate::ui::palette::{DELFT_PALE, INK};
use crate::ui::theme;

/// Room for a tool's hint and two sliders.
const SETTINGS_HEIGHT: f32 = 134.0;
const MM_AN_HOUR: Phrase = phrase!("lab-unit-rain");

impl Lab {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        let history = |ui: &mut Ui| {
            let buttons = [
                (say!("lab-redo"), self.status.can_redo, say!("lab-redo-help"), Request::Redo),
                (say!("lab-undo"), self.status.can_undo, say!("lab-undo-help"), Request::Undo),
            ];
            let pressed = |(name, is_enabled, help, request)| {
                ui.add_enabled(is_enabled, Button::new(name).small())
                    .on_hover_text(help)
                    .clicked()
                    .then_some(request)
            };
            buttons.map(pressed).into_iter().flatten().next()
        };
        if let (_, Some(request)) =
            egui::Sides::new().show(ui, |ui| theme::heading(ui, say!("lab-tools")), history)
        {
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
                            name.words(),
                            FontId::proportional(14.5),
                            INK,
                        );
                        if button.on_hover_text(hint.words()).clicked() {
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
            setting(ui, phrase!("lab-setting-width"), &mut tools.width_m, frame.cell_m..=widest_m, "m");
        }
        let (name, value, range, unit) = match tools.tool {
            Tool::Raise | Tool::Lower | Tool::Water => {
                (phrase!("lab-setting-strength"), &mut tools.strength, 0.2..=20.0, "m/s")
            }
            Tool::Dike => (phrase!("lab-setting-height"), &mut tools.dike_m, 0.2..=12.0, "m"),
            Tool::Pump | Tool::River => {
                (phrase!("lab-setting-flow"), &mut tools.discharge, 0.01..=1000.0, "m³/s")
            }
            Tool::Block => (phrase!("lab-setting-raise"), &mut tools.block_m, -10.0..=10.0, "m"),
            Tool::Breach => (phrase!("lab-setting-growth"), &mut tools.growth_min, 0.0..=600.0, "min"),
            Tool::Sea => (phrase!("lab-setting-level"), &mut tools.sea_m, low_m..=high_m + 2.0, "m"),
            Tool::Rain => (phrase!("lab-setting-rate"), &mut tools.rain, 1.0..=200.0, MM_AN_HOUR.words()),
            Tool::Soak => (phrase!("lab-setting-rate"), &mut tools.soak, 0.0..=200.0, MM_AN_HOUR.words()),
            Tool::Rough => (phrase!("lab-setting-manning"), &mut tools.manning, 0.01..=0.2, ""),
            Tool::Outflow => (phrase!("lab-setting-slope"), &mut tools.slope, 0.01..=100.0, "m/km"),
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
        // All four sliders fit a window 800 points high.
        ui.spacing_mut().item_spacing.y = 2.0;
        theme::heading(ui, say!("lab-weather")).on_hover_text(say!("lab-weather-help"));
        let works = self.status.shown.works.clone();
        if self.worker.is_up_to_date() && !self.status.catching_up && ui.ctx().dragged_id().is_none() {
            self.weather = works.weather;
        }
        let before = self.weather;
        let weather = &mut self.weather;
        ui.add_enabled_ui(!works.seas.is_empty(), |ui| {
            let no_sea = phrase!("lab-weather-no-sea").words();
            setting(ui, phrase!("lab-weather-tide"), &mut weather.tide_m, 0.0..=3.0, "m")
                .on_hover_text(say!("lab-weather-tide-help"))
                .on_disabled_hover_text(no_sea);
            setting(ui, phrase!("lab-weather-surge"), &mut weather.surge_m, -2.0..=5.0, "m")
                .on_hover_text(say!("lab-weather-surge-help"))
                .on_disabled_hover_text(no_sea);
        });
        ui.add_enabled_ui(works.supplies.iter().any(|supply| supply.kind == SupplyKind::Inflow), |ui| {
            setting(ui, phrase!("lab-weather-river"), &mut weather.river, 0.0..=2000.0, "m³/s")
                .on_hover_text(say!("lab-weather-river-help"))
                .on_disabled_hover_text(say!("lab-weather-no-river"));
        });
        setting(ui, phrase!("lab-weather-rain"), &mut weather.rain, 0.0..=200.0, MM_AN_HOUR.words())
            .on_hover_text(say!("lab-weather-rain-help"));
        if self.weather != before {
            self.tools.strokes += u64::from(!std::mem::replace(&mut self.is_setting_weather, true));
            self.ask(Request::Edit(Edit::Weather(self.weather), self.tools.strokes));
        }
        self.is_setting_weather &= ui.input(|input| input.pointer.any_down());
    }
}

/// A slider under its name and its value. One with a wide range is logarithmic.
fn setting(ui: &mut Ui, name: Phrase, value: &mut f64, range: RangeInclusive<f64>, unit: &str) -> Response {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().slider_width = ui.available_width();
        let decimals = match value.abs() {
            0.0 => 0,
            _ if unit.is_empty() => 3,
            size => usize::from(size < 10.0 || unit == "m") + usize::from(size < 1.0),
        };
        let figure = decimal(format!("{value:.decimals$} {unit}"));
        egui::Sides::new().show(ui, |ui| ui.label(name.words()), |ui| ui.label(figure));
        let is_wide = *range.end() > 15.0 && (0.0..0.05 * range.end()).contains(range.start());
        ui.add(Slider::new(value, range).logarithmic(is_wide).smallest_positive(1.0).show_value(false))
    });
    shown.inner
}
