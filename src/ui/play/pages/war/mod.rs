//! War on the screen: the army page, garrisons and orders on the map, and the battle.

mod army;
mod battle;
mod figure;
mod inspect;
mod on_map;
mod orders;

use egui::Ui;

use crate::game::View;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::play::context::{Page, PanelContext};
use crate::ui::settings::Action;
use army::ArmyPage;
use battle::BattleScreen;
use on_map::Arrows;

pub use inspect::{dike_orders, garrison};

#[derive(Default)]
pub struct WarPage {
    page: ArmyPage,
    arrows: Arrows,
    battle: Option<BattleScreen>,
}

impl Page for WarPage {
    fn action(&self) -> Action {
        Action::Army
    }

    fn icon(&self) -> Art {
        Art::Army
    }

    fn is_needed(&self, view: &View) -> bool {
        view.nation_ids().count() > 1
    }

    fn wants_attention(&self, view: &View) -> bool {
        view.enemies(view.viewer()).next().is_some()
    }

    fn width(&self) -> f32 {
        1080.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if let Some(fought) = self.page.show(ui, cx) {
            self.battle = Some(BattleScreen::from_the_start(fought));
            cx.ask(crate::ui::play::context::Request::ClosePage);
        }
    }

    fn always(&mut self, ui: &mut Ui, cx: &mut PanelContext, camera: &Camera, marks: &mut Vec<Mark>) {
        marks.extend(self.arrows.marks(cx));
        on_map::garrisons(ui.painter(), cx.view, camera);
        if self.battle.is_none() {
            self.battle = cx.view.battle().map(|battle| BattleScreen::join(cx.view, battle));
        }
        self.battle.take_if(|screen| !screen.show(ui.ctx(), cx));
    }

    fn holds_the_screen(&self) -> bool {
        self.battle.as_ref().is_some_and(|screen| !screen.awaits_another())
    }
}
