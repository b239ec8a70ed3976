//! War's part of a settlement's panel: its defenders, its siege, its gates and its drill ground.

use egui::{Button, Ui, vec2};

use super::{figure, inspect, siege};
use crate::game::{RegimentKind, SettlementId, WarCommand};
use crate::language::say;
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
    let about = say!("defence-about", bands = battle.min_burghers, people = battle.people_per_burghers);
    let response = ui.add_enabled(view.garrison(province).next().is_some(), defenders);
    if response
        .on_hover_text(format!("{} {about}", say!("defence-select")))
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
        ui.label(say!("defence-raise") + " ");
        for kind in RegimentKind::ALL {
            let store = cx.store();
            let about = |ui: &mut Ui| {
                let rules = view.rules().regiment(kind);
                widgets::title(ui, kind.to_string());
                widgets::cost(ui, view.regiment_cost(province, kind), store);
                ui.label(say!("defence-raise-cost", people = rules.people, money = rules.upkeep));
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
            say!("defence-shut-gates"),
            WarCommand::EndInundation(province),
            say!("defence-shut-gates-about"),
        ),
        false => (
            say!("defence-inundate"),
            WarCommand::Inundate(province),
            say!("defence-inundate-about", gates = count(cx.view.flood_gates(province).len(), Noun::Gate)),
        ),
    };
    cx.button(ui, Button::new((Art::Sluice.image(18.0), label)), command.into()).on_hover_text(about);
}
