//! War on the screen: armies and their orders on the map, the summary page, and the battle.

mod army;
mod battle;
mod figure;
mod inspect;
mod on_map;
mod orders;
mod siege;
mod summary;
mod town;

use egui::Ui;

use crate::game::View;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::play::context::{Page, PanelContext, Request};
use crate::ui::settings::Action;
use battle::BattleScreen;
use on_map::Campaigns;

pub use army::{army_name, army_panel};
pub use inspect::dike_orders;
pub use on_map::army_under;
pub use orders::Marshal;
pub use town::town_panel;

#[derive(Default)]
pub struct WarPage {
    campaigns: Campaigns,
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
        860.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if let Some(fought) = summary::show(ui, cx) {
            self.battle = Some(BattleScreen::from_the_start(fought));
            cx.ask(Request::ClosePage);
        }
    }

    fn always(&mut self, ui: &mut Ui, cx: &mut PanelContext, camera: &Camera, marks: &mut Vec<Mark>) {
        marks.extend(self.campaigns.marks(cx));
        on_map::armies(ui.painter(), cx, camera, marks);
        if self.battle.is_none() {
            self.battle = cx.view.battle().map(|battle| BattleScreen::join(cx.view, battle));
        }
        self.battle.take_if(|screen| !screen.show(ui.ctx(), cx));
    }

    fn holds_the_screen(&self) -> bool {
        self.battle.as_ref().is_some_and(|screen| !screen.awaits_another())
    }
}
