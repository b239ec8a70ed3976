//! The army page: the nation's forces, what is known of the others', and the sieges. Each line leads to its place.

use std::collections::BTreeSet;

use egui::{Button, Grid, RichText, Ui};

use super::{army, figure, siege, town};
use crate::game::{Battle, NationId, RegimentKind, Side, Victory, View, WorkId};
use crate::grid::Pos;
use crate::language::{say, translated};
use crate::text::{self, Noun, capitalised, count};
use crate::ui::art::Art;
use crate::ui::map::Spot;
use crate::ui::palette::BAD;
use crate::ui::play::context::{Army, PanelContext, Request, Selection};
use crate::ui::{theme, widgets};

/// Returns a battle that the player wants to watch again.
pub fn show<'a>(ui: &mut Ui, cx: &mut PanelContext<'a>) -> Option<&'a Battle> {
    let (view, me) = (cx.view, cx.me());
    totals(ui, view);
    widgets::note(ui, say!("army-page-about"));
    theme::rule(ui);
    widgets::title(ui, say!("army-page-own"));
    let towns = view.settlements_of(me).map(|(_, town)| town.pos);
    let camps = view.armies().into_keys().filter(|it| it.1 == me).map(|it| it.0);
    table("own").show(ui, |ui| towns.chain(camps).for_each(|at| line(ui, cx, me, at)));
    let foreign: BTreeSet<(NationId, Pos)> = view
        .regiments()
        .filter(|(_, it)| it.owner != me)
        .filter_map(|(_, it)| Some((it.owner, view.position(it)?)))
        .collect();
    theme::rule(ui);
    widgets::title(ui, say!("army-page-foreign"));
    if foreign.is_empty() {
        let tiles = view.rules().war.army.scouting;
        widgets::note(ui, say!("army-page-no-foreign", tiles = tiles));
    }
    table("foreign").show(ui, |ui| foreign.into_iter().for_each(|(owner, at)| line(ui, cx, owner, at)));
    last_battles(ui, view)
}

fn table(name: &str) -> Grid {
    Grid::new(name).striped(true).spacing([18.0, 4.0]).min_col_width(150.0)
}

fn line(ui: &mut Ui, cx: &mut PanelContext, owner: NationId, at: Pos) {
    let (view, army) = (cx.view, Army::whole(owner, at));
    let (town, first) =
        (view.settlement_at(at), army.regiments(view).max_by_key(|it| it.1.destination().is_some()));
    let name = town
        .map_or(say!("army-page-army", place = text::whereabouts(view, at)), |(_, town)| town.name.clone());
    let button = Button::new((Art::emblem(view.nation(owner).kind).image(22.0), name));
    if ui.add(button).on_hover_text(say!("army-page-select")).clicked() {
        let selection = if town.is_some() { Selection::Tile(at) } else { Selection::Army(army) };
        cx.requests.extend([Request::ClosePage, Request::LookAt(Spot::Tile(at)), Request::Select(selection)]);
    }
    ui.label(capitalised(figure::roll_call(army.regiments(view).map(|it| it.1.kind))));
    let is_near = |&(id, _): &_| view.settlements()[&id].pos.distance_squared(at) <= 1;
    match (view.sieges().find(is_near), first.filter(|it| it.1.destination().is_some())) {
        (_, Some((_, regiment, _))) => ui.label(army::duty_words(view, regiment).2),
        (Some((id, _)), _) => ui.colored_label(BAD, siege::headline(view, id)),
        _ => ui.label(""),
    };
    town.filter(|_| owner == cx.me()).into_iter().for_each(|(id, _)| town::gates(ui, cx, id));
    ui.end_row();
}

fn totals(ui: &mut Ui, view: &View) {
    let me = view.viewer();
    let army = || view.regiments_of(me).map(|it| it.1);
    ui.horizontal(|ui| {
        let soldiers: i32 = army().map(|regiment| regiment.people(view.rules())).sum();
        ui.label(say!(
            "army-page-strength",
            regiments = count(army().count(), Noun::Regiment),
            people = count(soldiers, Noun::Person)
        ))
        .on_hover_text(capitalised(figure::roll_call(army().map(|it| it.kind))));
        ui.separator();
        ui.label(say!("army-page-pay", money = view.army_pay(me))).on_hover_ui(|ui| {
            let pay = |kind: RegimentKind| {
                -(army().filter(|it| it.kind == kind).count() as i32) * view.rules().regiment(kind).upkeep
            };
            let lines = RegimentKind::ALL.map(|kind| (kind.to_string(), pay(kind)));
            let bent = -view.army_pay(me) - lines.iter().map(|line| line.1).sum::<i32>();
            widgets::sum(
                ui,
                lines.into_iter().chain([(say!("army-page-leaders"), bent)]),
                &say!("army-page-money"),
            );
            widgets::note(ui, say!("army-page-unpaid", loss = view.rules().war.army.desertion));
        });
        ui.separator();
        ui.label(say!("army-page-ships", regiments = count(view.ship_room(me), Noun::Regiment)))
            .on_hover_text(say!(
                "army-page-ships-about",
                port = view.rules().work(WorkId::PORT).ship_room,
                harbour = view
                    .rules()
                    .upgrades_of(WorkId::PORT)
                    .next()
                    .map_or(0, |id| view.rules().work(id).ship_room)
            ));
        if let Some((held, needed)) = view.progress(me, Victory::Conquest) {
            ui.separator();
            ui.label(say!("army-page-capitals", held = held, needed = needed))
                .on_hover_text(say!("army-page-capitals-about"));
        }
        ui.separator();
        let enemies: Vec<&str> = view.enemies(me).map(|enemy| translated(view.nation_name(enemy))).collect();
        match enemies.is_empty() {
            true => ui.label(say!("nations-at-peace")),
            false => ui.add(
                egui::Label::new(
                    RichText::new(say!("army-page-at-war", nations = enemies.join(", "))).color(BAD),
                )
                .truncate(),
            ),
        };
    });
}

fn last_battles<'a>(ui: &mut Ui, view: &'a View) -> Option<&'a Battle> {
    let mut replay = None;
    for battle in view.battles_fought() {
        let has_won = battle.winner().map(|side: Side| battle.nation_of(side)) == Some(view.viewer());
        let label = match has_won {
            true => say!("army-page-watch-victory", town = &battle.town),
            false => say!("army-page-watch-defeat", town = &battle.town),
        };
        if ui.add(Button::new((Art::Army.image(18.0), label))).clicked() {
            replay = Some(battle);
        }
    }
    replay
}
