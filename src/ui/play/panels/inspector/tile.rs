//! A tile: its ground, its yield, what stands on it and who is there.

use egui::{Button, Ui};

use super::{header, settlement, unit};
use crate::game::{Building, Command, Mill, Orders, Sight, TileWork, View, Work};
use crate::grid::{Dir, Pos};
use crate::language::{say, translated};
use crate::mapgen::{Resource, Site};
use crate::text::{self, Noun, count, direction, metres, resource_name};
use crate::ui::palette::{BAD, WARNING};
use crate::ui::play::analysis::describe;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{PanelContext, Request, Selection};
use crate::ui::theme;
use crate::ui::widgets::{self};

pub fn show(ui: &mut Ui, cx: &mut PanelContext, overview: &Overview, tile: Pos) {
    let (view, plot) = (cx.view, cx.view.plot(tile));
    header(ui, cx, &describe::tile_name(view, tile));
    facts(ui, view, tile);
    if let Some(watch) = view.watch() {
        if let Some((id, _)) = view.settlement_at(tile).filter(|(_, town)| town.owner == cx.me()) {
            crate::ui::play::panels::watch::settlement(ui, cx, watch, id);
        }
        return;
    }
    let account = view.tile_yield(tile);
    let row = ui.horizontal(|ui| {
        ui.label(if plot.claim.is_some() {
            say!("inspector-tile-yields")
        } else {
            say!("inspector-tile-would-yield")
        });
        widgets::changes(ui, account.total());
    });
    row.response.on_hover_ui(|ui| {
        widgets::account(ui, view.rules(), &account);
        widgets::note(ui, say!("inspector-tile-yield-hint"));
    });
    if let Some((id, _)) = view.settlement_at(tile) {
        settlement::show(ui, cx, overview, id);
        crate::ui::play::pages::war::town_panel(ui, cx, id);
    } else if let Some(building) = plot.building.filter(|_| plot.owner() == Some(cx.me())) {
        theme::rule(ui);
        show_building(ui, cx, tile, building);
    } else if view.has_find(cx.me(), tile) {
        send_button(ui, cx, tile);
    }
    super::plans(ui, cx, overview, crate::ui::map::Spot::Tile(tile));
    let here: Vec<_> = view.units_of(cx.me()).filter(|(_, unit)| unit.pos == tile).collect();
    if !here.is_empty() {
        theme::rule(ui);
        ui.horizontal_wrapped(|ui| {
            for (id, unit) in here {
                let button = Button::new((unit::icon(unit.kind).image(20.0), unit.kind.to_string()));
                if ui.add(button).on_hover_text(unit::doing(view, unit)).clicked() {
                    cx.ask(Request::Select(Selection::Unit(id)));
                }
            }
        });
    }
}

