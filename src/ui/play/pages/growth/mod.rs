//! The page of charters, prizes and inventions, and the choice of an invention, which opens by itself.

mod charters;
mod inventions;

use egui::Ui;

use crate::game::{Command, GrowthCommand, Turn, View};
use crate::language::say;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::play::context::{Page, PanelContext};
use crate::ui::settings::Action;
use crate::ui::{theme, widgets};

const WIDTH: f32 = 900.0;
/// The page keeps its height, so that its buttons stay under the pointer as charters are signed.
const HEIGHT: f32 = 560.0;

#[derive(Default)]
pub struct GrowthPage {
    /// The turn in which the choice was put off, or seen on the page.
    put_off: Option<Turn>,
}

impl Page for GrowthPage {
    fn action(&self) -> Action {
        Action::Charters
    }

    fn icon(&self) -> Art {
        Art::Charter
    }

    fn is_needed(&self, view: &View) -> bool {
        view.act().is_some()
    }

    fn wants_attention(&self, view: &View) -> bool {
        let me = view.viewer();
        !view.own().growth.choice.is_empty()
            || view.can_hold_another_charter(me) && view.offered_charters(me).next().is_some()
            || view.check(me, &Command::Growth(GrowthCommand::Commission)).is_ok()
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        self.put_off = Some(cx.view.turn());
        ui.set_min_height(HEIGHT);
        if !cx.view.own().growth.choice.is_empty() {
            theme::heading(ui, say!("inventions-choose"));
            inventions::choice(ui, cx);
            theme::rule(ui);
        }
        ui.columns_const(|[left, right]| {
            charters::board(left, cx);
            inventions::known(right, cx);
            charters::prizes(right, cx);
        });
    }

    fn always(&mut self, ui: &mut Ui, cx: &mut PanelContext, _camera: &Camera, _marks: &mut Vec<Mark>) {
        let (view, now) = (cx.view, Some(cx.view.turn()));
        // One card at a time, and the court's comes first.
        let is_busy = view.has_card(cx.me()) || view.watch().is_some() || view.battle_awaits().is_some();
        if self.put_off == now || is_busy || view.own().has_ended_turn || view.own().growth.choice.is_empty()
        {
            return;
        }
        let is_closed = widgets::dialog(ui.ctx(), &say!("inventions-choose"), WIDTH, |ui| {
            inventions::choice(ui, cx);
            widgets::note(ui, say!("inventions-put-off"));
        });
        if is_closed {
            self.put_off = now;
        }
    }
}
