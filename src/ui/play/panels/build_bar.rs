//! Along the bottom: the tools with their costs, a line of advice, and the buttons that pass the turn.

use egui::{
    Align2, Button, Context, FontId, Frame, Margin, Painter, Pos2, Rect, Response, RichText, Ui, vec2,
};

use super::tutor;
use crate::game::{Good, Goods};
use crate::language::{phrase, say};
use crate::ui::art::Art;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{PanelContext, Request, Selection};
use crate::ui::play::pages::hire;
use crate::ui::play::tools::tool::Tool;

use crate::ui::palette::{BAD, CREAM, DELFT, INK, INK_FAINT, INK_SOFT};
use crate::ui::settings::Action;
use crate::ui::{theme, widgets};

const TURN_PANEL_HEIGHT: f32 = 104.0;
const TURN_ROW_WIDTH: f32 = 179.0;
/// The width of the corners that the minimap and End turn take.
pub const CORNER_WIDTH: f32 = 196.0;
const BUTTON_HEIGHT: f32 = 76.0;
const SHELF_HEIGHT: f32 = 42.0;

pub fn tight_panel() -> Frame {
    theme::panel_frame().inner_margin(Margin::same(7))
}

/// With `has_card`, an incident's card stands where the advice would. A chart needs that room too.
pub fn show(ctx: &Context, cx: &mut PanelContext, overview: &Overview, held: Option<Tool>, has_card: bool) {
    let room = ctx.content_rect().width() - 2.0 * (CORNER_WIDTH + 20.0) - 16.0;
    let width = (room / Tool::ALL.len() as f32 - 4.0).min(74.0);
    widgets::anchored(ctx, "build-bar", Align2::CENTER_BOTTOM, vec2(0.0, -10.0), |ui| {
        tight_panel().show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for tool in Tool::ALL {
                    let button = tool_button(ui, cx, tool, held == Some(tool), width);
                    tool.action().into_iter().for_each(|action| cx.act_on(ui, &button, action));
                }
            })
        })
    });
    let above = vec2(0.0, -BUTTON_HEIGHT - 34.0 - shelf(ctx, cx, &Tool::learned(cx.view), held, room));
    if let Some(step) = &overview.tutor {
        return tutor::show(ctx, cx, step, -above.y);
    }
    if has_card {
        return;
    }
    // An area is placed by its last size, so each text has an area of its own.
    let about = held.map(|tool| tool.about(cx.view.rules()));
    let text = about.as_deref().or(overview.advice.as_ref().map(|advice| advice.text.as_str()));
    widgets::anchored(ctx, text.unwrap_or("no-advice"), Align2::CENTER_BOTTOM, above, |ui| {
        ui.set_max_width(room - 60.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        match (held, &overview.advice) {
            (Some(tool), _) => drop(
                ui.add(banner(ui, tool.icon(), text.unwrap_or_default(), room).sense(egui::Sense::hover())),
            ),
            (None, Some(advice)) if cx.settings.advice && !cx.is_chart => {
                let icon = Tool::ALL
                    .into_iter()
                    .find(|tool| tool.action() == advice.action)
                    .map_or(Art::Explore, Tool::icon);
                if ui
                    .add(banner(ui, icon, &advice.text, room))
                    .on_hover_text(say!("build-bar-advice-hint"))
                    .clicked()
                {
                    cx.ask(Request::PointOut(advice.places.clone()));
                    let select = advice.places.first().map(|&tile| Request::Select(Selection::Tile(tile)));
                    cx.requests.extend(advice.action.map(Request::Act).or(select));
                }
            }
            _ => {}
        }
    });
}

/// The row of learned works over the bar. Returns the height that it takes.
fn shelf(ctx: &Context, cx: &mut PanelContext, tools: &[Tool], held: Option<Tool>, room: f32) -> f32 {
    if tools.is_empty() {
        return 0.0;
    }
    let width = (room / tools.len() as f32 - 4.0).min(128.0);
    let name = format!("shelf-{}", tools.len());
    widgets::anchored(ctx, &name, Align2::CENTER_BOTTOM, vec2(0.0, -BUTTON_HEIGHT - 29.0), |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &tool in tools {
                if let (true, Tool::Learned(id)) =
                    (shelf_button(ui, cx, tool, held == Some(tool), width).clicked(), tool)
                {
                    cx.ask(Request::TakeTool(id));
                }
            }
        })
    });
    SHELF_HEIGHT + 2.0
}

