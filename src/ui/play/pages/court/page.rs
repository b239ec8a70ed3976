//! The court's page: the ruler and the heir, the towns with their governors, and the candidates.

use egui::{Button, Label, RichText, Sense, Ui};

use super::portrait::Gallery;
use super::{portrait, tone};
use crate::game::{AccountLine, Command, CourtCommand, Goods, Person, SettlementId};
use crate::language::{Phrase, decimal, phrase, say, translated};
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
            (left, &house.ruler, ruler, phrase!("court-page-ruler"), true),
            (right, &house.heir, house.heir.name(), phrase!("court-page-heir"), false),
        ];
        // No one dies in a scenario, so it has no use for an heir.
        for (ui, person, name, role, reigns) in
            seats.into_iter().take(if view.scenario().is_some() { 1 } else { 2 })
        {
            ui.horizontal_top(|ui| {
                gallery.show(ui, person, now, reigns, RULER_WIDTH);
                ui.vertical(|ui| particulars(ui, cx, person, &name, Some(role)));
            });
        }
    });
    theme::rule(ui);
    ui.columns_const(|[left, right]| {
        theme::heading(left, say!("court-page-governors"));
        widgets::note(left, say!("court-page-governors-about"));
        view.governable(cx.me()).for_each(|town| post(left, cx, gallery, town));
        theme::heading(right, say!("court-page-candidates"));
        widgets::note(right, say!("court-page-candidates-about"));
        (0..house.candidates.len()).for_each(|index| candidate(right, cx, gallery, index));
    });
    if !house.aftermaths.is_empty() {
        theme::rule(ui);
        theme::heading(ui, say!("court-page-effects"));
    }
    for aftermath in &house.aftermaths {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(tone(Some(aftermath.boon.is_good())), text::boon(view, aftermath.boon));
            ui.weak(say!(
                "court-page-effect-left",
                span = span(aftermath.until.0.saturating_sub(now.0)),
                event = text::account_line(view.rules(), AccountLine::Aftermath(aftermath.event))
            ));
        });
    }
}

/// A name, an age, a line on the post, and the traits.
fn particulars(ui: &mut Ui, cx: &PanelContext, person: &Person, name: &str, role: Option<Phrase>) {
    let now = cx.view.turn();
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.horizontal_wrapped(|ui| {
        widgets::title(ui, name);
        let frailty =
            say!("court-page-frailty", percent = decimal(person.frailty(cx.view.rules(), now) as f32 / 10.0));
        ui.weak(say!("court-page-age", age = person.age(now))).on_hover_text(frailty);
    });
    if let Some(role) = role {
        widgets::note(ui, role);
    }
    for &id in &person.traits {
        let (it, effect) = (&cx.view.rules().traits[&id], text::trait_effect(cx.view.rules(), id));
        let text =
            RichText::new(format!("{}: {effect}", translated(&it.name))).size(16.0).color(tone(it.is_good()));
        ui.add(Label::new(text).wrap()).on_hover_text(translated(&it.about));
        // Only governors and candidates go without a line on their post.
        if let Some(governs) = text::trait_governs(cx.view.rules(), id).filter(|_| role.is_none()) {
            widgets::note(ui, say!("court-page-governs-land", governs = governs));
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
                particulars(ui, cx, governor, &governor.name(), None);
                ui.weak(say!("court-page-governs", place = place, stipend = stipend.to_string()));
                ui.horizontal(|ui| {
                    gain(ui, view.governor_yield(town, &governor.traits));
                    let dismiss = Command::Court(CourtCommand::Dismiss(town));
                    let hint = say!("court-page-dismiss-about", pension = view.pension(me, town).to_string());
                    cx.button(ui, Button::new(say!("court-page-dismiss")).small(), dismiss)
                        .on_hover_text(hint);
                });
            });
        }
        None => {
            let (rect, _) = ui.allocate_exact_size(portrait::size(COURTIER_WIDTH), Sense::hover());
            ui.painter().rect_filled(rect, 2, PARCHMENT_SHADE);
            ui.painter().add(Art::City.shape(rect.shrink(12.0)));
            ui.vertical(|ui| {
                widgets::title(ui, say!("court-page-vacancy", place = place));
                widgets::note(ui, say!("court-page-vacancy-about", stipend = stipend.to_string()));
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
            particulars(ui, cx, person, &person.name(), None);
            ui.add_space(3.0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
                ui.weak(say!("court-page-appoint"));
                for town in view.governable(me) {
                    let hint = match (view.stipend(town), view.pension(me, town)) {
                        (stipend, Goods::NONE) => say!("court-page-stipend", stipend = stipend.to_string()),
                        (_, pension) => say!("court-page-replaces", pension = pension.to_string()),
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
        widgets::changes(ui, goods).on_hover_text(say!("court-page-gain"));
    }
}
