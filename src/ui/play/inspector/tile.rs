//! A tile: its ground, its yield, what stands on it and who is there.

use egui::{Button, Ui};

use super::{header, settlement, unit};
use crate::game::scale::metres;
use crate::game::{
    Building, Command, Goods, Mill, Orders, RULES, Sight, TileWork, View, Work, resource_name,
};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Resource, Site};
use crate::ui::palette::{BAD, WARNING};
use crate::ui::play::describe;
use crate::ui::play::desk::{Desk, Request, Selection};
use crate::ui::play::survey::Survey;
use crate::ui::theme;
use crate::ui::widgets::{self, count};

pub fn show(ui: &mut Ui, desk: &mut Desk, survey: &Survey, tile: Pos) {
    let (view, plot) = (desk.view, desk.view.plot(tile));
    header(ui, desk, &describe::tile_name(view, tile));
    facts(ui, view, tile);
    let account = view.tile_yield(tile);
    let row = ui.horizontal(|ui| {
        ui.label(if plot.claim.is_some() { "Yields" } else { "Would yield" });
        widgets::changes(ui, account.total());
    });
    row.response.on_hover_ui(|ui| {
        widgets::account(ui, &account);
        widgets::note(ui, "In an average season, inside a nation's borders.");
    });
    if let Some((id, _)) = view.settlement_at(tile) {
        settlement::show(ui, desk, survey, id);
        crate::ui::play::war::garrison(ui, desk, id);
    } else if let Some(building) = plot.building.filter(|_| plot.owner() == Some(desk.me())) {
        theme::rule(ui);
        show_building(ui, desk, tile, building);
    } else if view.has_find(desk.me(), tile) {
        send_button(ui, desk, tile);
    }
    for &plan in view.own().plans.iter().filter(|plan| matches!(plan, Work::Tile(_, at) if *at == tile)) {
        let wait =
            view.plan_waits_for(desk.me(), plan).map_or(String::new(), |refusal| format!(" {refusal}"));
        widgets::note(ui, format!("Planned: {}.{wait}", plan.to_string().to_lowercase()));
    }
    let here: Vec<_> = view.units_of(desk.me()).filter(|(_, unit)| unit.pos == tile).collect();
    if !here.is_empty() {
        theme::rule(ui);
        ui.horizontal_wrapped(|ui| {
            for (id, unit) in here {
                let button = Button::new((unit::icon(unit.kind).image(20.0), unit.kind.to_string()));
                if ui.add(button).on_hover_text(unit::doing(view, unit)).clicked() {
                    desk.ask(Request::Select(Selection::Unit(id)));
                }
            }
        });
    }
}

