//! War's part of a settlement's panel: its defenders, its siege, its gates and its drill ground.

use egui::{Button, Ui, vec2};

use super::{figure, inspect, siege};
use crate::game::{RegimentKind, SettlementId, WarCommand};
use crate::text::{Noun, count};
use crate::ui::art::Art;
use crate::ui::play::context::{Army, PanelContext, Request, Selection};
use crate::ui::{theme, widgets};

pub fn town_panel(ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
    let (view, town) = (cx.view, &cx.view.settlements()[&province]);
    if view.acquaintances(cx.me()).next().is_none() {
        return;
    }
    theme::rule(ui);
    let defenders =
        Button::new((Art::Army.image(20.0), egui::RichText::new(inspect::defenders(view, province)).small()))
            .wrap();
    let battle = &view.rules().war.battle;
    let about = format!(
        "Burghers fight as militia: {} bands, and one more for every {} people. Walls grow with the town, and call for a siege.",
        battle.min_burghers, battle.people_per_burghers
    );
    let response = ui.add_enabled(view.garrison(province).next().is_some(), defenders);
    if response
        .on_hover_text(format!("Click to select the garrison. {about}"))
        .on_disabled_hover_text(about)
        .clicked()
    {
        cx.ask(Request::Select(Selection::Army(Army::whole(town.owner, town.pos))));
    }
    siege::facts(ui, view, province);
    if town.owner == cx.me() {
        drill_ground(ui, cx, province);
        gates(ui, cx, province);
    }
}

fn drill_ground(ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
    let view = cx.view;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding = vec2(5.0, 4.0);
        ui.label("Raise ");
        for kind in RegimentKind::ALL {
            let store = cx.store();
            let about = |ui: &mut Ui| {
                let rules = view.rules().regiment(kind);
                widgets::title(ui, kind.to_string());
                widgets::cost(ui, view.regiment_cost(province, kind), store);
                ui.label(format!("{} people, and {} money a turn.", rules.people, rules.upkeep));
                figure::facts(view.rules(), ui, kind);
            };
            let raise = WarCommand::Raise { province, kind }.into();
            cx.button(ui, Button::new(figure::art(kind).image(32.0)), raise)
                .on_hover_ui(about)
                .on_disabled_hover_ui(about);
        }
    });
}

pub fn gates(ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
    let (label, command, about) = match cx.view.is_inundated(province) {
        true => (
            "Shut gates",
            WarCommand::EndInundation(province),
            "Sets the gates as they were, so that the mills can dry the land.".into(),
        ),
        false => (
            "Inundate",
            WarCommand::Inundate(province),
            format!(
                "Opens {}. The water comes after this turn's battles, and drowns farms. Knee-deep land stops cannon \
                 and boats, bogs the rest and ends a siege, until it freezes.",
                count(cx.view.flood_gates(province).len(), Noun::Gate)
            ),
        ),
    };
    cx.button(ui, Button::new((Art::Sluice.image(18.0), label)), command.into()).on_hover_text(about);
}
