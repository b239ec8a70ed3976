//! The bar along the top: goods, people, the date and the weather, and the pages.

use egui::{Align, Align2, Button, Context, FontId, Layout, Rect, RichText, Stroke, Ui, Vec2, vec2};

use crate::game::{FloodKind, Good};
use crate::text;
use crate::text::capitalised;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, BRICK, CREAM, INK};
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{Page, PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::{theme, widgets};

/// In a narrower window, as at a large interface scale, the bar drops its lesser words.
const ROOMY_WIDTH: f32 = 1260.0;

pub fn show(ctx: &Context, cx: &mut PanelContext, overview: &Overview, pages: &[Box<dyn Page>]) {
    widgets::anchored(ctx, "top bar", Align2::LEFT_TOP, Vec2::ZERO, |ui| {
        let bar = theme::bar_frame().inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
            let size = vec2(ctx.content_rect().width() - 24.0, TOP_BAR_HEIGHT - 8.0);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_size(size);
                ui.spacing_mut().item_spacing.x = 4.0;
                Good::ALL.into_iter().for_each(|good| store(ui, cx, overview, good));
                people(ui, cx, overview);
                ui.separator();
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    buttons(ui, cx, pages);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| date(ui, cx));
                });
            });
        });
        ui.painter().hline(bar.response.rect.x_range(), bar.response.rect.bottom(), Stroke::new(1.5, INK));
    });
}

/// An icon with a figure, and a second figure in small.
fn figure(ui: &mut Ui, icon: Art, amount: i32, small: RichText) -> egui::Response {
    let row = ui.horizontal_centered(|ui| {
        ui.set_min_width(84.0);
        ui.add(icon.image(26.0));
        ui.label(RichText::new(amount.to_string()).size(21.0).color(INK));
        ui.label(small.size(15.0));
        ui.add_space(2.0);
    });
    row.response
}

fn store(ui: &mut Ui, cx: &PanelContext, overview: &Overview, good: Good) {
    let (held, change) = (cx.store()[good], overview.budget.total()[good]);
    let spoils = if good == Good::Food { (held + change - cx.view.granary(cx.me())).max(0) } else { 0 };
    figure(ui, widgets::good_icon(good), held, widgets::change(change - spoils)).on_hover_ui(|ui| {
        widgets::title(ui, capitalised(good));
        widgets::sum(
            ui,
            overview
                .budget
                .lines
                .iter()
                .map(|&(line, goods)| (text::account_line(cx.view.rules(), line), goods[good]))
                .chain([("Spoils, for lack of room".into(), -spoils)]),
            "This turn",
        );
        widgets::note(
            ui,
            match good {
                Good::Food => format!(
                    "One food feeds one person. Your granaries hold {}; the rest spoils.",
                    cx.view.granary(cx.me())
                ),
                Good::Production => {
                    "Builds everything. It comes from towns, people, polders and works.".into()
                }
                Good::Tools => "For mills, upgrades and arms. They come from cities and bog iron.".into(),
                Good::Money => "Pays upkeep and wages. Unpaid dikes wear twice as fast.".into(),
            },
        );
    });
}

fn people(ui: &mut Ui, cx: &PanelContext, overview: &Overview) {
    let (view, population) = (cx.view, cx.view.population(cx.me()));
    let room = match overview.food_to_spare {
        ..0 => RichText::new(format!("{} too many", -overview.food_to_spare)).color(BAD),
        spare => RichText::new(format!("of {}", population + spare)).weak(),
    };
    figure(ui, Art::People, population, room).on_hover_ui(|ui| {
        widgets::title(ui, "People");
        let towns = view.settlements_of(cx.me()).map(|(_, town)| (town.name.as_str(), town.people));
        let away = population - towns.map(|town| town.1).sum::<i32>();
        let towns = view.settlements_of(cx.me()).map(|(_, town)| (town.name.as_str(), town.people));
        widgets::sum(ui, towns.chain([("At work or under arms", away)]), "In all");
        let fed = population + overview.food_to_spare;
        widgets::note(
            ui,
            format!(
                "Over a year your land feeds {fed}. People are born while there are food and homes to spare."
            ),
        );
    });
}

fn date(ui: &mut Ui, cx: &PanelContext) {
    let (turn, outlook) = (cx.view.turn(), cx.view.outlook());
    let (played, turns) = cx.view.clock();
    let of = turns.map_or(String::new(), |turns| format!(" of {turns}"));
    let weather = match outlook.wind_percent {
        _ if outlook.ice => "ice",
        ..75 => "light wind",
        75..115 => "fair wind",
        115.. => "strong wind",
    };
    let row = ui.horizontal_centered(|ui| {
        ui.add(Art::of_season(turn.season()).image(26.0));
        widgets::title(ui, turn.to_string());
        if ui.ctx().content_rect().width() >= ROOMY_WIDTH {
            ui.label(RichText::new(format!(" turn {}{of}\n {weather}", played + 1)).small().weak());
        }
    });
    row.response.on_hover_ui(|ui| {
        let season = cx.view.rules().season(turn.season());
        widgets::title(ui, turn.season().to_string());
        ui.label(format!("The land gives {}% of its usual food.", season.food_percent));
        ui.label(match outlook.ice {
            true => "Ice stops mills and ports, and carries people over the shallows.".into(),
            false => format!("Mills turn at {}% of their usual power.", outlook.wind_percent),
        });
        let [sea, river] =
            [FloodKind::Sea, FloodKind::River].map(|kind| cx.view.rules().common_flood_percent(kind, turn));
        ui.label(format!("Chance of a common flood: {sea}% from the sea, {river}% from a river."));
        widgets::note(ui, "Each act ends in a great flood. Its direction is announced a season ahead.");
    });
}

fn buttons(ui: &mut Ui, cx: &mut PanelContext, pages: &[Box<dyn Page>]) {
    if labelled_button(ui, Art::Menu, "Menu").on_hover_text("Save, load and settings (Escape)").clicked() {
        cx.ask(Request::OpenMenu);
    }
    for page in pages.iter().rev().filter(|page| page.is_in_top_bar() && page.is_needed(cx.view)) {
        let action = page.action();
        let response =
            labelled_button(ui, page.icon(), action.name()).on_hover_text(cx.settings.keys.hint(action));
        if page.wants_attention(cx.view) {
            ui.painter().circle(
                response.rect.right_top() + vec2(-3.0, 3.0),
                5.5,
                BRICK,
                Stroke::new(1.5, CREAM),
            );
        }
        cx.act_on(ui, &response, action);
    }
}

fn labelled_button(ui: &mut Ui, icon: Art, name: &str) -> egui::Response {
    let is_roomy = ui.ctx().content_rect().width() >= ROOMY_WIDTH;
    let response = ui.add_sized([if is_roomy { 53.0 } else { 30.0 }, TOP_BAR_HEIGHT - 8.0], Button::new(""));
    let (rect, painter) = (response.rect, ui.painter());
    painter.add(icon.shape(Rect::from_center_size(
        rect.center() - vec2(0.0, if is_roomy { 7.0 } else { 0.0 }),
        Vec2::splat(22.0),
    )));
    if is_roomy {
        painter.text(
            rect.center_bottom() - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(14.0),
            INK,
        );
    }
    response
}