pub fn facts(ui: &mut Ui, view: &View, tile: Pos) {
    let plot = view.plot(tile);
    widgets::coloured(ui, crate::ui::palette::INK, describe::ground(plot));
    let find = match (plot.site, plot.resource) {
        (Some(Site::Village | Site::Capital), _) => Some("It joins the first nation to reach it.".into()),
        (Some(Site::Ruin), _) => Some("Who knows what a unit would find here?".into()),
        (Some(Site::Lighthouse), _) => Some("Reaching it reveals the sea, and helps your ports.".into()),
        (_, Some(Resource::Starfish)) => Some("Starfish: money for the first unit to get here.".into()),
        (_, resource) => resource.map(|resource| format!("{}.", resource_name(resource))),
    };
    let owner = plot
        .owner()
        .filter(|&owner| owner != view.viewer())
        .map(|owner| format!("Land of {}.", view.nation(owner).kind));
    let notes = [
        find,
        owner,
        (plot.sunk_cm > 0).then(|| format!("The drained peat has sunk {} cm.", plot.sunk_cm)),
        (plot.salt_turns > 0).then(|| format!("Salt for {} more.", count(plot.salt_turns, "turn"))),
        (plot.silt_turns > 0).then(|| format!("Rich silt for {} more.", count(plot.silt_turns, "turn"))),
        (view.sight(tile) == Sight::Remembered).then(|| "As last seen.".into()),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    if !notes.is_empty() {
        widgets::note(ui, notes.join(" "));
    }
}

/// Sends the nearest unit that is not on an errand already.
fn send_button(ui: &mut Ui, desk: &mut Desk, to: Pos) {
    let view = desk.view;
    if let Some((_, sent)) = view.units_of(desk.me()).find(|(_, unit)| unit.orders == Orders::GoTo(to)) {
        widgets::note(ui, format!("A {} is on its way.", sent.kind.to_string().to_lowercase()));
        return;
    }
    let nearest = view.units_of(desk.me()).min_by_key(|(_, unit)| {
        let cost = view.routes(unit).cost_to(to);
        (cost.is_none(), matches!(unit.orders, Orders::GoTo(_)), cost)
    });
    if let Some((unit, nearest)) = nearest {
        let label = format!("Send the nearest {}", nearest.kind.to_string().to_lowercase());
        desk.button(
            ui,
            Button::new((unit::icon(nearest.kind).image(20.0), label)),
            Command::Move { unit, to },
        );
    }
}

fn show_building(ui: &mut Ui, desk: &mut Desk, tile: Pos, building: Building) {
    let (yields, plot) = (&RULES.yields, desk.view.plot(tile));
    let adds = |goods: Goods| format!("Adds {goods} a turn.");
    let (upgrade, about, is_done) = match building {
        Building::Farm(farm) => {
            if farm.sodden_turns > 0 {
                let left = RULES.damage.farm_sodden_turns.saturating_sub(farm.sodden_turns);
                widgets::coloured(
                    ui,
                    BAD,
                    format!("It will be lost in {} unless it is drained.", count(left, "turn")),
                );
            } else if farm.ruined_turns > 0 {
                widgets::coloured(
                    ui,
                    WARNING,
                    format!("The harvest is ruined for {} more.", count(farm.ruined_turns, "turn")),
                );
            }
            ("Dairy", adds(yields.dairy), farm.dairy)
        }
        Building::Mill(mill) => {
            show_mill(ui, desk, tile, mill);
            let great = &RULES.mills.great;
            (
                "Great mill",
                format!("Pumps {} cm off a tile each turn, and lifts {} cm.", great.tile_cm, great.lift_cm),
                mill.great,
            )
        }
        Building::Port(port) => {
            if !desk.view.has_waterway(tile) {
                widgets::coloured(
                    ui,
                    BAD,
                    "Stranded: no boat can reach it. Dig a trench to open water, or open a gate.",
                );
            }
            ("Harbour", adds(yields.harbour), port.harbour)
        }
    };
    if plot.is_wrecked() {
        widgets::coloured(ui, BAD, "A flood has wrecked it.");
        desk.plan_button(ui, "Mend", "Puts it back to work.", &[Work::Tile(TileWork::Mend, tile)]);
    }
    if !is_done {
        desk.plan_button(ui, upgrade, &about, &[Work::Tile(TileWork::Upgrade, tile)]);
    }
    desk.plan_button(ui, "Pull down", "Clears the tile.", &[Work::Tile(TileWork::Demolish, tile)]);
}

fn show_mill(ui: &mut Ui, desk: &mut Desk, tile: Pos, mill: Mill) {
    let view = desk.view;
    let (colour, verdict) = describe::mill_work(view.land(), tile, mill);
    widgets::coloured(ui, colour, verdict);
    let power = match view.outlook().ice {
        true => "Ice has stopped it this season.".into(),
        false => format!("In this wind it can take {} cm off one tile.", view.mill_power(tile, mill)),
    };
    let rules = mill.rules();
    let sum = format!(
        "{} cm in average wind; the wind is at {}%. It lifts {}.",
        rules.tile_cm,
        view.outlook().wind_percent,
        metres(rules.lift_cm)
    );
    widgets::note(ui, power).on_hover_text(sum);
    ui.horizontal(|ui| {
        ui.label("Pumps to");
        for (outlet, arrow) in Dir::ALL.into_iter().zip(["▲", "▶", "▼", "◀"]) {
            let button = Button::new(arrow).selected(outlet == mill.outlet);
            desk.button(ui, button, Command::AimMill { mill: tile, outlet })
                .on_hover_text(format!("The {}", describe::direction(outlet)));
        }
    });
}
