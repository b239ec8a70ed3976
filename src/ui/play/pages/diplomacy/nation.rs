//! Who a nation is, and what it thinks.

use egui::{RichText, Sense, Sides, Stroke, Ui, vec2};

use super::words;
use crate::game::{Controller, Goods, NationId, Reason, Ruleset, Treaty, View};
use crate::language::{Phrase, phrase, say, translated};
use crate::text;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, DELFT, GOOD, INK, PARCHMENT_SHADE};
use crate::ui::play::pages::court::portrait::Gallery;
use crate::ui::{theme, widgets};

const OPINION_WIDTH: f32 = 290.0;

pub fn portrait(ui: &mut Ui, view: &View, other: NationId, gallery: &mut Gallery) {
    let (me, nation) = (view.viewer(), view.nation(other));
    ui.horizontal_top(|ui| {
        ui.add(Art::emblem(nation.kind).image(88.0));
        let ruler = &view.house(other).ruler;
        gallery.show(ui, ruler, view.turn(), true, 72.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(translated(view.nation_name(other))).font(theme::heading_font(28.0)));
            ui.horizontal_wrapped(|ui| {
                ui.label(say!("nations-ruled-by", ruler = text::titled(ruler), age = ruler.age(view.turn())));
                for &id in &ruler.traits {
                    ui.weak(format!("· {}", translated(&view.rules().traits[&id].name)))
                        .on_hover_text(text::trait_effect(view.rules(), id));
                }
            });
            let character = match nation.controller {
                Controller::Person => say!("nations-played-by-person"),
                Controller::Computer(_) => view.nation_rules(other).temperament.to_string(),
            };
            ui.label(say!(
                "nations-character",
                character = character,
                edge = view.nation_rules(other).edge.to_string()
            ));
            let others = |nations: &mut dyn Iterator<Item = NationId>, tie: Phrase| {
                let names: Vec<_> =
                    nations.filter(|&it| it != me).map(|it| translated(view.nation_name(it))).collect();
                (!names.is_empty()).then(|| say!(tie, nations = names.join(", ")))
            };
            let ties = [
                others(&mut view.enemies(other), phrase!("nations-enemies")),
                others(&mut view.allies(other), phrase!("nations-allies")),
                others(&mut view.partners(other, Treaty::TradePact), phrase!("nations-partners")),
                others(&mut view.partners(other, Treaty::WaterBoard), phrase!("nations-boards")),
            ];
            let ties: Vec<String> = ties.into_iter().flatten().collect();
            if !ties.is_empty() {
                widgets::note(ui, ties.join(" "));
            }
            for (debt, whose) in [
                (view.debt(me, other), phrase!("nations-you-owe")),
                (view.debt(other, me), phrase!("nations-they-owe")),
            ] {
                if debt != Goods::NONE {
                    widgets::coloured(ui, BAD, say!(whose, debt = debt.to_string()));
                }
            }
        });
    });
}

pub fn opinions(ui: &mut Ui, view: &View, other: NationId) {
    let me = view.viewer();
    ui.set_width(OPINION_WIDTH);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 19.0;
    let opinion = view.opinion(other, me);
    let heading = words::mood(opinion);
    Sides::new().show(
        ui,
        |ui| widgets::title(ui, heading),
        |ui| ui.label(widgets::change(opinion).size(20.0)),
    );
    gauge(ui, opinion);
    let reasons = view.reasons(other, me);
    if reasons.is_empty() {
        widgets::note(ui, say!("opinion-no-reasons"));
    }
    for (reason, points) in reasons {
        line(view.rules(), ui, reason, points);
    }
    ui.add_space(8.0);
    let own = ui.horizontal(|ui| {
        ui.weak(say!("opinion-own"));
        ui.label(widgets::change(view.opinion(me, other)));
    });
    own.response.on_hover_ui(|ui| {
        widgets::note(ui, say!("opinion-own-about"));
        let lines: Vec<_> =
            view.reasons(me, other).into_iter().map(|(why, points)| (why.to_string(), points)).collect();
        widgets::sum(ui, lines.iter().map(|(why, points)| (why.as_str(), *points)), &say!("opinion-in-all"));
    });
}

fn line(rules: &Ruleset, ui: &mut Ui, reason: Reason, points: i32) {
    let text =
        RichText::new(reason.to_string()).size(16.0).color(if reason.is_water() { DELFT } else { INK });
    let (label, figure) = Sides::new().show(ui, |ui| ui.label(text), |ui| ui.label(widgets::change(points)));
    (label | figure).on_hover_text(words::explanation(rules, reason));
}

/// A bar that grows from its middle, to the left for dislike.
fn gauge(ui: &mut Ui, opinion: i32) {
    let (place, _) = ui.allocate_exact_size(vec2(OPINION_WIDTH, 14.0), Sense::hover());
    let rail = place.shrink2(vec2(0.0, 4.0));
    let (middle, end) = (rail.center().x, rail.center().x + opinion as f32 * rail.width() / 200.0);
    ui.painter().rect_filled(rail, 3, PARCHMENT_SHADE);
    let filled = rail.with_min_x(middle.min(end)).with_max_x(middle.max(end));
    ui.painter().rect_filled(filled, 0, if opinion < 0 { BAD } else { GOOD });
    ui.painter().vline(middle, place.y_range(), Stroke::new(1.2, INK));
}
