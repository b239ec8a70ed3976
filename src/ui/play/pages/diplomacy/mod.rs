//! The nations page: who has been met, what they think, and the treaties and deals to be had with them.

pub mod deal;
mod nation;
mod treaties;
pub mod water;
mod words;

use egui::{Atom, Button, RichText, ScrollArea, Ui, vec2};

use super::court::portrait::Gallery;
use crate::game::{NationId, View};
use crate::language::{say, translated};
use crate::text::{Noun, count};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::palette::{BAD, BRICK, INK_SOFT};
use crate::ui::play::context::{Page, PanelContext};
use crate::ui::settings::Action;
use crate::ui::widgets;

const LIST_WIDTH: f32 = 220.0;
/// The page keeps its height, so that the list stays under the pointer whoever is chosen.
const PAGE_HEIGHT: f32 = 610.0;

#[derive(Default)]
pub struct DiplomacyPage {
    draft: deal::Draft,
    gallery: Gallery,
}

impl Page for DiplomacyPage {
    fn action(&self) -> Action {
        Action::Nations
    }

    fn icon(&self) -> Art {
        Art::Treaty
    }

    fn is_needed(&self, view: &View) -> bool {
        view.scenario().is_none() && view.nation_ids().count() > 1
    }

    fn wants_attention(&self, view: &View) -> bool {
        view.offers().iter().any(|offer| offer.to == view.viewer()) || water::is_pending(view)
    }

    fn always(&mut self, _: &mut Ui, cx: &mut PanelContext, _: &Camera, marks: &mut Vec<Mark>) {
        if !cx.is_chart {
            marks.extend(water::marks(cx.view));
        }
    }

    fn width(&self) -> f32 {
        1100.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let Some(other) = self.draft.partner(ui, cx.view) else {
            ui.label(say!("nations-none-met"));
            return;
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(LIST_WIDTH);
                ui.set_min_height(PAGE_HEIGHT);
                let list = ScrollArea::vertical().id_salt("nations").max_height(PAGE_HEIGHT);
                list.min_scrolled_height(PAGE_HEIGHT).show(ui, |ui| self.list(ui, cx.view, other));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                nation::portrait(ui, cx.view, other, &mut self.gallery);
                deal::pending(ui, cx, |offer| offer.from == other);
                water::show(ui, cx, other);
                ui.separator();
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| nation::opinions(ui, cx.view, other));
                    ui.add_space(14.0);
                    ui.vertical(|ui| treaties::show(ui, cx, other));
                });
                ui.separator();
                self.draft.compose(ui, cx, other);
                deal::pending(ui, cx, |offer| offer.to == other);
            });
        });
    }
}

impl DiplomacyPage {
    fn list(&mut self, ui: &mut Ui, view: &View, chosen: NationId) {
        let me = view.viewer();
        for other in view.acquaintances(me) {
            let kind = view.nation(other).kind;
            let (standing, colour) = match view.offers().iter().any(|offer| offer.from == other) {
                true => (say!("nations-awaits-answer"), BRICK),
                false => (words::standing(view, other), if view.at_war(me, other) { BAD } else { INK_SOFT }),
            };
            let mut label = egui::text::LayoutJob::default();
            for part in [
                RichText::new(format!("{}\n", translated(view.nation_name(other)))),
                RichText::new(standing).small().color(colour),
            ] {
                part.append_to(&mut label, ui.style(), egui::FontSelection::Default, egui::Align::Center);
            }
            let parts = (
                Art::emblem(kind).image(34.0),
                label,
                Atom::grow(),
                widgets::change(view.opinion(other, me)),
            );
            let button =
                Button::new(parts).selected(other == chosen).min_size(vec2(ui.available_width(), 46.0));
            if ui.add(button).clicked() {
                self.draft.choose(other);
            }
        }
        let is_stranger =
            |&other: &NationId| other != me && !view.has_met(me, other) && view.nation(other).is_playing();
        match view.nation_ids().filter(is_stranger).count() {
            0 => {}
            strangers => {
                drop(widgets::note(ui, say!("nations-not-met", nations = count(strangers, Noun::Nation))))
            }
        }
    }
}
