//! One stall for each ware: its price, the price's history, and buying and selling.

use egui::{Atom, Button, Grid, RichText, Sides, Slider, Ui, vec2};
use egui_plot::{HLine, Line, LineStyle, Plot, Points};

use crate::game::{CENTS, Command, CommerceCommand, Good, Goods, Turn, View, Ware};
use crate::language::{decimal, phrase, say};
use crate::text::capitalised;
use crate::ui::palette::{BRICK, DELFT, INK_FAINT, WARNING};
use crate::ui::play::context::PanelContext;
use crate::ui::{theme, widgets};

/// The plot spans at least this many years, so that the first turns do not fill it.
const SHORTEST_PLOT_YEARS: f64 = 3.0;

pub struct Stalls {
    amounts: [i32; 3],
}

impl Default for Stalls {
    fn default() -> Self {
        Self { amounts: [40, 10, 4] }
    }
}

impl Stalls {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let (view, me) = (cx.view, cx.me());
        let next = cx.store() + view.budget(me).total();
        let planned: Goods = view.own().plans.iter().map(|&plan| view.cost(me, plan)).sum();
        ui.columns(Ware::ALL.len(), |columns| {
            for ((ui, ware), amount) in columns.iter_mut().zip(Ware::ALL).zip(&mut self.amounts) {
                ui.group(|ui| {
                    heading(ui, view, ware);
                    history(ui, view, ware);
                    counter(ui, cx, ware, amount);
                    advice(ui, view, ware, amount, next, planned);
                });
            }
        });
        widgets::note(
            ui,
            say!(
                "market-about",
                fee = decimal(format!("{:.1}", f64::from(view.market_fee(me)) / 100.0)),
                recovery = cx.view.rules().commerce.market.recovery_percent
            ),
        );
    }
}

fn in_money(cents: impl Into<i64>) -> f64 {
    cents.into() as f64 / f64::from(CENTS)
}

fn written(cents: impl Into<i64>) -> String {
    decimal(format!("{:.2}", in_money(cents))).replace('-', "−")
}

fn heading(ui: &mut Ui, view: &View, ware: Ware) {
    let name = |ui: &mut Ui| {
        ui.add(widgets::good_icon(ware.good()).image(30.0));
        widgets::title(ui, capitalised(ware.good()));
    };
    let price = |ui: &mut Ui| {
        let trend = match *view.price_history(ware) {
            [.., before, now] if now != before => {
                format!("{}%", widgets::signed(((now - before) * 100 / before).clamp(-99, 999)))
            }
            _ => String::new(),
        };
        let figure = RichText::new(written(view.price(ware))).font(theme::heading_font(22.0));
        ui.weak(say!("market-each"))
            | ui.add(widgets::good_icon(Good::Money).image(18.0))
            | ui.label(figure)
            | ui.label(RichText::new(trend).small().weak())
    };
    Sides::new().height(30.0).show(ui, name, price).1.on_hover_ui(|ui| {
        ui.label(say!("market-usual-price", price = written(view.rules().ware(ware).usual_cents)));
        widgets::sum(ui, view.price_causes(ware), &say!("market-in-all"));
    });
}

