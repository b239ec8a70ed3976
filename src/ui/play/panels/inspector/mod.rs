//! The panel that describes the selection, and offers what can be done with it.

mod dike;
mod settlement;
mod tile;
mod unit;

use egui::{Align2, Context, ScrollArea, Ui, vec2};

use crate::game::{Command, Orders, View, Work};
use crate::language::{say, translated};
use crate::text;
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::play::analysis::describe;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{PanelContext, Request, Selection, TOP_BAR_HEIGHT};
use crate::ui::play::pages::war;
use crate::ui::{theme, widgets};

const WIDTH: f32 = 286.0;

pub fn show(ctx: &Context, cx: &mut PanelContext, overview: &Overview, selection: Selection) {
    let contents = |ui: &mut Ui, cx: &mut PanelContext| match selection {
        Selection::Nothing => {}
        Selection::Tile(tile) => tile::show(ui, cx, overview, tile),
        Selection::Unit(unit) => unit::show(ui, cx, unit),
        Selection::Dike(edge) => dike::show(ui, cx, overview, edge),
        Selection::Army(army) => {
            header(ui, cx, &war::army_name(cx.view, army));
            war::army_panel(ui, cx, army);
        }
    };
    if selection != Selection::Nothing {
        widgets::anchored(ctx, "inspector", Align2::RIGHT_TOP, vec2(-10.0, TOP_BAR_HEIGHT + 10.0), |ui| {
            theme::panel(ui, |ui| {
                ui.set_width(WIDTH);
                ui.spacing_mut().item_spacing.y = 5.0;
                let height = ctx.content_rect().height() - 230.0;
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .show(ui, |ui| contents(ui, cx));
            })
        });
    }
}

/// The panel's heading, with a button that clears the selection.
fn header(ui: &mut Ui, cx: &mut PanelContext, name: &str) {
    if egui::Sides::new().show(ui, |ui| theme::heading(ui, name), |ui| ui.small_button("×").clicked()).1 {
        cx.ask(Request::Select(Selection::Nothing));
    }
}

/// What is planned on a spot and when it will be done, with a button that puts its job first.
fn plans(ui: &mut Ui, cx: &mut PanelContext, overview: &Overview, spot: Spot) {
    let view = cx.view;
    for (index, job) in Work::jobs(&view.own().plans).into_iter().enumerate() {
        let Some(&plan) = job.iter().find(|&&plan| Spot::of(plan) == spot) else { continue };
        let wait =
            view.plan_waits_for(cx.me(), plan).map_or(String::new(), |why| text::refusal(view.rules(), &why));
        let work = translated(view.work_name(plan)).to_lowercase();
        widgets::note(
            ui,
            say!("inspector-planned", work = work, due = overview.due(view, &[plan]), wait = wait),
        );
        if index > 0 && ui.small_button(say!("inspector-do-first")).clicked() {
            cx.ask(Request::Order(job.into_iter().rev().map(Command::Hurry).collect()));
        }
    }
}

/// The first lines of the panel, for a tooltip on the map.
pub fn glance(ui: &mut Ui, view: &View, spot: Spot) {
    match spot {
        Spot::Tile(tile) => {
            widgets::title(ui, describe::tile_name(view, tile));
            tile::facts(ui, view, tile);
            widgets::account(ui, view.rules(), &view.tile_yield(tile));
        }
        Spot::Edge(edge) => {
            widgets::title(ui, dike::name(&view.land().dikes[&edge]));
            dike::facts(ui, view, edge);
        }
    }
}

/// Marks the selection on the map.
pub fn mark(view: &View, selection: Selection, marks: &mut Vec<Mark>) {
    match selection {
        Selection::Nothing => {}
        Selection::Tile(tile) => {
            marks.extend(
                view.plot(tile)
                    .mill()
                    .into_iter()
                    .flat_map(|mill| describe::mill_marks(view.rules(), view.land(), tile, mill)),
            );
            marks.extend(
                view.named_water_at(tile).map(|(_, water)| Mark::Outline(water.tiles.clone(), Tone::Plain)),
            );
            marks.push(Mark::Frame(Spot::Tile(tile), Tone::Selected));
        }
        Selection::Unit(id) => {
            if let Orders::GoTo(goal) = view.units()[&id].orders {
                marks.push(Mark::Frame(Spot::Tile(goal), Tone::Planned));
            }
        }
        Selection::Army(army) => marks.push(Mark::Frame(Spot::Tile(army.at), Tone::Selected)),
        Selection::Dike(edge) => {
            marks.extend(
                view.land()
                    .whole_dike(edge)
                    .into_iter()
                    .map(|edge| Mark::Frame(Spot::Edge(edge), Tone::Plain)),
            );
            marks.push(Mark::Frame(Spot::Edge(edge), Tone::Selected));
        }
    }
}
