//! The tutorial's card, above the build bar.

use egui::{Align2, Context, ProgressBar, vec2};

use crate::language::say;
use crate::ui::map::Spot;
use crate::ui::palette::{DELFT_PALE, INK};
use crate::ui::play::analysis::tutor::{STEPS, Step};
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::{theme, widgets};

pub fn show(ctx: &Context, cx: &mut PanelContext, step: &Step, above: f32) {
    widgets::anchored(ctx, "tutor", Align2::CENTER_BOTTOM, vec2(0.0, -above), |ui| {
        theme::panel(ui, |ui| {
            ui.set_width((ctx.content_rect().width() - 680.0).clamp(340.0, 620.0));
            ui.spacing_mut().item_spacing.y = 3.0;
            let progress = ProgressBar::new(f32::from(step.number) / f32::from(STEPS))
                .fill(DELFT_PALE)
                .desired_width(90.0)
                .desired_height(18.0);
            let right = |ui: &mut egui::Ui| {
                ui.add(progress.text(say!("tutor-progress", step = step.number, steps = STEPS)));
                step.advice
                    .places
                    .first()
                    .filter(|_| ui.small_button(say!("tutor-show-me")).clicked())
                    .copied()
            };
            if let Some(place) = egui::Sides::new().show(ui, |ui| theme::heading(ui, step.title), right).1 {
                cx.ask(Request::LookAt(Spot::Tile(place)));
            }
            widgets::coloured(ui, INK, &step.advice.text);
        })
    });
}