fn history(ui: &mut Ui, view: &View, ware: Ware) {
    let (prices, a_turn) = (view.price_history(ware), 1.0 / f64::from(Turn::A_YEAR));
    let now = f64::from(view.turn().year()) + f64::from(view.turn().season() as u8) * a_turn;
    let first = now - (prices.len() - 1) as f64 * a_turn;
    let points: Vec<[f64; 2]> = prices
        .iter()
        .enumerate()
        .map(|(turn, &cents)| [first + turn as f64 * a_turn, in_money(cents)])
        .collect();
    let usual = in_money(view.rules().ware(ware).usual_cents);
    let plot = Plot::new(("prices", ware as usize))
        .height(225.0)
        .sense(egui::Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .y_axis_formatter(|mark, _| decimal((mark.value * 100.0).round() / 100.0))
        .grid_spacing(12.0..=300.0)
        .grid_color(INK_FAINT)
        .include_x(first + SHORTEST_PLOT_YEARS)
        .include_y(usual * 0.6)
        .include_y(usual * 1.4)
        .y_axis_min_width(28.0)
        .x_axis_formatter(
            |mark, _| if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() },
        );
    plot.show(ui, |plot| {
        plot.hline(HLine::new("usual", usual).color(INK_FAINT).style(LineStyle::dashed_dense()));
        plot.line(Line::new("price", points).color(DELFT).width(2.0));
        plot.points(Points::new("now", vec![[now, in_money(view.price(ware))]]).color(BRICK).radius(4.0));
    });
}

fn counter(ui: &mut Ui, cx: &mut PanelContext, ware: Ware, amount: &mut i32) {
    let (view, me, held) = (cx.view, cx.me(), cx.store()[ware.good()]);
    let room = view.market_room(me, ware);
    let affordable =
        (1..=*room.end()).take_while(|&it| view.quote(me, ware, it).money <= cx.store().money).count();
    let most = held.min(-room.start()).max(affordable as i32).max(2);
    let pressure = match view.pressure_percent(me, ware) {
        0 => String::new(),
        percent => say!("market-pressure", percent = widgets::signed(percent)),
    };
    Sides::new().show(ui, |ui| ui.label(say!("market-held", held = held)), |ui| ui.weak(pressure));
    ui.spacing_mut().slider_width = ui.available_width() - 70.0;
    ui.add(Slider::new(amount, 1..=most));
    let (buy, sell) = (
        (phrase!("market-buy"), phrase!("market-buy-for")),
        (phrase!("market-sell"), phrase!("market-sell-for")),
    );
    for ((bare, priced), amount) in [(buy, *amount), (sell, -*amount)] {
        let quote = view.quote(me, ware, amount.clamp(*room.start(), *room.end()));
        let label = match room.contains(&amount) {
            true => say!(priced, amount = amount.abs(), money = quote.money),
            false => say!(bare, amount = amount.abs()),
        };
        let button =
            Button::new((Atom::grow(), label, Atom::grow())).min_size(vec2(ui.available_width(), 32.0));
        cx.button(ui, button, Command::Commerce(CommerceCommand::Trade { ware, amount })).on_hover_ui(|ui| {
            let lines = [
                (say!("market-world-price"), quote.listed_cents),
                (say!("market-price-moved"), quote.pressed_cents - quote.listed_cents),
                (say!("market-fee"), i64::from(quote.money * CENTS) - quote.pressed_cents),
                (say!("market-in-all"), i64::from(quote.money * CENTS)),
            ];
            Grid::new("quote").show(ui, |ui| {
                for (name, cents) in lines {
                    ui.label(name);
                    ui.label(written(cents));
                    ui.end_row();
                }
            });
        });
    }
}

/// Why the player might trade this ware now. A click takes the amount.
fn advice(ui: &mut Ui, view: &View, ware: Ware, amount: &mut i32, next: Goods, planned: Goods) {
    let (good, spoiling) = (ware.good(), next.food - view.granary(view.viewer()));
    let (count, text) = match next.short_of(planned)[good] {
        _ if ware == Ware::Food && spoiling > 0 => (spoiling, say!("market-will-spoil", spoiling = spoiling)),
        lack if ware == Ware::Food && lack > 0 => (lack, say!("market-will-hunger", lack = lack)),
        0 => (0, String::new()),
        lack => (lack, say!("market-plans-lack", lack = lack)),
    };
    let label = egui::Label::new(RichText::new(text).color(WARNING));
    if count == 0 {
        ui.add(label);
    } else if ui.add(label.sense(egui::Sense::click())).on_hover_text(say!("market-take-amount")).clicked() {
        *amount = count;
    }
}