pub fn facts(ui: &mut Ui, view: &View, tile: Pos) {
    if let Some(change) = describe::land_change(view, tile) {
        widgets::note(ui, change);
    }
    let plot = view.plot(tile);
    widgets::coloured(ui, crate::ui::palette::INK, describe::ground(plot));
    let find = match (plot.site, plot.resource) {
        (Some(Site::Village | Site::Capital), _) => Some(say!("inspector-tile-village")),
        (Some(Site::Ruin), _) => Some(say!("inspector-tile-ruin")),
        (Some(Site::Lighthouse), _) => Some(say!("inspector-tile-lighthouse")),
        (_, Some(Resource::Starfish)) => Some(say!("inspector-tile-starfish")),
        (_, resource) => resource.map(|resource| format!("{}.", resource_name(resource))),
    };
    let owner = plot
        .owner()
        .filter(|&owner| owner != view.viewer())
        .map(|owner| say!("inspector-tile-owner", nation = translated(view.nation_name(owner))));
    let notes = [
        find,
        owner,
        describe::named_water(view, tile),
        (plot.sunk_cm > 0).then(|| say!("inspector-tile-sunk", cm = plot.sunk_cm)),
        (plot.salt_turns > 0)
            .then(|| say!("inspector-tile-salt", turns = count(plot.salt_turns, Noun::Turn))),
        (plot.silt_turns > 0)
            .then(|| say!("inspector-tile-silt", turns = count(plot.silt_turns, Noun::Turn))),
        (view.sight(tile) == Sight::Remembered).then(|| say!("inspector-tile-remembered")),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    if !notes.is_empty() {
        widgets::note(ui, notes.join(" "));
    }
}

/// Sends the nearest unit that is not on an errand already.
fn send_button(ui: &mut Ui, cx: &mut PanelContext, to: Pos) {
    let view = cx.view;
    if let Some((_, sent)) = view.units_of(cx.me()).find(|(_, unit)| unit.orders == Orders::GoTo(to)) {
        widgets::note(ui, say!("inspector-tile-unit-sent", unit = sent.kind.to_string().to_lowercase()));
        return;
    }
    let nearest = view.units_of(cx.me()).min_by_key(|(_, unit)| {
        let cost = view.routes(unit).cost_to(to);
        (cost.is_none(), matches!(unit.orders, Orders::GoTo(_)), cost)
    });
    if let Some((unit, nearest)) = nearest {
        let label = say!("inspector-tile-send", unit = nearest.kind.to_string().to_lowercase());
        cx.button(ui, Button::new((unit::icon(nearest.kind).image(20.0), label)), Command::Move { unit, to });
    }
}

fn show_building(ui: &mut Ui, cx: &mut PanelContext, tile: Pos, building: Building) {
    let (view, plot) = (cx.view, cx.view.plot(tile));
    match building {
        Building::Farm(farm) => {
            if farm.sodden_turns > 0 {
                let left = cx.view.rules().damage.farm_sodden_turns.saturating_sub(farm.sodden_turns);
                widgets::coloured(ui, BAD, say!("inspector-tile-sodden", turns = count(left, Noun::Turn)));
            } else if farm.ruined_turns > 0 {
                widgets::coloured(
                    ui,
                    WARNING,
                    say!("inspector-tile-ruined", turns = count(farm.ruined_turns, Noun::Turn)),
                );
            }
        }
        Building::Mill(mill) => show_mill(ui, cx, tile, mill),
        Building::Structure(structure) => {
            let rules = view.rules();
            widgets::note(ui, text::work_effect(rules, structure.kind));
            if let Some(price) = text::work_price(rules, structure.kind) {
                widgets::coloured(ui, WARNING, price);
            }
            match plot.working_structure(rules) {
                Some(row) if row.lake_turns > 0 => {
                    let left = count(row.lake_turns.saturating_sub(structure.worked_turns), Noun::Turn);
                    widgets::coloured(ui, WARNING, say!("inspector-tile-dug-out", left = left));
                }
                None if !structure.wrecked => drop(widgets::coloured(ui, BAD, say!("inspector-tile-idle"))),
                _ => {}
            }
        }
        Building::Port(_) => {
            if !cx.view.has_waterway(tile) {
                widgets::coloured(ui, BAD, say!("inspector-tile-stranded"));
            }
        }
    }
    if plot.is_wrecked() {
        widgets::coloured(ui, BAD, say!("inspector-tile-wrecked"));
        cx.plan_button(
            ui,
            &say!("inspector-tile-mend"),
            &say!("inspector-tile-mend-about"),
            &[Work::Tile(TileWork::Mend, tile)],
        );
    }
    let is_invented =
        |work: &Work| view.rules().work(work.id()).invention.is_none_or(|it| view.has_invention(cx.me(), it));
    for work in view.upgrades_at(tile).filter(is_invented).collect::<Vec<_>>() {
        cx.plan_button(
            ui,
            translated(view.work_name(work)),
            &text::work_effect(view.rules(), work.id()),
            &[work],
        );
    }
    cx.plan_button(
        ui,
        &say!("inspector-tile-demolish"),
        &say!("inspector-tile-demolish-about"),
        &[Work::Tile(TileWork::Demolish, tile)],
    );
}

fn show_mill(ui: &mut Ui, cx: &mut PanelContext, tile: Pos, mill: Mill) {
    let view = cx.view;
    let (colour, verdict) = describe::mill_work(cx.view.rules(), view.land(), tile, mill);
    widgets::coloured(ui, colour, verdict);
    let power = match view.outlook().ice {
        true => say!("inspector-mill-frozen"),
        false => say!("inspector-mill-power", cm = view.mill_power(tile, mill)),
    };
    let sum = say!(
        "inspector-mill-sum",
        cm = view.land().pump_tile_cm(view.rules(), tile, mill.kind),
        percent = view.outlook().wind_percent,
        lift = metres(view.land().lift_cm(view.rules(), tile, mill.kind))
    );
    widgets::note(ui, power).on_hover_text(sum);
    ui.horizontal(|ui| {
        ui.label(say!("inspector-mill-outlet"));
        for (outlet, arrow) in Dir::ALL.into_iter().zip(["▲", "▶", "▼", "◀"]) {
            let button = Button::new(arrow).selected(outlet == mill.outlet);
            cx.button(ui, button, Command::AimMill { mill: tile, outlet })
                .on_hover_text(say!("inspector-mill-side", side = direction(outlet)));
        }
    });
}