fn shelf_button(ui: &mut Ui, cx: &PanelContext, tool: Tool, is_held: bool, width: f32) -> Response {
    let response = ui.add_sized([width, SHELF_HEIGHT], Button::new("").selected(is_held).stroke((1.2, INK)));
    let (painter, name) = (ui.painter(), tool.name(cx.view.rules()));
    let has_words = width >= 90.0;
    let (picture, words) = response.rect.shrink2(vec2(6.0, 3.0)).split_left_right_at_fraction(if has_words {
        0.28
    } else {
        1.0
    });
    painter.add(tool.icon().shape(picture));
    if has_words {
        let font = FontId::proportional(size_to_fit(name, words.width()).min(15.0));
        painter.text(words.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, name, font, INK);
        price_tag(
            painter,
            words.center() + vec2(0.0, 9.0),
            words.width(),
            tool.usual_cost(cx.view),
            cx.store(),
        );
    }
    response.on_hover_ui(|ui| explain(ui, cx, tool))
}

/// About the largest type in which a name fits a width.
fn size_to_fit(name: &str, width: f32) -> f32 {
    2.05 * width / name.chars().count().max(1) as f32
}

fn banner(ui: &Ui, icon: Art, text: &str, room: f32) -> Button<'static> {
    let text = ui.painter().layout(text.into(), FontId::proportional(17.0), INK, room - 110.0);
    Button::new((icon.image(22.0), text)).fill(CREAM).stroke((1.2, DELFT)).corner_radius(14)
}

/// A cost in small icons and figures, centred on a point, and made smaller if it is wider than `room`.
fn price_tag(painter: &Painter, centre: Pos2, room: f32, cost: Goods, store: Goods) {
    const ICON: f32 = 13.0;
    const GAP: f32 = 3.0;
    let lay_out = |scale: f32| {
        let figure = |(good, amount): (Good, i32)| {
            let colour = if store[good] < amount { BAD } else { INK_SOFT };
            (good, painter.layout_no_wrap(amount.to_string(), FontId::proportional(14.0 * scale), colour))
        };
        let figures: Vec<_> = cost.amounts().map(figure).collect();
        let width: f32 = figures.iter().map(|(_, figure)| (ICON + GAP) * scale + figure.size().x).sum();
        (figures, width - GAP * scale)
    };
    let scale = (room / lay_out(1.0).1.max(1.0)).clamp(0.5, 1.0);
    let (figures, width) = lay_out(scale);
    let (icon, mut at) = (ICON * scale, centre - vec2(width / 2.0, 0.0));
    for (good, figure) in figures {
        painter.add(widgets::good_icon(good).shape(Align2::LEFT_CENTER.anchor_size(at, vec2(icon, icon))));
        let place = Align2::LEFT_CENTER.anchor_size(at + vec2(icon + 0.5, 0.0), figure.size());
        painter.galley(place.min, figure, INK);
        at.x = place.right() + GAP * scale;
    }
}

fn tool_button(ui: &mut Ui, cx: &PanelContext, tool: Tool, is_held: bool, width: f32) -> Response {
    let response = ui.add_sized([width, BUTTON_HEIGHT], Button::new("").selected(is_held));
    let (rect, painter, cost) = (response.rect, ui.painter(), tool.usual_cost(cx.view));
    painter.add(
        tool.icon().shape(Rect::from_center_size(rect.center_top() + vec2(0.0, 22.0), vec2(36.0, 36.0))),
    );
    let name = tool.name(cx.view.rules());
    painter.text(
        rect.center_top() + vec2(0.0, 49.0),
        Align2::CENTER_CENTER,
        name,
        FontId::proportional((width * 0.27).min(size_to_fit(name, width)).clamp(8.0, 16.0)),
        INK,
    );
    let key = tool.action().map_or("", |action| cx.settings.keys.key(action).symbol_or_name());
    painter.text(
        rect.left_top() + vec2(4.0, 2.0),
        Align2::LEFT_TOP,
        key.chars().take(2).collect::<String>(),
        FontId::proportional(12.0),
        INK_FAINT,
    );
    price_tag(painter, rect.center_bottom() - vec2(0.0, 11.0), width - 3.0, cost, cx.store());
    response.on_hover_ui(|ui| explain(ui, cx, tool))
}

