//! The bar along the top: goods, people, the date and the weather, and the pages.

use egui::{
    Align, Align2, Button, Color32, Context, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, Vec2, vec2,
};

use crate::game::{FloodKind, Good};
use crate::language::{phrase, say};
use crate::text;
use crate::text::capitalised;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, BRICK, CREAM, GOOD, INK, INK_SOFT};
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{Page, PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::{theme, widgets};

/// In a narrower window, as at a large interface scale, the bar drops its lesser words.
const ROOMY_WIDTH: f32 = 1260.0;
const GOOD_WIDTH: f32 = 80.0;
const PEOPLE_WIDTH: f32 = 118.0;

pub fn show(ctx: &Context, cx: &mut PanelContext, overview: &Overview, pages: &[Box<dyn Page>]) {
    widgets::anchored(ctx, "top-bar", Align2::LEFT_TOP, Vec2::ZERO, |ui| {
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

/// An icon with a figure, and under that a second in small. Its width never depends on the figures' size.
fn figure(
    ui: &mut Ui,
    icon: Art,
    amount: i32,
    (small, colour): (String, Color32),
    width: f32,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, TOP_BAR_HEIGHT - 8.0), Sense::hover());
    let (painter, left) = (ui.painter(), rect.left_center());
    painter.add(icon.shape(Rect::from_center_size(left + vec2(13.0, 0.0), Vec2::splat(26.0))));
    painter.text(
        left + vec2(30.0, -8.0),
        Align2::LEFT_CENTER,
        brief(amount),
        FontId::proportional(20.0),
        INK,
    );
    painter.text(left + vec2(30.0, 11.0), Align2::LEFT_CENTER, small, FontId::proportional(14.0), colour);
    response
}

/// At most four digits. The tooltip has the whole figure.
fn brief(amount: i32) -> String {
    match amount.unsigned_abs() {
        ..10_000 => amount.to_string(),
        10_000..1_000_000 => format!("{}k", amount / 1000),
        _ => format!("{}M", amount / 1_000_000),
    }
}

fn store(ui: &mut Ui, cx: &PanelContext, overview: &Overview, good: Good) {
    let (held, change) = (cx.store()[good], overview.budget.total()[good]);
    let spoils = if good == Good::Food { (held + change - cx.view.granary(cx.me())).max(0) } else { 0 };
    let (sign, colour) =
        [("−", BAD), ("+", INK_SOFT), ("+", GOOD)][((change - spoils).signum() + 1) as usize];
    let small = (format!("{sign}{}", brief((change - spoils).abs())), colour);
    figure(ui, widgets::good_icon(good), held, small, GOOD_WIDTH).on_hover_ui(|ui| {
        widgets::title(ui, format!("{}: {held}", capitalised(good)));
        widgets::sum(
            ui,
            overview
                .budget
                .lines
                .iter()
                .map(|&(line, goods)| (text::account_line(cx.view.rules(), line), goods[good]))
                .chain([(say!("top-bar-spoils"), -spoils)]),
            &say!("top-bar-this-turn"),
        );
        widgets::note(
            ui,
            match good {
                Good::Food => say!("top-bar-food", amount = cx.view.granary(cx.me())),
                Good::Production => {
                    say!("top-bar-production")
                }
                Good::Tools => say!("top-bar-tools"),
                Good::Money => say!("top-bar-money"),
            },
        );
    });
}

fn people(ui: &mut Ui, cx: &PanelContext, overview: &Overview) {
    let (view, population) = (cx.view, cx.view.population(cx.me()));
    let room = match overview.food_to_spare {
        ..0 => (say!("top-bar-too-many", people = brief(-overview.food_to_spare)), BAD),
        spare => (say!("top-bar-room", people = brief(population + spare)), INK_SOFT),
    };
    figure(ui, Art::People, population, room, PEOPLE_WIDTH).on_hover_ui(|ui| {
        widgets::title(ui, say!("top-bar-people"));
        let towns = view.settlements_of(cx.me()).map(|(_, town)| (town.name.as_str(), town.people));
        let away = population - towns.map(|town| town.1).sum::<i32>();
        let towns = view.settlements_of(cx.me()).map(|(_, town)| (town.name.as_str(), town.people));
        widgets::sum(ui, towns.chain([(phrase!("top-bar-away").words(), away)]), &say!("top-bar-in-all"));
        let fed = population + overview.food_to_spare;
        widgets::note(ui, say!("top-bar-fed", fed = fed));
    });
}

fn date(ui: &mut Ui, cx: &PanelContext) {
    let (turn, outlook) = (cx.view.turn(), cx.view.outlook());
    let (played, turns) = cx.view.clock();
    let clock = match turns {
        Some(turns) => say!("top-bar-turn-of", turn = played + 1, turns = turns),
        None => say!("top-bar-turn", turn = played + 1),
    };
    let weather = match outlook.wind_percent {
        _ if outlook.ice => phrase!("top-bar-ice"),
        ..75 => phrase!("top-bar-light-wind"),
        75..115 => phrase!("top-bar-fair-wind"),
        115.. => phrase!("top-bar-strong-wind"),
    };
    let row = ui.horizontal_centered(|ui| {
        ui.add(Art::of_season(turn.season()).image(26.0));
        widgets::title(ui, turn.to_string());
        if ui.ctx().content_rect().width() >= ROOMY_WIDTH {
            ui.add(egui::Label::new(RichText::new(format!(" {clock}\n {weather}")).small().weak()).extend());
        }
    });
    row.response.on_hover_ui(|ui| {
        let season = cx.view.rules().season(turn.season());
        widgets::title(ui, turn.season().to_string());
        ui.label(say!("top-bar-season-food", percent = season.food_percent));
        ui.label(match outlook.ice {
            true => say!("top-bar-frozen"),
            false => say!("top-bar-mill-power", percent = outlook.wind_percent),
        });
        let [sea, river] =
            [FloodKind::Sea, FloodKind::River].map(|kind| cx.view.rules().common_flood_percent(kind, turn));
        ui.label(say!("top-bar-flood-chance", sea = sea, river = river));
        widgets::note(ui, say!("top-bar-acts"));
    });
}

fn buttons(ui: &mut Ui, cx: &mut PanelContext, pages: &[Box<dyn Page>]) {
    if labelled_button(ui, Art::Menu, &say!("top-bar-menu"))
        .on_hover_text(say!("top-bar-menu-hint"))
        .clicked()
    {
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

#[cfg(test)]
mod tests {
    use egui::epaint::Shape;

    use super::*;
    use crate::game::tests::{ME, Scene};
    use crate::language::Language;
    use crate::ui::settings::Settings;

    /// A window has at least 1280 points, or 985 at the largest interface scale.
    #[test]
    fn the_largest_figures_fit_the_narrowest_windows_beside_every_button() {
        let game = Scene::coast(&[]).game;
        let (view, settings) = (game.view(ME), Settings::default());
        let pages = Vec::from_iter(
            crate::ui::play::pages(&game).into_iter().map(|page| (page.action(), page.icon())),
        );
        for (language, width) in Language::ALL.into_iter().flat_map(|it| [(it, 985.0), (it, ROOMY_WIDTH)]) {
            language.speak();
            let ctx = Context::default();
            theme::install(&ctx);
            let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(width, 800.0)));
            let mut output = ctx.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
                let cx = PanelContext {
                    is_foretelling: false,
                    is_chart: false,
                    has_selection: false,
                    view: &view,
                    version: 0,
                    settings: &settings,
                    spotlight: None,
                    requests: Vec::new(),
                };
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    for amount in [9999, -999_999, i32::MAX, 0] {
                        figure(
                            ui,
                            Art::Food,
                            amount,
                            (format!("−{}", brief(amount).trim_start_matches('-')), BAD),
                            GOOD_WIDTH,
                        );
                    }
                    figure(
                        ui,
                        Art::People,
                        9999,
                        (say!("top-bar-too-many", people = 9999), BAD),
                        PEOPLE_WIDTH,
                    );
                    ui.separator();
                    date(ui, &cx);
                    pages.iter().for_each(|&(action, icon)| drop(labelled_button(ui, icon, action.name())));
                    let end = labelled_button(ui, Art::Menu, "Menu").rect.right();
                    assert!(end <= width - 24.0, "it takes {end} of {width} points in {language:?}");
                });
            });
            output.textures_delta.clear();
            let words = output.shapes.iter().filter(|it| matches!(it.shape, Shape::Text(_)));
            let words =
                Vec::from_iter(words.map(|it| it.shape.visual_bounding_rect()).filter(Rect::is_positive));
            let pictures = output.shapes.iter().filter(|it| matches!(it.shape, Shape::Mesh(_))).take(6);
            for picture in pictures.map(|it| it.shape.visual_bounding_rect()) {
                assert!(words.iter().all(|word| !word.intersects(picture)), "a figure runs into {picture:?}");
            }
        }
    }
}
