//! The panel of a selected army or garrison: its regiments, how it fares, and the orders that need no tile.

use std::collections::BTreeSet;

use egui::{Align2, Button, Color32, Rect, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2, vec2};

use super::{figure, orders, siege};
use crate::game::{Duty, Footing, Regiment, RegimentId, Season, View, WarCommand};
use crate::language::{phrase, say, translated};
use crate::text::{self, Noun, count};
use crate::ui::art::Art;
use crate::ui::palette::{self, BAD, CREAM, DELFT, DELFT_PALE, GOLD, INK, INK_FAINT, INK_SOFT};
use crate::ui::play::context::{Army, PanelContext, Request, Selection};
use crate::ui::{theme, widgets};

const CARD: Vec2 = vec2(64.0, 82.0);

pub fn army_name(view: &View, army: Army) -> String {
    match view.settlement_at(army.at) {
        Some((_, town)) => say!("army-garrison-of", town = &town.name),
        None => say!("army-of", nation = translated(view.nation_name(army.owner))),
    }
}

pub fn army_panel(ui: &mut Ui, cx: &mut PanelContext, army: Army) {
    let (view, is_own) = (cx.view, army.owner == cx.me());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (index, (_, regiment, is_chosen)) in army.regiments(view).enumerate() {
            if card(ui, view, regiment, is_chosen && is_own) && is_own {
                cx.ask(Request::Select(Selection::Army(army.toggled(index))));
            }
        }
    });
    hardships(ui, view, army);
    if is_own {
        widgets::note(ui, say!("army-how-to-send"));
        buttons(ui, cx, army);
    }
    let is_near = |&(town, _): &_| view.settlements()[&town].pos.distance_squared(army.at) <= 1;
    for (town, it) in view.sieges().filter(is_near) {
        theme::rule(ui);
        siege::facts(ui, view, town);
        if is_own && it.by == army.owner {
            let (storm, _) = orders::march(view, army.chosen(view), view.settlements()[&town].pos);
            cx.button(ui, Button::new((Art::Army.image(18.0), say!("army-storm"))), storm)
                .on_hover_text(say!("army-storm-about"));
        }
    }
}

fn hardships(ui: &mut Ui, view: &View, army: Army) {
    let Some((_, regiment, _)) = army.regiments(view).next() else { return };
    let cause = match view.camp_footing(regiment) {
        Footing::Knee | Footing::Waist | Footing::Deep => {
            phrase!("army-in-water")
        }
        _ if regiment.camp.is_some() && view.turn().season() == Season::Winter => phrase!("army-in-winter"),
        _ => return,
    };
    let loss = army.regiments(view).map(|it| view.hardship(it.1)).min().unwrap_or(0);
    widgets::coloured(ui, BAD, say!(cause, loss = loss));
}

fn buttons(ui: &mut Ui, cx: &mut PanelContext, army: Army) {
    let (view, chosen) = (cx.view, army.chosen(cx.view));
    let is_marching = |id: &RegimentId| view.regiment(*id).is_some_and(|it| it.destination().is_some());
    let marching: BTreeSet<RegimentId> = chosen.iter().copied().filter(is_marching).collect();
    ui.horizontal(|ui| {
        let (label, other) = if chosen.is_empty() {
            (say!("army-choose-all"), Army::whole(army.owner, army.at))
        } else {
            (say!("army-choose-none"), army.with_none_chosen())
        };
        if ui.add(Button::new(label).min_size(vec2(60.0, 0.0))).clicked() {
            cx.ask(Request::Select(Selection::Army(other)));
        }
        let halt = ui.add_enabled(!marching.is_empty(), Button::new(say!("army-halt")));
        if halt
            .on_hover_text(say!("army-halt-about"))
            .on_disabled_hover_text(say!("army-no-orders"))
            .clicked()
        {
            cx.order(WarCommand::Halt(marching).into());
        }
        let disband = ui.add_enabled(!chosen.is_empty(), Button::new(say!("army-disband")));
        if disband.on_hover_text(say!("army-disband-about")).clicked() {
            cx.ask(Request::Order(chosen.iter().map(|&id| WarCommand::Disband(id).into()).collect()));
            cx.ask(Request::Select(Selection::Nothing));
        }
    });
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, view: &View, regiment: &Regiment, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    let (fill, line) = match (is_chosen, response.hovered()) {
        (true, _) => (DELFT_PALE, Stroke::new(2.0, DELFT)),
        (_, true) => (Color32::WHITE, Stroke::new(1.0, INK)),
        _ => (CREAM, Stroke::new(1.0, INK_FAINT)),
    };
    let painter = ui.painter();
    painter.rect(rect, 4, fill, line, StrokeKind::Inside);
    let colour = palette::nation(view.nation_rules(regiment.owner));
    figure::soldier(painter, regiment.kind, colour, rect.center_top() + vec2(-1.0, 51.0), Vec2::splat(1.12));
    figure::health_bar(
        painter,
        Rect::from_min_size(rect.min + vec2(8.0, 55.0), vec2(CARD.x - 16.0, 4.0)),
        regiment.health,
    );
    for star in 0..regiment.experience {
        painter.circle(rect.min + vec2(8.0, 8.0 + 8.0 * star as f32), 3.0, GOLD, Stroke::new(0.8, INK));
    }
    let (label, label_colour, duty) = duty_words(view, regiment);
    let font = TextStyle::Small.resolve(ui.style());
    painter.text(rect.center_bottom() - vec2(0.0, 11.0), Align2::CENTER_CENTER, label, font, label_colour);
    let response = response.on_hover_ui(|ui| {
        widgets::title(ui, regiment.kind.to_string());
        let record = say!(
            "regiment-record",
            health = regiment.health,
            battles = count(regiment.experience, Noun::Battle)
        );
        ui.label(format!("{record} {duty}"));
        figure::facts(view.rules(), ui, regiment.kind);
    });
    response.clicked()
}

/// A card's label and its colour, and a sentence for its tooltip.
pub fn duty_words(view: &View, regiment: &Regiment) -> (String, Color32, String) {
    let ready = |words| (regiment.kind.to_string(), INK, words);
    match regiment.duty {
        _ if regiment.owner != view.viewer() => ready(String::new()),
        Duty::Ready if regiment.camp.is_some() => ready(say!("regiment-awaits")),
        Duty::Ready => ready(say!("regiment-rests")),
        Duty::March { to, by_sea } => {
            let (label, colour) = if orders::is_attack(view, to) {
                (say!("regiment-attacks"), BAD)
            } else {
                (say!("regiment-marches"), DELFT)
            };
            let goal = view
                .settlement_at(to)
                .map_or(say!("regiment-camp", place = text::whereabouts(view, to)), |it| it.1.name.clone());
            (
                label,
                colour,
                if by_sea {
                    say!("regiment-sails-to", goal = goal)
                } else {
                    say!("regiment-marches-to", goal = goal)
                },
            )
        }
        Duty::Drilling => (say!("regiment-drills"), INK_SOFT, say!("regiment-drills-about")),
        Duty::Occupying => (say!("regiment-occupies"), INK_SOFT, say!("regiment-occupies-about")),
        _ => (say!("regiment-spent"), INK_SOFT, say!("regiment-spent-about")),
    }
}
