//! The inventions on offer, and those that are known.

use egui::{Button, RichText, Ui};

use crate::game::{Command, Goods, GrowthCommand, InventionId, WorkId};
use crate::language::{say, translated};
use crate::text;
use crate::ui::art::Art;
use crate::ui::palette::{GOOD, INK, INK_SOFT, WARNING};
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

/// A card for each invention on offer.
pub fn choice(ui: &mut Ui, cx: &mut PanelContext) {
    let choice = &cx.view.own().growth.choice;
    ui.columns(choice.len(), |columns| {
        for (ui, &id) in columns.iter_mut().zip(choice) {
            widgets::tablet(ui, |ui| drop(ui.vertical(|ui| card(ui, cx, id))));
        }
    });
}

fn card(ui: &mut Ui, cx: &mut PanelContext, id: InventionId) {
    let (view, rules) = (cx.view, cx.view.rules());
    let row = &rules.inventions[&id];
    ui.set_min_height(330.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.vertical_centered(|ui| {
        ui.add_sized([70.0, 62.0], Art::of_invention(rules, id).image(62.0));
        cx.button(ui, theme::primary_button(translated(&row.name)), Command::Growth(GrowthCommand::Pick(id)));
        ui.label(RichText::new(translated(&row.about)).small().color(INK_SOFT));
    });
    rules.works_of(id).for_each(|work| new_work(ui, cx, work));
    for rule in text::invention_rules(rules, id) {
        widgets::coloured(ui, INK, rule);
    }
    let now = view.invention_yield(cx.me(), id);
    if now != Goods::NONE {
        widgets::coloured(ui, GOOD, say!("inventions-yield-now", now = now.to_string()));
    }
}

fn new_work(ui: &mut Ui, cx: &PanelContext, work: WorkId) {
    let (view, rules) = (cx.view, cx.view.rules());
    ui.horizontal_wrapped(|ui| {
        widgets::title(ui, translated(&rules.work(work).name));
        widgets::cost(ui, rules.work(work).cost, cx.store());
    });
    widgets::coloured(
        ui,
        INK,
        format!("{} {}", text::work_site(rules, work), text::work_effect(rules, work)),
    );
    if let Some(price) = text::work_price(rules, work) {
        widgets::coloured(ui, WARNING, price);
    }
    let gains = view.sites_for(cx.me(), work).map(|tile| view.gain_of(work, tile));
    if let Some(best) = gains
        .max_by_key(|&gain| view.usual_worth(gain))
        .map(Goods::at_least_none)
        .filter(|&it| it != Goods::NONE)
    {
        widgets::coloured(ui, GOOD, say!("inventions-yield-best", best = best.to_string()));
    }
}

/// What the nation knows, and the button that buys more.
pub fn known(ui: &mut Ui, cx: &mut PanelContext) {
    let (view, me, rules) = (cx.view, cx.me(), cx.view.rules());
    theme::heading(ui, say!("inventions-title"));
    widgets::note(ui, say!("inventions-about"));
    ui.horizontal(|ui| {
        let button = Button::new((Art::Invention.image(22.0), say!("inventions-commission")));
        cx.button(ui, button, Command::Growth(GrowthCommand::Commission))
            .on_hover_text(say!("inventions-commission-about"));
        widgets::cost(ui, view.commission_cost(me), cx.store());
    });
    ui.horizontal_wrapped(|ui| {
        for id in view.inventions(me) {
            let name = (Art::of_invention(rules, id).image(22.0), translated(&rules.inventions[&id].name));
            ui.add(Button::new(name).sense(egui::Sense::hover()))
                .on_hover_text(text::invention_effect(rules, id));
        }
    });
}