fn explain(ui: &mut Ui, cx: &PanelContext, tool: Tool) {
    let (rules, cost) = (cx.view.rules(), tool.usual_cost(cx.view));
    widgets::title(ui, tool.action().map_or(tool.name(rules).into(), |action| cx.settings.keys.hint(action)));
    ui.label(tool.about(rules));
    match tool {
        Tool::Erase => {}
        Tool::Ring | Tool::Dike => {
            drop(widgets::note(ui, say!("build-bar-edge-cost", cost = cost.to_string())))
        }
        _ if cx.store().covers(cost) => {
            drop(widgets::note(ui, say!("build-bar-cost", cost = cost.to_string())))
        }
        _ => drop(widgets::coloured(
            ui,
            BAD,
            say!("build-bar-lack", goods = cx.store().short_of(cost).to_string()),
        )),
    }
}

/// End turn, with undo, the next idle unit and the list of plans above it.
pub fn turn_buttons(
    ctx: &Context,
    cx: &mut PanelContext,
    overview: &Overview,
    can_undo: bool,
    is_passing: bool,
) {
    if cx.view.knows_contractors(cx.me()) && !cx.view.own().plans.is_empty() {
        widgets::anchored(ctx, "hire", Align2::RIGHT_BOTTOM, vec2(-10.0, -TURN_PANEL_HEIGHT - 14.0), |ui| {
            // As wide as End turn, so that it stays under the pointer when its price changes.
            tight_panel().show(ui, |ui| hire::button(ui, cx, &cx.view.own().plans, TURN_ROW_WIDTH))
        });
    }
    widgets::anchored(ctx, "turn", Align2::RIGHT_BOTTOM, vec2(-10.0, -10.0), |ui| {
        tight_panel().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
            ui.spacing_mut().button_padding.x = 5.0;
            let plans = cx.view.own().plans.len();
            let small = [
                (Action::Undo, Art::Undo, String::new(), can_undo, phrase!("build-bar-no-undo").words()),
                (
                    Action::NextUnit,
                    Art::NextUnit,
                    overview.idle.len().to_string(),
                    !overview.idle.is_empty(),
                    phrase!("build-bar-none-idle").words(),
                ),
                (Action::Plans, Art::Ring, plans.to_string(), true, ""),
            ];
            ui.horizontal(|ui| {
                for (action, icon, number, is_enabled, why_not) in small {
                    let atoms =
                        (egui::Atom::grow(), icon.image(22.0), RichText::new(number), egui::Atom::grow());
                    let button =
                        ui.add_enabled(is_enabled, Button::new(atoms).gap(2.0).min_size(vec2(57.0, 30.0)));
                    if button
                        .on_hover_text(cx.settings.keys.hint(action))
                        .on_disabled_hover_text(why_not)
                        .clicked()
                    {
                        cx.ask(Request::Act(action));
                    }
                }
            });
            let button = theme::primary_button(if is_passing {
                phrase!("build-bar-passing")
            } else {
                phrase!("build-bar-end-turn")
            })
            .min_size(vec2(135.0, 52.0));
            let hint = say!("build-bar-end-turn-hint", key = cx.settings.keys.key_name(Action::EndTurn));
            ui.horizontal(|ui| {
                let button = ui.add(button).on_hover_text(hint);
                cx.act_on(ui, &button, Action::EndTurn);
                let run_on = ui.add(Button::new(Art::RunOn.image(26.0)).min_size(vec2(40.0, 52.0)));
                cx.act_on(ui, &run_on.on_hover_text(cx.settings.keys.hint(Action::RunOn)), Action::RunOn);
            });
        })
    });
}
