//! The button that has contractors build plans at once.

use egui::{Button, TextWrapMode, Ui};

use crate::game::{Command, Goods, GrowthCommand, Work};
use crate::language::say;
use crate::text::{self, Noun, count};
use crate::ui::art::Art;
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::widgets;

/// Hires them for as many of `works` as the stores bear, in order. It is not there until a nation can hire any.
pub fn button(ui: &mut Ui, cx: &mut PanelContext, works: &[Work], least_width: f32) {
    let (view, me) = (cx.view, cx.me());
    if works.is_empty() || !view.knows_contractors(me) {
        return;
    }
    let (mut commands, mut cost, mut refusal) = (Vec::new(), Goods::NONE, None);
    for &work in works {
        let (command, total) = (Command::Growth(GrowthCommand::Hire(work)), cost + view.hire_cost(me, work));
        match view.check(me, &command) {
            Err(why) => refusal = refusal.or(Some(why)),
            Ok(()) if cx.store().covers(total) => {
                commands.push(command);
                cost = total;
            }
            Ok(()) => {}
        }
    }
    let label = if commands.is_empty() {
        say!("hire-button")
    } else {
        say!("hire-button-count", count = commands.len())
    };
    // Stacked, it keeps to the corner that the row of works leaves free.
    ui.vertical(|ui| {
        let response = ui
            .add_enabled(
                !commands.is_empty(),
                Button::new((Art::Worker.image(20.0), label))
                    .wrap_mode(TextWrapMode::Extend)
                    .min_size(egui::vec2(least_width, 0.0)),
            )
            .on_hover_text(say!(
                "hire-about",
                plans = count(commands.len(), Noun::Plan),
                cost = cost.to_string()
            ))
            .on_disabled_hover_text(refusal.map_or(String::new(), |it| text::refusal(view.rules(), &it)));
        if !commands.is_empty() {
            widgets::cost(ui, cost, cx.store());
        }
        if response.clicked() {
            cx.ask(Request::Order(commands));
        }
    });
}
