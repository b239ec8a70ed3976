//! A settlement: its people, its growth and its recruits.

use egui::{Button, ProgressBar, Ui};

use super::unit;
use crate::game::{Command, SettlementId, Stagnation, TileWork, UnitKind, Work};
use crate::text::{Noun, capitalised, count};
use crate::ui::palette::{DELFT_PALE, GOOD, WARNING};
use crate::ui::play::analysis::describe;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

pub fn show(ui: &mut Ui, cx: &mut PanelContext, overview: &Overview, id: SettlementId) {
    let (view, settlement) = (cx.view, &cx.view.settlements()[&id]);
    theme::rule(ui);
    let (kind, homes) = (capitalised(&settlement.level(cx.view.rules()).name), view.homes(id));
    if settlement.owner != cx.me() {
        ui.label(format!("{kind} of {}", count(settlement.people, Noun::Person)));
        return;
    }
    let text = format!("{kind}: {} people in {homes} homes", settlement.people);
    ui.add(
        ProgressBar::new(settlement.people as f32 / homes as f32)
            .fill(DELFT_PALE)
            .corner_radius(3)
            .text(text),
    );
    let (colour, state) = match view.stagnation(id, overview.food_to_spare) {
        None => (GOOD, "It is growing."),
        Some(Stagnation::UnderWater) => (WARNING, "It stands in water, and cannot grow."),
        Some(Stagnation::NoHomes) => (WARNING, "It needs more homes: a polder, or its next level."),
        Some(Stagnation::NoFood) => (WARNING, "It needs more farms to grow."),
    };
    widgets::coloured(ui, colour, state);
    if let Some(next) = settlement.next_level(cx.view.rules()) {
        let about = describe::level(cx.view.rules(), settlement.level + 1);
        cx.plan_button(ui, &capitalised(&next.name), &about, &[Work::Tile(TileWork::City, settlement.pos)]);
        if settlement.people < next.people_needed {
            widgets::note(ui, format!("It can become a {} at {} people.", next.name, next.people_needed));
        }
    }
    let cost = view.unit_cost(cx.me());
    for (kind, about) in
        [(UnitKind::Worker, "Builds everything but farms."), (UnitKind::Farmer, "Builds farms.")]
    {
        ui.horizontal(|ui| {
            let button = Button::new((
                unit::icon(kind).image(20.0),
                format!("New {}", kind.to_string().to_lowercase()),
            ));
            let about = format!(
                "{about} Takes {} people, and {} money a turn.",
                cx.view.rules().units.people,
                cx.view.rules().upkeep.unit
            );
            cx.button(ui, button, Command::Recruit { settlement: id, kind }).on_hover_text(about);
            widgets::cost(ui, cost, cx.store());
        });
    }
}
