//! The settings dialog.

use egui::{Button, Context, Event, Grid, Key, Slider, Ui};

use super::{Action, Keys, Settings};
use crate::language::{Language, phrase, say, typed_number};
use crate::text::capitalised;
use crate::ui::palette::BAD;
use crate::ui::speed::{Speed, verdict};
use crate::ui::widgets;
use crate::water::SolverChoice;

pub struct SettingsPanel {
    speed: Speed,
    /// The action that takes the next key pressed.
    listening: Option<Action>,
    /// The scale under the slider. It takes hold when the slider is let go, which would otherwise move away.
    scale: Option<f32>,
    stored: Option<Settings>,
    error: Option<String>,
}

impl SettingsPanel {
    /// It shows how fast the solvers are on a grid of so many cells a side.
    pub fn new(side: i32) -> Self {
        Self { speed: Speed::measure(side, false), listening: None, scale: None, stored: None, error: None }
    }

    /// Shows the dialog and stores each change. Returns whether it was closed.
    pub fn show(&mut self, ctx: &Context, settings: &mut Settings) -> bool {
        self.stored.get_or_insert_with(|| settings.clone());
        self.listen(ctx, &mut settings.keys);
        let closed = widgets::dialog(ctx, &say!("settings-title"), 860.0, |ui| {
            ui.columns_const(|[left, right]| {
                self.display(left, settings);
                sound_and_solver(right, settings);
                self.speed(right);
            });
            ui.add_space(6.0);
            self.keys(ui, &mut settings.keys);
            if let Some(error) = &self.error {
                widgets::coloured(ui, BAD, capitalised(error));
            }
        });
        if let Some(stored) = self.stored.as_ref().filter(|&stored| stored != settings)
            && (closed || !ctx.input(|input| input.pointer.any_down()))
        {
            self.error = settings.store(stored).err().map(|error| error.to_string());
            self.stored = Some(settings.clone());
        }
        closed
    }

    fn display(&mut self, ui: &mut Ui, settings: &mut Settings) {
        ui.horizontal(|ui| {
            widgets::title(ui, say!("settings-display"));
            ui.add_space(8.0);
            language(ui, settings);
        });
        let scale = self.scale.get_or_insert(settings.interface_scale);
        if !ui
            .add(percent_slider(scale, Settings::SCALES).step_by(0.05).text(say!("settings-scale")))
            .dragged()
        {
            settings.interface_scale = scale.clamp(*Settings::SCALES.start(), *Settings::SCALES.end());
        }
        ui.checkbox(&mut settings.reduced_motion, say!("settings-motion"))
            .on_hover_text(say!("settings-motion-hint"));
        ui.checkbox(&mut settings.show_floods, say!("settings-floods"))
            .on_hover_text(say!("settings-floods-hint"));
        ui.checkbox(&mut settings.advice, say!("settings-advice"));
        if !crate::platform::IN_BROWSER {
            ui.horizontal(|ui| {
                ui.checkbox(&mut settings.full_screen, say!("settings-full-screen"));
                ui.separator();
                ui.label(say!("settings-frames")).on_hover_text(say!("settings-frames-hint"));
                for (cap, name) in [(30, "30"), (60, "60"), (0, phrase!("settings-frames-no-cap").words())] {
                    ui.selectable_value(&mut settings.frame_cap, cap, name);
                }
            });
        }
    }

    fn speed(&mut self, ui: &mut Ui) {
        let side = self.speed.side;
        let words = match self.speed.trial() {
            Some(Ok(trial)) => verdict(trial),
            Some(Err(error)) => format!("{}.", capitalised(error)),
            None => say!("settings-measuring"),
        };
        ui.horizontal(|ui| {
            let again = ui.add_enabled(self.speed.trial().is_some(), Button::new(say!("settings-measure")));
            if again.on_hover_text(say!("settings-measure-hint", side = side)).clicked() {
                self.speed = Speed::measure(side, true);
            }
            ui.vertical(|ui| widgets::note(ui, words));
        });
    }

    fn keys(&mut self, ui: &mut Ui, keys: &mut Keys) {
        ui.horizontal(|ui| {
            widgets::title(ui, say!("keys-title"));
            ui.weak(say!("keys-hint"));
            if ui.button(say!("keys-reset")).clicked() {
                *keys = Keys::default();
            }
        });
        Grid::new("keys").spacing([10.0, 3.0]).show(ui, |ui| {
            let rows = Action::ALL.len().div_ceil(3);
            for row in 0..rows {
                for &action in Action::ALL.iter().skip(row).step_by(rows) {
                    let is_listening = self.listening == Some(action);
                    let label = if is_listening { "…".into() } else { keys.key_name(action) };
                    if ui
                        .add(Button::new(label).selected(is_listening).min_size([72.0, 0.0].into()))
                        .clicked()
                    {
                        self.listening = Some(action);
                    }
                    ui.label(action.name());
                }
                ui.end_row();
            }
        });
    }

    fn listen(&mut self, ctx: &Context, keys: &mut Keys) {
        let Some(action) = self.listening else { return };
        let press =
            |event: &Event| if let Event::Key { key, pressed: true, .. } = *event { Some(key) } else { None };
        if let Some(key) = ctx.input(|input| input.events.iter().find_map(press)) {
            ctx.input_mut(|input| input.events.clear());
            if key != Key::Escape {
                keys.bind(action, key);
            }
            self.listening = None;
        }
    }
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    // No higher than the title beside it.
    ui.spacing_mut().button_padding = [6.0, 2.0].into();
    ui.label(say!("settings-language"));
    for choice in [None].into_iter().chain(Language::ALL.map(Some)) {
        let name = choice.map_or(say!("settings-language-system"), |it| it.own_name().into());
        if ui.selectable_value(&mut settings.language, choice, name).clicked() {
            settings.speak();
        }
    }
}

fn sound_and_solver(ui: &mut Ui, settings: &mut Settings) {
    widgets::title(ui, say!("settings-sound"));
    ui.add(percent_slider(&mut settings.music_volume, 0.0..=1.0).text(say!("settings-music")));
    ui.add(percent_slider(&mut settings.ambience_volume, 0.0..=1.0).text(say!("settings-ambience")));
    ui.add(percent_slider(&mut settings.effects_volume, 0.0..=1.0).text(say!("settings-effects")));
    ui.horizontal(|ui| {
        ui.label(say!("settings-solver")).on_hover_text(say!("settings-solver-hint"));
        for choice in [SolverChoice::Auto, SolverChoice::Cpu, SolverChoice::Gpu]
            .into_iter()
            .filter(SolverChoice::is_built_in)
        {
            ui.selectable_value(&mut settings.solver, choice, choice.name());
        }
    });
}

fn percent_slider(value: &mut f32, range: std::ops::RangeInclusive<f32>) -> Slider<'_> {
    Slider::new(value, range)
        .custom_formatter(|value, _| format!("{:.0}%", value * 100.0))
        .custom_parser(|text| Some(typed_number(text.trim().trim_end_matches('%'))? / 100.0))
}
