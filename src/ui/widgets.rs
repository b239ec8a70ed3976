//! Small pieces that many panels share.

use egui::{
    Align2, Area, Color32, Context, Frame, Grid, Id, Label, Modal, Order, Response, RichText, Ui, Vec2,
};

use super::art::Art;
use super::palette::{BAD, CREAM, GOOD, INK, INK_FAINT, INK_SOFT};
use super::theme;
use crate::game::{Account, Good, Goods, Ruleset};
use crate::language::say;
use crate::text;

pub fn good_icon(good: Good) -> Art {
    match good {
        Good::Food => Art::Food,
        Good::Production => Art::Production,
        Good::Tools => Art::Tools,
        Good::Money => Art::Money,
    }
}

/// A change with its sign: `+3`, `−2`.
pub fn signed(amount: i32) -> String {
    format!("{}{}", if amount < 0 { "−" } else { "+" }, amount.unsigned_abs())
}

/// A change in the colour of a gain or a loss.
pub fn change(amount: i32) -> RichText {
    RichText::new(signed(amount)).color([BAD, INK_SOFT, GOOD][(amount.signum() + 1) as usize])
}

/// Small text of second rank, wrapped.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).small().color(INK_SOFT)).wrap())
}

/// Wrapped text in a colour.
pub fn coloured(ui: &mut Ui, colour: Color32, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).color(colour)).wrap())
}

/// A row of icons and amounts.
fn amounts(ui: &mut Ui, goods: Goods, text: impl Fn(Good, i32) -> RichText) -> Response {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if goods == Goods::NONE {
            ui.weak(say!("widget-no-goods"));
        }
        for (good, amount) in goods.amounts() {
            ui.add(good_icon(good).image(17.0));
            ui.label(text(good, amount));
            ui.add_space(4.0);
        }
    };
    ui.horizontal(row).response
}

/// A cost, in red where `store` falls short of it.
pub fn cost(ui: &mut Ui, cost: Goods, store: Goods) -> Response {
    amounts(ui, cost, |good, amount| {
        RichText::new(amount.to_string()).color(if store[good] < amount { BAD } else { INK })
    })
}

/// Gains and losses.
pub fn changes(ui: &mut Ui, goods: Goods) -> Response {
    amounts(ui, goods, |_, amount| change(amount))
}

/// The lines of a sum, for a tooltip.
pub fn account(ui: &mut Ui, rules: &Ruleset, account: &Account) {
    Grid::new("account").num_columns(2).min_row_height(20.0).show(ui, |ui| {
        for &(line, goods) in &account.lines {
            ui.label(text::account_line(rules, line));
            changes(ui, goods);
            ui.end_row();
        }
    });
}

/// The lines of a sum of plain numbers, and their total.
pub fn sum(ui: &mut Ui, lines: impl IntoIterator<Item = (impl ToString, i32)>, total_name: &str) {
    Grid::new("sum").num_columns(2).min_row_height(20.0).show(ui, |ui| {
        let mut total = 0;
        for (name, amount) in lines.into_iter().filter(|line| line.1 != 0) {
            ui.label(name.to_string());
            ui.label(change(amount));
            ui.end_row();
            total += amount;
        }
        ui.label(RichText::new(total_name).font(theme::heading_font(17.0)));
        ui.label(change(total));
    });
}

/// A name in the heading face, at the size of a panel's sub-heading.
pub fn title(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(theme::heading_font(19.0)).color(INK))
}

/// A box on a page, as wide as there is room.
pub fn tablet(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(CREAM).stroke((1.0, INK_FAINT)).corner_radius(5).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(contents);
    });
}

/// Contents that float over the map at one of the window's sides or corners.
pub fn anchored<R>(
    ctx: &Context,
    name: &str,
    align: Align2,
    offset: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    Area::new(Id::unique(name))
        .anchor(align, offset)
        .order(Order::Middle)
        .fade_in(false)
        .show(ctx, contents)
        .inner
}

/// A panel in the middle that holds everything else up. Returns whether the player asked to close it, by its button,
/// Escape or a click outside.
pub fn dialog(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let modal = Modal::new(Id::unique(heading))
        .frame(egui::Frame::NONE)
        .backdrop_color(Color32::from_black_alpha(80));
    let shown = modal.show(ctx, |ui| {
        let panel = theme::panel(ui, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - 50.0));
            let header = egui::Sides::new().show(
                ui,
                |ui| theme::heading(ui, heading),
                |ui| ui.button(say!("widget-close")).clicked(),
            );
            theme::rule(ui);
            let height = ctx.content_rect().height() - 130.0;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
            header.1
        });
        panel.inner
    });
    shown.inner || shown.should_close()
}

/// A dialog's main button, which Enter presses too. `answer` is what it gives, or why it is disabled.
pub fn confirm<T>(ui: &mut Ui, name: &str, answer: Result<T, &str>) -> Option<T> {
    let button = ui.add_enabled(answer.is_ok(), theme::primary_button(name));
    let pressed = button.clicked() || ui.input(|input| input.key_pressed(egui::Key::Enter));
    answer.map_err(|reason| button.on_disabled_hover_text(reason)).ok().filter(|_| pressed)
}

/// A row of buttons of which one is chosen, each with a name and a tooltip. Returns whether one was clicked.
pub fn choices<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String, impl Into<String>)>,
) -> bool {
    let mut is_clicked = false;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for (option, name, about) in options {
            if ui
                .add(egui::Button::new(name).selected(*chosen == option))
                .on_hover_text(about.into())
                .clicked()
            {
                (*chosen, is_clicked) = (option, true);
            }
        }
    });
    is_clicked
}

/// Whether Escape was pressed, and no dialog is there to take it.
pub fn is_escaped(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_none())
        && ctx.input(|input| input.key_pressed(egui::Key::Escape))
}
