//! The court's page: the ruler and the heir, the towns with their governors, and the candidates.

use egui::{Button, Label, RichText, Sense, Ui};

use super::portrait::Gallery;
use super::{portrait, tone};
use crate::game::{AccountLine, Command, CourtCommand, Goods, Person, SettlementId};
use crate::text;
use crate::text::span;
use crate::ui::art::Art;
use crate::ui::palette::PARCHMENT_SHADE;
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

const RULER_WIDTH: f32 = 100.0;
/// A town's button with what a governor would add there.
const APPOINTMENT_WIDTH: f32 = 250.0;
const COURTIER_WIDTH: f32 = 66.0;

pub fn show(ui: &mut Ui, cx: &mut PanelContext, gallery: &mut Gallery) {
    let (view, house) = (cx.view, cx.view.house(cx.me()));
    let now = view.turn();
    ui.columns_const(|[left, right]| {
        let ruler = format!("{} {}", text::titled(&house.ruler), house.ruler.surname);
        let seats = [
            (left, &house.ruler, ruler, "Ruler. These traits hold in the whole nation.", true),
            (
                right,
                &house.heir,
                house.heir.name(),
                "Heir. These traits will count after the succession.",
                false,
            ),
        ];
        // No one dies in a scenario, so it has no use for an heir.
        for (ui, person, name, role, reigns) in
            seats.into_iter().take(if view.scenario().is_some() { 1 } else { 2 })
        {
            ui.horizontal_top(|ui| {
                gallery.show(ui, person, now, reigns, RULER_WIDTH);
                ui.vertical(|ui| particulars(ui, cx, person, &name, role));
            });
        }
    });
    theme::rule(ui);
    ui.columns_const(|[left, right]| {
        theme::heading(left, "Governors");
        widgets::note(left, "A governor's traits hold in one town and on its land.");
        view.governable(cx.me()).for_each(|town| post(left, cx, gallery, town));
        theme::heading(right, "Candidates");
        widgets::note(right, "New ones come each spring, and the one who has waited longest leaves.");
        (0..house.candidates.len()).for_each(|index| candidate(right, cx, gallery, index));
    });
    if !house.aftermaths.is_empty() {
        theme::rule(ui);
        theme::heading(ui, "Lasting effects");
    }
    for aftermath in &house.aftermaths {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(tone(Some(aftermath.boon.is_good())), text::boon(view, aftermath.boon));
            ui.weak(format!(
                "{} left, from “{}”",
                span(aftermath.until.0.saturating_sub(now.0)),
                text::account_line(view.rules(), AccountLine::Aftermath(aftermath.event))
            ));
        });
    }
}

/// A name, an age, a line on the post, and the traits.
fn particulars(ui: &mut Ui, cx: &PanelContext, person: &Person, name: &str, role: &str) {
    let now = cx.view.turn();
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.horizontal_wrapped(|ui| {
        widgets::title(ui, name);
        let frailty = format!(
            "The chance of dying within a year is {}%.",
            person.frailty(cx.view.rules(), now) as f32 / 10.0
        );
        ui.weak(format!("aged {}", person.age(now))).on_hover_text(frailty);
    });
    if !role.is_empty() {
        widgets::note(ui, role);
    }
    for &id in &person.traits {
        let (it, effect) = (&cx.view.rules().traits[&id], text::trait_effect(cx.view.rules(), id));
        let text = RichText::new(format!("{}: {effect}", it.name)).size(16.0).color(tone(it.is_good()));
        ui.add(Label::new(text).wrap()).on_hover_text(&it.about);
        // Only governors and candidates go without a line on their post.
        if let Some(governs) = text::trait_governs(cx.view.rules(), id).filter(|_| role.is_empty()) {
            widgets::note(ui, format!("On the town's land, {governs}."));
        }
    }
}

fn post(ui: &mut Ui, cx: &mut PanelContext, gallery: &mut Gallery, town: SettlementId) {
    let (view, me) = (cx.view, cx.me());
    let (place, stipend) = (&view.settlements()[&town].name, view.stipend(town));
    widgets::tablet(ui, |ui| match view.house(me).governors.get(&town) {
        Some(governor) => {
            gallery.show(ui, governor, view.turn(), false, COURTIER_WIDTH);
            ui.vertical(|ui| {
                particulars(ui, cx, governor, &governor.name(), "");
                ui.weak(format!("Governs {place} for {stipend} a turn."));
                ui.horizontal(|ui| {
                    gain(ui, view.governor_yield(town, &governor.traits));
                    let dismiss = Command::Court(CourtCommand::Dismiss(town));
                    let hint = format!(
                        "Costs a pension of {}. The governor does not come back.",
                        view.pension(me, town)
                    );
                    cx.button(ui, Button::new("Dismiss").small(), dismiss).on_hover_text(hint);
                });
            });
        }
        None => {
            let (rect, _) = ui.allocate_exact_size(portrait::size(COURTIER_WIDTH), Sense::hover());
            ui.painter().rect_filled(rect, 2, PARCHMENT_SHADE);
            ui.painter().add(Art::City.shape(rect.shrink(12.0)));
            ui.vertical(|ui| {
                widgets::title(ui, format!("{place} has no governor"));
                widgets::note(ui, format!("Appoint a candidate, if the traits are worth {stipend} a turn."));
            });
        }
    });
}

fn candidate(ui: &mut Ui, cx: &mut PanelContext, gallery: &mut Gallery, candidate: usize) {
    let (view, me) = (cx.view, cx.me());
    let person = &view.house(me).candidates[candidate];
    widgets::tablet(ui, |ui| {
        gallery.show(ui, person, view.turn(), false, COURTIER_WIDTH);
        ui.vertical(|ui| {
            particulars(ui, cx, person, &person.name(), "");
            ui.add_space(3.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
                ui.weak("Appoint to");
                for town in view.governable(me) {
                    let hint = match (view.stipend(town), view.pension(me, town)) {
                        (stipend, Goods::NONE) => format!("Costs {stipend} a turn."),
                        (_, pension) => format!("Replaces its governor, who takes a pension of {pension}."),
                    };
                    // A row of goods does not wrap by itself.
                    if ui.available_size_before_wrap().x < APPOINTMENT_WIDTH {
                        ui.end_row();
                    }
                    let appoint = Command::Court(CourtCommand::Appoint { town, candidate });
                    cx.button(ui, Button::new(&view.settlements()[&town].name).small(), appoint)
                        .on_hover_text(hint);
                    gain(ui, view.governor_yield(town, &person.traits));
                }
            });
        });
    });
}

/// What a governor adds to a town's land, if anything.
fn gain(ui: &mut Ui, goods: Goods) {
    if goods != Goods::NONE {
        widgets::changes(ui, goods).on_hover_text("Each turn, on this town's land as it is now.");
    }
}
