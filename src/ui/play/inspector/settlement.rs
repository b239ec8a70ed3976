//! A settlement: its people, its growth and its recruits.

use egui::{Button, ProgressBar, Ui};

use super::unit;
use crate::game::{Command, RULES, SettlementId, Stagnation, TileWork, UnitKind, Work};
use crate::ui::palette::{DELFT_PALE, GOOD, WARNING};
use crate::ui::play::describe;
use crate::ui::play::desk::Desk;
use crate::ui::play::survey::Survey;
use crate::ui::{theme, widgets};

pub fn show(ui: &mut Ui, desk: &mut Desk, survey: &Survey, id: SettlementId) {
    let (view, settlement) = (desk.view, &desk.view.settlements()[&id]);
    theme::rule(ui);
    let (kind, homes) = (widgets::capitalised(&settlement.rules().name), view.homes(id));
    if settlement.owner != desk.me() {
        ui.label(format!("{kind} of {}", widgets::count(settlement.people, "person")));
        return;
    }
    let text = format!("{kind}: {} people in {homes} homes", settlement.people);
    ui.add(
        ProgressBar::new(settlement.people as f32 / homes as f32)
            .fill(DELFT_PALE)
            .corner_radius(3)
            .text(text),
    );
    let (colour, state) = match view.stagnation(id, survey.food_to_spare) {
        None => (GOOD, "It is growing."),
        Some(Stagnation::UnderWater) => (WARNING, "It stands in water, and cannot grow."),
        Some(Stagnation::NoHomes) => (WARNING, "It needs more homes to grow."),
        Some(Stagnation::NoFood) => (WARNING, "It needs more farms to grow."),
    };
    widgets::coloured(ui, colour, state);
    if let Some(next) = settlement.next_level() {
        let about = describe::level(settlement.level + 1);
        desk.plan_button(
            ui,
            &widgets::capitalised(&next.name),
            &about,
            &[Work::Tile(TileWork::City, settlement.pos)],
        );
        if settlement.people < next.people_needed {
            widgets::note(ui, format!("It can become a {} at {} people.", next.name, next.people_needed));
        }
    }
    let cost = view.unit_cost(desk.me());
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
                RULES.units.people, RULES.upkeep.unit
            );
            desk.button(ui, button, Command::Recruit { settlement: id, kind }).on_hover_text(about);
            widgets::cost(ui, cost, desk.store());
        });
    }
}
