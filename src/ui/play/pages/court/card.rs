//! The card on which an event is told and answered.

use egui::text::LayoutJob;
use egui::{Atom, Button, Color32, Context, FontId, Id, Modal, RichText, TextFormat, Ui, vec2};

use super::portrait::Gallery;
use super::{tone, vignette};
use crate::game::{Card, Command, CourtCommand, Post};
use crate::language::{say, translated};
use crate::text;
use crate::ui::palette::{BRICK, DELFT, INK, INK_SOFT};
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

const WIDTH: f32 = 620.0;
const PORTRAIT_WIDTH: f32 = 88.0;

/// Returns whether the player put the answer off.
pub fn show(ctx: &Context, cx: &mut PanelContext, card: &Card, gallery: &mut Gallery) -> bool {
    let modal = Modal::new(Id::unique(card.event))
        .frame(egui::Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(60));
    let shown = modal.show(ctx, |ui| {
        let panel = theme::panel(ui, |ui| {
            ui.set_width(WIDTH);
            let height = ctx.content_rect().height() - 110.0;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                vignette::show(ui, card.picture);
                story(ui, cx, card, gallery);
                theme::rule(ui);
                let default = card.answers.len() - 1;
                for index in (0..=default).filter(|&index| index == default || !card.answers[index].is_futile)
                {
                    let text = words(ui, cx, card, index);
                    let button = Button::new((ui.painter().layout_job(text), Atom::grow()));
                    let button = button.min_size(vec2(ui.available_width(), 0.0));
                    cx.button(ui, button, Command::Court(CourtCommand::Answer(index)));
                }
            });
            let later = say!("event-card-later-about");
            let note = |ui: &mut Ui| _ = ui.weak(say!("event-card-default-note"));
            egui::Sides::new()
                .show(ui, note, |ui| ui.button(say!("event-card-later")).on_hover_text(later).clicked())
                .1
        });
        panel.inner
    });
    shown.inner || shown.should_close()
}

fn story(ui: &mut Ui, cx: &PanelContext, card: &Card, gallery: &mut Gallery) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(PORTRAIT_WIDTH);
            ui.spacing_mut().item_spacing.y = 1.0;
            if let Some(caller) = &cx.view.rules().events[&card.event].caller {
                gallery.show_caller(ui, caller, PORTRAIT_WIDTH);
                widgets::note(ui, translated(&caller.title));
            } else if let Some(person) = cx.view.house(cx.me()).holder(card.about) {
                gallery.show(ui, person, cx.view.turn(), card.about == Post::Ruler, PORTRAIT_WIDTH);
                widgets::note(ui, translated(&person.name()));
            }
        });
        ui.vertical(|ui| {
            ui.label(
                RichText::new(translated(&cx.view.rules().events[&card.event].title))
                    .font(theme::heading_font(26.0))
                    .color(BRICK),
            );
            widgets::coloured(ui, INK, text::card_text(cx.view, cx.me(), card));
        });
    });
}

/// An answer, and under it what comes of it.
fn words(ui: &Ui, cx: &PanelContext, card: &Card, index: usize) -> LayoutJob {
    let (rules, answer, is_default) =
        (cx.view.rules(), &card.answers[index], index + 1 == card.answers.len());
    let choice =
        rules.events[&card.event].all_choices().nth(index).map_or("", |choice| translated(&choice.text));
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - 2.0 * ui.spacing().button_padding.x - 12.0;
    let small = |colour| TextFormat::simple(FontId::proportional(15.5), colour);
    job.append(choice, 0.0, TextFormat::simple(theme::heading_font(18.0), INK));
    if let Some(needed) = answer.needs {
        job.append(
            &say!("event-card-needs-trait", name = translated(&rules.traits[&needed].name)),
            10.0,
            small(DELFT),
        );
    }
    if is_default {
        job.append(&say!("event-card-default"), 10.0, small(INK_SOFT));
    }
    job.append("\n", 0.0, small(INK));
    if answer.consequences.is_empty() {
        job.append(&say!("event-card-no-effect"), 0.0, small(INK_SOFT));
    }
    for (index, consequence) in answer.consequences.iter().enumerate() {
        job.append(if index == 0 { "" } else { "  ·  " }, 0.0, small(INK_SOFT));
        job.append(&text::consequence(cx.view, consequence), 0.0, small(tone(consequence.is_good(rules))));
    }
    job
}
