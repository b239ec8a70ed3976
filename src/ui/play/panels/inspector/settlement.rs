//! A settlement: its people, its growth and its recruits.

use egui::{Button, ProgressBar, Ui};

use super::unit;
use crate::game::{Command, SettlementId, Stagnation, TileWork, UnitKind, Work};
use crate::language::{say, translated};
use crate::text::{Noun, capitalised, count};
use crate::ui::palette::{DELFT_PALE, GOOD, WARNING};
use crate::ui::play::analysis::describe;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

pub fn show(ui: &mut Ui, cx: &mut PanelContext, overview: &Overview, id: SettlementId) {
    let (view, settlement) = (cx.view, &cx.view.settlements()[&id]);
    theme::rule(ui);
    let (kind, homes) = (capitalised(translated(&settlement.level(view.rules()).name)), view.homes(id));
    if settlement.owner != cx.me() {
        ui.label(say!(
            "inspector-town-foreign",
            kind = kind,
            people = count(settlement.people, Noun::Person)
        ));
        return;
    }
    let text = say!("inspector-town-homes", kind = kind, people = settlement.people, homes = homes);
    ui.add(
        ProgressBar::new(settlement.people as f32 / homes as f32)
            .fill(DELFT_PALE)
            .corner_radius(3)
            .text(text),
    );
    let (colour, state) = match view.stagnation(id, overview.food_to_spare) {
        None => (GOOD, say!("inspector-town-grows")),
        Some(Stagnation::UnderWater) => (WARNING, say!("inspector-town-under-water")),
        Some(Stagnation::NoHomes) => (WARNING, say!("inspector-town-no-homes")),
        Some(Stagnation::NoFood) => (WARNING, say!("inspector-town-no-food")),
    };
    widgets::coloured(ui, colour, state);
    if let Some(next) = settlement.next_level(cx.view.rules()) {
        let about = describe::level(cx.view.rules(), settlement.level + 1);
        cx.plan_button(
            ui,
            &capitalised(translated(&next.name)),
            &about,
            &[Work::Tile(TileWork::City, settlement.pos)],
        );
        if settlement.people < next.people_needed {
            widgets::note(
                ui,
                say!(
                    "inspector-town-next-level",
                    level = translated(&next.name),
                    people = next.people_needed
                ),
            );
        }
    }
    let cost = view.unit_cost(cx.me());
    for (kind, about) in
        [(UnitKind::Worker, say!("inspector-town-worker")), (UnitKind::Farmer, say!("inspector-town-farmer"))]
    {
        ui.horizontal(|ui| {
            let button = Button::new((
                unit::icon(kind).image(20.0),
                say!("inspector-town-recruit", unit = kind.to_string().to_lowercase()),
            ));
            let about = say!(
                "inspector-town-recruit-hint",
                about = about,
                people = cx.view.rules().units.people,
                money = cx.view.rules().upkeep.unit
            );
            cx.button(ui, button, Command::Recruit { settlement: id, kind }).on_hover_text(about);
            widgets::cost(ui, cost, cx.store());
        });
    }
}
