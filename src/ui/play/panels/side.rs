//! The frame of a report or a forecast, in the notices' place.

use egui::{Align2, Context, Ui, vec2};

use crate::ui::play::context::TOP_BAR_HEIGHT;
use crate::ui::{theme, widgets};

pub const ABOVE_MINIMAP: f32 = 385.0;

/// It leaves some points free below it. Returns whether it was closed.
pub fn show(ctx: &Context, heading: &str, free_below: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    widgets::anchored(ctx, heading, Align2::LEFT_TOP, vec2(10.0, TOP_BAR_HEIGHT + 10.0), |ui| {
        let panel = theme::panel(ui, |ui| {
            ui.set_width(290.0);
            ui.spacing_mut().item_spacing.y = 4.0;
            let closed = egui::Sides::new()
                .show(ui, |ui| theme::heading(ui, heading), |ui| ui.small_button("×").clicked())
                .1;
            let height = ctx.content_rect().height() - 130.0 - free_below;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
            closed
        });
        panel.inner
    })
}
